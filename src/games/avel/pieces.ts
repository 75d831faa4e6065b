import { isBoss, planOf, toughnessLeft } from '#machines/avel/lookups.ts';
import type { EnemyMove } from '#machines/avel/moves.ts';
import { tileName } from '#machines/avel/names.ts';
import { CASTLE, COLOURS } from '#machines/avel/pieces.ts';
import type { Enemy } from '#machines/avel/state.ts';
import type { View } from '#machines/avel/view.ts';
import { count, nth } from '#machines/core/lists.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import { enemyIcon, enemyInk, HEROES, INKS, SUPPLY_ICONS } from './art.ts';

/** Something that stands on a tile. */
export interface Piece {
  readonly key: string;
  readonly name: string;
  readonly tile: number;
  /** Enemies stand at the back of a tile, and everything else at the front. */
  readonly row: 'back' | 'front';
  readonly icon: string;
  readonly ink: string;
  readonly size: number;
  readonly shape?: 'square' | 'pawn';
  readonly enemy?: Enemy;
  readonly lit?: boolean;
}

const TRAP_SIZES = ['light', 'medium', 'heavy'];

/** The move that a tap on an enemy makes. */
export const enemyMoveIn = ({ phase }: View): EnemyMove =>
  (['aim', 'haunt', 'snare'] as const).find((each) => each === phase) ?? 'fight';

export function piecesOf(view: View, names: readonly string[]): Piece[] {
  const { oberon, titania, cart, march } = view;
  const [task] = view.debts;
  const moving = task?.kind === 'shove' ? task.enemy : march?.waiting[0];
  const thing = (
    name: string,
    tile: number | 'aboard' | undefined,
    icon: string,
    ink: string,
  ): Piece[] =>
    typeof tile === 'number'
      ? [{ key: name, name, tile, row: 'front', icon, ink, size: 19, shape: 'square' }]
      : [];
  return [
    ...view.traps.flatMap(({ trap, tile }) =>
      thing(`${nth(TRAP_SIZES, trap)} trap`, tile, SUPPLY_ICONS.trap, '#4a4453'),
    ),
    ...COLOURS.flatMap((colour) =>
      thing(`${colour} shard`, cart?.shards[colour], 'crystal-growth', INKS[colour]),
    ),
    ...thing('the cart', cart?.tile, 'old-wagon', '#94621a'),
    ...thing('Oberon', oberon?.tile, 'crown', '#3b3f9e'),
    ...thing('Titania', titania?.tile, 'fairy', '#b83a86'),
    ...view.enemies.map((enemy): Piece => ({
      key: `enemy ${enemy.id}`,
      name: `${enemy.name} with ${toughnessLeft(enemy)} toughness`,
      tile: enemy.tile,
      row: 'back',
      icon: enemyIcon(enemy),
      ink: enemyInk(enemy),
      size: isBoss(enemy) ? 32 : enemy.kind === 'big' ? 28 : 24,
      ...(enemy.kind === 'big' && { shape: 'square' }),
      enemy,
      lit: moving === enemy.id,
    })),
    ...view.heroes.map(({ tile }, seat): Piece => {
      const { icon, colour } = nth(HEROES, seat);
      return {
        key: `hero ${seat}`,
        name: nth(names, seat),
        tile,
        row: 'front',
        icon,
        ink: colour,
        size: 23,
        shape: 'pawn',
        lit: moving === undefined && seat === view.active,
      };
    }),
  ];
}

/** A tile and all that is on it, for a screen reader. */
export function describeTile(view: View, tile: number, pieces: readonly Piece[]): string {
  const kind = view.tiles[tile];
  const seals = count(view.seals, tile);
  const parts = [
    `${capitalised(kind ? tileName(kind) : 'unexplored')}, tile ${tile + 1}`,
    kind && view.components.tiles[kind].shortcut && 'shortcut',
    planOf(view).crater === tile && 'crater',
    seals > 0 && plural(seals, 'seal'),
    tile === CASTLE && plural(view.walls, 'wall'),
    ...COLOURS.map(
      (colour) => view.machines?.[colour].tile === tile && `beside the ${colour} machine`,
    ),
    ...pieces.map((piece) => piece.tile === tile && piece.name),
  ];
  return parts.filter(Boolean).join(', ');
}
