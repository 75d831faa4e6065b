import { range, unique } from '#machines/core/lists.ts';
import { chosen, type Choices, type Field } from '#machines/core/scene.ts';
import { capitalised } from '#machines/core/words.ts';
import type { Components } from '#machines/rush-out/components-schema.ts';
import type { Face } from '#machines/rush-out/components.ts';

/** One field for each die in a hand. It begins as `hand`, as far as the box's dice have those faces. */
export function handFields({ faces }: Components, group: string, hand: readonly Face[]): Field[] {
  const other = faces.find((face) => face !== 'star') ?? 'star';
  return hand.map((face, die) => ({
    id: `die-${die}`,
    label: `Die ${die + 1}`,
    group,
    initial: faces.includes(face) ? face : other,
    options: unique(faces).map((value) => ({ value, label: capitalised(value) })),
  }));
}

export const chosenHand = ({ faces }: Components, choices: Choices, dice: number): Face[] =>
  range(dice).map((die) => chosen(choices, `die-${die}`, faces));
