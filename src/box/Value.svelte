<!-- A form for any value, from its shape: one field, or a section that opens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusIfSought, problemAt, type Form } from './form.ts';
  import type { Word } from './labels.ts';
  import Note from './Note.svelte';
  import Parts from './Parts.svelte';
  import { startsWith, type Path } from './paths.ts';
  import Picture from './Picture.svelte';
  import Scalar from './Scalar.svelte';
  import { blankOf, isScalar, type Shape } from './shape.ts';

  interface Props {
    form: Form;
    shape: Shape;
    value: unknown;
    path: Path;
    word: Word;
    optional?: boolean;
    /** A button to go beside it. */
    action?: Snippet | undefined;
    onchange: (value: unknown) => void;
  }

  const { form, shape, value, path, word, optional = false, action, onchange }: Props = $props();
  const { editor, labeller } = $derived(form);
  const id = $props.id();
  const problem = $derived(problemAt(editor, path));
  const holdsProblem = $derived(editor.problems.some((each) => startsWith(each.path, path)));
  let open = $state(false);

  $effect(() => {
    if (editor.sought && startsWith(editor.sought, path)) open = true;
  });
</script>

{#if isScalar(shape)}
  <Scalar {form} {shape} {value} {path} {word} {optional} {action} {onchange} />
{:else}
  <div class={['section', { open, invalid: holdsProblem, 'with-action': action }]}>
    <details bind:open>
      <summary aria-describedby="{id}-note" {@attach focusIfSought(editor, path)}>
        <Picture id={word.picture} />
        {word.label}
        {#if holdsProblem}<strong>Needs a change</strong>{/if}
        {#if !open}
          {#each labeller.summary(shape, value) as { label, picture }, index (index)}
            <small><Picture id={picture} /> {label}</small>
          {/each}
        {/if}
      </summary>
      {#if open}
        <Note id="{id}-note" description={shape.description} {problem} />
        {#if value !== undefined}<Parts {form} {shape} {value} {path} {word} {onchange} />{/if}
        {#if optional}
          <button
            class="button quiet"
            type="button"
            onclick={() => onchange(value === undefined ? blankOf(shape) : undefined)}
          >
            {value === undefined ? 'Add this' : 'Leave this out'}
          </button>
        {/if}
      {/if}
    </details>
    {#if action}<div class="action">{@render action()}</div>{/if}
  </div>
{/if}

<style>
  .section {
    position: relative;
    grid-column: 1 / -1;
    padding-left: 0.55rem;
    border-left: 2px solid var(--line);
  }

  .open {
    padding-bottom: 0.4rem;
    border-color: var(--accent);
  }

  .invalid {
    border-color: var(--bad);
  }

  summary {
    min-height: var(--tap);
    padding-block: 0.6rem;
    font-size: 0.95rem;
    font-weight: 700;
  }

  .with-action summary {
    margin-right: 3.2rem;
  }

  .action {
    position: absolute;
    inset: 0 0 auto auto;
  }

  small,
  strong {
    --picture: 20px;
    display: inline-block;
    margin-left: 0.6rem;
    color: var(--muted);
    font-size: 0.84rem;
    font-weight: 500;
  }

  strong {
    color: var(--bad);
    font-weight: 700;
  }
</style>
