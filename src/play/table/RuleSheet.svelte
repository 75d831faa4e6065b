<script lang="ts">
  import EntryText from '#src/reference/EntryText.svelte';
  import Provenance from '#src/reference/Provenance.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import type { Entries } from './entries.svelte.ts';
  import FromBox from './FromBox.svelte';
  import Sheet from './Sheet.svelte';

  const { entries, fromBox = false }: { entries: Entries; fromBox?: boolean } = $props();
  const entry = $derived(entries.openId ? entries.get(entries.openId) : undefined);
</script>

{#if entries.openId}
  <Sheet title={entry?.title ?? 'The rule'} onclose={() => (entries.openId = undefined)}>
    {#if entry}
      <p><StandingBadge standing={entry.provenance.standing} /></p>
      <EntryText {entry} />
      <Provenance {entry} />
      {#if fromBox && entry.provenance.standing !== 'rulebook'}
        <p class="small"><FromBox /> This table uses your values where they differ from these.</p>
      {/if}
      <a href={entry.url.replace('#', '?show#')} target="_blank">Show the table, in a new tab</a>
      <a href={entry.url} target="_blank">Read it with its neighbours, in a new tab</a>
    {:else if entries.failed}
      <p class="notice bad">The rules could not be fetched. Check your connection.</p>
      <button class="button" onclick={() => entries.load()}>Try again</button>
    {:else}
      <p class="muted">Fetching the rule…</p>
    {/if}
  </Sheet>
{/if}
