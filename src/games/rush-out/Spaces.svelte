<script lang="ts">
  import { spacesAt } from '#machines/rush-out/places.ts';
  import type { Place, PublicState } from '#machines/rush-out/state.ts';
  import Glyph from './Glyph.svelte';
  import Piece from './Piece.svelte';

  const { view, place }: { view: PublicState; place: Place } = $props();
  const lying = $derived(
    view.players.flatMap(({ location, pieces }, seat) =>
      location === place ? pieces.map((piece) => ({ seat, piece })) : [],
    ),
  );
</script>

<span class="spaces">
  {#each spacesAt(view, place) as face, space (space)}
    {const cover = $derived(lying.find(({ piece }) => piece.space === space))}
    <span class="space">
      <Glyph {face} />
      {#if cover}<span class="cover"><Piece {...cover} /></span>{/if}
    </span>
  {/each}
</span>

<style>
  .spaces {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(var(--size) * 0.1);
  }

  .space {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 22%;
    background: var(--socket, #0005);
    box-shadow: inset 0 1px 3px #0005;
    font-size: calc(var(--size) * 0.68);
  }

  .cover {
    position: absolute;
    inset: 0;
    animation: land calc(0.18s * var(--tempo)) ease-in;
  }

  @keyframes land {
    from {
      scale: 1.7;
      rotate: -20deg;
    }
  }
</style>
