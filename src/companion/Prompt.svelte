<!-- @component Whose turn it is, the one thing to do, and the rules that are new. -->
<script lang="ts" generics="C extends CompanionTypes">
  import type { Component } from 'svelte';
  import type { CompanionTypes } from '#machines/core/companion/companion.ts';
  import { SIGNS } from '#src/catalogue/signs.ts';
  import type { Entries } from '#src/play/table/entries.svelte.ts';
  import EntryText from '#src/reference/EntryText.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import { catchFocus } from '#src/site/catch-focus.ts';
  import Bulb from '~icons/lucide/lightbulb';
  import type { Kit, Screen } from './lead.ts';
  import Lines from './Lines.svelte';

  interface Props {
    screen: Screen<C>;
    entries: Entries;
    caveats: Kit['caveats'];
    Piece: Component<{ id: string }>;
  }

  const { screen, entries, caveats, Piece }: Props = $props();
  const { setup, steps = [], teach, moment } = $derived(screen);
  const who = $derived(setup ? `Setting up: ${setup.page + 1} of ${setup.pages}` : screen.who);
  const entry = $derived(setup && entries.get(setup.step.rule));
  const say = $derived(setup?.step.text ?? screen.say);
  const pictures = $derived(
    (setup?.step.pictures ?? screen.pictures ?? []).filter((id) => !SIGNS.has(id)),
  );
</script>

<section class={{ over: moment.winners }} aria-live="polite" aria-atomic="true" data-prompt>
  {#key who + say}
    <div class="words">
      {#if who}<p class="who">{who}</p>{/if}
      <h1 class={{ long: say.length > 70 }} tabindex="-1" {@attach catchFocus}>{say}</h1>
    </div>
  {/key}
  {#if pictures.length > 0}
    <p class={['pictures', { many: pictures.length > 1 || setup }]} inert>
      {#each pictures as id, at (at)}<span><Piece {id} /></span>{/each}
    </p>
  {/if}
</section>

{#if setup}
  <progress value={setup.page + 1} max={setup.pages} aria-label="Setup"></progress>
  {#if entry}
    <div class="card stack entry">
      <p><StandingBadge standing={entry.provenance.standing} /> <b>{entry.title}</b></p>
      <EntryText {entry} />
    </div>
  {/if}
{:else}
  {#if steps.length > 0}<Lines lines={steps} numbered {entries} {caveats} {Piece} />{/if}
  {#if teach.length > 0}
    <aside aria-label="New rules" data-teach>
      <p class="eyebrow"><Bulb /> New</p>
      <Lines lines={teach} {entries} {caveats} {Piece} />
    </aside>
  {/if}
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 0.8rem;
    padding: 0.8rem 1rem 0.95rem;
    border-radius: 18px;
    background: var(--accent);
    color: var(--on-accent);
  }

  .over {
    flex-direction: column-reverse;
    padding-block: 2rem;
    text-align: center;
  }

  .words {
    flex: 1 1 10rem;
    animation: arrive 0.25s ease-out;
    overflow-wrap: anywhere;
  }

  .over .words {
    flex: none;
  }

  .who {
    font-size: clamp(1.3rem, 3vw, 1.8rem);
    font-weight: 850;
    line-height: 1.3;
  }

  h1 {
    outline: none;
    font-size: clamp(1.7rem, 4.6vw, 3rem);
    line-height: 1.12;
  }

  .long {
    font-size: clamp(1.4rem, 3.4vw, 2.1rem);
    line-height: 1.2;
    text-wrap: initial;
  }

  .pictures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.12em;
    padding: 0.12em;
    border-radius: 14px;
    background: var(--card);
    color: var(--ink);
    font-size: 56px;
    line-height: 1;
  }

  .many {
    flex-basis: 100%;
    justify-content: center;
    font-size: 50px;
  }

  .pictures span {
    display: flex;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .entry {
    --gap: 0.4rem;
    font-size: 1rem;
  }

  aside {
    padding: 0.4rem 0.4rem 0.2rem;
    border: 1px solid color-mix(in srgb, var(--glow) 70%, var(--line));
    border-radius: 14px;
    background: color-mix(in srgb, var(--glow) 14%, var(--card));
  }

  .eyebrow {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding-inline: 0.4rem;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0.8rem 0;
    }
  }
</style>
