<!-- @component How a round ended: the heroes run out into the dawn, or are caged, or meet the dragon. -->
<script lang="ts">
  import { nth, range } from '#machines/core/lists.ts';
  import { SORCERER, type RoundResult } from '#machines/rush-out/state.ts';
  import { CAST, Dragon } from '../art.ts';
  import Flames from './Flames.svelte';

  const { round, seats, cry }: { round: RoundResult; seats: number; cry: string } = $props();
  const escaped = $derived(round.side === 'heroes');
  const burnt = $derived(round.by === 'dragon');
  const { Portrait: Sorcerer } = nth(CAST, SORCERER);
</script>

<div class={['picture', { escaped, burnt }]}>
  <svg viewBox="0 0 200 100" preserveAspectRatio="none">
    {#if escaped}
      <path d="M0 74q40-20 85-6t115-8v40H0z" fill="#5a9c52" />
      <path d="M0 86q60-10 110-2t90-4v20H0z" fill="#2f7d45" />
      <path d="M0 100V20h8v7h8v-7h8v7h8v-7h8v7h8v-7h6v80z" fill="#3d3352" />
      <path d="M8 100V62a19 24 0 0 1 38 0v38z" fill="#140e1b" />
    {:else}
      <path d="M0 84h200v16H0z" fill="#0007" />
    {/if}
  </svg>
  {#if burnt}<Flames />{/if}
  <span class="foe">
    {#if burnt}<Dragon />{:else}<Sorcerer />{/if}
  </span>
  <div class="party" style:--heroes={seats - 1}>
    {#each range(1, seats) as seat (seat)}
      {const { Portrait, colour } = $derived(nth(CAST, seat))}
      <span style:background={colour} style:--order={seat}><Portrait /></span>
    {/each}
    {#if !escaped && !burnt}<i></i>{/if}
  </div>
  <b>{cry}</b>
</div>

<style>
  .picture {
    position: absolute;
    inset: 0;
    background: radial-gradient(circle at 20% 60%, #8d4be0, #1d1233 60%);
    color: #fff;
  }

  .escaped {
    background:
      radial-gradient(circle at 76% 62%, #fff6c8 13cqh, #ffe27a66 14cqh, #0000 60cqh),
      linear-gradient(#3f86c9, #f7b267 70%);
  }

  .burnt {
    --fire: 48%;
    background: radial-gradient(circle at 22% 55%, #a8280c, #1c0708 70%);
  }

  .picture > :global(svg:first-child) {
    width: 100%;
    height: 100%;
  }

  .foe {
    position: absolute;
    bottom: 14cqh;
    left: 20%;
    display: grid;
    color: #ecdcff;
    font-size: min(50cqh, 30cqw);
    filter: drop-shadow(0 0 4cqh #a65cff);
    translate: -50% 0;
    animation:
      loom 0.7s ease-out,
      hop 0.18s 0.7s 10 alternate;
  }

  .escaped .foe {
    bottom: 8cqh;
    left: 13.5%;
    font-size: min(26cqh, 14cqw);
    rotate: -12deg;
  }

  .burnt .foe {
    color: #ffcf8a;
    filter: drop-shadow(0 0 4cqh #ff4a10);
  }

  .party {
    position: absolute;
    bottom: 14cqh;
    left: 68%;
    display: flex;
    gap: 1cqw;
    translate: -50% 0;
  }

  .party span {
    display: grid;
    padding: 0.22em 0.14em 0.5em;
    border: 2px solid #fff;
    border-radius: 50% 50% 22% 22%;
    font-size: min(24cqh, 28cqw / var(--heroes));
    animation: tremble 0.09s calc(var(--order) * 0.05s) 30 alternate;
  }

  .escaped .party span {
    animation:
      run 0.8s calc(0.5s - var(--order) * 0.12s) ease-out backwards,
      hop 0.3s calc(1.2s + var(--order) * 0.13s) 10 alternate ease-out;
  }

  .burnt .party span {
    rotate: 12deg;
  }

  /* The bars of a cage. */
  i {
    position: absolute;
    inset: -14cqh -3cqw -2cqh;
    border: 4px solid #b9aed0;
    border-radius: 18cqh 18cqh 0 0;
    background: repeating-linear-gradient(90deg, #0000 0 4.4cqw, #b9aed0 0 calc(4.4cqw + 3px));
    animation: drop 0.5s 0.2s ease-in backwards;
  }

  b {
    position: absolute;
    inset: 6cqh 3cqw auto 30%;
    font: 700 clamp(16px, 6.5cqw, 15cqh) / 1.1 var(--display);
    text-align: center;
    text-shadow: 0 2px 5px #000c;
  }

  @keyframes hop {
    to {
      transform: translateY(-5cqh);
    }
  }

  @keyframes tremble {
    to {
      transform: translateX(2px);
    }
  }

  @keyframes run {
    from {
      opacity: 0;
      scale: 0.5;
      translate: -52cqw 6cqh;
    }
  }

  @keyframes loom {
    from {
      opacity: 0;
      scale: 0.3;
    }
  }

  @keyframes drop {
    from {
      translate: 0 -100cqh;
    }
  }
</style>
