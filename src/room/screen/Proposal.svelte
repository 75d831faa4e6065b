<!-- @component An undo or a rematch, to whoever is asked and to whoever asked. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { listed } from '#machines/core/words.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { afterCalm } from '#src/play/table/taps.ts';
  import { namesOf, type BaseRoom } from '../base-room.svelte.ts';

  const { room }: { room: BaseRoom<T> } = $props();
  const told = $derived(room.state);
  /** The proposal that this device has answered, until the host's word comes back. */
  let answered = $state<string>();
  const proposal = $derived(told?.proposal?.id === answered ? undefined : told?.proposal);

  function answer(agrees: boolean): void {
    if (!proposal) return;
    answered = proposal.id;
    room.answer(agrees);
  }
</script>

{#if told && proposal}
  {const { id, type, by, waitsFor, waitsForHost, makesPractice } = $derived(proposal)}
  {const asker = $derived(told.chairs[by]?.name)}
  {#key id}
    {#if room.isAsked}
      <Sheet
        title={type === 'undo' ? `May ${asker} undo a move?` : `${asker} would like a rematch`}
        onclose={() => answer(false)}
      >
        {#if type === 'undo'}
          <p>
            The game goes back to before {asker}’s last move.
            {#if makesPractice}
              Something has been rolled or revealed since, so it will count as practice.
            {/if}
          </p>
        {/if}
        <div class="stack" {@attach afterCalm}>
          <button class="button primary" data-agree onclick={() => answer(true)}>
            {type === 'undo' ? 'Yes, undo it' : 'Play again'}
          </button>
          <button class="button" onclick={() => answer(false)}>
            {type === 'undo' ? 'No, play on' : 'Not now'}
          </button>
        </div>
      </Sheet>
    {:else if room.seats.includes(by)}
      {const asked = $derived(
        namesOf(
          told,
          ({ taker }, seat) => waitsFor.includes(seat) || (waitsForHost && taker === 'host'),
        ),
      )}
      <Sheet
        title={type === 'undo' ? 'Asking to undo' : 'Asking for a rematch'}
        onclose={() => answer(false)}
      >
        <p role="status">Waiting for {listed(asked) || 'the host'} to answer…</p>
        {#if waitsFor.some((seat) => told.chairs[seat]?.away)}
          <p class="muted small">
            Someone is away. If they are not coming back, the host can hand their seat to a bot.
          </p>
        {/if}
        <button class="button" {@attach afterCalm} onclick={() => answer(false)}>Never mind</button>
      </Sheet>
    {/if}
  {/key}
{/if}

<style>
  div {
    --gap: 0.5rem;
  }
</style>
