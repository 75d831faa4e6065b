// Fits the weights of search's signals and evidence to the regression set, and prints them for weights.ts.
import { nth } from '#machines/core/lists.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { evidenceFor } from '#src/search/confidence.ts';
import type { GameIndex } from '#src/search/game-index.ts';
import { readQuery } from '#src/search/query.ts';
import { rank, storyOf } from '#src/search/rank.ts';
import { WEIGHTS, type Signal } from '#src/search/weights.ts';
import { questionsFile, readQuestions } from '../test/search/questions.ts';
import { filesOf, serveIndex } from '../test/search/served-index.ts';
import { fitChoices, type Choice } from './fit-choices.ts';

/** The share of rightly ranked questions that we accept calling uncovered. */
const WRONGLY_REFUSED = 0.025;

const { questions, uncovered, offTopic } = readQuestions(questionsFile('regression'));
const { library, close } = await serveIndex(await filesOf(loadCatalogue()));
const indexes = await Promise.all(library.games.map((game) => library.index(game)));
const indexOf = (slug: string): GameIndex =>
  nth(
    indexes,
    indexes.findIndex(({ game }) => game.slug === slug),
  );
const rounded = (value: number): number => Number(value.toFixed(2));

const signals = Object.keys(WEIGHTS.signals) as Signal[];
const rankings: Choice[] = [];
for (const { game, q, rules } of questions) {
  const query = await readQuery(q, indexOf(game));
  const story = storyOf(query);
  rankings.push(
    rank(query, indexOf(game)).map((each) => ({
      isRight: rules.includes(each.entry.id),
      values: signals.flatMap((name) =>
        [1 - story, story].map((part) => part * each.signals[name]),
      ),
    })),
  );
}
const fitted = fitChoices(rankings).map(rounded);
for (const [at, name] of signals.entries()) {
  WEIGHTS.signals[name] = [nth(fitted, 2 * at), nth(fitted, 2 * at + 1)];
}

const judged: { values: number[]; isRight: boolean }[] = [];
const names = Object.keys(WEIGHTS.evidence) as (keyof typeof WEIGHTS.evidence)[];
const unanswerable = [
  ...uncovered,
  ...offTopic.map((q, at) => ({ q, game: nth(indexes, at % indexes.length).game.slug })),
];
for (const { game, q, rules } of [
  ...questions,
  ...unanswerable.map((each) => ({ ...each, rules: [] as string[] })),
]) {
  const query = await readQuery(q, indexOf(game));
  const [best, next] = rank(query, indexOf(game));
  // A question whose rule is only second teaches neither lesson.
  if (!best || (rules.length > 0 && !rules.includes(best.entry.id))) continue;
  const evidence = evidenceFor(q, query, best, next);
  judged.push({ values: names.map((name) => evidence[name]), isRight: rules.length > 0 });
}
const weights = fitChoices(
  judged.map(({ values, isRight }) => [
    { values, isRight },
    { values: values.map(() => 0), isRight: !isRight },
  ]),
).map(rounded);
const totals = judged
  .filter(({ isRight }) => isRight)
  .map(({ values }) => values.reduce((total, each, at) => total + each * nth(weights, at), 0))
  .sort((a, b) => a - b);
const evidence = Object.fromEntries(names.map((name, at) => [name, nth(weights, at)]));
evidence.always = rounded(
  (evidence.always ?? 0) - nth(totals, Math.floor(totals.length * WRONGLY_REFUSED)),
);

console.log(JSON.stringify({ signals: WEIGHTS.signals, evidence }));
close();
