<!-- @component All that a room adds to the page: its door, its news, its questions and its seats. -->
<script lang="ts">
  import type { Room } from '#src/play/game/room.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { GuestRoom } from '../guest-room.svelte.ts';
  import { HostRoom } from '../host-room.svelte.ts';
  import Chairs from './Chairs.svelte';
  import Invitation from './Invitation.svelte';
  import Join from './Join.svelte';
  import News from './News.svelte';
  import Proposal from './Proposal.svelte';
  import Welcome from './Welcome.svelte';

  const { room }: { room: Room } = $props();
</script>

{#if room instanceof HostRoom && room.isAtDoor}
  <Welcome {room} />
{:else if room instanceof GuestRoom && room.isAtDoor}
  <Join {room} />
{:else if room instanceof HostRoom || room instanceof GuestRoom}
  <News {room} />
  <Proposal {room} />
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
