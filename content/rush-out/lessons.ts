import { familiarLessons } from './lessons/familiars.ts';
import { heroLessons } from './lessons/hero.ts';
import { sorcererLessons } from './lessons/sorcerer.ts';

export const lessons = [...heroLessons, ...sorcererLessons, ...familiarLessons];
