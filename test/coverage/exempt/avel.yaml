Says what is in the box, or tells the story: [avel-expansion, avel-components, avel-campaign-story]
Says only which names are our own: [avel-our-names]
Needs another expansion, whose rules we do not have: [avel-toolkit]
Is an example of rules that the machine cites, and a test plays it through:
  - avel-example-spitting
  - avel-example-first-clash
  - avel-example-second-clash
  - avel-example-oberon
  - avel-example-javelin
  - avel-example-ruby
  - avel-example-titania
  - avel-example-amphiozes
  - avel-example-cart
  - avel-example-charging
  - avel-example-dugbeetles
