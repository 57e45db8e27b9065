//! This module exports the four LeetCode functions to JavaScript. They read their grid and cells
//! directly, without building a level.

use wasm_bindgen::prelude::*;

use super::boundary::{Argument, read_cell};
use super::error::JsResult;
use super::grid::read_grid;
use crate::grid::{Cell, Grid};

/// Converts a cost to JavaScript's convention, in which -1 means unsolvable.
pub(super) fn or_minus_one(cost: Option<u32>) -> i32 {
    cost.map_or(-1, |cost| cost as i32)
}

/// Reads the maze, start and goal that the three ball functions take, and calls `question` with
/// them. `names` are what error messages call the start and the goal.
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

/// Returns the snake's fewest moves, or -1 if it cannot reach the goal (LeetCode 1210).
#[wasm_bindgen(js_name = minimumMoves)]
pub fn minimum_moves(grid: &JsValue) -> JsResult<i32> {
    Ok(or_minus_one(crate::minimum_moves(&*read_grid(grid, Argument::Grid)?)?))
}

/// Returns the ball's shortest distance, or -1 if it cannot stop on the destination (LeetCode 505).
#[wasm_bindgen(js_name = shortestDistance)]
pub fn shortest_distance(maze: &JsValue, start: &JsValue, destination: &JsValue) -> JsResult<i32> {
    let names = [Argument::Start, Argument::Destination];
    ask_ball([maze, start, destination], names, crate::shortest_distance).map(or_minus_one)
}

/// Returns whether the ball can stop on the destination (LeetCode 490).
#[wasm_bindgen(js_name = hasPath)]
pub fn has_path(maze: &JsValue, start: &JsValue, destination: &JsValue) -> JsResult<bool> {
    ask_ball([maze, start, destination], [Argument::Start, Argument::Destination], crate::has_path)
}

/// Returns the initials of the rolls into the hole, or "impossible" (LeetCode 499).
#[wasm_bindgen(js_name = findShortestWay)]
pub fn find_shortest_way(maze: &JsValue, ball: &JsValue, hole: &JsValue) -> JsResult<String> {
    let names = [Argument::Ball, Argument::Hole];
    let way = ask_ball([maze, ball, hole], names, crate::find_shortest_way)?;
    Ok(way.unwrap_or_else(|| "impossible".into()))
}
