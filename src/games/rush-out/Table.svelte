<script lang="ts">
  import { untrack } from 'svelte';
  import { nth, range } from '#machines/core/lists.ts';
  import { SEATS } from '#machines/rush-out/components.ts';
  import type { RushOut } from '#machines/rush-out/game.ts';
  import { spotOf } from '#machines/rush-out/places.ts';
  import { sideOf, type Place } from '#machines/rush-out/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { Controls } from '#src/play/table/controls.ts';
  import Board from './Board.svelte';
  import './fit.css';
  import { everyFingerTaps } from './fingers.ts';
  import { Hand } from './hand.svelte.ts';
  import Interval from './Interval.svelte';
  import { KEYS, press, READY_KEYS, targetsOf } from './keys.ts';
  import { keyOf, readLayout } from './layout.svelte.ts';
  import { headline } from './narrate.ts';
  import type { Scene } from './scene.ts';
  import Tray from './Tray.svelte';

  const { view, viewer, names, latest, controls, tempo }: TableProps<RushOut> = $props();

  const IDLE = new Controls<RushOut>();
  const racing = $derived(!!controls.turn.alongside);
  const everyone = $derived([controls, ...(controls.turn.alongside ?? [])]);
  const bySeat = range(SEATS.max).map(
    (seat) =>
      new Hand(seat, () => ({
        view,
        controls: everyone.find(({ turn }) => turn.seat === seat) ?? IDLE,
      })),
  );
  /** While a bot moves, the tray stays with the one person here, or else follows the turn. */
  const hands = $derived(
    everyone.map(({ turn }) => nth(bySeat, turn.seat ?? viewer ?? view.turn ?? 0)),
  );
  const shared = $derived(hands.length > 1);

  /** Settled once, so that the board never turns round between two people's turns. */
  const forHero = untrack(() => viewer !== null && sideOf(viewer) === 'heroes');

  function handFor(place: Place): Hand {
    const ownSide = ({ seat }: Hand): boolean => sideOf(seat) === spotOf(place).side;
    return hands.find((hand) => hand.reaches(place)) ?? hands.find(ownSide) ?? nth(hands, 0);
  }

  /** An open question borrows the keys of the cards. */
  const boardKeys = $derived(
    racing && !shared && nth(hands, 0).choices.length === 0
      ? targetsOf(nth(hands, 0).seat, view.withFamiliars, KEYS[0])
      : [],
  );

  /** Between two rounds in real time there is no race, and people say in turn that they are ready. */
  const readyKeys = $derived(
    view.turn === null && controls.can({ type: 'ready' }) ? READY_KEYS : [],
  );
  const hasKeys = $derived(racing || readyKeys.length > 0);
  $effect(() => {
    if (hasKeys) void readLayout();
  });

  const scene: Scene = {
    get view() {
      return view;
    },
    get names() {
      return names;
    },
    get latest() {
      return latest;
    },
    get tempo() {
      return tempo;
    },
    control: (place) => handFor(place).forPlace(place),
    isNamed: (place) => handFor(place).isNamed(place),
    keyFor: (place) => boardKeys.find(([each]) => each === place)?.[1],
  };

  /** A headline stays up through the rolls that follow it, which have none of their own. */
  let lastHeadline = 'Empty your deck first!';
  /** A move that is undone takes its headline with it. */
  const shownWith = new WeakMap<object, string>();
  const news = $derived.by(() => {
    lastHeadline = headline(latest, names) ?? shownWith.get(view.players) ?? lastHeadline;
    shownWith.set(view.players, lastHeadline);
    return lastHeadline;
  });

  /** Does what a key means, and says whether it meant anything. */
  function act(key: string): boolean {
    if (readyKeys.includes(key)) {
      controls.turn.attempt({ type: 'ready' });
      return true;
    }
    return (
      racing &&
      KEYS.some((keys, person) => {
        const hand = hands[person];
        return hand && press(hand, keys, key);
      })
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, repeat, ctrlKey, metaKey, altKey } = event;
    if (!hasKeys || repeat || ctrlKey || metaKey || altKey) return;
    if (target instanceof Element && target.closest('dialog, input, select')) return;
    // On many layouts, search's shortcut is Shift and a digit.
    if (event.shiftKey && event.key === '/') return;
    if (act(keyOf(event))) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class={['table scope-rush', { racing }]} {@attach racing && everyFingerTaps}>
  <div class="frame" data-focus><Board {scene} {news} {forHero} /></div>
  <div class="trays" hidden={view.phase === 'over'}>
    {#each hands as hand, person (person)}
      <Tray {scene} {hand} {shared} keys={racing ? KEYS[person] : undefined} />
    {/each}
  </div>
  {#if view.phase === 'break'}<Interval {view} {controls} keys={readyKeys} />{/if}
</div>

<style>
  .table {
    --space: clamp(4px, 1.5cqw, 12px);
    --edge-column: clamp(44px, 12.5cqw, 84px);
    --size: clamp(24px, 8.2cqw, 38px);
    --small-die: clamp(20px, 6.2cqw, 25px);
    --picture: clamp(24px, 7.6cqw, 42px);
    --label: clamp(12px, 3.2cqw, 14px);
    --small-label: min(12px, 3.8cqw);
    /* A card has room for this many rows of spaces, and the largest shrink to fit this many across. */
    --rows: 2;
    --across: 3;
    --card-width: calc((min(100cqw, 52rem) - 2 * var(--edge-column) - 6 * var(--space)) / 3);
    --card-height: calc(
      var(--picture) * 1.2 + var(--label) * 2.5 + var(--size) * var(--rows) * 1.1 + 12px
    );
    --crowded: min(var(--size), (var(--card-width) - var(--space) * 1.3) / var(--across) / 1.09);
    position: relative;
    isolation: isolate;
    max-width: 52rem;
    margin-inline: auto;
    border-radius: 14px;
    background: #1b151f;
    box-shadow:
      0 0 0 1px #d7a93c66,
      var(--shadow);
    color: #fff;
    user-select: none;
  }

  .racing {
    touch-action: pan-y;
  }

  /* In a lesson or a widget, the dice stay under the thumb while the cards scroll. */
  .trays {
    position: sticky;
    z-index: 2;
    bottom: var(--dock, 0);
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 4px;
    border-radius: 14px;
    background: #1b151f;
  }

  .table :global(:focus-visible) {
    outline: 3px solid #7fe3ff;
    outline-offset: 3px;
  }

  /* The coach's choice carries a pointer, which is more than a colour. */
  .table :global([data-suggested]) {
    position: relative;
  }

  .table :global([data-suggested]::before) {
    content: '';
    position: absolute;
    z-index: 2;
    top: -13px;
    left: calc(50% - 9px);
    border: 9px solid #0000;
    border-top: 13px solid var(--glow);
    border-bottom: 0;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 1px 1px #000);
  }

  @container (max-width: 21rem) {
    .table {
      --rows: 3;
      --across: 2;
    }
  }

  @container (min-width: 44rem) {
    .table {
      --rows: 1.25;
      --across: 5;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .table {
      display: flex;
      flex-direction: column;
    }
  }
</style>
