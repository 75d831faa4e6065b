<script lang="ts">
  import { count, unique } from '#machines/core/lists.ts';
  import { sorted, type Card } from '#machines/misfortune-lane/cards.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import CardFace from './CardFace.svelte';
  import { isUseless } from './view-queries.ts';

  const { cards, view }: { cards: readonly Card[]; view: View } = $props();
</script>

<div>
  {#each unique(sorted(cards)) as card (card)}
    <CardFace
      {card}
      components={view.components}
      copies={count(cards, card)}
      useless={isUseless(view, card)}
    />
  {:else}
    <span class="muted small">Nothing.</span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    font-size: 0.95rem;
  }
</style>
