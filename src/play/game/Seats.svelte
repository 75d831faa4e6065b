<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import Remove from '~icons/lucide/x';
  import { SEAT_KINDS, type SeatKind } from './address.ts';
  import { KIND_TITLES } from './titles.ts';

  interface Props {
    seats: { name: string; kind: SeatKind }[];
    limits: { min: number; max: number };
    seatNames: readonly string[];
    /** A seat to mark, because an earlier one has the same name. */
    twin: number | undefined;
  }

  let { seats = $bindable(), limits, seatNames, twin }: Props = $props();
</script>

<ol class="bare stack">
  {#each seats as seat, index (seat)}
    <li>
      <input
        type="text"
        maxlength="20"
        autocomplete="off"
        aria-label="Name of seat {index + 1}"
        aria-invalid={index === twin}
        placeholder={seatNames[index]}
        bind:value={seat.name}
      />
      <select aria-label="Who plays seat {index + 1}" bind:value={seat.kind}>
        {#each SEAT_KINDS as kind (kind)}<option value={kind}>{KIND_TITLES[kind]}</option>{/each}
      </select>
      <button
        type="button"
        class="button quiet"
        aria-label="Remove seat {index + 1}"
        disabled={seats.length <= limits.min}
        onclick={() => seats.splice(index, 1)}
      >
        <Remove />
      </button>
      {#if index === twin}
        <p class="notice bad small" role="alert">
          Two players are called {seat.name.trim() || seatNames[index]}. Give each a different name.
        </p>
      {/if}
    </li>
  {/each}
</ol>
{#if seats.length < limits.max}
  <button type="button" class="button" onclick={() => seats.push({ name: '', kind: 'easy' })}>
    <Plus /> Add a player
  </button>
{/if}

<style>
  ol {
    --gap: 0.4rem;
    max-width: 30rem;
    margin-block: 0.5rem;
  }

  p {
    grid-column: 1 / -1;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  input {
    flex: 1 1 6rem;
    width: 0;
  }
</style>
