import type { Catalogue, GameContent } from '#src/catalogue/types.ts';
import type { Question } from './questions.ts';

const FOLDS = 8;

/** Withholds each entry's asks in turn, so that every ask can be put as an unseen question. */
export function* withheldAsks(
  catalogue: Catalogue,
): Generator<{ games: GameContent[]; questions: Question[] }> {
  for (let fold = 0; fold < FOLDS; fold++) {
    const questions: Question[] = [];
    const games = catalogue.games.map((content) => ({
      ...content,
      rules: content.rules.map((rule, place) => {
        const { id, game, asks } = rule;
        const withheld = asks.filter((_, at) => (at + place) % FOLDS === fold);
        questions.push(...withheld.map((q) => ({ game, kind: 'ask', q, rules: [id] })));
        return { ...rule, asks: asks.filter((ask) => !withheld.includes(ask)) };
      }),
    }));
    yield { games, questions };
  }
}
