<!-- @component A real game under way. -->
<script lang="ts" generics="C extends CompanionTypes">
  import type { CompanionTypes } from '#machines/core/companion/companion.ts';
  import type { Entries } from '#src/play/table/entries.svelte.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { afterCalm } from '#src/play/table/taps.ts';
  import { keepAwake } from '#src/play/table/wake-lock.ts';
  import { routes } from '#src/site/site.ts';
  import MenuIcon from '~icons/lucide/menu';
  import Undo from '~icons/lucide/undo-2';
  import Zap from '~icons/lucide/zap';
  import Choices from './Choices.svelte';
  import Counters from './Counters.svelte';
  import Dial from './Dial.svelte';
  import { isForm, type Pictured } from './guide.ts';
  import type { Lead, Screen } from './lead.ts';
  import Lines from './Lines.svelte';
  import Menu from './Menu.svelte';
  import Prompt from './Prompt.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  interface Props {
    sitting: Sitting<C>;
    screen: Screen<C>;
    entries: Entries;
    pictured: Pictured<C>;
  }

  const { sitting, screen, entries, pictured }: Props = $props();
  const { Piece, Track } = $derived(pictured);
  const { moment, next, setup, choices = [], happenings = [], reminders } = $derived(screen);
  const { caveats } = $derived(sitting.kit);
  const isOver = $derived(!!moment.winners);
  const morePages = $derived(!!setup && setup.page + 1 < setup.pages);
  let sheet = $state<'menu' | 'happenings'>();

  $effect(() => (isOver ? undefined : keepAwake()));

  function step(action: (lead: Lead<C>) => void): void {
    sheet = undefined;
    sitting.change(action);
    scrollTo(0, 0);
  }

  const report = (made: C['report']): void => step((lead) => lead.report(made));
</script>

<div class="screen">
  <div class="bar">
    <p class="eyebrow">{screen.progress}</p>
    <button
      class="button quiet"
      disabled={!screen.canUndo}
      onclick={() => step((lead) => lead.undo())}
    >
      <Undo /> Undo
    </button>
    <button class="button quiet" aria-label="Menu" onclick={() => (sheet = 'menu')}>
      <MenuIcon />
    </button>
  </div>

  <div class="stack now">
    {#if sitting.unsaved}
      <p class="notice bad small" role="alert">
        This game is not being saved: storage is {sitting.unsaved}. Keep this page open{#if sitting.unsaved === 'full'},
          or <a href={routes.data()} target="_blank">make room</a>{/if}.
      </p>
    {/if}
    <Prompt {screen} {entries} {caveats} {Piece} />
    {#if isForm(next)}
      <div class="card stack form">
        {#each next.fields as dial, index (dial.id)}
          {#if dial.group && dial.group !== next.fields[index - 1]?.group}
            <h2>{dial.group}</h2>
          {/if}
          <Dial
            {dial}
            {Piece}
            owner={dial.group}
            value={screen.answers[dial.id] ?? dial.min}
            onchange={(value) => sitting.change((lead) => lead.answer(dial.id, value))}
          />
        {/each}
        {#if next.remember}<p class="small muted">This phone will remember it for your box.</p>{/if}
      </div>
    {/if}
    {#if choices.length > 0 && !setup}
      {#if screen.asks}<h2 class="eyebrow">{screen.asks}</h2>{/if}
      <Choices {choices} {next} {Piece} tiled onchoose={report} />
    {/if}
  </div>

  <div class="stack kept">
    {#if !setup}
      {#if Track}<Track {moment} />{/if}
      <Counters
        counters={screen.counters}
        names={moment.names}
        actors={moment.actors}
        {Piece}
        oncorrect={(reports) =>
          sitting.change((lead) => reports.forEach((each) => lead.correct(each)))}
      />
      {#if reminders.length > 0}
        <details>
          <summary>Remind us of the rules here</summary>
          <Lines lines={reminders} {entries} {caveats} {Piece} />
        </details>
      {/if}
    {/if}
  </div>

  <div class="row go">
    {#if screen.refusal || screen.outcome}
      <p class={['notice', screen.refusal ? 'bad' : 'good']} role="status" data-outcome>
        {screen.refusal ?? screen.outcome}
      </p>
    {/if}
    {#if morePages}
      <button class="button" onclick={() => step((lead) => lead.finishStep())}>
        It is all set up
      </button>
    {:else if happenings.length > 0}
      <button class="button" aria-haspopup="dialog" onclick={() => (sheet = 'happenings')}>
        <Zap /> Something happened
      </button>
    {/if}
    {#if next && !choices.some((each) => each === next)}
      <button
        class="button primary"
        disabled={!!screen.refusal}
        data-next
        onclick={() => step((lead) => lead.goOn())}
      >
        {morePages ? 'Done' : next.label}
      </button>
    {:else if isOver}
      <div class="again" {@attach afterCalm}>
        <button class="button primary" onclick={() => sitting.leave()}>Play again</button>
      </div>
    {/if}
  </div>
</div>

{#if sheet === 'happenings'}
  <Sheet title="What happened?" onclose={() => (sheet = undefined)}>
    <div style:--least="16rem"><Choices choices={happenings} {Piece} onchoose={report} /></div>
  </Sheet>
{:else if sheet === 'menu'}
  <Menu
    slug={sitting.guide.slug}
    unsaved={!!sitting.unsaved}
    onleave={() => sitting.leave()}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: 0 1.5rem;
    min-height: calc(100dvh - 3.25rem - 1px);
  }

  .bar {
    display: flex;
    align-items: center;
    margin-right: -0.6rem;
  }

  .bar p {
    flex: 1;
    font-size: 0.85rem;
  }

  .now,
  .kept {
    --gap: 0.5rem;
    padding-bottom: 0.6rem;
  }

  .form {
    --gap: 0.4rem;
    padding: 0.6rem 0.7rem;
  }

  .form h2 {
    color: var(--accent);
    font-size: 1.1rem;
  }

  .form h2:not(:first-child) {
    margin-top: 0.5rem;
  }

  summary {
    padding-block: 0.6rem;
    color: var(--accent);
    font-size: 0.94rem;
    font-weight: 700;
  }

  .go {
    position: sticky;
    bottom: 0;
    align-items: stretch;
    padding-block: 0.5rem 0.7rem;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  .go:not(:has(*)) {
    display: none;
  }

  .go p {
    flex-basis: 100%;
    padding-block: 0.4rem;
    font-weight: 750;
    line-height: 1.3;
  }

  .go .button {
    flex: 1 1 7rem;
    min-height: 3.6rem;
  }

  .go .primary {
    flex-grow: 3;
    font-size: 1.15rem;
  }

  .again {
    display: flex;
    flex: 1;
  }

  @media (min-width: 50rem) {
    .screen {
      grid-template: auto 1fr auto / minmax(0, 2fr) minmax(0, 1fr);
    }

    .bar,
    .go {
      grid-column: 1 / -1;
    }
  }
</style>
