<!-- @component Where an entry comes from. Its badge goes before its text. -->
<script lang="ts">
  import type { Entry } from '#src/catalogue/entry.ts';

  const { entry }: { entry: Pick<Entry, 'id' | 'game' | 'provenance'> } = $props();
  const { provenance } = $derived(entry);
</script>

<div class="provenance">
  {#if provenance.standing === 'rulebook'}
    <p><b>In the rulebook:</b> {provenance.section}</p>
  {:else if provenance.standing === 'reported'}
    <p>
      <b>Second-hand, from:</b>
      {#each provenance.sources as { title, url }, index (index)}
        {index > 0 ? ', ' : ''}<a href={url} rel="noreferrer">{title}</a>
      {/each}
    </p>
  {:else if provenance.standing === 'ruling'}
    <p><b>Our reason:</b> {provenance.why}</p>
    <p><b>Other reading:</b> {provenance.other}</p>
    <button type="button" class="button no-print" data-verdict="choose {entry.game} {entry.id}">
      Choose for your table
    </button>
  {:else}
    <p>Our own design. <b>For the real one:</b> {provenance.real}</p>
  {/if}
</div>

<style>
  .provenance {
    display: grid;
    gap: 0.2rem;
    color: var(--muted);
    font-size: 0.86rem;
    line-height: 1.5;
  }

  button {
    justify-self: start;
    margin-top: 0.2rem;
    font-size: inherit;
  }

  a {
    color: inherit;
  }
</style>
