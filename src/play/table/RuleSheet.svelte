<script lang="ts">
  import type { Entries } from './entries.svelte.ts';
  import Late from './Late.svelte';
  import Sheet from './Sheet.svelte';

  const { entries, fromBox = false }: { entries: Entries; fromBox?: boolean } = $props();
  const entry = $derived(entries.openId ? entries.get(entries.openId) : undefined);
</script>

{#if entries.openId}
  <Sheet title={entry?.title ?? 'The rule'} onclose={() => (entries.openId = undefined)}>
    {#if entry}
      <Late what="The rule" load={() => import('./RuleText.svelte')}>
        {#snippet children({ default: RuleText })}<RuleText {entry} {fromBox} />{/snippet}
      </Late>
    {:else if entries.failed}
      <p class="notice bad">The rules could not be fetched. Check your connection.</p>
      <button class="button" onclick={() => entries.load()}>Try again</button>
    {:else}
      <p class="muted">Fetching the rule…</p>
    {/if}
  </Sheet>
{/if}
