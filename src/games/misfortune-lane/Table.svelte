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
  <div
    class={['table', { crowded: view.kids.length > 2, night: view.night }]}
    style:--kids={view.kids.length}
  >
    <div class="scene">
      {#if view.night}<Backyard {...table} />{:else}<Town {...table} />{/if}
    </div>
    <div class="choices">
      {#if view.night && !atTreehouse && !survived}<Attack {view} latest={table.latest} />{/if}
      <Tray {...table} />
      {#if view.phase === 'dusk'}{@render stash()}{/if}
    </div>
    <div class="team">
      {#if atTreehouse}
        <div class="stored" data-key>
          <p class="eyebrow">In the treehouse: {stored.length}</p>
          <Cards {view} cards={stored} />
          {#if view.phase === 'discussion'}
            <p class="small">
              Night adds an encounter at {listed(view.components.encountersFrom)} cards.
            </p>
          {/if}
        </div>
      {/if}
      <ul class="bare" aria-label="The Kids, oldest first">
        {#each view.kids as kid (kid.name)}<KidBoard {...table} {kid} />{/each}
      </ul>
    </div>
    <div class="monster"><Lair {...table} /></div>
    {#if !atTreehouse && view.stash.length > 0 && table.controls.offered('play').length === 0}
      <div class="spare">{@render stash()}</div>
    {/if}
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
    gap: var(--gap);
  }

  /* The town or the yard is at most --scene high, which leaves room for the controls and the Kids. */
  .table {
    --gap: 0.35rem;
    --row: 3.35rem;
    --tray: 3.9rem;
    --rows: calc(var(--kids) * (var(--row) + var(--gap)));
    --scene: max(13.5rem, var(--room, 40rem) - var(--tray) - var(--rows) - 0.9rem);
  }

  .crowded {
    --gap: 0.2rem;
    --row: 2.875rem;
    --tray: 3.3rem;
  }

  .stored {
    padding: 0.35rem 0.6rem 0.6rem;
    border-radius: 12px;
    background: var(--sunk);
  }

  /* A phone has no room for it, and keeps it in the Notes. */
  .table > .spare {
    display: none;
  }

  @container (min-width: 42rem) {
    .table {
      --scene: max(17rem, var(--room, 40rem) - 14rem);

      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
      gap: 0.4rem 0.6rem;
    }

    .night {
      --scene: max(17rem, var(--room, 40rem) - 16.5rem);
    }

    .scene,
    .spare {
      grid-column: 1 / -1;
    }

    .team {
      grid-area: 2 / 2 / 4;
    }

    .table > .spare {
      display: block;
    }

    /* Nobody scrolls a room's shared table. It leaves out small print that each phone has. */
    :global([data-shared-table]) .table {
      --scene: max(15rem, var(--room) - 17rem);
    }

    :global([data-shared-table]) .spare .stored {
      grid-template-columns: 6.5rem minmax(0, 1fr);
      align-items: center;
      padding-block: 0.35rem;
    }

    :global([data-shared-table]) .spare :global(.stash) {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-columns: none;
    }

    :global([data-shared-table]) .stored + ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    :global([data-shared-table]) .stored + ul :global(.hand small) {
      display: none;
    }
  }

  :global([data-shared-table]) .stored :global(.stash small) {
    display: none;
  }

  /* A phone on its side. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    @container (min-width: 32rem) {
      .table {
        --gap: 0.2rem;
        --row: 2.875rem;
        --tray: 3.3rem;
        --scene: max(13.5rem, var(--room, 20rem) - 4rem);

        grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
        gap: var(--gap) 0.5rem;
      }

      .scene {
        grid-area: 1 / 1 / 3;
      }

      .choices {
        grid-area: 1 / 2;
      }

      .team {
        grid-area: 2 / 2 / 4;
      }

      .monster {
        grid-area: 3 / 1;
      }
    }
  }
</style>
