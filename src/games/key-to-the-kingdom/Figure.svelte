<script lang="ts">
  import { untrack } from 'svelte';
  import type { Point } from '#src/play/table/camera.ts';
  import { iconUrl } from './art.ts';
  import { distance, placed } from './geometry.ts';
  import { TIME } from './timing.ts';

  interface Props {
    icon: string;
    colour: string;
    at: Point;
    /** The spaces that it has just walked over. Without any, it leaps. */
    via?: readonly Point[];
    /** Its place among those on the same space, with 0 in the middle. */
    shift?: number;
    active?: boolean;
    /** It waits for the Demon King to land first. */
    late?: boolean;
    /** A marker lies where its head would be, so it shrinks to a counter on its own space. */
    ducks?: boolean;
    tempo: number;
  }

  const { icon, colour, at, via = [], shift = 0, active, late, ducks, tempo }: Props = $props();
  const point = $derived(at);
  const isKing = $derived(icon === 'king');
  let figure: SVGElement;
  let before = untrack(() => at);

  $effect(() => {
    const [from, to] = [before, point];
    before = to;
    untrack(() => {
      if (tempo === 0 || distance(from, to) === 0) return;
      const duration = tempo * (via.length > 0 ? TIME.step * via.length : TIME.leap);
      const stops = [from, ...via, ...(via.at(-1) === to ? [] : [to])];
      const delay = late ? tempo * TIME.leap * 1.4 : 0;
      figure.animate(stops.map(placed), {
        duration,
        delay,
        fill: 'backwards',
        easing: 'ease-in-out',
      });
      if (via.length === 0) figure.animate({ scale: [1, 1.9, 1] }, { duration, delay });
    });
  });
</script>

<svg
  bind:this={figure}
  class={{ king: isKing, active, ducks }}
  viewBox="-20 -46 40 54"
  style:left={placed(point).left}
  style:top={placed(point).top}
  style:--shift={shift}
  data-active={active || undefined}
  data-part={icon}
  aria-hidden="true"
>
  {#if active}<ellipse class="halo" cy="2" rx="21" ry="10" />{/if}
  <ellipse cy="2" rx="15" ry="6" fill="#0006" />
  <g fill={colour} stroke={isKing ? '#ff5a3c' : '#fff'} stroke-width="2" stroke-linejoin="round">
    {#if isKing}<path d="M0-18-27-42l3 22 7-3 2 13 15 0 15 0 2-13 7 3 3-22z" />{/if}
    <path
      d={isKing ? 'M-16 3l7-22h18l7 22-8-3-8 5-8-5z' : 'M-12 1q7-8 7-18h10q0 10 7 18-12 6-24 0z'}
    />
    <circle cy="-28" r="15" />
  </g>
  <use
    href={iconUrl(icon)}
    x="-11"
    y="-39"
    width="22"
    height="22"
    color={isKing ? '#ff8a66' : '#fff'}
  />
</svg>

<style>
  svg {
    position: absolute;
    z-index: 3;
    width: max(28px, 40 * var(--unit));
    overflow: visible;
    filter: drop-shadow(0 1px 1px #000a);
    pointer-events: none;
    translate: calc(-50% + var(--shift) * 62%) -85%;
  }

  .king {
    width: max(36px, 54 * var(--unit));
  }

  .ducks {
    transition: translate calc(var(--tempo) * 200ms);
    translate: calc(-50% + var(--shift) * 62%) -33%;
  }

  .ducks :is(ellipse, path) {
    display: none;
  }

  .halo {
    fill: #ffd04d88;
    stroke: #3d2400;
    stroke-width: 1.5;
  }

  .active {
    z-index: 4;
    filter: drop-shadow(0 0 2px var(--glow)) drop-shadow(0 0 4px var(--glow));
  }
</style>
