// What each move does to its side's chance of winning, judged from the view alone.
import type { Question } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { Random } from '#machines/core/random.ts';
import { DayPlanner, KEPT } from '../bots/kids-by-day.ts';
import { NightPlanner } from '../bots/kids-by-night.ts';
import { LOST, MonsterDayPlanner } from '../bots/monster-by-day.ts';
import { MonsterNightPlanner, withTaken } from '../bots/monster-by-night.ts';
import { bestRun, total, worthGiven } from '../bots/worth.ts';
import { isDanger, isItem, type Item } from '../cards.ts';
import { LUCK_PER_DAMAGE, MONSTER_SEAT, NIGHT_ROUNDS } from '../components.ts';
import type { Move } from '../moves.ts';
import type { Lane } from '../rules.ts';
import { atRisk } from '../searching.ts';
import { kidNamed, searcher, type Kid, type PublicState } from '../state.ts';
import { certainly, suspicion } from '../suspicion.ts';
import { cardInPlay, chaseable, struck, takingInPlay } from '../targets.ts';
import type { View } from '../view.ts';
import { chanceWith, forecast, kidsChance } from './forecast.ts';

type Weigh = (move: Move) => number;

/** The least change in the chance of winning that is worth telling. */
const NOTABLE = 0.035;
/** What 1 damage counts for besides, so that a blunder is told even in a game that is lost. */
const PER_DAMAGE = 0.02;

/** A Kid's moves in a Search, given what drawing on gains over stopping, and what one card gains. */
function searchGains(view: View, drawing: (kid: Kid) => number, one: (kid: Kid) => number): Weigh {
  const kid = searcher(view);
  if (!kid) return (move) => (move.type === 'nudge' ? one(defined(kidNamed(view, move.kid))) : 0);
  const gain = drawing(kid);
  // A peek or a forced draw leaves the choice still to be made.
  return ({ type }) => (type === 'draw' ? gain : type === 'stop' ? 0 : Math.max(0, gain));
}

/** In points added to the treehouse. */
function kidsByDay(view: View): Weigh | undefined {
  const belief = suspicion(view.clues);
  const [planner, worth] = [new DayPlanner(view, belief), worthGiven(view.components, belief)];
  if (view.phase === 'discussion') {
    // Only the last vote is sure to settle anything.
    if (view.votes.length < view.seats - 2) return undefined;
    const { gain } = planner.searchingOn();
    return (move) => (move.type === 'vote' && !move.night ? Math.max(0, gain) : 0);
  }
  if (view.phase === 'daySearch') {
    return (move) => (move.type === 'search' ? KEPT * planner.prospect(move.place) : Infinity);
  }
  return searchGains(
    view,
    (kid) => KEPT * bestRun(view.piles[defined(kid.place)], total(atRisk(view, kid), worth), worth),
    (kid) => KEPT * planner.gainFromOne(kid),
  );
}

/** In points kept from the treehouse. Where to put a mirror may be a bluff, so it is not judged. */
function monsterByDay({ view, luck }: Question<Lane>): Weigh | undefined {
  const monster = defined(view.monster);
  const worth = worthGiven(view.components, certainly(monster));
  const card = cardInPlay(view);
  if (view.phase === 'dayPlay') {
    const planner = new MonsterDayPlanner(view, monster, 0, new Random(luck));
    return (move) => (move.type === 'play' ? KEPT * planner.gainFrom(move.card) : 0);
  }
  if (view.phase !== 'dayTake' && card !== 'disaster') return undefined;
  const lostTo = (move: Move): Item[] => {
    if (move.type === 'take') return [move.card].filter(isItem);
    if (move.type !== 'place' || move.place === 'treehouse') return [];
    return struck(view, defined(card), move.place).flatMap(({ cards }) => cards);
  };
  return (move) => LOST[takingInPlay(view).fate] * total(lostTo(move), worth);
}

/** The table as it will stand at Confront, after this move of the Monster's. */
function atConfront(view: View, move: Move): View {
  const planner = new MonsterNightPlanner(view);
  const at = (state: PublicState, stash = view.stash): View => ({
    ...view,
    ...state,
    stash,
    phase: 'confront',
  });
  if (move.type === 'play') return at(planner.after(move.card), withoutOne(view.stash, move.card));
  if (move.type !== 'take' && move.type !== 'chase') return view;
  const taking = takingInPlay(view);
  const loss =
    move.type === 'take'
      ? { kid: move.kid, cards: [move.card].filter(isItem) }
      : defined(chaseable(view).find(({ kid }) => kid === move.kid));
  const effect = move.type === 'take' ? 'pick' : 'chase';
  const rest = { ...taking, effect, amount: view.aims - 1 } as const;
  return at(planner.aimed(withTaken(view, loss, taking.fate), rest).state);
}

/** Turns the damage that each move gains for its side into that side's chance, and a little more. */
function asChance({ view, seat }: Question<Lane>, gain: Weigh, moves: readonly Move[]): Weigh {
  const ahead = forecast(view);
  const sign = seat === MONSTER_SEAT ? -1 : 1;
  const most = Math.max(...moves.map(gain).filter(Number.isFinite));
  return (move) => {
    const lost = Math.max(0, most - gain(move));
    return sign * chanceWith(ahead, -sign * lost) - PER_DAMAGE * lost;
  };
}

function byNight(question: Question<Lane>): Weigh | undefined {
  const { view, seat, legal } = question;
  if (view.phase === 'hypnosis') {
    const card = defined(view.piles.treehouse.top[0]);
    if (isDanger(card)) return undefined;
    const worth = worthGiven(view.components, certainly(defined(view.monster)));
    const gain = (KEPT * worth(card)) / LUCK_PER_DAMAGE;
    return asChance(
      question,
      (move) => (move.type === 'hypnotise' && move.discard ? gain : 0),
      legal,
    );
  }
  if (seat === MONSTER_SEAT) return (move) => -kidsChance(atConfront(view, move));
  if (view.phase === 'nightSearch') return undefined;
  const planner = new NightPlanner(view);
  const gain = searchGains(
    view,
    (kid) => planner.gain(kid),
    (kid) => planner.gain(kid, 1),
  );
  // In the last round the planner counts only a win, as one more than the Monster's health.
  if (view.round === NIGHT_ROUNDS) return (move) => gain(move) / (view.health + 1);
  return asChance(question, gain, legal);
}

function byDay(question: Question<Lane>): Weigh | undefined {
  const { view, seat, legal } = question;
  const points = seat === MONSTER_SEAT ? monsterByDay(question) : kidsByDay(view);
  const { perPoint } = forecast(view);
  return points && asChance(question, (move) => perPoint * points(move), legal);
}

export function weigh(question: Question<Lane>): Weigh | undefined {
  const { view, legal } = question;
  const isInterrupting = legal.every(({ type }) => type === 'nudge');
  if (view.round === 0 || isInterrupting) return undefined;
  const chance = view.night ? byNight(question) : byDay(question);
  return chance && ((move) => chance(move) / NOTABLE);
}
