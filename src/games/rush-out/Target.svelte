<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Place } from '#machines/rush-out/state.ts';
  import { describePlace } from './describe.ts';
  import Key from './Key.svelte';
  import type { Scene } from './scene.ts';

  const { scene, place, children }: { scene: Scene; place: Place; children: Snippet } = $props();
</script>

<button
  data-place={place}
  class={{ named: scene.isNamed?.(place) }}
  aria-label={describePlace(scene.view, place, scene.names)}
  {...scene.control(place)}
>
  {@render children()}
  <Key key={scene.keyFor(place)} />
</button>

<style>
  button {
    position: relative;
    display: grid;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 9px;
    background: none;
    scroll-margin-bottom: 9rem;
  }

  /* A review's table takes no taps, and lights whatever its two moves name. */
  button[data-move],
  :global([inert]) .named {
    z-index: 1;
    box-shadow:
      0 0 0 1.5px #1b151f,
      0 0 0 4px var(--glow),
      0 0 14px 4px #ffc933aa;
  }
</style>
