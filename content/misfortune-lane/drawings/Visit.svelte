<!-- @component A close look at the first Kid's Search: the location, and the cards drawn there. -->
<script lang="ts">
  import { defined } from '#machines/core/defined.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { nameOf } from '#machines/misfortune-lane/names.ts';
  import Portrait from '#src/games/misfortune-lane/Portrait.svelte';
  import Tray from '#src/games/misfortune-lane/Tray.svelte';
  import type { TableProps } from '#src/play/look.ts';
  import NamedCard from './NamedCard.svelte';
  import Plot from './Plot.svelte';

  const table: TableProps<Lane> = $props();
  const { name, place, inventory, turn } = $derived(nth(table.view.kids, 0));
</script>

<Plot {...table} place={defined(place)}>
  <p class="eyebrow">
    <span class="portrait"><Portrait kid={name} scared={turn === 'caught'} /></span>
    {nameOf(name)} holds
  </p>
  <div class="held">
    {#each inventory as card, index (index)}
      <NamedCard {card} components={table.view.components} />
    {/each}
  </div>
</Plot>
{#if turn === 'caught'}<div class="outcome"><Tray {...table} /></div>{/if}

<style>
  p,
  .held {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }

  .portrait {
    font-size: 1.7rem;
  }

  .outcome {
    margin-top: 0.35rem;
  }
</style>
