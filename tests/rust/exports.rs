//! These tests call the wasm-bindgen exports with real JavaScript values, so they run only on wasm.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use proptest::prop_assert_eq;
use slidemaze::wasm::{self, Board};
use slidemaze::{Ball, Cell, Pose, Snake};
use wasm_bindgen::JsValue;

use crate::levels::{Rows, around_word_edges, balls, try_for_all};
use crate::{check, oracle};

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

/// Asserts that a thrown value is a `SlidemazeError`, and returns its `code`.
fn code(error: JsValue) -> String {
    assert_eq!(wasm::is_slidemaze_error(&error), Ok(true));
    Reflect::get(&error, &"code".into()).unwrap().as_string().unwrap()
}

/// Returns a grid in each form that the exports accept: nested arrays, rows of typed arrays, a flat
/// `{ rows, cols, cells }` object, and a `Board`.
fn every_form(rows: &Rows) -> [JsValue; 4] {
    let nested = js(&format!("{rows:?}"));
    let typed: Array = rows.iter().map(|row| Uint8Array::from(&row[..])).collect();
    let flat = Object::from(js(&format!(r#"{{"rows":{},"cols":{}}}"#, rows.len(), rows[0].len())));
    Reflect::set(&flat, &"cells".into(), &Uint8Array::from(&rows.concat()[..])).unwrap();
    let board = Board::new(&nested).unwrap();
    [nested, typed.into(), flat.into(), board.into()]
}

#[check]
fn every_form_of_grid_gives_the_oracles_answer() {
    let number = |cost: Option<u32>| Ok(cost.map_or(-1, |cost| cost as i32));
    let cell = |cell: Cell| js(&cell.to_string());
    try_for_all(150, balls(around_word_edges()), |(rows, Ball { start, goal, .. })| {
        let ball = number(oracle::cost(&rows, &Ball::new(start, goal)));
        let snake = rows[0].starts_with(&[0, 0]).then(|| {
            let goal = Pose::flat(rows.len() - 1, rows[0].len() - 2);
            number(oracle::cost(&rows, &Snake::new(Pose::flat(0, 0), goal)))
        });
        for grid in every_form(&rows) {
            prop_assert_eq!(
                wasm::shortest_distance(&grid, &cell(start), &cell(goal)).map_err(code),
                ball.clone()
            );
            let expected = snake.clone().unwrap_or(Err("START_BLOCKED".into()));
            prop_assert_eq!(wasm::minimum_moves(&grid).map_err(code), expected);
        }
        Ok(())
    })
    .unwrap();
}

#[check]
fn bad_values_are_refused() {
    for grid in ["null", "[]", "[[0,0],[0]]", "[[0,2]]", r#"[[0,"0"]]"#, "[[0,0.5]]"] {
        assert_eq!(code(wasm::minimum_moves(&js(grid)).unwrap_err()), "INVALID_GRID");
    }
    for start in ["[0]", "[0,1.5]", "[-1,0]", "[0,4294967296]"] {
        let error = wasm::shortest_distance(&js("[[0,0]]"), &js(start), &js("[0,0]")).unwrap_err();
        assert_eq!(code(error), "INVALID_POSITION");
    }
}

/// Returns the value of a successful call as JSON text.
fn json(result: Result<JsValue, JsValue>) -> String {
    JSON::stringify(&result.unwrap()).unwrap().into()
}

#[check]
fn a_level_crosses_the_boundary_and_back() {
    let none = &JsValue::UNDEFINED;
    let level = wasm::parse_level(&"S.\n#G".into(), none).unwrap();
    let solution = r#"{"cost":2,"moves":["right","down"],"path":[[0,0],[0,1],[1,1]]}"#;
    assert_eq!(json(wasm::solve(&level, none)), solution);
    let moves = r#"[{"move":"right","to":[0,1],"cost":1,"outcome":"moved"}]"#;
    assert_eq!(json(wasm::legal_moves(&level, none)), moves);
    assert_eq!(wasm::what_if(&level, none).unwrap().to_vec(), [-1, -1, 2, -1]);
    assert_eq!(json(wasm::format_level(&level, &"text".into())), r#""S.\n#G\n""#);
    assert_eq!(json(wasm::to_level(&level, &JsValue::UNDEFINED)), json(Ok(level.clone())));
    assert_eq!(code(wasm::solve(&level, &js(r#"{"form":[0,0]}"#)).unwrap_err()), "INVALID_OPTION");
}

#[check]
fn javascript_has_the_limits_of_the_crate() {
    let ours = serde_json::to_string(&slidemaze::LIMITS).unwrap();
    assert_eq!(wasm::LIMITS.with(|limits| json(Ok(limits.clone()))), ours);
}
