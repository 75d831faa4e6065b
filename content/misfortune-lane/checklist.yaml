- text: Lay out all 8 location panels.
  rule: lane-setup-locations
  shows: .town
  modes: [day]
- text: Sort the location cards by panel. Shuffle each deck and leave it face down.
  rule: lane-setup-locations
  shows: '.street > button:not([aria-label^="Treehouse"]) .sign b'
  modes: [day]
- text: Start the treehouse deck with the Ambush alone. Its encounter cards wait until Night.
  rule: lane-setup-treehouse
  shows: '[aria-label^="Treehouse"] .sign b'
  pictures: [ambush, then, treehouse]
  modes: [day]
- text: Agree who is the Monster. That player picks the Zombie, Vampire or Werewolf, and shows the card to nobody.
  rule: lane-setup-monster
  shows: .villain
  pictures: [zombie, or, vampire, or, werewolf]
  modes: [day]
- text: The other player takes 2 Kid characters.
  rule: lane-two-players
  shows: .team
  modes: [day]
  players: [2]
- text: The other 2 players each pick a Kid, for all to see.
  rule: lane-setup-kids
  shows: .team
  modes: [day]
  players: [3]
- text: The other 3 players each pick a Kid, for all to see.
  rule: lane-setup-kids
  shows: .team
  modes: [day]
  players: [4]
- text: The other 4 players each pick a Kid, for all to see.
  rule: lane-setup-kids
  shows: .team
  modes: [day]
  players: [5]
- text: 'The Monster takes the 8 sun cards as its stash: 3 broken mirrors, 2 black cats, 2 ladders and 1 disaster.'
  rule: lane-setup-stash
  shows: .fan
  pictures: [day, mirror, cat, ladder, disaster]
  modes: [day]
- text: The Monster puts its 2 ladders on two different location decks.
  rule: lane-setup-ladders
  shows: .top
  modes: [day]
- text: Leave each ladder on top, in full view. Neither may go on the treehouse.
  rule: lane-ladders-on-top
  shows: .top
  modes: [day]
- text: Set all the other cards aside for the Night.
  rule: lane-setup-stash
  pictures: [night, health, treehouse-encounter]
  modes: [day]
- text: The Kid with the highest age on their character card goes first, then the next oldest.
  rule: lane-turn-order
  shows: .team small
  modes: [day]
- text: The Monster shows its character card.
  rule: lane-night-reveal
  shows: '.villain, .yard .figure'
  modes: [night]
- text: The Monster gives up any Day cards that it has not played.
  rule: lane-day-leftovers
  pictures: [not, day]
  modes: [night]
- text: "Build a new stash of 7: the moon cards (2 black cats, 1 broken mirror) and the 4 with this Monster's symbol."
  rule: lane-night-stash
  shows: .fan
  pictures: [night, plus, zombie-symbol, or, vampire-symbol, or, werewolf-symbol]
  modes: [night]
- text: Clear away all but the treehouse and its deck, the characters, and the Monster's stash and health card. Keep the treehouse encounters within reach.
  rule: lane-night-clear
  shows: '.tree, .team'
  modes: [night]
- text: Count the treehouse deck, with the Ambush included.
  rule: lane-count-ambush
  pictures: [treehouse, ambush]
  modes: [night]
- text: 'Add treehouse encounters: none for up to 12 cards, 1 for 13 to 25, 2 for 26 to 38, 3 for 39 or more.'
  rule: lane-night-encounter-count
  pictures: [treehouse-encounter, then, treehouse]
  modes: [night]
- text: Shuffle the treehouse deck and leave it face down.
  rule: lane-night-setup
  shows: .piles
  modes: [night]
- text: Set the Monster's health to 6, for 2 Kids.
  rule: lane-health
  shows: .yard .health
  modes: [night]
  players: [2, 3]
- text: Set the Monster's health to 7, for 3 Kids.
  rule: lane-health
  shows: .yard .health
  modes: [night]
  players: [4]
- text: Set the Monster's health to 8, for 4 Kids.
  rule: lane-health
  shows: .yard .health
  modes: [night]
  players: [5]
- text: Open the first round with the Monster's passive power, before any Kid draws.
  rule: lane-passive
  modes: [night]
