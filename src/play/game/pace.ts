export const RACE_PACES = ['slow', 'normal', 'fast'] as const;
export const PACES = [...RACE_PACES, 'instant'] as const;
export type RacePace = (typeof RACE_PACES)[number];
export type Pace = (typeof PACES)[number];

/** Multiplies every animation and every pause before a bot's move. */
export const TEMPO: Record<Pace, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
