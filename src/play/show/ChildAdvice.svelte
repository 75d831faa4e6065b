<!-- @component The coach's advice for a child: a picture and short words, which it can say aloud. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import { speak, whenVoiced } from '#src/learn/voice.ts';
  import Speaking from '~icons/lucide/volume-2';
  import Silent from '~icons/lucide/volume-x';
  import type { ChildCoachProps, Show } from './show.ts';

  interface Props extends ChildCoachProps<T> {
    coach: NonNullable<Show<T>['childCoach']>;
    speech: boolean;
    onspeech: (speech: boolean) => void;
  }

  const { coach, view, advice, speech, onspeech }: Props = $props();
  const words = $derived(coach.say({ view, advice }));
  let hasVoice = $state(false);

  $effect(() => whenVoiced(() => (hasVoice = true)));
  $effect(() => (speech && hasVoice ? speak(words, () => undefined) : undefined));
</script>

<span class="picture" aria-hidden="true"><coach.Picture {view} {advice} /></span>
<span class="words" data-child-advice>{words}</span>
{#if hasVoice}
  <button
    class="button quiet"
    aria-label="Read aloud"
    aria-pressed={speech}
    onclick={() => onspeech(!speech)}
  >
    {#if speech}<Speaking />{:else}<Silent />{/if}
  </button>
{/if}

<style>
  .picture {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.15em;
    font-size: 1.45rem;
  }

  .words {
    flex: 1;
    font-size: 1rem;
    font-weight: 750;
    line-height: 1.15;
  }

  button {
    margin: -0.2rem -0.6rem -0.2rem 0;
  }
</style>
