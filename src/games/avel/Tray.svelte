<!-- @component Every move that is not a tap on a tile or a die. -->
<script lang="ts">
  import { oddsAgainst } from '#machines/avel/odds.ts';
  import type { Avel } from '#machines/avel/game.ts';
  import type { EnemyMove, Move } from '#machines/avel/moves.ts';
  import { placeName } from '#machines/avel/names.ts';
  import type { Enemy } from '#machines/avel/state.ts';
  import { enemiesOn, heroOf } from '#machines/avel/lookups.ts';
  import { percent } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import EnemyCard from './EnemyCard.svelte';
  import { labelOf, turnButtons } from './labels.ts';
  import MoveButton from './MoveButton.svelte';

  const { view, names, controls, hints }: TableProps<Avel> = $props();
  const { legal, suggested, seat } = $derived(controls.turn);
  const acting = $derived(view.phase === 'act');

  const type: EnemyMove = $derived(
    (['aim', 'haunt', 'snare'] as const).find((each) => each === view.phase) ?? 'fight',
  );
  const enemies = $derived(
    acting
      ? enemiesOn(view, heroOf(view).tile)
      : view.enemies.filter(({ id }) => controls.can({ type, enemy: id })),
  );
  const moves: readonly Move[] = $derived(
    acting && seat !== undefined ? turnButtons(view, legal, suggested) : legal,
  );

  function noteOn(enemy: Enemy): string | undefined {
    if (!acting) return `At ${placeName(view, enemy.tile)}`;
    const { win, stun, dealt } = oddsAgainst(view.components, heroOf(view), enemy)();
    return hints
      ? `${percent(win)} to win, ${percent(stun)} stunned, you deal about ${dealt.toFixed(1)}`
      : undefined;
  }
</script>

<div class="tray">
  {#each enemies as enemy (enemy.id)}
    <button class="button enemy" {...controls.move({ type, enemy: enemy.id })}>
      <EnemyCard
        {view}
        {enemy}
        verb={acting ? 'Battle' : undefined}
        note={noteOn(enemy)}
        afar={!acting}
      />
    </button>
  {/each}
  {#each moves as move (JSON.stringify(move))}
    {const label = $derived(labelOf(view, move, names))}
    {#if label}<MoveButton {label} control={controls.move(move)} />{/if}
  {/each}
</div>

<style>
  .tray {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.4rem;
    min-height: var(--tap);
  }

  .enemy {
    justify-content: start;
    width: 100%;
    padding: 0.25rem 0.5rem;
    border-bottom-width: 3px;
    color: var(--ink);
    font-weight: 500;
  }
</style>
