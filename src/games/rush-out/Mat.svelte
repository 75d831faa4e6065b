<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import { listed } from '#machines/core/words.ts';
  import { familiarsOf, isPlaced } from '#machines/rush-out/pieces.ts';
  import { homeOf } from '#machines/rush-out/places.ts';
  import { SORCERER } from '#machines/rush-out/state.ts';
  import { CAST } from './art.ts';
  import { describePiece } from './describe.ts';
  import { tumble } from './motion.ts';
  import Piece from './Piece.svelte';
  import type { Scene } from './scene.ts';
  import Spaces from './Spaces.svelte';
  import StarNote from './StarNote.svelte';
  import Target from './Target.svelte';

  const { scene, seat }: { scene: Scene; seat: Seat } = $props();
  const { view, names } = $derived(scene);
  const player = $derived(nth(view.players, seat));
  const { colour, Portrait } = $derived(nth(CAST, seat));
</script>

<div class={['mat', { turn: view.turn === seat && view.phase !== 'over' }]} style:--own={colour}>
  <p class="name">
    <Portrait aria-hidden="true" /> <b>{names[seat]}</b>
    <StarNote {view} {seat} />
  </p>
  <div class="dice" role="img" aria-label={listed(player.pieces.map(describePiece))}>
    {#each player.pieces as piece, index (index)}
      {#if piece.kind === 'die'}
        <span data-die="{seat}-{index}" {@attach tumble(scene, seat, index)}>
          <Piece {seat} {piece} away={isPlaced(piece)} />
        </span>
      {/if}
    {/each}
  </div>
  {#if view.withFamiliars}
    <Target {scene} place={homeOf(seat)}>
      <span class={['tile', seat === SORCERER ? 'coffer' : 'knapsack']}>
        <span class="tokens">
          {#each familiarsOf(player) as piece, index (index)}
            <Piece {seat} {piece} away={isPlaced(piece)} />
          {/each}
        </span>
        <Spaces {view} place={homeOf(seat)} />
      </span>
    </Target>
  {/if}
</div>

<style>
  .mat {
    --size: var(--small-die);
    display: grid;
    grid-template: auto auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 1px 3px;
    padding: 3px 3px 3px 6px;
    border-radius: 11px;
    background: color-mix(in srgb, var(--own) 34%, #17121d);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--own) 70%, #fff3);
  }

  .turn {
    background: color-mix(in srgb, var(--own) 62%, #17121d);
    box-shadow: inset 0 0 0 2px #fff;
  }

  .mat > :global(button) {
    grid-area: 1 / 2 / 3;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: calc(var(--label) * 1.08);
    line-height: 1.3;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .dice {
    grid-column: 1;
  }

  .dice,
  .tokens {
    display: flex;
    gap: 3px;
  }

  .tile {
    --size: calc(var(--small-die) * 0.86);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: 3px 4px;
    color: #e9c78d99;
  }

  .tile > :global(.spaces) {
    flex-wrap: nowrap;
  }

  /* A flap with a stitched edge over a leather pouch. */
  .knapsack {
    border-radius: 45% 45% 9px 9px;
    outline: 1px dashed #e9c78d99;
    outline-offset: -2.5px;
    background: linear-gradient(#9a6630 47%, #3d2410 0 50%, #74471d 0);
  }

  /* A lid and two brass bands. */
  .coffer {
    padding-inline: 13px;
    border-radius: 16px 16px 5px 5px;
    background:
      linear-gradient(
        90deg,
        #0000 5px,
        #d7a93c 0 9px,
        #0000 0 calc(100% - 9px),
        #d7a93c 0 calc(100% - 5px),
        #0000 0
      ),
      linear-gradient(#6a3a22 47%, #d7a93c 0 51%, #4b2716 0);
  }

  @container (max-width: 21rem) {
    .name > :global(svg) {
      display: none;
    }
  }
</style>
