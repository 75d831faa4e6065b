<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import LinkCard from '#src/share/LinkCard.svelte';
  import type { BaseRoom } from '../base-room.svelte.ts';

  const { room }: { room: BaseRoom<T> } = $props();
</script>

{#if typeof room.line.relay === 'object'}
  {#if room.isLinkLocal}
    <p class="notice small">
      Only this computer can open this link. For phones, start Tableside again with
      <code>--host 0.0.0.0</code>.
    </p>
  {/if}
  <div class="stack"><LinkCard url={room.link} /></div>
{/if}
<p class="muted small">
  A tablet or TV can open the same link, to show the shared table. The host’s device holds the whole
  game, secrets included. Every other device is sent only what its player may know.
</p>

<style>
  div {
    --gap: 0.6rem;
    margin-bottom: -0.8rem;
  }

  code {
    white-space: nowrap;
  }
</style>
