<script lang="ts" module>
  import { arrange } from '#machines/avel/arrange.ts';
  import { game } from '#machines/avel/game.ts';

  const view = game.view(arrange({ heroes: [{}] }), null);
</script>

<script lang="ts">
  import { BOX } from '#machines/avel/box.ts';
  import bag from '#src/games/avel/bag.svg?url';
  import Die from '#src/games/avel/Die.svelte';
  import Gear from '#src/games/avel/Gear.svelte';
  import Hex from '#src/games/avel/Hex.svelte';
  import scenery from '#src/games/avel/scenery.svg?url';
  import Token from '#src/games/avel/Token.svelte';
  import { PICTURES } from './pictures.ts';

  const { id }: { id: string } = $props();

  const picture = $derived.by(() => {
    const found = PICTURES[id];
    if (!found) throw new Error(`No picture of "${id}"`);
    return found;
  });
</script>

<span class="picture-{picture.kind}">
  {#if picture.kind === 'token'}
    <Token icon={picture.icon} ink={picture.ink} shape={picture.shape} badge={picture.badge} />
  {:else if picture.kind === 'face'}
    <Die colour={picture.colour} face={picture.face} />
  {:else if picture.kind === 'die'}
    {#each BOX.dice[picture.colour] as face, side (side)}<Die
        colour={picture.colour}
        {face}
      />{/each}
  {:else if picture.kind === 'gear'}
    <Gear components={BOX} held={picture.held} />
  {:else if picture.kind === 'tile'}
    <svg viewBox="-62 -54 124 112"><Hex view={{ ...view, tiles: [picture.tile] }} tile={0} /></svg>
  {:else if picture.kind === 'mark'}
    {const { mark, radius } = $derived(picture)}
    <svg
      class={{ lair: mark.endsWith('lair') }}
      viewBox="{-radius} {-radius} {2 * radius} {2 * radius}"
    >
      <use href="{scenery}#{mark}" />
    </svg>
  {:else}
    <img src={bag} alt="" />
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
  }

  /* Each size makes the game's own drawing 1em high. */
  .picture-token,
  .picture-face {
    font-size: 0.69em;
  }

  .picture-die {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.08em;
    font-size: 0.33em;
  }

  .picture-gear {
    width: 1.3em;
    height: 1.3em;
    font-size: 0.75em;
  }

  .lair {
    border-radius: 0.2em;
    background: #a9cf7f;
  }

  svg,
  img {
    width: 1.1em;
    height: 1em;
    object-fit: cover;
  }
</style>
