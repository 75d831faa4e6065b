<!-- @component The table as far as the checklist round it has been ticked. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Look } from '#src/play/look.ts';
  import { framesOf } from './frames.ts';
  import Ours from './Ours.svelte';
  import StillTable from './StillTable.svelte';
  import { choicesIn, type TableChoices } from './table-choices.ts';
  import { FITTED } from './table-form.ts';
  import type { Still } from './teaching.ts';

  interface Props {
    look: Look<T>;
    /** The table once it is set up. */
    laidOut(table: TableChoices): Still<T>;
    table: TableChoices;
  }

  const { look, laidOut, table }: Props = $props();
  /** As text, so that a tick does not draw the table again. */
  let choices = $state(untrack(() => JSON.stringify(table)));
  let steps = $state.raw<{ shows: string; state: 'done' | 'now' | 'later' }[]>([]);
  const still = $derived(laidOut(JSON.parse(choices)));
  const { sight } = $derived(nth(framesOf(look.game, still), 0));

  function followForm(holder: HTMLElement): (() => void) | undefined {
    const form = holder.closest('form');
    if (!form) return undefined;
    const read = (): void => {
      choices = JSON.stringify(choicesIn(form));
      steps = [...form.querySelectorAll<HTMLElement>('[data-shows]:not([hidden])')].map((item) => ({
        shows: item.dataset.shows ?? '',
        state: item.querySelector(':checked')
          ? 'done'
          : item.matches('[aria-current]')
            ? 'now'
            : 'later',
      }));
    };
    read();
    return on(form, FITTED, read);
  }

  function markSteps(drawing: HTMLElement): void {
    const mark = (selector: string, state: string): void =>
      drawing.querySelectorAll(selector).forEach((part) => part.setAttribute('data-laid', state));
    drawing.querySelectorAll('[data-laid]').forEach((part) => part.removeAttribute('data-laid'));
    for (const wanted of ['later', 'done', 'now']) {
      for (const { shows, state } of steps) if (state === wanted) mark(shows, state);
    }
    if (still.hide) mark(still.hide, 'never');
  }
</script>

<div class="stack" data-setup-table {@attach followForm}>
  {#key still}
    <div
      role="img"
      aria-label="The table so far, with this step’s pieces outlined"
      {@attach markSteps}
    >
      <StillTable {look} {sight} {still} />
    </div>
  {/key}
  <Ours ours={still.ours} />
</div>

<style>
  .stack {
    --gap: 0.4rem;
  }

  [role='img'] {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  div :global([data-laid='never']) {
    display: none !important;
  }

  div :global([data-laid='later']) {
    visibility: hidden;
  }

  div :global(:is([data-laid='done'], [data-laid='now'])) {
    visibility: visible;
  }

  div :global([data-laid='now']) {
    outline: 3px solid var(--glow);
  }

  /* In a drawing an outline would be a box, in the drawing's own units. */
  div :global(svg [data-laid='now']) {
    outline: 0;
    filter: drop-shadow(0 0 1px var(--glow)) drop-shadow(0 0 1px var(--glow));
  }
</style>
