<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { Game, GameTypes } from '#machines/core/game.ts';
  import { store } from '#src/site/store.ts';
  import Download from '~icons/lucide/download';
  import Bin from '~icons/lucide/trash-2';
  import type { Look } from '../look.ts';
  import { download } from '../storage/download.ts';
  import { explain } from '../storage/explain.ts';
  import { deleteSave, roomKey, type Listed } from '../storage/saves.ts';
  import Confirm from '../table/Confirm.svelte';
  import { summarise, type Summary } from './summary.ts';

  interface Props {
    look: Look<T>;
    game: Game<T>;
    listed: Listed;
    /** The control that opens it, given its label. */
    opener: Snippet<[string]>;
    ondeleted: () => void;
  }

  const { look, game, listed, opener, ondeleted }: Props = $props();
  const { slug } = $derived(game);
  const resume = $derived(store.read(roomKey(slug, listed.id)) ? 'Reopen the room' : 'Resume');
  let deleting = $state(false);

  const summary = $derived.by((): Summary | string => {
    try {
      return listed.save ? summarise(look, game, listed.save) : listed.problem;
    } catch (error) {
      return explain(error);
    }
  });
</script>

{#snippet words()}
  <p>
    {#if typeof summary === 'string'}
      <b>This save cannot be opened</b> <span class="muted">{summary}</span>
    {:else}
      <b>{summary.title}</b>
      <span class="standing">{summary.standing}</span>
      <span class="muted">{summary.details}</span>
    {/if}
  </p>
{/snippet}

<div class="card row" data-save={listed.id}>
  {@render words()}
  <div class="row">
    {#if typeof summary !== 'string'}{@render opener(listed.save?.over ? 'Review' : resume)}{/if}
    <button
      class="button quiet"
      aria-label="Download"
      onclick={() => download(`${slug}-${listed.id}.json`, listed.text)}
    >
      <Download />
    </button>
    <button class="button quiet" aria-label="Delete" onclick={() => (deleting = true)}>
      <Bin />
    </button>
  </div>
</div>

{#if deleting}
  <Confirm
    title="Delete this saved game?"
    action="Delete it for good"
    onconfirm={() => (deleteSave(slug, listed.id), ondeleted())}
    onclose={() => (deleting = false)}
  >
    {@render words()}
  </Confirm>
{/if}

<style>
  .row {
    justify-content: end;
    gap: 0.2rem;
  }

  .card {
    padding: 0.5rem 0.3rem 0.5rem 0.8rem;
  }

  p {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }

  span {
    display: block;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .standing {
    color: var(--accent);
    font-weight: 750;
  }
</style>
