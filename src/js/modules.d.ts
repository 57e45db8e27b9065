// Types for the `#` modules, which the build supplies, and for a dependency that has no types.

/** `#binary` holds the wasm binary of the entry point that is being bundled, deflated and then encoded as base64. */
declare module '#binary' {
  export const base64: string;
  /** The size of the binary in bytes, once it is inflated. */
  export const length: number;
}

/** `#module` is the same binary as a `.wasm` file, which workerd (Cloudflare Workers) compiles on import. */
declare module '#module' {
  const module: WebAssembly.Module;
  export default module;
}

/** `#start` is one of the loaders in `start/`. The build picks the one for the runtime that the bundle targets. */
declare module '#start' {
  export function binary(): WebAssembly.Module | BufferSource;
}

/**
 * `#player` holds the script and the styles of `ui/player` as text, and the licence notices of the code in them.
 * `toHtml` embeds all three in a game's page.
 */
declare module '#player' {
  export const script: string;
  export const styles: string;
  export const notices: string;
}

/** This is the part of ZzFX, a sound synthesiser, that the player uses. */
declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: number[][]): void;
  };
}
