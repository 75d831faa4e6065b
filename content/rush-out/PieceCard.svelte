<!-- @component One of the table's cards, too small for its words. -->
<script lang="ts" module>
  import { arrange, type CardFace } from '#machines/rush-out/arrange.ts';
  import { BIG_DOOR, CURSE, DOOR, GHOST, GUST, SUMMONS, TROLL } from './widgets/table.ts';

  export const CARDS = new Map<string, CardFace>([
    ['troll', TROLL],
    ['trap', { needs: ['shield', 'shield', 'shield'] }],
    ['door', DOOR],
    ['ghost', GHOST],
    ['spider', { needs: ['potion', 'potion', 'potion'] }],
    ['big-ordeal', BIG_DOOR],
    ['summons', SUMMONS],
    ['gust', GUST],
    ['curse', CURSE],
  ]);
</script>

<script lang="ts">
  import { defined } from '#machines/core/defined.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { RushOut } from '#machines/rush-out/game.ts';
  import { view as viewOf } from '#machines/rush-out/view.ts';
  import Card from '#src/games/rush-out/Card.svelte';
  import type { Scene } from '#src/games/rush-out/scene.ts';
  import { Controls } from '#src/play/table/controls.ts';

  const { id }: { id: string } = $props();
  const { state: table } = $derived(
    arrange({ players: [{}, {}, {}], rows: { heroes: [defined(CARDS.get(id))] } }),
  );
  const scene: Scene = $derived({
    view: viewOf(table, 'race'),
    names: [],
    latest: [],
    tempo: 0,
    control: () => new Controls<RushOut>().move({ type: 'wait' }),
    keyFor: () => undefined,
  });
</script>

<span class="small-card"><Card {scene} place="heroes-0" card={nth(table.rows.heroes, 0)} /></span>

<style>
  .small-card {
    --size: 21cqw;
    --crowded: 19cqw;
    --picture: 34cqw;
    --label: 0px;
    --card-height: 100cqw;
    --tap: 0px;
    display: grid;
    width: 84cqw;
  }

  span.small-card :global(.face) {
    height: 100cqw;
    box-shadow: 0 0 0 1px #0005;
  }

  span.small-card :global(.spaces) {
    padding: 0;
  }
</style>
