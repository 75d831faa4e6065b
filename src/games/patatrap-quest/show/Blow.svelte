<!-- @component A card turns over in the Final Clash, and the Boss Monster flinches or gloats. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { CARDS_TO_WIN, type Adventure, type Item } from '#machines/patatrap-quest/components.ts';
  import { BOSS_ART, ITEM_ART } from '../art.ts';
  import Boss from '../Boss.svelte';
  import Emblem from './Emblem.svelte';

  interface Props {
    boss: Adventure;
    seat: Seat;
    cry: string;
    /** The card, for a viewer who may see it. */
    item: Item | null;
    /** The cards won with this one, or 0 for a miss. */
    hits: number;
  }

  const { boss, seat, cry, item, hits }: Props = $props();
  const art = $derived(item && ITEM_ART[item]);
</script>

<div class={['blow', { hit: hits > 0 }]} style:--colour={BOSS_ART[boss].colour}>
  <q>{cry}</q>
  <span class="boss"><Boss {boss} mood={hits > 0 ? 'flinch' : 'gloat'} /></span>
  <span class="card" style:color={art?.colour}>
    {#if art}<art.Icon />{:else}?{/if}
  </span>
  <b><Emblem {seat} />{hits > 0 ? `Hit! ${hits} of ${CARDS_TO_WIN}` : 'Miss!'}</b>
</div>

<style>
  .blow {
    --rim: #c0261c;

    display: grid;
    grid-template-columns: auto auto;
    place-content: center;
    place-items: center;
    gap: 3cqmin 2cqmin;
    width: 100cqmin;
    height: 100cqmin;
    border-radius: var(--radius);
    background: radial-gradient(circle, var(--colour) 35%, #120c1cd8 75%);
  }

  .hit {
    --rim: #1b7a3a;
  }

  q,
  b {
    grid-column: 1 / -1;
    padding: 1.5cqmin 4cqmin;
    border-radius: 4cqmin;
    animation: pop var(--duration);
  }

  q {
    background: #fff;
    color: #241a3c;
    font: 700 5.4cqmin/1.1 var(--display);
    quotes: none;
  }

  b {
    display: flex;
    align-items: center;
    gap: 2.5cqmin;
    border: 0.6cqmin solid #fff;
    background: var(--rim);
    color: #fff;
    font: 750 8cqmin/1.1 var(--display);
    rotate: -4deg;
  }

  .boss {
    font-size: 46cqmin;
    animation: chuckle calc(var(--duration) / 8) 8 alternate;
  }

  .hit .boss {
    animation: reel var(--duration);
  }

  .card {
    display: grid;
    place-items: center;
    width: 32cqmin;
    height: 32cqmin;
    padding: 0;
    border: 1.6cqmin solid var(--rim);
    border-radius: 50%;
    background: #fdf6e4;
    color: var(--colour);
    font: 700 19cqmin/1 var(--display);
    animation: turn var(--duration);
  }

  .hit .card {
    animation-name: turn, strike;
  }

  @keyframes pop {
    0%,
    28% {
      scale: 0;
    }
    36% {
      scale: 1.15;
    }
    42% {
      scale: 1;
    }
  }

  @keyframes turn {
    0% {
      transform: rotateY(90deg);
    }
    16% {
      transform: none;
    }
  }

  @keyframes strike {
    20%,
    40% {
      translate: 0;
    }
    28% {
      translate: -20cqmin;
    }
  }

  @keyframes reel {
    27%,
    70% {
      rotate: 0deg;
      translate: 0;
    }
    33% {
      rotate: -24deg;
      translate: -7cqmin;
    }
    46% {
      rotate: 10deg;
    }
    58% {
      rotate: -7deg;
    }
  }

  @keyframes chuckle {
    to {
      translate: 0 -3cqmin;
    }
  }
</style>
