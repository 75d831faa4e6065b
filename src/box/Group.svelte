<script lang="ts">
  import { groupsOf } from '#machines/core/box-format.ts';
  import { same } from '#machines/core/canonical.ts';
  import type { Standing } from '#src/catalogue/standing.ts';
  import type { BoxGroup } from '#src/catalogue/schema.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import FromBox from '#src/play/table/FromBox.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import type { BoxEditor } from './editor.svelte.ts';
  import GroupForm from './GroupForm.svelte';
  import type { Labels } from './labels.ts';

  interface Props {
    group: BoxGroup;
    entries: { title: string; url: string; standing: Standing }[];
    editor?: BoxEditor;
    pieces: Labels;
  }

  const { group, entries, editor, pieces }: Props = $props();
  const { key, title, about } = $derived(group);
  const ours = $derived(editor && groupsOf(editor.game.components)[key]);
  let open = $state(false);
  let reverting = $state(false);

  $effect(() => {
    if (editor?.sought?.[0] === key) open = true;
  });
</script>

<details class="card" data-group={key} bind:open>
  <summary>
    {title}
    {#if editor?.stored.box.fromBox.includes(key)}<FromBox />{/if}
    {#if editor?.problems.some(({ path }) => path[0] === key)}
      <small class="invalid">Needs a change</small>
    {:else if editor && key in editor.changes}
      <small class="muted">Not saved yet</small>
    {/if}
  </summary>
  <div class="stack">
    <p>{about} <span class="muted">In the file: <code>{key}</code>.</span></p>
    {#each entries as { title, url, standing } (url)}
      <p class="small"><StandingBadge {standing} /> <a href={url}>{title}</a></p>
    {/each}
    {#if open && editor}
      <GroupForm {group} {editor} {pieces} />
    {/if}
    {#if editor && !same(editor.draft[key], ours)}
      <button
        class="button quiet"
        type="button"
        onclick={() => (key in editor.changes ? (reverting = true) : editor.change(key, ours))}
      >
        Put our values back in this group
      </button>
    {/if}
  </div>
</details>

{#if reverting}
  <Confirm
    title="Throw away what you have typed here?"
    action="Throw it away"
    onconfirm={() => editor?.change(key, ours)}
    onclose={() => (reverting = false)}
  >
    <p>Your changes to “{title}” have not been saved, so they cannot be brought back.</p>
  </Confirm>
{/if}

<style>
  details {
    padding: 0 0.8rem;
  }

  summary {
    padding-block: 0.7rem;
    font: 620 1.05rem/1.4 var(--display);
  }

  small {
    font: 650 0.84rem var(--text);
    white-space: nowrap;
  }

  .invalid {
    color: var(--bad);
  }

  div {
    --gap: 0.55rem;
    padding-bottom: 0.9rem;
  }
</style>
