<!-- @component One moment of a review, on the board as its player saw it. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import Bulb from '~icons/lucide/lightbulb';
  import type { Look } from '../look.ts';
  import { Controls } from '../table/controls.ts';
  import type { Show } from '../show/show.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import RuleLine from '../table/RuleLine.svelte';
  import Surface from '../table/Surface.svelte';
  import type { ReviewLook } from './review-look.ts';
  import type { Reviewing } from './reviewing.svelte.ts';
  import { tellingLines, type Moment } from './wording.ts';

  interface Props {
    look: Look<T>;
    words: ReviewLook<T>;
    isNews: Show<T>['isNews'];
    reviewing: Reviewing<T>;
    moment: Moment<T>;
    seat: Seat;
    names: readonly string[];
    entries: Entries;
    ontry: () => void;
  }

  const { look, words, isNews, reviewing, moment, seat, names, entries, ontry }: Props = $props();
  const sight = $derived(reviewing.sightAt(moment.moves, seat));
  const describe = (move: T['move']): string => words.describe(move, sight.view, seat, names);
  const controls = $derived.by(() => {
    if (moment.kind === 'turn') return new Controls<T>();
    const { move } = moment.advice;
    const legal = moment.kind === 'good' ? [move] : [moment.played, move];
    return new Controls<T>({ seat, legal, suggested: move, attempt: () => undefined });
  });
  const lines = $derived(tellingLines(sight, isNews));
  const rule = $derived(moment.kind === 'turn' ? lines[0]?.rule : moment.rule);
</script>

<div class="moment">
  <div class="words">
    {#if moment.kind === 'turn'}
      <p>{lines.map(({ event }) => look.narrate(event, names)).join(' ')}</p>
      <p class="muted">
        {moment.swing > 0
          ? 'It was one of your biggest gains.'
          : 'It was one of your biggest setbacks.'}
        {moment.byLuck
          ? 'The same moves could easily have gone another way.'
          : 'This came from the play so far, more than from luck.'}
      </p>
    {:else}
      <dl>
        <dt>You chose</dt>
        <dd>{describe(moment.played)}</dd>
        {#if moment.kind === 'mistake'}
          <dt class="better">Better</dt>
          <dd>{describe(moment.advice.move)}</dd>
        {/if}
      </dl>
      <p class="why"><Bulb role="img" aria-label="Why" /> <span>{moment.advice.reason}</span></p>
    {/if}
    <div class="foot">
      {#if rule}<RuleLine {entries} {rule}>
          <u>Rule: {entries.get(rule)?.title ?? 'read it'}</u>
        </RuleLine>{/if}
      {#if moment.kind === 'mistake'}
        <button class="button primary" onclick={ontry}>Try it again</button>
      {/if}
    </div>
  </div>
  <div inert>
    {#key moment.moves}<Surface {look} {sight} {names} {controls} tempo={0} />{/key}
  </div>
</div>

<style>
  .moment,
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
  }

  .words {
    font-size: 0.94rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem 0.6rem;
    margin: 0;
  }

  dt {
    color: var(--muted);
    font-weight: 750;
  }

  .better {
    color: var(--good);
  }

  dd {
    margin: 0;
    font-weight: 650;
  }

  .why {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.3rem 0.6rem;
    border-radius: 10px;
    background: color-mix(in srgb, var(--glow) 20%, var(--card));
    font-size: 0.88rem;
  }

  .foot {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    color: var(--accent);
  }

  .foot .button {
    flex: none;
  }

  [inert] {
    --room: max(22rem, 100dvh - 16.6rem);
  }

  @media (min-width: 62rem), (min-width: 36rem) and (max-height: 30rem) {
    .moment {
      grid-template-columns: minmax(0, 1fr) min(21rem, 32%);
      column-gap: 1.2rem;
    }

    [inert] {
      --room: inherit;
    }

    .words {
      order: 1;
      gap: 0.6rem;
    }

    .foot {
      flex-wrap: wrap;
    }
  }
</style>
