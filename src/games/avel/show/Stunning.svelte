<script lang="ts">
  import type { View } from '#machines/avel/view.ts';
  import { range } from '#machines/core/lists.ts';
  import Hero from '../Hero.svelte';
  import Icon from '../Icon.svelte';
  import Scene from './Scene.svelte';

  const { view, seat, names }: { view: View; seat: number; names: readonly string[] } = $props();
</script>

<Scene title="{names[seat]} is stunned!" text="Back to the castle, with no coins" glow="#7c2f55">
  <span class="hero"><Hero {view} {seat} /></span>
  {#each range(3) as star (star)}<i style:--star={star}><Icon name="sparkles" /></i>{/each}
</Scene>

<style>
  .hero {
    rotate: -72deg;
    translate: 0 0.14em;
    animation: topple calc(var(--duration) * 0.4) ease-in;
  }

  i {
    position: absolute;
    top: calc(0.8em - var(--star) * 0.35em);
    left: calc(var(--star) * 1.1em - 0.2em);
    display: flex;
    color: #ffd84d;
    font-size: 0.2em;
    animation: spin var(--duration) linear;
  }

  @keyframes topple {
    from {
      rotate: 10deg;
      translate: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 720deg;
    }
  }
</style>
