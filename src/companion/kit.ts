import type { Choosable } from '#machines/core/game.ts';
import type { GameContent } from '#src/catalogue/types.ts';
import type { Kit } from './lead.ts';

/** Made as the page is built. A step or a picture that is our stand-in is left out. */
export function kitOf({ checklist, rules, pieces, facts }: GameContent, game: Choosable): Kit {
  const { variants, extras, settings, changes, seats } = game;
  const isOurs = (id: string | undefined): boolean =>
    rules.some((rule) => rule.id === id && rule.provenance.standing === 'stand-in');
  const all = pieces.flatMap((group) => group.pieces);
  return {
    choosable: { variants, extras, settings, changes, seats },
    coverage: facts.coverage,
    caveats: Object.fromEntries(
      rules.flatMap(({ id, provenance: { standing } }) =>
        standing === 'reported' || standing === 'ruling' ? [[id, standing]] : [],
      ),
    ),
    checklist: checklist
      .filter(({ rule }) => !isOurs(rule))
      .map((step) => ({
        ...step,
        shows: undefined,
        pictures: step.pictures.filter((id) => !isOurs(all.find((each) => each.id === id)?.rule)),
      })),
  };
}
