import type { Player } from '#machines/core/match.ts';
import { routes } from '#src/site/site.ts';
import type { Plan } from './plan.ts';
import { isPerson, isWin, type Played } from './record.ts';

type Kind = Player['kind'];

/** The next thing to try. */
export interface Next {
  readonly label: string;
  readonly href: string;
  /** The game that the link starts, unless it opens a lesson. */
  readonly game?: { readonly variant: string; readonly kinds: readonly Kind[] };
}

const STRONGER: Partial<Record<Kind, Kind>> = { random: 'easy', easy: 'coach' };

const partsOf = (variant: string): string[] => variant.split('+');
const kindsOf = ({ seats }: Played): Kind[] => seats.map(({ kind }) => kind);

export function titleOf({ titles }: Plan, variant: string): string {
  return partsOf(variant)
    .flatMap((part) => (Object.hasOwn(titles, part) ? titles[part] : []))
    .join(' + ');
}

function gameOf(plan: Plan, label: string, variant: string, kinds: readonly Kind[]): Next {
  const query = `variant=${encodeURIComponent(variant)}&seats=${kinds.join(',')}`;
  return {
    label,
    href: `${routes.game(plan.slug, 'play')}?${query}`,
    game: { variant, kinds },
  };
}

function nextLesson({ slug, lessons }: Plan, passed: readonly string[]): Next | undefined {
  const lesson = lessons.find(({ id }) => !passed.includes(id));
  if (!lesson) return undefined;
  return {
    label: `Lesson ${lessons.indexOf(lesson) + 1}: ${lesson.title}`,
    href: `${routes.game(slug, 'learn')}?lesson=${lesson.id}`,
  };
}

/** The same game, with each bot that lost it a level stronger, unless that has been won too. */
function strongerBots(plan: Plan, won: Played, wins: readonly Played[]): Next | undefined {
  const kinds = won.seats.map(({ kind }, seat) =>
    won.winners.includes(seat) ? kind : (STRONGER[kind] ?? kind),
  );
  const isBeaten = wins.some(
    (each) => each.variant === won.variant && kindsOf(each).join() === kinds.join(),
  );
  return isBeaten ? undefined : gameOf(plan, 'Beat a stronger bot', won.variant, kinds);
}

function otherSide(plan: Plan, won: Played, wins: readonly Played[]): Next | undefined {
  const wonAlone = ({ seats: [first], winners }: Played): boolean =>
    !!first && isPerson(first) && winners.includes(0);
  if (!plan.loneSeat || won.seats.filter(isPerson).length > 1) return undefined;
  if (wins.every(wonAlone))
    return gameOf(plan, 'Play the other side', won.variant, plan.firstSeats);
  if (wins.some(wonAlone)) return undefined;
  const kinds = won.seats.map((_, seat): Kind => (seat === 0 ? 'human' : 'easy'));
  return gameOf(plan, `Be the ${plan.loneSeat}`, won.variant, kinds);
}

function newChallenge(plan: Plan, won: Played, wins: readonly Played[]): Next | undefined {
  const beaten = new Set(wins.flatMap(({ variant }) => partsOf(variant)));
  const variant = plan.challenges.find((each) => partsOf(each).some((part) => !beaten.has(part)));
  if (!variant) return undefined;
  return gameOf(plan, `Something new: ${titleOf(plan, variant)}`, variant, kindsOf(won));
}

/** Undefined for someone who has neither passed a lesson nor finished a game. */
export function nextToTry(
  plan: Plan,
  passed: readonly string[],
  record: readonly Played[],
): Next | undefined {
  const played = record.filter(({ variant }) =>
    plan.challenges.includes(partsOf(variant)[0] ?? ''),
  );
  const last = played.at(-1);
  const lesson = nextLesson(plan, passed);
  if (!last) {
    if (!plan.lessons.some(({ id }) => passed.includes(id))) return undefined;
    return lesson ?? gameOf(plan, 'Play a whole game', plan.challenges[0] ?? '', plan.firstSeats);
  }

  const rematch = gameOf(
    plan,
    `Another go: ${titleOf(plan, last.variant)}`,
    last.variant,
    kindsOf(last),
  );
  const wins = played.filter(isWin);
  const fresh = (won: Played): Next | undefined =>
    newChallenge(plan, won, wins) ?? otherSide(plan, won, wins);
  if (isWin(last)) return strongerBots(plan, last, wins) ?? fresh(last) ?? lesson ?? rematch;
  // Someone who has lost to a stronger bot need not beat it to go on.
  const earlierWin = wins.filter(({ variant }) => variant === last.variant).at(-1);
  return (earlierWin && fresh(earlierWin)) ?? lesson ?? rematch;
}
