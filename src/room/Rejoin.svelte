<!-- @component On the setup screen: the way back into each room that this device has left. -->
<script lang="ts">
  import { listed } from '#machines/core/words.ts';
  import { roomsToRejoin } from './stored-seats.ts';

  const { slug }: { slug: string } = $props();
</script>

{#each roomsToRejoin(slug) as { invite, names } (invite)}
  <div class="card row">
    <p>You were in a room: {listed(names)}.</p>
    <a class="button primary" href="#room={encodeURIComponent(invite)}">Back to the room</a>
  </div>
{/each}

<style>
  p {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
</style>
