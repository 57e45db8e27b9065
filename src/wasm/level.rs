//! The questions about a whole level. `src/js/analysis.ts` gives them their public shape.

use std::rc::Rc;

use bytemuck::cast_slice;
use wasm_bindgen::prelude::*;

use super::boundary::{self, Argument};
use super::grid::read_grid;
use super::{JsResult, or_minus_one};
use crate::{AnyPuzzle, Ball, Cell, Finish, Grid, Metric, Pose, Puzzle, Snake};

#[wasm_bindgen]
extern "C" {
    /// The `CheckedLevel` of `src/js/level.ts`: plain data, whose options are known to be sound.
    pub type CheckedLevel;
    #[wasm_bindgen(method, getter)]
    fn grid(this: &CheckedLevel) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &CheckedLevel) -> u32;
    #[wasm_bindgen(method, getter)]
    fn start(this: &CheckedLevel) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &CheckedLevel) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn from(this: &CheckedLevel) -> JsValue;
}

/// The choices of a level as bits, as `src/js/level.ts` sets them.
#[derive(Clone, Copy)]
pub struct RuleBits(pub u32);

impl RuleBits {
    pub fn is_snake(self) -> bool {
        self.0 & 1 != 0
    }

    pub fn finish(self) -> Finish {
        if self.0 & 2 != 0 { Finish::Pass } else { Finish::Stop }
    }

    pub fn metric(self) -> Metric {
        if self.0 & 4 != 0 { Metric::Moves } else { Metric::Distance }
    }
}

/// A position as the one number that `src/js/boundary/positions.js` reads and writes.
pub trait Packed {
    fn pack(self) -> u32;
    fn unpack(packed: u32) -> Self;
}

impl Packed for Cell {
    fn pack(self) -> u32 {
        (self.row << 14 | self.col << 1) as u32
    }

    fn unpack(packed: u32) -> Self {
        Self::new(packed as usize >> 14, packed as usize >> 1 & 0x1FFF)
    }
}

impl Packed for Pose {
    fn pack(self) -> u32 {
        self.tail.pack() | u32::from(self.upright)
    }

    fn unpack(packed: u32) -> Self {
        Self { tail: Cell::unpack(packed), upright: packed & 1 == 1 }
    }
}

pub fn read_cell(value: &JsValue, name: Argument, grid: &Grid) -> JsResult<Cell> {
    boundary::read_cell(value, name, grid.rows(), grid.cols()).map(Cell::unpack)
}

pub fn read_level(level: &CheckedLevel) -> JsResult<(Rc<Grid>, AnyPuzzle)> {
    let grid = read_grid(&level.grid(), Argument::Grid)?;
    let rules = RuleBits(level.rules());
    let puzzle = if rules.is_snake() {
        let pose = |value: JsValue, name, absent: Pose| match value.is_undefined() {
            true => Ok(absent),
            false => boundary::read_pose(&value, name, grid.rows(), grid.cols()).map(Pose::unpack),
        };
        let usual = Snake::across(&grid);
        let start = pose(level.start(), Argument::Start, usual.start)?;
        let goal = pose(level.goal(), Argument::Goal, usual.goal)?;
        AnyPuzzle::Snake(Snake::new(pose(level.from(), Argument::From, start)?, goal))
    } else {
        let mut start = read_cell(&level.start(), Argument::Start, &grid)?;
        let goal = read_cell(&level.goal(), Argument::Goal, &grid)?;
        if !level.from().is_undefined() {
            start = read_cell(&level.from(), Argument::From, &grid)?;
        }
        AnyPuzzle::Ball(Ball { start, goal, finish: rules.finish(), metric: rules.metric() })
    };
    Ok((grid, puzzle))
}

/// Calls a function that is generic over the puzzle on a level from JavaScript.
macro_rules! ask {
    ($question:path, $level:expr) => {
        match read_level($level)? {
            (grid, AnyPuzzle::Ball(ball)) => $question(&grid, &ball)?,
            (grid, AnyPuzzle::Snake(snake)) => $question(&grid, &snake)?,
        }
    };
}

/// The cost, the start, then a move and a position for each step. Empty if there is no way.
#[wasm_bindgen(js_name = packedSolution)]
pub fn packed_solution(level: &CheckedLevel) -> JsResult<Vec<u32>> {
    fn packed<P: Puzzle<Position: Packed>>(grid: &Grid, puzzle: &P) -> crate::Result<Vec<u32>> {
        let Some(solution) = crate::solve(grid, puzzle)? else { return Ok(Vec::new()) };
        let mut numbers = vec![solution.cost, puzzle.start().pack()];
        for (_, action, to) in solution.steps() {
            numbers.extend_from_slice(&[action as u32, to.pack()]);
        }
        Ok(numbers)
    }
    Ok(ask!(packed, level))
}

/// For each legal move: the move, its end, its cost, and 1 if it wins.
#[wasm_bindgen(js_name = packedMoves)]
pub fn packed_moves(level: &CheckedLevel) -> JsResult<Vec<u32>> {
    fn packed<P: Puzzle<Position: Packed>>(grid: &Grid, puzzle: &P) -> crate::Result<Vec<u32>> {
        let mut numbers = Vec::new();
        for step in crate::legal_moves(grid, puzzle)? {
            let wins = u32::from(step.to == puzzle.goal());
            numbers.extend_from_slice(&[step.action as u32, step.to.pack(), step.cost, wins]);
        }
        Ok(numbers)
    }
    Ok(ask!(packed, level))
}

/// The result of `analyze`.
#[wasm_bindgen(js_name = analyzeChecked)]
pub fn analyze_checked(level: &CheckedLevel) -> JsResult<JsValue> {
    let analysis = ask!(crate::analyze, level);
    Ok(boundary::analysis_result(
        or_minus_one(analysis.cost),
        analysis.solutions,
        analysis.reachable,
        analysis.traps,
        boundary::copy_costs(cast_slice(&analysis.from_start))?,
        boundary::copy_costs(cast_slice(&analysis.to_goal))?,
    ))
}

/// The result of `whatIf`.
#[wasm_bindgen(js_name = whatIfChecked)]
pub fn what_if_checked(level: &CheckedLevel) -> JsResult<JsValue> {
    boundary::copy_costs(cast_slice(&ask!(crate::what_if, level)))
}
