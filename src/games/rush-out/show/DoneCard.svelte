<!-- @component A completed card lifts off the table, is stamped, and flies at what it affects. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import type { DieSymbol } from '#machines/rush-out/components.ts';
  import { SPELL_NAMES } from '#machines/rush-out/names.ts';
  import { SORCERER, type Card } from '#machines/rush-out/state.ts';
  import { artOf } from '../art.ts';
  import Glyph from '../Glyph.svelte';
  import Sparks from './Sparks.svelte';

  // A type, because the props of a mounted component must pass for a plain record.
  type Props = {
    card: Card;
    /** Who placed the last piece. */
    seat: Seat;
    /** Where it flies, as a CSS translation. */
    flight: string;
    /** Whether it leaves at once, so that the next card can be read. */
    isBrief: boolean;
  };

  const CHEERS: Record<DieSymbol, string> = {
    sword: 'Beaten!',
    shield: 'Dodged!',
    key: 'Unlocked!',
    torch: 'Banished!',
    potion: 'Escaped!',
  };

  const { card, seat, flight, isBrief }: Props = $props();
  const [Art, hue] = $derived(artOf(card));
  const stamp = $derived.by(() => {
    if (!card.effect) return CHEERS[card.needs[0] ?? 'sword'];
    return seat === SORCERER ? `${SPELL_NAMES[card.effect]}!` : 'Lifted!';
  });
</script>

<Sparks />
<div class={{ brief: isBrief, cast: seat === SORCERER }} style:--hue={hue} style:--flight={flight}>
  <Art />
  <span>
    {#each card.needs as face, space (space)}<Glyph {face} />{/each}
  </span>
  {#if !isBrief}<b>{stamp}</b>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    border: 3px solid #ffe27a;
    border-radius: 9px;
    background: radial-gradient(circle at 50% 35%, #fff6, #fff0 70%) var(--hue);
    box-shadow: 0 0 24px 6px #ffc933;
    color: #fff7e3;
    font-size: min(var(--width) * 0.5, 56px);
    animation: lift var(--duration) both;
  }

  .cast {
    border-color: #dcc2ff;
    box-shadow: 0 0 24px 6px #a65cff;
  }

  .brief {
    animation: dart var(--duration) cubic-bezier(0.1, 0.8, 0.3, 1) both;
  }

  span {
    display: flex;
    margin-bottom: 20px;
    font-size: 0.33em;
  }

  b {
    position: absolute;
    bottom: 2px;
    padding: 0.15em 0.5em;
    border: 2px solid #fff;
    border-radius: 7px;
    background: #187a43;
    font: 700 16px/1.2 var(--display);
    rotate: -7deg;
    animation: stamp calc(var(--duration) * 0.25) ease-in both;
  }

  .cast b {
    background: #55287f;
  }

  @keyframes lift {
    14%,
    66% {
      opacity: 1;
      rotate: 3deg;
      scale: 1.18;
      translate: 0 0;
      animation-timing-function: ease-in;
    }
    92% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      rotate: 200deg;
      scale: 0.2;
      translate: var(--flight);
    }
  }

  @keyframes dart {
    to {
      opacity: 0.3;
      rotate: 90deg;
      scale: 0.15;
      translate: var(--flight);
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
