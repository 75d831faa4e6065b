<script lang="ts">
  import { roundsLeft } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { plural } from '#machines/core/words.ts';
  import Icon from './Icon.svelte';

  const { view }: { view: Pick<View, 'components' | 'moon' | 'night'> } = $props();
  const ICONS = { start: 'moon', refill: 'beast-eye', heal: 'hearts', black: 'evil-moon' };
  const spaces = $derived([...view.components.moon.track, 'black' as const]);
  const rounds = $derived(plural(roundsLeft(view), 'round'));
</script>

<div
  role="img"
  data-part="track"
  aria-label="Moon track: {view.night ? 'The Black Moon is up' : `${rounds} left`}"
>
  {#each spaces as space, index (index)}
    <span class={[space, { past: index < view.moon, now: index === view.moon }]}>
      <Icon name={ICONS[space]} />
    </span>
  {/each}
  <b>{view.night ? `Night ${view.night}` : rounds}</b>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 0.15rem 0.6rem 0.15rem 0.3rem;
    border-radius: 1rem;
    background: #262046;
    color: #cfc6ff;
    font-size: 0.9rem;
  }

  span {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    height: 1.45rem;
    border-radius: 1rem;
  }

  .heal {
    color: #ff9aa0;
  }

  .black {
    color: #fff;
    font-size: 1.2rem;
  }

  .past {
    opacity: 0.3;
  }

  .now {
    background: var(--glow);
    color: #262046;
  }

  b {
    margin-left: 0.3rem;
    color: #fff;
    font-size: 0.78rem;
    white-space: nowrap;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    div {
      flex-wrap: wrap;
      padding-inline: 0.3rem;
    }

    div,
    .black {
      font-size: 5cqw;
    }

    span {
      flex-basis: 4%;
    }

    b {
      flex-basis: 100%;
      margin: 0;
      text-align: center;
    }
  }
</style>
