<script lang="ts">
  import { capOf } from './layout.svelte.ts';

  const { key }: { key: string | undefined } = $props();
</script>

{#if key}<kbd aria-hidden="true" data-key={capOf(key)}></kbd>{/if}

<style>
  kbd {
    position: absolute;
    z-index: 2;
    right: -4px;
    bottom: -5px;
    display: none;
    min-width: 1.6em;
    border-radius: 4px;
    background: #f6f0e2;
    box-shadow:
      0 2px #8d8371,
      0 0 0 1px #0008;
    color: #29231c;
    font: 800 min(0.72rem, 14px) / 1.46 var(--text);
    text-align: center;
  }

  kbd::after {
    content: attr(data-key);
  }

  @media (any-hover: hover) {
    kbd {
      display: block;
    }
  }
</style>
