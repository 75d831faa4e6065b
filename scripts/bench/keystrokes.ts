import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { INDEX_FOLDER } from '#src/search/index-format.ts';
import { questionsFile, readQuestions, type Question } from '../../test/search/questions.ts';
import { filesOf } from '../../test/search/served-index.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';
import { builtSite, onPhone } from './site.ts';

const TYPED_QUESTIONS = 30;

/** Runs in the page: from each key going down until its results are in the page and laid out. */
const STOPWATCH = `{
  const list = document.querySelector('[data-search]');
  let pressed = 0;
  window.times = [];
  addEventListener('keydown', (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (list.dataset.search !== 'done' || !pressed) return;
    list.getBoundingClientRect();
    times.push(performance.now() - pressed);
    pressed = 0;
  }).observe(list, { attributeFilter: ['data-search'] });
}`;

/** Types questions into the search page of a built site. Returns each keystroke's time. */
function keystrokeTimes(site: string, questions: Question[]): Promise<number[]> {
  const every = Math.ceil(questions.length / TYPED_QUESTIONS);
  return onPhone(site, async (page) => {
    await page.goto('search/?q=who+goes+first');
    await page.locator('[data-rule-id]').first().waitFor();
    await page.evaluate(STOPWATCH);
    let pressed = 0;
    for (const [index, { q, game }] of questions.filter((_, at) => at % every === 0).entries()) {
      await page.locator('[data-search-input]').fill('');
      await page.locator(`[data-scope="${index % 2 ? game : 'all'}"] input`).check();
      await page.locator('[data-search=done]').waitFor({ state: 'attached' });
      await page.locator('[data-search-input]').focus();
      await page.evaluate(`times.length = ${pressed}`);
      for (const key of q.replace(/[^ -~]/g, '')) {
        await page.keyboard.press(key);
        await page.waitForFunction(`times.length === ${++pressed}`);
      }
    }
    return page.evaluate<number[]>('times');
  });
}

/** A copy of the site whose index holds each entry ten times. */
async function tenfold(site: string): Promise<string> {
  const catalogue = loadCatalogue();
  const games = catalogue.games.map((game) => ({
    ...game,
    rules: [...'123456789'].reduce(
      (rules, copy) => [
        ...rules,
        ...game.rules.map((rule) => ({ ...rule, id: `${rule.id}-${copy}` })),
      ],
      game.rules,
    ),
  }));
  const copy = `${site}-tenfold`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(site, copy, { recursive: true });
  for (const [path, content] of await filesOf({ games })) {
    const file = join(copy, path.endsWith('entries.json') ? '' : INDEX_FOLDER, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return copy;
}

async function printTimes(
  label: string,
  site: string,
  questions: Question[],
  target: string,
): Promise<void> {
  const times = await keystrokeTimes(site, questions);
  printRow(label, ms(percentile(times, 0.5)), ms(percentile(times, 0.95)), target);
}

export async function printKeystrokes(questions: Question[]): Promise<void> {
  const site = builtSite();
  printTitle('Keystroke to results, warm', 'Median', '95th', 'Target');
  await printTimes('Our rules', site, questions, '50 ms');
}

export async function keystrokes(): Promise<void> {
  const { questions } = readQuestions(questionsFile('regression'));
  await printKeystrokes(questions);
  await printTimes('Ten times the rules', await tenfold(builtSite()), questions, '100 ms');
}
