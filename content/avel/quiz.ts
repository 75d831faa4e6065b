import { arrange, held } from '#machines/avel/arrange.ts';
import { game, type Avel } from '#machines/avel/game.ts';
import { heroOf } from '#machines/avel/lookups.ts';
import type { Move } from '#machines/avel/moves.ts';
import type { State } from '#machines/avel/state.ts';
import { playLine } from '#machines/core/line.ts';
import { nth, range } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Question } from '#src/learn/teaching.ts';
import { monster, onMap, showing } from './figures/drawing.ts';
import { BATTLE, HERO, MAP, TILE, TRACK } from './parts.ts';

const { castle, glade, market, woods, lake, quarry, forTwo } = TILE;
const RESOLVE: Move = { type: 'resolve', guard: 0 };
const END_TURN: Move = { type: 'endTurn' };

const after = (step: Step<Avel>, move: Move): State => playLine(game, step, [move]).position.state;

const ENDINGS = { won: 'You win', lost: 'You lose', open: 'Play goes on' };
const ending = ({ outcome }: State): string =>
  outcome ? ENDINGS[outcome.won ? 'won' : 'lost'] : ENDINGS.open;

const wolf = monster('Wolf', woods);
const boar = monster('Boar', woods, 1);

export const quiz: readonly Question<Avel>[] = [
  {
    figure: {
      ...showing(
        arrange({
          heroes: [{ tile: woods }, {}],
          monsters: [wolf],
          script: { green: ['attack', 'defence'], black: ['attack', 'attack'], purple: ['attack'] },
        }),
        BATTLE,
      ),
      moves: [{ type: 'fight', enemy: wolf.token }, { type: 'roll' }],
      hide: '.lane strong',
      alt: 'Rowan has 5 toughness, and rolls an attack and a defence. The Wolf rolls three attacks.',
    },
    ask: 'Rowan went into this clash with 5 toughness. How much is left after it?',
    options: ['2', '3', '4'],
    answer: (step) => String(heroOf(after(step, RESOLVE), 0).toughness),
    why: 'One defence cancels one of the three attacks. Rowan’s own attack blocks nothing.',
    rule: cite('avel-damage'),
  },
  {
    figure: {
      ...showing(
        arrange({
          heroes: [{ tile: woods, toughness: 1, coins: 4, items: [held('Blue elixir')] }, {}],
          monsters: [boar],
          script: { green: ['blank', 'blank'], black: ['attack'], purple: ['blank'] },
        }),
        HERO,
      ),
      moves: [{ type: 'fight', enemy: boar.token }, { type: 'roll' }],
      ours: 'the drawing',
      alt: 'Rowan has 1 toughness, 4 coins and an elixir.',
    },
    ask: 'Rowan takes 1 more damage, and is stunned. How many of these 4 coins does Rowan keep?',
    options: ['0', '2', '4'],
    answer: (step) => String(heroOf(after(step, RESOLVE), 0).coins),
    why: 'A stunned hero loses every coin and one item, and goes back to the castle at full toughness.',
    rule: cite('avel-stunned'),
  },
  {
    figure: onMap(
      arrange({
        heroes: [{ tile: market }, {}],
        active: 1,
        moon: 2,
        seals: [woods],
        faceDown: range(lake, forTwo + 1),
      }),
      ({ around }) => ({
        only: `${TRACK}, ${MAP}`,
        window: around(castle, market),
        alt: 'Three empty lairs are face up, and one of them is sealed. Every other lair is face down.',
      }),
    ),
    ask: 'The round ends, and the astrolabe moves onto a refill space. How many monsters appear?',
    options: ['1', '2', '3'],
    answer: (step) => String(after(step, END_TURN).enemies.length),
    why: 'A seal closes one lair, not its whole tile. The other two lairs each get a monster.',
    rule: cite('avel-seal-effect'),
  },
  {
    figure: onMap(
      arrange({
        heroes: [{ tile: quarry }, { tile: quarry }],
        active: 1,
        walls: 1,
        bosses: [{ tile: TILE.marsh }],
        monsters: [monster('Bat', glade), monster('Toad', woods)],
      }),
      ({ around }) => ({
        window: around(castle, market),
        alt: 'The castle has one wall. Two small monsters stand next to it.',
      }),
    ),
    ask: 'The Black Moon is up, and the castle has one wall. What happens as this round ends?',
    options: [ENDINGS.open, ENDINGS.lost],
    answer: (step) => ending(after(step, END_TURN)),
    why: 'A wall stops one monster, once. The first breaks it, and the second walks in.',
    rule: cite('avel-walls'),
  },
  {
    figure: onMap(
      arrange({
        heroes: [{ tile: market }, {}],
        bosses: [{ tile: market, damage: 13 }],
        monsters: [monster('Bat', woods)],
        script: {
          green: ['attack', 'attack'],
          black: ['blank', 'blank'],
          purple: ['blank', 'blank', 'blank'],
        },
      }),
      ({ around }) => ({
        window: around(castle, market),
        alt: 'Rowan is on the Beast’s tile, and it has 1 toughness left. A small monster stands beside the castle.',
      }),
    ),
    ask: 'Rowan deals the Beast its last damage. What now?',
    options: [ENDINGS.won, ENDINGS.open],
    answer(step) {
      const { id } = nth(
        step.position.state.enemies.filter(({ kind }) => kind === 'beast'),
        0,
      );
      return ending(
        after(playLine(game, step, [{ type: 'fight', enemy: id }, { type: 'roll' }]), RESOLVE),
      );
    },
    why: 'Every monster must fall too, and one is still at the gate.',
    rule: cite('avel-goal'),
  },
];
