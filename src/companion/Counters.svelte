<!-- @component The counters, a card for each player. A tap on one corrects it. -->
<script lang="ts" generics="Report">
  import type { Component } from 'svelte';
  import { unique } from '#machines/core/lists.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import Pencil from '~icons/lucide/pencil';
  import Dial from './Dial.svelte';
  import type { Counter } from './guide.ts';

  interface Props {
    counters: readonly Counter<Report>[];
    names: readonly string[];
    actors: readonly number[];
    Piece: Component<{ id: string }>;
    oncorrect: (reports: Report[]) => void;
  }

  const { counters, names, actors, Piece, oncorrect }: Props = $props();
  const cards = $derived(
    unique(counters.map(({ seat }) => seat)).map((seat) => ({
      title: (seat === undefined ? undefined : names[seat]) ?? 'The table',
      isActive: seat !== undefined && actors.length === 1 && actors[0] === seat,
      isShared: seat === undefined,
      own: counters.filter((each) => each.seat === seat),
    })),
  );
  let editing = $state<number>();
  let values = $state<number[]>([]);
  const open = $derived(editing === undefined ? undefined : cards[editing]);

  function save(own: readonly Counter<Report>[]): void {
    const changed = own.flatMap(({ value, correct }, at) =>
      correct && values[at] !== value ? [correct(values[at] ?? value)] : [],
    );
    editing = undefined;
    oncorrect(changed);
  }
</script>

<div class="cards">
  {#each cards as { title, isActive, isShared, own }, index (index)}
    <button
      class={{ active: isActive, shared: isShared }}
      aria-haspopup="dialog"
      disabled={!own.some(({ correct }) => correct)}
      data-counters
      onclick={() => ((values = own.map(({ value }) => value)), (editing = index))}
    >
      <span class="title">
        <b>{title}</b>
        {#if own.some(({ correct }) => correct)}<Pencil aria-label="Correct" role="img" />{/if}
      </span>
      {#each own.filter(({ quiet }) => !quiet) as { label, value, min, words, picture }, at (at)}
        <span class="counter">
          {#if picture}<span class="picture" inert><Piece id={picture} /></span>{/if}
          <span class="muted">{label}</span>
          <b>{words?.[value - min] ?? value}</b>
        </span>
      {/each}
    </button>
  {/each}
</div>

{#if open}
  {const { title, own } = $derived(open)}
  <Sheet title="Correct: {title}" onclose={() => (editing = undefined)}>
    {#each own as dial, at (at)}
      {#if dial.correct}
        <Dial {dial} {Piece} value={values[at] ?? 0} onchange={(value) => (values[at] = value)} />
      {/if}
    {/each}
    <button class="button primary" onclick={() => save(own)}>That is right now</button>
  </Sheet>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.4rem;
  }

  .cards button {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.1rem 1rem;
    min-height: var(--tap);
    padding: 0.45rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    color: inherit;
    font-size: 0.94rem;
    line-height: 1.35;
    text-align: left;
  }

  .cards .active {
    border-color: var(--accent);
    background: var(--tint);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .shared {
    grid-column: 1 / -1;
  }

  .title {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    justify-content: space-between;
    color: var(--accent);
    overflow-wrap: anywhere;
  }

  .title :global(svg) {
    font-size: 0.75rem;
  }

  .counter {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  .picture {
    display: flex;
    font-size: 20px;
    line-height: 1;
  }
</style>
