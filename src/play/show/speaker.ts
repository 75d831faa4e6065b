import { SOUNDS, type Sound, type SoundName, type Voice } from './sounds.ts';

const LOUDNESS = 0.09;
const SILENT = 0.0001;

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Makes sound possible. Safari allows it only from inside a tap. */
export function wakeSpeaker(): void {
  if (!('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

function sourceOf(
  audio: AudioContext,
  { wave }: Voice,
): [source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam] {
  if (wave !== 'noise') {
    const tone = new OscillatorNode(audio, { type: wave });
    return [tone, tone, tone.frequency];
  }
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: 2 });
  return [noise, noise.connect(filter), filter.frequency];
}

function playVoice(audio: AudioContext, voice: Voice): void {
  const [source, output, pitch] = sourceOf(audio, voice);
  const start = audio.currentTime + voice.start;
  const end = start + voice.length;
  pitch.setValueAtTime(voice.from, start).exponentialRampToValueAtTime(voice.to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(LOUDNESS * voice.volume, start + Math.min(0.03, voice.length / 8))
    .exponentialRampToValueAtTime(SILENT, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Plays a sound, and its vibration too if `felt`. A device that can do neither stays quiet. */
export function playSound(name: SoundName, felt: boolean): void {
  const { voices, buzz }: Sound = SOUNDS[name];
  if (document.hidden || !context) return;
  if (context.state === 'running') for (const voice of voices) playVoice(context, voice);
  if (felt && buzz && 'vibrate' in navigator) navigator.vibrate(buzz);
}
