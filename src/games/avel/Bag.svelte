<!-- @component Drawing an item: by groping against the count, or by naming a shape with no count. -->
<script lang="ts" module>
  /** Whether the player last chose to be counted. */
  let lastChoice: boolean | undefined;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Avel } from '#machines/avel/game.ts';
  import { wornIn } from '#machines/avel/gear.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import { SHAPES, SLOTS } from '#machines/avel/pieces.ts';
  import { capitalised, listed } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { SHAPE_ICONS } from './art.ts';
  import Grope from './Grope.svelte';
  import { COUNT } from './groping.ts';
  import Hero from './Hero.svelte';
  import MoveButton from './MoveButton.svelte';

  const { view, names, controls, tempo }: TableProps<Avel> = $props();
  const isOurs = $derived(controls.offered('feel').length > 0);
  const bare = $derived(SLOTS.filter((slot) => !wornIn(view.components, heroOf(view), slot)));

  // A still table, such as a program's or a review's, starts with no count.
  let isCounted = $state(untrack(() => tempo > 0 && (lastChoice ?? true)));
  let isInside = $state(false);

  function choose(counted: boolean): void {
    isInside = counted;
    lastChoice = isCounted = counted;
  }

  /** A key or a script has no finger to grope with, so it is given the shapes by name. */
  const reachIn = ({ detail }: MouseEvent): void => choose(detail > 0);
</script>

<section aria-label="The bag">
  <div class="scene">
    {#if isInside && isOurs}
      <Grope {view} ongrab={(shape) => controls.turn.attempt({ type: 'feel', shape })} />
    {:else}
      <span class="hero" data-active><Hero {view} seat={view.active} /></span>
      <span class="bag" data-part="bag"></span>
      <p data-key>
        <b>
          {names[view.active]}
          {bare[0] ? `has no ${listed(bare, 'or')}` : 'wears one of everything'}.
        </b>
        Fingers can slip, and bring out something else.
      </p>
    {/if}
  </div>
  <div class="tray">
    {#if isOurs && isCounted}
      {#if !isInside}
        <MoveButton
          label={['swap-bag', 'Reach in', `${COUNT} seconds to feel about`]}
          control={{
            ...controls.stage(
              'reach',
              ({ type }) => type === 'feel',
              () => undefined,
            ),
            onclick: reachIn,
          }}
        />
      {/if}
      <MoveButton
        label={['sands-of-time', 'No timer', 'pick a shape']}
        control={{
          type: 'button',
          tabindex: 0,
          'data-move': 'untimed',
          onclick: () => choose(false),
        }}
      />
    {:else if isOurs}
      <div class="shapes">
        {#each SHAPES as shape (shape)}
          <MoveButton
            label={[SHAPE_ICONS[shape], capitalised(shape)]}
            control={controls.move({ type: 'feel', shape })}
          />
        {/each}
      </div>
      <button class="button quiet" onclick={() => choose(true)}>Reach in, with a timer</button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(9rem, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    min-height: var(--scene-height);
    padding: 0.6rem;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 30%, #6a4590, transparent 70%) #221838;
    color: #fff6e6;
    text-align: center;
  }

  .scene {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 2fr 3fr;
    container-type: size;
    place-items: center;
  }

  .hero {
    justify-self: end;
    font-size: min(60cqh, 42cqw);
  }

  .bag {
    width: min(100%, 76cqh);
    aspect-ratio: 1;
    background: url('./bag.svg') center / cover no-repeat;
    transform-origin: 50% 80%;
    animation: jiggle calc(0.22s * var(--tempo)) 6 alternate;
  }

  p {
    grid-column: 1 / -1;
    font-size: 0.82rem;
    line-height: 1.25;
  }

  b {
    display: block;
    font-size: 1rem;
  }

  .tray,
  .shapes {
    --behind: #221838;

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
    min-height: var(--tap);
  }

  .shapes {
    flex: 1 1 20rem;
  }

  .shapes :global(button) {
    flex: 1 1 4rem;
    flex-direction: column;
    gap: 0;
    padding-inline: 0.2rem;
  }

  /* The scene is dark in both themes, and shows through a refused button. */
  .shapes :global(button:not([data-move])) {
    --muted: #cfc4e6;
  }

  .quiet {
    color: #ffe9a8;
    font-size: 0.88rem;
  }

  .quiet:hover {
    background: #fff2;
  }

  @keyframes jiggle {
    to {
      rotate: 4deg;
    }
  }
</style>
