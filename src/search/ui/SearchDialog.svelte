<svelte:options css="injected" />

<script lang="ts">
  import { closeOnBack, keep } from '#src/site/history.ts';
  import type { GameChoice } from './game-choice.ts';
  import Search from './Search.svelte';

  interface Props {
    games: GameChoice[];
    game: string | undefined;
    /** Takes the focus on closing, if what had it before has gone. */
    opener: HTMLElement;
  }

  const { games, game, opener }: Props = $props();

  let dialog: HTMLDialogElement;
  let search: Search;
  let leaveHistory: (() => void) | undefined;
  /** Whether it is closing because a hit was followed, from which Back should bring it up again. */
  let following = false;

  export function open(text?: string): void {
    if (!dialog.open) {
      dialog.showModal();
      following = false;
      leaveHistory = closeOnBack(() => dialog.close());
    }
    search.resume(text);
  }

  function onclose(): void {
    search.remember();
    leaveHistory?.();
    if (following) return;
    keep({ search: undefined });
    const lost =
      document.activeElement === document.body || dialog.contains(document.activeElement);
    if (lost) opener.focus({ preventScroll: true });
  }

  function close(followed = false): void {
    following = followed;
    dialog.close();
  }

  function onkeydown(event: KeyboardEvent): void {
    // A game behind the dialog must not take these keys for moves.
    event.stopPropagation();
    // A search field would spend the first Escape on clearing itself.
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class="no-print"
  aria-label="Search the rules"
  {onkeydown}
  onclick={(event) => event.target === dialog && dialog.close()}
  {onclose}
>
  <Search bind:this={search} {games} {game} onclose={close} />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    background: var(--paper);
    color: var(--ink);
    overscroll-behavior: contain;
    scroll-padding-block: 9rem 1rem;
  }

  dialog::backdrop {
    background: #17151c99;
    backdrop-filter: blur(3px);
  }

  :global(html):has(dialog[open]) {
    overflow: hidden;
  }

  @media (min-width: 52rem) {
    dialog {
      width: 50rem;
      height: fit-content;
      max-height: 86dvh;
      margin: 7dvh auto auto;
      border: 1px solid var(--line);
      border-radius: 22px;
      box-shadow: var(--lifted);
    }
  }
</style>
