<!-- @component Tells whoever made a proposal that it came to nothing: it was refused, or it lapsed. -->
<script lang="ts" generics="T extends GameTypes">
  import { untrack } from 'svelte';
  import type { GameTypes } from '#machines/core/game.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import type { BaseRoom } from '../base-room.svelte.ts';
  import { GuestRoom } from '../guest-room.svelte.ts';
  import type { Proposal } from '../protocol/messages.ts';
  import { wordsOf } from '../words.ts';

  interface Props {
    room: BaseRoom<T>;
    /** The last proposal that this device has answered, or has withdrawn. */
    answered: string | undefined;
  }

  const LAPSED =
    'No answer came: the host reopened the room, or changed its seats. You can ask again.';

  const { room, answered }: Props = $props();
  const told = $derived(room.state);

  /** The count that a yes would change. */
  const stakeOf = ({ type }: Proposal): number | undefined =>
    type === 'favour' ? room.lobby.session?.sight.moves : told?.timeline;

  /** This device's proposal, until it is granted or withdrawn, or its end has been read. */
  let own = $state.raw<{ proposal: Proposal; stake: number | undefined }>();
  const close = (): undefined => (own = undefined);
  $effect.pre(() => {
    const proposal = told?.proposal;
    if (!proposal) return;
    const stake = untrack(() => stakeOf(proposal));
    own = room.seats.includes(proposal.by) ? { proposal, stake } : undefined;
  });
  $effect.pre(() => {
    if (own && (own.proposal.id === answered || own.stake !== stakeOf(own.proposal))) close();
  });

  const reason = $derived.by(() => {
    if (!own || !told || told.proposal) return undefined;
    if (told.declined?.id === own.proposal.id) return `${told.declined.by} said no.`;
    return room instanceof GuestRoom ? LAPSED : undefined;
  });
</script>

{#if told && own && reason}
  <Sheet title={wordsOf(told, own.proposal).asking} onclose={close}>
    <p role="alert">{reason}</p>
    <button class="button primary" onclick={close}>OK</button>
  </Sheet>
{/if}
