import type { Avel } from '#machines/avel/game.ts';
import { look } from '#src/games/avel/look.ts';
import type { Teaching } from '#src/learn/teaching.ts';
import { additions } from './figures/additions.ts';
import { heroes } from './figures/heroes.ts';
import { land } from './figures/land.ts';
import { scenarios } from './figures/scenarios.ts';
import Piece from './Piece.svelte';
import { quiz } from './quiz.ts';

const figures = { ...land, ...heroes, ...additions, ...scenarios };

export const teaching: Teaching<Avel> = { look, Piece, figures, quiz };
