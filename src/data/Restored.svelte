<!-- @component What restoring a backup did, and what it left out. -->
<script lang="ts">
  import { count, unique } from '#machines/core/lists.ts';
  import { listed, plural } from '#machines/core/words.ts';
  import { explain } from '#src/play/storage/explain.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import type { Report } from './restore.ts';

  interface Props {
    report: Report;
    titleOf: (slug: string | undefined) => string | undefined;
  }

  const NAMES: Record<string, string> = {
    save: 'saved game',
    companion: 'game with the box',
    box: 'box',
    lessons: 'course',
    record: 'record',
  };

  const { report, titleOf }: Props = $props();
  const { restored, present, otherBoxes, failed } = $derived(report);
  const added = $derived(
    [
      restored.save && plural(restored.save, 'saved game'),
      restored.companion && plural(restored.companion, 'game with the box', 'games with the box'),
      restored.box && plural(restored.box, 'box', 'boxes'),
      restored.lessons && `progress in ${plural(restored.lessons, 'course')}`,
      restored.record && plural(restored.record, 'record of wins', 'records of wins'),
      restored.ruling && plural(restored.ruling, 'ruling'),
      restored.setting && 'your settings',
    ].filter((part) => part !== 0),
  );
  const failures = $derived(
    failed.map(({ kind, game, cause }) => {
      const title = titleOf(game);
      return `A ${NAMES[kind] ?? kind}${title ? ` of ${title}` : ''} was left out. ${explain(cause)}`;
    }),
  );
  let replacing = $state.raw<Report['otherBoxes'][number]>();
  /** By game: whether the backup's box could be stored, once it has been chosen. */
  const used = $state<Record<string, boolean>>({});
</script>

<div class={['notice stack', failed.length > 0 ? 'bad' : 'good']}>
  <p>
    {added.length > 0 ? `Restored ${listed(added)}.` : 'Nothing new was restored.'}
    {#if present > 0}{plural(present, 'item was', 'items were')} here already.{/if}
  </p>
  {#each unique(failures) as failure (failure)}
    {const times = $derived(count(failures, failure))}
    <p>{failure}{times > 1 ? ` (${times} times)` : ''}</p>
  {/each}
  {#each otherBoxes as box (box.game)}
    {#if used[box.game]}
      <p>{titleOf(box.game)} now uses the backup’s box.</p>
    {:else}
      <p>
        The backup has other values for your {titleOf(box.game)} box. The ones here were kept.
        {#if used[box.game] === false}There is no room to store the backup’s.{/if}
      </p>
      <button class="button" onclick={() => (replacing = box)}>Use the backup’s values</button>
    {/if}
  {/each}
</div>

{#if replacing}
  {const box = $derived(replacing)}
  <Confirm
    title="Replace your {titleOf(box.game)} box?"
    action="Replace it"
    onconfirm={() => (used[box.game] = box.use())}
    onclose={() => (replacing = undefined)}
  >
    <p>The values in this browser give way to the backup’s. Saved games keep their own.</p>
  </Confirm>
{/if}

<style>
  .notice {
    --gap: 0.5rem;
  }
</style>
