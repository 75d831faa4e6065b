<script lang="ts">
  import { BOX } from '#machines/misfortune-lane/box.ts';
  import { CARDS, KIDS, MONSTER_CARDS, MONSTERS, PLACES } from '#machines/misfortune-lane/cards.ts';
  import Badge from '#src/games/misfortune-lane/Badge.svelte';
  import Building from '#src/games/misfortune-lane/Building.svelte';
  import CardFace from '#src/games/misfortune-lane/CardFace.svelte';
  import Figure from '#src/games/misfortune-lane/Figure.svelte';
  import Icon from '#src/games/misfortune-lane/Icon.svelte';
  import Portrait from '#src/games/misfortune-lane/Portrait.svelte';
  import Moon from '~icons/lucide/moon';
  import Sun from '~icons/lucide/sun';

  const { id }: { id: string } = $props();

  // A card is listed twice where our version, or the treehouse's, has an entry of its own.
  const card = $derived(
    [...CARDS, ...MONSTER_CARDS].find((each) => each === id.replace(/^(our|treehouse)-/, '')),
  );
  const place = $derived(PLACES.find((each) => each === id));
  const kid = $derived(KIDS.find((each) => each === id));
  const monster = $derived(MONSTERS.find((each) => each === id));
  const symbol = $derived(MONSTERS.find((each) => `${each}-symbol` === id));

  function unknown(): never {
    throw new Error(`No picture of "${id}"`);
  }
</script>

{#if card}
  <span class="face"><CardFace {card} components={BOX} /></span>
{:else if place}
  <span class="plot"><Building {place} /></span>
{:else if kid}
  <Portrait {kid} />
{:else if monster || id === 'monster'}
  <span class="disc"><Figure monster={monster ?? null} /></span>
{:else if symbol}
  <span class="symbol"><Badge monster={symbol} /></span>
{:else if id === 'health'}
  <span class="disc mark health"><Icon name="hearts" /></span>
{:else if id === 'day'}
  <span class="disc mark day"><Sun /></span>
{:else if id === 'night'}
  <span class="disc mark night"><Moon /></span>
{:else}
  {unknown()}
{/if}

<style>
  .face {
    font-size: 0.35em;
  }

  .symbol {
    font-size: 0.62em;
  }

  .plot {
    width: 1.06em;
    padding: 0.16em 0.04em 0;
    overflow: hidden;
    border-radius: 0.14em;
    background: linear-gradient(#a9d6ea 65%, #8fbb68 0);
  }

  .disc {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border-radius: 50%;
    background: #b9a9dc;
  }

  .mark > :global(svg) {
    width: 0.66em;
    height: 0.66em;
  }

  .health {
    background: #2c2340;
    color: #ff6b7d;
  }

  .day {
    background: #ffd43b;
    color: #5c3b00;
  }

  .night {
    background: #44377a;
    color: #f6f1da;
  }
</style>
