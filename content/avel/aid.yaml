- title: Your turn
  lines:
    - {
        pictures: [hero],
        label: 2 actions,
        text: '4 if alone. Repeats are allowed.',
        rule: avel-actions,
      }
    - {
        pictures: [unexplored],
        label: Move,
        text: 'To a neighbouring tile, face up or down.',
        rule: avel-move,
      }
    - {
        pictures: [small-monster],
        label: Battle,
        text: 'Up to 3 clashes, on your tile.',
        rule: avel-battle,
      }
    - { pictures: [toughness], label: Rest, text: 'Regain 2 toughness, up to 5.', rule: avel-rest }
    - {
        pictures: [elixir],
        label: Free,
        text: 'Drink, or trade with a hero.',
        rule: avel-free-actions,
      }
- title: Or use your tile
  lines:
    - {
        pictures: [market],
        label: Market,
        text: '2 deals. Buy for 3, sell for 2.',
        rule: avel-marketplace,
      }
    - {
        pictures: [alchemist],
        label: Alchemist,
        text: '3 coins: upgrade an item.',
        rule: avel-alchemist,
      }
    - { pictures: [lake], label: Lake, text: '1 coin: roll for a prize.', rule: avel-wishing-lake }
    - { pictures: [quarry], label: Quarry, text: '3 coins: a wall.', rule: avel-quarry }
    - {
        pictures: [circles],
        label: Circles,
        text: '3 coins: seal an empty lair.',
        rule: avel-stone-circles,
      }
    - {
        pictures: [camp],
        label: Elven camp,
        text: '3, 5 or 7 coins: a trap.',
        rule: avel-elven-camp,
      }
    - { pictures: [village, wilderness], text: 'No monster? Take 2 coins.', rule: avel-wilderness }
- title: A clash
  lines:
    - {
        pictures: [attack, blank],
        text: 'Roll 2 green dice, and your extras.',
        rule: avel-battle-dice,
      }
    - {
        pictures: [monster-attack, defence],
        text: 'A defence cancels an attack. Each attack left deals 1.',
        rule: avel-damage,
      }
    - { pictures: [spell, equals, attack, or, defence], text: 'You choose.', rule: avel-spell }
    - {
        pictures: [castle],
        label: At 0 toughness,
        text: 'Go home, healed. Lose your coins, an item and the rest of your turn.',
        rule: avel-stunned,
      }
- title: Win and lose together
  lines:
    - { pictures: [win], text: 'Defeat the Beast and every monster.', rule: avel-goal }
    - { pictures: [small-monster, then, castle], text: 'One gets in: you lose.', rule: avel-defeat }
- title: End of the round
  lines:
    - {
        pictures: [astrolabe],
        label: Move it 1 space,
        text: 'Refill lairs, heal 1, or Black Moon.',
        rule: avel-round-end,
      }
    - {
        pictures: [black-moon],
        label: Black Moon,
        text: 'Turn up all tiles. Add the crater’s monsters and the Beast.',
        rule: avel-black-moon,
      }
    - {
        pictures: [beast],
        label: Toughness,
        text: '14 (1–2 players), 17 (3), 20 (4).',
        rule: avel-beast-toughness,
      }
    - {
        pictures: [big-monster],
        label: Later rounds,
        text: 'Each steps towards the castle: small, big, Beast.',
        rule: avel-march,
      }
    - { pictures: [wall], text: 'Stops one monster. The Beast breaks all.', rule: avel-walls }
- title: Moon Monster
  lines:
    - {
        pictures: [moon-monster],
        text: 'It moves, then draw 2 new tokens.',
        rule: avel-moon-monster-round,
      }
    - {
        pictures: [spitting],
        label: Spitting,
        text: '1 damage on its tile and one way.',
        rule: avel-spitting,
      }
    - {
        pictures: [thunderous],
        label: Thunderous,
        text: '1 damage on and next to its tile.',
        rule: avel-thunderous-attack,
      }
    - {
        pictures: [deceitful],
        label: Deceitful,
        text: '1 damage to the nearest heroes.',
        rule: avel-deceitful-hit,
      }
    - {
        pictures: [ally],
        label: Ally,
        text: 'A small monster, or big with 3–4 players.',
        rule: avel-ally-from-inside,
      }
- title: Game modes
  lines:
    - {
        pictures: [oberon],
        label: Oberon,
        text: 'Pay his price on his tile. No action.',
        rule: avel-oberon-trade,
      }
    - {
        pictures: [trophy],
        text: 'With Oberon, keep the monsters you defeat.',
        rule: avel-trophies,
      }
    - {
        pictures: [titania],
        label: Titania,
        text: '2 coins for a spirit. No action.',
        rule: avel-titania-hire,
      }
    - {
        pictures: [hunter],
        label: Hunters,
        text: 'Defeat one to gain a spirit.',
        rule: avel-hunter-reward,
      }
- title: Scenarios
  lines:
    - {
        pictures: [amphioze],
        label: Amphiozes,
        text: 'Lose if one reaches its lair.',
        rule: avel-jump-defeat,
      }
    - {
        pictures: [cart],
        label: Cart,
        text: '1 action moves you and it 1 tile.',
        rule: avel-cart-move,
      }
    - {
        pictures: [shard],
        label: Shard,
        text: '1 action loads it on the cart.',
        rule: avel-cart-load,
      }
    - {
        pictures: [machine],
        label: Machines,
        text: 'Charge with monsters of their colour.',
        rule: avel-charging,
      }
    - {
        pictures: [dugbeetle],
        label: Dugbeetles,
        text: 'Drain 1 on arrival, then 1 a round.',
        rule: avel-drain-each-round,
      }
