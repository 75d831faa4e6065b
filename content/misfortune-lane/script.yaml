cards:
  - hold: Hold up the three Monster characters.
    pictures: [zombie, vampire, werewolf]
    say: It is Friday the 13th, and one of these is coming. Only the Monster player knows which. Everyone else is a team of Kids.
    rules: [lane-story, lane-setup-monster]
    modes: [day]
  - hold: Put two Kid characters in front of the Kid player.
    pictures: [stan, plus, sally]
    say: There are only two of us, so one of us plays both these Kids.
    rules: [lane-two-players]
    modes: [day]
    players: [2]
  - hold: Point at the treehouse.
    pictures: [day, then, treehouse, then, night]
    say: By Day, the Kids fill this treehouse with cards. By Night, they attack with them. Take all the Monster’s health, and the Kids win. If it survives, it wins.
    rules: [lane-goal]
    modes: [day]
  - hold: Show a luck card and a weapon, then point at a panel’s icons.
    pictures: [clover, water, vampire-symbol]
    say: Every seven luck will deal one damage, to any Monster. A weapon deals one, but only to the right Monster. These icons show whose weapons are where.
    rules: [lane-confront, lane-panel-icons]
    modes: [day]
  - hold: Tap one of the town’s decks.
    pictures: [chapel, then, clover, again]
    say: The oldest character goes first. Pick one place, not the treehouse, and turn over a card. Then stop, or draw again there, as often as you dare.
    rules: [lane-turn-order, lane-search, lane-press-luck]
    modes: [day]
  - hold: Show an encounter. Shuffle back every card that you have shown.
    pictures: [encounter]
    say: Each deck hides one of these. Draw it, and your finds go back and your turn is over.
    rules: [lane-encounter-count, lane-encounter]
    modes: [day]
  - hold: Point at the Monster’s stash.
    pictures: [monster, then, cat]
    say: When every Kid has searched, the Monster must play one card. Monster, guard your weak spots, but not too plainly. Kids, watch for clues!
    rules: [lane-day-influence, lane-day-monster-aim]
    modes: [day]
  - hold: Sweep a hand towards the treehouse.
    pictures: [clover, then, treehouse]
    say: Then everything that the Kids hold goes in here, good or bad. We play six rounds like that, or fewer if every Kid agrees. I will explain the Night when it falls.
    rules: [lane-deposit, lane-day-length, lane-vote]
    modes: [day]
  - hold: Point at the Monster’s character card and its health.
    pictures: [vampire, health]
    say: So that is our Monster, and it has six health. The Kids have seven rounds to take it all. If any is left, the Monster wins.
    rules: [lane-health, lane-kids-win, lane-monster-wins]
    modes: [night]
    players: [2, 3]
  - hold: Point at the Monster’s character card and its health.
    pictures: [vampire, health]
    say: So that is our Monster, and it has seven health. The Kids have seven rounds to take it all. If any is left, the Monster wins.
    rules: [lane-health, lane-kids-win, lane-monster-wins]
    modes: [night]
    players: [4]
  - hold: Point at the Monster’s character card and its health.
    pictures: [vampire, health]
    say: So that is our Monster, and it has eight health. The Kids have seven rounds to take it all. If any is left, the Monster wins.
    rules: [lane-health, lane-kids-win, lane-monster-wins]
    modes: [night]
    players: [5]
  - hold: Have the Monster read its passive power aloud.
    pictures: [night, then, vampire]
    say: Every round starts with the Monster’s own power, the first round too. The Kids’ abilities still work.
    rules: [lane-passive, lane-abilities]
    modes: [night]
  - hold: Tap the treehouse deck.
    pictures: [treehouse, then, clover, again]
    say: Then the Kids search, in the same order as before, but all from this one deck. Draw, and stop when you lose your nerve.
    rules: [lane-night-search]
    modes: [night]
  - hold: Sweep an arm across every Kid’s place.
    pictures: [ambush]
    say: The Ambush is in there. If anyone draws it, every Kid discards everything, even if you had stopped. If you have not had your turn, you still get it.
    rules: [lane-ambush, lane-ambush-later-kids]
    modes: [night]
  - hold: Point at the Monster’s new stash.
    pictures: [vampire, then, cat]
    say: Next the Monster looks at what the Kids hold, and plays one card to spoil it.
    rules: [lane-night-influence]
    modes: [night]
  - hold: Hold up seven fingers, then one.
    pictures: [clover, plus, horseshoe, equals, health]
    say: Then the Kids attack together. Add up all the luck. Every full seven takes one health, and so does each weapon for this Monster. Other weapons do nothing.
    rules: [lane-confront, lane-wrong-weapons]
    modes: [night]
  - hold: Point at a space for the discard pile.
    say: After that, every card held is discarded. Nothing carries over, so six luck is as bad as none. Monster, begin!
    rules: [lane-confront-discard, lane-luck-damage]
    modes: [night]
later:
  - when: A Kid wants a place that has been searched
    pictures: [stan, sally, chapel]
    say: Go ahead. Several Kids may search one place.
    rule: lane-same-location
    modes: [day]
  - when: A Kid with a ladder or mirror draws an encounter
    pictures: [ladder, mirror]
    say: Those stay with you. Only your other cards go back.
    rule: lane-encounter-junk
    modes: [day]
  - when: The Kids think that they know the Monster
    pictures: [day, or, night]
    say: You could stop now, before wrong weapons clog your deck.
    rule: lane-why-stop-early
    modes: [day]
  - when: The Day ends
    pictures: [night]
    say: Show us what you are! Now we set up for the Night.
    rule: lane-night-setup
    modes: [day]
  - when: Someone draws the Ambush
    pictures: [ambush]
    say: Shuffle the whole discard pile back into the deck.
    rule: lane-ambush-reshuffle
    modes: [night]
  - when: Someone draws a treehouse encounter
    pictures: [treehouse-encounter]
    say: Just as by Day. Your finds go back, and nobody else is hit.
    rule: lane-night-encounter
    modes: [night]
  - when: A card says Return
    say: Put it back in its deck, and shuffle.
    rule: lane-return
  - when: A card says Vanish
    say: That card is gone for the rest of this game.
    rule: lane-vanish
  - when: Sally wants to use her ability
    pictures: [sally]
    say: Pick anyone to draw one more card, even if they have stopped.
    rule: lane-sally
