<!--
@component An entry's badge, beside something other than its own words. A line of the log or a game
on our board may hold our values, so it is never badged Rulebook.
-->
<script lang="ts">
  import type { Entry } from '#src/catalogue/entry.ts';
  import StandingBadge from '#src/reference/StandingBadge.svelte';

  const { entry }: { entry: Entry } = $props();
  const { standing } = $derived(entry.provenance);
</script>

{#if standing !== 'rulebook'}<StandingBadge {standing} />{/if}
