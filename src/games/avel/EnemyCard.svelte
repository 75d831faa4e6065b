<script lang="ts">
  import { enemyPool } from '#machines/avel/clash.ts';
  import type { Enemy } from '#machines/avel/state.ts';
  import { toughnessLeft } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { capitalised, listed } from '#machines/core/words.ts';
  import { enemyIcon, enemyInk } from './art.ts';
  import Die from './Die.svelte';
  import Token from './Token.svelte';
  import Toughness from './Toughness.svelte';
  import { PENALTY_TEXTS, rewardText } from './words.ts';

  interface Props {
    view: View;
    enemy: Enemy;
    verb?: string;
    note?: string;
    /** It is the target of a ranged item or a spirit, which earns no reward. */
    afar?: boolean;
  }

  const { view, enemy, verb, note, afar }: Props = $props();
  const monster = $derived(view.components.monsters[enemy.id]);
  const facts = $derived([
    listed(enemy.colours),
    enemy.penalty && PENALTY_TEXTS[enemy.penalty],
    monster && (afar ? 'no reward from afar' : `gives ${rewardText(monster)}`),
  ]);
</script>

<span class="enemy">
  <span class="token">
    <Token
      icon={enemyIcon(enemy)}
      ink={enemyInk(enemy)}
      shape={enemy.kind === 'big' ? 'square' : 'round'}
    />
  </span>
  <span class="line">
    <b>{verb ? `${verb} the ${enemy.name}` : capitalised(enemy.name)}</b>
    <Toughness left={toughnessLeft(enemy)} full={enemy.toughness} />
    <span class="dice">
      {#each enemyPool(enemy) as colour, die (die)}<Die {colour} />{/each}
    </span>
  </span>
  <small>
    {capitalised(facts.filter(Boolean).join(' · '))}{#if note}<br /><b>{note}</b>{/if}
  </small>
</span>

<style>
  .enemy {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.5rem;
    font-size: 0.9rem;
    line-height: 1.12;
    text-align: left;
  }

  .token {
    display: flex;
    grid-row: span 2;
    font-size: 1.7rem;
  }

  .line,
  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
  }

  .dice {
    gap: 1px;
    font-size: 0.78rem;
  }

  small {
    font-size: 0.76rem;
  }
</style>
