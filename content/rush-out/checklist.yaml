- text: 'Lay out the board. Each side has its own part of it.'
  rule: rush-decks
  shows: '.shown > .table'
- text: 'Pick 1 sorcerer. The other 2 players are the heroes.'
  rule: rush-players
  shows: '.mat, span.sorcerer'
  players: [3]
- text: 'Pick 1 sorcerer. The other 3 players are the heroes.'
  rule: rush-players
  shows: '.mat, span.sorcerer'
  players: [4]
- text: 'Pick 1 sorcerer. The other 4 players are the heroes.'
  rule: rush-players
  shows: '.mat, span.sorcerer'
  players: [5]
- text: 'Give the sorcerer 5 dice and each hero 3: 6 hero dice in all.'
  rule: rush-dice-count
  shows: '.mat .dice'
  players: [3]
- text: 'Give the sorcerer 5 dice and each hero 3: 9 hero dice in all.'
  rule: rush-dice-count
  shows: '.mat .dice'
  players: [4]
- text: 'Give the sorcerer 5 dice and each hero 3: 12 hero dice in all.'
  rule: rush-dice-count
  shows: '.mat .dice'
  players: [5]
- text: 'Each hero takes a character, and checks which symbol their Stars stand for.'
  rule: rush-setup-character
  shows: '.dungeon .name'
  pictures: [star, equals, knight]
- text: 'Choose a training game from your rulebook. Play both before the scenarios.'
  rule: rush-training
  modes: [training]
- text: 'Choose one of the six scenarios from your rulebook.'
  rule: rush-scenarios
  modes: [scenario]
- text: 'Check your rulebook for the cards that this scenario adds.'
  rule: rush-scenarios
  modes: [scenario]
- text: 'Make a deck of Ordeals for the heroes and a deck of Spells for the sorcerer, from the cards that this game uses.'
  rule: rush-decks
  shows: '.pile'
  pictures: [ordeal-deck, spell-deck]
- text: 'No card list to hand? With our own cards, we use 12 Ordeals and 12 Spells, counting those that will go face up.'
  rule: rush-deck-sizes
  players: [3]
- text: 'No card list to hand? With our own cards, we use 17 Ordeals and 11 Spells, counting those that will go face up.'
  rule: rush-deck-sizes
  players: [4]
- text: 'No card list to hand? With our own cards, we use 24 Ordeals and 11 Spells, counting those that will go face up.'
  rule: rush-deck-sizes
  players: [5]
- text: 'Shuffle each deck, put it face down, and turn 3 cards up in a row beside it.'
  rule: rush-face-up
  shows: '.cards > button:not([aria-label^="Dragon tile"]), .lair .name [role="img"]'
- text: "If the dragon is in play, stand it just off the heroes' row, at the end farthest from their deck."
  rule: rush-dragon-path
  shows: '.dungeon .dragon'
  pictures: [dragon]
- text: 'If the dragon is in play, put out the Dragon tile, which the heroes fill to push it back.'
  rule: rush-dragon-tile
  shows: 'button[aria-label^="Dragon tile"]'
  pictures: [dragon-tile]
- text: 'Give the 2 heroes the Knapsacks in their dice colours, and the sorcerer the Coffer.'
  rule: rush-setup-tiles
  shows: '.mat .tile'
  pictures: [knapsack, coffer]
  players: [3]
  extra: familiars
- text: 'Give the 3 heroes the Knapsacks in their dice colours, and the sorcerer the Coffer.'
  rule: rush-setup-tiles
  shows: '.mat .tile'
  pictures: [knapsack, coffer]
  players: [4]
  extra: familiars
- text: 'Give the 4 heroes the Knapsacks in their dice colours, and the sorcerer the Coffer.'
  rule: rush-setup-tiles
  shows: '.mat .tile'
  pictures: [knapsack, coffer]
  players: [5]
  extra: familiars
- text: "Put out 4 Familiars in their owners' colours, all Inactive: 1 on each Knapsack and 2 on the Coffer."
  rule: rush-setup-familiars
  shows: '.mat .tokens'
  pictures: [inactive]
  players: [3]
  extra: familiars
- text: "Put out 5 Familiars in their owners' colours, all Inactive: 1 on each Knapsack and 2 on the Coffer."
  rule: rush-setup-familiars
  shows: '.mat .tokens'
  pictures: [inactive]
  players: [4]
  extra: familiars
- text: "Put out 6 Familiars in their owners' colours, all Inactive: 1 on each Knapsack and 2 on the Coffer."
  rule: rush-setup-familiars
  shows: '.mat .tokens'
  pictures: [inactive]
  players: [5]
  extra: familiars
- text: 'Be ready to keep score. The first side to win two rounds takes the game.'
  rule: rush-rounds
  shows: '.wins'
- text: 'Play begins for all {players} of you when the sorcerer rolls.'
  rule: rush-start
