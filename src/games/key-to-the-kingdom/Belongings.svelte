<!-- @component All that lies beside the board: each player's cards, the spare holders and the legend. -->
<script lang="ts">
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Legend from './Legend.svelte';
  import Mat from './Mat.svelte';
  import Pile from './Pile.svelte';

  const { view, names, viewer, hints }: TableProps<KeyGame> = $props();
  const isOver = $derived(view.phase === 'over');
</script>

<ul class="bare" aria-label="Adventurers">
  {#each names as name, seat (seat)}
    <Mat
      {view}
      {seat}
      {name}
      showsCards={hints || isOver || seat === viewer || view.winner === seat}
    />
  {/each}
</ul>
{#if view.lost.length > 0}<Pile {view} title="Lost, with the Wizard" holders={view.lost} />{/if}
{#if isOver && view.guarded.length > 0}
  <Pile {view} title="Never found" holders={view.guarded} />
{/if}
<Legend {view} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
    margin-top: 0.2rem;
  }

  @container (min-width: 36rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
