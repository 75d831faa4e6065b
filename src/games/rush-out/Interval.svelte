<script lang="ts">
  import type { RushOut } from '#machines/rush-out/game.ts';
  import { winsOf } from '#machines/rush-out/rounds.ts';
  import type { View } from '#machines/rush-out/view.ts';
  import type { Controls } from '#src/play/table/controls.ts';
  import Trophy from '~icons/game-icons/trophy-cup';
  import Key from './Key.svelte';
  import { roundStory } from './narrate.ts';

  interface Props {
    view: View;
    controls: Controls<RushOut>;
    keys: readonly string[];
  }

  const { view, controls, keys }: Props = $props();
  const last = $derived(view.rounds.at(-1));
</script>

<div class="shade">
  <div class="scroll" data-active>
    <span><Trophy aria-hidden="true" /></span>
    {#if last}
      <p class="title">Round {view.rounds.length} to the {last.side}</p>
      <p>{roundStory(last)}</p>
    {/if}
    <p class="score">
      Heroes {winsOf(view.rounds, 'heroes')}, sorcerer {winsOf(view.rounds, 'sorcerer')}
    </p>
    {#if controls.can({ type: 'ready' })}
      <button {...controls.move({ type: 'ready' })}>
        Ready for round {view.rounds.length + 1}
        {#each keys as key (key)}<Key {key} />{/each}
      </button>
    {/if}
  </div>
</div>

<style>
  .shade {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    place-content: center;
    padding-inline: 1rem;
    border-radius: inherit;
    background: #120c1c99;
  }

  .scroll {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.4rem;
    max-width: 20rem;
    min-height: 16.2rem;
    padding: 1rem 1.2rem;
    border: 3px double #8a6a2c;
    border-radius: 14px;
    background: #f3e7c9;
    box-shadow: var(--lifted);
    color: #3b2d1a;
    text-align: center;
  }

  span {
    color: #a36d00;
    font-size: 2.4rem;
    line-height: 1;
  }

  .title {
    font: 650 1.2rem/1.2 var(--display);
  }

  .score {
    font-weight: 750;
  }

  button {
    position: relative;
    margin-top: 0.6rem;
    min-height: var(--tap);
    padding-inline: 1.1rem;
    border: 0;
    border-radius: 12px;
    background: #4a2380;
    color: #fff;
    font-weight: 750;
  }

  /* Each person's key is at their own end. */
  button > :global(kbd:first-of-type) {
    right: auto;
    left: -4px;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .shade {
      position: relative;
      order: -1;
      padding: 0.3rem;
    }

    .scroll {
      min-height: 0;
      padding: 0.6rem;
    }
  }
</style>
