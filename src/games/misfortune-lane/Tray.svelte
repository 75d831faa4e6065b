<script lang="ts">
  import { plural } from '#machines/core/words.ts';
  import { isDanger } from '#machines/misfortune-lane/cards.ts';
  import { tally } from '#machines/misfortune-lane/confront.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import type { Move } from '#machines/misfortune-lane/moves.ts';
  import { inventories, searcher } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { caption, cardOnShow } from './caption.ts';
  import CardFace from './CardFace.svelte';
  import { isUseless, lastOf, riskAt } from './view-queries.ts';
  import Stash from './Stash.svelte';

  const { view, latest, controls, hints }: TableProps<Lane> = $props();

  const drawn = $derived(lastOf(latest, 'drew'));
  const played = $derived(cardOnShow(view));
  const [heading, line] = $derived(caption(view, latest));
  const shown = $derived(played ?? drawn?.card);
  const offers = $derived(
    controls.turn.legal.flatMap((move) => {
      const words = wordsFor(move);
      return words ? [{ move, words }] : [];
    }),
  );

  /** Whether it is the usual way on, and not the other choice. */
  function isMain(move: Move): boolean {
    if (move.type === 'vote') return !move.night;
    return move.type === 'hypnotise' ? !move.discard : move.type !== 'stop' && move.type !== 'peek';
  }

  function wordsFor(move: Move): [string, string?] | undefined {
    switch (move.type) {
      case 'draw': {
        const risk = `${riskAt(view, searcher(view)?.place ?? 'treehouse')} risk`;
        return ['Draw', hints ? risk : undefined];
      }
      case 'stop':
        return ['Stop', `keep ${searcher(view)?.inventory.length}`];
      case 'peek':
        return ['Peek'];
      case 'decline':
        return ['No extra card'];
      case 'deposit':
        return ['Deposit', plural(inventories(view).length, 'card')];
      case 'vote':
        return move.night ? ['Wait for Night', 'ends the Day'] : ['Search on'];
      case 'unmask':
        return ['Reveal yourself'];
      case 'begin':
        return ['Begin the Night'];
      case 'hypnotise':
        return move.discard ? ['Discard it'] : ['Leave it on top'];
      case 'confront':
        return ['Confront', `${tally(view).damage} damage`];
      default:
        return undefined;
    }
  }
</script>

{#if controls.offered('play').length > 0}
  <Stash {view} {controls} />
{:else if view.phase !== 'over'}
  <div class={['tray', { played, danger: !played && !!drawn && isDanger(drawn.card) }]}>
    {#if shown}
      {#key played ?? drawn}
        <span class="shown">
          <CardFace
            card={shown}
            components={view.components}
            useless={!played && !!drawn && isUseless(view, drawn.card)}
          />
        </span>
      {/key}
    {/if}
    {#if offers.length < (shown ? 2 : 1)}<p><b>{heading}</b> {line}</p>{/if}
    {#each offers as { move, words } (words[0])}
      <button class={['button', { primary: isMain(move) }]} {...controls.move(move)}>
        {words[0]}
        {#if words[1]}<small>{words[1]}</small>{/if}
      </button>
    {/each}
    <!-- It keeps its place, or a second tap on it would land on Stop. -->
    {#if offers.length > 0 && lastOf(latest, 'peeked')}
      <button class="button" disabled>Peek</button>
    {/if}
  </div>
{/if}

<style>
  .tray {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    min-height: var(--tray, 3.9rem);
    padding: 0.1rem 0.5rem;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  .played {
    background: light-dark(#e6dcf5, #372b52);
  }

  .danger {
    background: light-dark(#fbd9c4, #55261a);
  }

  .shown {
    font-size: 1rem;
    animation: flip calc(var(--tempo) * 400ms) ease-out;
  }

  .danger .shown {
    animation-name: jump;
  }

  p {
    display: grid;
    flex: 1.4;
    font-size: 0.82rem;
    line-height: 1.2;
  }

  .played p {
    flex: 2.3;
  }

  b {
    font: 650 1rem/1.2 var(--display);
  }

  .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-height: 2.9rem;
    padding: 0 0.3rem;
    font: 650 1.05rem/1.1 var(--display);
  }

  small {
    font: 650 0.75rem/1.2 var(--text);
    white-space: nowrap;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .tray {
      flex-wrap: wrap;
    }

    .button {
      flex-basis: 100%;
    }

    small {
      white-space: normal;
    }
  }

  @keyframes jump {
    from {
      transform: scale(2.6) rotate(-14deg);
    }

    60% {
      transform: scale(1.2) rotate(9deg);
    }
  }

  @keyframes flip {
    from {
      transform: perspective(12rem) rotateY(90deg) scale(1.7);
    }
  }
</style>
