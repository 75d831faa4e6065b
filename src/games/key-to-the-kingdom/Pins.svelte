<script lang="ts">
  import { canonical } from '#machines/core/canonical.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { current } from '#machines/key-to-the-kingdom/state.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import type { Point } from '#src/play/table/camera.ts';
  import type { Controls } from '#src/play/table/controls.ts';
  import { layoutOf, OPEN_WIDTH, placed, svgPoints, WORLD } from './geometry.ts';
  import Icon from './Icon.svelte';
  import type { Pin } from './pins.ts';
  import { separated } from './separated.ts';

  interface Props {
    view: View;
    pins: readonly Pin[];
    controls: Controls<KeyGame>;
    /** A button's width, in the board's units. */
    side: number;
  }

  const { view, pins, controls, side }: Props = $props();
  /** The middle of the figure that is to move, which stands above its space and beside any others. */
  const figure = $derived.by(() => {
    const mover = current(view);
    const crowd = view.adventurers.filter(({ place }) => place === mover.place);
    const { x, y } = layoutOf(view.components).at(mover.place);
    const width = Math.max(40, 0.62 * side);
    const shift = crowd.indexOf(mover) - (crowd.length - 1) / 2;
    return { x: x + 0.62 * width * shift, y: y - 0.47 * width };
  });
  /** A review offers only some of the moves, and the rest are then left off the board. */
  const isShown = (move: Pin['move']): boolean => !controls.turn.legal.length || controls.can(move);
  const heads = $derived(
    separated(
      pins.map(({ at }) => at),
      side,
      figure,
    ),
  );
  /** Whether the odds under a marker would cover the figure's face. */
  const isOverFigure = ({ x, y }: Point): boolean =>
    Math.abs(x - figure.x) < 0.6 * side && y < figure.y && figure.y - y < 1.2 * side;
</script>

<svg viewBox="0 0 {OPEN_WIDTH} {WORLD.height}" aria-hidden="true">
  {#each pins as { move, route }, index (canonical(move))}
    {#if isShown(move)}
      <polyline points={svgPoints(controls.can(move) ? [...route, nth(heads, index)] : route)} />
    {/if}
  {/each}
</svg>
{#each pins as { move, icon, label, risk, bare, odds }, index (canonical(move))}
  {#if controls.can(move)}
    {const { left, top } = $derived(placed(nth(heads, index)))}
    <button
      class={[icon, { risk, bare }]}
      style:left
      style:top
      aria-label={label}
      title={label}
      {...controls.move(move)}
    >
      <span><Icon name={icon} /></span>
      {#if risk}<b>{risk}</b>{/if}
      {#if odds}<small class={{ above: isOverFigure(nth(heads, index)) }}>{odds}</small>{/if}
    </button>
  {/if}
{/each}

<style>
  svg {
    position: absolute;
    z-index: 2;
    inset: 0;
    width: 100%;
    height: 100%;
    filter: drop-shadow(0 0 1.5px #3d2400);
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke: var(--glow);
    stroke-dasharray: 0.1 9;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 6;
  }

  button {
    position: absolute;
    z-index: 5;
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
  }

  span {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid #3d2400;
    border-radius: 50%;
    background: var(--glow);
    box-shadow: 0 0 10px 4px #ffe27a;
    color: #3d2400;
    font-size: 21px;
  }

  .risk span {
    border-color: #8f1712;
    background: #f7c3b8;
    color: #8f1712;
  }

  b {
    position: absolute;
    top: -1px;
    right: -1px;
    width: 19px;
    border: 1.5px solid #fff;
    border-radius: 50%;
    background: #b3201b;
    color: #fff;
    font: 900 12px/16px var(--text);
  }

  small {
    position: absolute;
    bottom: -5px;
    padding: 0 3px;
    border-radius: 6px;
    background: #3d2400;
    color: #fff4d6;
    font: 800 12px/14px var(--text);
  }

  .above {
    top: -5px;
    bottom: auto;
  }

  .fight span,
  .steal span {
    border-color: var(--glow);
    background: #8f1712;
    color: #fff;
  }

  .bare span {
    border-color: #e4dccb;
    background: #57505e;
    box-shadow: 0 0 5px 1px #ffe27a;
  }

  button:focus-visible {
    outline: 3px solid #1c1622;
    box-shadow: 0 0 0 7px #fff;
  }

  [data-suggested] {
    z-index: 6;
  }

  [data-suggested] span {
    box-shadow:
      0 0 0 3px #fff,
      0 0 0 6px #3d2400,
      0 0 14px 9px #ffe27a;
    animation: beckon calc(var(--tempo) * 900ms) ease-in-out infinite alternate;
  }

  @keyframes beckon {
    to {
      scale: 1.14;
    }
  }
</style>
