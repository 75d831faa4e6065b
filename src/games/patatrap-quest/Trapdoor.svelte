<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import { stepsTo } from '#machines/patatrap-quest/moving.ts';
  import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Flame from '~icons/game-icons/small-fire';
  import { TRAPDOOR_ART } from './art.ts';
  import { angleOf, centreOf, onEdge, travelTime } from './geometry.ts';
  import { shownUnder } from './shown.ts';

  const { view, latest, controls, hints, tempo, space }: TableProps<Patatrap> & { space: number } =
    $props();

  const { x, y } = $derived(centreOf(view.components, space));
  const move = $derived({ type: 'move', to: space } as const);
  /** A trapdoor that sent its pawn on stays open until the next move, so that everyone sees it. */
  const opening = $derived(
    latest.findIndex((each) => each.type === 'opened' && each.space === space),
  );
  const open = $derived(opening >= 0 || view.daredevils.some(({ place }) => place === space));
  const known = $derived(shownUnder(view, latest, space, hints));
  const art = $derived(known && TRAPDOOR_ART[known]);
  const torch = $derived(view.components.board.torches.includes(space));
  const steps = $derived(controls.can(move) ? stepsTo(view, space) : undefined);
  /** Where this trapdoor lay before the Jester moved it. */
  const origin = $derived.by(() => {
    const spaces = latest.find((each) => each.type === 'swapped')?.spaces;
    const other = spaces?.includes(space) ? spaces.find((each) => each !== space) : undefined;
    return other === undefined ? undefined : centreOf(view.components, other);
  });
  const label = $derived(
    [
      `Trapdoor ${space + 1}`,
      open ? 'open' : 'closed',
      known && TRAPDOOR_NAMES[known],
      torch && 'torch',
      steps && `move ${steps}`,
    ]
      .filter(Boolean)
      .join(', '),
  );

  /** Places a badge this many degrees round from the outer edge, clear of the next trapdoor. */
  function pinned(degrees: number): string {
    const { x, y } = onEdge(angleOf(space) + degrees);
    return `left: ${x}%; top: ${y}%`;
  }
</script>

<button
  {...controls.move(move)}
  class={{ open, swapped: origin }}
  aria-label={label}
  data-open={open ? known : undefined}
  data-key={open ? '' : undefined}
  title={known && TRAPDOOR_NAMES[known]}
  style:left="{x}%"
  style:top="{y}%"
  style:--colour={art?.colour}
  style:--origin={origin && `${origin.x - x}cqw ${origin.y - y}cqw`}
  style:--arrival="{tempo * travelTime(latest.slice(0, opening < 0 ? undefined : opening))}ms"
>
  <span class="pit">
    {#if art && open}<art.Icon />{/if}
  </span>
  <span class="lid">
    {#if art && hints && opening < 0}<span class="memory"><art.Icon /></span>{:else}<i></i>{/if}
  </span>
  <span class="number" style={pinned(0)}>{space + 1}</span>
  {#if torch}<span class="torch" data-part="torch" style={pinned(45)}><Flame /></span>{/if}
  {#if steps}<span class="steps" style={pinned(180)}>+{steps}</span>{/if}
</button>

<style>
  button {
    position: absolute;
    width: 14.4cqw;
    height: 14.4cqw;
    padding: 0;
    border: 0;
    border-radius: 2.6cqw;
    background: #170f26;
    box-shadow: 0 0.6cqw 1cqw #0007;
    cursor: default;
    perspective: 40cqw;
    translate: -50% -50%;
  }

  button[data-move] {
    box-shadow:
      0 0 0 0.8cqw var(--glow),
      0 0 4cqw 1cqw #ffc933b0;
    cursor: pointer;
  }

  button[data-suggested] {
    box-shadow:
      0 0 0 0.8cqw var(--glow),
      0 0 0 1.6cqw #fff,
      0 0 5cqw 2cqw #ffc933;
    animation: beckon 1.1s ease-in-out 4 alternate;
  }

  button:focus-visible {
    outline-color: #fff;
    outline-offset: 1.8cqw;
  }

  span {
    position: absolute;
    display: grid;
    place-items: center;
  }

  .pit,
  .lid {
    inset: 0;
    border-radius: inherit;
  }

  .open .pit {
    background: var(--colour);
    box-shadow:
      inset 0 0 0 0.5cqw #fff,
      inset 0 1.5cqw 2cqw #0006;
    font-size: 10cqw;
  }

  .lid {
    background: url('./scenery/lid.svg') #b47a41;
    box-shadow: inset 0 0 0 0.6cqw #4a2b12;
    transform-origin: top;
    transition:
      transform calc(var(--tempo) * 300ms),
      opacity calc(var(--tempo) * 300ms);
  }

  .open .lid {
    opacity: 0;
    transform: rotateX(100deg);
    transition-delay: var(--arrival);
  }

  .swapped:not(.open) .lid {
    animation: swap calc(var(--tempo) * 900ms) calc(var(--arrival) + var(--tempo) * 400ms)
      ease-in-out backwards;
  }

  /* Only the lids show, so that neither passes under the place that the other has left. */
  .swapped {
    z-index: 1;
    background: none;
    box-shadow: none;
  }

  i {
    width: 4.2cqw;
    height: 4.2cqw;
    border: 0.8cqw solid #3a3442;
    box-shadow: 0 0.3cqw 0 #e0ac72;
    border-radius: 50%;
  }

  .memory {
    width: 9.4cqw;
    height: 9.4cqw;
    border-radius: 50%;
    background: #f6e9cf;
    color: var(--colour);
    font-size: 7cqw;
  }

  .number,
  .steps,
  .torch {
    min-width: 4.8cqw;
    height: 4.8cqw;
    border-radius: 3cqw;
    font: 800 3.1cqw/1 var(--text);
    translate: -50% -50%;
  }

  .number {
    background: #241a3c;
  }

  .torch {
    width: 6cqw;
    height: 6cqw;
    background: #3b1506;
    box-shadow: 0 0 2.4cqw 0.6cqw #ff8a2ab0;
    color: #ffab3d;
    font-size: 4.8cqw;
  }

  .steps {
    width: 7.6cqw;
    height: 6cqw;
    box-shadow: 0 0.3cqw 0.8cqw #0008;
    background: var(--glow);
    color: #2a1c00;
    font-size: 4cqw;
  }

  @keyframes beckon {
    to {
      filter: brightness(1.25);
    }
  }

  @keyframes swap {
    from {
      translate: var(--origin);
    }
    50% {
      scale: 1.2;
    }
  }
</style>
