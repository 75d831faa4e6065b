<!-- @component Fire along the foot of a picture. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';

  const TONGUE = 'M-13 0q-4-14 5-24q0 8 4 9q-2-15 7-25q-1 13 7 22q6 8 3 18z';
  const ROWS = [
    { fill: '#c42a0c', height: 1, from: 0 },
    { fill: '#ff8a1f', height: 0.68, from: 9 },
    { fill: '#ffdd66', height: 0.34, from: 3 },
  ];
</script>

<svg viewBox="0 0 200 44" preserveAspectRatio="none">
  {#each ROWS as { fill, height, from } (fill)}
    {#each range(12) as place (place)}
      <g
        transform="translate({from + place * 18} 45) scale(1 {height *
          (1 - 0.14 * ((place * 5) % 3))})"
      >
        <path d={TONGUE} {fill} style:animation-delay="{-0.13 * (place + from)}s" />
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: var(--fire, 30%);
  }

  path {
    animation: lick 0.4s 14 alternate ease-in-out;
  }

  @keyframes lick {
    to {
      transform: scaleY(0.75) skewX(8deg);
    }
  }
</style>
