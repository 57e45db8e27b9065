//! Writes the JavaScript, the types and the final binary for a compiled crate.
//!
//! This is `wasm-bindgen --target web` without the rest of that command's crate, whose test runner
//! and web server are most of its time to compile.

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
