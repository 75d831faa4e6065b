<!-- @component The moon track, and which supplies are still on sale. -->
<script lang="ts">
  import { BOX } from '#machines/avel/box.ts';
  import { isOnSale, lastOnSale } from '#machines/avel/companion/moon.ts';
  import { SUPPLIES, type Supply } from '#machines/avel/pieces.ts';
  import { capitalised } from '#machines/core/words.ts';
  import MoonTrack from '#src/games/avel/MoonTrack.svelte';
  import { isUnderWay, type Now } from './parts.ts';

  const { moment }: { moment: Now } = $props();
  const { state: game } = $derived(moment);

  function saleOf(supply: Supply): string {
    if (!isOnSale(game, supply)) return 'too late';
    return lastOnSale(game).includes(supply) ? 'last round' : 'on sale';
  }
</script>

{#if isUnderWay(moment)}
  <div data-track>
    <MoonTrack view={{ components: BOX, moon: game.moon, night: game.night }} />
    <ul class="bare">
      {#each SUPPLIES as supply (supply)}
        <li class={{ muted: !isOnSale(game, supply) }}>
          {capitalised(supply)}s <b>{saleOf(supply)}</b>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6rem;
    padding: 0.15rem 0.4rem 0;
    font-size: 0.82rem;
  }
</style>
