<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import type { SeatKind } from '#src/play/game/address.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import type { HostRoom } from '../host-room.svelte.ts';
  import type { Chair } from '../protocol/messages.ts';

  const { room, seat, onclose }: { room: HostRoom<T>; seat: Seat; onclose: () => void } = $props();
  const { name, taker } = untrack(() => nth(room.state?.chairs ?? [], seat));

  const CHOICES: readonly [SeatKind, label: string, already: Chair['taker']][] = [
    ['guest', taker === 'guest' ? 'A new phone' : 'Another phone', 'free'],
    ['human', 'Someone at this device', 'host'],
    ['easy', 'An easy bot', 'easy'],
    ['coach', 'A strong bot', 'coach'],
  ];

  function choose(kind: SeatKind): void {
    room.handOver(seat, kind);
    room.isOpen = false;
    onclose();
  }
</script>

<Sheet title="Who plays {name}’s seat?" {onclose}>
  <p class="muted small">
    The game goes on from here, and whoever takes the seat sees its secrets. If that leaves one
    player at this device, they show here at once.
    {#if taker === 'guest'}The phone that has it now loses it.{/if}
  </p>
  {#each CHOICES as [kind, label, already] (kind)}
    {#if taker !== already}<button class="button" onclick={() => choose(kind)}>{label}</button>{/if}
  {/each}
</Sheet>
