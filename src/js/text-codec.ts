// Stand-ins for the two globals that wasm-bindgen needs and Jest's jsdom lacks.

/** Spelt as `\p{Surrogate}`, it would cost every import a millisecond, to load Unicode's tables. */
const LONE_SURROGATES = /[\uD800-\uDFFF]/gu;

class Utf8Decoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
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

const decoder = globalThis.TextDecoder ?? Utf8Decoder;
const encoder = globalThis.TextEncoder ?? Utf8Encoder;

export { decoder as TextDecoder, encoder as TextEncoder };
