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
