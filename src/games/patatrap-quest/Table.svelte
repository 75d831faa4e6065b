<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Adventures from './Adventures.svelte';
  import { BOSS_ART } from './art.ts';
  import Castle from './Castle.svelte';
  import CharacterBoard from './CharacterBoard.svelte';
  import Key from './Key.svelte';
  import { narrate } from './narrate.ts';
  import ScoreSheet from './ScoreSheet.svelte';
  import Tray from './Tray.svelte';

  const table: TableProps<Patatrap> = $props();
  const { view, names, viewer, latest, controls } = $derived(table);
  const between = $derived(
    !!view.hauls && ['chooseAdventure', 'scoring', 'over'].includes(view.phase),
  );
  const victory = $derived(latest.find((event) => event.type === 'won'));
</script>

{#if between}
  <div class="stack">
    {#if victory}
      <p class="victory" style:background={BOSS_ART[victory.adventure].colour}>
        {narrate(victory, names)}
      </p>{/if}
    {#if view.phase === 'chooseAdventure'}<Adventures {view} {names} {controls} />{/if}
    <ScoreSheet {view} {names} />
    {#if view.phase === 'scoring'}
      <button class="button primary" {...controls.move({ type: 'tally' })}>
        Crown the winner
      </button>
    {/if}
  </div>
{:else}
  <div class="table">
    <div class="board">
      <Castle {...table} />
      <Key {view} />
    </div>
    <div class="side">
      <Tray {...table} />
      <ul class="bare" aria-label="Character boards">
        {#each names as name, seat (seat)}
          <CharacterBoard {view} {seat} {name} {latest} own={seat === viewer} />
        {/each}
      </ul>
    </div>
  </div>
{/if}

<style>
  .table,
  .side,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
  }

  .victory {
    padding: 0.7rem;
    border-radius: var(--radius);
    color: #fff;
    font: 650 1.25rem/1.2 var(--display);
    text-align: center;
  }

  .board {
    position: relative;
  }

  ul {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  @container (min-width: 36rem) {
    .table {
      grid-template-columns: minmax(0, max(19rem, var(--room, 100dvh - 11rem))) minmax(
          13.5rem,
          1fr
        );
      gap: 0.8rem;
    }

    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
