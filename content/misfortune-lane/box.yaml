- key: locations
  title: The seven town decks
  about: How many of each item a deck holds. Leave out its one encounter. Match each of your panels to one of our names.
  rules: [lane-town]
  labels:
    {
      shovel: Zombie weapons,
      water: Vampire weapons,
      blunderbuss: Werewolf weapons,
      rabbit: Rabbit’s Foot,
    }
- key: luck
  title: Luck values
  about: The points on each kind of luck card. Ladders and mirrors are 0 or less.
  rules: [lane-items, lane-ladder-effect, lane-mirror-effect]
  labels: { rabbit: Rabbit’s Foot, mirror: Broken mirror }
- key: ages
  title: The Kids’ ages
  about: They give the turn order, so no two may be the same.
  rules: [lane-kid-ages]
- key: abilities
  title: The Kids’ abilities
  about: Build each from what it does, when, for whom and how much. A Kid may have up to three. Match each of your Kids to one of our names.
  rules: [lane-abilities, lane-nora, lane-gus, lane-mabel, lane-theo, lane-pip]
- key: luckyBonus
  title: The usual luck bonus
  about: What an ability that adds luck is worth, unless you give it an amount of its own. Our Mabel’s uses this.
  rules: [lane-mabel]
- key: powers
  title: The black cat and the Monsters’ own cards
  about: What each card does, to whom, and how strongly against 2, 3 and 4 Kids. A card may have several effects.
  rules: [lane-cat-effect, lane-zombie-cards, lane-vampire-cards, lane-werewolf-cards]
- key: sharedCards
  title: The mirror, the disaster and the Night’s cat
  about: Effects on the attack or on health work only at Night.
  rules: [lane-mirror-effect, lane-disaster-effect, lane-cat-effect]
- key: passivePowers
  title: Passive powers
  about: What each Monster does as a Night round begins.
  rules: [lane-zombie-passive, lane-hypnosis-owner, lane-werewolf-passive]
- key: passives
  title: Passive powers’ strength
  about: The cards, luck, weapons, damage or health that each power is for. Hypnosis needs no strength, and one left out is 1.
  rules: [lane-zombie-passive, lane-werewolf-passive]
- key: disasterRounds
  title: How long a disaster lasts
  about: For how many rounds it shuts a location.
  rules: [lane-disaster-effect]
- key: dayStash
  title: The Day stash
  about: The six cards besides the ladders. Change these only for a house rule.
  rules: [lane-setup-stash]
  labels: { mirror: Broken mirrors, cat: Black cats }
- key: ladders
  title: Ladders
  about: How many are placed during setup. Change this only for a house rule.
  rules: [lane-setup-ladders]
- key: nightStash
  title: The Night stash
  about: The three cards besides the Monster’s own. Change these only for a house rule.
  rules: [lane-night-stash]
  labels: { mirror: Broken mirrors, cat: Black cats }
- key: health
  title: Starting health
  about: Against 2, 3 and 4 Kids. Change these only for a house rule.
  rules: [lane-health]
- key: encountersFrom
  title: Treehouse encounters
  about: The deck sizes at which one more is added. Change these only for a house rule.
  rules: [lane-night-encounter-count]
