<!-- @component A chime and a buzz when this phone is wanted, since its owner may be looking elsewhere. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { playSound } from '#src/play/show/speaker.ts';
  import type { BaseRoom } from '../base-room.svelte.ts';

  const { room }: { room: BaseRoom<T> } = $props();
  const isWanted = $derived(room.hasTurn || room.isAsked);

  $effect(() => {
    if (isWanted && untrack(() => room.lobby.preferences.sound)) playSound('turn', true);
  });
</script>
