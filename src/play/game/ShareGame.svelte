<script lang="ts" generics="T extends GameTypes">
  import type { Game, GameTypes } from '#machines/core/game.ts';
  import type { Save } from '#machines/core/save-format.ts';
  import { linkToSave } from '#src/share/game-link.ts';
  import LinkCard from '#src/share/LinkCard.svelte';
  import Download from '~icons/lucide/download';
  import { downloadSave } from '../storage/download.ts';
  import Sheet from '../table/Sheet.svelte';

  const { game, save, onclose }: { game: Game<T>; save: Save; onclose: () => void } = $props();
  const over = $derived(save.over);
  let replay = $derived(over);

  const address = (packed: string): string =>
    `${location.origin}${location.pathname}#${replay ? 'replay' : 'game'}=${packed}`;
</script>

<Sheet title="Share this game" {onclose}>
  {#if !over}
    <p class="notice small">
      The link and the file hold the game’s secrets: every hidden card, and the rolls to come.
    </p>
    <div class="row" role="radiogroup" aria-label="The link opens the game to">
      <label class="chip">
        <input type="radio" name="use" value={false} bind:group={replay} /> Carry on
      </label>
      <label class="chip">
        <input type="radio" name="use" value={true} bind:group={replay} /> Watch a replay
      </label>
    </div>
  {/if}
  {#await linkToSave(game, save) then { packed, isBrief }}
    {#if !isBrief}
      <p class="notice small">
        This game went on from a stored position, so its link must hold the whole table. The file is
        the surest way to send it.
      </p>
    {/if}
    <LinkCard url={address(packed)} />
  {:catch}
    <p class="notice bad">This browser cannot make the link. Save the game as a file instead.</p>
  {/await}
  <button class="button" onclick={() => downloadSave(save)}><Download /> Save as a file</button>
</Sheet>
