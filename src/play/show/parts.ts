// The parts of a show that are the same for every game, fetched together.
export { default as ChildAdvice } from './ChildAdvice.svelte';
export { default as Stage } from './Stage.svelte';
