// The game's sounds, which ZzFX synthesises.

import { signal } from '@preact/signals';
import { setting } from '../model/setting.js';

/**
 * A tone that starts at `hz` and dies away over `seconds`. `slide` bends its pitch, and `jump` is added to the pitch
 * after a third of that time.
 */
interface Tone {
  hz: number;
  seconds: number;
  volume?: number;
  slide?: number;
  jump?: number;
  noise?: number;
}

const TONES = {
  roll: { hz: 180, seconds: 0.1, volume: 0.25, slide: 3, noise: 1 },
  bump: { hz: 150, seconds: 0.09, volume: 1.6, slide: -2 },
  blocked: { hz: 105, seconds: 0.06 },
  back: { hz: 420, seconds: 0.05, volume: 0.5, slide: -4 },
  gem: { hz: 1047, seconds: 0.2, jump: 521 },
  key: { hz: 659, seconds: 0.2, jump: 329 },
  portal: { hz: 260, seconds: 0.18, slide: 9 },
  break: { hz: 220, seconds: 0.16, noise: 6 },
  shut: { hz: 196, seconds: 0.12, jump: -65 },
  fall: { hz: 520, seconds: 0.42, slide: -2 },
  do: { hz: 523, seconds: 0.2 },
  mi: { hz: 659, seconds: 0.2 },
  sol: { hz: 784, seconds: 0.2 },
  high: { hz: 1047, seconds: 0.5 },
} satisfies Record<string, Tone>;

export type Sound = keyof typeof TONES;

/** A sound that could not start within this time is dropped, since it would no longer belong to what is on screen. */
const LATE_MS = 250;
/** ZzFX's number for a triangle wave, which is soft and still carries on a phone's speaker. */
const TRIANGLE = 1;

const muted = setting('slidemaze.muted');
export const isMuted = signal(muted.read() === 'true');

export function switchSound(): void {
  isMuted.value = !isMuted.value;
  muted.write(String(isMuted.value));
}

/**
 * Gives the synthesiser once it can sound. ZzFX opens the audio device as it loads, which a browser allows only after an
 * input. So it is loaded here, for the first sound.
 */
async function synthesiser() {
  const { ZZFX } = await import('zzfx');
  await ZZFX.audioContext.resume();
  return ZZFX;
}

const samples = new Map<Sound, number[]>();

/** Plays a sound after `ms`, unless `cancelled` is aborted by then. This must be called in answer to an input. */
export function sound(name: Sound, ms: number, cancelled: AbortSignal): void {
  if (isMuted.peek()) return;
  const due = performance.now() + ms;
  const { hz, seconds, volume = 1, slide, jump, noise }: Tone = TONES[name];
  const parameters = [volume, 0, hz, 0.004, 0.01, seconds, TRIANGLE, 1, slide, 0, jump, seconds / 3, 0, noise];
  synthesiser().then(
    (zzfx) =>
      setTimeout(() => {
        if (cancelled.aborted || isMuted.peek() || performance.now() > due + LATE_MS) return;
        samples.set(name, samples.get(name) ?? zzfx.buildSamples(...parameters));
        zzfx.playSamples([samples.get(name) as number[]]);
      }, due - performance.now()),
    // A browser without audio plays the game in silence.
    () => {},
  );
}
