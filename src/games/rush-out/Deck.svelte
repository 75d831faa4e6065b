<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import { ROUNDS_TO_WIN } from '#machines/rush-out/components.ts';
  import { winsOf } from '#machines/rush-out/rounds.ts';
  import type { Side } from '#machines/rush-out/state.ts';
  import type { View } from '#machines/rush-out/view.ts';
  import Trophy from '~icons/game-icons/trophy-cup';

  const { view, side }: { view: View; side: Side } = $props();
  const left = $derived(view.left[side]);
  const wins = $derived(winsOf(view.rounds, side));
  const owner = $derived(side === 'heroes' ? 'The heroes’' : 'The sorcerer’s');
</script>

<div
  class={side}
  role="img"
  aria-label="{owner} deck: {plural(left, 'card')} left, {plural(wins, 'round')} won"
>
  <span
    class={['pile', { empty: left === 0, nearly: left === 1 || left === 2 }]}
    style:--depth="{Math.min(left, 12) * 0.6}px"
  >
    {#key left}<b>{left}</b>{/key}
    <small>to go</small>
  </span>
  <span class="wins">
    {#each range(ROUNDS_TO_WIN) as round (round)}
      <span class={{ won: round < wins }}><Trophy /></span>
    {/each}
  </span>
</div>

<style>
  div {
    --back: #7a4a17;
    display: grid;
    align-content: center;
    gap: 0.7rem;
  }

  .sorcerer {
    --back: #4a2380;
  }

  .pile {
    display: grid;
    place-content: center;
    height: min(var(--edge-column) * 1.5, var(--card-height) - 2.6rem);
    border: 2px solid #f3e7c9;
    border-radius: 7px;
    background: var(--back);
    box-shadow:
      inset 0 0 0 2px var(--back),
      inset 0 0 0 3px #ffd95e88,
      0 var(--depth) #b9a77f,
      0 calc(var(--depth) + 2px) 5px #0009;
    color: #fff;
    text-align: center;
  }

  /* The side is about to win. */
  .nearly {
    --back: #ffd95e;
    color: #33230b;
  }

  .empty {
    border-style: dashed;
    background: none;
    box-shadow: none;
  }

  b {
    font: 700 calc(var(--picture) * 0.8) / 1 var(--display);
    animation: count calc(0.5s * var(--tempo)) ease-out;
  }

  small {
    font-size: var(--small-label);
    font-weight: 700;
    line-height: 1.1;
  }

  .wins {
    display: flex;
    justify-content: center;
    color: #fff7;
    font-size: calc(var(--picture) * 0.5);
    line-height: 1;
  }

  .won {
    color: var(--glow);
    filter: drop-shadow(0 0 4px var(--glow));
  }

  @keyframes count {
    from {
      color: var(--glow);
      scale: 1.8;
    }
  }
</style>
