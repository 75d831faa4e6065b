- title: Locations
  pieces:
    - id: treehouse
      name: Treehouse
      line: Starts with only the Ambush, and grows as the Kids Deposit.
      rule: lane-setup-treehouse
    - id: graveyard
      name: Graveyard
      line: 4 Shovels, 2 luck cards and an encounter.
      rule: lane-town
    - id: chapel
      name: Chapel
      line: 4 Holy Waters, 2 luck cards and an encounter.
      rule: lane-town
    - id: lodge
      name: Lodge
      line: 4 Blunderbusses, 2 luck cards and an encounter.
      rule: lane-town
    - id: museum
      name: Museum
      line: Holy Water, a Blunderbuss, 4 luck cards and an encounter.
      rule: lane-town
    - id: school
      name: School
      line: A Shovel, Holy Water, 4 luck cards and an encounter.
      rule: lane-town
    - id: store
      name: Store
      line: A Shovel, a Blunderbuss, 4 luck cards and an encounter.
      rule: lane-town
    - id: fair
      name: Fair
      line: 8 luck cards and an encounter. No weapons.
      rule: lane-town
- title: Location cards
  pieces:
    - id: penny
      name: Penny
      line: Worth 1 luck.
      rule: lane-items
    - id: clover
      name: Clover
      line: Worth 3 luck.
      rule: lane-items
    - id: horseshoe
      name: Horseshoe
      line: Worth 4 luck.
      rule: lane-items
    - id: rabbit
      name: Rabbit’s Foot
      line: Worth 5 luck.
      rule: lane-items
    - id: shovel
      name: Shovel
      line: A weapon against the Zombie.
      rule: lane-items
    - id: water
      name: Holy Water
      line: A weapon against the Vampire.
      rule: lane-holy-water
    - id: blunderbuss
      name: Blunderbuss
      line: A weapon against the Werewolf.
      rule: lane-blunderbuss
    - id: encounter
      name: Encounter
      line: Your turn ends, and you Return your finds.
      rule: lane-encounter
    - id: treehouse-encounter
      name: Treehouse encounter
      line: Like a Day encounter. It hits only the Kid who draws it.
      rule: lane-night-encounter
    - id: ambush
      name: Ambush
      line: Every Kid discards their whole inventory.
      rule: lane-ambush
- title: Kids
  pieces:
    - id: sally
      name: Sally
      line: Can make a player draw one more card.
      rule: lane-sally
    - id: stan
      name: Stan
      line: His ability concerns weapons only.
      rule: lane-stan
    - id: nora
      name: Nora
      line: Once a round, may turn up her next card before she risks it.
      rule: lane-nora
    - id: gus
      name: Gus
      line: Keeps his first item through an encounter.
      rule: lane-gus
    - id: mabel
      name: Mabel
      line: Adds 2 luck in Confront if she holds a luck card.
      rule: lane-mabel
    - id: theo
      name: Theo
      line: A ladder or broken mirror costs no luck while he holds it.
      rule: lane-theo
    - id: pip
      name: Pip
      line: The Monster’s cards cannot Return his items.
      rule: lane-pip
- title: Monsters
  pieces:
    - id: monster
      name: The hidden Monster
      line: Chosen in secret, and not shown until Night.
      rule: lane-setup-monster
    - id: zombie
      name: Zombie
      line: Has a passive power, and the four Night cards with a skull.
      rule: lane-zombie
    - id: vampire
      name: Vampire
      line: Has a passive power, and the four Night cards with a bat.
      rule: lane-vampire
    - id: werewolf
      name: Werewolf
      line: Has a passive power, and the four Night cards with a wolf.
      rule: lane-werewolf
    - id: health
      name: Health
      line: Starts at 6, 7 or 8, against 2, 3 or 4 Kids.
      rule: lane-health
- title: Symbols
  pieces:
    - id: zombie-symbol
      name: Skull
      line: 'On a panel: weapons against the Zombie are here.'
      rule: lane-panel-icons
    - id: vampire-symbol
      name: Bat
      line: 'On a panel: weapons against the Vampire are here.'
      rule: lane-panel-icons
    - id: werewolf-symbol
      name: Wolf
      line: 'On a panel: weapons against the Werewolf are here.'
      rule: lane-panel-icons
    - id: day
      name: Sun
      line: Marks the 8 cards of the Monster’s Day stash.
      rule: lane-setup-stash
    - id: night
      name: Moon
      line: Marks the 3 cards that every Monster takes for the Night.
      rule: lane-night-stash
- title: Monster cards
  pieces:
    - id: ladder
      name: Ladder
      line: Two go on location decks in setup. An encounter does not Return one.
      rule: lane-ladder
    - id: mirror
      name: Broken mirror
      line: Three by Day, one by Night. An encounter does not Return one.
      rule: lane-broken-mirror
    - id: cat
      name: Black cat
      line: Two by Day, and two by Night.
      rule: lane-black-cat
    - id: disaster
      name: Disaster
      line: One, by Day only.
      rule: lane-disaster
- title: Our card effects
  pieces:
    - id: our-ladder
      name: Our ladder
      line: Takes 1 luck from the team when it is held in Confront.
      rule: lane-ladder-effect
    - id: our-mirror
      name: Our broken mirror
      line: Takes 2 luck from the team when it is held in Confront.
      rule: lane-mirror-effect
    - id: our-cat
      name: Our black cat
      line: Returns 1 held item (2 against 3 Kids, 3 against 4).
      rule: lane-cat-effect
    - id: our-disaster
      name: Our disaster
      line: Returns the items found at one location, and shuts it for a round.
      rule: lane-disaster-effect
- title: Our Zombie’s cards
  pieces:
    - id: bite
      name: Bite
      line: Vanish 1 held item.
      rule: lane-zombie-cards
    - id: horde
      name: Horde
      line: Vanish 1 luck card from each Kid, the lowest that they hold.
      rule: lane-zombie-cards
    - id: stench
      name: Stench
      line: Take 2 luck off this round’s attack (6 against 3 Kids, 9 against 4).
      rule: lane-zombie-cards
    - id: rise
      name: Rise Again
      line: Regain 1 health (2 against 3 Kids, 3 against 4), up to the starting health.
      rule: lane-zombie-cards
- title: Our Vampire’s cards
  pieces:
    - id: mesmerise
      name: Mesmerise
      line: Vanish 1 held luck card (2 against 3 or 4 Kids).
      rule: lane-vampire-cards
    - id: swarm
      name: Bat Swarm
      line: Return 1 luck card from each Kid, the best that they hold.
      rule: lane-vampire-cards
    - id: mist
      name: Mist Form
      line: Ignore 1 weapon this round (3 against 3 Kids, 4 against 4).
      rule: lane-vampire-cards
    - id: feast
      name: Feast
      line: Regain 1 health (2 against 3 Kids, 4 against 4), up to the starting health.
      rule: lane-vampire-cards
- title: Our Werewolf’s cards
  pieces:
    - id: shred
      name: Shred
      line: Vanish 1 held weapon (2 against 4 Kids).
      rule: lane-werewolf-cards
    - id: pounce
      name: Pounce
      line: Return all the items of 1 Kid.
      rule: lane-werewolf-cards
    - id: hide
      name: Thick Hide
      line: Ignore 2 weapons this round (3 against 3 Kids, 4 against 4).
      rule: lane-werewolf-cards
    - id: moon
      name: Full Moon
      line: Take 4 luck off this round’s attack (5 against 3 Kids, 7 against 4).
      rule: lane-werewolf-cards
