<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { boxFile } from '#machines/core/box-format.ts';
  import { download } from '#src/play/storage/download.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import FileButton from '#src/play/table/FileButton.svelte';
  import { guardTaps } from '#src/play/table/taps.ts';
  import { loadOrRetry } from '#src/site/load-or-retry.ts';
  import { routes } from '#src/site/site.ts';
  import Download from '~icons/lucide/download';
  import { BoxEditor } from './editor.svelte.ts';
  import Group from './Group.svelte';
  import { loadPlayable } from './playables.ts';
  import { shapeOf } from './shape.ts';

  interface Props {
    slug: string;
    groups: Pick<ComponentProps<typeof Group>, 'group' | 'entries'>[];
  }

  const { slug, groups }: Props = $props();
  let editor = $state.raw<BoxEditor>();
  let resetting = $state(false);
  const shapes = $derived(editor && shapeOf(editor.game).properties);

  onMount(async () => {
    guardTaps();
    editor = new BoxEditor((await loadOrRetry('The game’s rules', () => loadPlayable(slug))).game);
  });

  function exportFile({ draft, stored, unsaved }: BoxEditor): void {
    const schema = new URL(routes.boxSchema(slug), location.href).href;
    const unreadable = stored.problem && !unsaved ? stored.text : undefined;
    const file = { $schema: schema, ...boxFile(slug, draft) };
    download(`${slug}-box.json`, unreadable ?? JSON.stringify(file, null, 2));
  }
</script>

<svelte:window onbeforeunload={(event) => editor?.unsaved && event.preventDefault()} />

<div class="stack" data-box={editor ? 'ready' : 'loading'}>
  <div class="stack groups">
    {#each groups as { group, entries } (group.key)}
      <Group {group} {entries} {editor} shape={shapes?.[group.key]} />
    {/each}
  </div>

  <h2>As a file</h2>
  <p>
    The file holds every group, maps included. Edit it in any text editor, keep it as a backup, or
    carry it to another device. A group that you delete from it stays ours. An editor can check it
    against <a href={routes.boxSchema(slug)}>its schema</a>.
  </p>
  <div class="row">
    <button class="button" disabled={!editor} onclick={() => editor && exportFile(editor)}>
      <Download /> Download the file
    </button>
    <FileButton label="Open a file" onfile={(file) => editor?.import(file)} />
  </div>

  <div class="bar stack">
    <div role="status">
      {#if editor?.busy}
        <p class="notice">Bots are playing trial games with your values…</p>
      {:else if editor?.message}
        <p class={['notice', editor.message.good ? 'good' : 'bad']}>{editor.message.text}</p>
      {/if}
    </div>
    <div class="row">
      <button
        class="button primary"
        disabled={!editor?.unsaved || editor.busy}
        onclick={() => editor?.save()}
      >
        Save my values
      </button>
      <button
        class="button"
        disabled={!editor || editor.busy || !(editor.unsaved || editor.stored.text)}
        onclick={() => (editor?.unsaved ? (resetting = true) : editor?.reset())}
      >
        Reset to ours
      </button>
      {#if editor?.replaced}
        <button class="button quiet" onclick={() => editor?.undo()}>Undo</button>
      {/if}
    </div>
  </div>
</div>

{#if resetting}
  <Confirm
    title="Throw away what you have typed?"
    action="Throw it away"
    onconfirm={() => editor?.reset()}
    onclose={() => (resetting = false)}
  >
    <p>Your latest changes have not been saved, so Undo cannot bring them back.</p>
  </Confirm>
{/if}

<style>
  .groups,
  .bar {
    --gap: 0.45rem;
  }

  .bar {
    position: sticky;
    bottom: 0;
    padding-bottom: 0.6rem;
    background: var(--paper);
  }

  .notice {
    font-size: 0.94rem;
  }

  :global(html:has([data-box])) {
    scroll-padding-bottom: 5rem;
  }
</style>
