<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { Hazard } from '#machines/key-to-the-kingdom/components.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { trialFor } from '#machines/key-to-the-kingdom/trial.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Board from './Board.svelte';
  import Choice from './Choice.svelte';
  import Legend from './Legend.svelte';
  import Mat from './Mat.svelte';
  import Pile from './Pile.svelte';
  import Tray from './Tray.svelte';
  import TrialCard from './TrialCard.svelte';

  const table: TableProps<KeyGame> = $props();
  const { view, names, viewer, latest, controls, hints } = $derived(table);

  const CHOICES = ['hide', 'steal', 'claim', 'cast', 'bring', 'forfeit'];
  const chooses = $derived(controls.turn.legal.some(({ type }) => CHOICES.includes(type)));
  // A finished fight or crossing stays on show until the next move.
  const tried = $derived(latest.findLast((event) => 'trial' in event));
  const trial = $derived(view.trial ?? tried?.trial);
  const isOver = $derived(view.phase === 'over');

  /** The hazard that was tapped, to be read until the next tap or move. */
  let tapped = $state.raw<{ hazard: Hazard | undefined; during: typeof latest }>();
  const reading = $derived(tapped?.during === latest && !view.trial ? tapped.hazard : undefined);
  const read = (hazard?: Hazard): void => {
    tapped = { hazard: hazard === reading ? undefined : hazard, during: latest };
  };
</script>

{#snippet card()}
  {#if chooses}
    <Choice {...table} />
  {:else if reading}
    <div class="reading">
      {#key reading}<TrialCard {view} trial={trialFor(view, 'hazards', reading)} {controls} />{/key}
      <button aria-label="Close the {reading.name}" onclick={() => read()}></button>
    </div>
  {:else if trial}
    {const who = $derived(nth(names, tried?.seat ?? view.active))}
    {#key trial.id}<TrialCard {view} {trial} {who} {controls} />{/key}
  {/if}
{/snippet}

<Board
  {...table}
  {read}
  card={chooses || reading || trial ? card : undefined}
  steady={!!reading && !trial}
>
  {#snippet tray()}<Tray {...table} />{/snippet}
</Board>
<ul class="bare" aria-label="Adventurers">
  {#each names as name, seat (seat)}
    <Mat
      {view}
      {seat}
      {name}
      showsCards={hints || isOver || seat === viewer || view.winner === seat}
    />
  {/each}
</ul>
{#if view.lost.length > 0}<Pile {view} title="Lost, with the Wizard" holders={view.lost} />{/if}
{#if isOver && view.guarded.length > 0}<Pile
    {view}
    title="Never found"
    holders={view.guarded}
  />{/if}
<Legend {view} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
    margin-top: 0.2rem;
  }

  .reading {
    position: relative;
    flex: none;
    width: min(100%, 30rem);
  }

  /* The whole card is the button that puts it away. */
  .reading button {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: end;
    padding: 0.15rem 0.6rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 1.4rem;
    line-height: 1.2;
    pointer-events: auto;
  }

  .reading button::after {
    content: '×';
  }

  @container (min-width: 36rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
