import { createContext } from 'svelte';

/** What multiplies the length of each moment on a stage. */
export const [getTempo, setTempo] = createContext<() => number>();
