//! The four LeetCode functions, whose arguments go straight in.

use wasm_bindgen::prelude::*;

use super::boundary::{Argument, read_cell};
use super::error::JsResult;
use super::grid::read_grid;
use crate::grid::{Cell, Grid};

pub(super) fn or_minus_one(cost: Option<u32>) -> i32 {
    cost.map_or(-1, |cost| cost as i32)
}

/// Reads the arguments that the three ball questions share, and asks one of them.
fn ask_ball<T>(
    arguments: [&JsValue; 3],
    names: [Argument; 2],
    question: impl FnOnce(&Grid, Cell, Cell) -> crate::Result<T>,
) -> JsResult<T> {
    let maze = read_grid(arguments[0], Argument::Maze)?;
    let start = read_cell(arguments[1], names[0], &maze)?;
    let goal = read_cell(arguments[2], names[1], &maze)?;
    Ok(question(&maze, start, goal)?)
}

/// LeetCode 1210: the snake's fewest moves, or -1.
#[wasm_bindgen(js_name = minimumMoves)]
pub fn minimum_moves(grid: &JsValue) -> JsResult<i32> {
    Ok(or_minus_one(crate::minimum_moves(&*read_grid(grid, Argument::Grid)?)?))
}

/// LeetCode 505: the ball's shortest distance, or -1.
#[wasm_bindgen(js_name = shortestDistance)]
pub fn shortest_distance(maze: &JsValue, start: &JsValue, destination: &JsValue) -> JsResult<i32> {
    let names = [Argument::Start, Argument::Destination];
    ask_ball([maze, start, destination], names, crate::shortest_distance).map(or_minus_one)
}

/// LeetCode 490: whether the ball can rest on the destination.
#[wasm_bindgen(js_name = hasPath)]
pub fn has_path(maze: &JsValue, start: &JsValue, destination: &JsValue) -> JsResult<bool> {
    ask_ball([maze, start, destination], [Argument::Start, Argument::Destination], crate::has_path)
}

/// LeetCode 499: the initials of the rolls into the hole, or "impossible".
#[wasm_bindgen(js_name = findShortestWay)]
pub fn find_shortest_way(maze: &JsValue, ball: &JsValue, hole: &JsValue) -> JsResult<String> {
    let names = [Argument::Ball, Argument::Hole];
    let way = ask_ball([maze, ball, hole], names, crate::find_shortest_way)?;
    Ok(way.unwrap_or_else(|| "impossible".into()))
}
