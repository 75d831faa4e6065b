<!-- @component An entry's plain text, after any ruling of the table's own. -->
<svelte:options css="injected" />

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Entry } from '#src/catalogue/entry.ts';

  /** `line` draws the line with that index, in place of its plain text. */
  const { entry, line }: { entry: Entry; line?: Snippet<[number, string]> } = $props();
</script>

<div>
  <table-ruling data-of={entry.game} data-entry={entry.id}></table-ruling>
  {#each entry.text.split('\n') as text, index (index)}
    <p data-mark={entry.marks?.[index] || undefined}>
      {#if line}{@render line(index, text)}{:else}{text}{/if}
    </p>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.3em;
  }

  [data-mark] {
    padding-left: 1.3em;
  }

  [data-mark]::before {
    content: attr(data-mark);
    float: left;
    margin-left: -1.3em;
    color: var(--accent);
    font-weight: 750;
  }
</style>
