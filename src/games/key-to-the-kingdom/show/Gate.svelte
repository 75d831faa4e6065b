<!--
  @component
  The way out of the Kingdom. By day its Custodian stands before it, under the Key. By night the
  portcullis falls, and the Demon King rises over whoever is left inside.
-->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import type { Treasure } from '#machines/key-to-the-kingdom/pieces.ts';
  import { iconUrl, sceneryUrl } from '../art.ts';
  import DemonKing from './DemonKing.svelte';
  import Pawn from './Pawn.svelte';

  interface Props {
    winner: number;
    cards: readonly Treasure[];
    safe?: readonly number[];
    locked?: readonly number[];
    night?: boolean;
  }

  const { winner, cards, safe = [], locked = [], night = false }: Props = $props();
  const id = $props.id();
  const ARCH = 'M-44 84V34a44 40 0 0 1 88 0v50z';
  const others = $derived(cards.filter((card) => card !== 'key'));
</script>

{#snippet medal(card: Treasure, size: number)}
  <circle r={size} fill="#ffd04d" stroke="#fff4d6" stroke-width="2" />
  <use
    href={iconUrl(card)}
    x={-0.72 * size}
    y={-0.72 * size}
    width={1.44 * size}
    height={1.44 * size}
    color="#4a2c05"
  />
{/snippet}

<svg class={{ night }} viewBox="-160 -100 320 200">
  <clipPath {id}><path d={ARCH} /></clipPath>
  {#if night}
    <circle cy="-48" r="50" fill="#ff7a3c" opacity="0.5" />
    <g class="king"><DemonKing /></g>
  {:else}
    <g transform="translate(0 -52)">
      <g class="rays">
        {#each range(14) as ray (ray)}
          <path d="M0 0-42-420h84z" transform="rotate({(ray * 360) / 14})" />
        {/each}
      </g>
    </g>
  {/if}
  <g class="far">
    <use href={sceneryUrl('banshee')} x="-128" y="2" />
    <use href={sceneryUrl('ice')} x="128" y="2" />
  </g>
  <g class="wall">
    <path d="M-400 84V40{'h12v-8h12v8'.repeat(34)}v44z" />
    <path d="M-76 84V-26h9v8h10v-8h9v8h10v-8h9v14h58v-14h9v8h10v-8h9v8h10v-8h9V84z" />
    <path d="M-68 6h12m-6 22h-14M56 12h14M60 52h16M-72 58h14M-130 60h22M104 64h22" />
  </g>
  <g clip-path="url(#{id})">
    <path class="within" d={ARCH} />
    {#each locked as seat, index (seat)}
      {const across = $derived((index - (locked.length - 1) / 2) * (64 / (locked.length + 0.2)))}
      <g transform="translate({across} 82) scale({night ? 1.15 : 0.7})"><Pawn {seat} /></g>
    {/each}
    {#if night || locked.length > 0}
      <path class="portcullis" d="M-33-8v92M-11-8v92M11-8v92M33-8v92M-44 18h88M-44 66h88" />
    {/if}
  </g>
  <path class="ground" d="M-400 84h800v300h-800z" />
  {#each safe as seat, index (seat)}
    <g transform="translate({-92 - index * 15} 94) scale(0.8)"><Pawn {seat} /></g>
  {/each}
  <g transform={night ? 'translate(112 95)' : `translate(${locked.length ? 62 : 0} 96) scale(1.6)`}>
    <g class="winner"><Pawn seat={winner} /></g>
  </g>
  <g transform={night ? 'translate(112 32) scale(0.5)' : 'translate(0 -52)'}>
    <g class="prize">
      {#each night ? [] : others as card, index (card)}
        <g transform="translate({(index % 2 ? -1 : 1) * (56 + 42 * Math.floor(index / 2))} 0)">
          {@render medal(card, 19)}
        </g>
      {/each}
      {@render medal('key', 32)}
    </g>
  </g>
</svg>

<style>
  svg {
    --stone: #b9b2bd;

    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(#4f8fd1, #ffc978 62%);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .night {
    --stone: #4c4458;

    background: linear-gradient(#120818, #6e1620 70%);
  }

  .rays {
    fill: #fff6c955;
    animation: turn 6s ease-out;
  }

  .night .far {
    filter: brightness(0.45);
  }

  .wall {
    fill: var(--stone);
    stroke: #2b2030;
    stroke-width: 2;
  }

  .within {
    fill: #3a2a4a;
    stroke: #2b2030;
    stroke-width: 6;
  }

  .night .within {
    fill: #7d1d1a;
  }

  .ground {
    fill: #6f9a55;
  }

  .night .ground {
    fill: #1d2420;
  }

  .portcullis {
    stroke: #cfd0da;
    stroke-width: 3.5;
    animation: fall 1.3s ease-in;
  }

  .king {
    transform: translateY(-38px) scale(0.7);
    animation: loom 2s ease-out;
  }

  .prize {
    filter: drop-shadow(0 0 8px #fff0a8);
    animation: raise 1.1s ease-out;
  }

  svg:not(.night) .winner {
    animation: hop 0.32s ease-out 8 alternate;
  }

  @keyframes turn {
    from {
      transform: rotate(-70deg);
    }
  }

  @keyframes fall {
    0%,
    55% {
      transform: translateY(-96px);
    }
  }

  @keyframes loom {
    from {
      transform: translateY(30px) scale(0.25);
    }
  }

  @keyframes raise {
    from {
      transform: translateY(90px) scale(0);
    }
  }

  @keyframes hop {
    to {
      transform: translateY(-6px);
    }
  }
</style>
