import type { Lane } from '#machines/misfortune-lane/game.ts';
import { look } from '#src/games/misfortune-lane/look.ts';
import type { Teaching } from '#src/learn/teaching.ts';
import { dayFigures } from './figures/day.ts';
import { nightFigures } from './figures/night.ts';
import Piece from './Piece.svelte';
import { quiz } from './quiz.ts';

const figures = { ...dayFigures, ...nightFigures };

export const teaching: Teaching<Lane> = { look, Piece, figures, quiz };
