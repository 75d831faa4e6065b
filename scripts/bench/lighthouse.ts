import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { unzip } from 'es-toolkit';
import * as v from 'valibot';
import { best } from '#machines/core/lists.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { findChromium } from '../chromium.ts';
import { percentile, printRow, printTitle } from './report.ts';
import { builtSite, serving } from './site.ts';

/** Fetched on first use: it is large, and nothing else needs it. */
const LIGHTHOUSE = 'npx --yes lighthouse@12.2.3';
const FLAGS =
  '--quiet --output=json --no-enable-error-reporting --chrome-flags="--headless --no-sandbox"';

const Report = v.object({
  categories: v.record(v.string(), v.object({ score: v.number() })),
  audits: v.object({ 'cumulative-layout-shift': v.object({ numericValue: v.number() }) }),
});

const RUNS = 3;

/** Each category's score, and then the layout shift. */
async function audit(url: string): Promise<number[]> {
  const { stdout } = await promisify(exec)(`${LIGHTHOUSE} "${url}" ${FLAGS}`, {
    env: { ...process.env, CHROME_PATH: findChromium() },
    maxBuffer: 100_000_000,
  });
  const { categories, audits } = v.parse(Report, JSON.parse(stdout));
  const scores = Object.values(categories).map(({ score }) => Math.round(score * 100));
  return [...scores, Number(audits['cumulative-layout-shift'].numericValue.toFixed(3))];
}

async function report(title: string, pages: readonly string[], target: string): Promise<void> {
  printTitle(title, 'Performance', 'Accessibility', 'Practices', 'SEO', 'Layout shift');
  await serving(builtSite(), async (home) => {
    for (const page of pages) {
      const runs: number[][] = [];
      while (runs.length < RUNS) runs.push(await audit(home + page));
      const medians = unzip(runs).map((scores) => String(percentile(scores, 0.5)));
      printRow(`/${page}`, ...medians);
    }
  });
  printRow('Target', target, '98', '98', '98', '0');
}

export function lighthouseTables(): Promise<void> {
  const tables = loadCatalogue().games.map(({ slug }) => `${slug}/play/?seed=7`);
  return report('Lighthouse, mobile: straight to a table', tables, '90');
}

/** One page of each kind, from the game with the most rules. */
export function lighthousePages(): Promise<void> {
  const { slug, topics } = best(loadCatalogue().games, ({ rules }) => rules.length);
  const topic = topics.find(({ widgets }) => widgets.length > 0)?.slug;
  const kinds = `how-to-play watch learn teach pieces rules/${topic} setup companion play box`;
  const pages = kinds.split(' ').map((kind) => `${slug}/${kind}/`);
  return report(
    'Lighthouse, mobile',
    ['', 'search/?q=reroll', 'data/', `${slug}/`, ...pages],
    '98',
  );
}
