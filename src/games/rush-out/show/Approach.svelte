<!-- @component The dragon lunges out of the dark, larger with each step towards the heroes' deck. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { DRAGON_STEPS } from '#machines/rush-out/components.ts';
  import Deck from '~icons/game-icons/card-draw';
  import { Dragon } from '../art.ts';
  import Flames from './Flames.svelte';

  const { steps }: { steps: number } = $props();
  const left = $derived(DRAGON_STEPS - steps);
  const cry = $derived(
    ['One step from the deck!', 'The dragon closes in'][left - 1] ?? 'The dragon wakes',
  );
</script>

<div class="dark" style:--near={steps / DRAGON_STEPS}>
  <Flames />
  <span class="head"><Dragon /></span>
  <b>{cry}</b>
  <p>
    {#each range(1, DRAGON_STEPS) as step (step)}
      <i class={{ burnt: step <= steps }}>
        {#if step === steps}<Dragon />{/if}
      </i>
    {/each}
    <i class="deck"><Deck /></i>
  </p>
</div>

<style>
  .dark {
    --fire: calc(14% + var(--near) * 36%);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2cqmin;
    border-radius: 14px;
    background: radial-gradient(circle at 50% 42%, #8c1c08f5, #16060af0 70%);
    color: #fff;
    overflow: hidden;
  }

  .head {
    display: grid;
    color: #ffcf8a;
    font-size: calc(24cqmin + var(--near) * 30cqmin);
    filter: drop-shadow(0 0 3cqmin #ff4a10);
    animation: lunge calc(var(--duration) * 0.55) ease-out;
  }

  b,
  p {
    z-index: 1;
  }

  b {
    font: 700 max(18px, 7cqmin) / 1.1 var(--display);
    text-shadow: 0 2px 6px #000;
  }

  p {
    display: flex;
    gap: 2cqmin;
    padding: 1.5cqmin 2.5cqmin;
    border-radius: 3cqmin;
    background: #16060a;
  }

  i {
    display: grid;
    place-content: center;
    width: 9cqmin;
    height: 11cqmin;
    border: 2px solid #f3e7c9;
    border-radius: 1.5cqmin;
    font-size: 6cqmin;
  }

  .burnt {
    border-color: #ffb35c;
    background: #c42a0c;
  }

  .deck {
    background: #7a4a17;
  }

  @keyframes lunge {
    0% {
      scale: 0.2;
      translate: -40cqw 10cqh;
    }
    45% {
      rotate: -10deg;
      scale: 1.3;
      translate: 0 0;
    }
    60%,
    84% {
      rotate: 5deg;
    }
    72% {
      rotate: -5deg;
    }
  }
</style>
