<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import { LUCK_PER_DAMAGE } from '#machines/misfortune-lane/components.ts';
  import { tally } from '#machines/misfortune-lane/confront.ts';
  import type { Event } from '#machines/misfortune-lane/state.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import { lastOf } from './view-queries.ts';

  const { view, latest }: { view: View; latest: readonly Event[] } = $props();
  /** Confront empties every hand, so its sum stays on show until the next move. */
  const made = $derived(lastOf(latest, 'luck')?.tally);
  const sums = $derived(made ?? tally(view));
  const { luck, fromLuck, weapons, fromWeapons, fromAbilities, bonus, drain, cap, damage } =
    $derived(sums);
  const changes = $derived(
    [bonus > 0 && `+${bonus} ability`, drain > 0 && `−${drain} drained`].filter(Boolean).join(', '),
  );
</script>

<div
  class="attack"
  data-key
  role="group"
  aria-label={made ? 'The attack just made' : 'This round’s attack'}
>
  <div>
    <span class="sevens" aria-hidden="true">
      {#each range(Math.max(2, fromLuck + 1)) as seven (seven)}
        <span class={{ full: seven < fromLuck }}>
          {#each range(LUCK_PER_DAMAGE) as pip (pip)}
            <i class={{ lit: seven * LUCK_PER_DAMAGE + pip < luck }}></i>
          {/each}
        </span>
      {/each}
    </span>
    <p class="sums">
      <span><b>{luck} luck</b>{changes && ` (${changes})`} deals {fromLuck}</span>
      {#if weapons > 0}
        <span>
          <b>{plural(weapons, 'weapon')}</b>{weapons > fromWeapons
            ? ` (${weapons - fromWeapons} ignored)`
            : ''}
          {weapons === 1 ? 'deals' : 'deal'}
          {fromWeapons}
        </span>
      {/if}
      {#if fromAbilities > 0}<span>abilities add {fromAbilities}</span>{/if}
      {#if cap !== null}<span>at most {cap} damage</span>{/if}
    </p>
  </div>
  <p class={['total', { some: damage > 0 }]} data-damage={damage}>
    <b>{damage}</b>
    {made ? 'dealt' : 'damage'}
  </p>
</div>

<style>
  .attack {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    min-height: calc(var(--tray, 3.9rem) - 0.3rem);
    padding: 0.15rem 0.35rem 0.15rem 0.55rem;
    border-radius: 12px;
    background: #241d45;
    color: #f1ecff;
    font-size: 0.8rem;
    line-height: 1.2;
  }

  .sevens {
    display: flex;
    gap: 3px;
    margin-bottom: 0.25rem;
  }

  .sevens span {
    display: flex;
    flex: 0 1 5rem;
    min-width: 0;
    gap: 1px;
    padding: 2px 3px;
    border: 1.5px solid #7d73ad;
    border-radius: 1rem;
  }

  .sevens .full {
    border-color: #ffd43b;
    background: #ffd43b33;
  }

  i {
    flex: 1;
    height: 9px;
    border-radius: 5px;
    background: #fff2;
    transition: background calc(var(--tempo) * 400ms);
  }

  .lit {
    background: #7fe0a0;
  }

  .full .lit {
    background: #ffd43b;
  }

  .sums {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 3px;
    font-size: 0.76rem;
  }

  .sums span {
    padding: 1px 0.3rem;
    border-radius: 5px;
    background: #fff2;
  }

  .total {
    display: grid;
    padding: 0.15rem 0.5rem;
    border-radius: 9px;
    background: #120e1e;
    font-size: 0.75rem;
    text-align: center;
  }

  .total b {
    font: 750 1.45rem/1 var(--display);
  }

  .some {
    background: #ffd43b;
    color: #2b1c00;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .attack {
      grid-template-columns: minmax(0, 1fr);
      padding: 0.4rem;
    }
  }
</style>
