<!-- @component The backdrop and words of a moment. Its picture is drawn in a box 1em high. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text?: string;
    glow: string;
    children: Snippet;
  }

  const { title, text, glow, children }: Props = $props();
</script>

<div class="scene" style:--light={glow}>
  <div class="picture">{@render children()}</div>
  <b>{title}</b>
  {#if text}<p>{text}</p>{/if}
</div>

<style>
  .scene {
    position: absolute;
    inset: 0;
    isolation: isolate;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.5cqmin;
    padding: 0.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 40%, var(--light), #0000 55cqmin) #1a1230f5;
    color: #fff6e6;
    text-align: center;
  }

  .scene::before {
    position: absolute;
    z-index: -1;
    top: calc(40% - 100cqmax);
    left: calc(50% - 100cqmax);
    width: 200cqmax;
    height: 200cqmax;
    background: repeating-conic-gradient(#ffffff0d 0 9deg, #0000 0 24deg);
    animation: wheel var(--duration) linear;
    content: '';
  }

  .picture {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.08em;
    height: 1em;
    font-size: min(54cqh, 45cqw);
  }

  b {
    font: 750 clamp(1.2rem, 8.5cqmin, 2.6rem) / 1.05 var(--display);
  }

  p {
    color: #ffe9a8;
    font-size: clamp(0.9rem, 5cqmin, 1.35rem);
    font-weight: 650;
    line-height: 1.2;
  }

  @keyframes wheel {
    from {
      rotate: -20deg;
    }
  }
</style>
