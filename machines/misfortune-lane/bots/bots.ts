import type { Advice, Bot, Bots, Question } from '#machines/core/bot.ts';
import { nth } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import { capitalised } from '#machines/core/words.ts';
import { MONSTERS } from '../cards.ts';
import { MONSTER_SEAT } from '../components.ts';
import { tally } from '../confront.ts';
import type { Lane } from '../game.ts';
import { nameOf } from '../names.ts';
import { inventories } from '../state.ts';
import { chanceOf } from '../view.ts';
import { DayPlanner } from './kids-by-day.ts';
import { NightPlanner } from './kids-by-night.ts';
import { MonsterDayPlanner } from './monster-by-day.ts';
import { MonsterNightPlanner } from './monster-by-night.ts';
import { describeClues, suspicion, type Belief } from '../suspicion.ts';

/** How a bot plays the Day. */
export interface Style {
  believe(question: Question<Lane>): Belief;
  /** The Monster's chance of a bluff is this, times how strongly the Kids suspect it. */
  readonly bluffRate: number;
}

const STRONG: Style = {
  believe: ({ view }) => suspicion(view.clues),
  bluffRate: 1.3,
};

/** Kids who read nothing into the Monster's plays, and a Monster that never bluffs. */
export const PLAIN: Style = { believe: () => suspicion([]), bluffRate: 0 };

/** The share of its choices of card, or of whether to draw, that the easy bot makes at random. */
const CARELESSNESS = 0.2;

function asMonster({ view, legal }: Question<Lane>, style: Style, random: Random): Advice<Lane> {
  const dayPlanner = (): MonsterDayPlanner =>
    new MonsterDayPlanner(view, view.monster ?? random.pick(MONSTERS), style.bluffRate, random);
  switch (view.phase) {
    case 'chooseMonster':
      return { move: random.pick(legal), reason: 'Any will do, so long as nobody can guess it.' };
    case 'dayPlay':
      return dayPlanner().play();
    case 'unmask':
      return { move: { type: 'unmask' }, reason: 'The Day is over, and so is your secret.' };
    case 'hypnosis':
      return new MonsterNightPlanner(view).hypnotise();
    case 'nightPlay':
      return new MonsterNightPlanner(view).play();
    default:
      return view.night ? new MonsterNightPlanner(view).aim() : dayPlanner().aim(legal);
  }
}

function asKid(question: Question<Lane>, style: Style, random: Random): Advice<Lane> {
  const { view, legal } = question;
  const only = (reason: string): Advice<Lane> => ({ move: nth(legal, 0), reason });
  const isInterrupting = legal.every(({ type }) => type === 'nudge');
  if (isInterrupting) return only('You can also wait until all have stopped.');
  const day = (): DayPlanner => new DayPlanner(view, style.believe(question));
  const mayPeek = legal.some(({ type }) => type === 'peek');
  switch (view.phase) {
    case 'chooseKids': {
      const move = random.pick(legal.filter((each) => each.type === 'recruit'));
      const goal = 'Kids gather weapons and luck, then fight the Monster';
      return { move, reason: `${goal}. Any will do: try ${nameOf(move.kid)}.` };
    }
    case 'daySearch':
      return day().search(legal);
    case 'dayPress':
      return day().press(mayPeek);
    case 'daySally':
      return day().nudge();
    case 'discussion':
      return day().vote();
    case 'deposit': {
      const stored =
        inventories(view).length > 0 ? 'Every held card goes in.' : 'There is nothing to store.';
      return only(`${capitalised(describeClues(view.clues))}. ${stored}`);
    }
    case 'nightSearch':
      return only(
        chanceOf(view.piles.treehouse, 'ambush') === 1
          ? 'The Ambush is next, but the first draw is compulsory.'
          : 'The first draw is compulsory. After it, you may stop.',
      );
    case 'nightPress':
      return new NightPlanner(view).press(mayPeek);
    case 'nightSally':
      return new NightPlanner(view).nudge();
    case 'confront':
      return only(`Your cards deal ${tally(view).damage} damage, against ${view.health} health.`);
    default:
      return only(`You have seven rounds to deal ${view.health} damage.`);
  }
}

export function botWith(style: Style): Bot<Lane> {
  return (question, random) =>
    (question.seat === MONSTER_SEAT ? asMonster : asKid)(question, style, random);
}

const plain = botWith(PLAIN);

export const bots: Bots<Lane> = {
  coach: botWith(STRONG),
  easy(question, random) {
    const choices = question.legal.filter(({ type }) => ['draw', 'stop', 'play'].includes(type));
    if (choices.length < 2 || random.fraction() >= CARELESSNESS) return plain(question, random);
    return { move: random.pick(choices), reason: 'A hunch.' };
  },
};
