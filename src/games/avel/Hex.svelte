<!-- @component One tile of the map, with all that is printed or laid flat on it. -->
<script lang="ts">
  import { CASTLE } from '#machines/avel/pieces.ts';
  import { planOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { count, range } from '#machines/core/lists.ts';
  import { HEX } from './geometry.ts';
  import scenery from './scenery.svg?url';

  const { view, tile }: { view: View; tile: number } = $props();
  const kind = $derived(view.tiles[tile]);
  const printed = $derived(kind && view.components.tiles[kind]);
  const lairs = $derived(printed?.lairs ?? []);
</script>

{#snippet piece(id: string, x = 0, y = 0)}<use href="{scenery}#{id}" {x} {y} />{/snippet}

<polygon points={HEX} transform="translate(0 5)" fill="#0007" />
{#key kind}<g class={{ turned: kind }}>{@render piece(kind ?? 'back')}</g>{/key}
{#each lairs as size, lair (lair)}
  {const x = $derived((lair - (lairs.length - 1) / 2) * 36)}
  {@render piece(`${size}-lair`, x, -20)}
  {#if lair < count(view.seals, tile)}{@render piece('seal', x, -20)}{/if}
{/each}
{#if printed?.shortcut}{@render piece('shortcut', -42, 0)}{/if}
{#if planOf(view).crater === tile}{@render piece('crater', 0, kind ? -22 : 0)}{/if}
{#if tile === CASTLE}
  {#each range(view.walls) as wall (wall)}{@render piece(
      'wall',
      (wall - (view.walls - 1) / 2) * 24,
      -42,
    )}{/each}
{/if}
<polygon points={HEX} fill="none" stroke="#1c1526" stroke-width="2.5" />

<style>
  .turned {
    animation: turn calc(0.45s * var(--tempo)) ease-out;
  }

  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
