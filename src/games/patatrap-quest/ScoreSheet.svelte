<script lang="ts">
  import { nth, sum } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import { CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
  import { leaders, pointsFor, scores } from '#machines/patatrap-quest/great-adventure.ts';
  import { BOSS_NAMES, ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
  import type { Haul } from '#machines/patatrap-quest/state.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import Trophy from '~icons/game-icons/trophy-cup';
  import { SEAT_ART } from './art.ts';

  const { view, names }: { view: View; names: readonly string[] } = $props();
  const hauls = $derived(view.hauls ?? []);

  const NOTHING = { cards: 0, silver: 0, gold: 0 };
  const COINS = ['silver', 'gold'] as const;

  const worth = (haul: Haul, part: keyof typeof NOTHING): number =>
    pointsFor(view.components, { ...haul, ...NOTHING, [part]: haul[part] });
</script>

{#if hauls[0]?.length}
  <div>
    <table>
      <thead>
        <tr>
          <th scope="col">Points</th>
          {#each hauls.keys() as seat (seat)}{const { Icon, colour } = $derived(
              nth(SEAT_ART, seat),
            )}
            <th scope="col">
              <span class="emblem" style:background={colour}>
                <Icon aria-hidden="true" />
              </span>{names[seat]}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each nth(hauls, 0) as { adventure }, round (adventure)}
          <tr>
            <th scope="row">{BOSS_NAMES[adventure]}</th>
            {#each hauls as own, seat (seat)}
              {const haul = $derived(nth(own, round))}
              <td class={{ won: haul.cards === CARDS_TO_WIN }}>
                {worth(haul, 'cards')}<small>{plural(haul.cards, 'card')}</small>
              </td>
            {/each}
          </tr>
        {/each}
        {#each COINS as coin (coin)}
          <tr>
            <th scope="row">{ITEM_NAMES[coin]}</th>
            {#each hauls as own, seat (seat)}
              <td>
                {sum(own.map((haul) => worth(haul, coin)))}
                <small>{plural(sum(own.map((haul) => haul[coin])), 'token')}</small>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {#each scores(view) as total, seat (seat)}
            <td>
              {total}
              {#if view.phase === 'over' && leaders(view).includes(seat)}
                <Trophy role="img" aria-label="wins" />
              {/if}
            </td>
          {/each}
        </tr>
      </tfoot>
    </table>
  </div>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    border-radius: 12px;
    background: var(--card);
    font-size: 0.92rem;
    line-height: 1.2;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.4rem 0.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  th:first-child {
    width: 5.8rem;
    padding-left: 0.6rem;
    text-align: left;
  }

  thead th {
    vertical-align: bottom;
  }

  .emblem {
    display: grid;
    width: fit-content;
    margin: 0 auto 0.15rem;
    padding: 0.2em;
    border-radius: 0.4em;
    color: #fff;
    font-size: 1.2rem;
  }

  .won {
    background: color-mix(in srgb, var(--glow) 14%, transparent);
    font-weight: 800;
  }

  tbody tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.74rem;
  }

  tfoot td {
    color: var(--accent);
    font: 650 1.3rem var(--display);
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    div {
      overflow-x: auto;
    }

    table {
      table-layout: auto;
    }

    th,
    td {
      overflow-wrap: normal;
    }

    th:first-child {
      width: auto;
      padding-left: 0.2rem;
    }
  }
</style>
