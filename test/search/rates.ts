import type { Question } from './questions.ts';

/** A search, reduced to the ids that it shows as answers. */
export type Find = (text: string, game: string | undefined) => Promise<string[]>;

async function share<T>(items: T[], passes: (item: T) => Promise<boolean>): Promise<number> {
  let passed = 0;
  for (const item of items) if (await passes(item)) passed++;
  return passed / items.length;
}

/** The share of questions with a right answer among the first `top` hits. */
export function answerRate(
  find: Find,
  questions: Question[],
  { top, gameChosen }: { top: number; gameChosen: boolean },
): Promise<number> {
  return share(questions, async ({ q, game, rules }) => {
    const ids = await find(q, gameChosen ? game : undefined);
    return ids.slice(0, top).some((id) => rules.includes(id));
  });
}

/** The share of queries that find nothing, each asked once in every one of `scopes`. */
export function emptyRate(
  find: Find,
  queries: string[],
  scopes: (string | undefined)[],
): Promise<number> {
  const asked = queries.flatMap((text) => scopes.map((game) => ({ text, game })));
  return share(asked, async ({ text, game }) => (await find(text, game)).length === 0);
}

/** The share of questions that get no answer in their own game. */
export function refusalRate(
  find: Find,
  questions: Pick<Question, 'game' | 'q'>[],
): Promise<number> {
  return share(questions, async ({ q, game }) => (await find(q, game)).length === 0);
}
