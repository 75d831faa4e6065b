<!-- @component One location, large enough to read, with something beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Place } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import Lot from '#src/games/misfortune-lane/Lot.svelte';
  import type { TableProps } from '#src/play/look.ts';

  type Props = TableProps<Lane> & { place: Place; children: Snippet };
  const { view, controls, place, children }: Props = $props();
</script>

<div class="plot">
  <div class="ground"><Lot {view} {controls} {place} /></div>
  <div class="beside">{@render children()}</div>
</div>

<style>
  .plot {
    display: grid;
    grid-template-columns: min(6.6rem, 36%) minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  .ground {
    display: grid;
    padding: 0.2rem;
    border-radius: 10px;
    background: linear-gradient(light-dark(#a9d6ea, #35688a) 60%, light-dark(#8fbb68, #4f7448) 0);
  }

  div.ground > :global(button) {
    font-size: 13px;
  }

  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
</style>
