// The parts of the table that a game's first throw does not need.
export { default as Belongings } from './Belongings.svelte';
export { default as Cards } from './Cards.svelte';
export { chanceOf } from './chance.ts';
export { default as News } from './News.svelte';
export { pinsFor } from './pins.ts';
export { default as Pins } from './Pins.svelte';
