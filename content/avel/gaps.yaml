- title: The whole base game
  text: >-
    The New Adventures rulebook assumes that you know Chronicles of Avel. Setup, actions, battles,
    equipment, the moon track and the Beast come from second-hand sources here.
  rules: [avel-goal, avel-setup-map, avel-actions, avel-battle, avel-black-moon]
- title: Base game figures from a single source
  text: >-
    Die faces, monsters, items, craters, traps and the basic map come from one fan-made version,
    which says that it read them from the components. We could not check them.
  rules:
    [
      avel-hero-dice,
      avel-big-monsters,
      avel-weapons,
      avel-crater-monsters,
      avel-trap-damage,
      avel-basic-layout,
    ]
- title: Where the sources disagree
  text: >-
    They differ on the number of rounds for three players, the number of tiles, the places of the
    starting tiles, and whether trading takes an action.
  rules: [avel-three-player-rounds, avel-tile-count, avel-starting-tiles, avel-trading-action]
- title: Base game details that no source gives
  text: >-
    Our sources do not say who may use a shortcut, or what the monsters are called.
    Drawing by touch has no match on a screen.
  rules: [avel-shortcuts-heroes-only, avel-table-habits, avel-our-names, avel-feel]
- title: Dice and item icons
  text: >-
    The rulebook prints these as pictures, which the text that we worked from garbles or drops. Most
    are clear from the examples. The ruby's and the helmet's symbols, one spirit's three symbols and one Moon Monster ban are less sure.
  rules:
    [
      avel-symbols,
      avel-cancel-attack,
      avel-ruby-symbol,
      avel-silver-helmet-symbols,
      avel-spirit-symbols-which,
      avel-no-elixirs,
    ]
- title: The Moon Monster's tokens
  text: >-
    Their colours, dice and Spitting directions are on the 12 tokens alone. The permanent effects
    have no names in the rulebook, so ours come from the story line beside each.
  rules: [avel-moon-monster-tokens, avel-spitting, avel-permanent-effects, avel-token-values]
- title: Oberon's prices, and where his items are worn
  text: >-
    Each price is on the back of its token. The text does not say which place on the hero board
    takes the Scepter or the boots.
  rules: [avel-oberon-prices, avel-scepter, avel-boots, avel-oberon-price-list, avel-magic-shapes]
- title: The purple die for Oberon and Titania
  text: >-
    They move 1, 2 or 3 tiles, but we could not read which face means which distance. The icons are
    in the Gameplay section of each mode in your rulebook. The text does not cover dead ends.
  rules: [avel-oberon-moves, avel-titania-moves, avel-walk-faces, avel-edge-dead-ends]
- title: The cruel hunters' values
  text: Their colours, toughness, dice and other rewards are on the six tokens alone.
  rules: [avel-hunters, avel-hunter-values]
- title: The scenario maps
  text: >-
    The maps on pages 23 and 24 are pictures. They place the half tiles, shards, machines and
    crater.
  rules: [avel-jump-setup, avel-transport-setup, avel-machines-setup, avel-scenario-maps]
- title: Amphioze and dugbeetle strength
  text: >-
    Their toughness for each player count is in tables that we did not have, and the text does not
    give their dice.
  rules:
    [avel-amphiozes-appear, avel-dugbeetles-appear, avel-amphioze-values, avel-dugbeetle-values]
- title: How many supplies the wizard needs
  text: The numbers of walls, seals and traps for each player count are in a table that we did not have.
  rules: [avel-supplies, avel-supplies-needed]
- title: The machines' tracks
  text: >-
    The text does not give the starting levels, the number of levels, the monsters needed for each,
    or which colour of machine has which power.
  rules: [avel-charging, avel-moon-powers, avel-machine-tracks]
- title: The Adventurer's Toolkit and the stories
  text: >-
    The rulebook mentions the Toolkit expansion and ballistae without giving their rules. What we
    say of ballistae is second-hand. The
    scenarios' stories are in a separate book.
  rules: [avel-toolkit, avel-ballistae, avel-stories]
