<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { DAY_ROUNDS, NIGHT_ROUNDS } from '#machines/misfortune-lane/components.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';

  const { view }: { view: View } = $props();
  const { night, round } = $derived(view);
  const rounds = $derived(night ? NIGHT_ROUNDS : DAY_ROUNDS);
  const dawn = $derived(view.phase === 'over');
  const time = $derived.by(() => {
    if (dawn) return 'Dawn';
    if (round === 0) return night ? 'Dusk' : 'Sunrise';
    return `${night ? 'Night' : 'Day'} ${round} of ${rounds}`;
  });
</script>

<div class={['rounds', { night: night && !dawn }]}>
  <b>{time}</b>
  <span class="track" style:--rounds={rounds} style:--at={Math.max(0, round - 1)}>
    {#each range(rounds) as each (each)}<i class={{ past: each < round }}></i>{/each}
    <span class="orb"></span>
  </span>
</div>

<style>
  .rounds {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem 0.5rem 0.1rem;
  }

  b {
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: #1d1826;
    color: #fff8e8;
    font: 620 0.85rem/1.4 var(--display);
  }

  .track {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--rounds), 1fr);
    place-items: center;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1.5px solid #fffc;
    border-radius: 50%;
  }

  .past {
    background: #fffc;
  }

  .orb {
    position: absolute;
    left: calc((var(--at) + 0.5) * 100% / var(--rounds) - 0.7rem);
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    background: #ffd43b;
    box-shadow:
      0 0 0 4px #ffd43b55,
      0 0 16px 6px #fff3b088;
    transition: left calc(var(--tempo) * 900ms) ease-in-out;
  }

  .night .orb {
    background:
      radial-gradient(circle at 32% 38%, #cfcab4 14%, #0000 16%),
      radial-gradient(circle at 64% 66%, #cfcab4 18%, #0000 20%), #f6f1da;
    box-shadow: 0 0 14px 4px #f6f1da55;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .rounds {
      gap: 10px;
      padding: 6px 8px 2px;
    }

    b {
      font-size: 0.7rem;
      white-space: nowrap;
    }

    i {
      width: 9px;
      height: 9px;
    }

    .orb {
      left: calc((var(--at) + 0.5) * 100% / var(--rounds) - 11px);
      width: 22px;
      height: 22px;
    }
  }
</style>
