<!-- @component Each part of the table that a figure may keep, at a size to be read without zooming. -->
<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import Arena from '#src/games/avel/Arena.svelte';
  import EnemyCard from '#src/games/avel/EnemyCard.svelte';
  import { goalsOf, offersOf } from '#src/games/avel/goals.ts';
  import Goals from '#src/games/avel/Goals.svelte';
  import HeroBoard from '#src/games/avel/HeroBoard.svelte';
  import Land from '#src/games/avel/Land.svelte';
  import MoonTrack from '#src/games/avel/MoonTrack.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const table: TableProps<Avel> = $props();
  const { view, names } = $derived(table);
</script>

<div class="parts">
  <div data-part="track"><MoonTrack {view} /></div>
  <div data-part="map">
    <Land {...table}>{#snippet tools()}{/snippet}</Land>
  </div>
  {#if view.battle}<div data-part="battle"><Arena {...table} battle={view.battle} /></div>{/if}
  {#each view.enemies as enemy (enemy.id)}
    <div data-part="enemy"><EnemyCard {view} {enemy} /></div>
  {/each}
  <div data-part="goals"><Goals goals={goalsOf(view, false)} label="Goals" /></div>
  <div data-part="offers"><Goals goals={offersOf(view)} label="On offer" /></div>
  <div data-part="hero">
    <HeroBoard {view} seat={0} name={nth(names, 0)} onopen={() => undefined} />
  </div>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  [data-part='enemy'] {
    padding: 0.4rem;
    border-radius: 10px;
    background: var(--sunk);
  }

  [data-part='hero'] {
    display: grid;
    justify-self: center;
    width: min(12.5rem, 70%);
    margin-block: 1.4rem;
    scale: 1.4;
  }

  /* Pins keep their size. */
  [data-part='hero'] :global(.pin) {
    scale: calc(1 / 1.4);
  }

  /* A pin at the usual top left would cover a neighbour, so each part says where its own go. */
  div.parts :global([data-pinned] > .pin) {
    top: var(--pin-top, 50%);
    left: var(--pin-left, 100%);
    margin: 0;
  }

  [data-part='track']:has(:global(.pin)) {
    --pin-top: -14px;
    --pin-left: 50%;
    padding-top: 24px;
  }

  [data-part='battle'] {
    --pin-top: 100%;
  }

  [data-part='enemy'] {
    --pin-top: 1.1rem;
    --pin-left: calc(100% - 1.1rem);
  }

  [data-part='hero'] :global(.pack) {
    --pin-top: 100%;
  }

  [data-part='hero'] :global(:is(.beside, .own > *)[data-pinned]) {
    --pin-left: calc(100% + 9px);
    justify-self: start;
    outline-width: 1.5px;
  }

  /* The quiz leaves a clash's damage out. */
  .parts [data-part='battle'] :global(.lane:not(:has(strong))) {
    display: block;
  }
</style>
