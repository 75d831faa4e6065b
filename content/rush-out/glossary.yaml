- id: active
  term: Active
  definition: The side of a Familiar token that shows once two Stars have filled its tile.
  rule: rush-activate
  synonyms: [awake, charged, powered up, unlocked, switched on]
- id: banner
  term: Banner
  definition: The strip at the side of a card, showing a symbol that the sorcerer's Stars can stand for.
  rule: rush-sorcerer-star
  synonyms: [flag, ribbon, pennant, side strip]
- id: character
  term: Character
  definition: The adventurer that a hero plays. It shows the symbol that this hero's Stars stand for.
  rule: rush-setup-character
  synonyms: [class, portrait, hero card, hero tile]
- id: coffer
  term: Coffer
  definition: The sorcerer's tile in the Familiars add-on. Each pair of Stars on it activates one Familiar.
  rule: rush-coffer-one
  synonyms: [chest, treasure chest, trunk, casket, strongbox, strong box]
- id: complete
  term: Complete
  definition: A card is complete when dice cover all its symbols. It takes effect and is replaced.
  rule: rush-complete
  synonyms: [finish, fulfil, fulfill, solve]
- id: deck
  term: Deck
  definition: "A side's stack of cards: Ordeals for the heroes, Spells for the sorcerer."
  rule: rush-decks
  synonyms: [pile, draw pile, stack]
- id: die-space
  term: Die space
  definition: A spot on a card or tile that takes a die, or an Active Familiar in its stead.
  rule: rush-use
  synonyms: [slot, spot, square]
- id: dragon
  term: Dragon
  definition: The piece that Spells move towards the heroes' deck. It blocks cards, and wins for the sorcerer if it arrives.
  rule: rush-spell-dragon
  synonyms: [drake, wyrm, lizard, dragon meeple]
- id: dragon-tile
  term: Dragon tile
  definition: The tile that heroes fill with Stars to send the dragon back one step.
  rule: rush-dragon-tile
  synonyms: [dragon board, dragon token]
- id: familiar
  term: Familiar
  definition: A creature token that, while Active, you can place like a die of your own.
  rule: rush-use
  synonyms: [pet, animal, companion, sidekick, critter, minion, buddy, familier]
- id: hero
  term: Hero
  definition: One of the 2 to 4 players who team up against the sorcerer.
  rule: rush-players
  synonyms: [adventurer, good guy, explorer, party, runner]
- id: inactive
  term: Inactive
  definition: The side of a Familiar token that shows at the start of the game.
  rule: rush-setup-familiars
  synonyms: [asleep, sleeping, dormant, deactivated, uncharged, switched off]
- id: knapsack
  term: Knapsack
  definition: A hero's tile in the Familiars add-on, in the colour of that hero's dice.
  rule: rush-setup-tiles
  synonyms: [backpack, bag, rucksack, satchel, sack, pouch, back pack]
- id: location
  term: Location
  definition: The one card or tile that holds all the dice that you have placed.
  rule: rush-one-location
- id: ordeal
  term: Ordeal
  definition: A card from the heroes' shared deck.
  rule: rush-decks
  synonyms:
    [challenge, obstacle, trial, task, trap, monster card, épreuve, mission card, quest card]
- id: retrieve
  term: Retrieve
  definition: To take a die back from a card or tile. If you do so before it is complete, reroll the die.
  rule: rush-take-back
  synonyms: [take back, pick up, withdraw, recall, reclaim, pull back]
- id: round
  term: Round
  definition: One race to empty a deck. Two round wins take the game.
  rule: rush-rounds
  synonyms: [heat, leg]
- id: scenario
  term: Scenario
  definition: One of six setups, which add Spells, Ordeals, hero abilities and other ways to win.
  rule: rush-scenarios
  synonyms: [level, chapter, campaign, stage]
- id: sorcerer
  term: Sorcerer
  definition: The player who plays alone against all the heroes.
  rule: rush-players
  synonyms:
    [wizard, mage, warlock, magician, sorceror, villain, bad guy, boss, witch, sorcier, tovenaar]
- id: spell
  term: Spell
  definition: A card that takes effect against the heroes when the sorcerer completes it.
  rule: rush-cast
  synonyms: [curse, hex, magic, incantation, sortilège]
- id: star
  term: Star
  definition: A face on every die. A hero's Star counts as the one symbol on their character.
  rule: rush-hero-star
  synonyms: [asterisk, sparkle, joker]
- id: training
  term: Training game
  definition: One of the two games that teach the rules before the scenarios.
  rule: rush-training
  synonyms: [tutorial, practice, intro game, learning game]
