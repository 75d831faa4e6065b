<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { ADVENTURES, ITEMS, TRAPDOORS } from '#machines/patatrap-quest/components.ts';
  import {
    BOSS_ART,
    ITEM_ART,
    SEAT_ART,
    TRAPDOOR_ART,
    type Art,
  } from '#src/games/patatrap-quest/art.ts';
  import Die from '#src/games/patatrap-quest/Die.svelte';
  import Gate from '~icons/game-icons/castle';
  import Flame from '~icons/game-icons/small-fire';
  import Asleep from '~icons/lucide/moon';
  import Awake from '~icons/lucide/sun';
  import Stairs from '~icons/lucide/trending-up';

  const { id }: { id: string } = $props();

  type Picture = Art & { shape: 'door' | 'token' | 'card' | 'pawn' };
  const named = (
    name: string,
    shape: Picture['shape'],
    art: Art | undefined,
  ): [string, Picture | undefined] => [name, art && { ...art, shape }];

  const PICTURES = new Map([
    ...TRAPDOORS.map((each) => named(`door-${each}`, 'door', TRAPDOOR_ART[each])),
    ...ITEMS.map((each) => named(each, 'token', ITEM_ART[each])),
    ...ITEMS.map((each) => named(`card-${each}`, 'card', ITEM_ART[each])),
    ...ADVENTURES.map((each) => named(each, 'token', BOSS_ART[each])),
    named('pawn', 'pawn', SEAT_ART[0]),
    named('other-pawn', 'pawn', SEAT_ART[1]),
    named('awake', 'door', { Icon: Awake, colour: '#a86a00' }),
    named('asleep', 'door', { Icon: Asleep, colour: '#3d4658' }),
    named('torch', 'token', { Icon: Flame, colour: '#c2560f' }),
    named('gargoyle-tower', 'token', TRAPDOOR_ART.gargoyle),
    named('raven-tower', 'token', TRAPDOOR_ART.raven),
    named('entrance', 'token', { Icon: Gate, colour: '#54406e' }),
    named('stairs', 'token', { Icon: Stairs, colour: '#8a4b1c' }),
  ]);

  const die = $derived(
    (['white', 'yellow'] as const).find((colour) => id.startsWith(`${colour}-`)),
  );
  const face = $derived(range(1, 7).find((pips) => id.endsWith(`-${pips}`)) ?? 'wake');
  const picture = $derived.by(() => {
    if (!die && id !== 'door-closed' && !PICTURES.has(id)) throw new Error(`No picture of "${id}"`);
    return PICTURES.get(id);
  });
</script>

<span class={picture?.shape ?? (die ? 'die' : 'door closed')} style:--colour={picture?.colour}>
  {#if die}<Die colour={die} {face} />{:else if picture}<picture.Icon />{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: var(--colour);
    color: #fff;
  }

  span > :global(svg) {
    width: 0.7em;
    height: 0.7em;
  }

  span.die > :global(svg) {
    width: 0.92em;
    height: 0.92em;
  }

  .door {
    border-radius: 0.18em;
    box-shadow: inset 0 0 0 0.04em #fff8;
  }

  .closed {
    background: url('../../src/games/patatrap-quest/scenery/lid.svg') #b47a41;
    box-shadow: inset 0 0 0 0.05em #4a2b12;
  }

  .card {
    padding: 0;
    border: 0.07em solid #4a2a78;
    background: #fff;
    color: var(--colour);
  }

  .pawn {
    width: 0.82em;
    padding-bottom: 0.16em;
    border-radius: 50% 50% 14% 14%;
  }

  .pawn > :global(svg) {
    width: 0.58em;
  }
</style>
