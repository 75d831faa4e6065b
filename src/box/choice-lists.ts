import type { Groups } from '#machines/core/box-format.ts';
import type { Choice } from './labels.ts';

/** Choices that depend on the rest of the form, such as a map's spaces, by the name of each list. */
export type ChoiceLists = (draft: Groups) => Readonly<Record<string, Choice[] | undefined>>;

const loaders = import.meta.glob<ChoiceLists>('/src/games/*/box-choices.ts', {
  import: 'choiceLists',
});

export async function loadChoiceLists(slug: string): Promise<ChoiceLists> {
  return (await loaders[`/src/games/${slug}/box-choices.ts`]?.()) ?? (() => ({}));
}
