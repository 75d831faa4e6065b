- id: adventurer
  term: Adventurer
  definition: Your figure on the board, also called an Adventure Warrior.
  rule: key-setup-figures
  synonyms:
    [pawn, warrior, hero, character, knight, meeple, mini, playing piece, miniature, figurine]
- id: black-dagger
  term: Black Dagger
  definition: A doorway of a Key Location. Stop on it and fight a monster to go in.
  rule: key-black-dagger
  synonyms: [black knife, black sword, dark dagger, black blade]
- id: cobra
  term: Cobra
  definition: The card in one holder that you must take to the Snake Pit before you can win.
  rule: key-cobra
  synonyms: [snake card, serpent, viper, python, booby prize]
- id: deep-magic
  term: Deep Magic
  definition: A card that keeps the board closed when a rival jumps into a Whirlpool to open it.
  rule: key-deep-magic
  synonyms: [blue card, spell, magic card, counterspell, dark magic]
- id: demon-king
  term: Demon King
  definition: The figure that the first throw of every turn moves, before your own.
  rule: key-king-moves
  synonyms:
    [
      devil,
      demon lord,
      black figure,
      black piece,
      bad guy,
      villain,
      evil king,
      dark lord,
      devil king,
    ]
- id: discard-tray
  term: Discard tray
  definition: The plastic tray for lost cards, which lie face up, and for spent Monsters and Deep Magic.
  rule: key-discards
  synonyms: [discard pile, trash, bin, graveyard]
- id: dungeon
  term: Dungeon
  definition: Where you go when the Demon King lands on or beside you.
  rule: key-king-captures
  synonyms: [jail, prison, gaol, cell, locked up, imprisoned, slammer]
- id: equipment
  term: Equipment
  definition: 'Your eight starting cards: Sword, Shield, Axe, Net, Rope, Grappling Hook, Fire and Food.'
  rule: key-setup-equipment
  synonyms: [item, gear, tool, weapon, green card, supplies, inventory, kit]
- id: escape-throw
  term: Escape throw
  definition: Our name for the second throw that a thief makes to get away.
  rule: key-escape-throw
  synonyms: [getaway, getaway roll]
- id: friendly-meeting
  term: Friendly meeting
  definition: Landing on another Adventurer and choosing not to steal.
  rule: key-share-space
  synonyms: [peaceful meeting, friendly encounter]
- id: hazard
  term: Hazard
  definition: An obstacle with a White Dagger at each end, and no Treasure.
  rule: key-hazards
  synonyms: [obstacle, peril, challenge, danger]
- id: handbook
  term: Hazard Handbook
  definition: The second booklet, which says what to do at each hazard.
  rule: key-booklets
  synonyms: [hazard book, hazard guide, hazard manual, other book, second book]
- id: key
  term: Key
  definition: The one card that nobody can win without. You need a second Treasure with it.
  rule: key-the-key
- id: key-location
  term: Key Location
  definition: One of six places that each start with a hidden Treasure card, guarded by monsters.
  rule: key-locations
  synonyms:
    [stronghold, building, lair, treasure room, treasure spot, treasure dungeon, monster dungeon]
- id: monster
  term: Monster card
  definition: The card that you draw to enter a Key Location. It holds the rules for that fight.
  rule: key-fight
  synonyms: [red card, creature, beast, guardian, guard, enemy, baddie]
- id: quick-game
  term: Quick game
  definition: A shorter game, won by throwing an 8 while you hold the Key and a second Treasure.
  rule: key-quick
  synonyms: [short game, fast game, quick mode, short version, speed game]
- id: ring-of-stones
  term: Ring of Stones
  definition: A place in the Demon Castle's World that returns lost cards and offers Deep Magic.
  rule: key-ring-of-stones
  synonyms: [stone circle, stonehenge, standing stones, circle of rocks]
- id: snake-pit
  term: Snake Pit
  definition: The place where you get rid of the Cobra.
  rule: key-cobra
  synonyms: [snake hole, snake nest, snake den]
- id: start
  term: Start
  definition: The grey area where every figure begins.
  rule: key-setup-figures
  synonyms: [home, finish line, starting area, home base]
- id: steal
  term: Steal
  definition: To take one Treasure, blind, from a rival that you land on.
  rule: key-steal
  synonyms: [rob, nick, swipe, pinch, mug, pickpocket]
- id: custodian
  term: Supreme Custodian
  definition: The winner's title, in full Supreme Custodian of the Key.
  rule: key-win
  synonyms: [champion, keeper]
- id: throw
  term: Throw
  definition: A roll of the eight-sided die.
  rule: key-turn
  synonyms: [roll, dice, d8]
- id: treasure
  term: Treasure
  definition: The gold cards, hidden one to a Key Location at the start.
  rule: key-treasures
  synonyms: [loot, gold card, prize, artifact, artefact, relic]
- id: holder
  term: Treasure Card Holder
  definition: A cover that hides one Treasure card. Its title names a Key Location.
  rule: key-hide-treasure
  synonyms: [sleeve, envelope, wallet, pouch, folder, pocket, packet]
- id: whirlpool
  term: Whirlpool
  definition: One of two places where jumping in lets you fold the board open or shut.
  rule: key-whirlpool
  synonyms: [portal, vortex, swirl, warp, wormhole, maelstrom, plughole, teleporter]
- id: white-dagger
  term: White Dagger
  definition: A space at one end of a hazard. It stops your move, and you tackle the hazard at once.
  rule: key-white-dagger
  synonyms: [white knife, white sword, light dagger, white blade]
- id: wizard
  term: Wizard of Plenty
  definition: He restores your lost Equipment, and lets you claim Treasure that anyone has lost.
  rule: key-wizard
  synonyms: [magician, mage, sorcerer, merlin, warlock]
- id: world
  term: World
  definition: One of the board's six sections. Two show when it is closed, and four when it is open.
  rule: key-worlds
  synonyms: [realm, region, zone, panel]
