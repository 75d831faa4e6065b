<!-- @component A hero, 1em high, in what they wear. Upgraded gear is gold, and magical gear violet. -->
<script lang="ts">
  import { gearOf, wornIn } from '#machines/avel/gear.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { nth } from '#machines/core/lists.ts';
  import { DIE_INKS, HEROES, INKS, isCharm } from './art.ts';
  import sprite from './heroes.svg?url&no-inline';

  const { view, seat }: { view: View; seat: number } = $props();

  /** Each slot's drawing: for a charm, and for any other item. */
  const DRAWINGS = [
    ['boots', 'boots', 'boots'],
    ['helmet', 'cap', 'helm'],
    ['weapon', 'axe', 'sword'],
    ['shield', 'buckler', 'kite'],
  ] as const;

  const worn = $derived(
    DRAWINGS.flatMap(([slot, charm, other]) => {
      const held = wornIn(view.components, heroOf(view, seat), slot);
      if (!held) return [];
      const gear = gearOf(view.components, held.id);
      const { against, dice: [die] = [] } = gear.basic.trick ?? {};
      return {
        id: held.id === 'scepter' ? 'staff' : isCharm(gear) ? charm : other,
        metal: typeof held.id === 'string' ? '#dcc6ff' : held.upgraded ? '#ffd23f' : '#d5dbe6',
        trim: against ? INKS[against] : die ? DIE_INKS[die][0] : '#5b5fe0',
      };
    }),
  );
</script>

<svg viewBox="0 0 100 110" aria-hidden="true">
  <use href="{sprite}#hero-{seat}" color={nth(HEROES, seat).colour} />
  {#each worn as { id, metal, trim } (id)}
    <use href="{sprite}#{id}" fill={metal} color={trim} data-worn={id} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 0.91em;
    height: 1em;
    overflow: visible;
    stroke: #241a30;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
