<!-- @component Leads a game that is played with the real box. -->
<script lang="ts" generics="C extends CompanionTypes">
  import { onMount, untrack } from 'svelte';
  import type { CompanionTypes } from '#machines/core/companion/companion.ts';
  import { Entries } from '#src/play/table/entries.svelte.ts';
  import RuleSheet from '#src/play/table/RuleSheet.svelte';
  import { guardTaps } from '#src/play/table/taps.ts';
  import Diaries from './Diaries.svelte';
  import type { Guide, Pictured } from './guide.ts';
  import Gather from './Gather.svelte';
  import type { Kit } from './lead.ts';
  import Leading from './Leading.svelte';
  import { Sitting } from './sitting.svelte.ts';

  const { guide, kit, ...pictured }: { guide: Guide<C>; kit: Kit } & Pictured<C> = $props();
  const sitting = untrack(() => new Sitting(guide, kit));
  const entries = new Entries(sitting.guide.slug);
  const { screen } = $derived(sitting);
  let ready = $state(false);

  $effect(() => void document.body.toggleAttribute('data-leading', !!screen));

  onMount(() => {
    guardTaps();
    entries.load();
    sitting.follow(location.search);
    document.documentElement.classList.remove('opening');
    ready = true;
  });
</script>

<svelte:window onstorage={() => sitting.catchUp()} onpageshow={() => sitting.catchUp()} />

<div
  class={['wrap stack', screen ? 'leading' : 'gathering']}
  data-companion={screen?.moment.phase ?? (ready ? 'players' : undefined)}
>
  {#if screen}
    <Leading {sitting} {screen} {entries} {pictured} />
  {:else}
    <h1>Play with your box</h1>
    <p class="lead">
      Put this phone in the middle of the table. It sets the game up with you, says whose turn it
      is, and teaches each rule when it comes up.
    </p>
    <noscript><p class="notice">The companion needs JavaScript.</p></noscript>
    {#if sitting.problem}<p class="notice bad" role="alert">{sitting.problem}</p>{/if}
    <Diaries slug={guide.slug} kept={sitting.kept} ondeleted={() => sitting.leave()} />
    <Gather {sitting} {ready} />
    <p class="small muted">
      {kit.coverage} If your rulebook says otherwise, your rulebook wins.
    </p>
  {/if}
  <RuleSheet {entries} />
</div>

<style>
  .gathering {
    max-width: 44rem;
    padding-block: 1.4rem 2rem;
  }

  .leading {
    max-width: 64rem;
  }

  /* The prompt needs the height. Its menu leads back to the other pages. */
  :global([data-leading] :is([data-game-tabs], body > footer)),
  :global(.opening [data-game-tabs]),
  :global(.opening) .gathering {
    display: none;
  }
</style>
