<!-- @component The table for a figure, with its card below the map so that it hides nothing. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { attentionOf } from '#src/games/key-to-the-kingdom/attention.ts';
  import Board from '#src/games/key-to-the-kingdom/Board.svelte';
  import Die from '#src/games/key-to-the-kingdom/Die.svelte';
  import * as parts from '#src/games/key-to-the-kingdom/late-parts.ts';
  import Mat from '#src/games/key-to-the-kingdom/Mat.svelte';
  import TrialCard from '#src/games/key-to-the-kingdom/TrialCard.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const table: TableProps<KeyGame> = $props();
  const { view, names, viewer, latest, controls } = $derived(table);
  const thrown = $derived(latest.findLast((event) => event.type === 'threw'));
  const tried = $derived(latest.findLast((event) => 'trial' in event));
  const trial = $derived(view.trial ?? tried?.trial);
</script>

<div class="spread">
  {#if thrown}
    <p class="throw"><Die face={thrown.face} /> {names[thrown.seat]}’s throw</p>
  {/if}
  <Board
    {...table}
    {parts}
    attention={attentionOf(view, latest, false)}
    read={() => undefined}
    steady
  >
    {#snippet tray()}{/snippet}
  </Board>
  {#if trial}
    <TrialCard {view} {trial} who={nth(names, tried?.seat ?? view.active)} {controls} />
  {/if}
  <ul class="bare" aria-label="Adventurers">
    {#each names as name, seat (seat)}
      <Mat {view} {seat} {name} showsCards={seat === viewer || seat === view.winner} />
    {/each}
  </ul>
</div>

<style>
  .spread,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  ul {
    grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  }

  .spread :global(.over) {
    display: none;
  }

  .throw {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 0.9rem;
    font-weight: 750;
  }
</style>
