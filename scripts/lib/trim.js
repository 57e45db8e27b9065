// Changes to the compiled binary that make it smaller and quicker to load.

import binaryen from 'binaryen';

/** Rust's functions that word a panic. None of them returns. */
const PANICS = /^(core|<?alloc)\b.*::(panicking::.*|\w+_fail(ed)?|handle_error|handle_alloc_error)$/;

/** @param {binaryen.Module} module */
export function functionsOf(module) {
  const length = module.getNumFunctions();
  return Array.from({ length }, (_, i) => binaryen.getFunctionInfo(module.getFunctionByIndex(i)));
}

/**
 * @param {binaryen.Module} module
 * @param {binaryen.FunctionInfo} info
 * @param {binaryen.ExpressionRef} body
 */
function redefine(module, { name, params, results }, body) {
  module.removeFunction(name);
  module.addFunction(name, params, results, [], body);
}

/**
 * A panic has nowhere to print its message, and ends as a trap. So it may as well start as one.
 * @param {binaryen.Module} module
 */
export function dropPanicMessages(module) {
  for (const info of functionsOf(module)) {
    if (PANICS.test(info.name)) redefine(module, info, module.unreachable());
  }
}

/**
 * Node 20 compiles an adapter at load for each signature among the imports, and among the exports
 * that return several values. Without these two features, wasm-bindgen passes only numbers, and
 * returns one at most. The standard library lists them whatever the compiler's flags say.
 * @param {binaryen.Module} module
 */
export function askForPlainSignatures(module) {
  module.setFeatures(module.getFeatures() & ~(binaryen.Features.ReferenceTypes | binaryen.Features.Multivalue));
}

/**
 * JavaScript ignores spare arguments, sees no difference between an i32 and its f64, and returns
 * `undefined` as 0. So one wide signature, and one adapter, can serve every import.
 * @param {binaryen.Module} module
 * @returns the number of parameters in that signature
 */
export function shareImportSignature(module) {
  const { i32, f64, none, expandType, createType } = binaryen;
  const imports = functionsOf(module).filter(({ base }) => base);
  /** @type {binaryen.Type[]} */
  const slots = [];
  for (const { params } of imports) {
    for (const [slot, type] of expandType(params).entries()) if (slots[slot] !== f64) slots[slot] = type;
  }
  for (const info of imports) {
    const given = expandType(info.params);
    const args = slots.map((type, slot) => {
      const arg = slot < given.length ? module.local.get(slot, given[slot]) : module.i32.const(0);
      return type === binaryen.getExpressionType(arg) ? arg : module.f64.convert_s.i32(arg);
    });
    const widened = `${info.name} widened`;
    module.addFunctionImport(widened, `${info.module}`, `${info.base}`, createType(slots), i32);
    const call = module.call(widened, args, i32);
    redefine(module, info, info.results === none ? module.drop(call) : call);
  }
  return slots.length;
}
