import { inflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { releases } from '../released/releases.ts';
import { root, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { name, games, routes, ruleLinks, widgetLinks } of releases) {
  test(`every route and rule link of ${name} leads to its page and entry`, async ({ request }) => {
    const pages = new Map<string, string>();
    for (const route of routes) {
      const response = await request.get(`.${route}`);
      expect(response.status(), route).toBe(200);
      pages.set(route, await response.text());
    }
    const lost = ruleLinks.filter((link) => {
      const [route, id] = link.split('#');
      return !pages.get(route)?.includes(` id="${id}"`);
    });
    expect(lost).toEqual([]);
  });

  test(`every widget link of ${name} opens after its moves`, async ({ page }) => {
    test.slow();
    for (const link of widgetLinks) {
      const [, name, packed] = /\?widget-([^=]+)=([^#]+)/.exec(link)!;
      const { moves } = JSON.parse(inflateSync(Buffer.from(packed, 'base64url')).toString());
      expect(moves.length, link).toBeGreaterThan(0);
      await page.goto(`.${link}`);
      const widget = page.locator(`[data-widget="${name}"]`);
      await expect(widget.getByRole('button', { name: 'Back', exact: true }), link).toBeEnabled();
      await expect(widget.getByRole('alert')).toHaveCount(0);
    }
  });

  for (const slug of new Set(games.map(({ game }) => game))) {
    test(`${slug}: a stored save, a link and a QR code of ${name} reach the table`, async ({
      page,
    }) => {
      const { save, whole, brief, moves } = games.findLast(({ game }) => game === slug);
      for (const address of ['?save=old', `#game=${whole}`, `#game=${brief}`]) {
        await page.goto('about/');
        await page.evaluate(() => localStorage.clear());
        if (address.startsWith('?')) {
          const key = `tableside:save:${slug}:old`;
          await page.evaluate((item) => localStorage.setItem(...item), [key, save]);
        }
        await page.goto(`${slug}/play/${address}`);
        await expect
          .poll(async () => Number(await root(page).getAttribute('data-moves')))
          .toBeGreaterThanOrEqual(moves);
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
    });
  }
}
