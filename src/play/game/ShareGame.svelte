<script lang="ts" generics="T extends GameTypes">
  import type { Game, GameTypes } from '#machines/core/game.ts';
  import { writeSave, type Save } from '#machines/core/save-format.ts';
  import { fromSave, toSave } from '#machines/core/save.ts';
  import { packGame } from '#src/share/game-link.ts';
  import LinkCard from '#src/share/LinkCard.svelte';
  import Download from '~icons/lucide/download';
  import { download } from '../storage/download.ts';
  import Sheet from '../table/Sheet.svelte';

  const { game, save, onclose }: { game: Game<T>; save: Save; onclose: () => void } = $props();
  const { match } = $derived(fromSave(game, save));
  const over = $derived(game.result(match.last.position) !== undefined);
  let replay = $derived(over);

  const address = (packed: string): string =>
    `${location.origin}${location.pathname}#${replay ? 'replay' : 'game'}=${packed}`;

  function exportFile(): void {
    const name = `${game.slug}-move-${match.last.moves}.json`;
    download(name, writeSave(toSave(game, match, Date.now())));
  }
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
  {#await packGame(game, match) then { whole, brief }}
    <LinkCard url={address(whole)} short={address(brief)} />
  {:catch}
    <p class="notice bad">This browser cannot make the link. Save the game as a file instead.</p>
  {/await}
  <button class="button" onclick={exportFile}><Download /> Save as a file</button>
</Sheet>
