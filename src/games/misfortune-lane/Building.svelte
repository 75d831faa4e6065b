<script lang="ts">
  import type { Place } from '#machines/misfortune-lane/cards.ts';
  import { BUILDINGS } from './buildings.ts';

  const { place, closed = false }: { place: Place; closed?: boolean } = $props();
</script>

<svg viewBox="0 0 80 64" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <g class={{ closed }}>
    {#each BUILDINGS[place] as [colour, d, width] (d)}
      <path
        {d}
        fill={width ? 'none' : colour}
        stroke={width ? colour : null}
        stroke-width={width}
      />
    {/each}
  </g>
  {#if closed}
    <path d="M12 28l56 28m0-28L12 56" stroke="#ffd43b" stroke-width="7" />
    <path d="M12 28l56 28m0-28L12 56" class="tape" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: var(--building, none);
  }

  .closed {
    filter: grayscale(0.85) brightness(0.8);
  }

  .tape {
    stroke: #1d1826;
    stroke-width: 7;
    stroke-dasharray: 4 5;
    stroke-linecap: butt;
  }
</style>
