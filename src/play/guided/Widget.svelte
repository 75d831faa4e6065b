<script lang="ts" generics="T extends GameTypes">
  import { onMount, untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { fieldsOf, ImpossibleTable, initialChoices, type Choices } from '#machines/core/scene.ts';
  import type { Scene } from '#machines/core/scene.ts';
  import Diagram from '#src/reference/statechart/Diagram.svelte';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import Restart from '~icons/lucide/rotate-ccw';
  import Share from '~icons/lucide/share-2';
  import type { Look } from '../look.ts';
  import { ourBox } from '../storage/own-box.ts';
  import { Entries } from '../table/entries.svelte.ts';
  import FromBox from '../table/FromBox.svelte';
  import Prompt from '../table/Prompt.svelte';
  import RuleSheet from '../table/RuleSheet.svelte';
  import Surface from '../table/Surface.svelte';
  import { guardTaps } from '../table/taps.ts';
  import Fields from './Fields.svelte';
  import { keepChoices, keptChoices } from './kept-choices.ts';
  import { openingOf } from './opening.ts';
  import Outcome from './Outcome.svelte';
  import RefusalBubble from './RefusalBubble.svelte';
  import { SceneWalk } from './scene-walk.ts';
  import Temptations from './Temptations.svelte';

  const props: { look: Look<T>; name: string; scene: Scene<T> } = $props();
  const { look, name, scene } = untrack(() => ({ ...props }));
  const { game } = look;
  const { names } = scene;
  const entries = new Entries(game.slug);
  const initial = initialChoices(fieldsOf(scene, game.components));

  let walk = $state.raw(new SceneWalk(game, scene, ourBox(game), initial));
  /** The fields as they are set. The table shows the last choices that were possible. */
  let choices = $state.raw(initial);
  let impossible = $state<string>();
  let notice = $state<string>();
  let showsChart = $state(false);
  let showsFields = $state(!!scene.calculator);
  let hasEntries = false;
  let foreign = $state(false);

  const { box, planned } = $derived(walk);
  const isOwnBox = $derived(box.fromBox.length > 0 && !foreign);
  const offered = $derived(fieldsOf(scene, box.components));
  const viewer = $derived(
    scene.viewer === undefined ? (planned?.seat ?? walk.sight(null).lastSeat ?? 0) : scene.viewer,
  );
  const sight = $derived(walk.sight(viewer));
  const controls = $derived(walk.controls(planned?.seat));
  const prompt = $derived(
    planned
      ? `${names[planned.seat]}, ${look.prompt(sight.view, planned.seat, names)}`
      : 'That is how it plays out.',
  );

  function arrange(changed: Choices): void {
    choices = changed;
    try {
      walk = new SceneWalk(game, scene, box, changed);
      impossible = undefined;
    } catch (error) {
      if (!(error instanceof ImpossibleTable)) throw error;
      impossible = error.message;
    }
  }

  function enter(changed: Choices): void {
    hasEntries = true;
    arrange(changed);
    keepChoices(name, changed);
  }

  onMount(async () => {
    guardTaps();
    entries.load();
    const opening = await openingOf(look, name, scene);
    if (opening.walk) ({ choices } = walk = opening.walk);
    notice = opening.notice;
    foreign = !!opening.foreign;
    const entered = keptChoices(name, offered);
    if (entered) {
      showsFields = true;
      enter({ ...choices, ...entered });
    }
  });
</script>

<!-- A link within the page begins a new history entry. -->
<svelte:window onhashchange={() => hasEntries && keepChoices(name, choices)} />

{#snippet fields()}
  <details bind:open={showsFields}>
    <summary>Match your table</summary>
    <Fields fields={offered} {choices} onchange={enter} />
    {#if impossible}
      <p class="notice bad" role="alert">{impossible} The table shows your last possible choice.</p>
    {/if}
  </details>
{/snippet}

<section id="widget-{name}" class="stack no-print" data-widget={name} aria-label={scene.title}>
  <header>
    <p class="eyebrow">
      Try it {#if isOwnBox}<FromBox />{/if}
    </p>
    <button
      class="button quiet share"
      aria-label="Share this position"
      onclick={() => walk.share(name)}
    >
      <Share />
    </button>
    <h3>{scene.title}</h3>
    <p class="muted small">{scene.intro}</p>
  </header>
  {#if foreign}
    <p class="notice">
      {box.fromBox.length > 0
        ? 'This link holds values from the box of whoever shared it. They are used only here.'
        : 'This link uses Tableside’s values, not those from your box.'}
    </p>
  {/if}
  {#if notice}<p class="notice" role="alert">{notice}</p>{/if}
  {#if scene.calculator}{@render fields()}{/if}

  <Prompt
    {entries}
    text={prompt}
    aside={planned
      ? 'Tap the table to choose for yourself, or press Next.'
      : 'Step back to choose differently, or change the table.'}
  />
  <div class="table">
    {#key walk}<Surface {look} {sight} {names} {controls} />{/key}
    <div class="row steps">
      <button class="button" disabled={walk.index === 0} onclick={() => walk.show(walk.index - 1)}>
        <Back /> Back
      </button>
      <button
        class="button primary next"
        disabled={!walk.canGoForward}
        onclick={() => walk.forward()}
      >
        Next <Forward />
      </button>
      <button class="button" aria-label="Start again" onclick={() => arrange(choices)}>
        <Restart />
      </button>
    </div>
  </div>
  <div class="row temptations"><Temptations situation={scene} {sight} {controls} /></div>
  <Outcome {look} {sight} {names} {entries} />

  <div>
    {#if !scene.calculator && offered.length > 0}{@render fields()}{/if}
    <details bind:open={showsChart}>
      <summary>Live statechart</summary>
      {#if showsChart}
        <Diagram game={game.slug} at={sight.at} before={walk.before} />
      {/if}
    </details>
  </div>
  <RefusalBubble {entries} refusal={walk.refusal} />
  <RuleSheet {entries} fromBox={isOwnBox} />
</section>

<style>
  section {
    --gap: 0.5rem;
    position: relative;
    margin-inline: calc(0.4rem - min(var(--gutter), 14px));
    padding: 0.8rem 0.6rem 0.1rem;
    border: 1px solid color-mix(in srgb, var(--accent) 30%, var(--line));
    border-radius: var(--radius);
    background: var(--tint);
  }

  header {
    position: relative;
  }

  h3 {
    padding-right: 2.2rem;
  }

  .share {
    position: absolute;
    inset: -0.5rem -0.4rem auto auto;
  }

  .eyebrow {
    color: var(--accent);
  }

  .table {
    --dock: calc(var(--tap) + 0.8rem);
  }

  .table :global(:is(:focus, .pan-zoom)) {
    scroll-margin-bottom: var(--dock);
  }

  /* Next stays in reach of a table that is taller than the screen. */
  .steps {
    position: sticky;
    z-index: 5;
    bottom: 0;
    flex-wrap: nowrap;
    height: var(--dock);
    margin-inline: -0.4rem;
    padding-inline: 0.4rem;
    background: var(--tint);
  }

  .steps .button {
    gap: min(0.4em, 7px);
    padding: 0 min(0.95rem, 4vw);
    font-size: min(0.98rem, 5.5vw);
  }

  .temptations:empty {
    display: none;
  }

  .next {
    flex: 1 1 6rem;
    max-width: 12rem;
  }

  details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding: 0.65rem 0.2rem;
    color: var(--accent);
    font-size: 0.95rem;
    font-weight: 750;
  }

  .notice {
    margin-bottom: 0.6rem;
  }

  @media (min-width: 40rem) {
    section {
      margin-inline: 0;
      padding-inline: 1rem;
    }
  }
</style>
