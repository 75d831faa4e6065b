import { arrange, held, tokenNamed, type Arrangement } from '#machines/avel/arrange.ts';
import { game } from '#machines/avel/game.ts';
import type { Move, MoveOf, TileMove, EnemyMove } from '#machines/avel/moves.ts';
import type { Spirit } from '#machines/avel/pieces.ts';
import type { Hero } from '#machines/avel/state.ts';
import { tableFor } from '../conformance/table.ts';

export { arrange, game, held, tokenNamed };
export const { after, legal, refusal, cited } = tableFor(game);
export type Position = ReturnType<typeof arrange>;
export const phaseOf = (position: Position) => game.chart.phase(position);

/** The tiles of the basic map, as `arrange` deals them. */
export const [
  CASTLE,
  GLADE,
  MARKET,
  WOODS,
  LAKE,
  CIRCLES,
  CAMP,
  QUARRY,
  ALCHEMIST,
  VILLAGE,
  MARSH,
  CRATER,
] = Array(12).keys();
export const [A, D, S, _] = ['attack', 'defence', 'spell', 'blank'] as const;
export const BOSS = -1;

export const endTurn: Move = { type: 'endTurn' };
export const roll: Move = { type: 'roll' };
export const stand: Move = { type: 'resolve', guard: 0 };
export const to = (tile: number, type: TileMove = 'move'): Move => ({ type, tile });
export const at = (enemy: number, type: EnemyMove = 'fight'): Move => ({ type, enemy });
export const use = (source: string): Move => ({ type: 'use', source });
export const pick = (die: number, face?: MoveOf<'pick'>['face']): Move => ({
  type: 'pick',
  die,
  ...(face && { face }),
});
export const call = (spirit: Spirit): Move => ({ type: 'call', spirit });

export const items = (...names: string[]) => names.map((name) => held(name));
export const hero = ({ state }: Position, seat = 0) => state.heroes[seat]!;
export const enemy = ({ state }: Position, id: number) =>
  state.enemies.find((each) => each.id === id);
export const tilesOffered = (position: Position) =>
  legal(position)
    .flatMap((move) => ('tile' in move ? move.tile : []))
    .sort((a, b) => a - b);
/** The colours of the dice just rolled. */
export const colours = ({ state }: Position) =>
  state.battle!.dice.map(({ colour }) => colour).join(' ');
export const faces = ({ state }: Position) => state.battle!.dice.map(({ face }) => face);

/** 2 toughness, 1 black and 1 purple die, brown, and 4 coins. */
export const BOAR = tokenNamed('Boar', undefined, 1);
/** 3 toughness, 2 black dice and 1 purple, brown, and an upgrade. */
export const WOLF = tokenNamed('Wolf');

export const solo = (own: Partial<Hero>, table: Partial<Arrangement> = {}) =>
  arrange({ heroes: [own], ...table });

/** A solo hero who has begun a battle with this monster. */
export const battling = (
  token: number,
  own: Partial<Hero> = {},
  table: Partial<Arrangement> = {},
) =>
  after(solo({ tile: WOODS, ...own }, { monsters: [{ token, tile: WOODS }], ...table }), at(token));

/** Dice with which a hero deals 2 damage to any monster, and takes none. */
export const CLEAN_HIT = { green: [A, A], black: [_, _], purple: [_, _, _] };

/** Ends every hero's turn, and takes the first of any routes that tie. */
export function endRound(position: Position): Position {
  let now = position;
  for (let seat = now.state.active; seat < now.state.heroes.length; seat++)
    now = after(now, endTurn);
  while (phaseOf(now) === 'route') now = after(now, legal(now)[0]!);
  return now;
}
