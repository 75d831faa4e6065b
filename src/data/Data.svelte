<script lang="ts">
  import { onMount } from 'svelte';
  import { plural } from '#machines/core/words.ts';
  import { deleteDiary } from '#src/companion/diaries.ts';
  import { download } from '#src/play/storage/download.ts';
  import { explain } from '#src/play/storage/explain.ts';
  import { deleteSave } from '#src/play/storage/saves.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import FileButton from '#src/play/table/FileButton.svelte';
  import { guardTaps } from '#src/play/table/taps.ts';
  import { gamesOnSite } from '#src/search/ui/games-on-site.ts';
  import { loadOrRetry } from '#src/site/load-or-retry.ts';
  import { askToPersist, store } from '#src/site/store.ts';
  import Download from '~icons/lucide/download';
  import { readBackup, writeBackup } from './backup.ts';
  import { loadCompanion } from './companions.ts';
  import GameData from './GameData.svelte';
  import { holdings, type Holding } from './holdings.ts';
  import { loadLook } from './looks.ts';
  import { restore, type Report } from './restore.ts';
  import Restored from './Restored.svelte';

  let held = $state.raw<Holding[]>();
  let blocked = $state(false);
  let outcome = $state.raw<Report | string>();
  let clearing = $state(false);
  const finished = $derived(
    (held ?? []).flatMap(({ slug, saves, diaries }) => [
      ...saves.filter(({ save }) => save?.over).map(({ id }) => ({ slug, id, remove: deleteSave })),
      ...diaries
        .filter(({ diary }) => diary?.over)
        .map(({ id }) => ({ slug, id, remove: deleteDiary })),
    ]),
  );

  const titleOf = (game: string | undefined): string | undefined =>
    gamesOnSite().find(({ slug }) => slug === game)?.title;

  function refresh(): void {
    held = holdings(gamesOnSite());
  }

  function backUp(): void {
    const day = new Date().toLocaleDateString('sv');
    download(`tableside-backup-${day}.json`, writeBackup(Date.now()));
  }

  async function restoreFrom(file: File): Promise<void> {
    try {
      outcome = await restore(
        await readBackup(file),
        async (slug) => (await loadOrRetry('A game’s rules', () => loadLook(slug)))?.game,
        (slug) => loadOrRetry('A game’s companion', () => loadCompanion(slug)),
      );
      askToPersist();
    } catch (error) {
      outcome = `${file.name} cannot be restored. ${explain(error)} Nothing here has changed.`;
    }
    refresh();
  }

  function clearFinished(): void {
    for (const { slug, id, remove } of finished) remove(slug, id);
    refresh();
  }

  onMount(() => {
    guardTaps();
    blocked = store.isBlocked();
    refresh();
  });
</script>

<svelte:window onstorage={refresh} onpageshow={refresh} />

<div class="stack" data-holdings={held ? 'ready' : 'loading'}>
  <div class="row">
    <button class="button primary" disabled={!held || blocked} onclick={backUp}>
      <Download /> Back up everything
    </button>
    <FileButton label="Restore a backup" onfile={restoreFrom} />
    {#if finished.length > 0}
      <button class="button" onclick={() => (clearing = true)}>Clear finished games</button>
    {/if}
  </div>
  {#if typeof outcome === 'string'}
    <p class="notice bad" role="alert">{outcome}</p>
  {:else if outcome}
    <div role="status">
      {#key outcome}<Restored report={outcome} {titleOf} />{/key}
    </div>
  {/if}

  {#each held ?? [] as holding (holding.slug)}
    <GameData {holding} onchange={refresh} />
  {:else}
    {#if blocked}
      <p class="notice bad">This browser blocks the site’s storage, so nothing can be kept here.</p>
    {:else if held}
      <p class="card muted">No games, boxes or lessons are stored in this browser yet.</p>
    {/if}
  {/each}
</div>

{#if clearing}
  <Confirm
    title="Clear {plural(finished.length, 'finished game')}?"
    action="Delete for good"
    onconfirm={clearFinished}
    onclose={() => (clearing = false)}
  >
    <p>Their replays and reviews go. Unfinished games and your record of wins stay.</p>
  </Confirm>
{/if}

<style>
  [data-holdings] {
    --gap: 1.3rem;
  }
</style>
