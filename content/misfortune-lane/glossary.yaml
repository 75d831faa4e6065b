- id: ability
  term: Ability
  definition: A Kid's own special rule, which works at Night as well as by Day.
  rule: lane-abilities
  synonyms: [skill, perk, talent, kid power, character power]
- id: ambush
  term: Ambush
  definition: The treehouse card that makes every Kid discard their whole inventory.
  rule: lane-ambush
  synonyms: [surprise attack, sneak attack, team wipe, wipe, ambush encounter]
- id: black-cat
  term: Black cat
  definition: A Monster card. There are two for the Day and two for the Night.
  rule: lane-black-cat
  synonyms: [kitty, kitten]
- id: blunderbuss
  term: Blunderbuss
  definition: A weapon against the Werewolf.
  rule: lane-blunderbuss
  synonyms: [gun, musket, shotgun, rifle]
- id: broken-mirror
  term: Broken mirror
  definition: A Monster card that an encounter does not Return. There are three for the Day and one for the Night.
  rule: lane-broken-mirror
  synonyms: [cracked mirror, shattered mirror, smashed mirror, broken glass]
- id: confront
  term: Confront
  definition: The step in which the Kids put their luck and weapons together to damage the Monster.
  rule: lane-confront
  synonyms: [attack, fight, combat, battle, confrontation, showdown]
- id: day
  term: Day
  definition: The first half of the game, which lasts up to six rounds.
  rule: lane-day-length
  synonyms: [daytime, daylight, first half, first phase]
- id: deposit
  term: Deposit
  definition: The Day step in which every Kid's whole inventory goes into the treehouse deck.
  rule: lane-deposit
  synonyms: [bank, store, drop off, stockpile, cash in]
- id: disaster
  term: Disaster
  definition: A single card in the Monster's Day stash that hampers searching.
  rule: lane-disaster
  synonyms: [catastrophe, calamity]
- id: discard-pile
  term: Discard pile
  definition: Where the Kids' cards go after each Confront.
  rule: lane-confront-discard
  synonyms: [discards, graveyard, used pile, used cards, spent cards]
- id: discussion
  term: Discussion
  definition: The Kids' chance, after a Deposit, to agree unanimously to go straight to Night.
  rule: lane-vote
  synonyms: [vote, voting, meeting]
- id: encounter
  term: Encounter
  definition: By Day, a card that ends your turn and Returns your finds from that location.
  rule: lane-encounter
  synonyms: [bust, busted, caught, bad card, stop card, event, whammy, bust card]
- id: health
  term: Health
  definition: The Monster starts the Night with 6, 7 or 8, against 2, 3 or 4 Kids.
  rule: lane-health
  synonyms: [hp, hit points, hitpoints, life, lives, hearts, life points, life total]
- id: holy-water
  term: Holy water
  definition: A weapon against the Vampire.
  rule: lane-holy-water
  synonyms: [blessed water, vial]
- id: hypnosis
  term: Hypnosis
  definition: An effect that turns up the treehouse deck's next card, which may then be discarded.
  rule: lane-hypnosis
  synonyms: [hypnotise, hypnotize, hypnotism, mind control, trance]
- id: influence
  term: Influence
  definition: The step in which the Monster plays a card from its stash, after the Kids have searched.
  rule: lane-day-influence
  synonyms: [monster turn, monster phase, monster action, sabotage]
- id: inventory
  term: Inventory
  definition: The cards that you hold in the current round.
  rule: lane-inventory
  synonyms: [hand, backpack, bag, haul, loot]
- id: investigate
  term: Investigate
  definition: The step in which each Kid takes one turn to Search.
  rule: lane-search
  synonyms: [investigation, search phase, draw phase]
- id: kid
  term: Kid
  definition: One of the characters who team up against the Monster.
  rule: lane-goal
  synonyms: [child, children, hero, heroes, good guys, teen, kiddo, youngster]
- id: ladder
  term: Ladder
  definition: One of two cards that the Monster puts on location decks during setup.
  rule: lane-ladder
  synonyms: [stepladder, step ladder]
- id: location
  term: Location
  definition: One of eight panels, each with its own face-down deck.
  rule: lane-setup-locations
  synonyms: [building, area, site, tile, shop, location panel, location board]
- id: luck
  term: Luck
  definition: Points on the Kids' cards. Each full 7 deals 1 damage to any Monster.
  rule: lane-luck-damage
  synonyms: [charm, lucky charm, trinket, clover, horseshoe, lucky item, luck points]
- id: monster
  term: Monster
  definition: The one player who opposes the Kids, and wins by lasting the Night.
  rule: lane-goal
  synonyms: [villain, bad guy, baddie, boss, enemy, creature, beast, overlord]
- id: monster-card
  term: Monster card
  definition: A card that the Monster plays from its stash to hamper the Kids.
  rule: lane-day-influence
  synonyms: [curse card, cursed object, bad luck card, hex]
- id: night
  term: Night
  definition: 'The second half of the game: seven rounds in which to defeat the Monster.'
  rule: lane-night-length
  synonyms: [nighttime, night time, nightfall, dark, second half, second phase]
- id: passive
  term: Passive power
  definition: The Monster's power that opens every Night round.
  rule: lane-passive
  synonyms: [automatic power, innate power, monster ability, ongoing effect]
- id: return
  term: Return
  definition: Put a card back in its location's deck, and shuffle that deck.
  rule: lane-return
  synonyms: [put back, give back, send back]
- id: sally
  term: Sally
  definition: The Kid who can make a player draw one more card.
  rule: lane-sally
  synonyms: [sallie]
- id: search
  term: Search
  definition: 'Your turn: reveal cards from one location, one at a time.'
  rule: lane-search
  synonyms: [explore, scavenge, rummage, dig, raid, visit]
- id: stan
  term: Stan
  definition: The Kid whose ability concerns weapons only.
  rule: lane-stan
  synonyms: [stanley]
- id: stash
  term: Stash
  definition: The cards that the Monster has available to play.
  rule: lane-setup-stash
  synonyms: [monster hand, monster deck, monsters hand, monster inventory]
- id: treehouse
  term: Treehouse
  definition: The location whose deck starts as the Ambush alone, and grows as the Kids Deposit.
  rule: lane-setup-treehouse
  synonyms:
    [tree house, clubhouse, hideout, fort, home base, team deck, treefort, tree fort, our base]
- id: treehouse-encounter
  term: Treehouse encounter
  definition: One of up to three cards added to the treehouse deck for the Night, according to its size.
  rule: lane-night-encounter-count
  synonyms: [night encounter, extra encounter]
- id: vampire
  term: Vampire
  definition: One of the three Monsters. Its symbol is a bat.
  rule: lane-vampire
  synonyms: [dracula, vamp, bloodsucker]
- id: vanish
  term: Vanish
  definition: Take a card out for the rest of this game.
  rule: lane-vanish
  synonyms: [banish, exile, destroy, trash, disappear, delete, remove from play]
- id: weapon
  term: Weapon
  definition: A card that deals 1 damage in Confront if it matches the Monster.
  rule: lane-weapon-damage
  synonyms: [weakness, monster item, arms]
- id: werewolf
  term: Werewolf
  definition: One of the three Monsters. Its symbol is a wolf.
  rule: lane-werewolf
  synonyms: [wolf, wolfman, lycan, warewolf]
- id: zombie
  term: Zombie
  definition: One of the three Monsters. Its symbol is a skull.
  rule: lane-zombie
  synonyms: [undead, ghoul, walker]
