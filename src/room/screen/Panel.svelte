<!-- @component All that a room adds to the page: its door, its news, its questions and its seats. -->
<script lang="ts">
  import type { Room } from '#src/play/game/room.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { BaseRoom } from '../base-room.svelte.ts';
  import { GuestRoom } from '../guest-room.svelte.ts';
  import Chairs from './Chairs.svelte';
  import Count from './Count.svelte';
  import Invitation from './Invitation.svelte';
  import Join from './Join.svelte';
  import News from './News.svelte';
  import Proposal from './Proposal.svelte';
  import SharedTable from './SharedTable.svelte';
  import TurnCall from './TurnCall.svelte';
  import Welcome from './Welcome.svelte';

  const { room }: { room: Room } = $props();

  /** A link in search or in a sheet opens in a new tab, since the room lives in this one. */
  function onclickcapture({ target }: MouseEvent): void {
    const link = target instanceof Element && target.closest('dialog a[href]:not([download])');
    if (link) link.setAttribute('target', '_blank');
  }
</script>

<svelte:document {onclickcapture} />

{#if room instanceof GuestRoom && room.watching}<SharedTable />{/if}

{#if room instanceof GuestRoom && room.isOutside}
  <Join {room} />
{:else if room instanceof BaseRoom && room.isAtDoor}
  <Welcome {room} />
{:else if room instanceof BaseRoom}
  <News {room} />
  <Proposal {room} />
  <TurnCall {room} />
  {#if room.state?.countdown}<Count left={room.state.countdown} />{/if}
  {#if room.isOpen}
    <Sheet title="The room" onclose={() => (room.isOpen = false)}>
      <Chairs {room} />
      {#if room instanceof GuestRoom && room.seat === null}
        <button class="button" onclick={() => ((room.isOpen = false), room.watch(false))}>
          Stop showing the table
        </button>
      {/if}
      <Invitation {room} />
    </Sheet>
  {/if}
{/if}
