<!-- @component Where everyone is on the whole board. It opens the full map. -->
<script lang="ts">
  import { COLUMN, isInside, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import { SEAT_COLOURS, WORLD_COLOURS } from './art.ts';
  import { layoutOf, WORLD } from './geometry.ts';

  const { view, onopen }: { view: View; onopen: () => void } = $props();
  const layout = $derived(layoutOf(view.components));
</script>

<button class="button quiet" aria-haspopup="dialog" data-part="map" onclick={onopen}>
  <svg viewBox={view.open ? '0 0 1920 600' : '480 0 960 600'} aria-hidden="true">
    {#each WORLDS.filter((world) => isInside(world) === view.open) as world (world)}
      <rect x={COLUMN[world] * WORLD.width} {...WORLD} fill={WORLD_COLOURS[world]} />
    {/each}
    {#each view.adventurers as { place, fate }, seat (seat)}
      {#if fate === 'inside'}
        {const { x, y } = $derived(layout.at(place))}
        <circle cx={x} cy={y} r="95" fill={SEAT_COLOURS[seat]} stroke="#fff" stroke-width="30" />
      {/if}
    {/each}
  </svg>
  Map
</button>

<style>
  button {
    flex: none;
    flex-direction: column;
    gap: 1px;
    padding: 0 0.25rem;
    font-size: 0.75rem;
    line-height: 1;
  }

  svg {
    width: auto;
    height: 22px;
    overflow: visible;
    outline: 1px solid var(--edge);
  }
</style>
