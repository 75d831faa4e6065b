import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { look } from '#src/games/patatrap-quest/look.ts';
import type { Teaching } from '#src/learn/teaching.ts';
import { figures } from './figures.ts';
import Piece from './Piece.svelte';
import { quiz } from './quiz.ts';

export const teaching: Teaching<Patatrap> = { look, Piece, figures, quiz };
