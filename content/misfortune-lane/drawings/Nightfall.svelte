<!-- @component The treehouse before Night is set up, and afterwards what was added. -->
<script lang="ts">
  import { count } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { cardsIn } from '#machines/misfortune-lane/view.ts';
  import Backyard from '#src/games/misfortune-lane/Backyard.svelte';
  import Stash from '#src/games/misfortune-lane/Stash.svelte';
  import Tray from '#src/games/misfortune-lane/Tray.svelte';
  import type { TableProps } from '#src/play/look.ts';
  import Treehouse from './Treehouse.svelte';

  const table: TableProps<Lane> = $props();
  const { view } = $derived(table);
  const added = $derived(count(cardsIn(view.piles.treehouse), 'encounter'));
</script>

<div>
  {#if view.night}
    <p class="notice good">
      Add {plural(added, 'encounter')}. Set the Monster’s health to {view.health}.
    </p>
    <Backyard {...table} />
    <Stash {view} />
  {:else}
    <Tray {...table} />
    <Treehouse {...table} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    max-width: 30rem;
  }
</style>
