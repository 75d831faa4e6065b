- text: Start with Jump the castle, set up below. Precious transport and Moon machines follow, each after a win.
  rule: avel-campaign
  pictures: [amphioze, then, cart, then, machine]
  modes: [campaign]
- text: Read the scenario's story aloud while you set up.
  rule: avel-stories
  modes: [campaign]

# The map
- text: Choose one of the base game's map layouts, such as the basic one.
  rule: avel-setup-map
  shows: 'g[data-tile] > polygon:first-child'
  modes: [beast, moon-monster]
- text: Choose a map from page 23 of the rulebook.
  rule: avel-jump-setup
  shows: 'g[data-tile] > polygon:first-child'
  modes: [jump-the-castle, campaign]
- text: Choose a map from pages 23 and 24 of the rulebook.
  rule: avel-transport-setup
  shows: 'g[data-tile] > polygon:first-child'
  modes: [precious-transport]
- text: Choose a map from page 24 of the rulebook.
  rule: avel-machines-setup
  shows: 'g[data-tile] > polygon:first-child'
  modes: [moon-machines]
- text: 'Lay the castle face up, with its three neighbours: 1 lair on the left, the marketplace in the middle, 2 lairs on the right.'
  rule: avel-starting-tiles
  shows: '[data-tile="castle"], [data-tile="glade"], [data-tile="market"], [data-tile="woods"]'
- text: Leave out the tiles marked for 2 or more players.
  rule: avel-setup-map
  players: [1]
- text: Leave out the tiles marked for 3 or more players.
  rule: avel-setup-map
  players: [2]
- text: Leave out any tile marked for 4 players.
  rule: avel-setup-map
  players: [3]
- text: Shuffle the other tiles, and deal them face down into your layout.
  rule: avel-setup-map
  shows: '[data-tile="back"]'
- text: Add the half tile of the amphiozes' lair, face up.
  rule: avel-jump-setup
  shows: '[data-tile="hideout"]'
  modes: [jump-the-castle, campaign]
- text: Add the half tile of the wizard's workshop, face up.
  rule: avel-transport-setup
  shows: '[data-tile="workshop"]'
  modes: [precious-transport]
- text: Choose one of the three crater tokens, for the difficulty. Put it on the tile that your layout marks.
  rule: avel-setup-crater
  shows: 'use[href$="#crater"]'
  modes: [beast, moon-monster, moon-machines]
- text: Put the crater tokens back in the box.
  rule: avel-jump-setup
  pictures: [not, crater]
  modes: [jump-the-castle, campaign]
- text: Put the crater tokens back in the box.
  rule: avel-transport-setup
  pictures: [not, crater]
  modes: [precious-transport]
- text: Start the astrolabe on the moon track's space for a {players}-player game.
  rule: avel-setup-astrolabe
  shows: '[aria-label^="Moon track"]'

# The monsters
- text: Add the 6 cruel hunters to the small monsters, before you shuffle them.
  rule: avel-hunters-setup
  pictures: [hunter, plus, small-monster]
  extra: cruel-hunters
- text: Shuffle the small monsters into one face-down pile, and the big ones into another.
  rule: avel-setup-monsters
  shows: '[data-pile="small-monster"], [data-pile="big-monster"]'
- text: Put a small monster on each of the 3 face-up lairs.
  rule: avel-setup-monsters
  shows: '[data-name^="enemy"]'

# The supply
- text: Put all 25 equipment tokens in the bag.
  rule: avel-equipment-mix
  shows: '[data-pile="bag"]'
- text: Put the 27 coins and all 13 dice within reach.
  rule: avel-base-components
  shows: '[data-pile="coin"], [data-pile="attack"]'
- text: Set out the 3 walls, 3 seals and 3 traps beside the map.
  rule: avel-base-components
  shows: '[data-pile="wall"], [data-pile="seal"], [data-pile="trap-3"]'
  modes: [beast, moon-monster, jump-the-castle, moon-machines, campaign]
- text: Box 2 walls, 2 seals, and the traps that cost 7 and 5. Set out the rest.
  rule: avel-transport-removed
  shows: '[data-pile="wall"], [data-pile="seal"], [data-pile="trap-3"]'
  modes: [precious-transport]
  players: [1, 2]
- text: Box 1 wall, 1 seal, and the trap that costs 7. Set out the rest.
  rule: avel-transport-removed
  shows: '[data-pile="wall"], [data-pile="seal"], [data-pile="trap-3"]'
  modes: [precious-transport]
  players: [3]
- text: Set out every wall, seal and trap. None goes back in the box.
  rule: avel-transport-removed
  shows: '[data-pile="wall"], [data-pile="seal"], [data-pile="trap-3"]'
  modes: [precious-transport]
  players: [4]

# The quest
- text: Keep the Beast and its dial aside. It will start with 14 toughness.
  rule: avel-beast-toughness
  shows: '[data-pile="beast"]'
  modes: [beast]
  players: [1, 2]
- text: Keep the Beast and its dial aside. It will start with 17 toughness.
  rule: avel-beast-toughness
  shows: '[data-pile="beast"]'
  modes: [beast]
  players: [3]
- text: Keep the Beast and its dial aside. It will start with 20 toughness.
  rule: avel-beast-toughness
  shows: '[data-pile="beast"]'
  modes: [beast]
  players: [4]
- text: Box the Beast. Keep the Moon Monster aside, and lay its board below the moon track.
  rule: avel-moon-monster-setup
  shows: '[data-pile="moon-monster"]'
  modes: [moon-monster]
- text: Shuffle the Moon Monster's two types of token into two face-down piles of 6, beside its board.
  rule: avel-moon-monster-setup
  shows: '[data-pile="spitting"], [data-pile="scales"]'
  modes: [moon-monster]
- text: Keep the Beast's dial for the Moon Monster. It will start with 14 toughness.
  rule: avel-moon-monster-toughness
  modes: [moon-monster]
  players: [1, 2]
- text: Keep the Beast's dial for the Moon Monster. It will start with 17 toughness.
  rule: avel-moon-monster-toughness
  modes: [moon-monster]
  players: [3]
- text: Keep the Beast's dial for the Moon Monster. It will start with 20 toughness.
  rule: avel-moon-monster-toughness
  modes: [moon-monster]
  players: [4]
- text: Put a moon shard in each amphioze. Keep the 3 figures and 3 dials beside the map.
  rule: avel-jump-setup
  shows: '[data-pile="amphioze"]'
  modes: [jump-the-castle, campaign]
- text: Put the 3 moon shards on the face-down tiles that your map marks.
  rule: avel-transport-setup
  shows: '[data-name$="shard"]'
  modes: [precious-transport]
- text: Stand the cart on the castle.
  rule: avel-transport-setup
  shows: '[data-name="the cart"]'
  modes: [precious-transport]
- text: Stand the 3 moon machines where your map shows them.
  rule: avel-machines-setup
  shows: '[data-name="machine"]'
  modes: [moon-machines]
- text: Fit each shard into the machine of its colour, at the spot for a {players}-player game.
  rule: avel-machines-setup
  pictures: [shard, then, machine]
  modes: [moon-machines]
- text: Keep the 3 dugbeetles and 3 dials beside the map.
  rule: avel-machines-setup
  shows: '[data-pile="dugbeetle"]'
  modes: [moon-machines]

# The game modes
- text: Stand Oberon to the right of the castle, on the tile with 2 lairs.
  rule: avel-oberon-setup
  shows: '[data-name="Oberon"]'
  extra: oberon
- text: Shuffle the 8 magical items into a pile, cost side up. Put the top one on Oberon, cost showing.
  rule: avel-oberon-setup
  shows: '[data-pile="scepter"]'
  extra: oberon
- text: Shuffle the 12 spirits into a face-down pile, for the hunters' rewards.
  rule: avel-hunters-setup
  shows: '[data-pile="spirit-change"]'
  extra: cruel-hunters
- text: Stand Titania to the left of the castle, on the tile with 1 lair.
  rule: avel-titania-setup
  shows: '[data-name="Titania"]'
  extra: titania
- text: Have all 12 spirits in one shuffled, face-down pile. Put the top one face up on Titania.
  rule: avel-titania-setup
  shows: '[data-pile="spirit-change"]'
  extra: titania

# The heroes
- text: Give each player a hero board.
  rule: avel-hero-board
  shows: '.heroes > *'
- text: Give each hero 5 toughness and 1 coin.
  rule: avel-setup-hero
  pictures: [toughness, plus, coin]
- text: Each hero draws 1 item from the bag, and keeps it basic side up.
  rule: avel-setup-hero
  shows: '.heroes .slots > * > span, .heroes .pack > :not(.coin)'
- text: Stand every hero in the castle.
  rule: avel-setup-hero
  shows: '[data-name^="hero"]'
- text: Set 4 action tokens beside your hero board.
  rule: avel-solo
  shows: '.heroes .action'
  players: [1]
- text: Settle who is the first player. That does not change during the game.
  rule: avel-first-player
  players: [2, 3, 4]
- text: Give one player the Avel coat of arms. They will run the end of each round.
  rule: avel-coat-of-arms
  pictures: [coat-of-arms]
  players: [2, 3, 4]
