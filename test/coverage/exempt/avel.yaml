Says what is in the box, or tells the story:
  [avel-expansion, avel-components, avel-base-markers, avel-campaign-story]
Says only which names are our own: [avel-our-names]
Needs another expansion, whose rules we do not have: [avel-toolkit, avel-ballistae]
Says only who handles the pieces at a real table, or where they lie:
  [avel-who-rolls, avel-hero-board]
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
