<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { RushOut } from '#machines/rush-out/game.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { getTempo } from '#src/play/show/tempo.ts';
  import { COMPLETION, DRAGON, ROUND_END } from '../timing.ts';
  import Approach from './Approach.svelte';
  import { playEffects } from './effects.ts';
  import Outcome from './Outcome.svelte';
  import { isRace } from './pacing.ts';

  const { view, latest }: MomentsProps<RushOut> = $props();
  const tempo = getTempo();
  const round = $derived(latest.find((event) => event.type === 'roundWon'));

  function perform({ parentElement }: Element): void {
    const table = parentElement?.querySelector('.scope-rush');
    untrack(() => {
      if (!table || round || prefersReducedMotion.current) return;
      playEffects({ table, view, latest, tempo: tempo() });
    });
  }
</script>

<span hidden {@attach perform}></span>
{#if view.phase === 'over'}
  <!-- The end screen has its own picture. -->
{:else if round}
  <Spotlight duration={ROUND_END}>
    <div>
      <Outcome {round} seats={view.players.length} cry="Round to the {round.side}!" />
    </div>
  </Spotlight>
{:else if !isRace(view) && latest.some(({ type }) => type === 'dragonAdvanced')}
  <Spotlight delay={COMPLETION} duration={DRAGON}><Approach steps={view.dragon} /></Spotlight>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: 14px;
    overflow: hidden;
  }
</style>
