<!--
  @component
  Words over the table, beside the piece that they concern and clear of what the player needs. They
  hold nothing up, and a tap puts them away.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { GAP, placeBubble, type Box, type Obstacle } from './place-bubble.ts';

  interface Props {
    table: HTMLElement;
    /** A selector for the piece. Without one, the words go at the top. */
    at?: string;
    onclose: () => void;
    children: Snippet;
  }

  const { table, at, onclose, children }: Props = $props();

  /** What it costs to cover each kind of thing. */
  const KEEP_CLEAR = {
    '[data-suggested], [data-active]': 1e5,
    '[data-move]': 2000,
    '[data-key]': 250,
  };
  /** The milliseconds between looks at the table, whose pieces and camera go on moving. */
  const WATCH_EVERY = 120;

  let bubble = $state<HTMLElement>();
  let place = $state.raw<Box>();
  let ring = $state.raw<Box>();
  let lastSeen = '';

  function follow(): void {
    if (!bubble) return;
    const frame = table.getBoundingClientRect();
    const boxOf = (element: Element): Box => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { left: left - frame.left, top: top - frame.top, width, height };
    };
    const piece = at ? table.querySelector(at) : null;
    const top = Math.max(0, -frame.top);
    const room = { left: 0, top, width: frame.width, height: innerHeight - frame.top - top - 4 };
    const obstacles = Object.entries(KEEP_CLEAR).flatMap(([selector, cost]) =>
      [...table.querySelectorAll(selector)].map((each): Obstacle => ({ box: boxOf(each), cost })),
    );
    const around = piece && boxOf(piece);
    if (around) obstacles.push({ box: around, cost: 1000 });
    const size = { width: bubble.offsetWidth, height: bubble.offsetHeight };
    const seen = JSON.stringify([size, room.width, innerHeight, obstacles]);
    if (seen === lastSeen) return;
    lastSeen = seen;
    ring = around ?? undefined;
    place = placeBubble(size, room, around ?? { ...room, height: 0 }, obstacles);
  }

  $effect(() => {
    const timer = setInterval(follow, WATCH_EVERY);
    const changes = new MutationObserver(follow);
    changes.observe(table, { subtree: true, attributeFilter: ['data-suggested', 'data-active'] });
    follow();
    return () => (clearInterval(timer), changes.disconnect());
  });

  /** Where the tail points, if the piece is just above or below. */
  const tail = $derived.by(() => {
    if (!place || !ring) return undefined;
    const x = ring.left + ring.width / 2 - place.left;
    const below = ring.top - place.top - place.height;
    const above = place.top - ring.top - ring.height;
    const isNear = (gap: number): boolean => gap >= 0 && gap < 4 * GAP;
    if (x < 14 || x > place.width - 14 || !(isNear(below) || isNear(above))) return undefined;
    return { x, y: isNear(below) ? place.height : 0 };
  });
</script>

{#if ring}
  <span
    class="ring"
    style:translate="{ring.left - 5}px {ring.top - 5}px"
    style:width="{ring.width + 10}px"
    style:height="{ring.height + 10}px"
  ></span>
{/if}
<div bind:this={bubble} role="note" style:translate={place && `${place.left}px ${place.top}px`}>
  {#if tail}<span class="tail" style:left="{tail.x}px" style:top="{tail.y}px"></span>{/if}
  {@render children()}
  <button class="close" aria-label="Got it" onclick={onclose}><Close /></button>
</div>

<style>
  div,
  .ring {
    position: absolute;
    z-index: 8;
    top: 0;
    left: 0;
    animation: appear 0.25s backwards;
  }

  div {
    --bubble: #203a5c;

    display: flex;
    align-items: center;
    width: max-content;
    max-width: min(100%, 22rem);
    border-radius: 12px;
    background: var(--bubble);
    box-shadow:
      0 0 0 1.5px #fffc,
      var(--lifted);
    color: #fff;
    color-scheme: dark;
    font-size: 0.88rem;
    line-height: 1.25;
  }

  .ring {
    border: 2px dashed #fff;
    border-radius: 12px;
    box-shadow: 0 0 0 2px #203a5c;
    pointer-events: none;
  }

  .tail {
    position: absolute;
    z-index: -1;
    width: 13px;
    height: 13px;
    background: var(--bubble);
    translate: -50% -50%;
    rotate: 45deg;
  }

  .close {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
