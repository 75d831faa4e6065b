- title: Dice
  pieces:
    - id: attack
      name: Attack
      line: Deals 1 damage, unless a defence cancels it.
      rule: avel-damage
    - id: defence
      name: Defence
      line: Cancels one of the monster's attacks.
      rule: avel-damage
    - id: spell
      name: Spell
      line: An attack or a defence, as you choose.
      rule: avel-spell
    - id: blank
      name: Blank
      line: No attack and no defence.
      rule: avel-hero-dice
    - id: monster-attack
      name: Monster's attack
      line: Costs you 1 toughness, unless you cancel it.
      rule: avel-damage
    - id: monster-defence
      name: Monster's defence
      line: Cancels one of your attacks.
      rule: avel-damage
    - id: die-green
      name: Green die
      line: You roll both of these in every clash.
      rule: avel-battle-dice
    - id: die-blue
      name: Blue die
      line: 'The best defender: 2 attacks and 4 defences.'
      rule: avel-hero-dice
    - id: die-orange
      name: Orange die
      line: 'Never blank: 4 attacks and 2 defences.'
      rule: avel-hero-dice
    - id: die-yellow
      name: Yellow die
      line: 3 attacks, 2 spells and a blank.
      rule: avel-hero-dice
    - id: die-black
      name: Black die
      line: 'The fiercer monster die: 3 attacks and a defence.'
      rule: avel-monster-dice
    - id: die-purple
      name: Purple die
      line: 'The milder monster die: 2 attacks and a defence.'
      rule: avel-monster-dice
- title: Tiles
  pieces:
    - id: castle
      name: Castle
      line: If any monster gets in, you all lose.
      rule: avel-defeat
    - id: unexplored
      name: Face-down tile
      line: Move onto it to turn it up.
      rule: avel-explore
    - id: market
      name: Marketplace
      line: 'Up to 2 deals: draw an item for 3 coins, or sell one for 2.'
      rule: avel-marketplace
    - id: alchemist
      name: Alchemist workshop
      line: Upgrade an item for 3 coins.
      rule: avel-alchemist
    - id: lake
      name: Wishing lake
      line: Pay 1 coin, and roll for coins, an item or an upgrade.
      rule: avel-wishing-lake
    - id: quarry
      name: Quarry
      line: Build a wall for 3 coins.
      rule: avel-quarry
    - id: circles
      name: Stone circles
      line: Seal an empty lair for 3 coins.
      rule: avel-stone-circles
    - id: camp
      name: Elven camp
      line: Place a trap for 3, 5 or 7 coins.
      rule: avel-elven-camp
    - id: village
      name: Abandoned village
      line: Take 2 coins, if no monster is there.
      rule: avel-wilderness
    - id: wilderness
      name: Wilderness
      line: Take 2 coins, as in the village.
      rule: avel-wilderness
    - id: glade
      name: Glade
      line: Our name for the starting tile with 1 lair and a shortcut.
      rule: avel-tiles
    - id: woods
      name: Woods
      line: Our name for the starting tile with 2 lairs.
      rule: avel-tiles
    - id: marsh
      name: Marsh
      line: Our name for the other tile with a small lair and a shortcut.
      rule: avel-tiles
    - id: crags
      name: Crags
      line: Our name for a tile with a big lair.
      rule: avel-tiles
- title: On the map
  pieces:
    - id: small-lair
      name: Small lair
      line: Put a small monster here when its tile is turned up.
      rule: avel-explore
    - id: big-lair
      name: Big lair
      line: Put a big monster here when its tile is turned up.
      rule: avel-explore
    - id: shortcut
      name: Shortcut
      line: One move takes you to any other shortcut.
      rule: avel-shortcuts
    - id: crater
      name: Crater token
      line: It sets the difficulty. Choose one of the three.
      rule: avel-setup-crater
    - id: wall
      name: Wall
      line: Keeps one monster out of the castle, once.
      rule: avel-walls
    - id: seal
      name: Seal
      line: No new monster appears on its lair.
      rule: avel-seal-effect
    - id: trap-3
      name: 3-coin trap
      line: Rolls 2 green dice and 1 orange against the Beast.
      rule: avel-trap-damage
    - id: trap-5
      name: 5-coin trap
      line: Rolls 2 green dice and 1 orange, and adds 1 damage.
      rule: avel-trap-damage
    - id: trap-7
      name: 7-coin trap
      line: Rolls 2 green dice and 2 orange, and adds 2 damage.
      rule: avel-trap-damage
- title: Your hero
  pieces:
    - id: hero
      name: Hero
      line: 'Takes 2 actions a turn: move, battle, use the tile or rest.'
      rule: avel-actions
    - id: toughness
      name: Toughness marker
      line: At 0 you are stunned, and go back to the castle.
      rule: avel-stunned
    - id: coin
      name: Coins
      line: They take up room in your backpack.
      rule: avel-backpack
    - id: bag
      name: Equipment bag
      line: You have 5 seconds to feel for a token.
      rule: avel-equipment-bag
    - id: weapon
      name: Weapon
      line: Its basic side adds an attack against one colour, or rerolls a die.
      rule: avel-weapons
    - id: shield
      name: Shield
      line: Its basic side adds a defence against one colour, or rerolls a die.
      rule: avel-shields
    - id: helmet
      name: Helmet
      line: Its basic side rerolls dice.
      rule: avel-helmets
    - id: upgraded
      name: Upgraded side
      line: Turn a weapon, shield or helmet over to upgrade it.
      rule: avel-upgrades
    - id: elixir
      name: Elixir
      line: 1 extra die of its colour, for one whole battle.
      rule: avel-elixirs
    - id: healing-elixir
      name: Healing elixir
      line: Back to 5 toughness, outside a battle.
      rule: avel-healing-elixir
    - id: action
      name: Action token
      line: Playing alone, turn one of your 4 after each action.
      rule: avel-solo
    - id: coat-of-arms
      name: Coat of arms
      line: Whoever holds it runs the end of each round.
      rule: avel-coat-of-arms
- title: Moon and monsters
  pieces:
    - id: astrolabe
      name: Astrolabe
      line: It moves one space along the moon track as each round ends.
      rule: avel-round-end
    - id: space-refill
      name: Lair space
      line: Refill the empty lairs with monsters.
      rule: avel-round-end
    - id: space-heal
      name: Healing space
      line: Every hero regains 1 toughness.
      rule: avel-round-end
    - id: black-moon
      name: Black Moon
      line: Turn up every tile. The Beast appears on the crater.
      rule: avel-black-moon
    - id: small-monster
      name: Small monster
      line: Defeat it for coins, an item or an upgrade.
      rule: avel-rewards
    - id: big-monster
      name: Big monster
      line: It takes away some of your dice or equipment while you fight it.
      rule: avel-big-monster-penalties
    - id: beast
      name: The Beast
      line: 14 toughness against 1 or 2 players, 17 against 3, and 20 against 4.
      rule: avel-beast-toughness
- title: Moon Monster
  pieces:
    - id: moon-monster
      name: Moon Monster
      line: It takes the place of the Beast.
      rule: avel-moon-monster
    - id: spitting
      name: Spitting
      line: 1 damage to heroes on its tile, and in the direction shown.
      rule: avel-spitting
    - id: thunderous
      name: Thunderous attack
      line: 1 damage to heroes on its tile, or next to it.
      rule: avel-thunderous-attack
    - id: deceitful
      name: Deceitful hit
      line: 1 damage to the nearest hero, or to all who tie.
      rule: avel-deceitful-hit
    - id: ally
      name: Ally from inside
      line: 'A new monster: small with 1 or 2 players, big with 3 or 4.'
      rule: avel-ally-from-inside
    - id: elastic-skin
      name: Elastic skin
      line: Your weapon and shield do nothing against it.
      rule: avel-no-weapons-shields
    - id: scales
      name: Hardened scales
      line: Ignore 1 of your attacks in every clash.
      rule: avel-cancel-attack
    - id: nimbus
      name: Evil nimbus
      line: Roll 1 fewer of the yellow, blue and orange dice.
      rule: avel-fewer-coloured-dice
    - id: spikes
      name: Sharp spikes
      line: It has 1 more attack in every clash.
      rule: avel-extra-attack
    - id: shriek
      name: Piercing shriek
      line: You cannot use elixirs against it.
      rule: avel-no-elixirs
    - id: visions
      name: Grim visions
      line: Roll 1 green die fewer.
      rule: avel-fewer-green-dice
- title: Oberon
  pieces:
    - id: oberon
      name: Oberon
      line: On his tile, pay his price for a magical item. It takes no action.
      rule: avel-oberon-trade
    - id: trophy
      name: Trophy
      line: A monster that you defeated. Its colour counts towards his prices.
      rule: avel-trophies
    - id: scepter
      name: Scepter of dreams of power
      line: An extra yellow die and orange die in every clash.
      rule: avel-scepter
    - id: aegis
      name: Aegis of the stars
      line: An extra blue die. Once a battle, add 2 symbols.
      rule: avel-aegis
    - id: silver-helmet
      name: Helmet of the Silver Lady
      line: An extra yellow die. Once a battle, change one blank.
      rule: avel-silver-helmet
    - id: mixture
      name: Might mixture
      line: Up to 3 extra dice, for one battle.
      rule: avel-might-mixture
    - id: boots
      name: Seven-league boots
      line: One move takes you to any explored tile.
      rule: avel-boots
    - id: book
      name: Book of the best advice
      line: An extra die of your choice in every clash.
      rule: avel-book
    - id: javelin
      name: Thunder javelin
      line: Once a round, 1 or 2 damage to a monster on an adjacent tile.
      rule: avel-javelin
    - id: ruby
      name: Phoenix's ruby
      line: Once a round, roll 2 green dice at a monster 1 or 2 tiles away.
      rule: avel-ruby
- title: Titania and spirits
  pieces:
    - id: titania
      name: Titania
      line: On her tile, hire a spirit for 2 coins. It takes no action.
      rule: avel-titania-hire
    - id: hunter
      name: Cruel hunter
      line: Defeat it to gain a spirit.
      rule: avel-hunter-reward
    - id: spirit-coins
      name: Coin spirit
      line: Take 4 coins.
      rule: avel-spirit-coins
    - id: spirit-heal
      name: Healing spirit
      line: Regain 2 toughness, outside a battle.
      rule: avel-spirit-heal
    - id: spirit-stride
      name: Striding spirit
      line: Go 2 tiles further in one move.
      rule: avel-spirit-move
    - id: spirit-action
      name: Action spirit
      line: Take one more action.
      rule: avel-spirit-action
    - id: spirit-search
      name: Bag spirit
      line: Take any token that you like from the bag.
      rule: avel-spirit-bag
    - id: spirit-upgrade
      name: Upgrade spirit
      line: Upgrade a weapon, helmet or shield.
      rule: avel-spirit-upgrade
    - id: spirit-push
      name: Pushing spirit
      line: Move a small or big monster 1 tile.
      rule: avel-spirit-push
    - id: spirit-slay
      name: Slaying spirit
      line: Defeat a small or big monster anywhere, for no reward.
      rule: avel-spirit-defeat
    - id: spirit-change
      name: Changing spirit
      line: Change up to 2 of your blanks.
      rule: avel-spirit-blanks
    - id: spirit-symbols
      name: Symbol spirit
      line: Add 3 symbols to your roll.
      rule: avel-spirit-symbols
    - id: spirit-blank
      name: Blanking spirit
      line: Turn up to 2 monster dice blank.
      rule: avel-spirit-cancel
    - id: spirit-reroll
      name: Rerolling spirit
      line: Reroll up to 3 dice, yours or the monster's.
      rule: avel-spirit-reroll
- title: Scenarios
  pieces:
    - id: amphioze
      name: Amphioze
      line: In Jump the castle, you lose if one of the three reaches its lair.
      rule: avel-jump-defeat
    - id: hideout
      name: Amphiozes' lair
      line: A half tile that no hero may enter.
      rule: avel-amphioze-lair
    - id: shard
      name: Moon shard
      line: 'There are three: blue, brown and green. Each gives an amphioze its colour.'
      rule: avel-amphioze-colour
    - id: cart
      name: Cart
      line: In Precious transport, one action moves it and you 1 tile.
      rule: avel-cart-move
    - id: workshop
      name: Wizard's workshop
      line: Enter only with the cart and all 3 shards.
      rule: avel-workshop-entry
    - id: machine
      name: Moon machine
      line: Monsters of its colour charge it when you defeat them.
      rule: avel-charging
    - id: power-reroll
      name: Reroll power
      line: Once a battle, reroll 1 die, or 2 at its second level.
      rule: avel-power-reroll
    - id: power-heal
      name: Healing power
      line: Each round, everyone regains 1 toughness, or 2 at its second level.
      rule: avel-power-heal
    - id: power-move
      name: Moving power
      line: Each move goes 1 tile further, or 2 at its second level.
      rule: avel-power-move
    - id: dugbeetle
      name: Dugbeetle
      line: It drains the machine of its colour.
      rule: avel-dugbeetle-drain
