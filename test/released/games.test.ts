import { describe, expect, test } from 'vitest';
import { actionsOf, history } from '#machines/core/match.ts';
import { gameInFile, gameInLink } from '#src/share/game-link.ts';
import { loadPlayable } from '../../scripts/machines.ts';
import { releases } from './releases.ts';

const READERS = {
  save: (game, text) => gameInFile(game, new Blob([text])),
  whole: gameInLink,
  brief: gameInLink,
};

describe.each(releases)('release $name', ({ games }) => {
  describe.each(games)('$game, $variant, $moves moves', (stored) => {
    test.each(Object.keys(READERS))('opens from its %s form with every move', async (form) => {
      const { game } = await loadPlayable(stored.game);
      const save = JSON.parse(stored.save);
      const { match, replayed } = await READERS[form](game, stored[form]);

      expect(replayed).toBe(true);
      expect(history(match.last)).toHaveLength(stored.moves + 1);
      expect(actionsOf(match.last)).toEqual(save.moves);
      const { variant, seats, seed, components } = save;
      expect(match.setup).toMatchObject({ variant, seats, seed, components });
      expect(match.last.position.at).toEqual(save.position.at);
      expect(match.last.position.state).toEqual({
        ...save.position.state,
        components,
        log: expect.any(Array),
      });
      expect(game.result(match.last.position) !== undefined).toBe(save.over);
    });
  });
});
