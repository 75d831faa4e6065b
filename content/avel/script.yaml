cards:
  - hold: Point at the castle, then hold up the Beast.
    pictures: [beast, then, castle]
    say: We are heroes, and we win or lose together. Soon this Beast will lead the monsters to our castle. If even one gets in, we lose. Defeat them all, and we win.
    rules: [avel-goal, avel-defeat]
    modes: [beast]
  - hold: Point at the castle, then hold up the Moon Monster.
    pictures: [moon-monster, then, castle]
    say: We are heroes, and we win or lose together. Soon this Moon Monster will lead the monsters to our castle. If even one gets in, we lose. Defeat them all, and we win.
    rules: [avel-moon-monster, avel-goal, avel-defeat]
    modes: [moon-monster]
  - hold: Hold up the story book.
    pictures: [amphioze, then, cart, then, machine]
    say: This story has three chapters. We must win each one to go on.
    rules: [avel-campaign]
    modes: [campaign]
  - hold: Hold up an amphioze, and point at its lair.
    pictures: [amphioze, then, hideout]
    say: We win or lose together. Three thieves will rob our castle and run for this lair. Defeat them and every monster, and we win. If a thief gets home, or a monster enters the castle, we lose.
    rules: [avel-jump, avel-jump-victory, avel-jump-defeat]
    modes: [jump-the-castle, campaign]
  - hold: Point at the shards, the cart and the workshop.
    pictures: [shard, then, cart, then, workshop]
    say: We win or lose together. The wizard needs these three shards, brought by cart, and some walls, seals and traps. Get it all to his workshop in time, and we win.
    rules: [avel-transport, avel-transport-victory]
    modes: [precious-transport]
  - hold: Hold up a dugbeetle, and point at its machine.
    pictures: [dugbeetle, then, machine]
    say: We win or lose together. Three dugbeetles are coming for these machines. Defeat them and every monster, and we win. If a machine breaks, or a monster enters the castle, we lose.
    rules: [avel-machines, avel-machines-victory, avel-machines-defeat]
    modes: [moon-machines]

  - hold: Walk a hero onto a face-down tile.
    pictures: [hero, then, unexplored]
    say: 'On your turn, take two actions: move one tile, battle, use your tile, or rest to heal two. You may repeat one. Step on a hidden tile, and you turn it up.'
    rules: [avel-actions, avel-move, avel-rest, avel-explore]
    players: [2, 3, 4]
  - hold: Walk a hero onto a face-down tile.
    pictures: [hero, then, unexplored]
    say: 'On your turn, take four actions: move one tile, battle, use your tile, or rest to heal two. You may repeat them. Step on a hidden tile, and you turn it up.'
    rules: [avel-solo, avel-actions, avel-move, avel-rest, avel-explore]
    players: [1]
  - hold: Roll 2 green dice and a monster's dice. Pair each defence with an attack.
    pictures: [attack, monster-defence, monster-attack, defence]
    say: In a battle, you roll two green dice, and the monster rolls the dice on its token. Each defence cancels an attack. Each attack left over is one damage, to it or to you. One action gives up to three rolls.
    rules: [avel-battle, avel-battle-dice, avel-damage]
  - hold: Point at a monster's reward, then shake the bag.
    pictures: [small-monster, then, coin, or, bag]
    say: Beat it, and take its reward. You find equipment in this bag by touch, in five seconds. Coins buy more equipment, and upgrades, which give you more dice.
    rules: [avel-rewards, avel-equipment-bag, avel-marketplace, avel-alchemist, avel-weapons]
  - hold: Push the cart one tile.
    pictures: [cart, plus, shard]
    say: Moving the cart one tile is an action, and so is loading a shard. It cannot leave a tile with a monster. Supplies go straight to the wizard when we buy them.
    rules: [avel-cart-move, avel-cart-load, avel-cart-blocked, avel-supplies]
    modes: [precious-transport]
  - hold: Lay a monster beside the machine of its colour.
    pictures: [small-monster, then, machine]
    say: Each monster that we beat charges the machine of its colour. A well-charged machine gives us all a power.
    rules: [avel-charging, avel-moon-powers]
    modes: [moon-machines]

  - hold: Point at Oberon, and the price on his token.
    pictures: [trophy, plus, coin, then, scepter]
    say: This is Oberon. Keep the monsters that you beat, because he wants trophies. Stand on his tile with this price, and his magical item is yours, for no action.
    rules: [avel-trophies, avel-oberon-prices, avel-oberon-trade]
    extra: oberon
  - hold: Point at Titania, and the spirit that she holds.
    pictures: [titania, then, spirit-heal]
    say: This is Titania. On her tile, two coins hire this spirit. It helps you once. Neither hiring it nor calling it takes an action.
    rules: [avel-titania-hire, avel-spirit-use]
    extra: titania
  - hold: Hold up a spirit token, cage side out, then turn it over.
    pictures: [hunter, then, spirit-change]
    say: Some small monsters are hunters, with a spirit in a cage. Beat one, and the spirit will help you once.
    rules: [avel-hunters, avel-hunter-reward, avel-spirit-use]
    extra: cruel-hunters

  - hold: Run a finger along the moon track.
    pictures: [astrolabe, then, black-moon]
    say: This is our clock. After each round it moves one space, and brings new monsters or heals us.
    rules: [avel-round-end]
  - hold: Point at the crater, and trace the way to the castle.
    pictures: [crater, then, castle]
    say: When it reaches the Black Moon, the Beast lands here. From then on, every monster steps towards the castle each round. So get strong, fast!
    rules: [avel-black-moon, avel-march]
    modes: [beast]
  - hold: Point at the crater, then hold up a pair of tokens.
    pictures: [spitting, plus, scales]
    say: At the Black Moon, it lands here, and every monster starts marching on the castle. Each round, two new tokens change how it fights and who it hits. So get strong, fast!
    rules: [avel-moon-monster-arrives, avel-moon-monster-round, avel-moon-monster-tokens]
    modes: [moon-monster]
  - hold: Trace the way from the castle to the lair.
    pictures: [castle, then, hideout]
    say: At the Black Moon, the thieves appear in the castle. Each round they run for home, and the monsters step towards the castle. Traps hurt thieves, but walls do not stop them.
    rules: [avel-amphiozes-appear, avel-jump-round, avel-jump-traps, avel-jump-walls]
    modes: [jump-the-castle, campaign]
  - hold: Point at the last space.
    pictures: [black-moon]
    say: Nobody attacks the castle this time. But if the clock gets here first, we lose.
    rules: [avel-transport, avel-transport-defeat]
    modes: [precious-transport]
  - hold: Trace the way from the crater to a machine.
    pictures: [crater, then, machine]
    say: At the Black Moon, charging stops and the dugbeetles land here. Each walks to its own machine and drains it, while the monsters march on the castle.
    rules: [avel-dugbeetles-appear, avel-charging-ends, avel-machines-round, avel-dugbeetle-drain]
    modes: [moon-machines]

later:
  - when: Someone stands on a shortcut
    pictures: [shortcut]
    say: One move takes you to any other tile with this sign.
    rule: avel-shortcuts
  - when: Someone turns up a lair
    pictures: [small-lair]
    say: Put a monster on each lair.
    rule: avel-explore
  - when: A battle goes badly
    pictures: [monster-attack]
    say: You may stop after any roll has been settled.
    rule: avel-stop-battle
  - when: A hero loses their last toughness
    pictures: [toughness]
    say: You are stunned, but still in the game. Go to the castle, healed. Lose your coins and one item.
    rule: avel-stunned
  - when: Someone draws an item
    pictures: [weapon, shield, helmet]
    say: Wear one of each. Everything else goes in your backpack.
    rule: avel-equipment-slots
  - when: Someone rolls a spell
    pictures: [spell]
    say: That is an attack or a defence. You choose.
    rule: avel-spell
  - when: A big monster appears
    pictures: [big-monster]
    say: Look at its token. It takes away some dice or equipment while you fight it.
    rule: avel-big-monster-penalties
  - when: Someone finds the quarry, stone circles or elven camp
    pictures: [wall, seal, trap-3]
    say: Buy early. Seals go off sale first, then traps, then walls.
    rule: avel-defence-deadlines
    modes: [beast, moon-monster, jump-the-castle, moon-machines, campaign]
  - when: A monster reaches a wall
    pictures: [wall]
    say: It breaks one wall, and stays outside.
    rule: avel-walls
    modes: [beast, moon-monster, jump-the-castle, moon-machines, campaign]
  - when: The Moon Monster draws its tokens
    pictures: [thunderous]
    say: This effect happens at once, with no battle.
    rule: avel-immediate-effects
    modes: [moon-monster]
  - when: The thieves first move
    pictures: [amphioze]
    say: Brown goes left, blue to the marketplace, and green right.
    rule: avel-amphioze-first-move
    modes: [jump-the-castle, campaign]
  - when: Someone battles beside a loaded cart
    pictures: [shard]
    say: If a shard aboard matches the monster's colour, you may reroll a green die.
    rule: avel-cart-reroll
    modes: [precious-transport]
  - when: Someone trades with Oberon
    pictures: [oberon]
    say: Roll a purple die. He walks 1, 2 or 3 tiles clockwise round the edge, with his next item.
    rule: avel-oberon-moves
    extra: oberon
  - when: Someone hires a spirit
    pictures: [titania]
    say: Roll a purple die. She walks 1, 2 or 3 tiles clockwise round the edge, with her next spirit.
    rule: avel-titania-moves
    extra: titania
