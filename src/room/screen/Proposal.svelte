<!-- @component An undo, a favour or a rematch, to whoever is asked and to whoever asked, who also hears of a no. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { afterCalm } from '#src/play/table/taps.ts';
  import type { BaseRoom } from '../base-room.svelte.ts';
  import { stillAsked, whyUnmet, wordsOf } from '../words.ts';

  const { room }: { room: BaseRoom<T> } = $props();
  const told = $derived(room.state);
  /** The proposal that this device has answered, until the host's word comes back. */
  let answered = $state<string>();
  const latest = $derived(told?.proposal ?? told?.unmet?.proposal);
  const proposal = $derived(latest?.id === answered ? undefined : latest);

  /** What this device's log says first of a move. */
  function storyOf(moves: number): string | undefined {
    const { look, session } = room.lobby;
    const line = session?.sight.log.find((each) => each.moves === moves);
    return session && line && look.narrate(line.event, session.names);
  }

  function answer(agrees: boolean): void {
    if (!proposal) return;
    answered = proposal.id;
    room.answer(answered, agrees);
  }
</script>

{#if told && proposal}
  {const { question, yes, no, asking } = $derived(wordsOf(told, proposal))}
  {#key proposal.id}
    {#if room.isAsked}
      <Sheet title={question} onclose={() => answer(false)}>
        {#if proposal.type === 'undo'}
          {const story = $derived(storyOf(proposal.moves))}
          <p>
            The game goes back to before {told.chairs[proposal.by]?.name}’s last move.
            {#if story}It led to this: <b>{story}</b>{/if}
            {#if proposal.makesPractice}
              Something has been rolled or revealed since, so it will count as practice.
            {/if}
          </p>
        {/if}
        <div class="stack" {@attach afterCalm}>
          <button class="button primary" data-agree onclick={() => answer(true)}>{yes}</button>
          <button class="button" onclick={() => answer(false)}>{no}</button>
        </div>
      </Sheet>
    {:else if room.seats.includes(proposal.by)}
      <Sheet title={asking} onclose={() => answer(false)}>
        <p role="status">
          {told.unmet
            ? whyUnmet(told.unmet)
            : `Waiting for ${stillAsked(told, proposal)} to answer…`}
        </p>
        {#if told.proposal?.waitsFor.some((seat) => told.chairs[seat]?.away)}
          <p class="muted small">
            Someone is away. If they are not coming back, the host can hand their seat to a bot.
          </p>
        {/if}
        <button class="button" {@attach afterCalm} onclick={() => answer(false)}>
          {told.unmet ? 'OK' : 'Never mind'}
        </button>
      </Sheet>
    {/if}
  {/key}
{/if}

<style>
  div {
    --gap: 0.5rem;
  }
</style>
