import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { look } from '#src/games/key-to-the-kingdom/look.ts';
import type { Teaching } from '#src/learn/teaching.ts';
import { figures } from './figures.ts';
import Piece from './Piece.svelte';
import { quiz } from './quiz.ts';

export const teaching: Teaching<KeyGame> = { look, Piece, figures, quiz };
