<!-- @component Every move that is not a tap on a tile or a die. -->
<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import { CASTLE } from '#machines/avel/pieces.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Late from '#src/play/table/Late.svelte';
  import MoveButton from './MoveButton.svelte';
  import { scrolledTo } from './scroll.ts';

  const table: TableProps<Avel> = $props();
  const { view, controls, latest } = $derived(table);
  const { seat, suggested } = $derived(controls.turn);
  const isActing = $derived(view.phase === 'act' && seat !== undefined);

  /** As a game opens a hero can only walk, rest or pass, so the other buttons are fetched later. */
  const isPlain = $derived(
    view.phase === 'act' &&
      heroOf(view).tile === CASTLE &&
      !view.cart &&
      heroOf(view).spirits.length === 0 &&
      controls.turn.legal.every(
        (move) => 'tile' in move || 'to' in move || move.type === 'endTurn',
      ) &&
      latest.some(({ type }) => type === 'began') &&
      (suggested?.type ?? 'move') === 'move',
  );
</script>

<div class="tray" {@attach scrolledTo(suggested)}>
  {#if isActing && controls.offered('move').length > 0}<p>Tap an outlined tile to move.</p>{/if}
  {#if !isPlain}
    <Late what="The buttons" load={() => import('./Choices.svelte')}>
      {#snippet children({ default: Choices })}<Choices {...table} />{/snippet}
    </Late>
  {/if}
  {#if isActing}
    <MoveButton
      label={['campfire', 'Rest', `+${view.components.hero.rest} hearts`]}
      control={controls.move({ type: 'rest' })}
    />
    <MoveButton
      label={['sands-of-time', 'End turn']}
      control={controls.move({ type: 'endTurn' })}
    />
  {/if}
</div>

<style>
  /* The padding is room for the glow round the suggested button. */
  .tray {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    min-height: var(--tap);
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }

  p {
    align-self: center;
    width: 100%;
    font-size: 0.88rem;
    font-weight: 700;
    text-align: center;
  }

  /* The hint gives way to any button other than Rest and End turn. */
  p:not(:nth-last-child(3)),
  :global([inert]) p {
    display: none;
  }
</style>
