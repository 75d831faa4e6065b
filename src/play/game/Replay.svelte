<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import type { Walkthrough } from '../table/walkthrough.svelte.ts';

  const { walk, onclose }: { walk: Walkthrough<T>; onclose: () => void } = $props();
  const { index, lastIndex } = $derived(walk);
</script>

<div>
  <p role="status">Replay: move {index} of {lastIndex}</p>
  <button class="button quiet close" onclick={onclose}>Close replay</button>
  <span data-repeats>
    <button
      class="button"
      aria-label="Previous move"
      disabled={index === 0}
      onclick={() => walk.show(index - 1)}
    >
      <Back />
    </button>
    <input
      type="range"
      aria-label="Move"
      min="0"
      max={lastIndex}
      value={index}
      {@attach (slider) => slider.focus({ preventScroll: true })}
      oninput={({ currentTarget }) => walk.show(currentTarget.valueAsNumber)}
    />
    <button
      class="button"
      aria-label="Next move"
      disabled={index === lastIndex}
      onclick={() => walk.show(index + 1)}
    >
      <Forward />
    </button>
  </span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }

  p {
    font: 620 1.06rem/1.2 var(--display);
  }

  span {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
