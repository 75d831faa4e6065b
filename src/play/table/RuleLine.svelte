<script lang="ts">
  import type { Snippet } from 'svelte';
  import Caveat from './Caveat.svelte';
  import type { Entries } from './entries.svelte.ts';

  interface Props {
    entries: Entries;
    rule: string;
    /** If it is left out, the entry's title. */
    children?: Snippet;
  }

  const { entries, rule, children }: Props = $props();
  const entry = $derived(entries.get(rule));
</script>

<button type="button" data-rule={rule} aria-haspopup="dialog" onclick={() => entries.open(rule)}>
  <span>
    {#if children}{@render children()}{:else}{entry?.title ?? 'Read the rule'}{/if}
  </span>
  {#if entry}<Caveat {entry} />{/if}
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.5rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0.15rem 0.5rem;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 0.94rem;
    line-height: 1.3;
    text-align: left;
    overflow-wrap: anywhere;
  }

  span {
    flex: 1 1 7rem;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--tint);
    }
  }
</style>
