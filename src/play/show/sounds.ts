/** One voice of a sound. Times are in seconds, and pitches in hertz. */
export interface Voice {
  /** `noise` is a hiss, filtered round the pitch. */
  readonly wave: OscillatorType | 'noise';
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly length: number;
  readonly volume: number;
}

export interface Sound {
  readonly voices: readonly Voice[];
  /** Milliseconds on and off. */
  readonly buzz?: number[];
}

const slide = (
  wave: Voice['wave'],
  [from, to]: readonly [number, number],
  length: number,
  { start = 0, volume = 1 } = {},
): Voice => ({ wave, from, to, start, length, volume });

const tune = (pitches: number[], gap: number, length: number): Voice[] =>
  pitches.map((pitch, place) => slide('triangle', [pitch, pitch], length, { start: place * gap }));

const knocks = (pitch: number, starts: number[]): Voice[] =>
  starts.map((start, place) =>
    slide('noise', [pitch + 170 * place, pitch], 0.05, { start, volume: 2.4 - 0.35 * place }),
  );

/** Every sound is made in the browser from these, so there is nothing to download. */
export const SOUNDS = {
  dice: { voices: knocks(1700, [0, 0.08, 0.14, 0.23, 0.29]), buzz: [8] },
  step: { voices: [slide('sine', [330, 190], 0.07)] },
  snap: { voices: [...knocks(2600, [0]), slide('sine', [620, 880], 0.06)], buzz: [8] },
  card: { voices: [slide('noise', [1400, 4200], 0.13, { volume: 1.3 })] },
  rummage: { voices: knocks(650, [0, 0.11, 0.19, 0.33]) },
  creak: {
    voices: [
      slide('sawtooth', [48, 95], 0.22, { volume: 0.35 }),
      slide('sawtooth', [80, 150], 0.28, { start: 0.2, volume: 0.3 }),
    ],
  },
  gain: { voices: tune([659, 988], 0.08, 0.2) },
  lose: { voices: tune([392, 294], 0.13, 0.26), buzz: [25] },
  hit: {
    voices: [slide('sine', [190, 55], 0.22, { volume: 1.6 }), ...knocks(900, [0])],
    buzz: [35],
  },
  whoosh: { voices: [slide('noise', [2600, 280], 0.7, { volume: 2 })], buzz: [15, 40, 15] },
  magic: { voices: tune([784, 988, 1175, 1568], 0.06, 0.3) },
  danger: {
    voices: [
      slide('sawtooth', [98, 62], 0.9, { volume: 0.4 }),
      slide('triangle', [139, 87], 0.9, { volume: 0.9 }),
    ],
    buzz: [60, 60, 90],
  },
  complete: { voices: tune([523, 659, 784], 0.07, 0.26), buzz: [20] },
  turn: { voices: tune([587, 880], 0.14, 0.35), buzz: [70, 70, 70] },
  win: { voices: tune([523, 659, 784, 1047, 784, 1047], 0.12, 0.4), buzz: [30, 50, 30, 50, 80] },
  defeat: { voices: tune([392, 370, 349, 262], 0.22, 0.5), buzz: [90] },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
