import { expect, type Page } from '@playwright/test';
import { releases } from '../released/releases.ts';
import { catalogue } from './catalogue.ts';
import { expectAccessible, followCoach, root, test } from './table.ts';

async function store(page: Page, items: Record<string, string>) {
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`tableside:${key}`, text);
  }, items);
  await page.reload();
}

test('a newcomer gets pictures and three choices, with or without scripts and storage', async ({
  page,
  browser,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  const games = catalogue.games.length;
  const plain = await browser.newPage({ baseURL, javaScriptEnabled: false });
  for (const each of [page, plain]) {
    await each.goto('./');
    await expect(each.locator('main img')).toHaveCount(games);
    await expect(each.getByRole('link', { name: /^(Learn|Look up|Play) / })).toHaveCount(3 * games);
    await expect(each.getByText('Where you left off')).toBeHidden();
  }
  await plain.close();
  expect(requests.filter((url) => /home\.json|welcome-back/.test(url))).toEqual([]);
});

test('each released save that is unfinished is offered, beside damaged ones', async ({ page }) => {
  const games = releases.flatMap((release) => release.games);
  await page.goto('./');
  await store(page, {
    ...Object.fromEntries(games.map(({ game, save }, id) => [`save:${game}:${id}`, save])),
    'save:avel:cut': games[0].save.slice(0, 500),
    'companion:avel:odd': 'null',
    'lessons:avel': '{"a":1}',
    'record:avel': '{"played":[7]}',
  });
  const links = page.locator('[data-continue]');
  await expect(links).toHaveCount(games.filter(({ save }) => !JSON.parse(save).over).length);
  await expect(page.locator('[data-try-next]')).toHaveCount(0);
  await links.first().tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});

test('a companion is continued, with its names as text', async ({ page }) => {
  await page.goto('patatrap-quest/companion/?pace=instant');
  const state = page.locator('[data-companion]');
  await expect(state).toHaveAttribute('data-companion', 'players');
  await page.getByLabel('Name of Player 1').fill('<b>Ada');
  await page.locator('[data-next]').tap();
  await expect(state).not.toHaveAttribute('data-companion', 'players');
  const left = await state.getAttribute('data-companion');
  await page.goto('./');
  await page.getByRole('link', { name: /^Continue Patatrap <b>Ada/ }).tap();
  await expect(state).toHaveAttribute('data-companion', left!);
});

test('a game counts once, outlasts its save, and leads to the next', async ({ page }) => {
  const record = page.locator('[data-record]');
  await page.goto('patatrap-quest/play/?seats=human,human&seed=7&pace=instant');
  await followCoach(page);
  const ONE_WIN = /^Wins in 1 game: \w+\s1$/;
  await expect(record).toHaveText(ONE_WIN, { useInnerText: true });
  await page.reload();
  await expect(record).toHaveText(ONE_WIN, { useInnerText: true });
  await page.locator('[data-try-next]').tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');

  await page.goto('data/');
  await page.getByRole('button', { name: 'Clear finished games' }).tap();
  await page.getByRole('button', { name: 'Delete for good' }).tap();
  await page.goto('./');
  const [{ lessons }] = await (await page.request.get('home.json')).json();
  await store(page, { 'lessons:patatrap-quest': JSON.stringify([lessons[0].id]) });
  await expect(record).toHaveText(ONE_WIN);
  await expect(page.getByText(`1 of ${lessons.length} lessons`)).toBeVisible();
  await expect(page.locator('[data-continue]')).toContainText('Elvys');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Something new: Elvys' }).tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');

  await page.goto('data/');
  await page.getByRole('button', { name: 'Erase the record' }).tap();
  await page.getByRole('button', { name: 'Erase it' }).tap();
  await expect(record).toHaveCount(0);
});

test('a friend’s finished game is not a win', async ({ page }) => {
  const { game, save } = releases[0]!.games.find((each) => JSON.parse(each.save).over);
  await page.goto(`${game}/play/`);
  await expect(page.getByRole('button', { name: /^Start/ })).toBeEnabled();
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(save) };
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.locator('[data-review]')).toBeVisible();
  const stored = await page.evaluate(
    (key) => localStorage.getItem(key),
    `tableside:record:${game}`,
  );
  expect(JSON.parse(stored!)).toEqual({ played: [], seen: [expect.any(String)] });
});
