import type { Choosable } from '#machines/core/game.ts';
import { setupProblem } from '#machines/core/variant.ts';

/** What a companion's address asks for. */
export type Wish =
  | { kind: 'resume'; id: string }
  | { kind: 'start'; variant: string; players: number }
  | { kind: 'problem'; problem: string };

/** How many players there are until someone says. */
export const firstCount = ({ seats }: Choosable): number => Math.max(2, seats.min);

export function parseQuery(search: string, choosable: Choosable): Wish | undefined {
  const query = new URLSearchParams(search);
  const id = query.get('save');
  if (id !== null) return { kind: 'resume', id };
  if (!query.has('players') && !query.has('variant')) return undefined;

  const { min, max } = choosable.seats;
  const players = query.get('players')?.trim() ?? String(firstCount(choosable));
  const variant = query.get('variant') ?? choosable.variants[0] ?? '';
  const problem = /^\d{1,3}$/.test(players)
    ? setupProblem(choosable, variant, Number(players))
    : `The number of players must be from ${min} to ${max}, not "${players}".`;
  return problem
    ? { kind: 'problem', problem }
    : { kind: 'start', variant, players: Number(players) };
}

/** The query that resumes a stored game. It keeps a program's `pace=instant`. */
export function makeQuery(id: string | undefined, current: string): string {
  const query = new URLSearchParams({
    ...(id && { save: id }),
    ...(new URLSearchParams(current).get('pace') === 'instant' && { pace: 'instant' }),
  }).toString();
  return query && `?${query}`;
}
