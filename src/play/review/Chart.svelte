<!-- @component How each side stood through a game, with its moments marked. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { Review } from '#machines/core/review/review.ts';
  import type { Moment } from './wording.ts';

  interface Props {
    review: Review<T>;
    measure: string;
    sides: readonly string[];
    moments: readonly Moment<T>[];
  }

  /** The reviewed side's line is solid. Lines have no colour, which could be another side's pawn's. */
  const DASHES = ['7 4', '2 4', '11 4 2 4', '16 5', '2 3 2 9'];
  /** The least share of the chart's width between two marks on one row. */
  const MARK_ROOM = 7;

  const { review, measure, sides, moments }: Props = $props();
  const { chart, side: own } = $derived(review);
  const first = $derived(nth(chart, 0).moves);
  const last = $derived(nth(chart, chart.length - 1));
  const across = (moves: number): number => (100 * (moves - first)) / (last.moves - first || 1);
  const points = (side: number): string =>
    chart
      .map(({ moves, standing }) => `${across(moves)},${98 - 96 * nth(standing, side)}`)
      .join(' ');

  function pen(side: number): Record<string, string | undefined> {
    const rival = (side > own ? side - 1 : side) % DASHES.length;
    return side === own
      ? { stroke: 'var(--ink)', 'stroke-width': '3' }
      : { stroke: 'var(--muted)', 'stroke-width': '2', 'stroke-dasharray': DASHES[rival] };
  }

  const marks = $derived.by(() => {
    const placed: { x: number; row: number; kind: string }[] = [];
    for (const { moves, kind } of moments) {
      const x = across(moves);
      let row = 0;
      while (placed.some((each) => each.row === row && Math.abs(each.x - x) < MARK_ROOM)) row++;
      placed.push({ x, row, kind });
    }
    return placed;
  });
</script>

<figure>
  <figcaption class="eyebrow">{measure}</figcaption>
  <div class="plot">
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="A line for each side, from move {first} to move {last.moves}"
    >
      <polygon points="0,100 {points(own)} 100,100" />
      {#each marks as { x }, index (index)}<line x1={x} x2={x} y1="0" y2="100" />{/each}
      {#each sides.keys() as side (side)}<polyline points={points(side)} {...pen(side)} />{/each}
    </svg>
    {#each marks as { x, row, kind }, index (index)}
      <span
        class="mark"
        data-kind={kind}
        style:left="{x}%"
        style:top="{row * 1.35}rem"
        aria-hidden="true"
      >
        {index + 1}
      </span>
    {/each}
  </div>
  <ul class="bare">
    {#each sides as name, side (side)}
      <li>
        <svg viewBox="0 0 28 4" aria-hidden="true"><path d="M0 2h28" {...pen(side)} /></svg>{name}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.3rem;
    margin: 0;
  }

  .plot {
    position: relative;
    margin: 0.6rem 0.7rem 0;
    border-bottom: 1px solid var(--edge);
  }

  .plot svg {
    display: block;
    width: 100%;
    height: clamp(6.5rem, 22dvh, 13rem);
    overflow: visible;
  }

  polyline,
  line {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  line {
    stroke: var(--line);
  }

  polygon {
    fill: var(--accent);
    opacity: 0.12;
  }

  .mark {
    position: absolute;
    translate: -50% -50%;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1rem;
    font-size: 0.86rem;
    overflow-wrap: anywhere;
  }

  li svg {
    width: 28px;
    margin-right: 0.35rem;
    vertical-align: middle;
  }
</style>
