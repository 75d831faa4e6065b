<!-- @component Asks who is at the table, and what they will play. -->
<script lang="ts" generics="C extends CompanionTypes">
  import { untrack } from 'svelte';
  import type { CompanionTypes } from '#machines/core/companion/companion.ts';
  import { LONGEST_NAME } from '#machines/core/companion/diary.ts';
  import { nth, range } from '#machines/core/lists.ts';
  import { houseRulesOf, makeVariant, settingsOf } from '#machines/core/variant.ts';
  import { secondOfAName } from '#src/play/game/names.ts';
  import { firstCount } from './address.ts';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, ready }: { sitting: Sitting<C>; ready: boolean } = $props();
  const { offers, seating } = untrack(() => sitting.guide);
  const { choosable } = untrack(() => sitting.kit);
  const { min, max } = choosable.seats;
  const offered = (ids: readonly string[]): string[] => ids.filter((id) => id in offers);

  let base = $state(nth(offered(choosable.variants), 0));
  let count = $state(firstCount(choosable));
  const typed = $state<string[]>(range(max).map(() => ''));
  const names = $derived(range(count).map((seat) => typed[seat]?.trim() || sitting.seatName(seat)));
  let twin = $state<number>();

  function start(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    twin = secondOfAName(names.map((name) => ({ name })));
    if (twin !== undefined)
      return event.currentTarget.querySelectorAll<HTMLElement>('[type=text]')[twin]?.focus();
    const extras = [...form].flatMap(([name, id]) => (name.startsWith('+') ? String(id) : []));
    sitting.start({ variant: makeVariant({ base, extras }), names, terse: form.has('terse') });
    scrollTo(0, 0);
  }
</script>

{#snippet chips(legend: string, type: 'radio' | 'checkbox', ids: readonly string[])}
  {#if offered(ids).length > (type === 'radio' ? 1 : 0)}
    <fieldset>
      <legend><h2>{legend}</h2></legend>
      <div class="row">
        {#each offered(ids) as id, index (id)}
          <label class="chip">
            <input {type} name="+{legend}" value={id} checked={type === 'radio' && index === 0} />
            {offers[id]}
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
{/snippet}

<form class="stack" onsubmit={start}>
  <fieldset class="stack">
    <legend><h2>Who is playing?</h2></legend>
    <div class="row" role="radiogroup" aria-label="Number of players">
      {#each range(min, max + 1) as each (each)}
        <label class="chip"><input type="radio" value={each} bind:group={count} />{each}</label>
      {/each}
    </div>
    <p class="muted small">{seating}</p>
    <div class="names">
      {#each range(count) as seat (seat)}
        <input
          type="text"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          aria-label="Name of {sitting.seatName(seat)}"
          aria-invalid={seat === twin}
          placeholder={sitting.seatName(seat)}
          bind:value={typed[seat]}
          oninput={() => (twin = undefined)}
        />
      {/each}
    </div>
    {#if twin !== undefined}
      <p class="notice bad small" role="alert">
        Two players are called {names[twin]}. Give each a different name.
      </p>
    {/if}
  </fieldset>

  {#if offered(choosable.variants).length > 1}
    <fieldset>
      <legend><h2>Which game?</h2></legend>
      <div class="row">
        {#each offered(choosable.variants) as id (id)}
          <label class="chip">
            <input type="radio" value={id} bind:group={base} />{offers[id]}
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  {@render chips('Add to it', 'checkbox', choosable.extras)}
  {#each settingsOf(choosable, base) as { title, options } (title)}
    {@render chips(title, 'radio', options)}
  {/each}
  {@render chips('House rules', 'checkbox', houseRulesOf(choosable, base))}

  <div class="row go">
    <label class="chip"><input type="checkbox" name="terse" /> We know the rules</label>
    <button class="button primary" disabled={!ready} data-next>Open the box</button>
  </div>
</form>

<style>
  form {
    --gap: 1.2rem;
  }

  fieldset {
    --gap: 0.5rem;
  }

  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.2rem;
  }

  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.4rem;
  }

  .names input {
    scroll-margin-bottom: 10rem;
  }

  .go {
    position: sticky;
    bottom: 0;
    padding-block: 0.6rem;
    background: var(--paper);
  }

  .go button {
    flex: 1 1 8rem;
    min-height: 3.1rem;
  }
</style>
