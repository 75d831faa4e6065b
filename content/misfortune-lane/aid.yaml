- title: Day round (up to 6)
  ordered: true
  lines:
    - label: Investigate
      text: Each Kid searches a location.
      pictures: [stan, then, chapel]
      rule: lane-day-round
    - label: Influence
      text: The Monster must play one card.
      pictures: [monster, then, cat]
      rule: lane-day-influence
    - label: Deposit
      text: All held cards go to the treehouse.
      pictures: [clover, then, treehouse]
      rule: lane-deposit
    - label: Discussion
      text: Skip to Night if every Kid agrees.
      pictures: [day, or, night]
      rule: lane-vote
- title: Searching by Day
  lines:
    - { text: 'Oldest character first.', pictures: [stan, then, sally], rule: lane-turn-order }
    - text: Pick one location, not the treehouse.
      pictures: [not, treehouse]
      rule: lane-search
    - text: Icons show whose weapons are there.
      pictures: [zombie-symbol, vampire-symbol, werewolf-symbol]
      rule: lane-panel-icons
    - text: After each safe card, stop or draw again.
      pictures: [clover, again]
      rule: lane-press-luck
    - label: Encounter
      text: Return your finds. Your turn ends.
      pictures: [encounter]
      rule: lane-encounter
    - text: Ladders and broken mirrors stay with you.
      pictures: [ladder, mirror]
      rule: lane-encounter-junk
- title: When Night falls
  ordered: true
  lines:
    - { text: 'Reveal the Monster.', pictures: [monster, then, vampire], rule: lane-night-reveal }
    - label: New stash
      text: 2 cats, 1 mirror, its own 4 cards.
      pictures: [cat, cat, mirror]
      rule: lane-night-stash
    - text: Put away every location but the treehouse.
      pictures: [treehouse]
      rule: lane-night-clear
    - label: Add encounters
      text: One at 13 cards, two at 26, three at 39. Shuffle.
      pictures: [treehouse-encounter]
      rule: lane-night-encounter-count
    - {
        label: Health,
        text: '6, 7 or 8 for 2, 3 or 4 Kids.',
        pictures: [health],
        rule: lane-health,
      }
- title: Night round (7)
  ordered: true
  lines:
    - {
        label: Passive,
        text: "The Monster's power triggers.",
        pictures: [vampire],
        rule: lane-passive,
      }
    - label: Investigate
      text: Each Kid searches the treehouse.
      pictures: [stan, then, treehouse]
      rule: lane-night-search
    - label: Influence
      text: The Monster plays a card.
      pictures: [vampire, then, cat]
      rule: lane-night-influence
    - label: Confront
      text: Deal damage, then discard.
      pictures: [stan, plus, sally]
      rule: lane-night-round
- title: Bad draws at Night
  lines:
    - {
        label: Ambush,
        text: 'Every Kid discards everything.',
        pictures: [ambush],
        rule: lane-ambush,
      }
    - { text: 'Then shuffle it and all discards into the deck.', rule: lane-ambush-order }
    - { text: 'Kids yet to search still take their turns.', rule: lane-ambush-later-kids }
    - label: Treehouse encounter
      text: 'Like a Day one: it hits only you.'
      pictures: [treehouse-encounter]
      rule: lane-night-encounter
- title: Damage and winning
  lines:
    - { text: "Put all the Kids' cards together.", rule: lane-confront }
    - label: Luck
      text: 1 damage per full 7.
      pictures: [clover, plus, horseshoe, equals, health]
      rule: lane-luck-damage
    - label: Matching weapon
      text: 1 damage each.
      pictures: [water, plus, vampire, equals, health]
      rule: lane-weapon-damage
    - { text: 'Nothing is saved for the next round.', rule: lane-confront-discard }
    - {
        label: Kids win,
        text: 'The Monster reaches 0 health.',
        pictures: [stan, win],
        rule: lane-kids-win,
      }
    - {
        label: Monster wins,
        text: 'It outlasts Night round 7.',
        pictures: [vampire, win],
        rule: lane-monster-wins,
      }
- title: Keywords
  lines:
    - { label: Return, text: 'Back into its deck, and shuffle.', rule: lane-return }
    - { label: Vanish, text: 'Gone for the rest of this game.', rule: lane-vanish }
