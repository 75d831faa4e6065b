<!-- One number, choice or piece of text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusIfSought, problemAt, type Form } from './form.ts';
  import type { Word } from './labels.ts';
  import Note from './Note.svelte';
  import type { Path } from './paths.ts';
  import Picture from './Picture.svelte';
  import { isNumeric, type Shape } from './shape.ts';

  interface Props {
    form: Form;
    shape: Shape;
    value: unknown;
    path: Path;
    word: Word;
    /** Whether it may be left empty. */
    optional: boolean;
    /** A button to go after it. */
    action?: Snippet | undefined;
    onchange: (value: unknown) => void;
  }

  /** The characters of a choice that fit in one column of the form, and in two. */
  const [SHORT, MEDIUM] = [3, 16];

  const { form, shape, value, path, word, optional, action, onchange }: Props = $props();
  const { editor, labeller } = $derived(form);
  const id = $props.id();
  const choices = $derived(labeller.choices(shape));
  const chosen = $derived(choices?.findIndex((choice) => choice.value === value) ?? -1);
  const problem = $derived(problemAt(editor, path));
  const longest = $derived(
    choices ? Math.max(...choices.map(({ label }) => label.length)) : isNumeric(shape) ? 0 : 40,
  );
  const marks = $derived({
    id,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': `${id}-note`,
  });
</script>

<div
  class={[
    'field',
    { wide: longest > SHORT || action, full: longest > MEDIUM || shape.description || problem },
  ]}
>
  <label for={id}>{word.label}</label>
  <div class="control">
    <Picture id={choices?.[chosen]?.picture ?? word.picture} />
    {#if choices}
      <select
        {...marks}
        value={chosen}
        onchange={({ currentTarget }) => onchange(choices[Number(currentTarget.value)]?.value)}
        {@attach focusIfSought(editor, path)}
      >
        {#if optional || chosen < 0}<option value={-1}>–</option>{/if}
        {#each choices as { label }, index (index)}
          <option value={index}>{label}</option>
        {/each}
      </select>
    {:else if isNumeric(shape)}
      <input
        {...marks}
        type="number"
        min={shape.minimum}
        max={shape.maximum}
        {value}
        oninput={({ currentTarget: { value } }) => onchange(value ? Number(value) : undefined)}
        {@attach focusIfSought(editor, path)}
      />
    {:else}
      <input
        {...marks}
        type="text"
        {value}
        oninput={({ currentTarget: { value } }) => onchange(optional && !value ? undefined : value)}
        {@attach focusIfSought(editor, path)}
      />
    {/if}
    {@render action?.()}
  </div>
  <Note id="{id}-note" description={shape.description} {problem} />
</div>

<style>
  .field {
    display: grid;
    align-content: end;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  .wide {
    grid-column: span 2;
  }

  .full {
    grid-column: 1 / -1;
    max-width: 28rem;
  }

  .control {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  select,
  input {
    flex: 1;
    width: 0;
  }

  .control > [aria-invalid] {
    border: 2px solid var(--bad);
  }

  label {
    color: var(--muted);
    font-size: 0.84rem;
    font-weight: 650;
    line-height: 1.3;
  }
</style>
