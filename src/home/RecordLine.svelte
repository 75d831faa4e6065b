<!-- @component Counts the game that has ended, and shows the record and the next thing to try. -->
<script lang="ts" generics="T extends GameTypes">
  import { onMount } from 'svelte';
  import { same } from '#machines/core/canonical.ts';
  import type { GameTypes, Result } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import { currentVariant } from '#machines/core/variant.ts';
  import type { Lobby } from '#src/play/game/lobby.svelte.ts';
  import type { Session } from '#src/play/game/session.svelte.ts';
  import { recordResult } from './keep-record.ts';
  import { nextToTry } from './next.ts';
  import { planOf } from './plan.ts';
  import { readRecord, recordLine, type Played } from './record.ts';

  interface Props {
    lobby: Lobby<T>;
    session: Session<T>;
    result: Result;
    /** Whether the game ended at this screen, and was not opened at its end. */
    endedHere: boolean;
  }

  const { lobby, session, result, endedHere }: Props = $props();
  const { look, setup, practice, people } = $derived(session);
  let played = $state.raw<readonly Played[]>([]);
  const next = $derived(nextToTry(planOf(look), [], played));
  /** The end screen has its own button for that. */
  const isRematch = $derived(
    !!next?.game &&
      currentVariant(look.game, next.game.variant) === setup.variant &&
      same(
        next.game.kinds,
        setup.seats.map(({ kind }) => kind),
      ),
  );

  onMount(() => {
    const { slug } = look.game;
    recordResult(
      slug,
      { setup: session.toSave(), winners: result.winners, practice, endedHere },
      Date.now(),
    );
    ({ played } = readRecord(slug));
  });

  /** An address holds no names, so a plain tap starts the game here, where people keep theirs. */
  function start(event: MouseEvent): void {
    if (!next?.game || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { variant, kinds } = next.game;
    const before = played.at(-1)?.seats ?? [];
    const isSameTable =
      kinds.length === before.length &&
      before.every(({ kind }, seat) => (kind === 'human') === (kinds[seat] === 'human'));
    const seats = kinds.map((kind, seat) => ({
      kind,
      name: isSameTable ? nth(before, seat).name : nth(look.seatNames, seat),
    }));
    event.preventDefault();
    lobby.start({ variant, seats });
  }
</script>

{#if next && people.length > 0}
  <p class="small">
    <span class="muted" data-record>
      {recordLine(played)}{practice ? '. Practice does not count' : ''}
    </span>
    {#if !isRematch && !lobby.room}
      <a class="button quiet" href={next.href} data-try-next onclick={start}>{next.label}</a>
    {/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }

  a {
    font-size: inherit;
    text-decoration: underline;
  }
</style>
