<!-- @component The six gold cards, face up. -->
<script lang="ts">
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { TREASURE_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import { TREASURES } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Piece from '../Piece.svelte';

  // A figure hands every part a table, and this one needs nothing from it.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  const table: TableProps<KeyGame> = $props();
</script>

<ul class="bare">
  {#each TREASURES as card (card)}
    <li><span data-card={card}><Piece id={card} /></span>{TREASURE_NAMES[card]}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.9rem 0.3rem;
    padding-top: 0.9rem;
  }

  li {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    font-size: 0.85rem;
    font-weight: 750;
  }

  span {
    display: flex;
    border-radius: 6px;
    font-size: 68px;
  }
</style>
