<!-- @component A wish, and what each pair of dice wins. -->
<script lang="ts">
  import type { Face } from '#machines/avel/pieces.ts';
  import type { Die as Rolled } from '#machines/avel/state.ts';
  import { LAKE_COINS, prizeOf } from '#machines/avel/tile-actions.ts';
  import Die from './Die.svelte';

  const { dice }: { dice: readonly Rolled[] } = $props();

  const PRIZES = { coins: `${LAKE_COINS} coins`, feel: 'an item', upgrade: 'an upgrade' };
  const PAIRS: Face[][] = [
    ['attack', 'attack'],
    ['attack', 'defence'],
    ['defence', 'defence'],
  ];
  const pairs = PAIRS.map((faces) => faces.map((face): Rolled => ({ colour: 'green', face })));

  function winnings(pair: readonly Rolled[]): string {
    const prize = prizeOf(pair);
    return prize ? PRIZES[prize] : 'nothing';
  }
</script>

<div class="wish">
  {#each dice as { colour, face }, die (die)}
    <p><Die {colour} {face} /><small>{die ? 'Second' : 'First'}</small></p>
  {/each}
</div>
<p>This wish wins <b>{winnings(dice)}</b>.</p>
<ul class="bare" aria-label="Prizes">
  {#each pairs as pair, row (row)}
    <li class={{ won: prizeOf(pair) === prizeOf(dice) }}>
      {#each pair as { colour, face }, die (die)}<Die {colour} {face} />{/each}
      <span>{winnings(pair)}</span>
    </li>
  {/each}
</ul>
<p>A blank on either die wins nothing.</p>

<style>
  .wish {
    display: flex;
    justify-content: center;
    gap: 0.8rem;
    font-size: 2.4rem;
  }

  .wish p {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
  }

  small {
    font-size: 0.8rem;
  }

  ul {
    display: grid;
    justify-self: center;
    gap: 0.2rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.25rem 0.6rem;
    border-radius: 10px;
    background: #0004;
    font-size: 1.05rem;
  }

  li span {
    margin-left: 0.4rem;
  }

  .won {
    box-shadow: inset 0 0 0 2px var(--glow);
    font-weight: 750;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    li {
      flex-wrap: wrap;
      justify-content: center;
    }
  }
</style>
