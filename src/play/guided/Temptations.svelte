<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import type { Situation } from '#machines/core/scene.ts';
  import type { Controls } from '../table/controls.ts';

  interface Props {
    situation: Situation<T>;
    sight: Sight<T>;
    controls: Controls<T>;
  }

  const { situation, sight, controls }: Props = $props();
  const offered = $derived(
    (situation.temptations ?? []).filter(
      ({ at, move }) =>
        controls.turn.seat !== undefined && sight.at.includes(at) && !controls.can(move),
    ),
  );
</script>

{#each offered as { label, move } (label)}
  <button class="button" onclick={() => controls.turn.attempt(move)}>{label}</button>
{/each}

<style>
  button {
    border-style: dashed;
    font-size: 0.9rem;
  }
</style>
