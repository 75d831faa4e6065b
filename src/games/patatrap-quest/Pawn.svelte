<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Event, Place } from '#machines/patatrap-quest/state.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import { SEAT_ART } from './art.ts';
  import { FALL, route, standingPoint, STRIDE } from './geometry.ts';
  import { placeName } from './narrate.ts';

  interface Props {
    view: View;
    seat: Seat;
    name: string;
    latest: readonly Event[];
    tempo: number;
  }

  const { view, seat, name, latest, tempo }: Props = $props();
  const { Icon, colour } = $derived(nth(SEAT_ART, seat));
  const place = $derived(nth(view.daredevils, seat).place);

  /** A translation, so that a walk lays nothing out and stays smooth while the page is busy. */
  function offsets(at: Place): { translate: string } {
    const { x, y } = standingPoint(view.components, at, seat);
    return { translate: `calc(${x}cqw - 50%) calc(${y}cqw - 55%)` };
  }

  let pawn: HTMLElement;
  let previous = untrack(() => place);

  $effect(() => {
    const [from, to] = [previous, place];
    previous = to;
    return untrack(() => {
      if (from === to || tempo === 0) return undefined;
      const stops = latest.filter((event) => event.seat === seat).flatMap(route);
      // A pawn that is sent on first rests where it landed, while the trapdoor opens.
      const path = stops.map((stop, index) =>
        stop === stops[index + 1] ? (stops[stops.indexOf(stop) - 1] ?? from) : stop,
      );
      const way = [from, ...(path.at(-1) === to ? path : [from, to])];
      const frames = way.map((at) => ({ ...offsets(at), easing: 'ease-in-out' }));
      const walk = latest.some(({ type }) => type === 'putBack')
        ? pawn.animate(
            [offsets(from), { scale: 2 }, { ...offsets(to), rotate: '-2turn' }],
            FALL * tempo,
          )
        : pawn.animate(frames, (way.length - 1) * STRIDE * tempo);
      return () => walk.cancel();
    });
  });
</script>

<span
  bind:this={pawn}
  class={{ active: seat === view.active }}
  data-active={seat === view.active ? '' : undefined}
  role="img"
  aria-label="{name}’s pawn, at {placeName(place)}"
  style:translate={offsets(place).translate}
>
  <svg viewBox="0 0 20 26" aria-hidden="true">
    <ellipse cx="10" cy="23.6" rx="9" ry="2.4" fill="#0007" />
    <path
      d="M6 16.2a8.4 8.4 0 1 1 8 0l3 6.3q-7 3-14 0z"
      fill={colour}
      stroke="#fff"
      stroke-width="1.3"
      stroke-linejoin="round"
    />
    <Icon x="4" y="3" width="12" height="12" />
  </svg>
</span>

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    width: 7.6cqw;
    pointer-events: none;
    transition: scale calc(var(--tempo) * 200ms);
  }

  .active {
    z-index: 2;
    filter: drop-shadow(0 0 1cqw #fff);
    scale: 1.15;
  }

  svg {
    display: block;
    overflow: visible;
  }
</style>
