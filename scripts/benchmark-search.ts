// Measures how often search finds the right rule, and how fast it answers.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy } from 'es-toolkit/array';
import { nth } from '#machines/core/lists.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import type { Catalogue } from '#src/catalogue/types.ts';
import { checkAnswers, questionsFile, readQuestions } from '../test/search/questions.ts';
import type { QuestionSet } from '../test/search/questions.ts';
import { answerRate, emptyRate, refusalRate } from '../test/search/rates.ts';
import { filesOf, serveIndex, type ServedIndex } from '../test/search/served-index.ts';
import { withheldAsks } from '../test/search/withheld-asks.ts';
import { printKeystrokes } from './bench/keystrokes.ts';
import { printRow, printTitle } from './bench/report.ts';
import { orFail } from './command-line.ts';

const MEASURES = [
  { label: 'First, game chosen', top: 1, gameChosen: true },
  { label: 'Top three, game chosen', top: 3, gameChosen: true },
  { label: 'Top three, no game', top: 3, gameChosen: false },
];
/** For each measure. Any other kind of question counts as a short one. */
const TARGETS: Record<string, string[]> = {
  short: ['93%', '99%', '90%'],
  story: ['85%'],
  'wrong-belief': ['75%'],
};

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

async function printRates(set: QuestionSet, { find, library }: ServedIndex): Promise<void> {
  const { name, questions, uncovered, offTopic } = set;
  const kinds = groupBy(questions, ({ kind }) => (kind in TARGETS ? kind : 'short'));
  for (const [kind, asked] of Object.entries(kinds)) {
    printTitle(`${name}: ${asked.length} ${kind} questions`, 'Rate', 'Target');
    for (const [at, measure] of MEASURES.entries()) {
      printRow(
        measure.label,
        percent(await answerRate(find, asked, measure)),
        TARGETS[kind]?.[at] ?? '',
      );
    }
    printRow('Wrongly called uncovered', percent(await refusalRate(find, asked)));
  }
  if (uncovered.length > 0) {
    printTitle(`${name}: ${uncovered.length} that no entry settles`, 'Rate', 'Target');
    printRow('Called uncovered', percent(await refusalRate(find, uncovered)), '80%');
  }
  if (offTopic.length > 0) {
    const games = library.games.map(({ slug }) => slug);
    printTitle(`${name}: ${offTopic.length} off-topic queries`, 'Rate', 'Target');
    printRow('No answer, no game', percent(await emptyRate(find, offTopic, [undefined])), '80%');
    printRow('No answer, in each game', percent(await emptyRate(find, offTopic, games)), '80%');
  }
}

async function printWithheld(catalogue: Catalogue): Promise<void> {
  const found = MEASURES.map(() => 0);
  let asks = 0;
  for (const { games, questions } of withheldAsks(catalogue)) {
    const { find, close } = await serveIndex(await filesOf({ games }));
    for (const [at, measure] of MEASURES.entries()) {
      found[at] = nth(found, at) + questions.length * (await answerRate(find, questions, measure));
    }
    asks += questions.length;
    close();
  }
  printTitle(`${asks} asks, each withheld from the index in turn`, 'Rate');
  MEASURES.forEach(({ label }, at) => printRow(label, percent(nth(found, at) / asks)));
}

const { values, positionals } = orFail(() =>
  parseArgs({
    allowPositionals: true,
    options: { 'no-browser': { type: 'boolean' }, asks: { type: 'boolean' } },
  }),
);
const ownFiles = ['regression', 'held-out'].map(questionsFile).filter(existsSync);
const sets = orFail(() => (positionals.length > 0 ? positionals : ownFiles).map(readQuestions));
const catalogue = orFail(() => loadCatalogue());
for (const set of sets) orFail(() => checkAnswers(set, catalogue.rules));

const index = await serveIndex(await filesOf(catalogue));
for (const set of sets) await printRates(set, index);
if (values.asks) await printWithheld(catalogue);
index.close();
if (!values['no-browser']) await printKeystrokes(sets.flatMap(({ questions }) => questions));
