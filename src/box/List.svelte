<!-- The items of a list, with buttons to add and remove them if its length may vary. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { range, replaced } from '#machines/core/lists.ts';
  import Remove from '~icons/lucide/trash-2';
  import type { Form } from './form.ts';
  import type { Path } from './paths.ts';
  import { blankOf, itemShape, type Shape } from './shape.ts';
  import Value from './Value.svelte';

  interface Props {
    form: Form;
    shape: Shape;
    list: readonly unknown[];
    path: Path;
    onchange: (list: unknown[]) => void;
  }

  const { form, shape, list, path, onchange }: Props = $props();
  const { editor, labeller } = $derived(form);
  const [least, most] = $derived(
    Array.isArray(shape.items)
      ? [shape.items.length, shape.items.length]
      : [shape.minItems ?? 0, shape.maxItems ?? Infinity],
  );
  /** An item keeps its key when one before it goes, so that it stays open or closed. */
  let removedKeys = $state.raw<number[]>([]);
  const keys = $derived(
    range(list.length + removedKeys.length).filter((key) => !removedKeys.includes(key)),
  );
  let lastRemoved = $state.raw<{ index: number; item: unknown; label: string }>();
  let putBackButton = $state<HTMLElement>();

  function add(): void {
    const place = [...path, list.length];
    onchange([...list, list.at(-1) ?? blankOf(itemShape(shape, 0))]);
    editor.sought = place;
  }

  async function remove(index: number, label: string): Promise<void> {
    lastRemoved = { index, item: list[index], label };
    removedKeys = [...removedKeys, ...keys.slice(index, index + 1)];
    onchange(list.filter((_, each) => each !== index));
    await tick();
    putBackButton?.focus({ preventScroll: true });
  }

  function putBack({ index, item }: { index: number; item: unknown }): void {
    removedKeys = removedKeys.slice(0, -1);
    onchange([...list.slice(0, index), item, ...list.slice(index)]);
    lastRemoved = undefined;
    editor.sought = [...path, index];
  }
</script>

{#each list as item, index (keys[index])}
  {const word = $derived(labeller.item(shape, index, item))}
  {#snippet removeButton()}
    <button
      class="button quiet"
      type="button"
      aria-label="Remove {word.label}"
      onclick={() => remove(index, word.label)}
    >
      <Remove />
    </button>
  {/snippet}
  <Value
    {form}
    shape={itemShape(shape, index)}
    value={item}
    path={[...path, index]}
    {word}
    action={list.length > least ? removeButton : undefined}
    onchange={(inner) => onchange(replaced(list, index, inner))}
  />
{/each}
{#if list.length < most}
  <div class="row">
    <button class="button" type="button" onclick={add}>
      Add {labeller.itemNoun(shape)?.toLowerCase() ?? 'one'}
    </button>
    {#if lastRemoved}
      <button
        class="button quiet"
        type="button"
        bind:this={putBackButton}
        onclick={() => lastRemoved && putBack(lastRemoved)}
      >
        Put back {lastRemoved.label}
      </button>
    {/if}
  </div>
{/if}

<style>
  .row {
    grid-column: 1 / -1;
  }
</style>
