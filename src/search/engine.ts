import { nth, sum } from '#machines/core/lists.ts';
import { answersAmong, MOST_HITS, realFor } from './answers.ts';
import { confidenceIn, evidenceFor, isKeywords } from './confidence.ts';
import type { GameIndex } from './game-index.ts';
import { namedGame } from './game-names.ts';
import { hitOf } from './highlight.ts';
import type { SearchGame } from './index-format.ts';
import { withoutDeterminers, wordsOf, type Word } from './language/words.ts';
import type { Library } from './library.ts';
import { pagesAskedFor } from './pages.ts';
import { emptyOutcome, screenQuery, type Outcome } from './outcome.ts';
import { readQuery, spell, type Query } from './query.ts';
import { rank, type Ranked } from './rank.ts';
import { secondRule } from './second-rule.ts';
import { unknownThing } from './unknown-thing.ts';
import { WEIGHTS } from './weights.ts';

const MOST_SUGGESTIONS = 3;

/** What one game makes of a question. */
interface Attempt {
  index: GameIndex;
  query: Query;
  ranked: Ranked[];
}

function withoutName(text: string, { name }: Query): string | undefined {
  if (name.length === 0) return undefined;
  const before = text.slice(0, name[0]?.start).replace(/(\b(in|for|the)\s+)+$/i, '');
  const after = text.slice(name.at(-1)?.end).replace(/^[\s!:,]+/, '');
  return `${before.trim()} ${after}`.trim();
}

/** The log of the chance that this game would use the query's words. */
function logOdds({ query, index }: Attempt): number {
  const uses = query.concepts
    .filter(({ finds }) => finds)
    .map(({ readings }) =>
      Math.max(0, ...readings.map(({ weight, found }) => weight ** 2 * found.size)),
    );
  return sum(uses.map((each) => Math.log(each > 0 ? (each + 0.5) / index.passages.length : 0.001)));
}

/** The query layer: reads a question, has Pagefind find candidates, ranks them, and judges the best. */
export class Engine {
  constructor(private readonly library: Library) {}

  /** `owned` lists the games whose stand-ins are to be left out. */
  async search(text: string, chosen?: string, owned: string[] = []): Promise<Outcome> {
    const { games } = this.library;
    const choice = games.find(({ slug }) => slug === chosen);
    if (chosen && !choice) throw new Error(`There is no game called "${chosen}".`);
    const screened = screenQuery(text, chosen);
    if (screened) return screened;

    const game = (await this.gameNamedIn(text, choice)) ?? choice;
    const attempts = await Promise.all(
      (game ? [game] : games).map((each) => this.attempt(text, each)),
    );
    const candidates = attempts
      .flatMap((attempt) => {
        const odds = game ? 0 : WEIGHTS.game * logOdds(attempt);
        return attempt.ranked.map((each) => ({ ...each, ...attempt, score: each.score + odds }));
      })
      .sort((a, b) => b.score - a.score);
    const { index, query, ranked } = candidates[0] ?? nth(attempts, 0);
    const outcome: Outcome = {
      ...emptyOutcome('answered', game?.slug),
      corrections: query.corrections,
      unnamed: withoutName(text, query),
      whereToLook: game?.inTheBox,
    };
    if (query.namesOtherGame) return { ...outcome, kind: 'unanswered' };

    const subjects = query.concepts.filter(({ finds }) => finds);
    if (subjects.length === 0) {
      if (query.name.length === 0) return { ...outcome, kind: 'vague' };
      const opening = index.entries.filter((entry) => !realFor(entry, owned)).slice(0, MOST_HITS);
      return { ...outcome, hits: opening.map((entry) => hitOf(entry, query, index)) };
    }

    outcome.pages = attempts.flatMap(({ query, index }) =>
      pagesAskedFor(query, index)
        .slice(0, game ? undefined : 1)
        .map((page) => ({ ...page, game: index.game.slug })),
    );
    const [best, next] = ranked;
    const needed = game ? 0 : WEIGHTS.noGame;
    const second = secondRule(candidates, query);
    const leading =
      subjects.length === 1 ? ranked.slice(0, 3) : [best, second].flatMap((each) => each ?? []);
    if (
      best &&
      (isKeywords(query, leading) || confidenceIn(evidenceFor(text, query, best, next)) > needed)
    ) {
      const shown = answersAmong(candidates, second, owned);
      return {
        ...outcome,
        hits: shown.map((each) => hitOf(each.entry, each.query, each.index)),
        joined: !!second && shown[1] === second,
        inYourBox: realFor(best.entry, owned),
      };
    }
    if (outcome.pages.length > 0) return outcome;
    return {
      ...outcome,
      kind: 'unanswered',
      unknown: unknownThing(text, query),
      suggestions: candidates
        .map(({ entry }) => entry)
        .filter((entry) => !realFor(entry, owned))
        .slice(0, MOST_SUGGESTIONS),
      elsewhere: games.find(
        (other) =>
          game && other !== game && subjects.some(({ word }) => other.ownTerms.includes(word.term)),
      )?.slug,
    };
  }

  /** A game named in the text, even with a slip, takes the place of the chosen one. */
  private async gameNamedIn(text: string, chosen?: SearchGame): Promise<SearchGame | undefined> {
    const { games } = this.library;
    const named = (words: Word[]): SearchGame | undefined =>
      namedGame(withoutDeterminers(words), games)?.game;
    const asTyped = named(wordsOf(text));
    if (asTyped) return asTyped;
    const { vocabulary } = await this.library.index(chosen ?? nth(games, 0));
    return named(spell(text, vocabulary).words);
  }

  private async attempt(text: string, game: SearchGame): Promise<Attempt> {
    const index = await this.library.index(game);
    const query = await readQuery(text, index);
    return { index, query, ranked: rank(query, index) };
  }
}
