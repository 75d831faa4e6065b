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
  import { loadChoiceLists } from './choice-lists.ts';
  import { BoxEditor } from './editor.svelte.ts';
  import Group from './Group.svelte';
  import type { Labels } from './labels.ts';
  import { loadPlayable } from './playables.ts';

  interface Props {
    slug: string;
    groups: Pick<ComponentProps<typeof Group>, 'group' | 'entries'>[];
    /** The name of each piece that the page has a picture of, by its id. */
    pieces: Labels;
  }

  const { slug, groups, pieces }: Props = $props();
  let editor = $state.raw<BoxEditor>();
  let resetting = $state(false);
  /** A file that would replace unsaved changes, until the owner agrees. */
  let waitingFile = $state.raw<File>();

  onMount(async () => {
    guardTaps();
    const [{ game }, choiceLists] = await loadOrRetry('The game’s rules', () =>
      Promise.all([loadPlayable(slug), loadChoiceLists(slug)]),
    );
    editor = new BoxEditor(game, choiceLists);
  });

  function exportFile({ draft, stored, unsaved }: BoxEditor): void {
    const schema = new URL(routes.boxSchema(slug), location.href).href;
    const unreadable = stored.problem && !unsaved ? stored.text : undefined;
    const file = { $schema: schema, ...boxFile(slug, draft) };
    download(`${slug}-box.json`, unreadable ?? JSON.stringify(file, null, 2));
  }
</script>

<svelte:window
  onbeforeunload={(event) => editor?.unsaved && !editor.draftIsKept && event.preventDefault()}
/>

<div class="stack" data-box={editor ? 'ready' : 'loading'}>
  <div class="stack groups">
    {#each groups as { group, entries } (group.key)}
      <Group {group} {entries} {editor} {pieces} />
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
    <span inert={!editor || editor.busy}>
      <FileButton
        label="Open a file"
        onfile={(file) => (editor?.unsaved ? (waitingFile = file) : editor?.import(file))}
      />
    </span>
  </div>

  <div class="bar stack">
    <div role="status">
      {#if editor?.busy}
        <p class="notice">Bots are playing trial games with your values…</p>
      {:else if editor?.message}
        <p class={['notice', editor.message.good ? 'good' : 'bad']}>{editor.message.text}</p>
      {:else if editor?.unsaved}
        <p class="muted small">
          {editor.draftIsKept
            ? 'Your changes are kept here as a draft. Games use them once you save.'
            : 'This browser cannot keep your changes. Download the file before you leave.'}
        </p>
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
        onclick={() => (resetting = true)}
      >
        Reset to ours
      </button>
      {#if editor?.replaced}
        <button class="button quiet" disabled={editor.busy} onclick={() => editor?.undo()}>
          Undo
        </button>
      {/if}
    </div>
  </div>
</div>

{#if resetting}
  <Confirm
    title="Go back to our values?"
    action="Reset them all"
    onconfirm={() => editor?.reset()}
    onclose={() => (resetting = false)}
  >
    <p>
      {editor?.unsaved
        ? 'Your latest changes have not been saved, so Undo cannot bring them back.'
        : 'Yours are removed from this browser. Download the file first to keep a copy.'}
    </p>
  </Confirm>
{/if}

{#if waitingFile}
  <Confirm
    title="Replace what you have typed?"
    action="Open the file"
    onconfirm={() => waitingFile && editor?.import(waitingFile)}
    onclose={() => (waitingFile = undefined)}
  >
    <p>Your latest changes have not been saved, and {waitingFile.name} will take their place.</p>
  </Confirm>
{/if}

<style>
  .groups,
  .bar {
    --gap: 0.45rem;
  }

  .bar {
    position: sticky;
    z-index: 2;
    bottom: 0;
    padding-bottom: 0.6rem;
    background: var(--paper);
  }

  .notice {
    font-size: 0.94rem;
  }

  :global(html:has([data-box])) {
    scroll-padding-bottom: 7rem;
  }
</style>
