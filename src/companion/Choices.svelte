<script lang="ts" generics="Report">
  import type { Component } from 'svelte';
  import type { Choice } from './guide.ts';

  interface Props {
    choices: readonly Choice<Report>[];
    /** Whether pictures go in a grid, with their words beneath. */
    tiled?: boolean;
    /** The one that is also how play goes on. */
    next?: unknown;
    Piece: Component<{ id: string }>;
    onchoose: (report: Report) => void;
  }

  const { choices, tiled = false, next, Piece, onchoose }: Props = $props();
</script>

<div class={{ tiles: tiled && choices.length > 3 && choices.every(({ picture }) => picture) }}>
  {#each choices as choice, index (index)}
    {const { label, report, picture } = $derived(choice)}
    <button
      class="button"
      data-choice
      data-next={choice === next ? '' : undefined}
      onclick={() => onchoose(report)}
    >
      {#if picture}<span inert aria-hidden="true"><Piece id={picture} /></span>{/if}
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least, 9.5rem), 100%), 1fr));
    gap: 0.4rem;
  }

  button {
    justify-content: start;
    gap: 0.6rem;
    min-height: 3.1rem;
    padding-inline: 0.7rem;
    font-size: 1.02rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    flex: none;
    font-size: 34px;
    line-height: 1;
  }

  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(4.25rem, 1fr));
    gap: 0.3rem;
  }

  .tiles button {
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.35rem 0;
    font-size: 0.75rem;
    letter-spacing: -0.02em;
    text-align: center;
  }

  .tiles span {
    font-size: 42px;
  }
</style>
