<!-- @component What this adventure's cards ask for and its trapdoors do, in the rule pages' words. -->
<script lang="ts">
  import { expand, unique } from '#machines/core/lists.ts';
  import { listed } from '#machines/core/words.ts';
  import { ITEMS, TRAPDOORS } from '#machines/patatrap-quest/components.ts';
  import { rules } from '#machines/patatrap-quest/rules.ts';
  import { BOSS_NAMES, itemList, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
  import { TRAPDOOR_RULES } from '#machines/patatrap-quest/trapdoors.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import { Entries } from '#src/play/table/entries.svelte.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import { TRAPDOOR_ART } from './art.ts';

  const { view }: { view: View } = $props();
  const entries = new Entries(rules.slug);
  const mix = $derived(view.components.adventures[view.adventure]);
  const used = $derived(TRAPDOORS.filter((trapdoor) => mix.trapdoors[trapdoor]));
  const boss = $derived(BOSS_NAMES[view.adventure]);
  let open = $state(false);

  function show(): void {
    entries.load();
    open = true;
  }
</script>

<button class="moon" aria-label="Key to the trapdoors" aria-haspopup="dialog" onclick={show}>
  Key
</button>

{#if open}
  <Sheet title="Key to {boss}’s castle" onclose={() => (open = false)}>
    <p class="small">
      <b>{boss}’s cards ask for {itemList(expand(ITEMS, mix.cards))}</b>, one Item a card. The
      counts on this sheet are mostly ours. <StandingBadge standing="stand-in" />
    </p>
    {#if entries.failed}
      <p class="notice bad">The rules could not be fetched. Close this and open it to try again.</p>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul class="bare stack" tabindex="0" aria-label="Trapdoors">
      {#each unique(used.map((trapdoor) => TRAPDOOR_RULES[trapdoor])) as rule (rule)}
        {const alike = $derived(used.filter((trapdoor) => TRAPDOOR_RULES[trapdoor] === rule))}
        {const entry = $derived(entries.get(rule))}
        <li>
          <span class="icons" aria-hidden="true">
            {#each alike as trapdoor (trapdoor)}
              {const { Icon, colour } = $derived(TRAPDOOR_ART[trapdoor])}
              <span style:background={colour}><Icon /></span>
            {/each}
          </span>
          <div class="small">
            <b>{listed(alike.map((each) => `${mix.trapdoors[each]} × ${TRAPDOOR_NAMES[each]}`))}</b>
            {#if entry}
              <p>{entry.text} <StandingBadge standing={entry.provenance.standing} /></p>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  </Sheet>
{/if}

<style>
  .moon {
    position: absolute;
    top: 2.5%;
    right: 2.5%;
    width: max(var(--tap), 12%, 2.2em);
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fffbe8, #e6d8a6);
    color: #241a3c;
    font: 700 0.9rem var(--display);
  }

  .moon:focus-visible {
    outline-color: #fff;
  }

  ul {
    --gap: 0.7rem;
  }

  li {
    display: flex;
    align-items: start;
    gap: 0.7rem;
  }

  .icons {
    display: grid;
    gap: 0.2rem;
  }

  .icons span {
    display: grid;
    padding: 0.3rem;
    border-radius: 0.5rem;
    color: #fff;
    font-size: 1.7rem;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    li {
      flex-direction: column;
      gap: 0.2rem;
    }

    .icons {
      display: flex;
      flex-wrap: wrap;
    }
  }
</style>
