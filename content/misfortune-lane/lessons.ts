import { defined } from '#machines/core/defined.ts';
import { history, type Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, pass, type Lesson } from '#machines/core/scene.ts';
import { percent, plural } from '#machines/core/words.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { suspicion } from '#machines/misfortune-lane/suspicion.ts';
import { isItem, type Card } from '#machines/misfortune-lane/cards.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import { panelIcons } from '#machines/misfortune-lane/setup.ts';
import { kidNamed, type Event, type Kid } from '#machines/misfortune-lane/state.ts';
import type { Phase } from '#machines/misfortune-lane/statechart.ts';
import { lastOf } from '#src/games/misfortune-lane/view-queries.ts';
import { namesOf } from './widgets/fields.ts';

const names = namesOf(['stan', 'theo']);
const KIDS = [{ name: 'stan' }, { name: 'theo' }] as const;
const AS_KIDS = { names, seats: [1, 2] };
const AS_MONSTER = { names, seats: [0] };

const at = ({ position }: Step<Lane>, phase: Phase): boolean => position.at.includes(phase);
const stan = ({ position }: Step<Lane>): Kid => defined(kidNamed(position.state, 'stan'));
const eventsIn = (step: Step<Lane>): Event[] =>
  history(step).flatMap(({ position }) => position.state.log.map(({ event }) => event));
const wasAmbushed = (step: Step<Lane>): boolean =>
  lastOf(eventsIn(step), 'drew')?.card === 'ambush';
const luckCounted = (step: Step<Lane>): number =>
  defined(lastOf(eventsIn(step), 'luck')).tally.luck;
const ELEVEN_FINDS: Card[] = [
  ...Array<Card>(5).fill('water'),
  ...Array<Card>(4).fill('horseshoe'),
  ...Array<Card>(2).fill('rabbit'),
];

export const lessons: readonly Lesson<Lane>[] = [
  {
    id: 'goal',
    title: 'Kids: break the curse',
    teach:
      'You are the Kids, and this is your last chance to beat the Zombie. Every 7 luck that you hold between you deals 1 damage, and so does each weapon meant for this Monster. It plays one card before you attack, so get a little spare luck.',
    goal: 'Deal the last 2 damage to the Zombie.',
    hints: [
      'Stan’s Shovel deals 1. Draw until the team has a row of seven luck and 2 to spare, then stop.',
    ],
    rules: [cite('lane-goal'), cite('lane-confront'), cite('lane-kids-win')],
    ...AS_KIDS,
    position: arrange({
      at: 'nightSearch',
      round: 7,
      health: 2,
      stash: ['mirror'],
      kids: [{ name: 'stan', turn: 'stopped', inventory: ['shovel', 'penny'] }, { name: 'theo' }],
      treehouse: ['clover', 'rabbit', 'horseshoe', 'clover', 'penny', 'water'],
    }),
    judge(step) {
      if (wasAmbushed(step))
        return fail('That was the Ambush, which takes every card. Stop once you have enough.');
      if (!at(step, 'over')) return undefined;
      return step.position.state.health === 0
        ? pass('Luck and a Shovel did it. The Kids find those cards by Day, so that comes next.')
        : fail(
            `The Shovel dealt 1, but after the Monster’s mirror you had only ${luckCounted(step)} luck. You need 7, so draw more.`,
          );
    },
  },
  {
    id: 'search',
    title: 'Kids: push your luck',
    teach:
      'By Day each Kid picks one place, and draws as many cards as they dare. Every deck hides one encounter, which ends your turn and sends your finds back.',
    goal: 'End Stan’s turn holding at least two items.',
    hints: ['Tap a building. The risk grows with each card, so stop once you have two.'],
    rules: [cite('lane-search'), cite('lane-press-luck'), cite('lane-encounter')],
    ...AS_KIDS,
    temptations: [{ label: 'Try to pass', move: { type: 'pass' }, at: 'daySearch' }],
    position: arrange({
      at: 'daySearch',
      kids: KIDS,
      tops: {
        graveyard: ['shovel', 'clover', 'shovel', 'encounter'],
        chapel: ['water', 'horseshoe', 'water', 'encounter'],
        lodge: ['clover', 'blunderbuss', 'horseshoe', 'encounter'],
        museum: ['rabbit', 'water', 'clover', 'encounter'],
        school: ['horseshoe', 'shovel', 'rabbit', 'encounter'],
        store: ['clover', 'horseshoe', 'shovel', 'encounter'],
        fair: ['penny', 'rabbit', 'clover', 'encounter'],
      },
    }),
    judge(step) {
      const { turn, inventory } = stan(step);
      if (turn === 'caught')
        return fail('The encounter sent all your finds back. Stop a little sooner.');
      if (turn !== 'stopped') return undefined;
      const items = inventory.filter(isItem).length;
      const stopped = `You stopped with ${plural(items, 'item')}.`;
      return items >= 2
        ? pass(`${stopped} What you keep goes to the treehouse, to be your deck at Night.`)
        : fail(`${stopped} It takes more to beat a Monster, so risk another card.`);
    },
  },
  {
    id: 'deduce',
    title: 'Kids: work out the Monster',
    teach:
      'The Monster is a secret until Night, but it tends to guard the weapons that hurt it. Each building shows whose weapons are inside: a skull for the Zombie, a bat for the Vampire, a wolf for the Werewolf. So far the Monster has put ladders on the Lodge and the Store, and its black cat has taken a Blunderbuss.',
    goal: 'Search where the likeliest Monster’s weapons are.',
    hints: [
      'Which icon do the Lodge and the Store share?',
      'A ladder is a small price for the right weapons.',
    ],
    rules: [cite('lane-panel-icons'), cite('lane-day-kids-aim'), cite('lane-wrong-weapons')],
    ...AS_KIDS,
    position: arrange({
      at: 'daySearch',
      round: 2,
      monster: 'werewolf',
      kids: KIDS,
      stash: ['mirror', 'mirror', 'mirror', 'cat', 'disaster'],
      tops: { lodge: ['ladder'], store: ['ladder'], museum: ['blunderbuss'] },
      treehouse: ['clover', 'horseshoe'],
      clues: [
        { card: 'ladder', target: 'lodge', guarded: Array(4).fill('werewolf'), spared: [] },
        { card: 'ladder', target: 'store', guarded: ['zombie', 'werewolf'], spared: [] },
        { card: 'cat', target: 'blunderbuss', guarded: ['werewolf'], spared: [] },
      ],
    }),
    judge(step) {
      const { place } = stan(step);
      if (!place || place === 'treehouse') return undefined;
      return panelIcons(step.position.state.components, place).includes('werewolf')
        ? pass(
            `All three plays guard Werewolf weapons, and the ${PLACE_NAMES[place]} has some. It may be a bluff, but this is the best bet.`,
          )
        : fail(`All three plays guard Werewolf weapons, and the ${PLACE_NAMES[place]} has none.`);
    },
  },
  {
    id: 'vote',
    title: 'Kids: know when to go home',
    teach:
      'The Day has six rounds, but the Kids may end it after any Deposit if they all agree. A bigger deck is not always better: at 13 cards, the treehouse gains an encounter for the Night. Every clue points to the Vampire, and you have nearly all the Holy Water.',
    goal: 'Reach the Night with no encounter in your deck.',
    hints: ['The treehouse holds 12 cards, counting the Ambush. Both Kids must vote to wait.'],
    rules: [cite('lane-vote'), cite('lane-why-stop-early'), cite('lane-night-encounter-count')],
    ...AS_KIDS,
    temptations: [{ label: 'Take out a card', move: { type: 'withdraw' }, at: 'discussion' }],
    position: arrange({
      at: 'discussion',
      round: 5,
      monster: 'vampire',
      kids: KIDS,
      treehouse: ELEVEN_FINDS,
      clues: [
        { card: 'ladder', target: 'chapel', guarded: Array(4).fill('vampire'), spared: [] },
        { card: 'cat', target: 'water', guarded: ['vampire'], spared: ['zombie'] },
        { card: 'cat', target: 'water', guarded: ['vampire'], spared: ['werewolf'] },
      ],
    }),
    judge(step) {
      if (at(step, 'daySearch')) {
        const voter = names[defined(lastOf(eventsIn(step), 'voted')).seat];
        return fail(
          `${voter} voted to search on, so the Day goes on. One more stored card will add an encounter.`,
        );
      }
      return at(step, 'dusk')
        ? pass('Eleven strong cards and the Ambush, with no encounter added.')
        : undefined;
    },
  },
  {
    id: 'ambush',
    title: 'Kids: mind the Ambush',
    teach:
      'At Night all the Kids draw from the treehouse. Its Ambush makes every Kid discard everything, even those who have stopped. Stan has a fine hand, and only three cards are left in the deck. Theo must draw one.',
    goal: 'Deal at least 2 damage this round.',
    hints: [
      'After one card, the Ambush is one of the last two. Is another card worth Stan’s hand?',
    ],
    rules: [cite('lane-ambush'), cite('lane-first-draw'), cite('lane-confront-discard')],
    ...AS_KIDS,
    position: arrange({
      at: 'nightSearch',
      round: 3,
      health: 5,
      kids: [
        { name: 'stan', turn: 'stopped', inventory: ['shovel', 'shovel', 'rabbit'] },
        { name: 'theo' },
      ],
      treehouse: ['horseshoe', 'ambush', 'clover'],
      discards: ['water', 'penny', 'clover', 'horseshoe', 'shovel'],
    }),
    judge(step) {
      if (wasAmbushed(step))
        return fail('The Ambush took Stan’s cards as well as Theo’s. Stop after one card.');
      const hit = lastOf(eventsIn(step), 'hit');
      return hit && pass(`Theo stopped in time, and the team dealt ${hit.damage} damage.`);
    },
  },
  {
    id: 'bluff',
    title: 'Monster: guard, and bluff',
    teach:
      'Now you are the Vampire, and only you know it. Before the Day you put ladders on two decks, and the Kids look for a clue in your choice. Guard only the Holy Water, marked with a bat, and they will know what to fetch.',
    goal: 'Guard some Holy Water without becoming the chief suspect.',
    hints: [
      'Put one ladder on a building with a bat, and the other on another Monster’s big store of weapons.',
    ],
    rules: [cite('lane-setup-ladders'), cite('lane-day-monster-aim'), cite('lane-day-influence')],
    ...AS_MONSTER,
    position: arrange({ at: 'placeLadders', monster: 'vampire', kids: KIDS }),
    judge(step) {
      if (at(step, 'placeLadders')) return undefined;
      const { clues } = step.position.state;
      const { vampire, ...others } = suspicion(clues);
      if (!clues.some(({ guarded }) => guarded.includes('vampire'))) {
        return fail('Neither ladder guards any Holy Water. Put one on a building with a bat.');
      }
      return vampire <= Math.max(...Object.values(others))
        ? pass(
            `You guarded some Holy Water. The Kids put you at ${percent(vampire)}, and suspect another Monster at least as much.`,
          )
        : fail(
            `The Kids put you at ${percent(vampire)}, which makes you the chief suspect. Guard another Monster’s weapons at least as well as your own.`,
          );
    },
  },
  {
    id: 'vanish',
    title: 'Monster: spoil the seven',
    teach:
      'You are the Zombie, and the Kids are about to make their last attack. Your Bite Vanishes one of their cards first, removing it for good. Luck counts only in full sevens, so even a small card can save you.',
    goal: 'Survive the last attack with 1 health or more.',
    hints: [
      'The Holy Water does nothing to a Zombie, and Stan’s Shovel is protected. They hold exactly 7 luck.',
    ],
    rules: [cite('lane-night-influence'), cite('lane-deny-luck'), cite('lane-monster-wins')],
    ...AS_MONSTER,
    temptations: [{ label: 'Try to play no card', move: { type: 'pass' }, at: 'nightPlay' }],
    position: arrange({
      at: 'nightPlay',
      round: 7,
      health: 2,
      stash: ['bite'],
      kids: [
        { name: 'stan', inventory: ['shovel', 'horseshoe'] },
        { name: 'theo', inventory: ['water', 'clover'] },
      ],
      treehouse: ['penny', 'clover', 'blunderbuss'],
    }),
    judge(step) {
      if (!at(step, 'over')) return undefined;
      const luck = luckCounted(step);
      return step.position.state.health > 0
        ? pass(
            `You left them ${luck} luck, which dealt nothing. Outlast the seventh round, and you win.`,
          )
        : fail(
            `Holy Water cannot hurt a Zombie, and you left them ${luck} luck. Take their luck below 7.`,
          );
    },
  },
];
