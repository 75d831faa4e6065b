- title: What the Monster's cards do
  text: >-
    The text names black cats, broken mirrors, ladders and a disaster, and gives each Monster four
    cards of its own, but explains none of their effects. The stashes that it lists account for at
    most 23 of the 30 Monster cards.
  rules:
    [
      lane-black-cat,
      lane-broken-mirror,
      lane-ladder,
      lane-disaster,
      lane-unique-cards,
      lane-cat-effect,
      lane-mirror-effect,
      lane-ladder-effect,
      lane-disaster-effect,
      lane-zombie-cards,
      lane-vampire-cards,
      lane-werewolf-cards,
    ]
- title: The three passive powers
  text: >-
    The text does not say which power each Monster has. It holds one line about Hypnosis, with no
    owner, and one unclear answer about zombies and Vanishing.
  rules:
    [
      lane-zombie,
      lane-zombie-vanish,
      lane-vampire,
      lane-werewolf,
      lane-hypnosis-owner,
      lane-zombie-passive,
      lane-werewolf-passive,
    ]
- title: The seven Kids
  text: >-
    Only Sally and Stan are named, and neither ability is given in full. The text has no ages, and
    nothing about the other five Kids.
  rules:
    [
      lane-abilities,
      lane-sally-per-round,
      lane-stan-weapons,
      lane-kid-ages,
      lane-nora,
      lane-gus,
      lane-mabel,
      lane-theo,
      lane-pip,
    ]
- title: The locations and their decks
  text: >-
    The treehouse is the only location named. The text does not give the deck sizes, the luck values,
    the names of the weapons or where they are found.
  rules:
    [
      lane-setup-locations,
      lane-panel-icons,
      lane-holy-water,
      lane-blunderbuss,
      lane-town,
      lane-items,
    ]
- title: Treehouse encounters
  text: The text says how many to add for the Night, but not what happens when you draw one.
  rules: [lane-night-encounter, lane-night-return]
- title: Where resolved cards go
  text: >-
    The text does not say what becomes of an encounter or the Ambush once it is resolved, or what to
    do if the treehouse deck runs out after all. It is unclear on whether the Ambush takes ladders
    and mirrors.
  rules:
    [
      lane-encounter-reshuffled,
      lane-ambush-order,
      lane-empty-deck,
      lane-only-encounters,
      lane-ambush-junk,
    ]
- title: Pictures that we could not see
  text: >-
    Our copy of the rulebook has lost its pictures, including any of the setup, the cards and the
    panels. Your printed rulebook may show things that are missing here. Where a card in your box
    differs from one of our rulings, follow the card.
  rules: [lane-hypnosis, lane-panel-icons]
