<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import Glyph from '../Glyph.svelte';

  const SPARKS = 10;
</script>

{#each range(SPARKS) as spark (spark)}
  <i style:rotate="{(spark * 360) / SPARKS}deg" style:--reach="{spark % 2 ? -62 : -86}px">
    <Glyph face="star" />
  </i>
{/each}

<style>
  i {
    position: absolute;
    top: calc(50% - 8px);
    left: calc(50% - 8px);
    color: #ffe27a;
    font-size: 16px;
    opacity: 0;
    animation: fly calc(var(--duration) * 0.8) var(--delay) cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  @keyframes fly {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(var(--reach)) rotate(120deg) scale(0.6);
    }
  }
</style>
