<!-- The form for one group of components. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoxGroup } from '#src/catalogue/schema.ts';
  import type { BoxEditor } from './editor.svelte.ts';
  import { focusIfSought, problemAt } from './form.ts';
  import { labelledShape } from './labelled-shape.ts';
  import { Labeller, type Labels } from './labels.ts';
  import Note from './Note.svelte';
  import Parts from './Parts.svelte';
  import { isScalar, shapeOf } from './shape.ts';

  const props: { group: BoxGroup; editor: BoxEditor; pieces: Labels } = $props();
  const { group, editor, pieces } = untrack(() => ({ ...props }));
  const id = $props.id();
  const path = [group.key];
  const shape = labelledShape(shapeOf(editor.game).properties?.[group.key] ?? {}, group);
  const lists = $derived(editor.choiceLists(editor.draft));
  const form = { editor, labeller: new Labeller(group.labels, pieces, (name) => lists[name]) };
</script>

{#if !isScalar(shape) && problemAt(editor, path)}
  <div tabindex="-1" {@attach focusIfSought(editor, path)}>
    <Note {id} description={undefined} problem={problemAt(editor, path)} />
  </div>
{/if}
<Parts
  {form}
  {shape}
  {path}
  value={editor.draft[group.key]}
  word={{ label: group.title }}
  onchange={(value) => editor.change(group.key, value)}
/>
