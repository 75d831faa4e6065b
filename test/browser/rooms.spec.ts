import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { relayUrl } from '#src/build/relay-url.ts';
import { releaseName } from '#src/build/release.ts';
import { withSecurityPolicy } from '#src/build/security-policy.ts';
import { SOUNDS } from '#src/play/show/sounds.ts';
import { catalogue } from './catalogue.ts';
import { button, expectSameTable, invitation, join, network, news } from './room.ts';
import { openRoom, playOut, test } from './room.ts';
import { host as serve, mosquitto } from './servers.ts';
import { expectAccessible, followCoach, movesMade, root } from './table.ts';

const SITE = process.env.SITE!;
/** The guest is to move first. */
const TWO = 'patatrap-quest/play/?seats=guest,human&seed=7&pace=instant';

const logOf = (page: Page) => root(page).getByRole('log');

const savesOf = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('tableside:save:'))
      .map((key) => JSON.parse(localStorage[key])),
  );

async function handOver(host: Page, name: string, to: string) {
  await button(host, 'Game menu').tap();
  await button(host, 'The room:').tap();
  await button(host, `Change who plays ${name}`).tap();
  await button(host, to).tap();
}

/** Follows the coach once, if it is this phone's move. */
const tapSuggestion = (page: Page) =>
  page
    .locator('[data-suggested]:not([aria-disabled="true"])')
    .evaluateAll((all) => all[0]?.dispatchEvent(new MouseEvent('click', { bubbles: true })));

async function playWholeGame(phone: () => Promise<Page>, address: string) {
  const { host, guests, link } = await openRoom(phone, address, 'Ann');
  await playOut(host, ...guests);
  await expectSameTable(host, ...guests);
  const result = (await host.locator('#result').textContent())!;
  await expect(guests[0]!.locator('#result')).toHaveText(result);
  return { host, ann: guests[0]!, link };
}

/** CI has time for the shorter games. */
const QUICK = ['patatrap-quest', 'misfortune-lane'];

for (const { slug } of catalogue.games) {
  const tag = QUICK.includes(slug) ? [] : ['@long'];
  test(
    `${slug}: a host, a guest and a bot play a whole game, review it and play again`,
    { tag },
    async ({ phone }) => {
      test.slow();
      const address = `${slug}/play/?seats=human,guest,coach&seed=7&pace=instant`;
      const { host, ann, link } = await playWholeGame(phone, address);
      await button(ann, 'Rematch').tap();
      await button(host, 'Not now').waitFor();
      await button(ann, 'Never mind').tap();
      await ann.locator('[data-review]').tap();
      await expect(ann.getByRole('heading', { name: /review/i }).first()).toBeVisible();

      await button(host, 'Rematch').tap();
      await expect(news(ann)).toContainText('A new game has begun');
      await ann.goto(`${slug}/play/`);
      await ann.getByRole('link', { name: 'Back to the room' }).tap();
      await expect(root(ann)).toHaveAttribute('data-status', 'playing');
      expect(await invitation(host)).toBe(link);
    },
  );
}

test('a whole game is played on plain HTTP, which is no secure context', async ({
  phone,
  baseURL,
}) => {
  const { host, ann } = await playWholeGame(
    phone,
    baseURL!.replace('localhost', 'table.test') + TWO,
  );
  const lacks = (page: Page) => page.evaluate(() => !isSecureContext && !crypto.subtle);
  expect([await lacks(host), await lacks(ann)]).toEqual([true, true]);
});

test('a whole game is played through Mosquitto', async ({ phone }) => {
  const broker = await mosquitto(test.info().outputPath('mosquitto.conf'));
  // The two things that RELAY_URL changes in a build.
  const site = test.info().outputPath('site');
  cpSync(SITE, site, { recursive: true });
  writeFileSync(joinPath(site, 'relay.json'), JSON.stringify({ url: broker.url }));
  const file = joinPath(site, 'patatrap-quest/play/index.html');
  const bare = readFileSync(file, 'utf8').replace(/<meta http-equiv="Content-Security.*?>/, '');
  writeFileSync(file, withSecurityPolicy(bare, relayUrl(broker.url)));
  const { home, stop } = await serve(site);
  try {
    await playWholeGame(phone, home + TWO);
  } finally {
    stop();
    broker.stop();
  }
});

test('a guest joins from setup, a TV shows the table, and only the Monster’s phone knows', async ({
  phone,
}) => {
  const [host, guest, tv] = [await phone(), await phone(), await phone()];
  await host.goto('misfortune-lane/play/?pace=instant');
  await host.locator('[data-rooms="on"]').waitFor();
  await host.getByLabel('Who plays seat 1').selectOption('On another phone');
  await host.getByLabel('Who plays seat 2').selectOption('human');
  await button(host, /^Start/).tap();
  const link = await invitation(host);
  await expect(host.getByText('The host’s device holds the whole game')).toBeVisible();
  await expectAccessible(host);

  await tv.goto(link);
  await tv.locator('[data-watch]').waitFor();
  await expectAccessible(tv);
  await tv.locator('[data-watch]').tap();
  await join(guest, link, '<b>Bea</b>');
  await expect(tv.getByText('<b>Bea</b> is playing')).toBeVisible();
  await guest.locator('[data-move]').first().tap();
  await expect(root(tv)).toHaveAttribute('data-moves', '1');
  await expect(logOf(tv)).toContainText('chosen in secret');
  await expect(tv.locator('[data-move]')).toHaveCount(0);
  await expect.poll(() => logOf(host).textContent()).toBe(await logOf(tv).textContent());
  await expect(logOf(guest)).toContainText(/Zombie|Vampire|Werewolf/);
  await expect(logOf(tv)).not.toContainText(/Zombie|Vampire|Werewolf/);
});

test('no move is lost or doubled when phones reload, lose the network, or the relay restarts', async ({
  phone,
}) => {
  const first = await serve(SITE, { hasRelay: true });
  const [host, ann] = [await phone(), await phone()];
  const line = await network(ann);
  await host.goto(first.home + TWO);
  await join(ann, await invitation(host), 'Ann');
  const expectMoves = async (count: number) => {
    for (const page of [host, ann])
      await expect(root(page)).toHaveAttribute('data-moves', `${count}`);
  };

  // The move arrives, its answer does not, and the guest reloads.
  await ann.locator('[data-suggested]').waitFor();
  line.losesReplies = true;
  await followCoach(ann, 1);
  await expect(root(host)).toHaveAttribute('data-moves', '1');
  line.losesReplies = false;
  await ann.reload();
  await expectMoves(1);

  // The move is made with no network, and the host reloads before it arrives.
  await ann.locator('[data-suggested]').waitFor();
  line.cut();
  await followCoach(ann, 1);
  await host.reload();
  await expect(news(host)).toContainText('Ann is away');
  await expect(news(ann)).toContainText('No connection');
  line.isUp = true;
  await expectMoves(2);

  first.stop();
  const second = await serve(SITE, { port: first.port, hasRelay: true });
  await playOut(host, ann);
  await expectSameTable(host, ann);
  second.stop();
});

test('an undo needs everyone’s yes, and its asker hears what became of it', async ({ phone }) => {
  const { host, guests } = await openRoom(phone, TWO, 'Ann');
  const ann = guests[0]!;
  await followCoach(ann, 1);
  const ask = async () => {
    await button(ann, /^Undo$/).tap();
    await button(ann, 'Undo, and mark as practice').tap();
  };
  await ask();
  await expect(host.getByRole('dialog')).toContainText('led to this: Ann rolled');
  await button(host, 'No, play on').tap();
  await expect(ann.getByRole('dialog')).toContainText('said no');
  await button(ann, 'OK').tap();
  await ask();
  await host.locator('[data-agree]').waitFor();
  await host.reload();
  await expect(ann.getByRole('dialog')).toContainText('No answer came');
  await button(ann, 'OK').tap();
  await ask();
  await button(ann, 'Never mind').tap();
  for (const page of [ann, host]) await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await movesMade(host)).toBe(1);
  await ask();
  await host.locator('[data-agree]').tap();
  for (const page of [host, ann]) await expect(root(page)).toHaveAttribute('data-moves', '0');
  await expect(ann.getByRole('dialog')).toHaveCount(0);
});

test('a guest sees that another has asked for a rematch, and that the host said no', async ({
  phone,
}) => {
  const address = 'patatrap-quest/play/?seats=guest,guest,easy&seed=7&pace=instant';
  const { host, guests } = await openRoom(phone, address, 'Ann', 'Bea');
  const [ann, bea] = guests as [Page, Page];
  await playOut(host, ann, bea);
  await button(ann, 'Rematch').tap();
  await expect(news(bea)).toContainText('Ann has asked the host for a rematch');
  await button(host, 'Not now').tap();
  await expect(news(bea)).toContainText('The host said no');
});

test('in Avel, a hero’s coin leaves only when its owner’s phone agrees', async ({ phone }) => {
  const address = 'avel/play/?seats=human,guest&seed=7&pace=instant';
  const { host, guests } = await openRoom(phone, address, 'Ann');
  const ann = guests[0]!;
  await button(host, /^Ann/).tap();
  await button(host, /^Give a coin/).tap();
  await button(ann, 'Keep it').tap();
  await expect(host.getByRole('dialog', { name: 'Asking for a coin' })).toContainText(
    'Ann said no.',
  );
  await button(host, 'OK').tap();
  expect(await movesMade(host)).toBe(0);
  await button(host, /^Give a coin/).tap();
  await button(ann, 'Hand it over').tap();
  await expect(logOf(ann)).toContainText('Ann gave a coin');
  await expectSameTable(host, ann);
});

test('the coach’s words to the Monster leave with its seat', async ({ phone }) => {
  const address = 'misfortune-lane/play/?seats=human,human,guest&seed=7&pace=instant';
  const { host, guests, link } = await openRoom(phone, address, 'Ann');
  const advice = host.locator('.advice', { hasText: /pose|put you at/ });
  await expect(async () => {
    for (const page of [host, ...guests]) {
      if (!(await advice.count())) await tapSuggestion(page);
    }
    await expect(advice).toBeVisible({ timeout: 500 });
  }).toPass();
  await handOver(host, 'Monster', 'Another phone');
  await expect(host.getByText('The game is kept')).toBeVisible();
  await join(await phone(), link, 'Bea');
  await expect(host.locator('[data-prompt]')).toHaveText('Bea is playing…');
  await expect(advice).toHaveCount(0);
});

test('a host who opens its own invitation can host the room from there', async ({ phone }) => {
  const { host, guests, link } = await openRoom(phone, TWO, 'Ann');
  await host.goto('./');
  await host.goto(link);
  await button(host, 'Host it here').tap();
  await followCoach(guests[0]!, 1);
  await expect(root(host)).toHaveAttribute('data-moves', '1');
});

test('a phone whose network goes silent says that it has no connection', async ({ phone }) => {
  const [host, ann] = [await phone(), await phone()];
  const line = await network(ann);
  await host.goto(TWO);
  await join(ann, await invitation(host), 'Ann');
  line.losesReplies = true;
  await expect(news(ann)).toContainText('No connection');
  line.losesReplies = false;
  await expect(news(ann)).toBeEmpty();
});

test('the host reopens a room from its save, and hands a seat to a new phone and then a bot', async ({
  phone,
}) => {
  const { host, guests, link } = await openRoom(phone, TWO, 'Ann');
  const ann = guests[0]!;
  await followCoach(ann, 1);
  await expect(root(host)).toHaveAttribute('data-moves', '1');
  await Promise.all([host.goto('./'), ann.goto('./')]);
  await host.locator('[data-continue]').tap();
  await expect(news(host)).toContainText('Ann is away');
  await ann.locator('[data-continue]').tap();
  await expect(root(ann)).toHaveAttribute('data-moves', '1');

  await handOver(host, 'Ann', 'A new phone');
  await expect(ann.getByRole('alert')).toContainText('taken back your seat');
  const bea = await join(await phone(), link, 'Bea');
  await expect(bea.locator('[data-move]').first()).toBeVisible();
  await handOver(host, 'Bea', 'An easy bot');
  await expect.poll(() => movesMade(host)).toBeGreaterThan(1);
});

test('a phone with another release is told so, and so is the host', async ({ phone }) => {
  const [host, old] = [await phone(), await phone()];
  await old.route('**/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(releaseName(), 'older'),
    });
  });
  await host.goto(TWO);
  await old.goto(await invitation(host));
  await expect(old.getByRole('alert')).toContainText('different versions');
  await expect(host.getByRole('alert')).toContainText('another version');
});

/** A race in which each of Ann's messages, to her or from her, takes 100 to 200 ms. */
async function slowRace(phone: () => Promise<Page>, seats: string) {
  const [host, ann] = [await phone(), await phone()];
  const line = await network(ann);
  let sent = 0;
  line.delay = () => 100 + ((sent++ * 37) % 100);
  await host.goto(`rush-out/play/?variant=real-time&seats=${seats}&seed=7`);
  await join(ann, await invitation(host), 'Ann');
  return { host, ann, line };
}

test('a race that is paused before its first move stays so when the host reloads', async ({
  phone,
}) => {
  const { host, ann } = await slowRace(phone, 'human,guest,easy');
  await button(ann, 'Pause').tap();
  await expect(host.getByText('Paused by Ann.')).toBeVisible();
  await host.reload();
  await expect(button(host, 'Resume')).toBeEnabled();
});

test('a race answers a touch before the host does, and pauses when a racer drops', async ({
  phone,
}) => {
  const { host, ann, line } = await slowRace(phone, 'human,guest,human');
  await followCoach(host, 1);
  await followCoach(ann, 8);
  await expect.poll(() => movesMade(host)).toBeGreaterThan(3);
  await expectSameTable(host, ann);

  const tray = ann.getByRole('group', { name: 'Ann’s tray' });
  await ann.locator('[data-suggested]').waitFor();
  const before = await tray.innerHTML();
  line.cut();
  await followCoach(ann, 1);
  expect(await tray.innerHTML()).not.toBe(before);
  await expect(host.getByText('Paused for Ann.')).toBeVisible();
  await expect(button(host, 'Resume')).toBeDisabled();
  line.isUp = true;
  await button(ann, 'Resume').tap();
  await expect(host.locator('[data-countdown]')).toBeVisible();
  await button(host, 'Pause').tap();
  await expect(ann.getByText('Paused by Sorcerer.')).toBeVisible();

  // Nobody can restart the race while a racer is looking something up.
  await ann.getByRole('banner').getByText('Search').tap();
  await expect(ann.getByRole('dialog')).toBeVisible();
  await button(host, 'Resume').tap();
  await expect(host.getByText('Paused by Ann.')).toBeVisible();
  await expectSameTable(host, ann);
});

test('a whole race is run with 150 ms of delay and jitter', { tag: '@long' }, async ({ phone }) => {
  test.setTimeout(600_000);
  const { host, ann } = await slowRace(phone, 'easy,guest,easy');
  await playOut(host, ann);
  await expectSameTable(host, ann);
  await expect(ann.locator('#result')).toHaveText((await host.locator('#result').textContent())!);
  const [{ moves }] = await savesOf(ann);
  expect(moves.filter(({ seat }) => seat === 1).length).toBeGreaterThan(20);
});

test('a phone buzzes when the turn comes to it', async ({ phone }) => {
  const [host, ann] = [await phone(), await phone()];
  await ann.addInitScript(() => {
    const buzzes: unknown[] = [];
    navigator.vibrate = (pattern) => !!buzzes.push(pattern);
    Object.assign(window, { buzzes });
  });
  await host.goto('patatrap-quest/play/?seats=human,guest&seed=7');
  await join(ann, await invitation(host), 'Ann');
  await followCoach(host, 1);
  await expectSameTable(host, ann);
  expect(await ann.evaluate('buzzes')).toEqual([]);
  await expect(async () => {
    await tapSuggestion(host);
    await expect(ann.locator('[data-prompt]')).toContainText('Your turn', { timeout: 500 });
  }).toPass();
  await expect.poll(() => ann.evaluate('buzzes')).toEqual([SOUNDS.turn.buzz]);
  await ann.getByText('What happened').evaluate((log) => log.scrollIntoView());
  await button(ann, 'Your turn').tap();
  await expect(ann.locator('[data-prompt]')).toBeInViewport();
});

test('with no relay, setup says why rooms are off, and other games go on', async ({ page }) => {
  const { home, stop } = await serve(SITE);
  await page.goto(home + TWO);
  await expect(page.locator('[data-rooms="off"]')).toContainText('RELAY_URL');
  await button(page, /^Start/).tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  stop();
});

for (const [where, seats] of [
  ['on one phone', 'easy,easy'],
  ['in a room', 'easy,guest'],
]) {
  test(`a rematch ${where} is dealt from a new seed`, async ({ phone }) => {
    const host = await phone();
    await host.goto(`patatrap-quest/play/?seats=${seats}&seed=7&pace=instant`);
    const guests = seats!.includes('guest')
      ? [await join(await phone(), await invitation(host))]
      : [];
    await playOut(host, ...guests);
    await button(host, 'Rematch').tap();
    await expect
      .poll(async () => new Set((await savesOf(host)).map(({ seed }) => seed)).size)
      .toBe(2);
    // A seed that the address names gives the same deal anywhere. A room's own has a salt.
    const salted = (await savesOf(host)).filter(({ salt }) => salt);
    expect(salted.map(({ seed }) => seed === 7)).toEqual(guests.map(() => false));
  });
}
