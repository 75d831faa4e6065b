import { expect, test } from 'vitest';
import { demo } from '#content/key-to-the-kingdom/demo.ts';
import { playLine } from '#machines/core/line.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';

const WORDS_FOR = {
  crossed: /gets across/,
  tookHolder: /wins the fight/,
  stole: /steals/,
  captured: /goes to the dungeon/,
  missed: /tries left/,
  won: /and wins/,
};

test('each caption of the demonstration gives the throw that was made, and what came of it', () => {
  let step = playLine(game, demo.position);
  for (const { caption, moves = [] } of demo.steps) {
    const events = moves.flatMap((move) => {
      step = playLine(game, step, [move]);
      return step.position.state.log.map(({ event }) => event);
    });
    const thrown = events.find(({ type }) => type === 'threw');
    const stated = caption.match(/(?:throws|with|:) an? (\d)/)?.[1];
    if (stated) expect(thrown?.face, caption).toBe(Number(stated));
    for (const [type, words] of Object.entries(WORDS_FOR)) {
      expect(words.test(caption), caption).toBe(events.some((event) => event.type === type));
    }
  }
});
