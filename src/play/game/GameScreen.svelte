<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import { capitalised, listed } from '#machines/core/words.ts';
  import { catchFocus } from '#src/site/catch-focus.ts';
  import { loadOrRetry } from '#src/site/load-or-retry.ts';
  import MenuIcon from '~icons/lucide/ellipsis-vertical';
  import UndoIcon from '~icons/lucide/undo-2';
  import type { Show } from '../show/show.ts';
  import { AfterPaint } from '../table/after-paint.ts';
  import Confirm from '../table/Confirm.svelte';
  import { Controls } from '../table/controls.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import Late from '../table/Late.svelte';
  import { touchRing } from '../table/touch-ring.ts';
  import Prompt from '../table/Prompt.svelte';
  import Surface from '../table/Surface.svelte';
  import { afterCalm } from '../table/taps.ts';
  import { keepAwake } from '../table/wake-lock.ts';
  import Curtain from './Curtain.svelte';
  import type { Lobby } from './lobby.svelte.ts';
  import Log from './Log.svelte';
  import { TEMPO } from './pace.ts';
  import Pause from './Pause.svelte';
  import type { Session } from './session.svelte.ts';
  import { variantTitle } from './titles.ts';

  const { lobby, session, entries }: { lobby: Lobby<T>; session: Session<T>; entries: Entries } =
    $props();

  let sheet = $state<'menu' | 'undo' | 'share'>();
  let replay = $state.raw(untrack(() => (lobby.opensInReplay ? session.replay() : undefined)));
  const onclose = (): undefined => (sheet = undefined);

  const { look, setup, names, curtainFor, held, heldBy, waiting } = $derived(session);
  const sight = $derived(replay?.sight(session.sight.viewer) ?? session.sight);
  const over = $derived(!!session.sight.result);
  const timed = $derived(!!session.sight.timing);
  const { preferences, room } = $derived(lobby);
  const helped = $derived(preferences.help !== 'off');
  const coached = $derived(preferences.help === 'always' || (helped && session.wantsHint));
  const forChild = $derived(!!look.hasChildCoach && preferences.child);
  const pace = $derived(lobby.addressPace ?? preferences[timed ? 'racePace' : 'pace']);
  const tempo = $derived(session.isSkipping ? 0 : TEMPO[pace]);
  const controls = $derived(replay ? new Controls<T>() : session.controls(coached));
  const racing = $derived(session.hasClock(tempo));
  const covered = $derived(!!sheet || !!entries.openId || !!session.asking);
  /** In a room, one person's reading does not stop the bots. */
  const paused = $derived(!!waiting || (racing && held) || (!room && (!!replay || covered)));
  const told = $derived(sight.latest.map((event) => look.narrate(event, names)));

  const prompt = $derived.by(() => {
    const { mover, people, routine } = session;
    const [acting = 0] = sight.awaited;
    if (waiting) return waiting;
    if (racing && held) return heldBy === undefined ? 'Paused.' : `Paused by ${names[heldBy]}.`;
    if (racing && room && mover === undefined) return 'The race is on!';
    if (curtainFor !== undefined) {
      const holdsIt = sight.lastSeat === acting;
      return holdsIt ? `Only ${names[acting]} may look.` : `Pass the device to ${names[acting]}.`;
    }
    if (routine !== undefined)
      return look.meanwhile?.(sight.view, routine, names) ?? 'Play goes on…';
    if (mover === undefined && look.waitsForAll?.(sight.view)) {
      const slow = sight.awaited.filter((seat) => nth(setup.seats, seat).kind === 'human');
      return `Waiting for ${listed(slow.map((seat) => nth(names, seat))) || 'the bots'}…`;
    }
    if (mover === undefined) {
      return `${names[acting]} ${session.breakdown ? 'cannot move.' : 'is playing…'}`;
    }
    const task = look.prompt(sight.view, mover, names);
    if (racing) return capitalised(task);
    return people.length === 1 ? `Your turn: ${task}` : `${names[mover]}, ${task}`;
  });

  const advice = $derived.by(() => {
    const { advice, mover = 0, people } = session;
    if (!coached || !advice || waiting) return undefined;
    return racing && people.length > 1 ? `${names[mover]}: ${advice.reason}` : advice.reason;
  });

  const action = $derived.by(() => {
    if (curtainFor !== undefined || session.breakdown || paused) return undefined;
    if (session.mover !== undefined) {
      return helped && !coached
        ? { label: 'Hint', run: () => (session.wantsHint = true) }
        : undefined;
    }
    if (tempo === 0 || timed || room) return undefined;
    return { label: 'Skip', run: () => (session.skipped = { after: sight.moves }) };
  });

  type Lively = typeof import('../show/parts.ts') & { readonly show: Show<T> };
  let lively = $state.raw<Lively>();
  let table = $state<HTMLElement>();
  /** A first move needs none of the show, unless a child's coach is to suggest it, or a phone to chime for it. */
  const wantsShow = $derived(
    forChild ||
      !!room ||
      session.practice ||
      over ||
      session.chosenAt !== undefined ||
      !!session.skipped ||
      !session.people.length,
  );
  $effect(() => {
    if (!wantsShow) return;
    void loadOrRetry('The game’s tips and sounds', () =>
      Promise.all([import('../show/parts.ts'), look.loadShow()]),
    ).then(([parts, show]) => (lively = { ...parts, show }));
  });

  /** The log follows a frame behind, so that a tap shows on the board first. */
  let logged = $state.raw(untrack(() => sight));
  const logging = new AfterPaint();
  $effect(() => {
    const latest = replay ? sight : session.settled;
    logging.do(() => (logged = latest));
  });

  /** Whether a race has just stopped, under fingers that have not. */
  let justRaced = $state(false);
  $effect(() => (racing ? () => (justRaced = true) : undefined));
  $effect(() => void (room && racing && (covered || replay) && !held && session.hold(true)));
  $effect(() => (racing ? session.runRace(tempo, paused) : undefined));
  $effect(() => (paused ? undefined : session.runBot(tempo)));
  $effect(() => (coached ? session.runCoach() : undefined));
  $effect(() => (over ? undefined : keepAwake()));
  $effect(() => void (session.isLookingBack = session.reviewing || !!replay));

  const loadEnding = (): Promise<typeof import('./Ending.svelte')> => import('./Ending.svelte');
  const loadMenu = (): Promise<typeof import('./Menu.svelte')> => import('./Menu.svelte');
  const isUnderWay = $derived(session.sight.moves >= 20);
  // Fetched early, in case the connection has gone by then. If this fails, `Late` tries again.
  $effect(() => {
    if (wantsShow)
      Promise.all([loadMenu(), import('../table/RuleText.svelte')]).catch(() => undefined);
    if (isUnderWay) loadEnding().catch(() => undefined);
  });

  function takeBack(): void {
    if (session.undoing === 'makes-practice') sheet = 'undo';
    else session.undo();
  }

  function onreplay(): void {
    sheet = undefined;
    replay = session.replay();
  }
</script>

{#snippet undo()}
  <button
    class="button quiet"
    aria-label="Undo"
    disabled={session.undoing === 'impossible'}
    onclick={takeBack}
  >
    <UndoIcon />
  </button>
{/snippet}

{#snippet childAdvice()}
  {#if lively?.show.childCoach && session.advice}
    <lively.ChildAdvice
      coach={lively.show.childCoach}
      view={sight.view}
      advice={session.advice}
      speech={preferences.speech}
      onspeech={(speech) => lobby.prefer({ speech })}
    />
  {/if}
{/snippet}

<h1 class="visually-hidden" tabindex="-1" {@attach !replay && !session.reviewing && catchFocus}>
  {variantTitle(look, setup.variant)}
</h1>
{#if session.reviewing}
  {const close = (): boolean => (session.reviewing = false)}
  <Late
    what="The review"
    load={() =>
      Promise.all([import('../review/Review.svelte'), look.loadReview(), look.loadShow()])}
    onclose={close}
  >
    {#snippet children([{ default: Review }, words, { isNews }])}
      <Review {lobby} {session} {words} {isNews} {entries} onclose={close} />
    {/snippet}
  </Late>
{:else}
  <div class="screen">
    <div class="stack table">
      {#if replay}
        <Late what="The replay" load={() => import('./Replay.svelte')}>
          {#snippet children({ default: Replay })}
            {#if replay}<Replay walk={replay} onclose={() => (replay = undefined)} />{/if}
          {/snippet}
        </Late>
      {:else if sight.result}
        <Late what="The result" load={loadEnding}>
          {#snippet children({ default: Ending })}
            {#if sight.result}
              <Ending
                {lobby}
                {session}
                {entries}
                result={sight.result}
                show={lively?.show}
                onreview={() => (session.reviewing = true)}
                {onreplay}
                onshare={() => (sheet = 'share')}
                {undo}
              />
            {/if}
          {/snippet}
        </Late>
      {:else}
        <Prompt
          {entries}
          text={prompt}
          refusal={session.refusal}
          advice={advice && forChild ? childAdvice : advice}
          aside={told.at(-1)}
          {action}
        >
          {#snippet tools()}
            {#if room && session.people.length === 0 && !session.hasMatch}
              <!-- The shared table only watches. -->
            {:else if racing}
              <Pause
                bind:held={() => held, (now) => session.hold(now)}
                {covered}
                coached={coached && !waiting}
                disabled={held && !!waiting}
              />
            {:else}{@render undo()}{/if}
            <button class="button quiet" aria-label="Game menu" onclick={() => (sheet = 'menu')}>
              <MenuIcon />
            </button>
          {/snippet}
        </Prompt>
      {/if}

      <div class="stage" bind:this={table}>
        <Curtain
          name={curtainFor === undefined || replay ? undefined : names[curtainFor]}
          told={sight.lastSeat === null ? [] : told}
          watchFor={tempo * look.linger(sight.latest)}
          onlift={() => session.liftCurtain()}
        >
          <div data-repeats={racing || undefined} {@attach justRaced && !racing && afterCalm}>
            <Surface
              {look}
              {sight}
              {names}
              {controls}
              {tempo}
              {forChild}
              hints={look.marks ? preferences.marks : helped}
            />
          </div>
        </Curtain>
        {#if lively && table && !replay}
          <lively.Stage
            show={lively.show}
            {session}
            {table}
            {preferences}
            {tempo}
            {racing}
            {entries}
          />
        {/if}
      </div>
    </div>
    <Log
      {look}
      sight={logged.viewer === sight.viewer ? logged : sight}
      {names}
      {entries}
      practice={session.practice}
      fromBox={!!setup.fromBox}
    />
  </div>
{/if}

<div class="touch" {@attach touchRing}></div>

{#if session.asking}
  {const { title, text, action, suggested, confirm } = $derived(session.asking)}
  <Confirm
    {title}
    {action}
    marks={{ 'data-move': 'confirm', 'data-suggested': suggested ? '' : undefined }}
    onconfirm={confirm}
    onclose={() => (session.asking = undefined)}
  >
    <p>{text}</p>
  </Confirm>
{:else if sheet === 'menu'}
  <Late what="The menu" load={loadMenu} {onclose}>
    {#snippet children({ default: Menu })}
      <Menu {lobby} {session} {pace} {onreplay} onshare={() => (sheet = 'share')} {onclose} />
    {/snippet}
  </Late>
{:else if sheet === 'share'}
  <Late
    what="Sharing"
    load={() => Promise.all([import('./ShareGame.svelte'), look.loadGame()])}
    {onclose}
  >
    {#snippet children([{ default: ShareGame }, game])}
      <ShareGame {game} save={session.toSave()} {onclose} />
    {/snippet}
  </Late>
{:else if sheet === 'undo'}
  <Confirm
    title="Make this a practice game?"
    action="Undo, and mark as practice"
    onconfirm={() => session.undo()}
    {onclose}
  >
    <p>
      Something has been rolled or revealed since that move. You can still take it back, and the
      game is then marked as practice.
    </p>
  </Confirm>
{/if}

<style>
  .screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.8rem 1.5rem;
  }

  .table {
    --gap: 0.45rem;
  }

  .touch {
    position: fixed;
    z-index: 25;
    inset: -36px auto auto -36px;
    width: 72px;
    height: 72px;
    border: 2px solid #0003;
    border-radius: 50%;
    background: #fff6;
    opacity: 0;
    pointer-events: none;
    will-change: transform, opacity;
  }

  .stage {
    position: relative;
  }

  @media (min-width: 62rem) {
    .screen {
      grid-template-columns: minmax(0, 1fr) 21rem;
      padding-top: 0.4rem;
    }

    :global([data-shared-table]) .screen {
      grid-template-columns: minmax(0, 1fr) clamp(15rem, 100vw - 59rem, 21rem);
    }
  }
</style>
