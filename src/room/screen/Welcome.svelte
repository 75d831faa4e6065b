<!-- @component Every screen in the room, while a seat is free. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { variantTitle } from '#src/play/game/titles.ts';
  import { keepAwake } from '#src/play/table/wake-lock.ts';
  import type { BaseRoom } from '../base-room.svelte.ts';
  import { HostRoom } from '../host-room.svelte.ts';
  import { waitingFor } from '../words.ts';
  import Chairs from './Chairs.svelte';
  import Invitation from './Invitation.svelte';
  import { troubleOf } from './trouble.svelte.ts';

  const { room }: { room: BaseRoom<T> } = $props();
  const { lobby, line, state } = $derived(room);
  const trouble = troubleOf(() => room);
  const isHost = $derived(room instanceof HostRoom);
  const own = $derived(isHost ? undefined : state?.chairs[room.seats[0] ?? -1]?.name);
  $effect(keepAwake);
</script>

<section data-invite={isHost && typeof line.relay === 'object' ? room.link : undefined}>
  <header>
    <p class="eyebrow">{variantTitle(lobby.look, state?.variant ?? '')}</p>
    <h1>{own ? `You are in, ${own}` : 'Scan to join'}</h1>
    <p class="muted" role="status">
      {#if state}{waitingFor(state)}{/if}
      {#if lobby.session?.sight.moves}The game is kept, and then goes on.{/if}
    </p>
    {#if trouble.text}<p class="notice bad small" role="alert">{trouble.text}</p>{/if}
  </header>
  <div class="stack"><Invitation {room} /></div>
  <div class="stack">
    <Chairs {room} />
    <button class="button quiet" onclick={() => lobby.leave()}>
      {isHost ? 'Close' : 'Leave'} the room for now
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 0.8rem 2.5rem;
    width: min(100%, 48rem);
    margin: 0.6rem auto 0;
  }

  header {
    display: grid;
    grid-column: 1 / -1;
    gap: 0.15rem;
    text-align: center;
  }

  h1 {
    font-size: 1.7rem;
    overflow-wrap: anywhere;
  }
</style>
