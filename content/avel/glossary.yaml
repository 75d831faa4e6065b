- id: action
  term: Action
  definition: 'One of the 2 things that you do on your turn, or 4 solo: move, battle, use your tile or rest.'
  rule: avel-actions
  synonyms: [action point, activation]
- id: aegis
  term: Aegis of the stars
  definition: A magical shield that adds a blue die to every clash.
  rule: avel-aegis
  synonyms: [star shield, magic shield]
- id: alchemist
  term: Alchemist workshop
  definition: The tile where you pay 3 coins to upgrade an item.
  rule: avel-alchemist
  synonyms: [blacksmith, smith, forge]
- id: amphioze
  term: Amphioze
  definition: One of three thieves in Jump the castle, who run for their lair with the stolen moon shards.
  rule: avel-jump
  synonyms: [amphiozes, amphibian, frog, toad, thief, thieves, robber, burglar]
- id: astrolabe
  term: Astrolabe
  definition: The marker that moves one space along the moon track at the end of each round.
  rule: avel-round-end
  synonyms: [round marker, turn marker, time marker, moon marker, round counter]
- id: attack
  term: Attack
  definition: A symbol that deals 1 damage unless a defence cancels it.
  rule: avel-damage
  synonyms: [hit, strike, claw, sword symbol]
- id: backpack
  term: Backpack
  definition: Where you carry coins and whatever you are not wearing. It holds only what physically fits.
  rule: avel-backpack
  synonyms: [rucksack, inventory, knapsack, satchel, storage, back pack]
- id: ballista
  term: Ballista
  definition: A weapon from the Adventurer's Toolkit that fires as each round starts.
  rule: avel-ballistae
  synonyms: [ballistae, catapult, turret]
- id: battle
  term: Battle
  definition: 'An action: up to 3 clashes against a monster on your tile.'
  rule: avel-battle
  synonyms: [fight, combat, duel]
- id: beast
  term: Beast
  definition: The enemy that is placed on the crater's tile when the Black Moon rises.
  rule: avel-black-moon
  synonyms: [boss, final boss, big bad, end boss, monstrum, biest, bestie, bestia]
- id: big-monster
  term: Big monster
  definition: A monster that can take away your dice or switch off your equipment while you fight it.
  rule: avel-big-monster-penalties
  synonyms: [large monster, elite, miniboss, big enemy]
- id: black-moon
  term: Black Moon
  definition: The moment when every tile is turned up and the Beast arrives, with the crater's extra monsters.
  rule: avel-black-moon
  synonyms:
    [dark moon, eclipse, endgame, final phase, czarny księżyc, dunkelmond, luna oscura, luna negra]
- id: book
  term: Book of the best advice
  definition: A magical item that adds a hero die of your choice to every clash.
  rule: avel-book
  synonyms: [tome, spellbook, grimoire]
- id: campaign
  term: Campaign
  definition: The three scenarios in order. You must win each one to go on.
  rule: avel-campaign
  synonyms: [story mode, saga, trilogy]
- id: cart
  term: Cart
  definition: The figure that carries the moon shards. It has room for all 3.
  rule: avel-cart-load
  synonyms: [wagon, carriage, caravan, trolley, wheelbarrow, svifrl]
- id: castle
  term: Castle
  definition: The tile that you defend. You lose if any monster enters it.
  rule: avel-defeat
  synonyms: [fortress, palace, citadel, stronghold]
- id: catastrophic-level
  term: Catastrophic level
  definition: The level at which a drained machine loses its shard and breaks, and you lose.
  rule: avel-machines-defeat
  synonyms: [meltdown, critical level, lowest level]
- id: charge
  term: Charge
  definition: A moon machine's level, which you raise by defeating monsters of its colour.
  rule: avel-charging
  synonyms: [energy, fuel, power up, recharge, battery]
- id: clash
  term: Clash
  definition: One roll of your dice and the monster's.
  rule: avel-battle-dice
  synonyms: [combat round, bout, skirmish]
- id: coin
  term: Coin
  definition: What you pay with. At the marketplace, an item costs 3 and sells for 2.
  rule: avel-marketplace
  synonyms: [money, gold, cash, pennies]
- id: crater
  term: Crater
  definition: The token that sets the difficulty. There are three to choose from.
  rule: avel-setup-crater
  synonyms: [meteor, meteorite, comet, asteroid, difficulty token]
- id: cruel-hunter
  term: Cruel hunter
  definition: One of 6 new small monsters that keep spirits in cages.
  rule: avel-hunters
  synonyms: [angler, wraith, mimic, poacher, cage monster]
- id: defence
  term: Defence
  definition: A symbol that cancels one of the other side's attacks.
  rule: avel-damage
  synonyms: [defense, block, parry, shield symbol]
- id: dugbeetle
  term: Dugbeetle
  definition: One of the enemies that attack the moon machines when the moon track runs out.
  rule: avel-machines
  synonyms: [beetle, bug, dung beetle, dungbeetle, scarab, insect]
- id: elixir
  term: Elixir
  definition: An item that you drink. Most add a die for one battle.
  rule: avel-elixirs
  synonyms: [potion, vial, flask, bottle, brew]
- id: equipment
  term: Equipment
  definition: The weapons, shields, helmets and elixirs in the bag.
  rule: avel-equipment-mix
  synonyms: [item, gear, kit, armour, armor]
- id: game-mode
  term: Game mode
  definition: Oberon, Titania or Cruel hunters. You may add any mix of them to a game.
  rule: avel-combining-modes
  synonyms: [module, variant, mini expansion]
- id: half-tile
  term: Half tile
  definition: The amphiozes' lair or the wizard's workshop.
  rule: avel-components
  synonyms: [half hex, small tile, half piece]
- id: helmet
  term: Helmet
  definition: Equipment that gives you a reroll or, when upgraded, an extra die.
  rule: avel-helmets
  synonyms: [helm, hat, headgear]
- id: hero
  term: Hero
  definition: Your character, who starts in the castle with 5 toughness, a coin and an item.
  rule: avel-setup-hero
  synonyms: [character, heroine, knight, pawn, meeple, adventurer, playing piece]
- id: hero-board
  term: Hero board
  definition: The board that holds your equipment. Trophies and spirits lie beside it.
  rule: avel-hero-board
  synonyms: [player board, character board, player mat, character sheet]
- id: hero-die
  term: Hero die
  definition: A green, blue, orange or yellow die.
  rule: avel-hero-dice
  synonyms: [player dice, my dice]
- id: immediate-effect
  term: Immediate effect
  definition: An attack by the Moon Monster, resolved as soon as you draw its tokens.
  rule: avel-immediate-effects
  synonyms: [instant effect, special attack]
- id: lair
  term: Lair
  definition: A place on a tile that gets a monster when the tile is explored.
  rule: avel-explore
  synonyms:
    [den, nest, cave, spawn point, hideout, leże, legowisko, monsterversteck, nido, monster portal]
- id: magical-equipment
  term: Magical equipment
  definition: The 8 powerful items that Oberon trades.
  rule: avel-oberon
  synonyms: [magic item, artifact, artefact, relic, legendary item]
- id: marketplace
  term: Marketplace
  definition: The tile where you buy and sell items.
  rule: avel-marketplace
  synonyms: [market, shop, store, bazaar]
- id: might-mixture
  term: Might mixture
  definition: A magical drink that adds up to 3 dice for one battle.
  rule: avel-might-mixture
  synonyms: [strength potion, magic potion]
- id: monster-die
  term: Monster die
  definition: A black or purple die.
  rule: avel-monster-dice
  synonyms: [enemy dice, violet die]
- id: moon-machine
  term: Moon machine
  definition: One of three figures that you charge, and then protect from the dugbeetles.
  rule: avel-machines
  synonyms: [device, generator, engine, contraption]
- id: moon-monster
  term: Moon Monster
  definition: A three-headed enemy that takes the place of the Beast.
  rule: avel-moon-monster
  synonyms: [hydra, three headed monster, dragon, new boss]
- id: moon-monster-token
  term: Moon Monster token
  definition: One of the pair that gives the Moon Monster its colours, effects and dice for a round.
  rule: avel-moon-monster-tokens
  synonyms: [boss token, boss card, head token]
- id: moon-power
  term: Moon power
  definition: The rerolls, healing or extra movement that a charged machine gives the heroes.
  rule: avel-moon-powers
  synonyms: [machine bonus, machine ability, buff, perk]
- id: moon-shard
  term: Moon shard
  definition: One of three pieces of evil moons, which the amphiozes steal and the wizard needs.
  rule: avel-campaign-story
  synonyms: [crystal, fragment, moonstone, moon piece]
- id: moon-track
  term: Moon track
  definition: The 13 spaces that count the rounds until the Black Moon.
  rule: avel-moon-track
  synonyms:
    [round track, timer, countdown, calendar, clock, tor księżyca, mondleiste, tracciato lunare]
- id: oberon
  term: Oberon
  definition: The elven king, who trades magical equipment.
  rule: avel-oberon
  synonyms: [elf king, fairy king, king]
- id: permanent-effect
  term: Permanent effect
  definition: A Moon Monster effect that hinders you while you fight it, until its tokens change.
  rule: avel-permanent-effects
  synonyms: [passive, ongoing effect, lasting effect, debuff]
- id: ruby
  term: Phoenix's ruby
  definition: A ranged item that strikes a monster 1 or 2 tiles away.
  rule: avel-ruby
  synonyms: [gem, gemstone, red stone, firebird]
- id: ranged-item
  term: Ranged item
  definition: An item such as a ballista. A monster that it defeats gives no reward and no trophy.
  rule: avel-ranged-no-trophy
  synonyms: [shoot, projectile, long range, crossbow]
- id: reward
  term: Reward
  definition: The coins, item or upgrade that you get for defeating a monster.
  rule: avel-rewards
  synonyms: [loot, prize, treasure, bounty]
- id: round
  term: Round
  definition: What the moon track counts. The astrolabe advances one space at the end of each.
  rule: avel-round-end
- id: scenario
  term: Scenario
  definition: One of three adventures with goals of its own.
  rule: avel-scenarios
  synonyms: [mission, quest, chapter, episode]
- id: scepter
  term: Scepter of dreams of power
  definition: A magical item that adds a yellow and an orange die to every clash.
  rule: avel-scepter
  synonyms: [sceptre, staff, wand, rod]
- id: seal
  term: Seal
  definition: A token that you buy at the stone circles for 3 coins and put on an empty lair, to keep new monsters from appearing there.
  rule: avel-stone-circles
  synonyms: [moon seal, rune, ward, sigil, pieczęć, siegel, sigillo]
- id: boots
  term: Seven-league boots
  definition: A magical item that lets you move to any explored tile.
  rule: avel-boots
  synonyms: [shoes, footwear]
- id: shield
  term: Shield
  definition: Equipment that adds a defence, gives a reroll or, when upgraded, an extra die.
  rule: avel-shields
  synonyms: [buckler]
- id: shortcut
  term: Shortcut
  definition: A symbol on some tiles. Tiles that have it count as neighbours.
  rule: avel-shortcuts
  synonyms: [portal, tunnel, secret passage, warp]
- id: small-monster
  term: Small monster
  definition: The kind of monster that fills the three starting lairs.
  rule: avel-setup-monsters
  synonyms: [minion, little monster, mob, small enemy]
- id: spirit
  term: Spirit
  definition: A helper that works once, and costs no action to use.
  rule: avel-spirit-use
  synonyms: [fairy, faerie, sprite, pixie, ghost, pet, familiar, companion]
- id: spitting
  term: Spitting
  definition: A Moon Monster attack that deals 1 damage to heroes in one direction and on its tile.
  rule: avel-spitting
  synonyms: [spit, breath, acid, beam]
- id: stunned
  term: Stunned
  definition: 'At 0 toughness: you return to the castle, lose your coins and an item, and end your turn.'
  rule: avel-stunned
  synonyms: [knocked out, ko, faint, unconscious, dead, passed out]
- id: supplies
  term: Supplies
  definition: The seals, walls and traps that you buy for the wizard.
  rule: avel-supplies
  synonyms: [resources, materials, goods]
- id: javelin
  term: Thunder javelin
  definition: A ranged item that deals 1 or 2 damage to a monster on an adjacent tile.
  rule: avel-javelin
  synonyms: [spear, lance, harpoon]
- id: tile
  term: Tile
  definition: A piece of the map. All but the castle and its neighbours start face down.
  rule: avel-setup-map
  synonyms: [hex, hexagon, location]
- id: titania
  term: Titania
  definition: The elven queen, who hires out spirits.
  rule: avel-titania
  synonyms: [elf queen, fairy queen, queen]
- id: toughness
  term: Toughness
  definition: A hero's health. Resting restores 2, up to a maximum of 5.
  rule: avel-rest
  synonyms:
    [
      health,
      hp,
      hit points,
      life,
      lives,
      hearts,
      wytrzymałość,
      ausdauer,
      resistenza,
      stamina,
      endurance,
    ]
- id: dial
  term: Toughness dial
  definition: A dial that you turn down for each attack that the enemy does not block. At 0 it is defeated.
  rule: avel-moon-monster-battle
  synonyms: [wheel, health counter, spinner, life tracker]
- id: trap
  term: Trap
  definition: A token from the elven camp that costs 3, 5 or 7 coins, and never hurts small or big monsters.
  rule: avel-elven-camp
  synonyms: [snare, pitfall, landmine, pułapka, falle, trappola]
- id: trophy
  term: Trophy
  definition: The token of a monster that you defeated, kept to pay Oberon.
  rule: avel-trophies
  synonyms: [corpse, carcass, pelt, dead monster]
- id: upgrade
  term: Upgrade
  definition: To turn a weapon, shield or helmet over to its upgraded side.
  rule: avel-upgrades
  synonyms: [improve, enhance, enchant, level up]
- id: wall
  term: Wall
  definition: A defence that stops one small or big monster from entering the castle, once.
  rule: avel-walls
  synonyms: [barricade, barrier, fortification, rampart, fence, mur, mauer, mura]
- id: weapon
  term: Weapon
  definition: Equipment that adds an attack, gives a reroll or, when upgraded, an extra die.
  rule: avel-weapons
  synonyms: [sword, axe, blade]
- id: wishing-lake
  term: Wishing lake
  definition: The tile where you pay 1 coin to roll for coins, an item or an upgrade.
  rule: avel-wishing-lake
  synonyms: [pond, wishing well, fountain, magic lake]
- id: workshop
  term: Wizard's workshop
  definition: The place that a hero may enter only with the cart and all 3 shards.
  rule: avel-workshop-entry
  synonyms: [wizard tower, wizards house, laboratory, lab, mage]
