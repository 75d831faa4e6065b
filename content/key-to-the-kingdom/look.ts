import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { look as inPlay } from '#src/games/key-to-the-kingdom/look.ts';
import type { Look } from '#src/play/look.ts';
import Lingering from './drawings/Lingering.svelte';

/** For widgets, lessons and the demonstration. */
export const look: Look<KeyGame> = { ...inPlay, Table: Lingering };
