import type { Question } from '#machines/core/bot.ts';
import { nth, range } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Judge } from '#machines/core/review/judge.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import type { Move } from '../moves.ts';
import { familiarsOf, isPlaced } from '../pieces.ts';
import { spotOf, underDragon, wanted } from '../places.ts';
import { everyCard } from '../rounds.ts';
import { routine } from '../routine.ts';
import type { RushOut } from '../rules.ts';
import { SORCERER, type Card, type Side, type State } from '../state.ts';
import { chart } from '../statechart.ts';
import { view as viewOf } from '../view.ts';
import { matchChance, roundChance } from './chances.ts';
import { worthAfter } from './worth.ts';

/** The least loss that is worth telling, in cards, while the round could go either way. */
const NOTABLE = 0.2;
/** What a loss counts for in a round that is as good as decided. */
const LEAST_STAKES = 0.3;

function ruleBehind({ view, seat }: Question<RushOut>, better: Move, worse: Move): RuleId {
  const player = nth(view.players, seat);
  const movesFamiliar = (move: Move): boolean =>
    'piece' in move
      ? nth(player.pieces, move.piece).kind === 'familiar'
      : move.type === 'leave' && familiarsOf(player).some(isPlaced);

  const finishes =
    better.type === 'place' &&
    spotOf(better.on).kind === 'card' &&
    wanted(view, better.on).length === 1;
  const isAboutAim = 'aim' in better && 'aim' in worse && worse.aim !== better.aim;

  if (isAboutAim) return cite('rush-remove-how-many');
  if (finishes && !movesFamiliar(better)) {
    return seat === SORCERER ? cite('rush-cast') : cite('rush-complete');
  }
  if (worse.type === 'leave' || worse.type === 'retrieve') {
    return movesFamiliar(worse) ? cite('rush-familiar-returns') : cite('rush-take-back');
  }
  if (better.type === 'leave') {
    const isBlocked = player.location === underDragon(view);
    return isBlocked ? cite('rush-dragon-blocks') : cite('rush-one-location');
  }
  if (movesFamiliar(better)) return cite('rush-wild');
  if (movesFamiliar(worse)) return cite('rush-save-familiar');
  if (better.type !== 'place') return cite('rush-one-location');
  if (better.on === 'dragon') return cite('rush-dragon-back');
  if (spotOf(better.on).kind === 'home') return cite('rush-activate');
  return worse.type === 'place' ? cite('rush-one-location') : cite('rush-place');
}

/** Each deck is dealt again from the cards that have not been seen. Curses stay on top of the heroes'. */
function redeal(state: State, random: Random): State {
  const { components, rows, decks, discards } = state;
  const curses = decks.heroes.filter(({ effect }) => effect);
  const seen = [...rows.heroes, ...rows.sorcerer, ...discards, ...curses].map(({ id }) => id);
  const cards = everyCard(components);
  const dealt = (side: Side, size: number): Card[] =>
    random.shuffle(cards[side].filter(({ id }) => !seen.includes(id))).slice(0, size);
  const heroes = [...curses, ...dealt('heroes', decks.heroes.length - curses.length)];
  return { ...state, decks: { heroes, sorcerer: dealt('sorcerer', decks.sorcerer.length) } };
}

export const judge: Judge<RushOut> = {
  sides: (seats) => [[SORCERER], range(1, seats)],
  standing(position) {
    const heroes = matchChance(viewOf(position.state, chart.phase(position)));
    return [1 - heroes, heroes];
  },
  weigh({ view, seat, legal }) {
    // A turn that ended by itself was no decision.
    if (view.phase !== 'race' || routine(view, legal, seat)) return undefined;
    const chance = roundChance(view);
    const stakes = Math.max(LEAST_STAKES, Math.sqrt(4 * chance * (1 - chance)));
    return (move) => (worthAfter(view, seat, move) * stakes) / NOTABLE;
  },
  rule: ruleBehind,
  redeal: (state, _seat, random) => redeal(state, random),
};
