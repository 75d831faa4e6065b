<!--
  @component
  Shows a big moment over the table for a while. It takes no tap, and the next move ends it. The log
  says the same in words, so a screen reader is not told of it. With reduced motion it stands still,
  so its pieces must look right with no animation. They may be sized in cqmin, and timed by --duration.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getTempo } from './tempo.ts';

  interface Props {
    /** The milliseconds after the move at which it begins, at the normal pace. */
    delay?: number;
    duration: number;
    /** Whether it fills the screen. Otherwise it lies over the table's `data-focus`, or all of it. */
    whole?: boolean;
    children: Snippet;
  }

  const { delay = 0, duration, whole = false, children }: Props = $props();
  const tempo = getTempo();
  let isOn = $state(false);

  $effect(() => {
    const timers = [
      setTimeout(() => (isOn = true), delay * tempo()),
      setTimeout(() => (isOn = false), (delay + duration) * tempo()),
    ];
    return () => timers.forEach(clearTimeout);
  });

  function coverFocus(light: HTMLElement): void {
    const frame = light.offsetParent?.getBoundingClientRect();
    const focus = light.offsetParent?.querySelector('[data-focus]')?.getBoundingClientRect();
    if (!frame || !focus) return;
    const insets = [
      focus.top - frame.top,
      frame.right - focus.right,
      frame.bottom - focus.bottom,
      focus.left - frame.left,
    ];
    light.style.inset = insets.map((inset) => `${inset}px`).join(' ');
  }
</script>

{#if isOn}
  <div
    class={{ whole }}
    data-spotlight
    aria-hidden="true"
    style:--tempo={tempo()}
    style:--duration="{duration * tempo()}ms"
    {@attach !whole && coverFocus}
  >
    {@render children()}
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 9;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
    max-height: var(--room);
    overflow: hidden;
    pointer-events: none;
    animation: come-and-go var(--duration) linear both;
  }

  .whole {
    position: fixed;
    z-index: 25;
    max-height: none;
  }

  @keyframes come-and-go {
    0%,
    100% {
      opacity: 0;
    }
    6%,
    90% {
      opacity: 1;
    }
  }
</style>
