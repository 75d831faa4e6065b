/** Filled in by the build, from the rules and the room's messages. */
declare const __RELEASE__: string;

export const RELEASE = __RELEASE__;
