- title: Shlob's trapdoors
  pieces:
    - {
        id: door-closed,
        name: Closed trapdoor,
        line: One step of your move.,
        rule: patatrap-skip-open,
      }
    - { id: door-sword, name: Sword trapdoor, line: Take a Sword., rule: patatrap-sword }
    - { id: door-bow, name: Bow trapdoor, line: Take a Bow., rule: patatrap-bow }
    - {
        id: door-gesundheit,
        name: Gesundheit!,
        line: Take an Item of your choice from the supply.,
        rule: patatrap-gesundheit,
      }
    - { id: door-thief, name: Thief, line: Give back one of your Items., rule: patatrap-thief }
    - {
        id: door-jester,
        name: Jester,
        line: 'Swap the nearest closed trapdoor on each side, unseen.',
        rule: patatrap-jester,
      }
    - {
        id: door-ghost,
        name: Ghost,
        line: 'Run to the next free torch, and apply that trapdoor.',
        rule: patatrap-ghost,
      }
    - {
        id: door-gargoyle,
        name: Gargoyle,
        line: Go to the Gargoyle's Tower.,
        rule: patatrap-side-towers,
      }
    - { id: door-raven, name: Raven, line: Go to the Raven's Tower., rule: patatrap-side-towers }
    - {
        id: door-passage,
        name: Secret Passage,
        line: Go straight to the top and fight.,
        rule: patatrap-secret-passage,
      }
- title: Other trapdoors
  pieces:
    - { id: door-garlic, name: Garlic trapdoor, line: Take Garlic., rule: patatrap-item-trapdoors }
    - {
        id: door-potion,
        name: Potion trapdoor,
        line: Take a Potion.,
        rule: patatrap-item-trapdoors,
      }
    - { id: door-cat, name: Cat trapdoor, line: Take a Cat., rule: patatrap-item-trapdoors }
    - { id: door-purse, name: Purse, line: Take Silver Coins., rule: patatrap-item-trapdoors }
    - {
        id: door-treasure,
        name: Treasure,
        line: Roll the yellow die for coins.,
        rule: patatrap-treasure,
      }
    - { id: door-moon, name: Full Moon, line: Your Cats turn into Tigers., rule: patatrap-moon }
    - {
        id: door-crystal,
        name: Crystal Ball,
        line: Peek at the top Boss Monster card.,
        rule: patatrap-crystal,
      }
    - { id: door-broom, name: Broom, line: Roll and move again., rule: patatrap-broom }
- title: Dice
  pieces:
    - {
        id: white-1,
        name: White 1,
        line: One step. Our white die has two of each number.,
        rule: patatrap-dice-faces,
      }
    - { id: white-2, name: White 2, line: Two steps., rule: patatrap-dice-faces }
    - { id: white-3, name: White 3, line: Three steps., rule: patatrap-dice-faces }
    - {
        id: yellow-1,
        name: Yellow 1,
        line: One step. Our yellow die has it once.,
        rule: patatrap-dice-faces,
      }
    - {
        id: yellow-2,
        name: Yellow 2,
        line: Two steps. Our yellow die has it twice.,
        rule: patatrap-dice-faces,
      }
    - {
        id: yellow-3,
        name: Yellow 3,
        line: Three steps. Our yellow die has it once.,
        rule: patatrap-dice-faces,
      }
    - {
        id: yellow-wake,
        name: Wake symbol,
        line: 'Wake your Familiar, and move by the other die.',
        rule: patatrap-wake-move,
      }
- title: Items
  pieces:
    - { id: sword, name: Sword, line: Beats a Sword card., rule: patatrap-shlob }
    - { id: bow, name: Bow, line: Beats a Bow card., rule: patatrap-shlob }
    - { id: garlic, name: Garlic, line: What our Elvys fears most., rule: patatrap-elvys }
    - {
        id: potion,
        name: Potion,
        line: One of the two things that our Babakazoo fears.,
        rule: patatrap-babakazoo,
      }
    - {
        id: cat,
        name: Cat,
        line: It lies in the supply with this side up.,
        rule: patatrap-setup-supply,
      }
    - { id: tiger, name: Tiger, line: The back of our Cat token., rule: patatrap-moon }
    - {
        id: silver,
        name: Silver Coins,
        line: 1 point in the Great Adventure.,
        rule: patatrap-scoring,
      }
    - { id: gold, name: Gold Coins, line: 2 points in the Great Adventure., rule: patatrap-scoring }
- title: Boss Monster cards
  pieces:
    - { id: shlob, name: Shlob, line: The spider. She fears Swords and Bows., rule: patatrap-shlob }
    - {
        id: card-sword,
        name: Sword card,
        line: Spend a Sword to keep this card.,
        rule: patatrap-attack,
      }
    - { id: card-bow, name: Bow card, line: Spend a Bow to keep this card., rule: patatrap-attack }
    - { id: elvys, name: Elvys, line: Our cards mostly ask for Garlic., rule: patatrap-elvys }
    - {
        id: babakazoo,
        name: Babakazoo,
        line: Our cards ask for Potions and Cats.,
        rule: patatrap-babakazoo,
      }
    - {
        id: michael,
        name: Michael,
        line: 'Our cards ask for Tigers, Silver Coins and Bows.',
        rule: patatrap-michael,
      }
    - {
        id: smok,
        name: Smok,
        line: 'Our cards ask for Gold Coins, Swords and Potions.',
        rule: patatrap-smok,
      }
- title: You and the castle
  pieces:
    - {
        id: pawn,
        name: Your pawn,
        line: It goes clockwise round the ring.,
        rule: patatrap-must-move,
      }
    - {
        id: other-pawn,
        name: Another pawn,
        line: 'Its trapdoor is open, so jump it without counting.',
        rule: patatrap-skip-open,
      }
    - { id: awake, name: Familiar Awake, line: Turn it over to reroll., rule: patatrap-reroll }
    - {
        id: asleep,
        name: Familiar Asleep,
        line: It sleeps until you roll the wake symbol.,
        rule: patatrap-wake,
      }
    - {
        id: entrance,
        name: Castle entrance,
        line: Where you land when you are thrown off.,
        rule: patatrap-ejected,
      }
    - { id: stairs, name: Stairs, line: The way up. You need no exact roll., rule: patatrap-stairs }
    - { id: torch, name: Torch, line: Where the Ghost chases you., rule: patatrap-ghost }
    - {
        id: gargoyle-tower,
        name: Gargoyle's Tower,
        line: Your next turn starts here.,
        rule: patatrap-side-towers,
      }
    - {
        id: raven-tower,
        name: Raven's Tower,
        line: Your next turn starts here.,
        rule: patatrap-side-towers,
      }
