<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { RING } from '#machines/patatrap-quest/components.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import { angleOf, RING_RADIUS } from './geometry.ts';

  const { view }: { view: View } = $props();
  const { gargoyle, raven } = $derived(view.components.board);
  const id = $props.id();
  const STARS = [
    [72, 3],
    [79, 6],
    [97, 24],
    [94, 19],
    [26, 3],
    [3, 27],
    [97, 73],
    [74, 97],
  ];
</script>

<svg class={view.adventure} viewBox="0 0 100 100" aria-hidden="true">
  <defs>
    <pattern id="{id}-stones" width="8" height="6" patternUnits="userSpaceOnUse">
      <path d="M0 0h8M0 3h8M2 0v3M6 3v3" fill="none" stroke="#1c1430" stroke-width="0.3" />
    </pattern>
  </defs>
  {#each STARS as [cx, cy], index (index)}<circle {cx} {cy} r="0.35" fill="#fff9" />{/each}

  <g fill="none" transform="translate(50 50)">
    <circle r="48.4" stroke="#8c7fab" stroke-width="2.4" stroke-dasharray="3.8 2.536" />
    <circle r="47.4" stroke="#8c7fab" stroke-width="1.3" />
    <circle r="46.8" fill="url(#{id}-stones)" opacity="0.3" />
    <circle r={RING_RADIUS} stroke="#cdbfe6" stroke-width="6" opacity="0.28" />
    {#each [0, gargoyle, raven] as space, index (index)}
      <g transform="rotate({angleOf(space - 0.5)})">
        <path d="M41 0h10" stroke="#241a3c" stroke-width="5.4" />
        <path d="M41.3 0h10" stroke="#b3a7d1" stroke-width="4.4" stroke-dasharray="1.5 0.4" />
      </g>
    {/each}
    {#each range(RING) as space (space)}
      <path
        d="m-1.2-.6 1.2 1.3 1.2-1.3"
        transform="rotate({angleOf(space - 0.5)}) translate({RING_RADIUS} 0)"
        stroke="#f4ecff"
        stroke-width="0.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    {/each}

    <g class="tower">
      <g transform="rotate({angleOf(view.stairs)})">
        {#each range(5) as step (step)}
          {const half = $derived(6 - step * 0.45)}
          <rect
            x={28 - step * 2.7}
            y={-half}
            width="3.4"
            height={half * 2}
            rx="0.6"
            fill="hsl(40 62% {62 + step * 6}%)"
            stroke="#4a3418"
            stroke-width="0.35"
          />
        {/each}
      </g>

      <circle r="19.6" cy="1.3" fill="#0004" />
      <circle r="18.6" fill="#2c2248" />
      {#each range(RING) as pane (pane)}
        <path
          d="M15.5-3.7 18.2-4.4V4.4L15.5 3.7z"
          transform="rotate({angleOf(pane)})"
          fill="hsl(196 70% {pane % 3 === 0 ? 90 : 70 + (pane % 2) * 9}%)"
        />
      {/each}
    </g>
  </g>
</svg>

<style>
  svg {
    display: block;
    background:
      var(--traces),
      radial-gradient(closest-side, var(--lit) 30%, var(--shade) 94.5%, var(--sky) 95%);
  }

  .shlob {
    --traces: url('./scenery/web.svg');
    --lit: #6c5d8c;
    --shade: #463a63;
    --sky: #1f1838;
  }

  .elvys {
    --traces: url('./scenery/bats.svg');
    --lit: #8a5468;
    --shade: #552f45;
    --sky: #26101f;
  }

  .babakazoo {
    --traces: url('./scenery/bubbles.svg');
    --lit: #4f7a66;
    --shade: #2f4d47;
    --sky: #0f2220;
  }

  .michael {
    --traces: url('./scenery/paws.svg');
    --lit: #52709a;
    --shade: #324668;
    --sky: #101b33;
  }

  .smok {
    --traces: url('./scenery/hoard.svg');
    --lit: #8a5a44;
    --shade: #54332f;
    --sky: #26120f;
  }
</style>
