<!-- @component The Boss Monster lets slip which Items its cards ask for, while one is being chosen. -->
<script lang="ts">
  import { unique } from '#machines/core/lists.ts';
  import { cardsLeft } from '#machines/patatrap-quest/clash.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import Token from '../Token.svelte';

  const { view }: { view: View } = $props();
</script>

<p>
  Eek! Anything but
  <span>
    {#each unique(cardsLeft(view)) as item (item)}<Token {item} />{/each}
  </span>
</p>

<style>
  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 2cqmin;
    padding: 1.5cqmin 3cqmin;
    border-radius: 4cqmin;
    background: #fff;
    box-shadow: 0 0.6cqmin 1.5cqmin #0009;
    color: #241a3c;
    font: 700 4.6cqmin/1.1 var(--display);
    translate: 0 -18cqmin;
  }

  p::after {
    content: '';
    position: absolute;
    top: 99%;
    left: calc(50% - 2.5cqmin);
    border: 2.5cqmin solid #0000;
    border-top-color: #fff;
  }

  span {
    display: flex;
    gap: 1cqmin;
    font-size: 5.4cqmin;
  }
</style>
