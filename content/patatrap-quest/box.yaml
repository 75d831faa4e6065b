- key: dice
  title: The two dice
  about: The six faces of each die, in any order.
  rules: [patatrap-dice-faces]
  labels: { white: White die, yellow: Yellow die, wake: Wake symbol }
  fields:
    white.*: { title: Face, pictures: white-* }
    yellow.*: { title: Face, pictures: yellow-* }
  extraPictures: [white-4, white-5, white-6, yellow-4, yellow-5, yellow-6]
- key: board
  title: Torches and side towers
  about: Count the trapdoors clockwise from the entrance. A side tower stands just before its trapdoor. The file counts them from 0, so its 0 is door 1.
  rules: [patatrap-board-layout]
  labels: { torches: Trapdoors with a torch, gargoyle: Gargoyle tower, raven: Raven tower }
  fields:
    torches.*:
      title: Torch
      labels:
        &doors {
          '0': Door 1,
          '1': Door 2,
          '2': Door 3,
          '3': Door 4,
          '4': Door 5,
          '5': Door 6,
          '6': Door 7,
          '7': Door 8,
          '8': Door 9,
          '9': Door 10,
          '10': Door 11,
          '11': Door 12,
        }
    gargoyle: { labels: *doors }
    raven: { labels: *doors }
    board: { pictures: '*-tower' }
- key: capacity
  title: Room for Items
  about: How many Items fit on one character board.
  rules: [patatrap-capacity]
- key: supply
  title: Item tokens
  about: How many tokens of each kind the box holds.
  rules: [patatrap-item-mix]
- key: adventures
  title: Trapdoors and Boss Monster cards
  about: For each adventure, how many of its 12 trapdoors are of each kind, and how many of its cards show each Item. The points for a card are the rulebook's.
  rules: [patatrap-shlob-mix, patatrap-elvys, patatrap-babakazoo, patatrap-michael, patatrap-smok]
  labels: { points: Points a card, passage: Secret Passage }
  fields:
    trapdoors:
      {
        pictures: door-*,
        labels: { sword: Sword, bow: Bow, garlic: Garlic, potion: Potion, cat: Cat },
      }
    cards: Boss Monster cards
- key: goldFrom
  title: Gold in a Treasure
  about: The lowest roll of the yellow die that finds Gold. A lower roll finds Silver.
  rules: [patatrap-treasure]
- key: coinPoints
  title: Points for coins
  about: What a coin token scores in the Great Adventure. Change these only for a house rule.
  rules: [patatrap-scoring]
