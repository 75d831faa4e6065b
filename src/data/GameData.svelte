<script lang="ts">
  import { untrack } from 'svelte';
  import { plural } from '#machines/core/words.ts';
  import Diaries from '#src/companion/Diaries.svelte';
  import { eraseRecord } from '#src/home/keep-record.ts';
  import { recordLine } from '#src/home/record.ts';
  import SaveCard from '#src/play/game/SaveCard.svelte';
  import { resetProgress } from '#src/play/storage/progress.ts';
  import Confirm from '#src/play/table/Confirm.svelte';
  import Late from '#src/play/table/Late.svelte';
  import { forgetRooms } from '#src/room/stored-seats.ts';
  import { routes } from '#src/site/site.ts';
  import type { Holding } from './holdings.ts';
  import { loadLook } from './looks.ts';

  const { holding, onchange }: { holding: Holding; onchange: () => void } = $props();
  const { saves, diaries, lessons, played, hasBox, hasBoxDraft, rulings, rooms } =
    $derived(holding);
  const { slug, title, style } = untrack(() => holding);
  const addressOf = (id: string): string =>
    `${routes.game(slug, 'play')}?save=${encodeURIComponent(id)}`;
  let resetting = $state(false);
  let erasing = $state(false);
  let forgetting = $state(false);
</script>

<section class="stack" {style} data-game={slug} aria-labelledby="data-{slug}">
  <h2 id="data-{slug}">{title}</h2>
  {#if saves.length > 0}
    <Late what="The list of saved games" load={() => loadLook(slug)}>
      {#snippet children(loaded)}
        {#each saves as listed (listed.id)}
          {#if loaded}
            <SaveCard {...loaded} {listed} ondeleted={onchange}>
              {#snippet opener(label)}
                <a class="button" href={addressOf(listed.id)}>{label}</a>
              {/snippet}
            </SaveCard>
          {/if}
        {/each}
      {/snippet}
    </Late>
  {/if}
  <Diaries {slug} kept={diaries} ondeleted={onchange} />
  {#if played.length > 0}
    <div class="card row">
      <p data-record>{recordLine(played)}</p>
      <button class="button" onclick={() => (erasing = true)}>Erase the record</button>
    </div>
  {/if}
  {#if lessons > 0}
    <div class="card row">
      <p><a href={routes.game(slug, 'learn')}>{plural(lessons, 'lesson')} passed</a></p>
      <button class="button" onclick={() => (resetting = true)}>Reset the course</button>
    </div>
  {/if}
  {#if rulings > 0}
    <div class="card row">
      <p>{plural(rulings, 'ruling')} by your table</p>
      <a class="button" href={routes.game(slug, 'aid')}>See the player aid</a>
    </div>
  {/if}
  {#if rooms > 0}
    <div class="card row">
      <p>{plural(rooms, 'room')} joined as a guest</p>
      <button class="button" onclick={() => (forgetting = true)}>Forget</button>
    </div>
  {/if}
  {#if hasBox || hasBoxDraft}
    <div class="card row">
      <p>Values from your own box{hasBoxDraft ? ', with changes not yet saved' : ''}</p>
      <a class="button" href={routes.game(slug, 'box')}>See or change them</a>
    </div>
  {/if}
</section>

{#if resetting}
  <Confirm
    title="Reset the {title} course?"
    action="Reset it"
    onconfirm={() => (resetProgress(slug), onchange())}
    onclose={() => (resetting = false)}
  >
    <p>It goes back to lesson 1, ready for the next learner. Saved games stay.</p>
  </Confirm>
{/if}

{#if erasing}
  <Confirm
    title="Erase your {title} record?"
    action="Erase it"
    onconfirm={() => (eraseRecord(slug), onchange())}
    onclose={() => (erasing = false)}
  >
    <p>The count of games and wins goes back to none. Saved games and lessons stay.</p>
  </Confirm>
{/if}

{#if forgetting}
  <Confirm
    title="Forget your {title} rooms?"
    action="Forget them"
    onconfirm={() => (forgetRooms(slug), onchange())}
    onclose={() => (forgetting = false)}
  >
    <p>This device gives up its seats. To play on, ask the host to hand yours to a new phone.</p>
  </Confirm>
{/if}

<style>
  section {
    --gap: 0.45rem;
  }

  h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }

  .card {
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
  }

  .card p {
    flex: 1 1 7rem;
    overflow-wrap: anywhere;
  }
</style>
