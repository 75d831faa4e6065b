<script lang="ts">
  import { SCENARIOS } from '#machines/avel/pieces.ts';
  import type { View } from '#machines/avel/view.ts';
  import { nth } from '#machines/core/lists.ts';
  import Icon from './Icon.svelte';
  import { ENDINGS } from './narrate.ts';
  import { QUEST_TITLES } from './words.ts';

  const CHAPTERS = [
    {
      icon: 'frog',
      opens:
        'For a week the cook has heard digging under the pantry, and found wet footprints in the flour. Something wants what lies in the old treasury. Gear up before the Black Moon, then catch all three thieves.',
      won: 'Three hiccups, three shards. They hum in your hands, and a letter comes from the wizard Mirko: “Do not lick them. Bring them to me.”',
      lost: 'The bard sets down her lute. “No, that is not how it went,” she says, and begins the verse again.',
    },
    {
      icon: 'old-wagon',
      opens:
        'The shards will not lie still: overnight they have rolled off to three corners of the land. Fetch them with the cart, and buy the wizard his walls, seals and traps, before the moon track runs out.',
      won: 'Mirko counts everything twice and shuts the door. For nine nights the workshop clanks. On the tenth, three machines stand on the hills.',
      lost: 'The workshop’s lamp burns down with the bench still bare. Grease the axles, and try another road.',
    },
    {
      icon: 'gears',
      opens:
        'The machines are built, but they are hungry. Feed them the monsters that you defeat, and be quick: the ground by the crater has begun to click.',
      won: 'The last beetle topples, and three beams meet above the castle. Under that pale roof, all Avel sleeps late. The campaign is won.',
      lost: 'The hum falters. Mirko sighs, finds his spanner, and asks you to hold the lantern while he starts over.',
    },
  ];

  const { view }: { view: View } = $props();
  const { outcome, choice } = $derived(view);
  const index = $derived(SCENARIOS.findIndex((scenario) => scenario === choice.quest));
  const chapter = $derived(nth(CHAPTERS, index));
</script>

<section data-active>
  <span><Icon name={chapter.icon} /></span>
  <p class="chapter">
    Chapter {index + 1} of {CHAPTERS.length}{outcome
      ? outcome.won
        ? ': victory'
        : ': defeat'
      : ''}
  </p>
  <h2>{QUEST_TITLES[choice.quest]}</h2>
  <p>
    {outcome
      ? `${ENDINGS[outcome.cause]} ${outcome.won ? chapter.won : chapter.lost}`
      : chapter.opens}
  </p>
  <small>Our own telling, not the story book’s.</small>
</section>

<style>
  section {
    display: grid;
    place-content: space-evenly center;
    overflow-y: auto;
    justify-items: center;
    gap: 0.35rem;
    min-height: var(--scene-height);
    padding: 0.6rem 1.2rem;
    border: 6px double #b98a52;
    border-radius: var(--radius);
    background: #262046;
    color: #fff6e6;
    text-align: center;
  }

  span,
  .chapter {
    color: var(--glow);
  }

  span {
    font-size: clamp(2rem, 7dvh, 5rem);
    line-height: 0;
  }

  p {
    max-width: 30rem;
    font: 1.02rem/1.45 var(--display);
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    section {
      padding: 0.4rem;
    }
  }
</style>
