<!-- @component Plays a demonstration on the real table, with a caption for each step. -->
<script lang="ts" generics="T extends GameTypes">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Look } from '#src/play/look.ts';
  import { Controls } from '#src/play/table/controls.ts';
  import Surface from '#src/play/table/Surface.svelte';
  import { keepAwake } from '#src/play/table/wake-lock.ts';
  import { routes } from '#src/site/site.ts';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import Voice from '~icons/lucide/volume-2';
  import { DemoWalk } from './demo-walk.ts';
  import Ours from './Ours.svelte';
  import type { Demo } from './teaching.ts';
  import { speak, whenVoiced } from './voice.ts';

  /** Milliseconds: before a step's first move, and for a child to read each word of its caption. */
  const [LEAD, WORD] = [900, 380];

  const props: { look: Look<T>; demo: Demo<T> } = $props();
  const { look, demo } = untrack(() => ({ ...props }));
  const { names, steps, viewer = null } = demo;
  const walk = new DemoWalk(look.game, demo);
  const controls = new Controls<T>();

  let index = $state(0);
  let playing = $state(false);
  let hasVoice = $state(false);
  let aloud = $state(false);
  /** Whether this step's caption has had time to be read or heard. */
  let heard = $state(false);
  const { caption, points } = $derived(nth(steps, index));
  const sight = $derived(walk.sight(viewer));
  const acted = $derived(walk.index >= nth(walk.ends, index));
  const isLast = $derived(index === steps.length - 1);

  /** Going on shows the step's moves being made. Going back shows how it ended. */
  function goTo(next: number): void {
    walk.show(next < index ? nth(walk.ends, next) : (walk.ends[next - 1] ?? 0));
    index = next;
    heard = false;
  }

  function toggle(): void {
    if (!playing && isLast) goTo(0);
    playing = !playing;
  }

  function after(milliseconds: number, act: () => void): () => void {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  }

  $effect(() => {
    if (acted) return undefined;
    const isFirst = walk.index === (walk.ends[index - 1] ?? 0);
    return after(isFirst ? LEAD : look.linger(sight.latest), () => walk.show(walk.index + 1));
  });

  $effect(() => {
    if (heard) return undefined;
    const done = (): boolean => (heard = true);
    return aloud ? speak(caption, done) : after(caption.split(' ').length * WORD, done);
  });

  $effect(() => {
    if (!playing || !acted || !heard) return undefined;
    return after(look.linger(sight.latest), () => (isLast ? (playing = false) : goTo(index + 1)));
  });

  $effect(() => (playing ? keepAwake() : undefined));

  function point(table: HTMLElement): () => void {
    // The parts come and go with the moves.
    const parts = sight && points ? [...table.querySelectorAll(points)] : [];
    for (const part of parts) part.setAttribute('data-pointed', '');
    if (index > 0) parts[0]?.scrollIntoView({ block: 'nearest' });
    return () => parts.forEach((part) => part.removeAttribute('data-pointed'));
  }

  onMount(() => {
    whenVoiced(() => (hasVoice = true));
    playing = !prefersReducedMotion.current;
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && (playing = aloud = false)} />

<div class="watch" data-watch={index} data-acted={acted || undefined}>
  <div class="stack guide">
    <p class="caption" role="status">{caption}</p>
    <div class="row" data-repeats>
      <button
        class="button"
        aria-label="Back a step"
        disabled={index === 0}
        onclick={() => (goTo(index - 1), (playing = false))}
      >
        <Back />
      </button>
      <button class="button primary" onclick={toggle}>
        {#if playing}<Pause /> Pause{:else}<Play /> {isLast ? 'Again' : 'Play'}{/if}
      </button>
      <button
        class="button"
        aria-label="Next step"
        disabled={isLast}
        onclick={() => goTo(index + 1)}
      >
        <Forward />
      </button>
      {#if hasVoice}
        <button
          class={['button', { primary: aloud }]}
          aria-label="Read aloud"
          aria-pressed={aloud}
          onclick={() => ((aloud = !aloud), (heard = false))}
        >
          <Voice />
        </button>
      {/if}
      <span class="muted small">{index + 1} of {steps.length}</span>
    </div>
  </div>
  <div class="stack table">
    <div inert {@attach point}><Surface {look} {sight} {names} {controls} hints={false} /></div>
    <Ours ours={demo.ours} />
    {#if isLast}
      <a class="button primary" href={routes.game(look.game.slug, 'learn')}>Now try it yourself</a>
    {/if}
  </div>
</div>

<style>
  .guide {
    --gap: 0.35rem;
    position: sticky;
    z-index: 8;
    top: 3.25rem;
    padding-block: 0.4rem;
    background: var(--paper);
  }

  /* It keeps its height, so that the table holds still. */
  .caption {
    min-height: 3lh;
    font: 600 1.04rem/1.25 var(--display);
  }

  .row .primary:not([aria-pressed]) {
    min-width: 6.2rem;
  }

  .table {
    --gap: 0.6rem;
    isolation: isolate;
  }

  a {
    position: sticky;
    z-index: 20;
    bottom: 0.6rem;
    box-shadow: var(--lifted);
  }

  .table :global([data-pointed]) {
    outline: 4px solid var(--glow);
    outline-offset: 1px;
    scroll-margin-block: 8rem 0.6rem;
  }

  @media (min-width: 62rem) {
    .watch {
      display: grid;
      grid-template-columns: 20rem minmax(0, 1fr);
      align-items: start;
      gap: 1.5rem;
    }

    .caption {
      min-height: 7lh;
      font-size: 1.3rem;
    }
  }
</style>
