<script lang="ts" generics="T extends GameTypes">
  import type { Game, GameTypes } from '#machines/core/game.ts';
  import { routes } from '#src/site/site.ts';
  import { listSaves } from '../storage/saves.ts';
  import type { Lobby } from './lobby.svelte.ts';
  import SaveCard from './SaveCard.svelte';

  const FIRST_FEW = 3;

  const { lobby, game }: { lobby: Lobby<T>; game: Game<T> } = $props();
  const { look } = $derived(lobby);
  let saves = $derived(listSaves(game.slug));
  let showsAll = $state(false);
</script>

{#if saves.length > 0}
  <section class="stack" aria-labelledby="saved-games">
    <h2 id="saved-games">Saved games</h2>
    {#each showsAll ? saves : saves.slice(0, FIRST_FEW) as listed (listed.id)}
      <SaveCard {look} {game} {listed} ondeleted={() => (saves = listSaves(game.slug))}>
        {#snippet opener(label)}
          <button class="button" onclick={() => lobby.resume(listed.id)}>{label}</button>
        {/snippet}
      </SaveCard>
    {/each}
    {#if saves.length > FIRST_FEW && !showsAll}
      <button class="button quiet" onclick={() => (showsAll = true)}>
        Show all {saves.length}
      </button>
    {/if}
    <p class="muted small">
      These are in this browser only, and Safari erases them after a week away.
      <a href={routes.data()}>Back them up</a>
    </p>
  </section>
{/if}

<style>
  section {
    --gap: 0.45rem;
  }

  h2 {
    font-size: 1.2rem;
  }
</style>
