<script lang="ts">
  import { nth, range } from '#machines/core/lists.ts';
  import { RING } from '#machines/patatrap-quest/components.ts';
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Gate from '~icons/game-icons/castle';
  import { TRAPDOOR_ART } from './art.ts';
  import Discoveries from './Discoveries.svelte';
  import { centreOf } from './geometry.ts';
  import { placeName } from './narrate.ts';
  import Pawn from './Pawn.svelte';
  import Scenery from './Scenery.svelte';
  import Tower from './Tower.svelte';
  import Trapdoor from './Trapdoor.svelte';

  const table: TableProps<Patatrap> = $props();
  const { view, names, latest, tempo } = $derived(table);
  const CORNERS = [
    ['entrance', Gate],
    ['gargoyle', TRAPDOOR_ART.gargoyle.Icon],
    ['raven', TRAPDOOR_ART.raven.Icon],
  ] as const;
</script>

<div
  class="castle"
  data-focus
  role="group"
  aria-label="The castle. The stairs face {placeName(view.stairs)}."
>
  <Scenery {view} />
  {#each CORNERS as [place, Icon] (place)}
    {const { x, y } = $derived(centreOf(view.components, place))}
    <span class="corner" title={placeName(place)} style:left="{x}%" style:top="{y}%">
      <Icon aria-hidden="true" />
    </span>
  {/each}
  {#each range(RING) as space (space)}<Trapdoor {...table} {space} />{/each}
  <Tower {...table} />
  <Discoveries {view} {latest} {tempo} />
  {#each view.daredevils.keys() as seat (seat)}
    <Pawn {view} {seat} {latest} {tempo} name={nth(names, seat)} />
  {/each}
</div>

<style>
  /* Everything on the board is sized in cqw, and placed by its centre. */
  .castle {
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    aspect-ratio: 1;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    color: #fff;
    overflow: hidden;
    user-select: none;
  }

  .corner {
    position: absolute;
    display: grid;
    place-items: center;
    width: 16cqw;
    height: 16cqw;
    border-radius: 50%;
    background: url('./scenery/turret.svg');
    box-shadow: 0 0.8cqw 1.2cqw #0008;
    color: #ece5ff;
    font-size: 8.4cqw;
    translate: -50% -50%;
  }
</style>
