<!-- @component The Boss Monster runs from the tower, with the winner on top of it. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { nth, range } from '#machines/core/lists.ts';
  import type { Adventure } from '#machines/patatrap-quest/components.ts';
  import { BOSS_ART, SEAT_ART } from '../art.ts';
  import Boss from '../Boss.svelte';

  const { boss, seat }: { boss: Adventure; seat: Seat } = $props();
  const { Icon, colour } = $derived(nth(SEAT_ART, seat));
</script>

<div style:--colour={BOSS_ART[boss].colour}>
  <svg viewBox="0 0 200 100" preserveAspectRatio="xMidYMax slice">
    <circle cx="62" cy="44" r="34" fill="#ffe9a3" opacity="0.45" />
    <path d="M-200 80q100 30 200 8q50-16 100-4t100-6t200 6v16H-200z" fill="#2f7d45" />
    <path d="M14 100V76h6v5h6v-5h6v5h60v-5h6v5h6v-5h6v24z" fill="#5d5378" />
    <path d="M47 100V66l-4-4V50h7v5h5v-5h14v5h5v-5h7v12l-4 4v34z" fill="#8a7fab" />
    {#each range(3) as place (place)}
      <rect x={51 + place * 8} y="70" width="6" height="11" rx="3" fill="#d8f3ff" />
    {/each}
    <g class="winner">
      <path d="M56 40a12 12 0 1 1 12 0l4 10H52z" fill={colour} stroke="#fff" stroke-width="1.6" />
      <Icon x="54" y="21.5" width="16" height="16" color="#fff" />
      <path d="M55 17l-2-9 5.5 4L62 6l3.5 6L71 8l-2 9z" fill="#ffc933" stroke="#7a5200" />
    </g>
    <path class="dust" d="M98 44h16M92 54h20M100 64h13" stroke="#fff" stroke-width="2" />
  </svg>
  <span><Boss {boss} mood="flee" /></span>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: linear-gradient(var(--colour), #f2a65a);
  }

  /* A wide box gets more hillside, so that the crown is never cut off. */
  svg {
    display: block;
    width: min(100%, 200cqh);
    height: 100%;
    margin-inline: auto;
    overflow: visible;
  }

  .winner {
    animation: hop 0.35s 0.6s 8 alternate ease-out;
  }

  .dust {
    opacity: 0.7;
    stroke-linecap: round;
  }

  span {
    position: absolute;
    top: 22cqh;
    left: 62cqw;
    font-size: 56cqh;
    rotate: 16deg;
    animation:
      bolt 1.1s ease-out,
      hop 0.16s 1.1s 14 alternate;
  }

  @keyframes hop {
    to {
      translate: 0 -4px;
    }
  }

  @keyframes bolt {
    from {
      rotate: -380deg;
      scale: 0.5;
      translate: -44cqw -22cqh;
    }
  }
</style>
