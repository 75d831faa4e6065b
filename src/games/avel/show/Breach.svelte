<!-- @component An enemy runs into the walls, and they give way. -->
<script lang="ts">
  import type { View } from '#machines/avel/view.ts';
  import { range } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import Token from '../Token.svelte';
  import { tokenOf } from './creature.ts';
  import Scene from './Scene.svelte';

  const { view, enemy, amount }: { view: View; enemy: string; amount: number } = $props();
</script>

<Scene title="The castle holds!" text="The {enemy} broke {plural(amount, 'wall')}" glow="#8a3b3b">
  <span class="enemy"><Token {...tokenOf(view, enemy)} /></span>
  <span class="wall">
    {#each range(10) as brick (brick)}<i style:--fall={((brick * 7) % 5) - 1.5}></i>{/each}
  </span>
</Scene>

<style>
  .enemy {
    display: flex;
    font-size: 0.45em;
    animation: charge calc(var(--duration) * 0.3) ease-in;
  }

  .wall {
    display: grid;
    grid-template-columns: 0.26em 0.26em;
    gap: 0.015em;
  }

  i {
    height: 0.14em;
    border-radius: 0.02em;
    background: linear-gradient(#cfc7bd, #8f867d);
    rotate: calc(var(--fall) * 16deg);
    translate: calc(var(--fall) * 0.05em + 0.05em) 0.05em;
    animation: crumble calc(var(--duration) * 0.6) ease-out;
  }

  @keyframes charge {
    from {
      translate: -1.4em;
    }
  }

  @keyframes crumble {
    0%,
    50% {
      rotate: 0deg;
      translate: 0;
    }
  }
</style>
