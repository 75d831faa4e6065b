<!-- @component The story of a finished game, for one person at a time. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { closeOnBack } from '#src/site/history.ts';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import Close from '~icons/lucide/x';
  import type { Lobby } from '../game/lobby.svelte.ts';
  import type { Session } from '../game/session.svelte.ts';
  import type { Show } from '../show/show.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import Chart from './Chart.svelte';
  import MomentView from './MomentView.svelte';
  import type { ReviewLook } from './review-look.ts';
  import { Reviewing } from './reviewing.svelte.ts';
  import { momentsOf, moveOf, tellingLines, titleOf, verdictOf, type Moment } from './wording.ts';

  interface Props {
    lobby: Lobby<T>;
    session: Session<T>;
    words: ReviewLook<T>;
    isNews: Show<T>['isNews'];
    entries: Entries;
    onclose: () => void;
  }

  const { lobby, session, words, isNews, entries, onclose }: Props = $props();
  const { look, names, people, sight } = untrack(() => session);
  const reviewing = untrack(() => session.lendMatch((game) => new Reviewing(look.game, game)));
  const seats = people.length > 0 ? people : [...names.keys()];

  let seat = $state(seats[0] ?? 0);
  let tries = $state(0);
  /** The move whose moment is on the board. Its place in the list may change as more are found. */
  let openMove = $state<number>();
  const { review, problem } = $derived(reviewing);
  const moments = $derived(review ? momentsOf(review) : []);
  const at = $derived(moments.findIndex((each) => moveOf(each) === openMove));
  const moment = $derived(moments[at]);
  const isOnBoard = $derived(!!moment);
  const open = (each?: Moment<T>): void => void (openMove = each && moveOf(each));

  $effect(() => (void tries, reviewing.run(words.startWorker(), seat)));
  $effect(() => closeOnBack(onclose));
  $effect(() => (isOnBoard ? closeOnBack(open) : undefined));
  $effect(() => (void openMove, scrollTo(0, 0)));

  function gist(each: Moment<T>): string {
    const then = reviewing.sightAt(each.moves, seat);
    if (each.kind !== 'turn')
      return `You chose: ${words.describe(each.played, then.view, seat, names)}`;
    return tellingLines(then, isNews)
      .map(({ event }) => look.narrate(event, names))
      .join(' ');
  }
  // Each report of progress brings the same moments again, and a gist is slow to find.
  const listing = $derived(JSON.stringify(moments));
  const gists = $derived(listing ? untrack(() => moments.map(gist)) : []);
</script>

<section class={{ story: !moment }} aria-labelledby="review-title">
  <header>
    {#if moment && review}
      <button class="button quiet" aria-label="Back to the story" onclick={() => open()}>
        <Back />
      </button>
      <span class="mark" data-kind={moment.kind}>{at + 1}</span>
      <h2 id="review-title" tabindex="-1" {@attach (title) => title.focus()}>
        {titleOf(moment, review)}
      </h2>
      <button class="button" onclick={() => open(moments[at + 1])}>
        {#if at + 1 < moments.length}Next <Forward />{:else}Done{/if}
      </button>
    {:else}
      <h2 id="review-title" tabindex="-1" {@attach (title) => title.focus()}>
        {seats.length > 1 ? `${names[seat]}’s` : 'Your'} game, reviewed
      </h2>
      <button class="button quiet" aria-label="Close the review" onclick={onclose}>
        <Close />
      </button>
    {/if}
  </header>

  {#if moment}
    {const { moves } = $derived(moment)}
    <MomentView
      {look}
      {words}
      {isNews}
      {reviewing}
      {moment}
      {seat}
      {names}
      {entries}
      ontry={() => lobby.practise(reviewing.practiceFrom(moves))}
    />
  {:else}
    {#if seats.length > 1}
      <div class="row" role="radiogroup" aria-label="Whose game">
        {#each seats as each (each)}
          <label class="chip">
            <input type="radio" value={each} bind:group={seat} />{names[each]}
          </label>
        {/each}
      </div>
    {/if}
    <div class="verdict" role="status">
      {#if problem}
        <p class="notice bad row">
          The review stopped. {problem}
          <button class="button" onclick={() => tries++}>Try again</button>
        </p>
      {:else if review?.findings && review.fortune}
        <p>{verdictOf(review.findings, review.fortune, !!sight.result?.winners.includes(seat))}</p>
      {:else}
        <label>Going through the game…<progress value={review?.progress}></progress></label>
      {/if}
    </div>
    {#if review}
      <div class="card">
        <Chart {review} {moments} measure={words.measure} sides={words.sides(names)} />
      </div>
      <ol class="bare">
        {#each moments as each, index (index)}
          <li>
            <button data-moment={each.kind} onclick={() => open(each)}>
              <span class="mark" data-kind={each.kind}>{index + 1}</span>
              <span>
                <b>{titleOf(each, review)}</b> <span class="muted">{gists[index]}</span>
              </span>
              <Forward aria-hidden="true" />
            </button>
          </li>
        {/each}
      </ol>
      <p class="muted small">
        Each decision is set beside our coach’s, using only what you knew at the time. The coach is
        good, but not perfect.
      </p>
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.45rem;
  }

  .story {
    width: min(100%, 46rem);
    margin-inline: auto;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  h2 {
    flex: 1;
    outline: 0;
    font-size: 1.15rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .verdict {
    display: grid;
    align-content: center;
    min-height: 2.7rem;
    font-weight: 650;
    line-height: 1.3;
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  .card {
    padding: 0.6rem 0.6rem 0.4rem;
  }

  ol {
    display: grid;
    gap: 0.3rem;
  }

  li button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0.35rem 0.5rem 0.35rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    font-size: 0.88rem;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font-size: 0.96rem;
  }

  section :global(.mark) {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.78rem;
    font-weight: 800;
  }

  section :global(.mark[data-kind='mistake']) {
    border-radius: 4px;
    background: var(--bad);
  }

  section :global(.mark[data-kind='good']) {
    background: var(--good);
  }
</style>
