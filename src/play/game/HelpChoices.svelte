<!-- @component How much help a table wants, on the setup screen and in the menu. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { HELP_LEVELS } from '../storage/preferences.ts';
  import type { Lobby } from './lobby.svelte.ts';

  const { lobby }: { lobby: Lobby<T> } = $props();
  const { look, preferences } = $derived(lobby);
  const TITLES = { off: 'Off', hint: 'When I ask', always: 'Always' };
  const switches = $derived([
    ['child', look.hasChildCoach && 'For a child: pictures and short words'],
    ['marks', look.marks],
    ['sound', 'Sound and vibration'],
  ] as const);
</script>

<div class="row" role="radiogroup" aria-label="The coach">
  {#each HELP_LEVELS as help (help)}
    <label class="chip">
      <input
        type="radio"
        name="help"
        checked={preferences.help === help}
        onchange={() => lobby.prefer({ help })}
      />
      {TITLES[help]}
    </label>
  {/each}
</div>
<div class="row">
  {#each switches as [key, label] (key)}
    {#if label}
      <label class="chip">
        <input
          type="checkbox"
          checked={preferences[key]}
          onchange={({ currentTarget }) => lobby.prefer({ [key]: currentTarget.checked })}
        />
        {label}
      </label>
    {/if}
  {/each}
</div>

<style>
  div + div {
    margin-top: 0.5rem;
  }
</style>
