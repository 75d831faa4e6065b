<script lang="ts" generics="T extends GameTypes">
  import { onMount, untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Lesson } from '#machines/core/scene.ts';
  import { keep } from '#src/site/history.ts';
  import { routes } from '#src/site/site.ts';
  import { askToPersist } from '#src/site/store.ts';
  import Tick from '~icons/lucide/check';
  import type { Look } from '../look.ts';
  import { readProgress, recordPasses } from '../storage/progress.ts';
  import { Entries } from '../table/entries.svelte.ts';
  import RuleSheet from '../table/RuleSheet.svelte';
  import { guardTaps } from '../table/taps.ts';
  import LessonRunner from './LessonRunner.svelte';

  const props: { look: Look<T>; lessons: readonly Lesson<T>[] } = $props();
  const { look, lessons } = untrack(() => ({ ...props }));
  const { slug } = look.game;
  const entries = new Entries(slug);
  const firstGame = `${routes.game(slug, 'play')}?seats=${look.firstSeats.join(',')}`;

  let index = $state(0);
  let passed = $state.raw<string[]>([]);
  let unknown = $state<string>();
  /** Whether the last pass could not be stored. */
  let forgetful = $state(false);
  let heading: HTMLElement;
  const lesson = $derived(nth(lessons, index));

  onMount(() => {
    guardTaps();
    entries.load();
    passed = readProgress(slug);
    const asked = new URLSearchParams(location.search).get('lesson');
    const found = lessons.findIndex(({ id }) => id === asked);
    const unpassed = lessons.findIndex(({ id }) => !passed.includes(id));
    index = found >= 0 ? found : Math.max(0, unpassed);
    if (asked !== null && found < 0) unknown = asked;
  });

  function open(next: number): void {
    index = next;
    unknown = undefined;
    keep({}, `?lesson=${lesson.id}`);
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }

  function onpass(): void {
    passed = [...passed, lesson.id];
    forgetful = !recordPasses(slug, [lesson.id]);
    askToPersist();
  }
</script>

<div class="wrap stack" data-lesson={lesson.id}>
  {#if unknown !== undefined}
    <p class="notice bad" role="alert">There is no lesson "{unknown}". Choose one below.</p>
  {/if}
  <nav aria-label="Lessons">
    {#each lessons as { id, title }, each (id)}
      {const done = $derived(passed.includes(id))}
      <button
        class={{ done }}
        aria-current={each === index ? 'step' : undefined}
        aria-label="Lesson {each + 1}: {title}{done ? ', passed' : ''}"
        onclick={() => open(each)}
      >
        {#if done}<Tick />{:else}{each + 1}{/if}
      </button>
    {/each}
  </nav>
  <h1 tabindex="-1" bind:this={heading}>
    <span class="eyebrow">Lesson {index + 1} of {lessons.length}</span>
    {lesson.title}
  </h1>
  {#key lesson}
    <LessonRunner {look} {lesson} {entries} {onpass}>
      {#snippet onward()}
        {#if forgetful}
          <p class="small">This pass is not saved: the browser’s storage is full or blocked.</p>
        {/if}
        {#if index + 1 < lessons.length}
          <button class="button primary" onclick={() => open(index + 1)}>Next lesson</button>
        {:else}
          <a class="button primary" href={firstGame}>Play your first game</a>
        {/if}
      {/snippet}
    </LessonRunner>
  {/key}
  <RuleSheet {entries} />
</div>

<style>
  .wrap {
    --gap: 0.4rem;
    padding-block: 0.6rem 2rem;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
  }

  nav button {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--card);
    font-weight: 800;
  }

  nav .done {
    border-color: var(--good);
    color: var(--good);
  }

  nav [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  h1 {
    outline: 0;
    font-size: 1.45rem;
    scroll-margin-top: -0.8rem;
  }

  h1 span {
    display: block;
  }

  /* The lesson's parts join this grid, so that its table starts at the top of the page. */
  @media (min-width: 62rem) {
    .wrap {
      grid-template: repeat(5, auto) 1fr / 22.5rem minmax(0, 1fr);
      gap: 0 1.5rem;
    }

    h1 {
      margin-block: 0.9rem 0.5rem;
      scroll-margin-top: 100vh;
    }
  }
</style>
