<!-- @component Draws something whose script is loaded only now, or says in its place why not. -->
<script lang="ts" generics="Loaded">
  import { untrack, type Snippet } from 'svelte';
  import { loadOrRetry } from '#src/site/load-or-retry.ts';
  import Sheet from './Sheet.svelte';

  interface Props {
    /** What it is, to begin a sentence: "The map key". */
    what: string;
    load: () => Promise<Loaded>;
    children: Snippet<[Loaded]>;
    /** Given if it opens as a sheet. */
    onclose?: () => void;
  }

  const { what, load, children, onclose }: Props = $props();
  let notice = $state.raw<HTMLElement>();
  // A page that is built ahead is drawn as it looks while it waits.
  const loading = import.meta.env.SSR
    ? new Promise<never>(() => undefined)
    : untrack(() => loadOrRetry(what, load, (element) => (notice = element)));
</script>

{#snippet failure()}
  <div {@attach (holder) => notice && holder.append(notice)}></div>
{/snippet}

{#await loading}
  {#if notice && onclose}
    <Sheet title={what} {onclose}>{@render failure()}</Sheet>
  {:else if notice}
    {@render failure()}
  {/if}
{:then loaded}
  {@render children(loaded)}
{/await}
