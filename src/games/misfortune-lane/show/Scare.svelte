<!-- @component An encounter or the Ambush: the card turns, the Monster leaps, and the finds scatter. -->
<script lang="ts">
  import type { Card, KidName } from '#machines/misfortune-lane/cards.ts';
  import type { Event } from '#machines/misfortune-lane/state.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import { caption } from '../caption.ts';
  import CardFace from '../CardFace.svelte';
  import Figure from '../Figure.svelte';
  import Portrait from '../Portrait.svelte';
  import Backdrop from './Backdrop.svelte';
  import BigCard from './BigCard.svelte';
  import Words from './Words.svelte';

  interface Props {
    view: View;
    latest: readonly Event[];
    kid: KidName;
    card: Card;
  }

  const MOST_CARDS = 6;

  const { view, latest, kid, card }: Props = $props();
  const { components } = $derived(view);
  const [heading, line] = $derived(caption(view, latest));
  const kids = $derived(card === 'ambush' ? view.kids.map(({ name }) => name) : [kid]);
  const lost = $derived(
    latest
      .flatMap((event) =>
        event.type === 'returned' || event.type === 'discarded' ? event.cards : [],
      )
      .slice(0, MOST_CARDS),
  );
</script>

<Backdrop colour="#3a3248" />
<div class="drawn"><BigCard {card} {components} /></div>
<div class="scare">
  <Backdrop colour={card === 'ambush' ? '#c21f3a' : '#d9601a'} />
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path
      d="M62-4Q46 44 8 92 52 52 62-4m14 4Q60 52 20 104 66 60 76 0m14 6Q76 58 36 108 82 66 90 6"
    />
  </svg>
  <span class="monster"><Figure monster={view.night ? view.monster : null} /></span>
  <div class="victims">
    <Words {heading} {line} --after="600ms">
      <span class="faces">
        {#each kids as name (name)}<Portrait kid={name} scared />{/each}
      </span>
    </Words>
  </div>
  {#each lost as each, index (index)}
    <span class="lost" style:--index={index}><CardFace card={each} {components} /></span>
  {/each}
</div>

<style>
  .drawn {
    font-size: min(8.6cqh, 5.6cqw);
  }

  .scare {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    background: #120c1c;
    animation: burst var(--duration) linear;
  }

  svg {
    position: absolute;
    right: 0;
    width: 62%;
    height: 100%;
    fill: #ffe08a77;
  }

  .monster {
    position: absolute;
    right: -1cqw;
    bottom: -3cqh;
    width: min(100cqh, 56cqw);
    filter: drop-shadow(0 0 1.5cqh #ffb066);
    transform-origin: bottom;
    animation: leap var(--duration) ease-out;
  }

  .victims {
    position: absolute;
    inset: 0 48% 0 2%;
    display: grid;
    place-items: center;
  }

  .faces {
    display: flex;
    font-size: 2.6em;
    animation: tremble calc(var(--tempo) * 90ms) 20 alternate;
  }

  .lost {
    position: absolute;
    right: calc(4% + var(--index) * 6.5%);
    bottom: 4%;
    font-size: min(7cqh, 4cqw);
    rotate: calc(24deg - var(--index) * 11deg);
    animation: snatch var(--duration) ease-in-out;
  }

  @keyframes burst {
    0%,
    21% {
      opacity: 0;
    }
    23% {
      opacity: 1;
      translate: -3cqw;
    }
    26% {
      translate: 2cqw;
    }
    29% {
      translate: -1cqw;
    }
    32% {
      translate: 0;
    }
  }

  @keyframes leap {
    0%,
    21% {
      scale: 0.2;
    }
    28% {
      scale: 1.35;
    }
    40% {
      scale: 1;
    }
  }

  @keyframes tremble {
    to {
      rotate: 7deg;
    }
  }

  @keyframes snatch {
    0%,
    34% {
      translate: -48cqw;
      rotate: 0deg;
    }
    48% {
      translate: -24cqw -45cqh;
    }
    62% {
      translate: 0;
    }
  }
</style>
