<!-- The inside of a value: its kind, if it may have several, and its fields or items. -->
<script lang="ts">
  import type { Form } from './form.ts';
  import type { Word } from './labels.ts';
  import List from './List.svelte';
  import type { Path } from './paths.ts';
  import Scalar from './Scalar.svelte';
  import { asKind, branchesOf, branchOf, fieldShape, isRecord, keysOf } from './shape.ts';
  import { optionsOf, type Shape } from './shape.ts';
  import Value from './Value.svelte';

  interface Props {
    form: Form;
    shape: Shape;
    value: unknown;
    path: Path;
    word: Word;
    onchange: (value: unknown) => void;
  }

  const { form, shape, value, path, word, onchange }: Props = $props();
  const { labeller } = $derived(form);
  const kinds = $derived(optionsOf(shape) ? [shape] : branchesOf(shape));
  const branch = $derived(kinds.length > 1 ? branchOf(shape, value) : (kinds[0] ?? shape));
  /** Wording that is given for a value of several kinds holds for each of them. */
  const kind = $derived<Shape>({ ...shape, anyOf: undefined, oneOf: undefined, ...branch });
  const record = $derived(isRecord(value) ? value : {});
  /** What each kind held when it was left, so that trying another loses nothing. */
  const left: unknown[] = [];

  function chooseKind(index: number): void {
    left[kinds.indexOf(branch)] = value;
    onchange(left[index] ?? asKind(kinds[index] ?? branch, value));
  }

  function setField(key: string, inner: unknown): void {
    const fields = Object.entries({ ...record, [key]: inner });
    onchange(Object.fromEntries(fields.filter(([, each]) => each !== undefined)));
  }
</script>

<div class="parts">
  {#if kinds.length > 1}
    <select
      aria-label="Kind of {word.label}"
      value={kinds.indexOf(branch)}
      onchange={({ currentTarget }) => chooseKind(Number(currentTarget.value))}
    >
      {#each kinds as each, index (index)}
        <option value={index}>{labeller.kind(shape, each)}</option>
      {/each}
    </select>
    {#if branch.description}<p class="muted small">{branch.description}</p>{/if}
  {/if}
  {#if kind.type === 'array'}
    <List {form} shape={kind} list={Array.isArray(value) ? value : []} {path} {onchange} />
  {:else if kind.type === 'object'}
    {#each keysOf(kind, value) as key (key)}
      <Value
        {form}
        shape={fieldShape(kind, key) ?? {}}
        value={record[key]}
        path={[...path, key]}
        word={labeller.field(kind, key)}
        optional={!kind.required?.includes(key)}
        onchange={(inner) => setField(key, inner)}
      />
    {/each}
  {:else if optionsOf(branch)?.length !== 1}
    <Scalar {form} shape={branch} {value} {path} {word} optional={false} {onchange} />
  {/if}
</div>

<style>
  /* Two columns or more, since a wide field spans two. */
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(6.4rem, 45%), 1fr));
    gap: 0.35rem 0.5rem;
  }

  select,
  p {
    grid-column: 1 / -1;
    max-width: 28rem;
  }
</style>
