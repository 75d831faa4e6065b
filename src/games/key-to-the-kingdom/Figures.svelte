<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { kingSpace } from '#machines/key-to-the-kingdom/demon-king.ts';
  import { START } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { Event } from '#machines/key-to-the-kingdom/state.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import { SEAT_COLOURS } from './art.ts';
  import Figure from './Figure.svelte';
  import { distance, layoutOf } from './geometry.ts';
  import type { Pin } from './pins.ts';

  interface Props {
    view: View;
    latest: readonly Event[];
    /** Show where everyone stood before the fold that has just happened. */
    beforeFold: boolean;
    pins: readonly Pin[];
    tempo: number;
  }

  const { view, latest, beforeFold, pins, tempo }: Props = $props();
  const layout = $derived(layoutOf(view.components));
  const walk = $derived(latest.find((event) => event.type === 'walked'));
  const places = $derived(
    view.adventurers.map(({ place, fate }, seat) => {
      const fold = latest.find(
        (event) => event.seat === seat && (event.type === 'swept' || event.type === 'folded'),
      );
      const isGone = fate === 'locked' || (fate === 'safe' && view.open !== beforeFold);
      if (beforeFold && fold && 'from' in fold) return fold.from;
      return isGone ? undefined : place;
    }),
  );
  const isFirstTurn = $derived(!view.open && places.every((place) => place === START));
  const king = $derived(kingSpace(view)?.id ?? (isFirstTurn ? START : undefined));
  const crowd = $derived([...places, king]);

  function ducks(place: string): boolean {
    const { x, y } = layout.at(place);
    return pins.some(({ at }) => distance(at, { x, y: y - 36 }) < 28);
  }

  function shiftOf(index: number): number {
    const together = crowd.flatMap((place, each) => (place === crowd[index] ? [each] : []));
    return together.indexOf(index) - (together.length - 1) / 2;
  }
</script>

{#each places as place, seat (seat)}
  {#if place}
    <Figure
      icon="seat-{seat}"
      colour={nth(SEAT_COLOURS, seat)}
      at={layout.at(place)}
      via={walk?.seat === seat ? walk.path.map((id) => layout.at(id)) : []}
      shift={shiftOf(seat)}
      ducks={seat !== view.active && ducks(place)}
      active={seat === view.active}
      late={latest.some((event) => event.type === 'captured' && event.seat === seat)}
      {tempo}
    />
  {/if}
{/each}
{#if king}
  <Figure
    icon="king"
    colour="#150f1a"
    at={layout.at(king)}
    shift={shiftOf(places.length)}
    {tempo}
  />
{/if}
