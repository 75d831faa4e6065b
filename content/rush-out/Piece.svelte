<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { FACES, type Face } from '#machines/rush-out/components.ts';
  import { CHARACTERS } from '#machines/rush-out/names.ts';
  import { SORCERER, type Piece } from '#machines/rush-out/state.ts';
  import { CAST, Dragon } from '#src/games/rush-out/art.ts';
  import Glyph from '#src/games/rush-out/Glyph.svelte';
  import Token from '#src/games/rush-out/Piece.svelte';
  import Trophy from '~icons/game-icons/trophy-cup';
  import { DWARF, KNIGHT, THIEF } from './actions.ts';
  import PieceCard, { CARDS } from './PieceCard.svelte';

  const { id }: { id: string } = $props();

  const die = (face: Face | null): Piece => ({ kind: 'die', face, space: null });
  const familiar = (active: boolean): Piece => ({
    kind: 'familiar',
    active,
    used: false,
    space: null,
  });

  const TOKENS = new Map<string, { seat: number; piece: Piece }>([
    ...FACES.map((face) => [face, { seat: KNIGHT, piece: die(face) }] as const),
    ['hero-die', { seat: KNIGHT, piece: die(null) }],
    ['second-die', { seat: DWARF, piece: die(null) }],
    ['third-die', { seat: THIEF, piece: die(null) }],
    ['sorcerer-die', { seat: SORCERER, piece: die(null) }],
    ['sorcerer-star', { seat: SORCERER, piece: die('star') }],
    ['active', { seat: KNIGHT, piece: familiar(true) }],
    ['inactive', { seat: KNIGHT, piece: familiar(false) }],
    ['sorcerer-familiar', { seat: SORCERER, piece: familiar(true) }],
  ]);
  const TILES = ['knapsack', 'coffer', 'dragon-tile'];
  const DECKS = ['ordeal-deck', 'spell-deck'];

  const token = $derived(TOKENS.get(id));
  const seat = $derived(CHARACTERS.findIndex((name) => name.toLowerCase() === id));

  function unknown(): never {
    throw new Error(`No picture of "${id}"`);
  }
</script>

<span class="frame">
  {#if token}
    <Token {...token} />
  {:else if CARDS.has(id)}
    <PieceCard {id} />
  {:else if seat >= 0}
    {const { colour, Portrait } = $derived(nth(CAST, seat))}
    <span class="badge portrait" style:background={colour}><Portrait /></span>
  {:else if TILES.includes(id)}
    <span class={['tile', id]}>
      {#if id === 'dragon-tile'}<Dragon />{/if}
      <span class="stars"><i><Glyph face="star" /></i><i><Glyph face="star" /></i></span>
    </span>
  {:else if DECKS.includes(id)}
    <span class={['deck', id]}></span>
  {:else if id === 'dragon'}
    <span class="badge dragon"><Dragon /></span>
  {:else if id === 'trophy'}
    <span class="badge trophy"><Trophy /></span>
  {:else if id === 'banner'}
    <span class="banner"><Glyph face="torch" /></span>
  {:else}
    {unknown()}
  {/if}
</span>

<style>
  /* The game's pieces change their font size, so they are measured against this frame. */
  .frame {
    --size: 90cqw;
    --tempo: 0;
    display: grid;
    place-items: center;
    container-type: size;
    width: 1em;
    height: 1em;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 94cqw;
    height: 94cqw;
    border-radius: 50%;
    color: #fff;
    font-size: 56cqw;
  }

  .portrait {
    border-radius: 50% 50% 12% 12%;
  }

  .dragon {
    background: radial-gradient(#d8431d, #6e1408);
    box-shadow: inset 0 0 0 4cqw #ffb35c;
    color: #ffe9c4;
  }

  .trophy {
    background: #3b2d1a;
    color: #ffd95e;
  }

  .banner {
    padding: 12cqw 8cqw 34cqw;
    background: #ffd95e;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
    color: #3d1d6b;
    font-size: 46cqw;
  }

  .deck {
    width: 66cqw;
    height: 82cqw;
    margin-bottom: 12cqw;
    border: 4cqw solid #f3e7c9;
    border-radius: 10cqw;
    background: #7a4a17;
    box-shadow:
      0 0 0 1px #0005,
      0 10cqw #b9a77f;
  }

  .spell-deck {
    background: #4a2380;
  }

  .tile {
    display: grid;
    align-content: end;
    justify-items: center;
    gap: 2cqw;
    width: 96cqw;
    height: 96cqw;
    padding-bottom: 8cqw;
    color: #e9c78d;
    font-size: 34cqw;
  }

  .stars {
    display: flex;
    gap: 4cqw;
    font-size: 28cqw;
  }

  i {
    padding: 3cqw;
    border-radius: 22%;
    background: #0006;
  }

  .knapsack {
    border-radius: 45% 45% 14% 14%;
    outline: 1px dashed #e9c78d;
    outline-offset: -5cqw;
    background: linear-gradient(#9a6630 42%, #3d2410 0 46%, #74471d 0);
  }

  .coffer {
    height: 84cqw;
    border-inline: 6cqw solid #d7a93c;
    border-radius: 26% 26% 8% 8%;
    background: linear-gradient(#6a3a22 36%, #d7a93c 0 43%, #4b2716 0);
  }

  .dragon-tile {
    border-radius: 50% 50% 14% 14%;
    background: linear-gradient(#0d0808 25%, #6e1d0c);
    box-shadow: inset 0 0 0 3cqw #74675d;
  }
</style>
