<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import { houseRulesOf, makeVariant, settingsOf } from '#machines/core/variant.ts';
  import Caveat from '../table/Caveat.svelte';
  import type { Entries } from '../table/entries.svelte.ts';
  import Late from '../table/Late.svelte';
  import RuleLine from '../table/RuleLine.svelte';
  import type { SeatKind } from './address.ts';
  import HelpChoices from './HelpChoices.svelte';
  import type { Lobby } from './lobby.svelte.ts';
  import { secondOfAName } from './names.ts';
  import Seats from './Seats.svelte';

  const { lobby, entries, ready }: { lobby: Lobby<T>; entries: Entries; ready: boolean } = $props();
  const { game, offers, fillings, firstSeats, seatNames, seating } = untrack(() => lobby.look);

  let base = $state(nth(game.variants, 0));
  let extras = $state<string[]>([]);
  /** By the setting's title. A setting left at its default is not written in the variant. */
  let changed = $state<Record<string, string | undefined>>({});
  const settings = $derived(settingsOf(game, base));
  const houseRules = $derived(houseRulesOf(game, base));
  let house = $state<string[]>([]);
  let seats = $state(firstSeats.map((kind: SeatKind) => ({ kind, name: '' })));

  const players = $derived(
    seats.map(({ kind, name }, seat) => ({ kind, name: name.trim() || nth(seatNames, seat) })),
  );
  const twin = $derived(secondOfAName(players));
  let form: HTMLFormElement;
  let tried = $state(false);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (twin !== undefined) return form.querySelectorAll<HTMLElement>('[type=text]')[twin]?.focus();
    lobby.start({
      variant: makeVariant({
        base,
        extras: [
          ...extras,
          ...settings.flatMap(({ title }) => changed[title] ?? []),
          ...houseRules.filter((id) => house.includes(id)),
        ],
      }),
      seats: players,
    });
  }
</script>

{#snippet offer(id: string)}
  {const entry = $derived(entries.get(offers[id]?.rule ?? ''))}
  <span class="name">
    {offers[id]?.title}
    {#if entry}<Caveat {entry} />{/if}
  </span>
  <span class="blurb muted">{offers[id]?.blurb}</span>
{/snippet}

<form class="stack" bind:this={form} onsubmit={start}>
  <fieldset>
    <legend><h2>Who is playing?</h2></legend>
    <p class="muted small">{seating}</p>
    <Seats bind:seats limits={game.seats} {seatNames} twin={tried ? twin : undefined} />
    <div class="phones">
      {#if ready}
        <Late what="Playing on several phones" load={() => import('#src/room/RoomsNote.svelte')}>
          {#snippet children({ default: RoomsNote })}
            <RoomsNote wanted={seats.some(({ kind }) => kind === 'guest')} />
          {/snippet}
        </Late>
      {/if}
    </div>
  </fieldset>

  <fieldset>
    <legend><h2>Shall the coach suggest moves?</h2></legend>
    <HelpChoices {lobby} />
  </fieldset>

  <fieldset>
    <legend><h2>Choose a game</h2></legend>
    <div class="offers">
      {#each game.variants as id (id)}
        <label>
          <input type="radio" name="base" value={id} bind:group={base} />{@render offer(id)}
        </label>
      {/each}
    </div>
  </fieldset>

  {#if game.extras.length > 0}
    <fieldset>
      <legend><h2>Add to it</h2></legend>
      <div class="offers">
        {#each game.extras as id (id)}
          <label><input type="checkbox" value={id} bind:group={extras} />{@render offer(id)}</label>
        {/each}
      </div>
    </fieldset>
  {/if}

  {#each settings as { title, options } (title)}
    <fieldset>
      <legend><h2>{title}</h2></legend>
      <div class="offers">
        {#each options as id, index (id)}
          <label>
            <input
              type="radio"
              name={title}
              checked={id === (changed[title] ?? options[0])}
              onchange={() => (changed[title] = index > 0 ? id : undefined)}
            />{@render offer(id)}
          </label>
        {/each}
      </div>
    </fieldset>
  {/each}

  {#if houseRules.length > 0}
    <details class="card">
      <summary>House rules</summary>
      <div class="offers">
        {#each houseRules as id (id)}
          <label><input type="checkbox" value={id} bind:group={house} />{@render offer(id)}</label>
        {/each}
      </div>
    </details>
  {/if}

  <div class="row go">
    <button class="button primary" disabled={!ready}>Start the game</button>
  </div>

  <details class="card">
    <summary>What in this game is not from the rulebook</summary>
    {#each fillings as rule (rule)}<RuleLine {entries} {rule} />{/each}
  </details>
</form>

<style>
  form {
    --gap: 1.3rem;
  }

  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.2rem;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15.5rem, 100%), 1fr));
    gap: 0.45rem;
  }

  .offers label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    column-gap: 0.6rem;
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    cursor: pointer;
  }

  .offers label:has(:checked) {
    border-color: var(--accent);
    background: var(--tint);
  }

  .offers input {
    margin: 0;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-weight: 750;
  }

  .blurb {
    grid-column: 2;
    font-size: 0.86rem;
    line-height: 1.3;
  }

  .phones {
    min-height: 3.4rem;
    margin-top: 0.6rem;
  }

  /* Clear of the bar below when they are focused, with room for a complaint about a name. */
  form :global(:is(input, select, summary, button)) {
    scroll-margin-bottom: 10rem;
  }

  .go {
    position: sticky;
    bottom: 0;
    margin-block: -0.6rem;
    padding-block: 0.6rem;
    background: var(--paper);
    /* Shows that the form goes on beneath. */
    box-shadow: 0 -10px 10px -10px light-dark(#2a1a0055, #000);
  }

  .go button {
    flex: 1 1 8rem;
    max-width: 26rem;
    min-height: 3.1rem;
  }

  details {
    padding: 0 0.6rem;
  }

  summary {
    padding: 0.65rem 0.5rem;
    font-size: 0.94rem;
    font-weight: 700;
  }
</style>
