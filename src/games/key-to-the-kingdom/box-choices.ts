import * as v from 'valibot';
import { spacesOn } from '#machines/key-to-the-kingdom/atlas.ts';
import { SpotSchema, TrailSchema, type Spot } from '#machines/key-to-the-kingdom/components.ts';
import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import type { ChoiceLists } from '#src/box/choice-lists.ts';
import type { Choice } from '#src/box/labels.ts';

const KIND_NAMES: Record<Spot['kind'], string> = {
  track: 'Track',
  start: 'Start',
  white: 'White Dagger',
  black: 'Black Dagger',
  location: 'Key Location',
  dungeon: 'Dungeon',
  whirlpool: 'Whirlpool',
  bank: 'Bank',
};

const Lists = v.object({ spots: v.array(v.unknown()), trails: v.array(v.unknown()) });

/** The places on the map as it stands in the form. One that is half typed is left out. */
export const choiceLists: ChoiceLists = ({ board }) => {
  if (!v.is(Lists, board)) return {};
  const spots = board.spots.filter((spot) => v.is(SpotSchema, spot));
  const trails = board.trails.filter((trail) => v.is(TrailSchema, trail));
  const choiceOf = ({ id, kind, world }: Spot): Choice => ({
    value: id,
    label: `${id}: ${KIND_NAMES[kind]}, ${LOCATION_NAMES[world]}`,
  });
  const ofKind = (kind: Spot['kind']): Choice[] =>
    spots.filter((spot) => spot.kind === kind).map(choiceOf);
  const between = trails.flatMap((trail) =>
    spacesOn(trail).map((value, index) => ({
      value,
      label: `Space ${index + 1} from ${trail.from} to ${trail.to}`,
    })),
  );
  return {
    spots: spots.map(choiceOf),
    daggers: ofKind('white'),
    banks: ofKind('bank'),
    tracks: ofKind('track'),
    spaces: [...ofKind('track'), ...between],
  };
};
