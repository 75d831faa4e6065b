<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Avel } from '#machines/avel/game.ts';
  import type { TileMove } from '#machines/avel/moves.ts';
  import { CASTLE } from '#machines/avel/pieces.ts';
  import { toughnessLeft } from '#machines/avel/lookups.ts';
  import { same } from '#machines/core/canonical.ts';
  import { best, nth } from '#machines/core/lists.ts';
  import { capitalised } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { around } from '#src/play/table/camera.ts';
  import PanZoom from '#src/play/table/PanZoom.svelte';
  import { INKS } from './art.ts';
  import { HEX, inRow, placed, sheetOf } from './geometry.ts';
  import Hex from './Hex.svelte';
  import { describeTile, enemyMoveIn, piecesOf } from './pieces.ts';
  import Token from './Token.svelte';

  const { view, names, controls, latest, tempo, tools }: TableProps<Avel> & { tools: Snippet } =
    $props();

  const TAPS: readonly TileMove[] = ['sealAt', 'trapAt', 'driveTo', 'shove', 'route'];

  const sheet = $derived(sheetOf(view));
  const pieces = $derived(piecesOf(view, names));
  const type = $derived(TAPS.find((each) => each === view.phase) ?? 'move');
  const lashed = $derived(latest.flatMap((event) => (event.type === 'lashed' ? event.tiles : [])));
  const enemyMove = $derived(enemyMoveIn(view));
  const { legal, suggested } = $derived(controls.turn);

  const stood = $derived(
    pieces.map((piece) => {
      const row = pieces.filter(({ tile, row }) => tile === piece.tile && row === piece.row);
      const down = piece.row === 'back' ? -19 : 10;
      return {
        ...piece,
        at: inRow(nth(sheet.tiles, piece.tile), row.indexOf(piece), row.length, down),
      };
    }),
  );
  const targets = $derived(
    stood.flatMap(({ enemy, tile, at }) => {
      const move = enemy && { type: enemyMove, enemy: enemy.id };
      return move && controls.can(move) ? { move, tile, at } : [];
    }),
  );
  const advisedTile = $derived(
    suggested && 'tile' in suggested
      ? suggested.tile
      : targets.find(({ move }) => same(move, suggested))?.tile,
  );

  /** The piece to move, the coach's tile, and outside a walk every tile that may be tapped. */
  const focus = $derived.by(() => {
    const choices = view.phase === 'act' ? [] : [...legal, ...targets];
    const tiles = [...pieces.filter(({ lit }) => lit), ...choices].flatMap((each) =>
      'tile' in each ? each.tile : [],
    );
    const all = [tiles[0] ?? CASTLE, advisedTile ?? [], tiles].flat();
    return around(
      all.map((tile) => nth(sheet.tiles, tile)),
      60,
    );
  });

  /** A tap on a tile with targets picks the one nearest to the finger. */
  function tap(
    tile: number,
    { offsetX, currentTarget }: MouseEvent & { currentTarget: Element },
  ): void {
    const x = nth(sheet.tiles, tile).x + 90 * (offsetX / currentTarget.clientWidth - 0.5);
    const here = targets.filter((target) => target.tile === tile);
    controls.turn.attempt(
      here[0] ? best(here, ({ at }) => -Math.abs(at.x - x)).move : { type, tile },
    );
  }
</script>

<div class={['land', { night: view.night > 0 }]}>
  <PanZoom
    label="Map of Avel"
    width={sheet.width}
    height={sheet.height}
    {focus}
    scale={0.54}
    {tempo}
    {tools}
  >
    <svg viewBox="0 0 {sheet.width} {sheet.height}" aria-hidden="true">
      {#each sheet.machines as { x, y, beside, colour } (colour)}
        <path
          d="M{x} {y}L{beside.x} {beside.y}"
          stroke={INKS[colour]}
          stroke-width="14"
          data-name="machine"
        />
      {/each}
      {#each [...sheet.tiles.entries()].sort(([, a], [, b]) => a.y - b.y) as [tile, { x, y }] (tile)}
        <g transform="translate({x} {y})" data-tile={view.tiles[tile] ?? 'back'}>
          <Hex {view} {tile} />
        </g>
      {/each}
    </svg>
    {#each sheet.tiles as centre, tile (tile)}
      {const kind = $derived(view.tiles[tile])}
      <button
        class={{
          lashed: lashed.includes(tile),
          target: targets.some((each) => each.tile === tile),
          advised: tile === advisedTile,
        }}
        style={placed(centre, sheet)}
        data-tile={kind}
        aria-label={describeTile(view, tile, pieces)}
        {...controls.move({ type, tile })}
        onclick={(event) => tap(tile, event)}
      >
        <svg viewBox="-60 -52 120 104" aria-hidden="true">
          <polygon points={HEX} /><polygon points={HEX} />
        </svg>
        {#if kind}<small>{kind === 'hideout' ? 'Lair' : capitalised(kind)}</small>{/if}
      </button>
    {/each}
    {#each sheet.machines as machine (machine.colour)}
      <span class="piece" data-name="machine" style="{placed(machine, sheet)};--size:28">
        <Token
          icon="gears"
          ink={INKS[machine.colour]}
          shape="square"
          badge={view.machines?.[machine.colour].level}
        />
      </span>
    {/each}
    {#each stood as { key, icon, ink, shape, size, at, lit } (key)}
      <span
        class={['piece', { lit }]}
        data-name={key}
        data-active={lit ? '' : undefined}
        style="{placed(at, sheet)};--size:{size}"
      >
        <Token {icon} {ink} {shape} />
      </span>
    {/each}
    {#each stood as { key, enemy, at } (key)}
      {#if enemy}
        <b aria-hidden="true" style={placed({ x: at.x, y: at.y - 22 }, sheet)}>
          {toughnessLeft(enemy)}
        </b>
      {/if}
    {/each}
  </PanZoom>
</div>

<style>
  .land {
    --frame-background: radial-gradient(
      circle at 50% 45%,
      light-dark(#7cc0d4, #24506b),
      light-dark(#3f86ab, #14263f)
    );
  }

  .night {
    --frame-background: radial-gradient(circle at 70% 0, #8a2f55, #2c1a4a 55%, #161029);
  }

  .land,
  .land > :global(.pan-zoom) {
    height: 100%;
  }

  /* The tools stand beside the map, where they cover nothing and take no height. */
  .land > :global(.pan-zoom) {
    grid-template: minmax(0, 1fr) repeat(3, auto) / minmax(0, 1fr) auto;
    align-items: start;
  }

  .land :global(.pan-zoom > .frame) {
    grid-area: 1 / 1 / -1;
  }

  .land :global(.pan-zoom > :is(.tools, button)) {
    grid-column: 2;
  }

  .land :global(.pan-zoom > button),
  .land :global(.tools button) {
    flex-direction: column;
    gap: 0;
    width: var(--tap);
    padding: 0;
  }

  .land :global(.tools button) {
    font-size: 12px;
  }

  .land :global(.tools svg) {
    font-size: 20px;
  }

  /* A desktop has more height to spare than width. */
  @media (min-width: 62rem) and (min-height: 42rem) {
    .land > :global(.pan-zoom) {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) repeat(3, auto);
    }

    .land :global(.pan-zoom > .frame) {
      grid-area: 1 / 1 / 2 / -1;
    }

    .land :global(.pan-zoom > :is(.tools, button)) {
      grid-column: auto;
    }
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  button,
  b,
  .piece {
    position: absolute;
    translate: -50% -50%;
  }

  button {
    width: calc(90 * var(--unit));
    height: calc(104 * var(--unit));
    padding: 0;
    border: 0;
    background: none;
    cursor: default;
  }

  button svg {
    position: absolute;
    inset: 0 -16.67%;
    width: 133.33%;
    pointer-events: none;
  }

  polygon {
    fill: none;
    scale: 0.92;
    stroke-linejoin: round;
  }

  .lashed polygon:first-child {
    fill: #e5202066;
  }

  [data-move],
  .target {
    cursor: pointer;
  }

  /* A dark line under the light one shows it on the palest tile. */
  :is([data-move], .target) polygon {
    stroke: #1c1526;
    stroke-width: 9;
  }

  [data-move] polygon + polygon {
    stroke: #fff;
    stroke-dasharray: 10 6;
    stroke-width: 5;
  }

  .target polygon + polygon {
    stroke: #ff6b61;
    stroke-width: 5;
  }

  .advised polygon + polygon {
    stroke: var(--glow);
    stroke-dasharray: none;
    stroke-width: 7;
  }

  /* The focus ring follows the hexagon. Forced colours still draw the clear outline. */
  button:focus-visible {
    outline-color: transparent;
  }

  button:focus-visible polygon:first-child {
    scale: 1.04;
    stroke: #fff;
    stroke-width: 7;
    filter: drop-shadow(0 0 2px #000);
  }

  small {
    position: absolute;
    bottom: 0;
    z-index: 1;
    left: 50%;
    padding: 0 0.3em;
    border-radius: 0.6em;
    background: #2a2033;
    color: #fff6dc;
    font: 700 max(12px, 12.5 * var(--unit)) / 1.1 var(--text);
    letter-spacing: -0.02em;
    pointer-events: none;
    white-space: nowrap;
    translate: -50%;
  }

  .piece {
    display: flex;
    font-size: calc(var(--size) * var(--unit));
  }

  b {
    z-index: 2;
    min-width: 1.25em;
    border-radius: 1em;
    background: #fff;
    box-shadow: 0 0 0 1px #1c1526;
    color: #a01b14;
    font: 900 max(12px, 14 * var(--unit)) / 1.1 var(--text);
    text-align: center;
  }

  b,
  .piece {
    pointer-events: none;
    transition: calc(0.5s * var(--tempo)) ease-in-out;
    transition-property: left, top;
  }

  .lit {
    z-index: 1;
    filter: drop-shadow(0 0 2px var(--glow)) drop-shadow(0 0 4px var(--glow));
  }
</style>
