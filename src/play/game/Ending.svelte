<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { GameTypes, Result } from '#machines/core/game.ts';
  import RecordLine from '#src/home/RecordLine.svelte';
  import Share from '~icons/lucide/share-2';
  import type { Show } from '../show/show.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import RuleLine from '../table/RuleLine.svelte';
  import { afterCalm } from '../table/taps.ts';
  import type { Lobby } from './lobby.svelte.ts';
  import type { Session } from './session.svelte.ts';
  import { isCheered } from './cheering.ts';
  import { resultTitle } from './titles.ts';

  interface Props {
    lobby: Lobby<T>;
    session: Session<T>;
    entries: Entries;
    result: Result;
    show: Show<T> | undefined;
    onreview: () => void;
    onreplay: () => void;
    onshare: () => void;
    /** The button that takes back the last move. */
    undo: Snippet;
  }

  const { lobby, session, entries, result, show, onreview, onreplay, onshare, undo }: Props =
    $props();
  const { look, sight, names, people } = $derived(session);
  const cheered = $derived(isCheered(result, people));
</script>

<section
  class={['card', { cheered }]}
  tabindex="-1"
  aria-labelledby="result"
  {@attach (card) => card.focus()}
  {@attach afterCalm}
>
  {#if !lobby.room}<div class="undo">{@render undo()}</div>{/if}
  <div class="finale" aria-hidden="true">
    {#if show}<show.Finale view={sight.view} {result} {names} {cheered} />{/if}
  </div>
  <h2 id="result">{resultTitle(result, names, look.team)}</h2>
  <p>{look.epilogue(sight.view, result, names)}</p>
  <div class="choices">
    <button class="button primary" data-review onclick={onreview}>Review</button>
    {#if lobby.room?.mayRematch !== false}
      <button class="button primary" onclick={() => lobby.rematch()}>Rematch</button>
    {/if}
    <button class="button" onclick={onreplay}>Replay</button>
    <button class="button" onclick={() => lobby.leave()}>
      {lobby.room ? 'Leave the room' : 'New game'}
    </button>
  </div>
  <RecordLine {lobby} {session} {result} endedHere={session.hasPlayedOn} />
  <button class="button quiet share" aria-label="Share this game" onclick={onshare}>
    <Share />
  </button>
  <div class="rule">
    <RuleLine {entries} rule={result.rule}>
      <u>Rule: {entries.get(result.rule)?.title ?? 'read it'}</u>
    </RuleLine>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.45rem;
    margin-top: 0.4rem;
    padding-bottom: 0.3rem;
    outline: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .cheered {
    background:
      radial-gradient(circle at 50% 0, color-mix(in srgb, var(--glow) 38%, #0000), #0000 70%),
      var(--card);
  }

  /* A finale fills this box, and may size its pieces in cqh. */
  .finale {
    position: relative;
    container-type: size;
    width: min(100%, 34rem);
    height: clamp(7rem, 30dvh, 14rem);
    margin-top: 2rem;
    border-radius: var(--radius);
    overflow: hidden;
  }

  h2 {
    padding-inline: 2.2rem;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    width: min(100%, 34rem);
  }

  @media (width >= 36rem) {
    .choices {
      grid: auto / auto-flow 1fr;
    }
  }

  .share {
    position: absolute;
    inset: 0.3rem 0.3rem auto auto;
  }

  .undo {
    position: absolute;
    inset: 0.3rem auto auto 0.3rem;
  }

  .rule {
    color: var(--muted);
  }
</style>
