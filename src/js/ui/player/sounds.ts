// This module plays the game's sounds. The ZzFX library synthesises them from a few numbers, so there are no audio
// files.

import { signal } from '@preact/signals';
import { setting } from '../model/setting.js';

/**
 * A `Tone` starts at `hz` and dies away over `seconds`. `slide` bends its pitch up, or down if it is negative, and
 * `jump` is added to the pitch after a third of that time.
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

/** A sound that would start more than this late is dropped, since it would not match what is on screen. */
const LATE_MS = 250;
/** This is ZzFX's number for a triangle wave, which is soft but can still be heard on a phone's speaker. */
const TRIANGLE = 1;

const muted = setting('slidemaze.muted');
export const isMuted = signal(muted.read() === 'true');

export function toggleSound(): void {
  isMuted.value = !isMuted.value;
  muted.write(String(isMuted.value));
}

/**
 * Returns the synthesiser once it is ready to play. ZzFX opens the audio device when it is imported, which browsers
 * allow only after user input, so the import waits for the first sound.
 */
async function synthesiser() {
  const { ZZFX } = await import('zzfx');
  await ZZFX.audioContext.resume();
  return ZZFX;
}

const samples = new Map<Sound, number[]>();

/** Plays a sound after `ms`, unless `cancelled` is aborted by then. Call it only in response to user input. */
export function sound(name: Sound, ms: number, cancelled: AbortSignal): void {
  if (isMuted.peek()) return;
  const due = performance.now() + ms;
  const { hz, seconds, volume = 1, slide, jump, noise }: Tone = TONES[name];
  // ZzFX's parameters are positional: volume, randomness, frequency, attack, sustain, release, shape, shapeCurve,
  // slide, deltaSlide, pitchJump, pitchJumpTime, repeatTime and noise.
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
