<!-- @component A guest's screen until it has a seat, or shows the shared table. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import { listed } from '#machines/core/words.ts';
  import { variantTitle } from '#src/play/game/titles.ts';
  import Screen from '~icons/lucide/monitor';
  import type { GuestRoom } from '../guest-room.svelte.ts';
  import { saveHosting } from '../own-rooms.ts';
  import { LONGEST_NAME } from '../protocol/messages.ts';
  import { namesOf } from '../words.ts';
  import { HOW_TO_UPDATE, troubleOf } from './trouble.svelte.ts';

  const { room }: { room: GuestRoom<T> } = $props();
  const { lobby, host, state: told } = $derived(room);
  const { look } = $derived(lobby);
  const trouble = troubleOf(() => room);
  const free = $derived(
    told?.chairs.flatMap(({ taker, name }, seat) => (taker === 'free' ? { seat, name } : [])) ?? [],
  );
  const seated = $derived(told ? namesOf(told, ({ taker }) => taker !== 'free') : []);
  const ownSave = $derived(saveHosting(look.game.slug, room.invite));
  let name = $state('');

  /** The seat's own name may say what it plays, such as "Monster". */
  function labelOf(seat: Seat, given: string): string {
    const role = look.seatNames[seat];
    return given === role || !role ? given : `${given} (${role})`;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const [only, other] = free;
    if (only && !other) room.sit(only.seat, name);
  }
</script>

<form class="stack" {onsubmit}>
  <header>
    {#if told}<p class="eyebrow">{variantTitle(look, told.variant)}</p>{/if}
    <h1>Join the game</h1>
    {#if seated.length > 0}<p class="muted">At the table: {listed(seated)}.</p>{/if}
  </header>

  {#if ownSave}
    <div class="card row">
      <p>This is your own room. {host === 'here' ? 'It is open in another tab.' : ''}</p>
      <button type="button" class="button primary" onclick={() => lobby.resume(ownSave)}>
        Host it here
      </button>
    </div>
  {/if}

  {#if host === 'other-release'}
    <p class="notice bad" role="alert">
      This device and the host’s have different versions of Tableside, so they cannot play together.
      {HOW_TO_UPDATE} The game and your seat are kept.
    </p>
    <button type="button" class="button primary" onclick={() => location.reload()}>Reload</button>
  {:else if trouble.text}
    <p class="notice bad" role="alert">{trouble.text}</p>
  {:else if ownSave && host !== 'here'}
    <p class="muted">The others are waiting for you to host it.</p>
  {:else if host === 'away'}
    <p class="notice" role="status">
      The host’s device is not answering. Ask them to wake it and open the game. This page will go
      on by itself.
    </p>
  {:else if !told || room.watching}
    <p class="muted" role="status">Finding the host…</p>
  {:else}
    {#if room.turnedAway}<p class="notice bad" role="alert">{room.turnedAway}</p>{/if}
    {#if free.length > 0}
      <label>
        <b>Your name</b> <span class="muted small">if you like</span>
        <input type="text" maxlength={LONGEST_NAME} autocomplete="given-name" bind:value={name} />
      </label>
      {#each free as { seat, name: given } (seat)}
        <button
          type="button"
          class="button primary seat"
          data-join={seat}
          onclick={() => room.sit(seat, name)}
        >
          <span>{name.trim() ? 'Take this seat:' : 'Play as'} <b>{labelOf(seat, given)}</b></span>
        </button>
      {/each}
    {:else}
      <p class="notice" role="status">
        Every seat is taken. If one is yours, ask the host to hand it to a new phone: it is in their
        menu, under “The room”.
      </p>
    {/if}
    <button type="button" class="button" data-watch onclick={() => room.watch(true)}>
      <Screen /> Show the shared table here
    </button>
    <p class="muted small">
      The host’s device holds the whole game. This one is sent only what you may know.
    </p>
  {/if}
  {#if host !== 'here' && host !== 'calling'}
    <button type="button" class="button quiet" onclick={() => lobby.leave()}>
      Play a game of my own
    </button>
  {/if}
</form>

<style>
  form {
    --gap: 0.7rem;
    width: min(100%, 26rem);
    margin-inline: auto;
  }

  h1 {
    font-size: 1.9rem;
  }

  header p {
    overflow-wrap: anywhere;
  }

  .card p {
    flex: 1 1 10rem;
  }

  input {
    width: 100%;
  }

  .seat {
    min-height: 3.2rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
