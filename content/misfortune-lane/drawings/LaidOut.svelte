<!-- @component All that setup puts on the table, the stash included. -->
<script lang="ts">
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import Backyard from '#src/games/misfortune-lane/Backyard.svelte';
  import CardFace from '#src/games/misfortune-lane/CardFace.svelte';
  import Figure from '#src/games/misfortune-lane/Figure.svelte';
  import Portrait from '#src/games/misfortune-lane/Portrait.svelte';
  import Town from '#src/games/misfortune-lane/Town.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const table: TableProps<Lane> = $props();
  const { view } = $derived(table);
</script>

{#if view.night}<Backyard {...table} />{:else}<Town {...table} />{/if}
<div class="seats">
  <span class="villain"><Figure monster={view.monster} /></span>
  <div class="fan">
    {#each view.stash as card, index (index)}<CardFace {card} components={view.components} />{/each}
  </div>
  <div class="team">
    {#each view.kids as { name } (name)}
      <span><Portrait kid={name} /><small>Age {view.components.ages[name]}</small></span>
    {/each}
  </div>
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.5rem;
  }

  .villain {
    overflow: hidden;
    border-radius: 50%;
    background: #7c68a8;
  }

  .fan,
  .team {
    display: flex;
    flex-wrap: wrap;
    justify-self: start;
    gap: 4px;
    border-radius: 6px;
    font-size: 14px;
  }

  .team {
    grid-column: 1 / -1;
    justify-self: center;
    gap: 0.8rem;
  }

  .team span {
    display: grid;
    justify-items: center;
    border-radius: 6px;
    font-size: 2.4rem;
  }

  small {
    font-size: 0.78rem;
  }
</style>
