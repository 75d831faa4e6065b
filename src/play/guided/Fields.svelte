<script lang="ts">
  import type { Choices, Field } from '#machines/core/scene.ts';

  interface Props {
    fields: readonly Field[];
    choices: Choices;
    onchange: (choices: Choices) => void;
  }

  const { fields, choices, onchange }: Props = $props();
  const visible = $derived(fields.filter((field) => field.shown?.(choices) ?? true));
</script>

<div>
  {#each visible as { id, label, options, group, note }, index (id)}
    {#if group && group !== visible[index - 1]?.group}<p class="eyebrow">{group}</p>{/if}
    <label>
      <span>
        {#if group}<span class="visually-hidden">{`${group}: `}</span>{/if}{label}
      </span>
      <select
        value={choices[id]}
        onchange={({ currentTarget }) => onchange({ ...choices, [id]: currentTarget.value })}
      >
        {#each options as option (option.value)}
          <option value={option.value}>{option.label}</option>
        {/each}
      </select>
      {#if note}<small class="muted">{note(choices)}</small>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.4rem 0.5rem;
    padding-bottom: 0.6rem;
  }

  p {
    flex-basis: 100%;
    margin-top: 0.4rem;
  }

  /* Each list is as wide as its longest choice. */
  label {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    min-width: min(8.5rem, 30%);
    max-width: min(100%, 24rem);
    font-size: 0.88rem;
  }

  small {
    contain: inline-size;
    font-size: 0.8rem;
    line-height: 1.25;
  }

  select {
    font-size: 1rem;
  }
</style>
