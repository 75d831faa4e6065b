import { loadCatalogue } from '#src/catalogue/load.ts';
import { followCoach } from '../follow-coach.ts';
import { printRow, printTitle } from './report.ts';
import { builtSite, onPhone } from './site.ts';
import { weighScripts } from './weigh-scripts.ts';

export async function scripts(): Promise<void> {
  const site = builtSite();
  printTitle('JavaScript, gzipped', 'Rule page', 'First move', 'Game over');
  for (const { slug, topics } of loadCatalogue().games) {
    const topic = topics.find(({ widgets }) => widgets.length > 0) ?? topics[0];
    const reading = await onPhone(site, async (page) => {
      // So short that no widget is in view.
      await page.setViewportSize({ width: 390, height: 200 });
      const weigh = weighScripts(page);
      await page.goto(`${slug}/rules/${topic?.slug}/`);
      return weigh();
    });
    const playing = await onPhone(site, async (page) => {
      const weigh = weighScripts(page);
      await page.goto(`${slug}/play/?seed=7&pace=instant`);
      await page.locator('[data-suggested]').waitFor();
      const begun = await weigh();
      await followCoach(page);
      return [begun, await weigh()];
    });
    printRow(slug, ...[reading, ...playing].map((size) => `${size.toFixed(1)} kB`));
  }
  printRow('Target', '10 kB', '120 kB');
}
