<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { capitalised } from '#machines/core/words.ts';
  import { isPlaced } from '#machines/rush-out/pieces.ts';
  import type { Piece as PieceData } from '#machines/rush-out/state.ts';
  import { CAST } from './art.ts';
  import Choices from './Choices.svelte';
  import { describePiece } from './describe.ts';
  import type { Hand } from './hand.svelte.ts';
  import Key from './Key.svelte';
  import { pieceKey, type Keys } from './keys.ts';
  import { tumble } from './motion.ts';
  import Piece from './Piece.svelte';
  import Reach from './Reach.svelte';
  import type { Scene } from './scene.ts';
  import StarNote from './StarNote.svelte';

  interface Props {
    scene: Scene;
    hand: Hand;
    keys?: Keys;
    /** Whether someone else has a tray on this screen. */
    shared: boolean;
  }

  const { scene, hand, keys, shared }: Props = $props();
  const { view, names } = $derived(scene);
  const { seat, player, picked } = $derived(hand);
  const { colour, Portrait } = $derived(nth(CAST, seat));
  const rolling = $derived(hand.rollMove);
  const label = $derived.by(() => {
    if (rolling.type === 'roll') return rolling.keep.length > 0 ? 'Roll the rest' : 'Roll';
    return view.rollsFirst ? 'End turn' : 'Wait';
  });
  const quiet = $derived(
    view.rollsFirst && !!(player.location ?? hand.controls.offered('place')[0]),
  );
</script>

{#snippet pieces(kind: PieceData['kind'])}
  {#each player.pieces as piece, index (index)}
    {#if piece.kind === kind}
      {const away = $derived(isPlaced(piece))}
      <button
        class={['piece', { named: hand.isNamed(index) }]}
        aria-label={away ? `Take back ${describePiece(piece)}` : capitalised(describePiece(piece))}
        aria-pressed={away ? undefined : picked.includes(index)}
        {...hand.forPiece(index)}
      >
        <span data-die="{seat}-{index}" {@attach tumble(scene, seat, index)}>
          <Piece {seat} {piece} {away} />
        </span>
        <Key key={pieceKey(player, index, keys)} />
      </button>
    {/if}
  {/each}
{/snippet}

<div
  class={['tray', { shared }]}
  style:--own={colour}
  data-active={view.phase === 'break' ? undefined : ''}
  role="group"
  aria-label="{names[seat]}’s tray"
>
  {#if hand.choices.length > 0}
    <Choices {view} {hand} {keys} />
  {:else}
    {#if shared}<Reach {view} {hand} {keys} />{/if}
    <div class="dice">
      <p class={{ tight: seat === 0 }}>
        <b><Portrait aria-hidden="true" /> <span>{names[seat]}</span></b>
        <StarNote {view} {seat} />
      </p>
      {@render pieces('die')}
    </div>
    <div class="buttons">
      {@render pieces('familiar')}
      <button class="act" {...hand.forMove({ type: 'leave' })}>
        Take back <Key key={keys?.leave} />
      </button>
      <button
        class={['act roll', { quiet, named: hand.controls.offered('roll').length > 0 }]}
        {...hand.forMove(rolling)}
      >
        {label}
        {#if view.turn !== null && !view.rollsFirst}<small aria-hidden="true">
            ends your turn
          </small>{/if}
        <Key key={keys?.roll} />
      </button>
    </div>
  {/if}
</div>

<style>
  .tray {
    --size: clamp(44px, 14cqw, 54px);
    display: flex;
    flex: 1 1 19rem;
    flex-wrap: wrap;
    align-content: center;
    gap: 7px 14px;
    min-width: 0;
    min-height: calc(var(--size) + 72px);
    padding: 7px 8px 5px;
    border: 3px solid #6b4423;
    border-radius: 12px;
    background: radial-gradient(#fff1, #0000) color-mix(in srgb, var(--own) 30%, #15111a);
    box-shadow: inset 0 2px 10px #000a;
  }

  .dice,
  .buttons {
    display: flex;
    flex: 1 1 19rem;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-width: 0;
  }

  .dice:has(.tight) {
    flex-grow: 4;
  }

  p {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.95rem;
    line-height: 1.3;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
  }

  b span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
  }

  .piece {
    transition: translate 0.08s;
  }

  .piece > span {
    display: block;
  }

  .piece[aria-pressed='true'] {
    box-shadow: 0 0 0 3px #fff;
    translate: 0 -6px;
  }

  /* A review's table takes no taps, and lights whatever its two moves name. */
  :global([inert]) .named {
    outline: 3px solid var(--glow);
    outline-offset: 1px;
  }

  .buttons .piece {
    --size: 46px;
    border-radius: 50%;
  }

  .act {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-width: var(--tap);
    height: 46px;
    padding-inline: 0.3rem;
    background: #0006;
    box-shadow: inset 0 0 0 1px #fff3;
    color: #cfc8d6;
    font-size: 0.9rem;
    font-weight: 750;
    line-height: 1.05;
  }

  .act[data-move] {
    background: #fff2;
    box-shadow: inset 0 0 0 1px #fffa;
    color: #fff;
  }

  .roll {
    flex: 1.3;
    flex-direction: column;
    gap: 0;
    font: 700 1.15rem/1 var(--display);
  }

  small {
    padding-bottom: 3px;
    font: 700 0.75rem/1.1 var(--text);
  }

  /* While a piece can be placed or taken back, ending the turn is lit only on the coach's advice. */
  .roll[data-move]:is(:not(.quiet), [data-suggested]) {
    background: #f6dfa4;
    box-shadow: inset 0 -4px #c69a3e;
    color: #33230b;
  }

  .act:active {
    translate: 0 1px;
  }

  @container (max-width: 30rem) {
    .tight {
      display: none;
    }
  }

  /* Two trays fit under the board of a phone in two rows each: the cards and Familiars, then the dice. */
  @container (max-width: 30rem) {
    .shared {
      --size: var(--tap);
      position: relative;
      gap: 2px 4px;
      min-height: 6.4rem;
      padding: 6px 4px 2px;
      border-width: 2px;
    }

    .shared :is(.dice, .buttons) {
      display: contents;
    }

    .shared::before {
      content: '';
      flex-basis: 100%;
      order: 1;
    }

    .shared :is(.dice .piece, .act) {
      order: 2;
      height: var(--tap);
    }

    .shared .buttons .piece {
      --size: var(--tap);
    }

    .shared .act {
      padding: 0;
      font-size: 0.85rem;
    }

    .shared p {
      position: absolute;
      z-index: 1;
      top: -7px;
      left: 10px;
      display: flex;
      gap: 0.4em;
      max-width: 80%;
      padding-inline: 0.5em;
      border-radius: 1em;
      background: color-mix(in srgb, var(--own) 60%, #15111a);
      font-size: 0.75rem;
      line-height: 1.1;
      pointer-events: none;
    }
  }

  @container (min-width: 46rem) {
    .tray {
      min-height: 5.9rem;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .buttons {
      flex-wrap: wrap;
    }

    .act,
    .shared .act {
      flex-basis: 40%;
      height: auto;
      min-height: var(--tap);
      padding: 0.2rem;
    }

    .roll {
      flex-basis: 100%;
    }

    .dice {
      flex-wrap: wrap;
    }

    .dice p {
      flex-basis: 100%;
    }

    .shared {
      row-gap: 8px;
    }

    .shared .act {
      flex-basis: 100%;
    }

    .shared p {
      position: static;
      order: -1;
      max-width: 100%;
    }
  }
</style>
