import type { RushOut } from '#machines/rush-out/game.ts';
import { look } from '#src/games/rush-out/look.ts';
import type { Look } from '#src/play/look.ts';
import Shown from './Shown.svelte';

export const shownLook: Look<RushOut> = { ...look, Table: Shown };
