<!-- @component The Night's table, with the damage and the Kids' cards nearest to a widget's controls. -->
<script lang="ts">
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import Attack from '#src/games/misfortune-lane/Attack.svelte';
  import Backyard from '#src/games/misfortune-lane/Backyard.svelte';
  import KidBoard from '#src/games/misfortune-lane/KidBoard.svelte';
  import Tray from '#src/games/misfortune-lane/Tray.svelte';
  import { lastOf } from '#src/games/misfortune-lane/view-queries.ts';
  import type { TableProps } from '#src/play/look.ts';

  const table: TableProps<Lane> = $props();
  const { view, latest } = $derived(table);
  const hit = $derived(lastOf(latest, 'hit'));
</script>

<div class="hands">
  <div>
    <Attack {view} {latest} />
    {#if hit}
      <p class="notice good">The Monster took {hit.damage} damage, leaving {hit.health} health.</p>
    {:else}
      <Tray {...table} />
    {/if}
    <ul class="bare" aria-label="The Kids, oldest first">
      {#each view.kids as kid (kid.name)}<KidBoard {...table} {kid} />{/each}
    </ul>
  </div>
  <div><Backyard {...table} /></div>
</div>

<style>
  div,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }

  @container (min-width: 42rem) {
    .hands {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.7rem;
    }
  }
</style>
