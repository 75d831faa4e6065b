<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import type { FinaleProps } from '#src/play/show/show.ts';
  import Gate from './Gate.svelte';

  const { view, result, cheered }: FinaleProps<KeyGame> = $props();
  const winner = $derived(nth(result.winners, 0));
  const cards = $derived(
    nth(view.adventurers, winner).holders.flatMap((holder) => view.cards[holder] ?? []),
  );
  const those = (fate: string): number[] =>
    view.adventurers.flatMap((each, seat) => (seat !== winner && each.fate === fate ? [seat] : []));
</script>

<Gate {winner} {cards} safe={those('safe')} locked={those('locked')} night={!cheered} />
