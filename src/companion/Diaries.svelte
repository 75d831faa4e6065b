<!-- @component The real games that this browser has led. -->
<script lang="ts">
  import { listed } from '#machines/core/words.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import { routes } from '#src/site/site.ts';
  import Trash from '~icons/lucide/trash-2';
  import { deleteDiary, type Kept } from './diaries.ts';

  interface Props {
    slug: string;
    kept: readonly Kept[];
    ondeleted: () => void;
  }

  const { slug, kept, ondeleted }: Props = $props();
  let deleting = $state<string>();

  const when = (time: number): string =>
    new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#each kept as { id, diary } (id)}
  <div class="card row" data-diary>
    <p>
      <b>{diary ? listed(diary.names) : 'A damaged game'}</b>
      <span class="small muted">
        With the box{diary?.over ? ', finished' : ''}{diary ? `, ${when(diary.savedAt)}` : ''}
      </span>
    </p>
    {#if diary}
      <a
        class={['button', !diary.over && 'primary']}
        href="{routes.game(slug, 'companion')}?save={encodeURIComponent(id)}"
      >
        {diary.over ? 'Open' : 'Continue'}
      </a>
    {/if}
    <button class="button quiet" aria-label="Delete this game" onclick={() => (deleting = id)}>
      <Trash />
    </button>
  </div>
{/each}

{#if deleting}
  {const id = $derived(deleting)}
  <Confirm
    title="Delete this game?"
    action="Delete for good"
    onconfirm={() => (deleteDiary(slug, id), ondeleted())}
    onclose={() => (deleting = undefined)}
  >
    <p>The companion forgets its names, turn and counters.</p>
  </Confirm>
{/if}

<style>
  .card {
    padding: 0.5rem 0.3rem 0.5rem 0.8rem;
  }

  p {
    display: grid;
    flex: 1 1 7rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
