//! This module scores how interesting a level is, apart from whether it meets the constraints.
//!
//! Without this score, the generator would be content with a single corridor. It rewards choices,
//! room to go wrong, long rolls, few walls and use of the whole board. The weights were tuned by
//! generating levels and looking at them.

use super::report::Report;
use crate::grid::Cell;
use crate::level::{Kind, Level};

/// A level gains this much for each position of the solution at which the player can stray from it.
const CHOICE_SCORE: i64 = 30;
/// A level gains this much for each reachable position that is not on the solution.
const SIDE_POSITION_SCORE: i64 = 10;
/// A level gains this much for each zone of the board that the solution stops in.
const ZONE_SCORE: i64 = 20;
/// A level gains this much, divided by the target length, for each turn that goes the favoured way.
/// Short solutions get the most, since they are the ones that would otherwise be alike.
const FAVOURED_TURN_SCORE: i64 = 500;
/// A level gains this much for each move that uses a tile.
const TILE_USE_SCORE: i64 = 25;
/// Each roll that goes only one cell adds this negative score.
const ONE_CELL_ROLL_SCORE: i64 = -110;
/// Each move beyond the target length adds this negative score.
const EXTRA_MOVE_SCORE: i64 = -20;
/// Each wall adds this negative score.
const WALL_SCORE: i64 = -12;

/// The most positions off the solution that are rewarded, per move of the solution, so that a large
/// open area does not outweigh everything else.
const MAX_SIDE_POSITIONS_PER_MOVE: usize = 2;
/// The board is cut into `ZONES` × `ZONES` zones, to measure how much of it a solution visits. The
/// 16 zones fit in the bits of a `u16`.
const ZONES: usize = 4;
/// The number of turns at the start of the solution for which the seed favours a direction.
const FAVOURED_TURNS: usize = 6;

/// Returns the quality score of a solvable level, where higher is better. `target` is the number of
/// moves that its solution should have.
///
/// Bit `n` of `turns` is set if turn `n` of the solution should go left. Each seed has its own
/// bits, or the few best small levels would come up again and again.
pub(super) fn quality(level: &Level, report: &Report, target: usize, turns: u64) -> i64 {
    let (grid, path, moves) = (level.grid(), &report.path, report.moves());
    let zone =
        |cell: &Cell| cell.row * ZONES / grid.rows() * ZONES + cell.col * ZONES / grid.cols();
    let zones = path.iter().fold(0_u16, |zones, cell| zones | 1 << zone(cell)).count_ones();
    let side_positions = (report.reachable - moves - 1).min(MAX_SIDE_POSITIONS_PER_MOVE * moves);
    // Scale this down for a solution longer than the target, so that extra length gains nothing.
    let room_to_err = (CHOICE_SCORE * report.choices as i64
        + SIDE_POSITION_SCORE * side_positions as i64)
        * target as i64
        / moves.max(target).max(1) as i64;
    let rolls = match level.puzzle().kind() {
        Kind::Ball => {
            ONE_CELL_ROLL_SCORE * count_one_cell_rolls(path)
                + FAVOURED_TURN_SCORE * count_favoured_turns(path, turns) / target.max(1) as i64
                + TILE_USE_SCORE * count_tile_uses(level, path)
        }
        Kind::Snake => 0,
    };
    EXTRA_MOVE_SCORE * moves.saturating_sub(target) as i64
        + room_to_err
        + rolls
        + ZONE_SCORE * i64::from(zones)
        + WALL_SCORE * grid.wall_count() as i64
}

fn count_one_cell_rolls(path: &[Cell]) -> i64 {
    path.windows(2).filter(|ends| ends[0].manhattan(ends[1]) == 1).count() as i64
}

/// Counts how many of the first turns of `path` go the way that their bit in `turns` asks.
fn count_favoured_turns(path: &[Cell], turns: u64) -> i64 {
    let step = |from: Cell, to: Cell| {
        (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
    };
    let is_left = |stops: &[Cell]| {
        let (before, after) = (step(stops[0], stops[1]), step(stops[1], stops[2]));
        before.0 * after.1 > before.1 * after.0
    };
    let first_turns = path.windows(3).take(FAVOURED_TURNS).enumerate();
    first_turns.filter(|&(index, stops)| is_left(stops) == (turns >> index & 1 == 1)).count() as i64
}

/// Counts the moves that use a tile: those that stop on one or beside a fence, and those that end
/// in a different row and column. The count is capped at half the length of `path`.
fn count_tile_uses(level: &Level, path: &[Cell]) -> i64 {
    let map = level.tile_map();
    let is_bent = |from: Cell, to: Cell| from.row != to.row && from.col != to.col;
    let uses_tile = |ends: &&[Cell]| is_bent(ends[0], ends[1]) || !map.at(ends[1]).is_bare();
    path.windows(2).filter(uses_tile).count().min(path.len() / 2) as i64
}
