<!-- @component The Demon King, diving on those in his reach, and the bars that fall on them. -->
<script lang="ts">
  import { nth, range } from '#machines/core/lists.ts';
  import { listed } from '#machines/core/words.ts';
  import Caption from './Caption.svelte';
  import DemonKing from './DemonKing.svelte';
  import Pawn from './Pawn.svelte';

  const { caught, names }: { caught: readonly number[]; names: readonly string[] } = $props();
  const cage = $derived.by(() => {
    const gaps = 3 * caught.length + 2;
    const half = gaps * 9;
    const bars = range(gaps + 1).map(
      (bar) => `M0 -4Q${bar * 18 - half} -4 ${bar * 18 - half} 28v64`,
    );
    return `${bars.join('')}M${-half} 92H${half}M${-half} 72H${half}`;
  });
</script>

<div>
  <svg viewBox="-165 -165 330 330">
    <circle cy="-62" r="84" fill="#ff7a3c" opacity="0.55" />
    <path d="M-900 92q400-30 720-4 180-22 360 0 320-26 720 4v300H-900z" fill="#170a14" />
    <g class="king"><DemonKing /></g>
    {#each caught as seat, index (seat)}
      <g transform="translate({(index - (caught.length - 1) / 2) * 48} 88) scale(1.45)">
        <g class="victim"><Pawn {seat} /></g>
      </g>
    {/each}
    <g class="cage" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={cage} stroke="#0d0610" stroke-width="5" />
      <path d={cage} stroke="#aeb0bd" stroke-width="2.2" />
    </g>
  </svg>
</div>
<Caption
  title="The Demon King swoops!"
  text="{listed(caught.map((seat) => nth(names, seat)))} {caught.length > 1
    ? 'go'
    : 'goes'} to the dungeon."
/>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 32%, #a3211b, #3d0b18 50%, #150710);
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: quake var(--duration) linear;
  }

  .king {
    transform: translateY(-62px);
    animation: swoop var(--duration) ease-in-out;
  }

  .victim {
    animation: cower var(--duration);
  }

  .cage {
    animation: slam var(--duration) ease-in;
  }

  @keyframes swoop {
    0% {
      transform: translate(170px, -150px) rotate(-35deg) scale(0.12);
    }
    16% {
      transform: translate(-90px, -105px) rotate(22deg) scale(0.5);
    }
    36% {
      transform: translate(0, -22px) scale(1.55);
    }
    55% {
      transform: translateY(-62px);
    }
  }

  @keyframes cower {
    8%,
    20% {
      transform: rotate(-9deg);
    }
    14%,
    26% {
      transform: rotate(9deg);
    }
    36% {
      transform: scale(1.1, 0.7);
    }
    52% {
      transform: none;
    }
  }

  @keyframes slam {
    0%,
    46% {
      opacity: 0;
      transform: translateY(-190px);
    }
    57% {
      opacity: 1;
      transform: none;
    }
  }

  @keyframes quake {
    57%,
    66% {
      translate: 0;
    }
    59%,
    63% {
      translate: 0 1.8cqmin;
    }
    61% {
      translate: 0 -1.2cqmin;
    }
  }
</style>
