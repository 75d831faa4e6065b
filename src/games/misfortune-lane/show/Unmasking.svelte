<!-- @component Night falls, and the Monster's cloak is torn off in front of the moon. -->
<script lang="ts">
  import { count } from '#machines/core/lists.ts';
  import { WEAKNESS, type Monster } from '#machines/misfortune-lane/cards.ts';
  import { CARD_NAMES, nameOf } from '#machines/misfortune-lane/names.ts';
  import { cardsIn, type View } from '#machines/misfortune-lane/view.ts';
  import { MONSTER_ART } from '../art.ts';
  import CardFace from '../CardFace.svelte';
  import Figure from '../Figure.svelte';
  import Skyline from './Skyline.svelte';

  const { view, monster }: { view: View; monster: Monster } = $props();
  const weapon = $derived(WEAKNESS[monster]);
  const stored = $derived(count(cardsIn(view.piles.treehouse), weapon));
</script>

<div class="night" style:--colour={MONSTER_ART[monster].colour}>
  <span class="glow"></span>
  <Skyline light={0.3} />
  <div class="moon">
    <span class="monster"><Figure {monster} /></span>
    <span class="cloak left"><Figure monster={null} /></span>
    <span class="cloak right"><Figure monster={null} /></span>
  </div>
  <div class="words">
    <span>The Monster is…</span>
    <b>The {nameOf(monster)}!</b>
    <p>
      <CardFace card={weapon} components={view.components} />
      <span>Its weakness: {CARD_NAMES[weapon]}.<br />The Kids stored {stored || 'none'}.</span>
    </p>
  </div>
  <span class="flash"></span>
</div>

<style>
  .night {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 4cqmin 8cqmin;
    padding-bottom: 8cqh;
    background: linear-gradient(#0d0a22, #33285f);
    color: #fff8e8;
  }

  .glow,
  .flash {
    position: absolute;
    inset: 0;
  }

  .glow {
    background: radial-gradient(circle at 50% 40%, var(--colour), #0000 75%);
    animation: appear var(--duration);
  }

  .flash {
    background: #fff;
    opacity: 0;
    animation: flash var(--duration);
  }

  .moon {
    position: relative;
    width: min(78cqw, 62cqh);
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      radial-gradient(circle at 18% 36%, #d9d3b8 6%, #0000 6.5%),
      radial-gradient(circle at 80% 26%, #d9d3b8 8%, #0000 8.5%), #f6f1da;
    box-shadow: 0 0 12cqmin 2cqmin #f6f1da77;
    animation: rise var(--duration) ease-out;
  }

  .monster,
  .cloak {
    position: absolute;
    inset: 0;
    display: grid;
    align-items: end;
    overflow: hidden;
    border-radius: 50%;
  }

  .monster {
    animation: loom var(--duration);
  }

  .cloak {
    opacity: 0;
    animation: tear var(--duration) ease-in;
  }

  .left {
    --side: -1;

    clip-path: polygon(0 0, 51% 0, 45% 30%, 56% 52%, 46% 74%, 53% 100%, 0 100%);
  }

  .right {
    --side: 1;

    clip-path: polygon(100% 0, 50% 0, 44% 30%, 55% 52%, 45% 74%, 52% 100%, 100% 100%);
  }

  .words {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2cqmin;
    font-size: clamp(15px, 4.6cqmin, 26px);
    font-weight: 700;
    line-height: 1.2;
    text-shadow: 0 2px 6px #000;
  }

  b {
    color: #ffd43b;
    font: 800 min(11cqmin, 4.5rem) / 1 var(--display);
    animation: appear var(--duration);
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.7em;
    animation: appear var(--duration) calc(var(--tempo) * 450ms) backwards;
  }

  @keyframes appear {
    0%,
    33% {
      opacity: 0;
    }
    38% {
      opacity: 1;
    }
  }

  @keyframes flash {
    32%,
    42% {
      opacity: 0;
    }
    34% {
      opacity: 0.75;
    }
  }

  @keyframes rise {
    0% {
      translate: 0 14cqh;
      scale: 0.7;
    }
    24% {
      translate: 0;
      scale: 1;
    }
  }

  @keyframes loom {
    0%,
    33% {
      opacity: 0;
      scale: 1;
    }
    34% {
      opacity: 1;
    }
    38% {
      scale: 1.18;
    }
    48% {
      scale: 1;
    }
  }

  @keyframes tear {
    0%,
    22%,
    33% {
      opacity: 1;
      translate: 0;
      rotate: 0deg;
    }
    25%,
    30% {
      rotate: 3deg;
    }
    27% {
      rotate: -3deg;
    }
    48% {
      opacity: 0;
      translate: calc(var(--side) * 70%) 10%;
      rotate: calc(var(--side) * 35deg);
    }
  }
</style>
