/** The build resolves this to the binary of the entry that it is bundling, deflated. */
declare module '#binary' {
  export const base64: string;
  /** In bytes, once inflated. */
  export const length: number;
}

/** The same binary as a file, which workerd compiles. */
declare module '#module' {
  const module: WebAssembly.Module;
  export default module;
}

/** One of the files in `start`, by where the bundle is to run. */
declare module '#start' {
  export function binary(): WebAssembly.Module | BufferSource;
}

/** The player of `ui/player`, built for a page of its own, and the licences of what is in it. */
declare module '#player' {
  export const script: string;
  export const styles: string;
  export const notices: string;
}

/** The part of the synthesiser that we use. The package has no types of its own. */
declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: number[][]): void;
  };
}
