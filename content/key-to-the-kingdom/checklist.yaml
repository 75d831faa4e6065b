- text: 'Agree to play the quick game before you begin.'
  rule: key-quick-walk-home
  modes: [quick]
- text: 'New copy only: free the rings and bridge pieces, push out the two Whirlpool disks, fit the rings and clear the six bridge holes.'
  rule: key-assembly
- text: 'Clear more than a metre of table, so that the board can open.'
  rule: key-board-size
- text: 'Open both halves of the board, lock them together, and fold both flaps in. Two Worlds show.'
  rule: key-setup-board
  shows: .frame
- text: 'Put the 6 bridge sections beside the board.'
  rule: key-setup-board
  shows: .sections
- text: 'Sort the cards by colour: red, blue, gold and green.'
  rule: key-setup-cards
  pictures: [monster, magic, key, sword]
- text: 'Shuffle the red Monster cards.'
  rule: key-shuffle-monsters
- text: 'Put the Monsters face down in one tray. Leave the other tray empty, for discards.'
  rule: key-setup-cards
  shows: .monster-pile, .discards
- text: 'Pile the blue Deep Magic cards face up beside the board.'
  rule: key-setup-cards
  shows: .magic-pile
- text: 'Mix the 6 gold cards, Cobra and all, and put one unseen in each holder. Line them up, titles on view.'
  rule: key-hide-treasure
  shows: .hidden-cards
  pictures: [key, chalice, crown, ring, runesword, cobra]
- text: 'Hand out 16 green Equipment cards: one of each of the 8 kinds to each player, face up.'
  rule: key-setup-equipment
  shows: '[aria-label="Adventurers"] > li'
  pictures: [axe, fire, food, hook, net, rope, shield, sword]
  players: [2]
- text: 'Hand out 24 green Equipment cards: one of each of the 8 kinds to each player, face up.'
  rule: key-setup-equipment
  shows: '[aria-label="Adventurers"] > li'
  pictures: [axe, fire, food, hook, net, rope, shield, sword]
  players: [3]
- text: 'Hand out 32 green Equipment cards: one of each of the 8 kinds to each player, face up.'
  rule: key-setup-equipment
  shows: '[aria-label="Adventurers"] > li'
  pictures: [axe, fire, food, hook, net, rope, shield, sword]
  players: [4]
- text: 'Hand out 40 green Equipment cards: one of each of the 8 kinds to each player, face up.'
  rule: key-setup-equipment
  shows: '[aria-label="Adventurers"] > li'
  pictures: [axe, fire, food, hook, net, rope, shield, sword]
  players: [5]
- text: 'Hand out 48 green Equipment cards: one of each of the 8 kinds to each player, face up.'
  rule: key-setup-equipment
  shows: '[aria-label="Adventurers"] > li'
  pictures: [axe, fire, food, hook, net, rope, shield, sword]
  players: [6]
- text: 'Each choose an Adventurer. Stand all {players}, and the Demon King, in the grey Start area.'
  rule: key-setup-figures
  shows: .sheet > svg[style]
- text: 'Box the 4 spare figures and the 32 spare Equipment cards.'
  rule: key-spare-equipment
  players: [2]
- text: 'Box the 3 spare figures and the 24 spare Equipment cards.'
  rule: key-spare-equipment
  players: [3]
- text: 'Box the 2 spare figures and the 16 spare Equipment cards.'
  rule: key-spare-equipment
  players: [4]
- text: 'Box the 1 spare figure and the 8 spare Equipment cards.'
  rule: key-spare-equipment
  players: [5]
- text: 'Keep both booklets on the table.'
  rule: key-booklets
- text: 'Read the Whirlpools entry in the Hazard Handbook.'
  rule: key-whirlpool
  pictures: [whirlpool]
- text: 'Tell everyone how to win: reach Start with the Key and a second Treasure, and no Cobra.'
  rule: key-win
  pictures: [key, plus, chalice, then, start]
  modes: [standard]
- text: 'Tell everyone how to win: throw an 8 while holding the Key and a second Treasure.'
  rule: key-quick
  pictures: [key, plus, chalice, plus, die-8]
  modes: [quick]
- text: 'Everyone throws the die. The biggest number goes first, and turns go to the left.'
  rule: key-first-player
- text: 'If the highest throws tie, only those players throw again.'
  rule: key-first-player-tie
