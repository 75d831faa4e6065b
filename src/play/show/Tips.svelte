<!-- @component Teaches one rule at a time, while a person is choosing a move. -->
<script lang="ts" module>
  /** The tips that have been read since the page was opened. A rematch does not repeat them. */
  const taught: string[] = [];
</script>

<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import Caveat from '../table/Caveat.svelte';
  import type { Entries } from '../table/entries.svelte.ts';
  import Bubble from './Bubble.svelte';
  import type { Tip } from './show.ts';

  interface Props {
    tips: readonly Tip<T>[];
    table: HTMLElement;
    sight: Sight<T>;
    mover: Seat;
    /** How many moves had been made before a person last chose one. */
    since: number;
    /** The milliseconds that the last move takes to watch. */
    wait: number;
    /** Whether something else must be read first. */
    hidden: boolean;
    entries: Entries;
  }

  /** The milliseconds on screen after which a tip counts as read. */
  const READ_AFTER = 1200;

  const { tips, table, sight, mover, since, wait, hidden, entries }: Props = $props();
  let tip = $state.raw<Tip<T>>();
  const entry = $derived(tip && entries.get(tip.rule));

  function isInView(piece: Element | null): boolean {
    const box = piece?.getBoundingClientRect();
    return (
      !!box && box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth
    );
  }

  function teach(): void {
    const recent = sight.log.filter(({ moves }) => moves > since).map(({ event }) => event);
    tip = tips.find(
      (each) =>
        !taught.includes(each.text) &&
        each.when(sight.view, recent, mover) &&
        isInView(table.querySelector(each.at)),
    );
  }

  function putAway(): void {
    if (tip) taught.push(tip.text);
    tip = undefined;
  }

  // A tip that a quick move sweeps away has not been read, and may come again.
  $effect(() => {
    if (!tip) return undefined;
    const timer = setTimeout((text: string) => taught.push(text), READ_AFTER, tip.text);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const timer = setTimeout(
      teach,
      untrack(() => wait),
    );
    return () => clearTimeout(timer);
  });
</script>

{#if tip && !hidden}
  {const { rule, text, at } = $derived(tip)}
  <Bubble {table} {at} onclose={putAway}>
    <button data-tip={rule} aria-haspopup="dialog" onclick={() => entries.open(rule)}>
      <b>New rule</b>
      {text}
      {#if entry}<Caveat {entry} />{/if}
    </button>
  </Bubble>
{/if}
<p class="visually-hidden" aria-live="polite" data-tip-aloud>{tip?.text}</p>

<style>
  button {
    min-height: var(--tap);
    padding: 0.35rem 0 0.35rem 0.7rem;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
  }

  b {
    margin-right: 0.2em;
    color: var(--glow);
  }
</style>
