import type { RushOut } from '#machines/rush-out/game.ts';
import type { Teaching } from '#src/learn/teaching.ts';
import { baseFigures } from './figures/base-game.ts';
import { familiarFigures } from './figures/familiars.ts';
import Piece from './Piece.svelte';
import { quiz } from './quiz.ts';
import { shownLook } from './shown-look.ts';

export const teaching: Teaching<RushOut> = {
  look: shownLook,
  Piece,
  figures: { ...baseFigures, ...familiarFigures },
  quiz,
};
