//! This program writes the JavaScript bindings, the types and the final binary for a compiled
//! crate.
//!
//! It does the same as `wasm-bindgen --target web`, but compiles much faster, because it leaves out
//! that command's test runner and web server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, flags @ ..] = &arguments[..] else {
        return Err("usage: slidemaze-bindgen INPUT.wasm FOLDER [--keep-names]".into());
    };
    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(flags != ["--keep-names"])
        .generate(folder)?;
    Ok(())
}
