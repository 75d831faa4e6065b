<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { cardName } from '#machines/rush-out/names.ts';
  import { seatsAt, spotOf, underDragon } from '#machines/rush-out/places.ts';
  import { sideOf, type Card, type Place } from '#machines/rush-out/state.ts';
  import { artOf, CAST } from './art.ts';
  import { EFFECT_NOTES } from './describe.ts';
  import Glyph from './Glyph.svelte';
  import { shake } from './motion.ts';
  import type { Scene } from './scene.ts';
  import Spaces from './Spaces.svelte';
  import Target from './Target.svelte';

  const { scene, place, card }: { scene: Scene; place: Place; card: Card } = $props();
  const [Art, hue] = $derived(artOf(card));
  const note = $derived(
    spotOf(place).side === 'sorcerer' && card.effect && EFFECT_NOTES[card.effect],
  );
</script>

<Target {scene} {place}>
  {#key card.id}
    <span
      class={[
        'face',
        {
          spell: card.effect,
          crowded: card.needs.length > 4,
          blocked: underDragon(scene.view) === place,
        },
      ]}
      style:--hue={hue}
      data-key={spotOf(place).side === sideOf(scene.view.turn ?? 0) ? '' : undefined}
      {@attach shake(scene, place)}
    >
      <span class="picture">
        <Art aria-hidden="true" />
        <b data-text={cardName(card)}></b>
      </span>
      {#if note}<i data-text={note}></i>{/if}
      {#if card.banner}<span class="banner"><Glyph face={card.banner} /></span>{/if}
      <Spaces view={scene.view} {place} />
      <span class="visitors">
        {#each seatsAt(scene.view, place) as seat (seat)}
          {const { colour, Portrait } = $derived(nth(CAST, seat))}
          <span style:background={colour}><Portrait aria-hidden="true" /></span>
        {/each}
      </span>
    </span>
  {/key}
</Target>

<style>
  .face {
    --socket: #d9c8a2;
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: var(--card-height);
    border: 2px solid #f3e7c9;
    border-radius: 9px;
    background: #f3e7c9;
    box-shadow: 0 2px 5px #0008;
    color: #3b2d1a;
    animation: flip calc(0.35s * var(--tempo)) ease-out;
  }

  .spell {
    --socket: #cbbbe4;
    border-color: #e7dcf7;
    background: #e7dcf7;
    color: #2f1d4d;
  }

  .face > :global(.spaces) {
    flex: 1;
    padding-block: 2px;
  }

  .crowded {
    --size: var(--crowded);
  }

  /* The dragon takes the picture's place, and bars the spaces. */
  .blocked {
    border-color: #ff7a3d;
  }

  .blocked .picture {
    background: #6e1408;
  }

  .blocked .picture > :global(svg) {
    visibility: hidden;
  }

  .blocked > :global(.spaces) {
    position: relative;
  }

  .blocked > :global(.spaces)::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 0 0 7px 7px;
    background: repeating-linear-gradient(135deg, #6e140859 0 7px, #6e14082e 0 14px);
  }

  .picture {
    display: grid;
    flex: none;
    justify-items: center;
    padding-top: 3px;
    border-radius: 7px 7px 0 0;
    background: radial-gradient(circle at 50% 35%, #fff4, #fff0 65%) var(--hue);
    color: #fff7e3;
    font-size: var(--picture);
    line-height: 1;
  }

  [data-text]::after {
    content: attr(data-text);
  }

  b {
    font: 650 var(--label) / 1.35 var(--display);
  }

  i {
    background: #2f1d4d;
    color: #fff;
    font: 700 var(--small-label) / 1.35 var(--text);
    white-space: nowrap;
  }

  .banner {
    position: absolute;
    top: -3px;
    left: 0;
    padding: 0.25em 0.14em 0.55em;
    background: #ffd95e;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
    color: #3d1d6b;
    font-size: calc(var(--picture) * 0.46);
  }

  .visitors {
    position: absolute;
    top: -6px;
    right: -5px;
    display: grid;
    gap: 1px;
    color: #fff;
    font-size: calc(var(--picture) * 0.4);
  }

  .visitors span {
    display: grid;
    padding: 0.14em;
    border: 1px solid #fff;
    border-radius: 50%;
  }

  @keyframes flip {
    from {
      rotate: y 90deg;
      translate: 30% 0;
    }
  }
</style>
