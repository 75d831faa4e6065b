<script lang="ts" generics="T extends GameTypes">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Lesson } from '#machines/core/scene.ts';
  import Bulb from '~icons/lucide/lightbulb';
  import Restart from '~icons/lucide/rotate-ccw';
  import type { Look } from '../look.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import Prompt from '../table/Prompt.svelte';
  import RuleLine from '../table/RuleLine.svelte';
  import Surface from '../table/Surface.svelte';
  import { LessonWalk } from './lesson-walk.ts';
  import Outcome from './Outcome.svelte';
  import RefusalBubble from './RefusalBubble.svelte';
  import Temptations from './Temptations.svelte';

  interface Props {
    look: Look<T>;
    lesson: Lesson<T>;
    entries: Entries;
    onpass: () => void;
    /** The way on, once the lesson is passed. */
    onward: Snippet;
  }

  const { look, lesson, entries, onpass, onward }: Props = $props();
  const { names } = $derived(lesson);
  const begin = (): LessonWalk<T> => new LessonWalk(look.game, lesson);

  let walk = $state.raw(untrack(begin));
  let hintsAsked = $state(0);
  let table: HTMLElement;

  const { verdict, learner: seat } = $derived(walk);
  const viewer = $derived(
    lesson.viewer === undefined ? (seat ?? lesson.seats?.[0] ?? 0) : lesson.viewer,
  );
  const sight = $derived(walk.sight(viewer));
  const controls = $derived(walk.controls(seat));
  const task = $derived.by(() => {
    if (verdict) return undefined;
    if (seat === undefined) return `${names[sight.awaited[0] ?? 0]} is playing…`;
    return `${names[seat]}, ${look.prompt(sight.view, seat, names)}`;
  });

  $effect(() => {
    const { reply } = walk;
    const timer = reply && setTimeout(() => walk.attempt(reply), look.linger(sight.latest));
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (verdict?.passed) untrack(onpass);
  });

  /** On a phone the verdict floats over the page: scroll the table out from under it. */
  function uncoverTable({ parentElement: card }: HTMLElement): void {
    if (!card || getComputedStyle(card).getPropertyValue('position') !== 'fixed') return;
    const { top, bottom } = table.getBoundingClientRect();
    const covered = bottom - card.getBoundingClientRect().top;
    const header = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const by = Math.min(covered, top - header);
    if (by > 0)
      scrollBy({ top: by, behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
  }
</script>

<div class="lesson">
  <p class="teach">{lesson.teach} <a href="#lesson-table">Try it below.</a></p>

  <div class="stack table" id="lesson-table" bind:this={table}>
    <Prompt
      {entries}
      text={lesson.goal}
      advice={hintsAsked > 0 ? lesson.hints[(hintsAsked - 1) % lesson.hints.length] : undefined}
      aside={task ?? (verdict?.passed ? 'Done.' : 'Not this time.')}
    >
      {#snippet tools()}
        <button class="button quiet" aria-label="Hint" data-repeats onclick={() => hintsAsked++}>
          <Bulb />
        </button>
        <button class="button quiet" aria-label="Start again" onclick={() => (walk = begin())}>
          <Restart />
        </button>
      {/snippet}
    </Prompt>
    {#key walk}<Surface {look} {sight} {names} {controls} />{/key}
    <div class="row"><Temptations situation={lesson} {sight} {controls} /></div>
    <RefusalBubble {entries} refusal={walk.refusal} />
  </div>

  <div class="verdict" role="status">
    {#if verdict}
      <div
        class={['notice', verdict.passed ? 'good' : 'bad']}
        data-passed={verdict.passed}
        {@attach uncoverTable}
      >
        <p>{verdict.text}</p>
        {#if verdict.passed}
          {@render onward()}
        {:else}
          <button class="button primary" onclick={() => (walk = begin())}>Try again</button>
        {/if}
      </div>
    {/if}
  </div>

  <div class="notes">
    <Outcome {look} {sight} {names} {entries} />
    <h2 class="eyebrow">The rules behind this lesson</h2>
    {#each lesson.rules as rule (rule)}<RuleLine {entries} {rule} />{/each}
  </div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 1.5rem;
  }

  .teach {
    font-size: 0.98rem;
    line-height: 1.42;
  }

  .teach a {
    white-space: nowrap;
  }

  .table {
    --gap: 0.45rem;
    position: relative;
    scroll-margin-top: -1.2rem;
  }

  .verdict {
    position: fixed;
    z-index: 10;
    inset: auto 0.5rem 0.5rem;
  }

  .notice {
    display: grid;
    gap: 0.5rem;
    box-shadow: var(--lifted);
    line-height: 1.35;
    animation: arrive 0.3s 0.5s backwards;
  }

  h2 {
    margin: 0.7rem 0.5rem 0;
  }

  @media (min-width: 62rem) {
    .lesson {
      display: contents;
    }

    .table {
      grid-area: 1 / 2 / -1;
    }

    .teach a {
      display: none;
    }

    .verdict {
      position: static;
    }

    .notice {
      margin-top: 0.5rem;
      box-shadow: none;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
