<!-- @component A die in the air, which bounces twice and comes to rest on the face that was rolled. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { FACES, type Face } from '#machines/rush-out/components.ts';
  import Piece from '../Piece.svelte';

  const { seat, face, spin }: { seat: Seat; face: Face; spin: number } = $props();

  const TURNS = ['y 0deg', 'y 90deg', 'y 180deg', 'y -90deg', 'x 90deg', 'x -90deg'];
  const faces = $derived([face, ...FACES.filter((each) => each !== face)]);
</script>

<div class="bounce">
  <div class="cube" style:--way={spin % 2 ? 1 : -1} style:--more="{(spin % 3) * 50}deg">
    {#each faces as shown, side (shown)}
      <span style:rotate={TURNS[side]}>
        <Piece {seat} piece={{ kind: 'die', face: shown, space: null }} />
      </span>
    {/each}
  </div>
</div>

<style>
  div,
  span {
    position: absolute;
    inset: 0;
  }

  .bounce {
    --size: var(--width);
    perspective: 1400px;
    animation: bounce var(--duration) both;
  }

  .cube {
    transform-style: preserve-3d;
    animation: spin var(--duration) cubic-bezier(0.2, 0.5, 0.4, 1) both;
  }

  span {
    border-radius: 12%;
    background: #1b151f;
    backface-visibility: hidden;
    transform: translateZ(calc(var(--width) / 2));
  }

  @keyframes spin {
    from {
      transform: rotateX(calc(400deg + var(--more))) rotateY(calc(var(--way) * 310deg))
        rotateZ(40deg);
    }
    to {
      transform: rotateX(0deg) rotateY(0deg) rotateZ(0deg);
    }
  }

  @keyframes bounce {
    0% {
      scale: 0.7;
      translate: 0 -45%;
      animation-timing-function: ease-in;
    }
    35%,
    75% {
      translate: 0 0;
      animation-timing-function: ease-out;
    }
    55% {
      scale: 0.85;
      translate: 0 -18%;
      animation-timing-function: ease-in;
    }
  }
</style>
