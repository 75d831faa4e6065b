<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import { enemiesOn, heroOf } from '#machines/avel/lookups.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Late from '#src/play/table/Late.svelte';
  import { goalsOf, offersOf } from './goals.ts';
  import Goals from './Goals.svelte';
  import HeroBoard from './HeroBoard.svelte';
  import Icon from './Icon.svelte';
  import Land from './Land.svelte';
  import MoonTrack from './MoonTrack.svelte';
  import Tray from './Tray.svelte';

  const table: TableProps<Avel> = $props();
  const { view, names, hints } = $derived(table);
  const telling = $derived(!!view.campaign && (view.phase === 'story' || !!view.outcome));
  const closeUp = $derived(['wishing', 'overflow', 'feel', 'take', 'claim'].includes(view.phase));

  const loadArena = (): Promise<typeof import('./Arena.svelte')> => import('./Arena.svelte');
  const canBattle = $derived(enemiesOn(view, heroOf(view).tile).length > 0);

  // Fetched a move early, so that a battle opens at once. If this fails, `Late` tries again and says so.
  $effect(() => {
    if (canBattle) loadArena().catch(() => undefined);
  });

  /** A hero's seat, or the key to the map. */
  let opened = $state<number | 'key'>();
  const onclose = (): undefined => (opened = undefined);
</script>

<div class="table">
  <div class="column">
    <MoonTrack {view} />
    {#if telling}
      <Late what="The story" load={() => import('./Story.svelte')}>
        {#snippet children({ default: Story })}<Story {view} />{/snippet}
      </Late>
    {:else if view.battle}
      <div class="battle">
        <Late what="The battle" load={loadArena}>
          {#snippet children({ default: Arena })}
            {#if view.battle}<Arena {...table} battle={view.battle} />{/if}
          {/snippet}
        </Late>
      </div>
    {:else if closeUp}
      <Late what="The picture" load={() => import('./CloseUp.svelte')}>
        {#snippet children({ default: CloseUp })}<CloseUp {view} />{/snippet}
      </Late>
    {/if}
    <!-- The map stays in place behind a battle, so that it keeps its zoom. -->
    <div hidden={telling || closeUp || !!view.battle}>
      <Land {...table}>
        {#snippet tools()}
          <button class="button quiet" onclick={() => (opened = 'key')}>
            <Icon name="beast-eye" /> Map key
          </button>
        {/snippet}
      </Land>
    </div>
  </div>
  <div class="column">
    <Tray {...table} />
    <Goals goals={goalsOf(view, hints && !view.outcome)} label="Goals" />
    <div class="heroes">
      {#each names as name, seat (seat)}<HeroBoard
          {view}
          {seat}
          {name}
          onopen={() => (opened = seat)}
        />{/each}
    </div>
    {#if view.oberon || view.titania}<Goals goals={offersOf(view)} label="On offer" />{/if}
  </div>
</div>

{#if opened === 'key'}
  <Late what="The map key" load={() => import('./MapKey.svelte')} {onclose}>
    {#snippet children({ default: MapKey })}<MapKey {view} {names} {onclose} />{/snippet}
  </Late>
{:else if opened !== undefined}
  {const seat = $derived(opened)}
  <Late what="The hero’s board" load={() => import('./HeroSheet.svelte')} {onclose}>
    {#snippet children({ default: HeroSheet })}<HeroSheet {...table} {seat} {onclose} />{/snippet}
  </Late>
{/if}

<style>
  .table,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }

  .table {
    --frame-height: clamp(16rem, 100dvh - 27rem, 21.5rem);
  }

  /* The buttons beneath hold still while it is fetched. */
  .battle {
    min-height: calc(var(--frame-height) + var(--tap));
  }

  .heroes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.4rem, 1fr));
    gap: 0.35rem;
  }

  /* A lesson or a widget has words above its table, so its buttons keep to the foot of the screen. */
  @container (max-width: 41.99rem) {
    .column + .column {
      display: contents;
    }

    :global(:is([data-lesson], [data-widget])) .table :global(.tray) {
      position: sticky;
      z-index: 2;
      bottom: var(--dock, 0);
      margin-block: -0.2rem;
      padding-block: 0.2rem;
      background: var(--behind, var(--paper));
    }

    :global([data-widget]) .table {
      --behind: var(--tint);
    }
  }

  @container (min-width: 42rem) {
    .table {
      --frame-height: clamp(20rem, 100dvh - 16rem, 34rem);
      grid-template-columns: minmax(0, 1fr) 20.5rem;
      gap: 0.8rem;
    }
  }
</style>
