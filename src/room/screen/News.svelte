<!-- @component Who is away, what is wrong, or an unseen turn. It lies over the site's header, so the table never moves. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import { listed } from '#machines/core/words.ts';
  import type { BaseRoom } from '../base-room.svelte.ts';
  import { GuestRoom } from '../guest-room.svelte.ts';
  import { HostRoom } from '../host-room.svelte.ts';
  import { namesOf, whyUnmet } from '../words.ts';
  import { troubleOf } from './trouble.svelte.ts';

  /** The milliseconds for which a no is shown. */
  const DECLINE_LASTS = 5000;
  /** The pixels of scrolling that take the prompt off the screen. */
  const PROMPT_GONE = 80;

  const { room }: { room: BaseRoom<T> } = $props();
  const trouble = troubleOf(() => room);
  const proposal = $derived(room.state?.proposal);
  const unmet = $derived(room.state?.unmet);
  const unmetId = $derived(unmet?.proposal.id);
  let read = $state(untrack(() => unmetId));
  $effect(() => {
    const timer = setTimeout((id?: string) => (read = id), DECLINE_LASTS, unmetId);
    return () => clearTimeout(timer);
  });

  const nameOf = (seat: Seat): string | undefined => room.state?.chairs[seat]?.name;
  const away = $derived(
    room.state ? namesOf(room.state, ({ away }, seat) => away && !room.seats.includes(seat)) : [],
  );
  const problem = $derived.by(() => {
    if (trouble.text) return trouble.text;
    if (room instanceof GuestRoom) {
      if (room.host === 'away') return 'The host is away. Nothing is lost.';
      if (room.isBehind) return 'A new game has begun. Close this one to play.';
      if (room.isSlow) return 'Sending…';
    }
    // Whoever asks, or is asked, has a sheet that says so.
    if (proposal?.type === 'rematch' && !room.isAsked && !room.seats.includes(proposal.by)) {
      return `${nameOf(proposal.by)} has asked the host for a rematch.`;
    }
    if (!unmet?.refusedBy || unmetId === read) return undefined;
    const knows = (seat: Seat): boolean =>
      seat === unmet.proposal.by || nameOf(seat) === unmet.refusedBy;
    return room.seats.some(knows) ? undefined : whyUnmet(unmet);
  });
  const absence = $derived(
    away.length > 0 && `${listed(away)} ${away.length > 1 ? 'are' : 'is'} away.`,
  );

  let scrolled = $state(0);
  const call = $derived.by(() => {
    if (!room.hasTurn) return undefined;
    if (room.lobby.session?.isLookingBack) return 'Your turn. Close the replay to play.';
    return scrolled > PROMPT_GONE ? 'Your turn' : undefined;
  });
  const isHost = $derived(room instanceof HostRoom);
</script>

<svelte:window bind:scrollY={scrolled} />

<div role="status" data-room-news data-invite={isHost ? room.link : undefined}>
  {#if call && !problem}
    <button class="notice" onclick={() => scrollTo(0, 0)}>{call}</button>
  {:else if problem ?? absence}
    <button class="notice" onclick={() => (room.isOpen = true)}>
      {problem ?? absence}
      {#if isHost && !problem}<u>Seats</u>{/if}
    </button>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 30;
    inset: 0.25rem 0.5rem auto;
    min-height: 1px;
    pointer-events: none;
  }

  @media (width >= 40rem) {
    div {
      text-align: center;
    }
  }

  button {
    /* Search stays within reach. */
    width: min(100% - 10rem, 22rem);
    min-height: var(--tap);
    padding: 0.2rem 0.8rem;
    box-shadow: var(--shadow);
    color: inherit;
    font-size: 0.88rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
    pointer-events: auto;
  }
</style>
