<!-- @component The whole Kingdom, two Worlds to a row, with only what matters from afar. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
  import { kingSpace } from '#machines/key-to-the-kingdom/demon-king.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import { isInside, START, WORLDS, type World } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { TableProps } from '#src/play/look.ts';
  import type { Point } from '#src/play/table/camera.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { SEAT_COLOURS } from './art.ts';
  import Belongings from './Belongings.svelte';
  import { layoutOf, leftOf, WORLD } from './geometry.ts';
  import Icon from './Icon.svelte';
  import WorldMap from './WorldMap.svelte';

  const { table, onclose }: { table: TableProps<KeyGame>; onclose: () => void } = $props();
  const { view } = $derived(table);
  const { components, bridge, guarded } = $derived(view);
  const [atlas, layout] = $derived([atlasOf(view), layoutOf(components)]);
  const shown = $derived(WORLDS.filter((world) => isInside(world) === view.open));
  const away = $derived(WORLDS.filter((world) => !shown.includes(world)));

  const SITES = { 'snake-pit': 'Snake Pit', 'ring-of-stones': 'Ring of Stones', wizard: 'Wizard' };
  const landmarks = $derived([
    ...[atlas.at(START), ...atlas.all('whirlpool')].map(({ id, world }) => ({
      name: id === START ? 'Start' : 'Whirlpool',
      world,
      at: layout.at(id),
    })),
    ...components.hazards.flatMap((hazard) => {
      const { world } = atlas.at(hazard.ends[0]);
      return hazard.site ? [{ name: SITES[hazard.site], world, at: layout.middleOf(hazard) }] : [];
    }),
  ]);
  const figures = $derived.by(() => {
    const king = kingSpace(view);
    const adventurers = view.adventurers.flatMap(({ place, fate }, seat) =>
      fate === 'inside' ? [{ place, icon: `seat-${seat}`, colour: nth(SEAT_COLOURS, seat) }] : [],
    );
    return [...adventurers, ...(king ? [{ place: king.id, icon: 'king', colour: '#150f1a' }] : [])];
  });

  const within = (world: World, { x, y }: Point): string =>
    `--x: ${(100 * (x - leftOf(world))) / WORLD.width}%; --y: ${(100 * y) / WORLD.height}%`;
</script>

{#snippet holder(world: World)}
  {#if guarded.includes(world)}
    <span class="holder"><Icon name="holder" label="still has its holder" /></span>
  {:else}
    <small>taken</small>
  {/if}
{/snippet}

<Sheet title="The Kingdom, {view.open ? 'open' : 'closed'}" {onclose}>
  <div class={['overview', { open: view.open }]}>
    {#each shown as world (world)}
      {const here = $derived(figures.filter(({ place }) => atlas.at(place).world === world))}
      <section aria-label={LOCATION_NAMES[world]}>
        <h3>{LOCATION_NAMES[world]} {@render holder(world)}</h3>
        <div class="map" aria-hidden="true">
          <WorldMap {components} {world} {bridge} guarded={guarded.includes(world)} />
          {#each landmarks.filter((each) => each.world === world) as { name, at } (at)}
            <b style={within(world, at)}>{name}</b>
          {/each}
          {#each here as figure (figure.icon)}
            {const crowd = $derived(here.filter(({ place }) => place === figure.place))}
            <span
              class={['token', { active: figure.icon === `seat-${view.active}` }]}
              style={within(world, layout.at(figure.place))}
              style:--shift={crowd.indexOf(figure)}
              style:background={figure.colour}
            >
              <Icon name={figure.icon} />
            </span>
          {/each}
        </div>
      </section>
    {/each}
  </div>
  <p class="away small">
    <span class="muted">Folded away:</span>
    {#each away as world (world)}<span>{LOCATION_NAMES[world]} {@render holder(world)}</span>{/each}
  </p>
  <div><Belongings {...table} /></div>
</Sheet>

<style>
  :global(dialog):has(.overview) {
    width: min(100%, max(24rem, 104dvh));
  }

  .overview {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: 0.3rem;
    margin-inline: -0.7rem;
  }

  h3 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 1.6rem;
    border-inline: 1px solid #fff4;
    background: #2b2030;
    color: #fff3d0;
    font-size: 0.82rem;
    text-align: center;
  }

  section {
    display: grid;
    grid-template-rows: 1fr auto;
  }

  small {
    font: italic 600 0.75rem var(--text);
  }

  .holder {
    display: inline-flex;
    padding: 2px;
    border-radius: 50%;
    background: #ffd04d;
    color: #4a2c05;
    font-size: 1rem;
    vertical-align: middle;
  }

  .map {
    position: relative;
    aspect-ratio: 480 / 600;
  }

  .map :global(text) {
    display: none;
  }

  b,
  .token {
    position: absolute;
    z-index: 1;
    top: var(--y);
    left: var(--x);
  }

  b {
    padding: 0 4px;
    border-radius: 6px;
    background: #fff7e2;
    box-shadow: 0 1px 2px #0008;
    color: #2b2030;
    font-size: 12px;
    line-height: 1.25;
    white-space: nowrap;
    translate: -50% 7px;
  }

  .token {
    z-index: 2;
    display: flex;
    padding: 3px;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 1px 4px #000;
    color: #fff;
    font-size: 18px;
    translate: calc(-50% + var(--shift) * 65%) -70%;
  }

  .active {
    z-index: 3;
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 8px 4px #000a;
  }

  .away {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.7rem;
  }

  @media (min-width: 44rem) {
    :global(dialog):has(.overview.open) {
      width: min(100%, 80rem);
    }

    .open {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
