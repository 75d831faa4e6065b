<!-- @component A trapdoor, close up, creaking open on what it hid. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import type { Trapdoor } from '#machines/patatrap-quest/components.ts';
  import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
  import { TRAPDOOR_ART } from '../art.ts';
  import Emblem from './Emblem.svelte';

  const { trapdoor, seat }: { trapdoor: Trapdoor; seat: Seat } = $props();
  const { Icon, colour } = $derived(TRAPDOOR_ART[trapdoor]);
</script>

<div class="hatch" style:--colour={colour}>
  <span class="found"><Icon /></span>
  <span class="lid"></span>
  <b><Emblem {seat} />{TRAPDOOR_NAMES[trapdoor]}!</b>
</div>

<style>
  .hatch {
    position: relative;
    display: grid;
    place-items: center;
    width: 36cqmin;
    height: 36cqmin;
    border: 1.6cqmin solid #4a2b12;
    border-radius: 4cqmin;
    background: radial-gradient(circle, #fff5, #0000 70%), var(--colour);
    box-shadow:
      inset 0 3cqmin 4cqmin #0008,
      0 0 10cqmin 4cqmin #120c1cc0;
    color: #fff;
    perspective: 90cqmin;
  }

  .found {
    display: grid;
    font-size: 25cqmin;
    animation: leap var(--duration) ease-out;
  }

  .lid {
    position: absolute;
    inset: -1cqmin;
    border: 1.2cqmin solid #4a2b12;
    border-radius: 3cqmin;
    background: url('../scenery/lid.svg') center / cover #b47a41;
    transform: rotateX(118deg);
    transform-origin: top;
    animation: creak var(--duration);
  }

  b {
    position: absolute;
    bottom: -6.5cqmin;
    display: flex;
    align-items: center;
    gap: 1.8cqmin;
    padding: 1cqmin 3.5cqmin 1cqmin 1.2cqmin;
    border-radius: 6cqmin;
    background: #fdf6e4;
    box-shadow: 0 0.6cqmin 1.5cqmin #0009;
    color: #241a3c;
    font: 750 6.2cqmin/1.1 var(--display);
    white-space: nowrap;
    animation: leap var(--duration) ease-out;
  }

  @keyframes creak {
    0% {
      transform: none;
    }
    14%,
    22% {
      transform: rotateX(24deg);
    }
    42% {
      transform: rotateX(118deg);
    }
  }

  @keyframes leap {
    0%,
    24% {
      scale: 0;
    }
    42% {
      scale: 1.2;
    }
    52% {
      scale: 1;
    }
  }
</style>
