<script lang="ts">
  import type { Card } from '#machines/misfortune-lane/cards.ts';
  import type { Components } from '#machines/misfortune-lane/components.ts';
  import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
  import CardFace from '#src/games/misfortune-lane/CardFace.svelte';

  const { card, components }: { card: Card; components: Components } = $props();
</script>

<span data-card={card}><CardFace {card} {components} /><small>{CARD_NAMES[card]}</small></span>

<style>
  span {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.2rem;
    min-width: 3.2rem;
    padding: 0.3rem 0.15rem 0.15rem;
    border-radius: 8px;
    font-size: 1.05rem;
  }

  small {
    font-size: 0.76rem;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
