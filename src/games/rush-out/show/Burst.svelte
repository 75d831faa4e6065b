<!-- @component A picture that springs from a card or tile, in a ring of sparks. -->
<script lang="ts">
  import type { Picture } from '../art.ts';
  import Sparks from './Sparks.svelte';

  const { Art, colour }: { Art: Picture; colour: string } = $props();
</script>

<Sparks />
<span style:--colour={colour}><Art /></span>

<style>
  span {
    position: absolute;
    top: calc(30% - 28px);
    left: calc(50% - 28px);
    display: grid;
    place-content: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--colour);
    box-shadow:
      0 0 0 3px #ffe27a,
      0 0 26px 10px var(--colour);
    color: #fff;
    font-size: 32px;
    opacity: 0;
    animation: spring var(--duration) var(--delay) ease-out;
  }

  @keyframes spring {
    0% {
      opacity: 1;
      scale: 0.3;
    }
    25% {
      rotate: -12deg;
      scale: 1.25;
    }
    70% {
      opacity: 1;
      rotate: 6deg;
      scale: 1;
    }
    100% {
      translate: 0 -18px;
    }
  }
</style>
