import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { test as base, movesMade, root, watchForErrors } from './table.ts';

/** `phone()` opens a page in a browser context of its own, which shares no storage with another. */
export const test = base.extend<{ phone: (options?: BrowserContextOptions) => Promise<Page> }>({
  phone: async ({ browser }, use) => {
    const opened: { page: Page; errors: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      const page = await context.newPage();
      opened.push({ page, errors: watchForErrors(page) });
      return page;
    });
    for (const { page } of opened) await page.context().close();
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const news = (page: Page) => page.locator('[data-room-news]');

export async function invitation(host: Page) {
  return (await host.locator('[data-invite]').getAttribute('data-invite'))!;
}

export async function join(guest: Page, link: string, name = '') {
  await guest.goto(link);
  await guest.getByLabel('Your name').fill(name);
  await guest.locator('[data-join]').first().tap();
  await expect(root(guest)).toHaveAttribute('data-status', 'playing');
  return guest;
}

/** Opens a room at this address, and seats a new phone for each name. */
export async function openRoom(phone: () => Promise<Page>, address: string, ...names: string[]) {
  const host = await phone();
  await host.goto(address);
  const link = await invitation(host);
  const guests: Page[] = [];
  for (const name of names) guests.push(await join(await phone(), link, name));
  await expect(news(host)).toBeAttached();
  return { host, guests, link };
}

export async function expectSameTable(host: Page, ...others: Page[]) {
  const counts = async () => new Set(await Promise.all([host, ...others].map(movesMade))).size;
  await expect.poll(counts).toBe(1);
}

/** Every phone follows its own coach to the end. It runs in the pages, since a game has many moves. */
export async function playOut(...pages: Page[]) {
  const follow = () =>
    new Promise<void>((done) => {
      const timer = setInterval(() => {
        if (document.querySelector('[data-status="over"]')) done(clearInterval(timer));
        const control = document.querySelector('[data-suggested]:not([aria-disabled="true"])');
        control?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      }, 10);
    });
  await Promise.all(pages.map((page) => page.evaluate(follow)));
}

/** The network between a phone and the relay. Call it before the phone opens a page. */
export async function network(page: Page) {
  const sockets = new Set<{ close(): unknown }>();
  const state = { isUp: true, delay: () => 0, losesReplies: false };
  await page.routeWebSocket(/relay/, (socket) => {
    if (!state.isUp) return socket.close();
    const relay = socket.connectToServer();
    // A socket keeps its order, however long each message takes.
    const inOrder = (send: (message: string | Buffer) => void) => {
      let last = Promise.resolve();
      return (message: string | Buffer) => {
        const arrival = new Promise((done) => setTimeout(done, state.delay()));
        last = last.then(() => arrival).then(() => send(message));
      };
    };
    socket.onMessage(inOrder((message) => relay.send(message)));
    relay.onMessage(inOrder((message) => state.losesReplies || socket.send(message)));
    sockets.add(socket).add(relay);
  });
  return Object.assign(state, {
    cut() {
      state.isUp = false;
      sockets.forEach((socket) => socket.close());
      sockets.clear();
    },
  });
}
