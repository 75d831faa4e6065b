<!-- @component Who is away, or what is wrong. It lies over the site's header, so the table never moves. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { listed } from '#machines/core/words.ts';
  import { namesOf, type BaseRoom } from '../base-room.svelte.ts';
  import { GuestRoom } from '../guest-room.svelte.ts';
  import { HostRoom } from '../host-room.svelte.ts';
  import { troubleOf } from './trouble.svelte.ts';

  /** The milliseconds for which a no is shown. */
  const DECLINE_LASTS = 5000;

  const { room }: { room: BaseRoom<T> } = $props();
  const trouble = troubleOf(() => room);
  const declined = $derived(room.state?.declined);
  let read = $state(untrack(() => declined?.id));
  $effect(() => {
    const timer = setTimeout((id?: string) => (read = id), DECLINE_LASTS, declined?.id);
    return () => clearTimeout(timer);
  });

  const away = $derived(
    room.state ? namesOf(room.state, ({ away }, seat) => away && !room.seats.includes(seat)) : [],
  );
  const text = $derived.by(() => {
    if (trouble.text) return trouble.text;
    if (room instanceof GuestRoom) {
      if (room.host === 'away') return 'The host is away. Nothing is lost.';
      if (room.isBehind) return 'A new game has begun. Close this one to play.';
      if (room.isSlow) return 'Sending…';
    }
    if (declined && declined.id !== read) return `${declined.by} said no.`;
    if (away.length > 0) return `${listed(away)} ${away.length > 1 ? 'are' : 'is'} away.`;
    return undefined;
  });
  const isHost = $derived(room instanceof HostRoom);
</script>

<div role="status" data-room-news data-invite={isHost ? room.link : undefined}>
  {#if text}
    <button class="notice" onclick={() => (room.isOpen = true)}>
      {text}
      {#if isHost && away.length > 0 && !trouble.text}<u>Seats</u>{/if}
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
