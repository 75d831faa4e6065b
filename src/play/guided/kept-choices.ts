// What a reader has entered in a widget stays in the page's history entry, so it outlasts Back.
import type { Choices, Field } from '#machines/core/scene.ts';
import { keep, kept } from '#src/site/history.ts';

export function keepChoices(widget: string, choices: Choices): void {
  keep({ widgets: { ...kept().widgets, [widget]: choices } });
}

/** Those that the fields still offer, since the reader's box may have changed meanwhile. */
export function keptChoices(widget: string, fields: readonly Field[]): Choices | undefined {
  const choices = kept().widgets?.[widget];
  if (!choices) return undefined;
  return Object.fromEntries(
    fields.flatMap(({ id, options }) =>
      options.filter(({ value }) => value === choices[id]).map(({ value }) => [id, value]),
    ),
  );
}
