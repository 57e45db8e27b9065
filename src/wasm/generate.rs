//! The generator. `src/js/generate.ts` checks its options and gives it its public shape.

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::format::write_draft;
use super::level::RuleBits;
use crate::format::Place;
use crate::{Kind, Request};

#[wasm_bindgen]
extern "C" {
    /// The `CheckedRequest` of `src/js/generate.ts`.
    pub type CheckedRequest;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &CheckedRequest) -> Vec<f64>;
    #[wasm_bindgen(method, catch)]
    fn report(this: &CheckedRequest, fraction: f64) -> JsResult<()>;
}

/// The grid, the start and the goal of a new level.
#[wasm_bindgen(js_name = generateChecked)]
pub fn generate_checked(checked: &CheckedRequest, rules: u32, seed: String) -> JsResult<JsValue> {
    let [rows, cols, min_moves, max_moves, unique, no_traps, max_walls, effort] =
        checked.numbers()[..]
    else {
        return Err(crate::ErrorCode::InvalidOption
            .because("this is not a checked request")
            .into());
    };
    let rules = RuleBits(rules);
    let bound = |moves: f64| (moves >= 0.0).then_some(moves as usize);
    let request = Request {
        kind: if rules.is_snake() { Kind::Snake } else { Kind::Ball },
        rows: rows as usize,
        cols: cols as usize,
        seed,
        min_moves: bound(min_moves),
        max_moves: bound(max_moves),
        unique: unique != 0.0,
        no_traps: no_traps != 0.0,
        max_walls,
        finish: rules.finish(),
        metric: rules.metric(),
        effort,
    };
    let (grid, puzzle) = crate::generate(&request, &mut |fraction| checked.report(fraction))?;
    write_draft(&grid, Place::ends_of(&puzzle).map(Some), (None, None, None), JsValue::UNDEFINED)
}
