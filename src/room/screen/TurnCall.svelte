<!-- @component A chime and a buzz when the turn comes to this phone, whose owner may be looking elsewhere. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Lobby } from '#src/play/game/lobby.svelte.ts';
  import { playSound } from '#src/play/show/speaker.ts';

  const { lobby }: { lobby: Lobby<T> } = $props();

  const isCalled = $derived.by(() => {
    const { session } = lobby;
    if (!session || session.sight.timing) return false;
    const { mover, people, sight } = session;
    return mover !== undefined || people.some((seat) => seat === sight.awaited[0]);
  });

  $effect(() => {
    if (isCalled && untrack(() => lobby.preferences.sound)) playSound('turn', true);
  });
</script>
