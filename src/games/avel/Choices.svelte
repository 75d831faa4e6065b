<!-- @component The tray's enemies, and its buttons other than Rest and End turn. -->
<script lang="ts">
  import { oddsAgainst, type Odds } from '#machines/avel/odds.ts';
  import type { Avel } from '#machines/avel/game.ts';
  import type { Move } from '#machines/avel/moves.ts';
  import { placeName } from '#machines/avel/names.ts';
  import type { Enemy } from '#machines/avel/state.ts';
  import { enemiesOn, heroOf } from '#machines/avel/lookups.ts';
  import { percent } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import EnemyCard from './EnemyCard.svelte';
  import { labelOf, turnButtons } from './labels.ts';
  import MoveButton from './MoveButton.svelte';
  import { enemyMoveIn } from './pieces.ts';

  const { view, names, controls, hints, forChild }: TableProps<Avel> = $props();
  const { legal, suggested, seat } = $derived(controls.turn);
  const acting = $derived(view.phase === 'act');

  const type = $derived(enemyMoveIn(view));
  // With no action left, a battle that cannot be had would only crowd out the map and End turn.
  const enemies = $derived(
    acting && view.actions > 0
      ? enemiesOn(view, heroOf(view).tile)
      : view.enemies.filter(({ id }) => controls.can({ type, enemy: id })),
  );
  const moves: readonly Move[] = $derived(
    acting && seat !== undefined ? turnButtons(view, legal, suggested) : legal,
  );

  function inShortWords({ win, stun }: Odds): string {
    if (stun > 0.25) return 'Danger! You may be stunned';
    return win > 0.7 ? 'An easy fight' : win > 0.35 ? 'A fair fight' : 'A long, hard fight';
  }

  function noteOn(enemy: Enemy): string | undefined {
    if (!acting) return `At ${placeName(view, enemy.tile)}`;
    if (!hints) return undefined;
    const odds = oddsAgainst(view.components, heroOf(view), enemy)();
    if (forChild) return inShortWords(odds);
    const hope =
      odds.win < 0.2 ? `Deal about ${odds.dealt.toFixed(1)}` : `${percent(odds.win)} to win`;
    return `${hope}, ${percent(odds.stun)} stunned`;
  }
</script>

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

<style>
  .enemy {
    justify-content: start;
    width: 100%;
    padding: 0.15rem 0.5rem;
    border-bottom-width: 3px;
    color: var(--ink);
    font-weight: 500;
  }
</style>
