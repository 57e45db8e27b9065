//! What makes a puzzle of a corridor: choices, room to go wrong, long rolls, and the whole board
//! in use. The weights were tuned by generating levels and looking at them.

use super::report::Report;
use crate::grid::Cell;
use crate::level::{Kind, Level};

const CHOICE: i64 = 30;
const BYWAY: i64 = 10;
const ZONE: i64 = 20;
/// Shared among the moves: it is short solutions that would otherwise be alike.
const TURNS: i64 = 500;
const TILE_IN_USE: i64 = 25;
/// For a roll of one cell.
const NUDGE: i64 = -110;
/// For each move past the length that was aimed for.
const OVERSHOOT: i64 = -20;
const WALL: i64 = -12;

/// The board is cut into this many zones each way, to see how much of it a solution visits.
const ZONES: usize = 4;
const FAVOURED_TURNS: usize = 6;

/// Higher is better. `turns` has a bit for each turn of the solution that had better be to the
/// left. Each seed has its own, or the few best small levels would come up again and again.
pub(super) fn quality(level: &Level, report: &Report, target: usize, turns: u64) -> i64 {
    let (grid, path, moves) = (level.grid(), &report.path, report.moves());
    let zone =
        |cell: &Cell| cell.row * ZONES / grid.rows() * ZONES + cell.col * ZONES / grid.cols();
    let zones = path.iter().fold(0_u16, |zones, cell| zones | 1 << zone(cell)).count_ones();
    let byways = (report.reachable - moves - 1).min(2 * moves);
    // Counted per move, so that a level gains nothing by growing longer than it need be.
    let room = (CHOICE * report.choices as i64 + BYWAY * byways as i64) * target as i64
        / moves.max(target).max(1) as i64;
    let rolls = match level.puzzle().kind() {
        Kind::Ball => {
            NUDGE * nudges(path)
                + TURNS * turns_as_favoured(path, turns) / target.max(1) as i64
                + TILE_IN_USE * tiles_in_use(level, path)
        }
        Kind::Snake => 0,
    };
    OVERSHOOT * moves.saturating_sub(target) as i64
        + room
        + rolls
        + ZONE * i64::from(zones)
        + WALL * grid.wall_count() as i64
}

fn nudges(path: &[Cell]) -> i64 {
    path.windows(2).filter(|ends| ends[0].manhattan(ends[1]) == 1).count() as i64
}

fn turns_as_favoured(path: &[Cell], turns: u64) -> i64 {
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

/// The stops that are on a tile or by a fence, and the rolls that a tile sends off their line.
fn tiles_in_use(level: &Level, path: &[Cell]) -> i64 {
    let map = level.tile_map();
    let is_bent = |from: Cell, to: Cell| from.row != to.row && from.col != to.col;
    let uses_tile = |ends: &&[Cell]| is_bent(ends[0], ends[1]) || !map.at(ends[1]).is_bare();
    path.windows(2).filter(uses_tile).count().min(path.len() / 2) as i64
}
