- key: moonMonster
  title: Moon Monster tokens
  about: Each token's effect, colour and dice. A Spitting token also has a direction, with the castle at the bottom.
  rules: [avel-token-values]
  labels:
    noArms: No weapon or shield
    scales: One attack ignored
    fewerColoured: Fewer coloured dice
    spikes: One extra attack
    thunder: Thunderous attack
    deceit: Deceitful hit
    ally: Ally from inside
  fields:
    immediate: Immediate effects
    permanent: Permanent effects
    '*': Token
    black: Black dice
    purple: Purple dice
- key: oberon
  title: Oberon's prices
  about: The coins, kinds of equipment and colours of trophy on the cost side of each token.
  rules: [avel-oberon-price-list]
  labels: { silverHelmet: Helmet of the Silver Lady }
  fields:
    coins: Coins
    items: Equipment
    items.*: Piece
    trophies.*: Trophy
- key: walk
  title: How far the elves walk
  about: The tiles that Oberon and Titania move for each face of the purple die.
  rules: [avel-walk-faces]
- key: monsters
  title: Monsters and cruel hunters
  about: Every monster token. The six cruel hunters come last.
  rules: [avel-hunter-values, avel-our-names]
  fields:
    monsters.*: Monster
    toughness: Toughness
    kind: { title: Size, pictures: '*-monster', labels: { hunter: Cruel hunter } }
    black: Black dice
    purple: Purple dice
    penalty:
      {
        labels:
          {
            noArms: No weapon or shield,
            scales: One attack ignored,
            fewerColoured: Fewer coloured dice,
            fewerGreen: One green die fewer,
            spikes: One extra attack,
          },
      }
- key: amphiozes
  title: Amphiozes
  about: Their toughness for 1, 2, 3 and 4 players, and the dice on each figure.
  rules: [avel-amphioze-values]
  fields: &figures
    toughness:
      { title: Toughness, itemTitles: &players [1 player, 2 players, 3 players, 4 players] }
    black: Black dice
    purple: Purple dice
- key: needed
  title: The wizard's supplies
  about: The walls, seals and traps that he needs, for 1, 2, 3 and 4 players.
  rules: [avel-supplies-needed]
  fields:
    needed: { itemTitles: *players }
- key: machines
  title: Moon machines
  about: Level 0 is catastrophic, and the second power is the highest level. Each list is for 1, 2, 3 and 4 players.
  rules: [avel-machine-tracks]
  labels: { start: Starting level, cost: Tokens for a level, colours: The machine with each power }
  fields:
    start: { itemTitles: *players }
    cost: { itemTitles: *players }
    firstPower: Level of the first power
    secondPower: Level of the second power
    colours: { pictures: power-* }
- key: dugbeetles
  title: Dugbeetles
  about: Their toughness for 1, 2, 3 and 4 players, and the dice on each figure.
  rules: [avel-dugbeetle-values]
  fields: *figures
- key: feel
  title: Feeling in the bag
  about: The times in six that a hero finds the shape that they feel for.
  rules: [avel-feel]
- key: maps
  title: Maps
  about: Each map has a plan for 1, 2, 3 and 4 players. A spot is a column from the castle's, then a row in half tiles above it. Tiles count from the castle, 0, so the first spot is tile 4.
  rules: [avel-scenario-maps, avel-basic-layout]
  labels: { half: Half tile, marks: 'Tiles of the blue, brown and green shard or machine' }
  fields:
    '*': Map
    plans: { title: Layouts, itemTitles: *players }
    spots: Face-down tiles
    spots.*: { title: Tile, itemTitles: &spot [Column, Row] }
    half: { itemTitles: *spot }
    crater: Tile with the crater
    marks: { itemTitles: [Blue, Brown, Green] }
- key: dice
  title: Dice
  about: The six faces of each die, in any order.
  rules: [avel-hero-dice, avel-monster-dice]
  fields:
    '*': Face
    dice: { pictures: die-* }
- key: hero
  title: A hero
  about: Full toughness, starting coins, and the toughness that a rest gives back.
  rules: [avel-setup-hero, avel-rest]
  fields:
    toughness: Full toughness
    coins: Starting coins
    rest: Toughness from a rest
- key: backpack
  title: The backpack
  about: Its size in cells. A coin fills one.
  rules: [avel-backpack-grid]
- key: items
  title: Equipment
  about: Each token's extra dice, and the trick that it allows once a battle. An elixir with no dice heals.
  rules: [avel-weapons, avel-shields, avel-helmets, avel-elixirs]
  fields:
    items.*: Item
    shape: Kind
    basic: Basic side
    upgraded: Upgraded side
    dice: Extra dice
    dice.*: { title: Die, pictures: die-* }
    trick: Once a battle
    kind:
      {
        title: What it does,
        labels:
          {
            add: Add symbols,
            reroll: Reroll dice,
            change: Change blanks,
            blank: Blank monster dice,
          },
      }
    symbols: Symbols that it adds
    symbols.*: Symbol
    count: How many dice
    trick.dice: Dice that it works on
    against: Only against
- key: tiles
  title: Lairs and shortcuts
  about: What is printed on each kind of tile.
  rules: [avel-tiles]
  fields:
    lairs.*: { title: Lair, pictures: '*-lair' }
- key: deck
  title: Face-down tiles
  about: The 8 that are always used, then one each for a second, third and fourth player.
  rules: [avel-tile-count]
  fields:
    deck.*: Tile
- key: prices
  title: Tile actions
  about: The coins that each tile's action costs or gives.
  rules: [avel-tile-action]
  labels:
    {
      buy: Buy at the market,
      sell: Sell at the market,
      improve: Alchemist,
      wish: Wishing lake,
      forage: Wilderness and village,
    }
- key: traps
  title: Traps
  about: Each trap's price, dice and extra damage, cheapest first.
  rules: [avel-trap-damage]
  fields:
    traps.*: Trap
    dice.*: { title: Die, pictures: die-* }
    bonus: Extra damage
- key: moon
  title: The moon track
  about: Its spaces before the Black Moon, counted from 0, and where 1, 2, 3 and 4 players start.
  rules: [avel-moon-track, avel-deadline-spaces]
  labels: { lastSeal: Last space for seals, lastTrap: Last space for traps }
  fields:
    track:
      {
        title: Spaces,
        itemTitles:
          [
            Space 0,
            Space 1,
            Space 2,
            Space 3,
            Space 4,
            Space 5,
            Space 6,
            Space 7,
            Space 8,
            Space 9,
            Space 10,
            Space 11,
            Space 12,
            Space 13,
            Space 14,
            Space 15,
            Space 16,
            Space 17,
            Space 18,
            Space 19,
          ],
      }
    track.*: { title: Space, pictures: space-* }
    start: { title: Starting space, itemTitles: *players }
- key: craters
  title: Craters
  about: The extra monsters for 1, 2, 3 and 4 players, and where each face of a black die puts one.
  rules: [avel-crater-monsters, avel-crater-landing]
  fields:
    monsters: { title: Extra monsters, itemTitles: *players }
    monsters.*.*: { title: Monster, pictures: '*-monster' }
    landing: Where each face puts one
- key: beast
  title: The Beast
  about: Its toughness for 1, 2, 3 and 4 players, which the Moon Monster shares, and its dice.
  rules: [avel-beast-toughness, avel-beast-dice]
  fields: *figures
