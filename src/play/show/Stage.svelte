<!-- @component What lies over a table in play: its moments, sounds, tips and news. -->
<script lang="ts" module>
  /** The last move that each session has performed. A stage is taken down for a review or a replay. */
  const performed = new WeakMap<object, number>();
</script>

<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { isCheered } from '../game/cheering.ts';
  import type { Session } from '../game/session.svelte.ts';
  import type { Preferences } from '../storage/preferences.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import Bubble from './Bubble.svelte';
  import type { Cue, Show } from './show.ts';
  import { playSound, wakeSpeaker } from './speaker.ts';
  import { setTempo } from './tempo.ts';
  import Tips from './Tips.svelte';

  interface Props {
    show: Show<T>;
    session: Session<T>;
    table: HTMLElement;
    preferences: Preferences;
    tempo: number;
    racing: boolean;
    entries: Entries;
  }

  const MOST_NEWS = 4;
  /** In a race, the milliseconds for which a refusal stays. */
  const REFUSAL_LASTS = 4000;
  /** The share of a move's time on show after which a tip may appear. */
  const TIP_AFTER = 0.7;

  const { show, session, table, preferences, tempo, racing, entries }: Props = $props();
  const { look, sight, names, people, mover, chosenAt, skipped } = $derived(session);
  const moves = $derived(sight.moves);
  setTempo(() => tempo);

  /** The move to perform: one that has just been made, and not one that undo has gone back to. */
  let fresh = $state.raw<typeof sight>();
  $effect(() => {
    const now = moves;
    untrack(() => {
      const isNew = now > (performed.get(session) ?? chosenAt ?? now);
      performed.set(session, now);
      fresh = isNew && tempo > 0 && (!skipped || sight.result) ? sight : undefined;
    });
  });

  $effect(() => {
    if (!fresh) return undefined;
    const { latest, view, lastSeat, result } = fresh;
    return untrack(() => {
      if (!preferences.sound) return undefined;
      const felt = lastSeat !== null && people.includes(lastSeat);
      const cues: readonly Cue[] = result
        ? [{ sound: isCheered(result, people) ? 'win' : 'defeat' }]
        : show.cues(latest, view);
      const timers = cues.map(({ sound, delay = 0 }) =>
        setTimeout(playSound, delay * tempo, sound, felt),
      );
      return () => timers.forEach(clearTimeout);
    });
  });

  const wake = (): void => void (preferences.sound && tempo > 0 && wakeSpeaker());
  $effect(() => void (navigator.userActivation?.hasBeenActive && wake()));

  // A race moves on, and leaves a refusal behind.
  $effect(() => {
    if (!racing || !session.refusal) return undefined;
    const timer = setTimeout(() => (session.refusal = undefined), REFUSAL_LASTS);
    return () => clearTimeout(timer);
  });

  const firstMoves = untrack(() => moves);
  let isNewPractice = $state(untrack(() => session.practice && !session.hasPlayedOn));

  let read = $state.raw<typeof skipped>();
  const news = $derived.by(() => {
    if (!skipped || skipped === read || session.isSkipping || sight.result) return [];
    return sight.log
      .filter((line) => line.moves > skipped.after && show.isNews(line.event))
      .map(({ event }) => look.narrate(event, names));
  });
</script>

<svelte:window onclickcapture={wake} />

{#key fresh}
  {#if fresh}<show.Moments view={fresh.view} latest={fresh.latest} {names} />{/if}
{/key}

{#if news.length > 0}
  <Bubble {table} onclose={() => (read = skipped)}>
    <p data-news>
      <b>Meanwhile</b>
      {news.slice(-MOST_NEWS).join(' ')}
      {#if news.length > MOST_NEWS}The log has {news.length - MOST_NEWS} more.{/if}
    </p>
  </Bubble>
{:else if isNewPractice && moves === firstMoves && !sight.result}
  <Bubble {table} onclose={() => (isNewPractice = false)}>
    <p><b>Practice</b> Try another way. This game does not count in your record.</p>
  </Bubble>
{:else if preferences.help !== 'off' && mover !== undefined && session.routine === undefined && !racing}
  {#key moves}
    {const wait = $derived(TIP_AFTER * tempo * look.linger(sight.latest))}
    <Tips
      hidden={!!session.refusal}
      tips={show.tips}
      {table}
      {sight}
      {mover}
      since={chosenAt ?? moves}
      {wait}
      {entries}
    />
  {/key}
{/if}

<style>
  p {
    padding: 0.35rem 0 0.35rem 0.7rem;
  }

  b {
    margin-right: 0.2em;
    color: var(--glow);
  }
</style>
