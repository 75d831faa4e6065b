<script lang="ts">
  import { listed } from '#machines/core/words.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { cardsIn } from '#machines/misfortune-lane/view.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Attack from './Attack.svelte';
  import Backyard from './Backyard.svelte';
  import Cards from './Cards.svelte';
  import Casting from './Casting.svelte';
  import KidBoard from './KidBoard.svelte';
  import Lair from './Lair.svelte';
  import Stash from './Stash.svelte';
  import Town from './Town.svelte';
  import Tray from './Tray.svelte';
  import { isIn } from './view-queries.ts';

  const table: TableProps<Lane> = $props();
  const { view } = $derived(table);
  const stored = $derived(cardsIn(view.piles.treehouse));
  const survived = $derived(view.phase === 'over' && view.health > 0);
  const atTreehouse = $derived(isIn(view, 'discussion', 'unmask', 'dusk'));
</script>

{#snippet stash()}
  <div class="stored">
    <p class="eyebrow">The Monster’s stash: {view.stash.length}</p>
    <Stash {view} />
  </div>
{/snippet}

{#if isIn(view, 'chooseMonster', 'chooseKids')}
  <Casting {...table} />
{:else}
  <div class="table">
    <div>
      {#if view.night}<Backyard {...table} />{:else}<Town {...table} />{/if}
      {#if view.night && !atTreehouse && !survived}<Attack {view} latest={table.latest} />{/if}
      <Tray {...table} />
    </div>
    <div>
      {#if view.phase === 'dusk'}{@render stash()}{/if}
      {#if atTreehouse}
        <div class="stored">
          <p class="eyebrow">In the treehouse: {stored.length}</p>
          <Cards {view} cards={stored} />
          {#if view.phase === 'discussion'}
            <p class="small">
              Night adds an encounter at each of {listed(view.components.encountersFrom)} cards.
            </p>
          {/if}
        </div>
      {/if}
      <ul class="bare" aria-label="The Kids, oldest first">
        {#each view.kids as kid (kid.name)}<KidBoard {...table} {kid} />{/each}
      </ul>
      <Lair {...table} />
      {#if !atTreehouse && view.stash.length > 0 && table.controls.offered('play').length === 0}
        <div class="spare">{@render stash()}</div>
      {/if}
    </div>
  </div>
{/if}

<style>
  .table,
  .table > div,
  .stored,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }

  .stored {
    padding: 0.35rem 0.6rem 0.6rem;
    border-radius: 12px;
    background: var(--sunk);
  }

  /* A phone has no room for it, and keeps it in the Notes. */
  .spare {
    display: none;
  }

  @container (min-width: 42rem) {
    .spare {
      display: block;
    }

    .table {
      grid-template-columns: minmax(0, 1.8fr) minmax(18.5rem, 1fr);
      gap: 0.7rem;
    }
  }
</style>
