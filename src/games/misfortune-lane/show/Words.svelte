<!-- @component A moment's heading and its line, which come in once its picture has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    heading: string;
    line: string;
    /** What goes above the heading. */
    children?: Snippet;
  }

  const { heading, line, children }: Props = $props();
</script>

<div>
  {@render children?.()}
  <b>{heading}</b>
  <span>{line}</span>
</div>

<style>
  div {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.25em;
    max-width: 11em;
    color: #fff8e8;
    font-size: max(14px, min(4.3cqw, 6.6cqh));
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-shadow: 0 1px 4px #000;
    animation: come-in calc(var(--tempo) * 200ms) calc(var(--tempo) * var(--after, 280ms)) backwards;
  }

  b {
    color: #ffd43b;
    font: 800 1.65em/1 var(--display);
  }

  @keyframes come-in {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
