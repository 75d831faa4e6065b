<svelte:options css="injected" />

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { keep, kept, type KeptSearch } from '#src/site/history.ts';
  import { routes } from '#src/site/site.ts';
  import SearchIcon from '~icons/lucide/search';
  import ClearIcon from '~icons/lucide/x';
  import { readAddress, searchAddress } from './address.ts';
  import { warmUp } from './client.ts';
  import type { GameChoice } from './game-choice.ts';
  import { forgetSearches, recentSearches, rememberSearch, type Recent } from './recent.ts';
  import Results from './Results.svelte';
  import Scopes from './Scopes.svelte';
  import { Searcher } from './searcher.svelte.ts';
  import Starters from './Starters.svelte';
  import { stepFocus } from './step-focus.ts';

  interface Props {
    games: GameChoice[];
    game?: string;
    /** Given in the dialog. Without it this is the search page, whose query is in the address. */
    onclose?: (followed?: boolean) => void;
  }

  const { games, game, onclose }: Props = $props();

  const searcher = new Searcher();
  let root: HTMLElement;
  let input: HTMLInputElement;
  let recent = $state.raw<Recent[]>([]);
  let unknownGame = $state<string>();

  const { outcome } = $derived(searcher);
  const scope = $derived(outcome.unnamed === undefined ? searcher.game : outcome.game);
  const known = (slug: string | undefined): GameChoice | undefined =>
    games.find((each) => each.slug === slug);

  async function ask(text: string, chosen: string | undefined): Promise<void> {
    // The address is replaced, so that Back leaves the page and does not untype the question.
    if (!onclose) keep({ search: undefined }, searchAddress(routes, text, chosen));
    unknownGame = undefined;
    await searcher.ask(text, chosen);
    (root.closest('dialog') ?? window).scrollTo(0, 0);
  }

  function askAgain(text: string, chosen: string | undefined): void {
    void ask(text, known(chosen)?.slug);
    input.focus();
  }

  /** A game's name in the query would overrule the choice, so it goes. */
  function choose(chosen: string | undefined): void {
    void ask((searcher.busy ? undefined : outcome.unnamed) ?? searcher.text, chosen);
  }

  export function remember(): void {
    if (searcher.busy || outcome.kind !== 'answered') return;
    recent = rememberSearch({ text: searcher.text, game: searcher.game });
  }

  /** After Back from a hit: the same question, scrolled to the same place. */
  async function returnTo({ text, game, scroll }: KeptSearch): Promise<void> {
    await searcher.ask(text, known(game)?.slug);
    await tick();
    (root.closest('dialog') ?? window).scrollTo(0, scroll);
  }

  export function resume(text?: string): void {
    const { search } = kept();
    if (search && text === undefined) {
      // The keyboard would cover the answers.
      input.blur();
      return void returnTo(search);
    }
    input.focus();
    if (text === undefined) input.select();
    else void ask((input.value = text), searcher.game);
  }

  /** Enter goes to the best answer, which also puts a phone's keyboard away. */
  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await searcher.ask(searcher.text, searcher.game);
    await tick();
    remember();
    root.querySelector<HTMLElement>('[data-search-stop]')?.focus();
  }

  function onfollow(): void {
    remember();
    const scroll = root.closest('dialog')?.scrollTop ?? scrollY;
    keep({ search: { text: searcher.text, game: searcher.game, scroll } });
    onclose?.(true);
  }

  onMount(() => {
    const asked = onclose ? { text: '', game } : readAddress(location.search);
    const chosen = known(asked.game)?.slug;
    if (asked.game && !chosen) unknownGame = asked.game;
    recent = recentSearches();
    warmUp(chosen);
    // On a slow connection, typing can start before this script arrives.
    void searcher.ask(input.value || asked.text, chosen).then(remember);
    const { search } = kept();
    if (!onclose && search) void returnTo(search);
    else if (!onclose && !asked.text) input.focus();
  });
</script>

<svelte:window onpagehide={remember} />

<!-- svelte-ignore a11y_no_static_element_interactions (The keys come from the controls inside.) -->
<div
  bind:this={root}
  class={['search', { 'in-dialog': onclose }]}
  onkeydown={(event) => stepFocus(event, root, input)}
>
  <div class="controls">
    <form role="search" action={routes.search()} {onsubmit}>
      <div class="field">
        <SearchIcon aria-hidden="true" />
        <input
          bind:this={input}
          bind:value={() => searcher.text, (text) => void ask(text, searcher.game)}
          type="search"
          name="q"
          aria-label="Ask a rules question"
          placeholder="Ask a rules question"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="search"
          data-search-input
        />
        {#if searcher.text}
          <button
            type="button"
            class="button quiet clear"
            aria-label="Clear the question"
            onclick={() => askAgain('', searcher.game)}
          >
            <ClearIcon aria-hidden="true" />
          </button>
        {/if}
      </div>
      {#if onclose}
        <button type="button" class="button quiet" onclick={() => onclose()}>Close</button>
      {/if}
    </form>
    <Scopes {games} {scope} onchoose={choose} />
  </div>

  <div class="body stack">
    {#if unknownGame}
      <p class="notice" role="alert">
        There is no game called “{unknownGame.slice(0, 60)}” here, so this searches all games.
      </p>
    {/if}
    <Results {searcher} {games} onchoose={choose} {onfollow} />
    {#if outcome.kind === 'blank' && !searcher.failure && !searcher.text.trim()}
      <Starters
        {games}
        {scope}
        {recent}
        onask={askAgain}
        onforget={() => ((recent = forgetSearches()), input.focus())}
      />
    {/if}
    {#if onclose}
      <footer class="muted small">
        <span class="keys">
          <kbd>↑</kbd> <kbd>↓</kbd> move <kbd>Enter</kbd> open <kbd>Esc</kbd> close
        </span>
        <a href={searchAddress(routes, searcher.text, searcher.game)} onclick={onfollow}>
          Open as a page
        </a>
      </footer>
    {/if}
  </div>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem var(--inset) 0.35rem;
    background: var(--paper);
  }

  .search {
    --inset: clamp(14px, 3vw, 22px);
  }

  .in-dialog .controls {
    position: sticky;
    z-index: 1;
    top: 0;
    border-bottom: 1px solid var(--line);
  }

  form,
  .field {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  .field {
    flex: 1;
    min-width: 0;
    padding: 2px 3px 2px 0.9rem;
    border: 1px solid var(--edge);
    border-radius: 26px;
    background: var(--card);
    color: var(--muted);
    box-shadow: var(--shadow);
  }

  .field:has(input:focus-visible) {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--tap);
    padding-left: 0.2rem;
    border: 0;
    outline: 0;
    appearance: none;
    background: none;
    color: var(--ink);
    text-overflow: ellipsis;
  }

  input::placeholder {
    color: var(--muted);
  }

  input::-webkit-search-cancel-button {
    display: none;
  }

  .clear {
    border-radius: 50%;
    color: var(--muted);
  }

  .body {
    gap: 0.7rem;
    padding: 0.7rem var(--inset) 0.4rem;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  footer a {
    font-weight: 700;
    line-height: var(--tap);
  }

  kbd {
    padding: 0.05em 0.4em;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--card);
    font: inherit;
    font-size: 0.8rem;
  }

  kbd:nth-child(n + 3) {
    margin-left: 0.7rem;
  }

  @media (min-width: 52rem) {
    .controls {
      padding-block: 1.1rem 0.5rem;
    }
  }

  @media (hover: none), (max-width: 39.99rem) {
    .keys {
      display: none;
    }
  }

  @media (max-height: 26rem) {
    .in-dialog .controls {
      position: static;
    }
  }
</style>
