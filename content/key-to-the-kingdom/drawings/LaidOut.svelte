<!-- @component The table as it is set up, with the piles that a game on screen has no need to show. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { BRIDGE_SECTIONS } from '#machines/key-to-the-kingdom/pieces.ts';
  import Holder from '#src/games/key-to-the-kingdom/Holder.svelte';
  import type { TableProps } from '#src/play/look.ts';
  import Piece from '../Piece.svelte';
  import Spread from './Spread.svelte';

  const table: TableProps<KeyGame> = $props();
</script>

<ul class="bare piles">
  <li class="sections">
    <span>
      {#each range(BRIDGE_SECTIONS) as index (index)}<Piece id="section" />{/each}
    </span>
    Bridge
  </li>
  <li class="monster-pile"><span><Piece id="monster" /></span>Monsters</li>
  <li class="discards"><span><Piece id="tray" /></span>Discards</li>
  <li class="magic-pile"><span><Piece id="magic" /></span>Deep Magic</li>
</ul>
<p class="hidden-cards">
  {#each table.view.guarded as holder (holder)}<Holder {holder} card={null} />{/each}
</p>
<div style:--players={table.names.length}><Spread {...table} /></div>

<style>
  /* At this size, a crowd in Start would spill off the board. */
  div :global(.sheet > svg[style]) {
    margin-left: calc((var(--players) - 2) * 7px);
  }

  .piles {
    display: flex;
    justify-content: space-around;
  }

  li {
    display: grid;
    justify-items: center;
    padding: 0.15rem 0.3rem;
    font-size: 0.78rem;
    font-weight: 750;
  }

  span {
    display: flex;
    font-size: 42px;
  }

  .sections span {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
    font-size: 20px;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem;
    margin-block: 0.4rem;
  }
</style>
