<script lang="ts" generics="T extends GameTypes">
  import { onMount, untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { routes } from '#src/site/site.ts';
  import { store } from '#src/site/store.ts';
  import type { Look } from '../look.ts';
  import { hasSaves } from '../storage/saves.ts';
  import { Entries } from '../table/entries.svelte.ts';
  import FileButton from '../table/FileButton.svelte';
  import FromBox from '../table/FromBox.svelte';
  import Late from '../table/Late.svelte';
  import RuleSheet from '../table/RuleSheet.svelte';
  import { guardTaps } from '../table/taps.ts';
  import { inviteIn, parseShared } from './address.ts';
  import { checkLook } from './check-look.ts';
  import GameScreen from './GameScreen.svelte';
  import { Lobby } from './lobby.svelte.ts';
  import Setup from './Setup.svelte';
  import { thinker } from './thinker.ts';
  import Troubles from './Troubles.svelte';

  const { look, startWorker }: { look: Look<T>; startWorker: () => Worker } = $props();
  const lobby = untrack(() => new Lobby(look, thinker<T>(startWorker)));
  if (import.meta.env.SSR) checkLook(lobby.look);
  const entries = new Entries(lobby.look.game.slug);
  const { session, room } = $derived(lobby);
  let ready = $state(false);
  const status = $derived(session ? (session.sight.result ? 'over' : 'playing') : 'setup');
  // With `body:has(…)` instead, every move would make the browser look at the whole page again.
  $effect(() => {
    if (status === 'setup') return;
    document.body.dataset.table = status;
    return () => delete document.body.dataset.table;
  });

  onMount(async () => {
    guardTaps();
    // Splits hydrating and drawing the table into two shorter tasks, where the browser can.
    await (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
    // If a script that it needs is slow or fails, the setup screen is better than an empty page.
    await Promise.race([lobby.follow(location), new Promise((done) => setTimeout(done, 2000))]);
    document.documentElement.classList.remove('opening');
    document.querySelector('[data-lid]')?.remove();
    ready = true;
    entries.load();
  });

  function onhashchange(): void {
    if (parseShared(location.hash) ?? inviteIn(location.hash)) void lobby.follow(location);
  }
</script>

<svelte:window {onhashchange} />

<div class="wrap stack" data-status={status} data-moves={session?.sight.moves ?? 0}>
  <Troubles {lobby} />
  {#if room}
    <Late what="The room" load={() => import('#src/room/index.ts')}>
      {#snippet children({ Panel })}{#key room}<Panel {room} />{/key}{/snippet}
    </Late>
  {/if}
  {#if session && !room?.isAtDoor}
    {#key session}
      <svelte:boundary>
        <GameScreen {lobby} {session} {entries} />
        {#snippet failed(error, reset)}
          <p class="notice bad" role="alert">The table could not be drawn ({String(error)}).</p>
          <button class="button primary" onclick={reset}>Try again</button>
          {#if session.hasMatch}
            <button class="button" onclick={() => lobby.saveAsFile()}>
              Save the game as a file
            </button>
          {/if}
          {#if !lobby.unsaved}
            <button class="button" onclick={() => lobby.leave()}>New game, or a saved one</button>
          {/if}
        {/snippet}
      </svelte:boundary>
    {/key}
  {:else if !room}
    <h1>Play a guided game</h1>
    {#if lobby.usesOwnBox}<p><FromBox /> New games use the values that you entered.</p>{/if}
    <noscript>
      <p class="notice">A game needs JavaScript. The rules can be read without it.</p>
    </noscript>
    {#if ready && store.keysAfter(`guest:${lobby.look.game.slug}:`).length > 0}
      <Late what="The list of rooms" load={() => import('#src/room/Rejoin.svelte')}>
        {#snippet children({ default: Rejoin })}<Rejoin slug={lobby.look.game.slug} />{/snippet}
      </Late>
    {/if}
    {#if ready && hasSaves(lobby.look.game.slug)}
      <Late
        what="The list of saved games"
        load={() => Promise.all([import('./SavedGames.svelte'), look.loadGame()])}
      >
        {#snippet children([{ default: SavedGames }, game])}<SavedGames {lobby} {game} />{/snippet}
      </Late>
    {/if}
    <Setup {lobby} {entries} {ready} />
    <div class="row">
      <FileButton
        label="Open a saved file"
        onfile={(file) => lobby.import(file).then(() => scrollTo(0, 0))}
      />
      <a class="button" href={routes.game(lobby.look.game.slug, 'box')}>
        Use the values from your own box
      </a>
    </div>
  {/if}
  <RuleSheet {entries} fromBox={!!session?.setup.fromBox} />
</div>

<style>
  [data-status] {
    /* The height that a table has, under the site's header and the prompt. */
    --room: calc(100dvh - 10.1rem);

    min-height: 100dvh;
    padding-block: 0.35rem 2rem;
  }

  [data-status='setup'] {
    max-width: 56rem;
    padding-top: 1.4rem;
  }

  /* The table needs the height. Its menu leads back to the other pages. */
  :global([data-table] [data-game-tabs]),
  :global(.opening [data-game-tabs]),
  :global(.opening [data-status='setup'] > *) {
    display: none;
  }

  @media (min-width: 62rem) {
    :global([data-shared-table]) [data-status] {
      --room: calc(100dvh - 7.9rem);
    }
  }

  @media (min-width: 36rem) and (max-height: 30rem) {
    [data-status] {
      --room: calc(100dvh - 3.9rem);
    }

    :global([data-table='playing'] > header) {
      display: none;
    }
  }
</style>
