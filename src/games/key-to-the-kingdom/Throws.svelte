<!-- @component The throws of a fight or a crossing: those made, and a place for each still allowed. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { mostThrows, testFor } from '#machines/key-to-the-kingdom/dice-tests.ts';
  import { challengeOf, type Trial } from '#machines/key-to-the-kingdom/state.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import Die from './Die.svelte';

  const { view, trial, verdict }: { view: View; trial: Trial; verdict: string | null } = $props();

  const { faces, progress, outcome } = $derived(trial);
  const test = $derived(testFor(challengeOf(view, trial), trial.aided));
  const toCome = $derived(outcome ? 0 : (mostThrows(test) ?? faces.length + 1) - faces.length);
  const sum = $derived.by(() => {
    if (test.kind === 'duel') return test.bonus ? `+ ${test.bonus}` : '';
    if (faces.length === 0 || !['reach', 'sneak', 'call', 'land'].includes(test.kind)) return '';
    const call = test.kind === 'call' ? `, called ${progress.high ? 'high' : 'low'}` : '';
    return `= ${progress.score}${call}`;
  });
</script>

<p class={{ duel: test.kind === 'duel' }}>
  {#each faces as face, index (index)}<span><Die {face} rolls /></span>{/each}
  {#each range(toCome) as index (index)}<span class="blank"><Die face={undefined} /></span>{/each}
  {#if faces.length + toCome > 0}{sum}{/if}
  {#if verdict}<b class={outcome}>{verdict}</b>{/if}
</p>

<style>
  p {
    --die: 1.8rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem;
    min-height: 2.1rem;
    font-weight: 750;
  }

  span {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  .blank :global(svg) {
    opacity: 0.45;
  }

  .duel span:first-child::before {
    content: 'Foe';
  }

  .duel span + span::before {
    margin-left: 0.2rem;
    content: 'v';
  }

  b {
    margin-left: auto;
    font: 700 1rem var(--display);
  }

  .won,
  .lost {
    animation: stamp calc(var(--tempo) * 500ms) ease-in;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  @keyframes stamp {
    0%,
    50% {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
