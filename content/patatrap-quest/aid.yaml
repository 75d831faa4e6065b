# A child who cannot read plays from the pictures alone, so each row tells its whole rule.
- title: Your turn
  lines:
    - {
        pictures: [white-2, or, yellow-1, or, white-2, plus, yellow-1],
        text: 'Roll. Go clockwise by either die, or both.',
        rule: patatrap-choose-dice,
      }
    - {
        pictures: [pawn, then, door-closed, then, door-sword],
        text: 'Open the trapdoor that you land on.',
        rule: patatrap-open-trapdoor,
      }
    - {
        pictures: [not, other-pawn],
        text: 'Jump an open one. Do not count it.',
        rule: patatrap-skip-open,
      }
- title: Your Familiar
  lines:
    - {
        pictures: [awake, then, asleep, equals, again, white-3, yellow-2],
        text: 'Put it to sleep to reroll.',
        rule: patatrap-reroll,
      }
    - {
        pictures: [yellow-wake, then, awake],
        text: 'It wakes. Move by the other die.',
        rule: patatrap-wake-move,
      }
- title: The Final Clash
  lines:
    - {
        pictures: [stairs, then, shlob],
        text: 'Climb up, and draw in secret.',
        rule: patatrap-stairs,
      }
    - {
        pictures: [card-sword, plus, sword, then, again, shlob],
        text: 'Spend its Item, keep it, draw again.',
        rule: patatrap-keep-drawing,
      }
    - {
        pictures: [card-bow, not, bow, then, entrance],
        text: 'No match? Back to the entrance.',
        rule: patatrap-ejected,
      }
    - {
        pictures: [card-sword, card-bow, card-sword, equals, win],
        text: 'Three cards win.',
        rule: patatrap-win,
      }
- title: Shlob's trapdoors
  lines:
    - { pictures: [door-sword, then, sword], text: 'Take a Sword.', rule: patatrap-sword }
    - { pictures: [door-bow, then, bow], text: 'Take a Bow.', rule: patatrap-bow }
    - {
        pictures: [door-gesundheit, then, sword, or, bow],
        text: 'Take any Item.',
        rule: patatrap-gesundheit,
      }
    - {
        pictures: [door-thief, then, not, sword],
        text: 'Give one Item back.',
        rule: patatrap-thief,
      }
    - {
        pictures: [door-jester, then, door-closed, swap, door-closed],
        text: 'Swap its closed neighbours.',
        rule: patatrap-jester,
      }
    - {
        pictures: [door-ghost, then, torch],
        text: 'Run to the next free torch, and open it.',
        rule: patatrap-ghost,
      }
    - {
        pictures: [door-gargoyle, then, pawn, gargoyle-tower],
        text: "Go to the Gargoyle's Tower.",
        rule: patatrap-side-towers,
      }
    - {
        pictures: [door-raven, then, pawn, raven-tower],
        text: "Go to the Raven's Tower.",
        rule: patatrap-side-towers,
      }
    - {
        pictures: [door-passage, then, shlob],
        text: 'Go to the top and fight.',
        rule: patatrap-secret-passage,
      }
- title: For the grown-up
  lines:
    - {
        label: Thrown off,
        text: 'That card goes back on top, hidden.',
        rule: patatrap-card-returns,
      }
    - {
        label: Supply empty,
        text: 'Take the Item from a player you choose.',
        rule: patatrap-empty-supply,
      }
    - { label: Impossible, text: 'Nothing happens.', rule: patatrap-impossible }
    - { label: Leaving, text: 'The trapdoor shuts behind you.', rule: patatrap-trapdoors-close }
    - {
        label: Great Adventure,
        text: 'Silver 1, Gold 2. Shlob, Elvys and Babakazoo cards 2, Michael and Smok cards 3.',
        rule: patatrap-scoring,
      }
