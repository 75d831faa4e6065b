<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { faceName, placeName, SLOTS } from '#machines/rush-out/names.ts';
  import { ROWS } from '#machines/rush-out/places.ts';
  import type { View } from '#machines/rush-out/view.ts';
  import Close from '~icons/lucide/x';
  import { artOf } from './art.ts';
  import Glyph from './Glyph.svelte';
  import type { Hand } from './hand.svelte.ts';
  import Key from './Key.svelte';
  import { choiceKey, type Keys } from './keys.ts';

  const { view, hand, keys }: { view: View; hand: Hand; keys?: Keys } = $props();
  const { choices } = $derived(hand);
  const question = $derived(
    choices[0]?.aim === undefined ? 'As which symbol?' : 'Clear which card?',
  );

  /** The question takes the place of other controls, so the keyboard is brought to it. */
  function takeFocus(group: HTMLElement): void {
    if (document.activeElement?.matches(':focus-visible')) group.querySelector('button')?.focus();
  }
</script>

<div role="group" aria-label={question} {@attach takeFocus}>
  <p>{question}</p>
  <span class="row">
    {#each choices as way, index (way.aim ?? way.as)}
      {#if way.aim === undefined}
        <button aria-label={faceName(way.as)} {...hand.forMove(way)}>
          <Glyph face={way.as} /><Key key={choiceKey(way, index, keys)} />
        </button>
      {:else}
        {const [Art, hue] = $derived(artOf(nth(view.rows.heroes, way.aim)))}
        <button
          aria-label="Clear {placeName(view, nth(ROWS.heroes, way.aim))}"
          style:background={hue}
          style:color="#fff"
          {...hand.forMove(way)}
        >
          <Art /><small>{SLOTS[way.aim]}</small><Key key={choiceKey(way, index, keys)} />
        </button>
      {/if}
    {/each}
    <button class="cancel" aria-label="Cancel" {...hand.forCancel()}>
      <Close /><Key key={keys?.leave} />
    </button>
  </span>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7rem 1.5rem;
  }

  p {
    font: 620 1.05rem/1.2 var(--display);
  }

  .row {
    justify-content: center;
    gap: 5px;
  }

  button {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    width: clamp(var(--tap), 14cqw, 3.4rem);
    height: 3.2rem;
    padding: 0;
    border: 0;
    border-radius: 11px;
    background: #f3e7c9;
    color: #3b2d1a;
    font-size: 1.9rem;
  }

  small {
    font: 750 0.75rem/1.1 var(--text);
  }

  .cancel {
    background: #0005;
    color: #fff;
    font-size: 1.2rem;
  }
</style>
