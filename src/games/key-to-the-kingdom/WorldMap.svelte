<!-- @component One printed section of the board. What straddles its edge is drawn on both sides. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { capitalised } from '#machines/core/words.ts';
  import { atlasOf, isInReach } from '#machines/key-to-the-kingdom/atlas.ts';
  import type { Components } from '#machines/key-to-the-kingdom/components.ts';
  import { isLaid } from '#machines/key-to-the-kingdom/dice-tests.ts';
  import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import {
    BRIDGE_SECTIONS,
    FACES,
    isInside,
    type World,
  } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { Point } from '#src/play/table/camera.ts';
  import { iconUrl, sceneryUrl } from './art.ts';
  import { layoutOf, leftOf, mix, svgPoints, WORLD } from './geometry.ts';

  interface Props {
    components: Components;
    world: World;
    bridge: number;
    /** Whether its holder is still there. */
    guarded: boolean;
  }

  const { components, world, bridge, guarded }: Props = $props();

  const atlas = $derived(atlasOf({ components }));
  const layout = $derived(layoutOf(components));
  const touches = ({ ends }: { ends: readonly string[] }): boolean =>
    ends.some((end) => atlas.at(end).world === world);
  const trails = $derived(layout.trails.filter(touches));
  const hazards = $derived(components.hazards.filter(touches));
  const spaces = $derived([...atlas.spaces.values()].filter((space) => space.world === world));
  const kings = $derived(FACES.map((face) => atlas.kingSpace(isInside(world), face)));
  const location = $derived(atlas.sole('location', world));
  const roads = $derived(trails.map(({ path }) => path).join(''));
  const moveTo = ({ x, y }: Point): string => `translate(${Math.round(x)} ${Math.round(y)})`;
</script>

{#snippet icon(name: string, size: number, color: string)}
  <use href={iconUrl(name)} x={-size / 2} y={-size / 2} width={size} height={size} {color} />
{/snippet}

<svg viewBox="{leftOf(world)} 0 {WORLD.width} {WORLD.height}" aria-hidden="true">
  <use href={sceneryUrl(`ground-${world}`)} x={leftOf(world)} />
  {#each hazards as hazard (hazard.id)}
    <polyline class="crossing" points={svgPoints(hazard.ends.map((end) => layout.at(end)))} />
    <use href={sceneryUrl(hazard.id)} transform={moveTo(layout.middleOf(hazard))} />
  {/each}
  {#each location.links as { id } (id)}
    <polyline class="crossing" points={svgPoints([layout.at(id), layout.at(location.id)])} />
  {/each}
  <path class="verge" d={roads} />
  <path class="road" d={roads} />

  {#each spaces as space (space.id)}
    {const number = $derived(kings.indexOf(space) + 1)}
    <g transform={moveTo(layout.at(space.id))}>
      {#if space.kind === 'location'}
        <use href={sceneryUrl(world)} />
        <text class="location" y="47">{LOCATION_NAMES[world]}</text>
        {#if guarded}
          <g transform="translate(46 -34)">
            <circle class="gold" r="15" />{@render icon('holder', 21, '#4a2c05')}
          </g>
        {/if}
      {:else if space.kind === 'start' || space.kind === 'dungeon' || space.kind === 'whirlpool'}
        <use href={sceneryUrl(space.kind)} />
        {#if space.kind !== 'whirlpool'}<text y="42">{capitalised(space.kind)}</text>{/if}
      {:else if space.kind === 'white' || space.kind === 'black'}
        <rect class={space.kind} x="-15" y="-15" width="30" height="30" rx="7" />
        {@render icon('dagger', 22, space.kind === 'white' ? '#2b2030' : '#fff')}
      {:else if number > 0}
        <use href={sceneryUrl('horns')} />
        <circle class="king" r="15" />
        <text class="number" y="6">{number}</text>
      {:else if space.id === 'long'}
        <rect class="track" x="-30" y="-13" width="60" height="26" rx="13" />
      {:else}
        <circle
          class={[space.kind, { near: kings.some((king) => isInReach(king, space)) }]}
          r="14"
        />
        {#if Object.values(components.board.shores).includes(space.id)}
          {@render icon('anchor', 19, '#1d5f86')}
        {/if}
      {/if}
    </g>
  {/each}

  {#each hazards as hazard (hazard.id)}
    {const [from, to] = $derived([layout.at(hazard.ends[0]), layout.at(hazard.ends[1])])}
    {const builds = $derived(hazard.test.kind === 'build')}
    {const upright = $derived(Math.abs(from.x - to.x) < Math.abs(from.y - to.y))}
    {#each range(builds ? BRIDGE_SECTIONS : 0) as index (index)}
      <g transform={moveTo(mix(from, to, (index + 1.25) / (BRIDGE_SECTIONS + 1.5)))}>
        <rect
          class={['section', { laid: isLaid(bridge, index + 1) }]}
          x="-15"
          y="-10"
          width="30"
          height="20"
          rx="3"
        />
        <text class="number small" y="4">{index + 1}</text>
      </g>
    {/each}
    <text
      class={{ upright }}
      transform={moveTo(layout.middleOf(hazard))}
      x={upright ? 38 : 0}
      y={upright ? 4 : 52}
    >
      {hazard.name}
    </text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path,
  polyline {
    fill: none;
  }

  .verge {
    stroke: #4a3524;
    stroke-width: 15;
  }

  .road {
    stroke: #c9a36a;
    stroke-width: 11;
  }

  .crossing {
    stroke: #3a2a20;
    stroke-dasharray: 0.1 8;
    stroke-width: 4;
  }

  circle,
  rect {
    fill: #f7ebcb;
    stroke: #4a3524;
    stroke-width: 2;
  }

  .near {
    fill: #f7c3b8;
  }

  .king {
    fill: #b3201b;
  }

  .white {
    fill: #fff;
  }

  .black {
    fill: #1c1622;
    stroke: #f7ebcb;
  }

  .bank {
    fill: #b5dcec;
    stroke-dasharray: 4 4;
  }

  .gold {
    fill: #ffd04d;
  }

  .section {
    fill: #140f1e;
    stroke: #b9aed1;
    stroke-dasharray: 3 4;
    stroke-width: 1.5;
  }

  .laid {
    fill: #9a6128;
    stroke: #f0cf98;
    stroke-dasharray: none;
  }

  text {
    fill: #2b2030;
    font: 700 calc(13px * var(--lettering, 1)) var(--display);
    paint-order: stroke;
    stroke: #fff7e2;
    stroke-width: 4;
    text-anchor: middle;
  }

  .upright {
    text-anchor: start;
  }

  /* Enlarged, a name no longer fits between its Daggers, so it moves up above them. */
  .location {
    translate: 0 max(-16px, 160px * (1 - var(--lettering, 1)));
    fill: #fff3d0;
    font-size: max(15px, 14px * var(--lettering, 1));
    stroke: #2b2030;
    stroke-width: 5;
  }

  .number {
    fill: #fff;
    font: 900 clamp(18px, 13px * var(--lettering, 1), 23px) var(--text);
    stroke: none;
  }

  .small {
    font-size: clamp(12px, 13px * var(--lettering, 0), 19px);
    translate: 0 calc(1px * var(--lettering, 0));
  }
</style>
