//! The wasm-bindgen exports, given real JavaScript values.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use slidemaze::wasm::{self, Board};
use slidemaze::{Ball, Cell, Pose, Snake};
use wasm_bindgen::JsValue;

use crate::levels::{Rows, around_word_edges, balls, for_all};
use crate::{check, oracle};

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn code(error: JsValue) -> String {
    assert_eq!(wasm::is_slidemaze_error(&error), Ok(true));
    Reflect::get(&error, &"code".into()).unwrap().as_string().unwrap()
}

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
    for_all(150, balls(around_word_edges()), |(rows, Ball { start, goal, .. })| {
        let ball = number(oracle::cost(&rows, &Ball::new(start, goal)));
        let snake = rows[0].starts_with(&[0, 0]).then(|| {
            let goal = Pose::flat(rows.len() - 1, rows[0].len() - 2);
            number(oracle::cost(&rows, &Snake::new(Pose::flat(0, 0), goal)))
        });
        for grid in every_form(&rows) {
            assert_eq!(
                wasm::shortest_distance(&grid, &cell(start), &cell(goal)).map_err(code),
                ball
            );
            let expected = snake.clone().unwrap_or(Err("START_BLOCKED".into()));
            assert_eq!(wasm::minimum_moves(&grid).map_err(code), expected);
        }
    });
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
