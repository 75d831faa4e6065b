<script lang="ts">
  import Confirm from '#src/play/table/Confirm.svelte';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { routes } from '#src/site/site.ts';
  import { forget, remembers } from './diaries.ts';

  interface Props {
    slug: string;
    unsaved: boolean;
    onleave: () => void;
    onclose: () => void;
  }

  const PAGES = [
    ['rules', 'Look up the rules'],
    ['aid', 'Player aid'],
    ['pieces', 'What is this piece?'],
  ] as const;

  const { slug, unsaved, onleave, onclose }: Props = $props();
  let isRemembering = $derived(remembers(slug));
  let leaving = $state(false);
</script>

{#if leaving}
  <Confirm
    title="Leave, and lose this game?"
    action="Leave it for good"
    onconfirm={onleave}
    {onclose}
  >
    <p>It is not being saved, so the turn and the counters will be forgotten.</p>
  </Confirm>
{:else}
  <Sheet title="Companion" {onclose}>
    {#each PAGES as [page, title] (page)}
      <!-- An unsaved game lives in this tab, so it is left open. -->
      <a class="button" href={routes.game(slug, page)} target={unsaved ? '_blank' : undefined}>
        {title}
      </a>
    {/each}
    {#if isRemembering}
      <button class="button" onclick={() => (forget(slug), (isRemembering = false))}>
        Ask again for the numbers in our box
      </button>
    {/if}
    <button class="button" onclick={() => (unsaved ? (leaving = true) : onleave())}>
      New game, or an earlier one
    </button>
    {#if !unsaved}
      <p class="muted small">
        This game is kept in this browser, and in <a href={routes.data()}>its backup</a>.
      </p>
    {/if}
  </Sheet>
{/if}
