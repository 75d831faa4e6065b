<script lang="ts" module>
  import { BOX } from '#machines/key-to-the-kingdom/box.ts';
  import { FACES, GEAR, TREASURES, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';

  /** The look of each piece that is an icon on a card or a space, and that icon. */
  const MARKED = new Map<string, readonly [look: string, icon?: string]>([
    ...TREASURES.map((id) => [id, ['upright gold', id]] as const),
    ...BOX.monsters.map(({ id }) => [id, ['upright red', id]] as const),
    ['monster', ['upright red', 'monster']],
    ['magic', ['upright blue', 'magic']],
    ['holder', ['upright holder', 'holder']],
    ['tray', ['upright tray']],
    ['section', ['section']],
    ['white-dagger', ['dagger', 'dagger']],
    ['black-dagger', ['dagger black', 'dagger']],
    ['track', ['round']],
    ['long', ['long']],
    ['near', ['round near']],
    ['bank', ['round bank']],
    ['anchor', ['round', 'anchor']],
    ['wizard', ['round blue', 'wizard']],
    // On the map, these two are mostly the ground beneath them.
    ['demons-moat', ['round blue', 'demons-moat']],
    ['evil-tower-bridge', ['round', 'evil-tower-bridge']],
  ]);

  /** Half the side of the square that holds each picture from the map, in the map's units. */
  const SCENERY = new Map<string, number>([
    ...WORLDS.map((id) => [id, 70] as const),
    ...BOX.hazards.map(({ id }) => [id, 62] as const),
    ['start', 68],
    ['dungeon', 38],
    ['whirlpool', 42],
  ]);
</script>

<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { sceneryUrl, SEAT_COLOURS } from '#src/games/key-to-the-kingdom/art.ts';
  import Die from '#src/games/key-to-the-kingdom/Die.svelte';
  import Figure from '#src/games/key-to-the-kingdom/Figure.svelte';
  import Gear from '#src/games/key-to-the-kingdom/Gear.svelte';
  import Icon from '#src/games/key-to-the-kingdom/Icon.svelte';

  const { id }: { id: string } = $props();

  const face = $derived(FACES.find((each) => id === `die-${each}`));
  const gear = $derived(GEAR.find((each) => id === each));
  const seat = $derived(SEAT_COLOURS.findIndex((_, each) => id === `seat-${each}`));
  const half = $derived(MARKED.has(id) ? undefined : SCENERY.get(id));

  function marked(): readonly [look: string, icon?: string] {
    const found = MARKED.get(id);
    if (!found) throw new Error(`No picture of "${id}"`);
    return found;
  }
</script>

{#if face}
  <span class="die"><Die {face} /></span>
{:else if gear}
  <span class="gear"><Gear {gear} /></span>
{:else if id === 'king' || seat >= 0}
  <span class="figure">
    <Figure
      icon={id}
      colour={seat < 0 ? '#150f1a' : nth(SEAT_COLOURS, seat)}
      at={{ x: 0, y: 0 }}
      tempo={0}
    />
  </span>
{:else if id === 'king-space'}
  <svg class="scenery" viewBox="-26 -29 52 52">
    <use href={sceneryUrl('horns')} />
    <circle r="15" />
    <text y="6">5</text>
  </svg>
{:else if half}
  {const lift = $derived(WORLDS.some((each) => each === id) ? 22 : 0)}
  <svg class="scenery" viewBox="{-half} {-half - lift} {2 * half} {2 * half}">
    <use href={sceneryUrl(id)} />
  </svg>
{:else}
  {const [look, icon] = $derived(marked())}
  <span class={['marked', look]}>
    {#if icon}<Icon name={icon} />{/if}
  </span>
{/if}

<style>
  span {
    --die: 0.92em;
    --gear: 0.75em;
    display: grid;
    place-items: center;
    height: 1em;
  }

  .figure > :global(svg) {
    position: static !important;
    width: 0.74em !important;
    translate: none !important;
  }

  .scenery {
    width: 1em;
    height: 1em;
    border-radius: 0.12em;
    background: #a9bf86;
  }

  circle {
    fill: #b3201b;
    stroke: #4a3524;
    stroke-width: 2;
  }

  text {
    fill: #fff;
    font: 900 18px var(--text);
    text-anchor: middle;
  }

  .marked {
    width: 1em;
    border: 0.04em solid #4a3524;
    background: #f7ebcb;
    color: #2b2030;
  }

  .marked > :global(svg) {
    font-size: 0.64em;
  }

  .upright {
    width: 0.75em;
    border-radius: 0.08em;
  }

  .gold {
    border-color: #a87400;
    background: #ffd04d;
    color: #3d2400;
  }

  .red {
    background: #a1201a;
    color: #fff4d6;
  }

  .blue {
    background: #2352a8;
    color: #fff4d6;
  }

  .holder {
    border-color: #a87400;
    background: #4a2c05;
    color: #ffe29a;
  }

  .tray {
    border: 0.05em dashed var(--muted);
    background: none;
  }

  .section {
    background: #9a6128;
  }

  .dagger {
    border-radius: 0.22em;
    background: #fff;
  }

  .black {
    border-color: #b9aed1;
    background: #1c1622;
    color: #fff;
  }

  .round {
    border-radius: 50%;
  }

  .long {
    height: 0.45em;
    border-radius: 0.3em;
  }

  .near {
    background: #f7c3b8;
  }

  .bank {
    border-style: dashed;
    background: #b5dcec;
  }
</style>
