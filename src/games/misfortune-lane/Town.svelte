<script lang="ts">
  import { PLACES } from '#machines/misfortune-lane/cards.ts';
  import { DAY_ROUNDS } from '#machines/misfortune-lane/components.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { searcher, type Kid } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Lot from './Lot.svelte';
  import Portrait from './Portrait.svelte';
  import Rounds from './Rounds.svelte';
  import { isIn } from './view-queries.ts';

  const { view, controls }: TableProps<Lane> = $props();

  const ROW = 4;
  const atHome = $derived(isIn(view, 'discussion', 'unmask'));
  const active = $derived(view.round > 0 ? searcher(view) : undefined);
  const dusk = $derived(view.phase === 'unmask' ? 1 : (view.round / DAY_ROUNDS) ** 2 * 0.7);

  /** Where a pawn stands, in percent of the street. Kids who have not set out wait on the lane. */
  function spot(kid: Kid, index: number): [number, number] {
    if (!kid.place) return [38 + 8 * index, 50];
    const together = view.kids.filter(({ place }) => atHome || place === kid.place);
    const lot = PLACES.indexOf(atHome ? 'treehouse' : kid.place);
    const shift = (together.indexOf(kid) - (together.length - 1) / 2) * 4.8;
    return [((lot % ROW) + 0.5) * (100 / ROW) + shift, lot < ROW ? 26 : 80];
  }
</script>

<div class="town" data-focus style:--dusk="{dusk * 100}%">
  <Rounds {view} />
  <div class="street" data-active={!active || undefined}>
    {#each PLACES as place, index (place)}
      {#if index === ROW}<span class="lane"></span>{/if}
      <Lot {view} {controls} {place} />
    {/each}
    {#each view.kids as kid, index (kid.name)}
      {const [left, top] = $derived(spot(kid, index))}
      <span
        class={['pawn', { next: kid === active }]}
        style:left="{left}%"
        style:top="{top}%"
        data-active={kid === active || undefined}
      >
        <Portrait kid={kid.name} scared={kid.turn === 'caught' && !atHome} />
      </span>
    {/each}
  </div>
</div>

<style>
  .town {
    --high: color-mix(in oklab, #6b4a8c var(--dusk), light-dark(#6fb7dc, #35688a));
    --low: color-mix(in oklab, #f79a5b var(--dusk), light-dark(#d6eef2, #7fa5ad));
    --building: calc((var(--scene) - 4.2rem - min(12cqi, 5rem)) / 2);
    --grass: light-dark(#8fbb68, #4f7448);

    container-type: inline-size;
    overflow: hidden;
    border-radius: var(--radius);
    background:
      radial-gradient(60% 16% at 20% 43%, var(--grass) 98%, #0000),
      radial-gradient(50% 12% at 85% 43%, var(--grass) 98%, #0000),
      linear-gradient(var(--high), var(--low) 38%, var(--grass) 38%);
    box-shadow: var(--shadow);
  }

  .street {
    position: relative;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.6cqi;
    padding: 1cqi;
  }

  .lane {
    grid-column: 1 / -1;
    height: min(6.5cqi, 2.1rem);
    margin-inline: -1cqi;
    border-block: 2px solid #d9d2bf;
    background:
      repeating-linear-gradient(90deg, #f3e6b0 0 4cqi, #0000 0 8cqi) 0 50% / 100% 2px no-repeat,
      #5f5b6b;
  }

  .pawn {
    position: absolute;
    font-size: min(8cqi, 3.3rem);
    translate: -50% -50%;
    filter: drop-shadow(0 2px 2px #0007);
    pointer-events: none;
    transition-duration: calc(var(--tempo) * 600ms);
    transition-property: left, top;
  }

  .next {
    z-index: 1;
    border-radius: 50%;
    box-shadow: 0 0 0 3px #fff;
    scale: 1.12;
  }
</style>
