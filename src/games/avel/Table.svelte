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

  /** What takes the map's place. */
  const scene = $derived.by(() => {
    if (view.campaign && (view.phase === 'story' || view.outcome)) return 'story';
    if (view.battle) return 'battle';
    if (view.phase === 'feel') return 'bag';
    return ['wishing', 'overflow', 'take', 'claim'].includes(view.phase) ? 'close-up' : 'map';
  });

  const loadArena = (): Promise<typeof import('./Arena.svelte')> => import('./Arena.svelte');
  const loadBag = (): Promise<typeof import('./Bag.svelte')> => import('./Bag.svelte');
  const canBattle = $derived(enemiesOn(view, heroOf(view).tile).length > 0);

  // Fetched a move early, so that a battle opens at once. If this fails, `Late` tries again and says so.
  $effect(() => {
    if (canBattle) Promise.all([loadArena(), loadBag()]).catch(() => undefined);
  });

  /** A hero's seat, or the key to the map. */
  let opened = $state<number | 'key'>();
  const onclose = (): undefined => (opened = undefined);
</script>

<div class="table" data-scene={scene}>
  <div class="room">
    <MoonTrack {view} />
    <div class="scene" data-focus>
      {#if scene === 'story'}
        <Late what="The story" load={() => import('./Story.svelte')}>
          {#snippet children({ default: Story })}<Story {view} />{/snippet}
        </Late>
      {:else if scene === 'battle'}
        <Late what="The battle" load={loadArena}>
          {#snippet children({ default: Arena })}
            {#if view.battle}<Arena {...table} battle={view.battle} />{/if}
          {/snippet}
        </Late>
      {:else if scene === 'bag'}
        <Late what="The bag" load={loadBag}>
          {#snippet children({ default: Bag })}{#key view}<Bag {...table} />{/key}{/snippet}
        </Late>
      {:else if scene === 'close-up'}
        <Late what="The picture" load={() => import('./CloseUp.svelte')}>
          {#snippet children({ default: CloseUp })}<CloseUp {view} />{/snippet}
        </Late>
      {/if}
      <!-- The map stays in place behind a battle, so that it keeps its zoom. -->
      <div class="map" hidden={scene !== 'map'}>
        <Land {...table}>
          {#snippet tools()}
            <button class="button quiet" aria-label="Map key" onclick={() => (opened = 'key')}>
              <Icon name="spell-book" />Key
            </button>
          {/snippet}
        </Land>
      </div>
    </div>
    <div class="dock" hidden={scene === 'bag'}>
      {#if scene !== 'bag'}<Tray {...table} />{/if}
    </div>
    <div class="heroes">
      {#each names as name, seat (seat)}<HeroBoard
          {view}
          {seat}
          {name}
          isOwn={seat === table.viewer && names.length > 1}
          onopen={() => (opened = seat)}
        />{/each}
    </div>
  </div>
  <div class="notes">
    <Goals goals={goalsOf(view, hints && !view.outcome)} label="Goals" />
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
  .notes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }

  .table {
    --scene-height: clamp(18rem, 100dvh - 25rem, 22rem);
  }

  .room {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }

  /* The buttons beneath hold still while a scene is fetched. */
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--scene-height);
  }

  .map {
    --frame-height: var(--scene-height);
  }

  .dock:not([hidden]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .heroes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0.35rem;
  }

  :global([data-status]) .table {
    --scene-height: 0px;
  }

  :global([data-status]) .map {
    --frame-height: 100%;
  }

  /* In a game on a phone, the scene takes what the buttons and a strip of heroes leave. */
  @container (max-width: 41.99rem) {
    :global([data-status]) .room {
      height: max(28rem, min(var(--room), 46rem));
    }

    :global([data-status]) .scene {
      flex: 1;
    }

    :global([data-status]) .dock {
      flex: none;
      min-height: 6.7rem;
      max-height: 35%;
    }

    :global([data-status]) [data-scene='battle'] .dock {
      min-height: 5.9rem;
    }

    :global([data-status]) .heroes {
      grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
    }

    :global([data-status]) :is(.scene, .dock) {
      order: 1;
    }

    /* A review has more words above its table than a game has. */
    :global([data-status] [inert]) .table .dock {
      min-height: 0;
    }

    /* These scenes show the hero themselves. */
    :global([data-status]) :is([data-scene='battle'], [data-scene='bag']) .heroes {
      display: none;
    }

    /* A lesson or a widget has words above its table, so its buttons keep to the foot of the screen. */
    :global(:is([data-lesson], [data-widget])) .table :is(.dock, :global(section > .tray)) {
      position: sticky;
      z-index: 2;
      bottom: var(--dock, 0);
      margin-block: -0.2rem;
      padding-block: 0.2rem;
      background: var(--behind, var(--paper));
    }

    :global(:is([data-lesson], [data-widget])) .map :global(.pan-zoom) {
      scroll-margin-bottom: calc(var(--dock, 0px) + 7rem);
    }

    :global([data-widget]) .table {
      --behind: var(--tint);
    }
  }

  @container (min-width: 42rem) {
    .table {
      --scene-height: clamp(22rem, 100dvh - 13rem, 36rem);

      grid-template: 1.75rem auto auto minmax(0, 1fr) / minmax(0, 1fr) 16rem;
      gap: 0.35rem 0.7rem;
    }

    .room {
      display: contents;
    }

    .scene {
      grid-area: 2 / 1 / 5;
    }

    .dock {
      grid-area: 1 / 2 / 3;
    }

    .heroes {
      grid-area: 3 / 2;
      grid-template-columns: minmax(0, 1fr);
    }

    .notes {
      grid-area: 4 / 2;
    }

    /* The buttons are at the top, and may push the heroes and then the notes out of their way. */
    :global([data-status]) .table {
      grid-template-rows: 1.75rem minmax(8.5rem, max-content) auto minmax(0, 1fr);
      height: max(19rem, var(--room));
    }

    :global([data-status]) .dock {
      max-height: calc(var(--room) - 7rem);
    }

    :global([data-status]) .dock :global(.tray) {
      display: flex;
      align-content: start;
    }

    :global([data-status]) :is(.heroes, .notes) {
      overflow-y: auto;
    }

    @media (min-height: 45rem) {
      :global([data-status]) .table:not(:has(.heroes > :global(:nth-child(3)))) {
        grid-template-rows: 1.75rem minmax(8.5rem, max-content) minmax(0, 1fr) auto;
      }
    }

    /* A room's shared table has no buttons to keep room for. */
    :global([data-shared-table] [data-status]) .table {
      grid-template-rows: 1.75rem max-content auto minmax(0, 1fr);
    }

    @media (max-height: 30rem) {
      :global([data-status]) .table {
        grid-template-columns: minmax(0, 1fr) 20rem;
      }

      :global([data-status]) .heroes {
        grid-template-columns: 1fr 1fr;
      }
    }
  }
</style>
