import { expect } from '@playwright/test';
import { catalogue } from './catalogue.ts';
import { test } from './table.ts';

const { games, rules } = catalogue;

test('rules.json lists every entry, at an address that shows its text', async ({
  request,
  page,
}) => {
  const listed: Record<string, string>[] = await (await request.get('rules.json')).json();
  expect(listed.map(({ id }) => id).sort()).toEqual([...rules.keys()].sort());
  const squashed = (text: string) => text.replace(/\s+/g, '');
  const pages = new Set(listed.map(({ url }) => url!.split('#')[0]!));
  for (const address of pages) {
    await page.setContent(
      await (
        await request.get(address)
      )
        .text()
        .then((html) => html.replace(/<script.*?<\/script>/gs, '')),
    );
    const shown = await page
      .locator(':is(article, tr)[data-rule]')
      .evaluateAll((all) => all.map((each) => [each.id, each.querySelector('.text')!.textContent]));
    const expected = listed.filter(({ url }) => url!.startsWith(`${address}#`));
    expect(shown.map(([id, text]) => [id, squashed(text!)])).toEqual(
      expected.map(({ id, text }) => [id, squashed(text!)]),
    );
  }
});

test('a glossary term opens in place', async ({ page }) => {
  await page.goto('patatrap-quest/rules/familiars/');
  await page.locator('#patatrap-reroll [data-term]').tap();
  await expect(page.locator('#term-familiar')).toBeVisible();
  await expect(page).toHaveURL(/familiars\/$/);
});

test('the copy button copies the rule’s address', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('patatrap-quest/rules/familiars/');
  await page.locator('#patatrap-wake [data-copy-link]').tap();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /familiars\/#patatrap-wake$/,
  );
});

test('a link to another rule offers the way back', async ({ page }) => {
  await page.goto('patatrap-quest/rules/final-clash/');
  await page.locator('#patatrap-stairs').getByRole('link', { name: 'Secret Passage' }).tap();
  await expect(page).toHaveURL(/#patatrap-secret-passage$/);
  await page.getByRole('button', { name: /Back to/ }).tap();
  await expect(page).toHaveURL(/final-clash\//);
});

test('the setup checklist follows the mode', async ({ page }) => {
  await page.goto('avel/setup/');
  const steps = page.locator('[data-step]:visible');
  const before = await steps.allInnerTexts();
  await page.getByRole('radio', { name: /Precious transport/i }).check();
  expect(await steps.allInnerTexts()).not.toEqual(before);
});

test('a wrong address gets a page that leads to every game', async ({ page }) => {
  expect((await page.goto('no/such/page/'))?.status()).toBe(404);
  for (const { slug } of games) {
    await expect(page.locator(`main a[href$="/${slug}/"]`).first()).toBeVisible();
  }
});

for (const { slug } of games) {
  test(`${slug}: the player aid prints on one page`, async ({ page }) => {
    await page.goto(`${slug}/aid/`);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format, preferCSSPageSize: false })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  });
}
