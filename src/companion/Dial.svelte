<script lang="ts">
  import type { Component } from 'svelte';
  import { range } from '#machines/core/lists.ts';
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import type { Dial } from './guide.ts';

  interface Props {
    dial: Dial;
    value: number;
    /** Whose it is, for those who cannot see the heading above it. */
    owner?: string;
    Piece: Component<{ id: string }>;
    onchange: (value: number) => void;
  }

  const { dial, value, owner, Piece, onchange }: Props = $props();
  const { label, min, max, words, picture } = $derived(dial);
  const name = $derived(owner ? `${owner}: ${label}` : label);
  const id = $props.id();

  function typed(input: HTMLInputElement): void {
    const wanted = Math.round(input.valueAsNumber);
    const held = Number.isNaN(wanted) ? value : Math.min(max, Math.max(min, wanted));
    input.value = String(held);
    onchange(held);
  }
</script>

<div class="dial" role={words ? 'radiogroup' : 'group'} aria-label={name} data-repeats>
  <span class="label">
    {#if picture}<span class="picture" inert><Piece id={picture} /></span>{/if}
    {label}
  </span>
  <span class={['row', { words }]}>
    {#if words}
      {#each range(min, max + 1) as each (each)}
        <label class="chip">
          <input type="radio" name={id} checked={each === value} onchange={() => onchange(each)} />
          {words[each - min]}
        </label>
      {/each}
    {:else}
      <button
        class="button"
        aria-label="{name}: one less"
        disabled={value <= min}
        onclick={() => onchange(value - 1)}
      >
        <Minus />
      </button>
      <input
        type="number"
        inputmode="numeric"
        aria-label={name}
        {min}
        {max}
        {value}
        onfocus={({ currentTarget }) => currentTarget.select()}
        onchange={({ currentTarget }) => typed(currentTarget)}
      />
      <button
        class="button"
        aria-label="{name}: one more"
        disabled={value >= max}
        onclick={() => onchange(value + 1)}
      >
        <Plus />
      </button>
    {/if}
  </span>
</div>

<style>
  .dial {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.6rem;
  }

  .label {
    display: flex;
    flex: 1 1 6rem;
    align-items: center;
    gap: 0.5rem;
    font-weight: 650;
    line-height: 1.2;
  }

  .picture {
    display: flex;
    flex: none;
    font-size: 32px;
    line-height: 1;
  }

  .row {
    gap: 0.3rem;
  }

  .button {
    padding: 0;
  }

  input[type='number'] {
    width: 2.6em;
    padding: 0;
    font-size: 1.3rem;
    font-weight: 800;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
