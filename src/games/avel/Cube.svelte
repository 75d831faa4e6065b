<!-- @component A die with its six faces. It tumbles onto its face, or waits on a corner to be rolled. -->
<script lang="ts">
  import type { DieColour, Face } from '#machines/avel/pieces.ts';
  import { DIE_INKS } from './art.ts';
  import Die from './Die.svelte';

  interface Props {
    colour: DieColour;
    faces: readonly Face[];
    face?: Face;
    /** Its place among the dice, which sets when and how it tumbles. */
    place: number;
  }

  const { colour, faces, face, place }: Props = $props();
  const TURNS = ['Y(0)', 'X(90deg)', 'Y(90deg)', 'Y(180deg)', 'X(-90deg)', 'Y(-90deg)'];
  /** From the one in front. A waiting die shows every other face, so that its kinds are seen. */
  const sides = $derived(
    (face ? [0, 1, 2, 3, 4, 5] : [0, 3, 5, 1, 2, 4]).map(
      (step) => faces[(step + (face ? faces.indexOf(face) : 0)) % faces.length],
    ),
  );
</script>

<span class="cube" role="img" aria-label="{colour} {face ?? 'die'}">
  <span
    class={['solid', { rolled: face, odd: place % 2 }]}
    style:--place={place}
    style:--ink={DIE_INKS[colour][0]}
    aria-hidden="true"
  >
    {#each TURNS as turn, side (side)}
      <span class="side" style:transform="rotate{turn} translateZ(0.72em)">
        <Die {colour} face={sides[side]} />
      </span>
    {/each}
  </span>
</span>

<style>
  .cube,
  .solid {
    position: relative;
    display: block;
    width: 1.45em;
    height: 1.45em;
  }

  .cube::before {
    position: absolute;
    inset: 85% -8% -22%;
    border-radius: 50%;
    background: #0006;
    content: '';
  }

  .solid {
    transform: scale3d(0.8, 0.8, 0.8) rotateX(-28deg) rotateY(-38deg);
    transform-style: preserve-3d;
  }

  .rolled {
    --spin: 1;

    transform: scale3d(0.92, 0.92, 0.92) rotateX(-11deg) rotateY(-11deg);
    animation: tumble calc((0.55s + var(--place) * 0.03s) * var(--tempo)) ease-out;
  }

  .odd {
    --spin: -1;
  }

  .side {
    position: absolute;
    inset: 0;
    display: flex;
    border-radius: 0.12em;
    background: var(--ink);
    backface-visibility: hidden;
  }

  /* The light comes from above. */
  .side:nth-child(2) :global(span) {
    filter: brightness(1.25);
  }

  .side:nth-child(3) :global(span) {
    filter: brightness(0.72);
  }

  @keyframes tumble {
    from {
      transform: scale3d(1.2, 1.2, 1.2) rotateX(430deg) rotateY(calc(var(--spin) * 320deg));
      translate: calc(var(--spin) * 1.2em) -1.8em;
    }
    55%,
    to {
      translate: 0;
    }
    75% {
      translate: 0 -0.25em;
    }
  }
</style>
