- title: Your turn
  lines:
    - {
        pictures: [die-5, then, king],
        text: 'Throw. The Demon King goes to that number.',
        rule: key-king-moves,
      }
    - {
        pictures: [king, seat-0, then, dungeon],
        text: 'On or beside him? To the dungeon.',
        rule: key-king-captures,
      }
    - { pictures: [die-5, then, seat-0], text: 'Move the whole throw.', rule: key-full-count }
    - { label: Direction, text: 'Either way, but no turning back.', rule: key-direction }
    - { pictures: [not, king], text: 'No passing him. Go the other way.', rule: key-king-blocks }
- title: White Daggers
  lines:
    - {
        pictures: [white-dagger, then, rat-pit],
        text: 'Stop, and follow the Handbook now.',
        rule: key-white-dagger,
      }
    - { label: Across, text: 'End your turn on the far Dagger.', rule: key-hazard-crossed }
    - {
        label: Failed,
        text: 'Still on the Dagger? You may turn back next turn.',
        rule: key-hazard-failed,
      }
- title: Black Daggers
  lines:
    - {
        pictures: [black-dagger, then, monster],
        text: 'To go in, stop and fight now.',
        rule: key-black-dagger,
      }
    - {
        pictures: [win, then, holder],
        text: 'Take the holder. Look in secret.',
        rule: key-fight-won,
      }
    - { label: Lose, text: 'Throw and retreat. It may cost Equipment.', rule: key-fight-lost }
    - { label: Leaving, text: 'Next turn. The Dagger is step 1.', rule: key-leave-location }
- title: Landing on a rival
  lines:
    - {
        pictures: [seat-0, seat-1, then, holder],
        text: 'You may steal one, blind.',
        rule: key-steal,
      }
    - { label: After a theft, text: 'Throw again and move any way.', rule: key-escape-throw }
- title: Dungeon
  lines:
    - {
        pictures: [die-1, or, die-8],
        text: 'Frees you. Three tries, one a turn.',
        rule: key-dungeon-escape,
      }
    - {
        label: All three missed,
        text: 'Pay one Equipment card and get out.',
        rule: key-dungeon-fail,
      }
    - { label: Then, text: 'No Treasure. Leave the Location next turn.', rule: key-dungeon-leave }
- title: Magic
  lines:
    - {
        pictures: [whirlpool],
        text: 'Jump in to fold the board. See the Handbook.',
        rule: key-whirlpool,
      }
    - {
        pictures: [magic],
        label: Deep Magic,
        text: 'Stops a rival opening the board.',
        rule: key-deep-magic,
      }
    - {
        label: Trapped by it,
        text: 'A 1 or 8, or move off on turn four.',
        rule: key-whirlpool-trapped,
      }
    - {
        pictures: [ring-of-stones],
        label: Ring of Stones,
        text: 'Regain lost cards.',
        rule: key-ring-of-stones,
      }
    - { label: Also there, text: 'Deep Magic, one card each per game.', rule: key-deep-magic-get }
    - {
        pictures: [wizard],
        label: Wizard,
        text: "Your lost Equipment, and anyone's lost Treasure.",
        rule: key-wizard,
      }
- title: Winning
  lines:
    - {
        pictures: [key, plus, chalice, then, start],
        text: 'Reach Start with the Key and a second Treasure.',
        rule: key-win,
      }
    - {
        pictures: [cobra, then, snake-pit],
        text: 'Leave the Cobra at the Snake Pit first.',
        rule: key-cobra,
      }
    - { label: The others, text: 'Six throws each to get out.', rule: key-flee }
    - {
        pictures: [die-8],
        label: Quick game,
        text: 'With both cards, any 8 wins.',
        rule: key-quick-which-throw,
      }
