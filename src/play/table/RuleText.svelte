<script lang="ts">
  import type { Entry } from '#src/catalogue/entry.ts';
  import EntryText from '#src/reference/EntryText.svelte';
  import Provenance from '#src/reference/Provenance.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import FromBox from './FromBox.svelte';

  const { entry, fromBox }: { entry: Entry; fromBox: boolean } = $props();
</script>

<p><StandingBadge standing={entry.provenance.standing} /></p>
<EntryText {entry} />
<Provenance {entry} />
{#if fromBox && entry.provenance.standing !== 'rulebook'}
  <p class="small"><FromBox /> This table uses your values where they differ from these.</p>
{/if}
<a href={entry.url.replace('#', '?show#')} target="_blank">Show the table, in a new tab</a>
<a href={entry.url} target="_blank">Read it with its neighbours, in a new tab</a>
