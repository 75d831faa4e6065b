import { nth } from '#machines/core/lists.ts';
import { plural } from '#machines/core/words.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { faceName, placeName } from '#machines/rush-out/names.ts';
import { isPlaced } from '#machines/rush-out/pieces.ts';
import { ROWS } from '#machines/rush-out/places.ts';
import { SORCERER, type Piece } from '#machines/rush-out/state.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import './fit.css';
import workerUrl from './worker.ts?worker-chunk';

const nameOf = (piece: Piece): string =>
  piece.kind === 'familiar' ? 'your Familiar' : `a ${piece.face ? faceName(piece.face) : 'die'}`;

export const review: ReviewLook<RushOut> = {
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
  measure: 'Each side’s chance, roughly',
  sides: (names) => [nth(names, SORCERER), 'The heroes'],
  describe(move, view, seat) {
    const { pieces, location } = nth(view.players, seat);
    const from = location ? ` from ${placeName(view, location)}` : '';
    switch (move.type) {
      case 'place': {
        const piece = nth(pieces, move.piece);
        const isPlain = piece.kind === 'die' && piece.face === move.as;
        const as = isPlain ? '' : `, as a ${faceName(move.as)}`;
        const aim =
          move.aim === undefined ? '' : `, to clear ${placeName(view, nth(ROWS.heroes, move.aim))}`;
        return `Put ${nameOf(piece)} on ${placeName(view, move.on)}${as}${aim}`;
      }
      case 'retrieve':
        return `Take ${nameOf(nth(pieces, move.piece))} back${from}`;
      case 'leave':
        return `Take ${plural(pieces.filter(isPlaced).length, 'piece')} back${from}`;
      case 'roll':
        return move.keep.length > 0
          ? `Keep ${plural(move.keep.length, 'die', 'dice')}, and roll the rest`
          : 'Roll';
      case 'wait':
        return view.rollsFirst ? 'End your turn' : 'Wait';
      case 'ready':
        return 'Get ready';
    }
  },
};
