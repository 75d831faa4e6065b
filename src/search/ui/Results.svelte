<svelte:options css="injected" />

<script lang="ts">
  import { setOwner } from '#src/site/owner.ts';
  import { routes } from '#src/site/site.ts';
  import { LONGEST_QUERY } from '../outcome.ts';
  import type { GameChoice } from './game-choice.ts';
  import HitCard from './HitCard.svelte';
  import type { Searcher } from './searcher.svelte.ts';

  interface Props {
    searcher: Searcher;
    games: GameChoice[];
    onchoose: (game: string | undefined) => void;
    onfollow: () => void;
  }

  const { searcher, games, onchoose, onfollow }: Props = $props();

  const { outcome, failure, busy } = $derived(searcher);
  const { kind, hits, pages, corrections, suggestions } = $derived(outcome);
  const choice = (slug: string | undefined): GameChoice | undefined =>
    games.find((each) => each.slug === slug);
  const scope = $derived(choice(outcome.game));
  const count = $derived(hits.length || pages.length);
  const found = $derived(`${count} ${hits.length > 0 ? 'rule' : 'page'}${count === 1 ? '' : 's'}`);
  const elsewhere = $derived(choice(outcome.elsewhere));

  function own(game: string): void {
    setOwner(game, true);
    void searcher.ask(searcher.text, searcher.game);
  }
</script>

{#snippet link(url: string, title: string, game: string)}
  <a href={url} style={choice(game)?.style} data-search-stop onclick={onfollow}>
    <span>{title}</span>
    <small>{choice(game)?.title}</small>
  </a>
{/snippet}

<div class="results" data-search={busy ? 'busy' : 'done'}>
  <div role="status">
    {#if failure}
      <p class="notice bad">Search could not load ({failure}). Check your connection.</p>
    {:else if kind === 'too-long'}
      <p class="notice">
        That question is too long. Search takes up to {LONGEST_QUERY} characters, so keep just the words
        that matter.
      </p>
    {:else if kind === 'vague'}
      <p class="muted">Add a word from the game, such as a piece, a card or an action.</p>
    {:else if kind === 'unanswered'}
      <h2>Our rules don’t cover that</h2>
      {#if outcome.unknown}
        <p>We know of no “{outcome.unknown}” in {scope?.title ?? 'any of these games'}.</p>
      {/if}
      <p class="muted">
        {outcome.whereToLook ?? 'Choose a game, or try the name printed on the piece or card.'}
      </p>
    {:else if kind === 'answered'}
      {#if outcome.inYourBox}
        <p class="notice" data-in-your-box><b>The answer is in your box:</b> {outcome.inYourBox}</p>
      {/if}
      <p class="muted small" hidden={count === 0}>
        {found} from {scope?.title ?? 'all games'}{outcome.joined
          ? '. Your question joins the first two.'
          : ''}
        {#each corrections as { typed, meant }, index (index)}
          <span class="correction">Read “{typed}” as <b>{meant}</b>. </span>
        {/each}
      </p>
    {:else if busy && searcher.text}
      <p class="muted small">Searching…</p>
    {/if}
  </div>

  {#if failure}
    <div class="row">
      <button
        type="button"
        class="button primary"
        data-search-stop
        onclick={() => searcher.ask(searcher.text, searcher.game)}
      >
        Try again
      </button>
    </div>
  {:else if kind === 'answered'}
    {#if pages.length > 0}
      <ul class="bare loose" aria-label="Pages">
        {#each pages as { url, title, game } (url)}
          <li data-page>{@render link(url, title, game)}</li>
        {/each}
      </ul>
    {/if}
    <ol class="bare stack">
      {#each hits as hit (hit.entry.id)}
        <HitCard {hit} game={choice(hit.entry.game)} {onfollow} onown={() => own(hit.entry.game)} />
      {/each}
    </ol>
  {:else if kind === 'unanswered'}
    {#if scope}
      <div class="row">
        <button
          type="button"
          class={['button', { primary: elsewhere }]}
          data-search-stop
          onclick={() => onchoose(undefined)}
        >
          {elsewhere ? `Search all games: ${elsewhere.title} has that word` : 'Search all games'}
        </button>
        <a class="button" href={routes.game(scope.slug, 'gaps')}>What the rulebook leaves out</a>
      </div>
    {/if}
    {#if suggestions.length > 0}
      <section class="loose">
        <h3 class="eyebrow">The nearest rules, which may not settle it</h3>
        <ul class="bare">
          {#each suggestions as { id, url, title, game } (id)}
            <li>
              {@render link(url, title, game)}
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  {/if}
</div>

<style>
  .results > :not(:first-child) {
    margin-top: 0.7rem;
  }

  ol {
    gap: 0.7rem;
  }

  h2 {
    margin-block: 0.8rem 0.3rem;
  }

  .correction {
    display: block;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--ink);
  }

  [data-page] span {
    font-weight: 750;
  }

  section.loose {
    padding-top: 0.7rem;
  }

  .loose a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    min-height: var(--tap);
    border-bottom: 1px solid var(--line);
    font-size: 1rem;
    line-height: 1.3;
    text-decoration: none;
  }

  .loose span {
    color: var(--ink);
  }

  .loose a:hover span {
    text-decoration: underline;
  }

  small {
    flex: none;
    font-weight: 750;
  }
</style>
