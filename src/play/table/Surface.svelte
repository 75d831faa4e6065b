<script lang="ts" generics="T extends GameTypes">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import type { Look } from '../look.ts';
  import type { Controls } from './controls.ts';

  interface Props {
    look: Look<T>;
    sight: Sight<T>;
    names: readonly string[];
    controls: Controls<T>;
    hints?: boolean;
    forChild?: boolean;
    tempo?: number;
  }

  const { look, sight, names, controls, hints = true, forChild, tempo = 1 }: Props = $props();
  // Each derived value changes only with its own input, so nothing else restarts an animation.
  const { view, viewer, latest } = $derived(sight);
  const pace = $derived(prefersReducedMotion.current ? 0 : tempo);

  let surface: HTMLElement;
  let byKeyboard = false;

  // A move usually removes the control that made it, and the keyboard's place with it.
  $effect(() => {
    // The controls are read first, or the effect would not run again when they change.
    if (controls.turn.legal.length === 0 || !byKeyboard) return;
    const focused = document.activeElement;
    const lost = focused === document.body || surface.contains(focused);
    if (!lost || focused?.matches('[data-move]')) return;
    surface.querySelector<HTMLElement>('[data-move]')?.focus({ preventScroll: true });
  });
</script>

<div
  class="surface"
  style:--tempo={pace}
  bind:this={surface}
  onclickcapture={({ detail }) => (byKeyboard = detail === 0)}
>
  <look.Table {view} {viewer} {names} {latest} {controls} {hints} {forChild} tempo={pace} />
</div>

<style>
  .surface {
    container-type: inline-size;
    -webkit-tap-highlight-color: transparent;
  }

  .surface :global(.button[data-suggested]) {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--glow);
  }

  /* A drawing marks the viewer's own board, if nothing else shows whose it is. */
  :global([data-status]) .surface :global([data-own]) {
    position: relative;
  }

  :global([data-status]) .surface :global([data-own]::after) {
    position: absolute;
    inset: var(--own-inset, auto auto -0.45em -2px);
    padding-inline: 0.35em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font: 800 12px/1.15 var(--text);
    content: 'you';
  }
</style>
