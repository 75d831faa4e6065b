import type { Page } from '@playwright/test';
import { history } from '#machines/core/match.ts';
import { writeSave } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';

/** Stores a bots' game, with people in its seats, before the first move that leads to `wanted`. */
export async function storeBefore(page: Page, playable, lineup, wanted) {
  for (let seed = 1; ; seed++) {
    const match = playOut(playable, lineup, seed, 600);
    const { from } = history(match.last).find((step) => step.from && wanted(step)) ?? {};
    if (!from) continue;
    const seats = match.setup.seats.map(({ name }) => ({ name, kind: 'human' }));
    const save = toSave(
      playable.game,
      { ...match, setup: { ...match.setup, seats }, last: from.step },
      0,
    );
    const item = [`tableside:save:${save.game}:x`, writeSave(save)];
    await page.addInitScript((item) => (localStorage[item[0]] ??= item[1]), item);
    return { address: `${save.game}/play/?save=x`, moves: from.step.moves };
  }
}
