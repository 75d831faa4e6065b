<!-- @component A table that is ready to play, with the piles that a game on screen has no need to show. -->
<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import type { QuestId } from '#machines/avel/pieces.ts';
  import { sheetOf } from '#src/games/avel/geometry.ts';
  import HeroBoard from '#src/games/avel/HeroBoard.svelte';
  import Land from '#src/games/avel/Land.svelte';
  import MoonTrack from '#src/games/avel/MoonTrack.svelte';
  import type { TableProps } from '#src/play/look.ts';
  import Piece from './Piece.svelte';

  const table: TableProps<Avel> = $props();
  const { view, names } = $derived(table);
  const sheet = $derived(sheetOf(view));

  /** A pile's name, by the id of the piece that pictures it. */
  type Piles = Record<string, string>;

  const SUPPLY: Piles = {
    'small-monster': 'Small',
    'big-monster': 'Big',
    bag: 'Bag',
    coin: 'Coins',
    attack: 'Dice',
    wall: 'Walls',
    seal: 'Seals',
    'trap-3': 'Traps',
  };
  const BOSSES: Record<QuestId, Piles> = {
    beast: { beast: 'Beast' },
    'moon-monster': { 'moon-monster': 'Monster', spitting: 'Tokens', scales: 'Tokens' },
    'jump-the-castle': { amphioze: 'Amphiozes' },
    'precious-transport': {},
    'moon-machines': { dugbeetle: 'Dugbeetles' },
  };
  const piles: Piles = $derived({
    ...SUPPLY,
    ...BOSSES[view.choice.quest],
    ...(view.oberon && { scepter: 'Magic' }),
    ...(view.choice.modes.some((mode) => mode !== 'oberon') && { 'spirit-change': 'Spirits' }),
  });
</script>

<div class="laid-out">
  <MoonTrack {view} />
  <div class="map" style:--shape={sheet.width / sheet.height}>
    <Land {...table}>{#snippet tools()}{/snippet}</Land>
  </div>
  <ul class="bare">
    {#each Object.entries(piles) as [id, name] (id)}
      <li data-pile={id}><Piece {id} /><small>{name}</small></li>
    {/each}
  </ul>
  <div class="heroes">
    {#each names as name, seat (seat)}<HeroBoard {view} {seat} {name} onopen={() => {}} />{/each}
  </div>
</div>

<style>
  .laid-out,
  .heroes {
    display: grid;
    gap: 0.35rem;
  }

  .heroes {
    grid-template-columns: repeat(auto-fill, minmax(8.4rem, 1fr));
  }

  /* No taller than leaves room for the piles and the boards on a phone. */
  .map {
    justify-self: center;
    width: min(100%, 16.5rem * var(--shape));
  }

  /* Nobody's turn has begun, and a tile's button is not the tile's shape. */
  .map :global(:is(.lit, button[data-laid])) {
    outline: 0;
    filter: none;
  }

  /* A trap's price would read as a count. */
  li :global(b) {
    display: none;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
  }

  li {
    display: grid;
    justify-items: center;
    border-radius: 6px;
    font-size: 28px;
  }

  small {
    font-size: 12px;
  }
</style>
