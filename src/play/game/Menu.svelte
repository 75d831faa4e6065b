<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { capitalised } from '#machines/core/words.ts';
  import { routes } from '#src/site/site.ts';
  import People from '~icons/lucide/users';
  import Confirm from '../table/Confirm.svelte';
  import Sheet from '../table/Sheet.svelte';
  import HelpChoices from './HelpChoices.svelte';
  import type { Lobby } from './lobby.svelte.ts';
  import { PACES, RACE_PACES, type Pace } from './pace.ts';
  import type { Session } from './session.svelte.ts';
  import { variantTitle } from './titles.ts';

  interface Props {
    lobby: Lobby<T>;
    session: Session<T>;
    pace: Pace;
    onreplay: () => void;
    onshare: () => void;
    onclose: () => void;
  }

  const { lobby, session, pace, onreplay, onshare, onclose }: Props = $props();
  const { look, setup, sight, hasMatch } = $derived(session);
  const { room } = $derived(lobby);
  const preference = $derived(sight.timing ? 'racePace' : 'pace');
  let leaving = $state(false);
</script>

{#if leaving}
  <Confirm
    title="Leave, and lose this game?"
    action="Leave it for good"
    onconfirm={() => lobby.leave()}
    {onclose}
  >
    <p>It is not being saved. To come back to it, save it as a file first.</p>
    <button class="button" onclick={() => lobby.saveAsFile()}>Save as a file</button>
  </Confirm>
{:else}
  <Sheet title={variantTitle(look, setup.variant)} {onclose}>
    {#if room}
      <button class="button primary" onclick={() => (onclose(), (room.isOpen = true))}>
        <People /> The room: seats and invitation
      </button>
    {/if}
    <fieldset>
      <legend class="eyebrow">The coach</legend>
      <HelpChoices {lobby} />
    </fieldset>
    <!-- In a room, the host sets the pace of a race. -->
    <fieldset hidden={!hasMatch && !!sight.timing}>
      <legend class="eyebrow">{sight.timing ? 'Pace of the race' : 'Pace'}</legend>
      <div class="row">
        {#each sight.timing ? RACE_PACES : PACES as each (each)}
          <label class="chip">
            <input
              type="radio"
              name="pace"
              checked={pace === each}
              onchange={() => lobby.prefer({ [preference]: each })}
            />
            {capitalised(each)}
          </label>
        {/each}
      </div>
    </fieldset>
    {#if hasMatch}
      <button class="button" disabled={sight.lastSeat === null} onclick={onreplay}>
        Replay the game so far
      </button>
      <button class="button" onclick={onshare}>Share, or save as a file</button>
    {/if}
    <!-- An unsaved game lives in this tab, and so does a room, so it is left open. -->
    <a
      class="button"
      href={routes.game(look.game.slug, 'rules')}
      target={lobby.unsaved || room ? '_blank' : undefined}
    >
      Look up the rules
    </a>
    <button class="button" onclick={() => (lobby.unsaved ? (leaving = true) : lobby.leave())}>
      {room ? 'Leave the room for now' : 'New game, or a saved one'}
    </button>
    <p class="muted small">
      {#if hasMatch}
        {const { seed, salt } = $derived(session.toSave())}
        {#if !salt}Seed {seed}.{/if}
      {/if}
      {#if !hasMatch}
        The host’s device holds this game, and saves it.
        {#if session.people.length > 0}Your seat is kept on this one.{/if}
      {:else if lobby.unsaved}
        This game is not being saved: storage is {lobby.unsaved}.
      {:else}
        The game is saved as you play, in this browser only. Safari erases it after a week away, so
        <a href={routes.data()}>keep a backup</a>.
      {/if}
    </p>
  </Sheet>
{/if}
