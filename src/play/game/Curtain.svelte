<!--
  @component
  Hides the table until its next player has the device. The table, which is public by then, first
  stays up for the last move to be seen, and until the tapping has stopped.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Hidden from '~icons/lucide/eye-off';
  import { isProgram, lastTapY, onlyWhenCalm, THUMB, whenCalm } from '../table/taps.ts';

  interface Props {
    /** Who may lift it. Without a name there is no curtain. */
    name: string | undefined;
    /** What the last move caused, a sentence each. */
    told: readonly string[];
    /** The milliseconds that it takes to watch. */
    watchFor: number;
    onlift: () => void;
    children: Snippet;
  }

  const LEAST_WATCH = 1800;

  const { name, told, watchFor, onlift, children }: Props = $props();
  /** The last move that has been on show for long enough. */
  let watched = $state.raw(untrack(() => told));
  const isDown = $derived(name !== undefined && (watched === told || !told.length || isProgram()));

  $effect(() => {
    if (name === undefined || isDown) return undefined;
    return whenCalm(Math.max(LEAST_WATCH, watchFor), () => (watched = told));
  });

  /** However slow a run of taps is, it stays in one place, and the button is put in another. */
  function avoidThumb(lift: HTMLElement): void {
    scrollTo(0, 0);
    const { top, bottom } = lift.getBoundingClientRect();
    if (lastTapY() > top - THUMB && lastTapY() < bottom + THUMB) lift.style.order = '-1';
  }
</script>

{#if isDown}
  <div class="curtain">
    <div class="words">
      <Hidden width="3rem" height="3rem" />
      <h2>For {name}’s eyes only</h2>
      <p>Everyone else, look away.</p>
      {#if told.length > 0}<p class="told small">Just now: {told.slice(-3).join(' ')}</p>{/if}
    </div>
    <div class="lift" {@attach avoidThumb} {@attach onlyWhenCalm}>
      <button class="button" data-move="curtain" data-suggested onclick={onlift}>
        I am {name}: show me
      </button>
      <small>Ready after a second with no taps</small>
    </div>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  .curtain,
  .words,
  .lift {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6rem;
  }

  .curtain {
    gap: 1.2rem;
    min-height: min(28rem, 62dvh);
    padding: 1rem;
    border-radius: var(--radius);
    background:
      repeating-linear-gradient(90deg, #0000 0, #0002 1.4rem, #0000 2.8rem),
      light-dark(var(--accent), color-mix(in srgb, var(--accent) 24%, var(--paper)));
    color: light-dark(var(--on-accent), var(--ink));
    text-align: center;
    overflow-wrap: anywhere;
  }

  .words {
    min-height: 12rem;
  }

  .told {
    max-width: 26rem;
    padding: 0.4rem 0.7rem;
    border-radius: 10px;
    background: #0004;
    line-height: 1.3;
  }

  .lift {
    gap: 0.2rem;
  }

  .lift:not(:global([data-waiting])) small {
    visibility: hidden;
  }
</style>
