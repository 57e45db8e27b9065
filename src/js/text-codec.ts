// Stand-ins for the two globals that wasm-bindgen needs and Jest's jsdom lacks.

/** Spelt as `\p{Surrogate}`, it would cost every import a millisecond, to load Unicode's tables. */
const LONE_SURROGATES = /[\uD800-\uDFFF]/gu;

class Utf8Decoder {
  declare native: TextDecoder | undefined;

  /** The platform's own decoder is slow to make, so that waits for the first text. */
  decode(bytes?: Uint8Array): string {
    if (!bytes) return '';
    if (globalThis.TextDecoder) this.native ??= new globalThis.TextDecoder('utf-8', { ignoreBOM: true });
    if (this.native) return this.native.decode(bytes);
    return decodeURIComponent(Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
  }
}

class Utf8Encoder {
  encode(text: string): Uint8Array {
    const escaped = encodeURIComponent(text.replace(LONE_SURROGATES, '\uFFFD'));
    const bytes = escaped.replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }
}

const encoder = globalThis.TextEncoder ?? Utf8Encoder;

export { encoder as TextEncoder, Utf8Decoder as TextDecoder };
