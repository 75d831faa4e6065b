<script lang="ts" module>
  export type LateParts = typeof import('./late-parts.ts');

  let fetched = $state.raw<LateParts>();
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import type { Hazard } from '#machines/key-to-the-kingdom/components.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { START } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Late from '#src/play/table/Late.svelte';
  import { loadOrRetry } from '#src/site/load-or-retry.ts';
  import { attentionOf } from './attention.ts';
  import Board from './Board.svelte';
  import MiniMap from './MiniMap.svelte';
  import Seats from './Seats.svelte';
  import Tray from './Tray.svelte';

  interface Props extends TableProps<KeyGame> {
    /** Given by a widget, a lesson or the demonstration, which is drawn whole and ahead of time. */
    guided?: LateParts;
  }

  const { guided, ...table }: Props = $props();
  const { view, latest, controls } = $derived(table);
  const { legal } = $derived(controls.turn);
  const attention = $derived(attentionOf(view, latest, legal.length > 0));
  /** In a game, the whole table fits the screen. */
  const fitted = $derived(!guided && view.phase !== 'over');

  const CHOICES = ['hide', 'steal', 'claim', 'cast', 'bring', 'forfeit'];
  const chooses = $derived(legal.some(({ type }) => CHOICES.includes(type)));

  /** The hazard that was tapped, to be read until the next tap or move. */
  let tapped = $state.raw<{ hazard: Hazard | undefined; during: typeof latest }>();
  const reading = $derived(tapped?.during === latest && !view.trial ? tapped.hazard : undefined);
  const read = (hazard?: Hazard): void => {
    tapped = { hazard: hazard === reading ? undefined : hazard, during: latest };
  };
  const hasCard = $derived(chooses || !!reading || !!attention.trial);

  const parts = $derived(guided ?? fetched);
  const needsParts = $derived(
    hasCard ||
      !fitted ||
      legal.some(({ type }) => type !== 'throw') ||
      view.adventurers.every(({ place }) => place !== START),
  );
  let root = $state<HTMLElement>();

  async function fetchParts(): Promise<void> {
    fetched = await loadOrRetry('The game’s markers and cards', () => import('./late-parts.ts'));
    await tick();
    // The keyboard's place went with the Throw button, before there was a marker to take it.
    if (document.activeElement !== document.body) return;
    root?.querySelector<HTMLElement>('[data-move]')?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (!parts && needsParts) void fetchParts();
  });

  let showsKingdom = $state(false);
  const onopen = (): boolean => (showsKingdom = true);
  const onclose = (): boolean => (showsKingdom = false);
</script>

{#snippet card()}
  {#if parts}<parts.Cards {table} {attention} {chooses} {reading} onclose={() => read()} />{/if}
{/snippet}

<div class={['kingdom', { fitted }]} bind:this={root}>
  <Board
    {...table}
    {parts}
    {attention}
    {read}
    card={hasCard ? card : undefined}
    steady={!!reading && !attention.trial}
    foldsInPlace={!!guided}
  >
    {#snippet tray()}
      <Tray {...table} chanceOf={parts?.chanceOf}><MiniMap {view} {onopen} /></Tray>
    {/snippet}
  </Board>
  <div class="players">
    {#if fitted}<Seats {...table} {onopen} />{:else if parts}<parts.Belongings {...table} />{/if}
  </div>
</div>
{#if showsKingdom}
  <Late what="The map" load={() => import('./Overview.svelte')} {onclose}>
    {#snippet children({ default: Overview })}<Overview {table} {onclose} />{/snippet}
  </Late>
{/if}

<style>
  .kingdom {
    display: grid;
    grid-template: clamp(19rem, 100svh - 25.5rem, 34rem) auto auto / minmax(0, 1fr) auto auto;
  }

  .fitted {
    grid-template-rows: minmax(200px, 1fr) auto auto;
    min-height: calc(var(--room, 31rem) - 0.25rem);
  }

  /* The board's frame, its tools and what lies over it each take a place in this grid. */
  .kingdom :global(:is(.board, .pan-zoom)) {
    display: contents;
  }

  .kingdom :global(:is(.pan-zoom > .frame, .board > .over)) {
    position: relative;
    grid-area: 1 / 1 / 2 / -1;
    height: auto;
    contain: size;
  }

  .kingdom :global(.pan-zoom > .button) {
    align-self: center;
  }

  .players {
    grid-area: -2 / 1 / -1 / -1;
  }

  /* A phone on its side: the board has the whole height, and cards lie beside it. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    .fitted {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 13.5rem 2.75rem 2.75rem;
    }

    .fitted :global(:is(.pan-zoom > .frame, .board > .over)) {
      grid-area: 1 / 1 / -1 / 2;
      margin-right: 0.4rem;
    }

    .fitted .players {
      grid-area: 1 / 2 / 2 / -1;
    }

    .fitted :global(.pan-zoom > .tools) {
      grid-area: 2 / 2;
    }

    .fitted :global(.dealt) {
      position: absolute;
      z-index: 1;
      inset: auto auto 3.5rem calc(100% + 0.4rem);
      width: 19rem;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .kingdom {
      grid-template-rows: 19rem auto auto auto;
    }
  }
</style>
