import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { CARD_ART, MONSTER_ART } from '#src/games/misfortune-lane/art.ts';
import { caption } from '#src/games/misfortune-lane/caption.ts';
import { prompt } from '#src/games/misfortune-lane/prompt.ts';
import { after, aim, boxWith, draw, play, take } from './table.ts';

/** The tray's line after these moves, knowing only what the last of them logged. */
function lineAfter(table: Omit<Arrangement, 'kids'>, ...moves: Move[]): string {
  const place = table.at.startsWith('day') ? 'museum' : 'treehouse';
  const start = arrange({
    monster: 'werewolf',
    kids: [
      { name: 'stan', place, turn: 'stopped', inventory: ['clover', 'horseshoe'] },
      {
        name: 'theo',
        place,
        turn: table.at.endsWith('Press') ? 'searching' : 'stopped',
        inventory: ['rabbit'],
      },
    ],
    ...table,
  });
  const now = after(start, ...moves);
  const latest = now.state.log.map(({ event }) => event);
  return caption(game.view(now, null), latest)[1];
}

test.each<[Omit<Arrangement, 'kids'>, Move[], string]>([
  [{ at: 'dayPlay' }, [play('mirror')], 'Put on a deck. It counts −2 luck.'],
  [{ at: 'dayPlay' }, [play('mirror'), aim('lodge')], 'It tops the Lodge’s deck: −2 luck.'],
  [{ at: 'dayPlay' }, [play('disaster'), aim('fair')], 'It shut the Fair.'],
  [
    { at: 'dayPlay' },
    [play('disaster'), aim('museum')],
    'It shut the Museum. Stan and Theo lost 3 cards.',
  ],
  [{ at: 'dayPress', tops: { museum: ['encounter'] } }, [draw], 'Theo lost a Rabbit’s Foot.'],
  [{ at: 'nightPress', treehouse: ['ambush'] }, [draw], 'Stan and Theo lost 3 cards.'],
  [{ at: 'nightPlay' }, [play('mirror')], 'Stan must hold it: −2 luck.'],
  [{ at: 'nightPlay' }, [play('shred')], 'It had nothing to act on.'],
  [
    { at: 'nightPlay', monster: 'zombie' },
    [play('bite'), take('stan', 'clover')],
    'Stan lost a Clover for good.',
  ],
  [
    { at: 'nightPlay', components: boxWith('cat', 2) },
    [play('cat'), take('stan', 'clover'), take('theo', 'rabbit')],
    'Return 2 held items.',
  ],
])('the tray tells what happened: %#', (table, moves, line) => {
  expect(lineAfter(table, ...moves)).toBe(line);
});

test('the Monster is asked for no more cards than it can take', () => {
  const position = arrange({
    at: 'dayTake',
    aiming: { card: 'cat', aims: 3 },
    kids: [
      { name: 'stan', inventory: ['clover', 'clover', 'ladder'] },
      { name: 'pip', inventory: ['penny'] },
    ],
  });
  expect(prompt(game.view(position, 0), 0, [])).toBe('pick 2 held cards to Return.');
});

test('the sprite holds every icon that is not our own drawing', () => {
  const sprite = readFileSync('src/games/misfortune-lane/icons.svg', 'utf8');
  const icons = Object.values({ ...CARD_ART, ...MONSTER_ART }).map(({ icon }) => icon);
  expect(icons.filter((icon) => !sprite.includes(`id="${icon}"`))).toEqual(['clover', 'flask']);
});
