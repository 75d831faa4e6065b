<!-- @component A card turns over in the Final Clash, and the Boss Monster flinches or gloats. -->
<script lang="ts">
  import { CARDS_TO_WIN, type Adventure, type Item } from '#machines/patatrap-quest/components.ts';
  import { BOSS_ART, ITEM_ART } from '../art.ts';
  import Boss from '../Boss.svelte';

  interface Props {
    boss: Adventure;
    /** The card, for a viewer who may see it. */
    item: Item | null;
    /** The cards won with this one, or 0 for a miss. */
    hits: number;
  }

  const CRIES: Record<Adventure, readonly [flinch: string, gloat: string]> = {
    shlob: ['Ow, my leg! And my other leg!', 'Tee hee! Down you go!'],
    elvys: ['Not the hair!', 'Thank you, and good night!'],
    babakazoo: ['Toads and toenails!', 'Hee hee! Fly away!'],
    michael: ['Yip! Yip!', 'Awoo! Missed me!'],
    smok: ['My beautiful scales!', 'Ho ho! Too hot for you?'],
  };

  const { boss, item, hits }: Props = $props();
  const art = $derived(item && ITEM_ART[item]);
</script>

<div class={['blow', { hit: hits > 0 }]} style:--colour={BOSS_ART[boss].colour}>
  <q>{CRIES[boss][hits > 0 ? 0 : 1]}</q>
  <span class="boss"><Boss {boss} mood={hits > 0 ? 'flinch' : 'gloat'} /></span>
  <span class="card" style:color={art?.colour}>
    {#if art}<art.Icon />{:else}?{/if}
  </span>
  <b>{hits > 0 ? `Hit! ${hits} of ${CARDS_TO_WIN}` : 'Miss!'}</b>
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
