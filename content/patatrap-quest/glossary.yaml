- id: adventure
  term: Adventure
  definition: One of five ways to set up the game, each with its own Boss Monster and 12 trapdoors.
  rule: patatrap-adventures
  synonyms: [scenario, quest, level, mission, chapter]
- id: boss-monster
  term: Boss Monster
  definition: The creature on top of the tower. The first player to defeat it wins.
  rule: patatrap-goal
  synonyms: [boss, baddie, villain, enemy, creature, bad guy, beast]
- id: boss-card
  term: Boss Monster card
  definition: A round card from the deck on the tower. It shows the Item needed for one attack.
  rule: patatrap-clash-draw
  synonyms: [boss card, monster card, round card, disc, weakness]
- id: bow
  term: Bow
  definition: One of the two Items that hurt Shlob.
  rule: patatrap-bow
  synonyms: [arrow, crossbow, longbow]
- id: entrance
  term: Castle entrance
  definition: The spaces where pawns begin the game.
  rule: patatrap-setup-characters
  synonyms: [gate, start space, drawbridge, front door, entry, starting space]
- id: character-board
  term: Character board
  definition: Your own board, which matches your pawn and holds your Familiar.
  rule: patatrap-setup-characters
  synonyms: [player board, inventory, backpack, bag, mat, player mat, character sheet, player card]
- id: pawn
  term: Character pawn
  definition: Your playing piece, which starts at the castle entrance.
  rule: patatrap-setup-characters
  synonyms: [meeple, figurine, playing piece]
- id: coins
  term: Coins
  definition: Silver and Gold Coins tokens, worth 1 and 2 points in the Great Adventure.
  rule: patatrap-scoring
  synonyms: [money, cash]
- id: ejected
  term: Ejected
  definition: Thrown off the tower and back to the entrance, for lacking the Item on a card.
  rule: patatrap-ejected
  synonyms:
    [
      kicked out,
      kicked off,
      knocked off,
      thrown out,
      booted,
      fall,
      expelled,
      thrown off,
      pushed off,
      chucked off,
    ]
- id: familiar
  term: Familiar
  definition: Your companion. While Awake it can give you a reroll, and then it falls Asleep.
  rule: patatrap-reroll
  synonyms: [pet, animal, companion, sidekick, buddy, helper, critter, familier, mascot]
- id: final-clash
  term: Final Clash
  definition: The fight on top of the tower, in which you draw cards and match them with Items.
  rule: patatrap-clash-draw
  synonyms: [boss fight, fight, battle, combat, showdown, duel]
- id: gesundheit
  term: Gesundheit!
  definition: The trapdoor that gives you an Item of your choice from the supply.
  rule: patatrap-gesundheit
  synonyms: [sneeze, bless you, achoo, wild, wildcard, atchoo, atishoo]
- id: ghost
  term: Ghost
  definition: The trapdoor that scares you forward to the next free trapdoor by a torch.
  rule: patatrap-ghost
  synonyms: [phantom, spook, spirit, boo]
- id: great-adventure
  term: Great Adventure
  definition: All five adventures played in a row, for points.
  rule: patatrap-great-adventure
  synonyms: [campaign, long game, marathon, tournament]
- id: item
  term: Item
  definition: A token that you collect from trapdoors to prepare for the Final Clash.
  rule: patatrap-goal
  synonyms: [weapon, equipment, gear, object, stuff, loot]
- id: jester
  term: Jester
  definition: The trapdoor that swaps the nearest closed trapdoor on each side of it.
  rule: patatrap-jester
  synonyms: [clown, joker, fool, buffoon, harlequin]
- id: secret-passage
  term: Secret Passage
  definition: The trapdoor that takes you straight to the top of the tower.
  rule: patatrap-secret-passage
  synonyms: [shortcut, tunnel, hidden door, secret door, passage secret]
- id: shlob
  term: Shlob
  definition: The spider, who is the Boss Monster of the first adventure.
  rule: patatrap-shlob
  synonyms: [sheloub, sheuloub, shelob]
- id: side-tower
  term: Side tower
  definition: Our name for the Gargoyle's Tower and the Raven's Tower, which their trapdoors send you to.
  rule: patatrap-side-towers
  synonyms: [turret, small tower, crow, bird tower, statue, little tower, mini tower]
- id: stairs
  term: Stairs
  definition: The way from the ring of trapdoors to the top of the tower. No exact roll is needed.
  rule: patatrap-stairs
  synonyms: [staircase, stairway, ladder, ramp]
- id: supply
  term: Supply
  definition: The shared pile of Item tokens beside the board.
  rule: patatrap-setup-supply
  synonyms: [bank, pool, reserve, stock]
- id: sword
  term: Sword
  definition: One of the two Items that hurt Shlob.
  rule: patatrap-sword
  synonyms: [blade, dagger, knife]
- id: thief
  term: Thief
  definition: The Stop, thief! trapdoor, which makes you discard one of your own Items.
  rule: patatrap-thief
  synonyms: [robber, burglar, bandit, pickpocket]
- id: torch
  term: Torch
  definition: A light beside some trapdoors. The Ghost sends you to the next free one.
  rule: patatrap-ghost
  synonyms: [flame, lantern, lamp, candle, sconce]
- id: tower
  term: 1000-Mirror Tower
  definition: The tower in the middle of the board, where the stairs lead.
  rule: patatrap-setup-tower
  synonyms: [central tower, big tower, main tower, mirror tower, middle tower]
- id: trapdoor
  term: Trapdoor
  definition: A space that opens when you land on it, and applies its effect to you.
  rule: patatrap-open-trapdoor
  synonyms: [hatch, door, trap door, tile, flap, trap, trappe]
- id: treasure
  term: Treasure
  definition: A trapdoor that calls for a roll. The wake symbol earns no Gold Coins there.
  rule: patatrap-treasure-wake
  synonyms: [chest, treasure chest]
- id: wake-symbol
  term: Wake symbol
  definition: Our name for the symbol on the yellow die that wakes your Familiar.
  rule: patatrap-wake
  synonyms: [wake icon, alarm, special face, wake up symbol]
