<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Avel } from '#machines/avel/game.ts';
  import type { Move, TileMove } from '#machines/avel/moves.ts';
  import { CASTLE } from '#machines/avel/pieces.ts';
  import { enemiesOn, heroOf } from '#machines/avel/lookups.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { TableProps } from '#src/play/look.ts';
  import PanZoom from '#src/play/table/PanZoom.svelte';
  import { INKS } from './art.ts';
  import { HEX, inRow, placed, sheetOf } from './geometry.ts';
  import Hex from './Hex.svelte';
  import { describeTile, piecesOf } from './pieces.ts';
  import Token from './Token.svelte';

  const { view, names, controls, latest, tempo, tools }: TableProps<Avel> & { tools: Snippet } =
    $props();

  const TAPS: readonly TileMove[] = ['sealAt', 'trapAt', 'driveTo', 'shove', 'route'];

  const sheet = $derived(sheetOf(view));
  const pieces = $derived(piecesOf(view, names));
  const type = $derived(TAPS.find((each) => each === view.phase) ?? 'move');
  const lashed = $derived(latest.flatMap((event) => (event.type === 'lashed' ? event.tiles : [])));
  const focus = $derived(nth(sheet.tiles, pieces.find(({ lit }) => lit)?.tile ?? 0));

  /** A tap on your own tile starts the battle there, if there is just one to start. */
  function tapped(tile: number): Move {
    const [enemy, another] =
      view.phase === 'act' && tile === heroOf(view).tile ? enemiesOn(view, tile) : [];
    return enemy && !another ? { type: 'fight', enemy: enemy.id } : { type, tile };
  }
</script>

<div
  class={['land', { night: view.night > 0, home: type === 'move' && heroOf(view).tile === CASTLE }]}
>
  <PanZoom
    label="Map of Avel"
    width={sheet.width}
    height={sheet.height}
    {focus}
    scale={0.58}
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
        class={{ lashed: lashed.includes(tile) }}
        style={placed(centre, sheet)}
        data-tile={kind}
        aria-label={describeTile(view, tile, pieces)}
        {...controls.move({ type, tile })}
        onclick={() => controls.turn.attempt(tapped(tile))}
      >
        <svg viewBox="-60 -52 120 104" aria-hidden="true">
          <polygon points={HEX} /><polygon points={HEX} />
        </svg>
        {#if kind}<small>{kind === 'hideout' ? 'lair' : kind}</small>{/if}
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
    {#each pieces as piece (piece.key)}
      {const row = $derived(
        pieces.filter(({ tile, row }) => tile === piece.tile && row === piece.row),
      )}
      {const at = $derived(
        inRow(
          nth(sheet.tiles, piece.tile),
          row.indexOf(piece),
          row.length,
          piece.row === 'back' ? -20 : 17,
        ),
      )}
      <span
        class={['piece', { lit: piece.lit }]}
        data-name={piece.key}
        style="{placed(at, sheet)};--size:{piece.size}"
      >
        <Token icon={piece.icon} ink={piece.ink} shape={piece.shape} badge={piece.badge} />
      </span>
    {/each}
  </PanZoom>
</div>

<style>
  .land {
    position: relative;
    --frame-background: radial-gradient(
      circle at 50% 45%,
      light-dark(#7cc0d4, #24506b),
      light-dark(#3f86ab, #14263f)
    );
  }

  .night {
    --frame-background: radial-gradient(circle at 70% 0, #8a2f55, #2c1a4a 55%, #161029);
  }

  /* Moving is the one action without a button, so a hero who has yet to set out is told how. */
  .home:has([data-move])::after {
    position: absolute;
    top: 0.4rem;
    left: 0.4rem;
    max-width: 6.6rem;
    padding: 0.25rem 0.5rem;
    border-radius: 8px;
    background: #1c1526cc;
    color: #fff6dc;
    font-size: 0.76rem;
    font-weight: 700;
    line-height: 1.2;
    content: 'Tap an outlined tile to move';
    pointer-events: none;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  button,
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

  [data-move] {
    cursor: pointer;
  }

  /* A dark line under the light one shows it on the palest tile. */
  [data-move] polygon {
    stroke: #1c1526;
    stroke-width: 9;
  }

  [data-move] polygon + polygon {
    stroke: #fff;
    stroke-dasharray: 10 6;
    stroke-width: 5;
  }

  [data-suggested] polygon + polygon {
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
    bottom: 1%;
    left: 50%;
    padding: 0 0.4em;
    border-radius: 0.6em;
    background: #2a2033;
    color: #fff6dc;
    font: 750 max(9px, 11.5 * var(--unit)) / 1.25 var(--text);
    text-transform: capitalize;
    white-space: nowrap;
    translate: -50%;
  }

  .piece {
    display: flex;
    font-size: calc(var(--size) * var(--unit));
    pointer-events: none;
    transition: calc(0.5s * var(--tempo)) ease-in-out;
    transition-property: left, top;
  }

  .lit {
    z-index: 1;
    filter: drop-shadow(0 0 2px var(--glow)) drop-shadow(0 0 4px var(--glow));
  }
</style>
