<!-- @component What has gone wrong, kept in sight however far the table is scrolled. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { routes } from '#src/site/site.ts';
  import Close from '~icons/lucide/x';
  import type { Lobby } from './lobby.svelte.ts';

  const { lobby }: { lobby: Lobby<T> } = $props();
  const { session, notice, unsaved } = $derived(lobby);
  /** Room may have been made in another tab. */
  const retry = (): unknown => unsaved && lobby.save();
</script>

<svelte:window
  onstorage={retry}
  onfocus={retry}
  onbeforeunload={(event) => unsaved && !session?.sight.result && event.preventDefault()}
/>

{#if notice || unsaved || session?.breakdown}
  <div class="troubles stack">
    {#if notice}
      <div class="notice bad row">
        <p role="alert">{notice}</p>
        <button
          class="button quiet"
          aria-label="Dismiss"
          onclick={() => (lobby.notice = undefined)}
        >
          <Close />
        </button>
      </div>
    {/if}
    {#if unsaved}
      <div class="notice bad row" role="alert">
        <p>This game is not being saved: storage is {unsaved}.</p>
        <button class="button" onclick={() => lobby.saveAsFile()}>Save as a file</button>
        {#if unsaved === 'full'}
          <a class="button" href={routes.data()} target="_blank">Make room</a>
        {/if}
      </div>
    {/if}
    {#if session?.breakdown}
      <div class="notice bad row" role="alert">
        <p>The bots and the coach have stopped. {session.breakdown}</p>
        <button class="button" onclick={() => session && (session.breakdown = undefined)}>
          Try again
        </button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .troubles {
    --gap: 0.3rem;
    position: sticky;
    z-index: 9;
    top: 3.5rem;
    margin-bottom: -0.6rem;
  }

  .notice {
    gap: 0.3rem;
    padding: 0.3rem 0.3rem 0.3rem 0.7rem;
    font-size: 0.88rem;
    line-height: 1.25;
  }

  p {
    flex: 1 1 6rem;
  }

  .button {
    padding-inline: 0.5rem;
    font-size: 0.88rem;
  }
</style>
