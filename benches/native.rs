//! This benchmark compares the crate's native solvers with A* from the `pathfinding` crate, on
//! large random grids, and prints a Markdown table. Neither side's time includes building its grid.

use std::hint::black_box;
use std::time::Instant;

use pathfinding::prelude::astar;
use slidemaze::{Cell, Grid, minimum_moves, shortest_distance};

/// Every grid has this many rows and columns.
const SIDE: usize = 1000;
const LAST: usize = SIDE - 1;

type Rows = Vec<Vec<u8>>;

fn is_free(rows: &Rows, row: usize, col: usize) -> bool {
    row < SIDE && col < SIDE && rows[row][col] == 0
}

/// Solves the corner-to-corner snake with `pathfinding`. A pose is the tail's row and column, and
/// then 1 if the snake is upright or 0 if it is flat.
fn peer_snake(rows: &Rows) -> Option<u32> {
    let successors = |&(row, col, down): &(usize, usize, usize)| {
        let fits = |&(r, c, d): &(usize, usize, usize)| {
            is_free(rows, r, c) && is_free(rows, r + d, c + 1 - d)
        };
        let rotated = is_free(rows, row + 1, col + 1).then_some((row, col, 1 - down));
        [(row + 1, col, down), (row, col + 1, down)]
            .into_iter()
            .chain(rotated)
            .filter(fits)
            .map(|pose| (pose, 1))
    };
    let estimate = |&(row, col, _): &_| (LAST.abs_diff(row) + (LAST - 1).abs_diff(col)) as u32;
    astar(&(0, 0, 0), successors, estimate, |&pose| pose == (LAST, LAST - 1, 0))
        .map(|found| found.1)
}

/// Finds the ball's shortest distance from corner to corner with `pathfinding`.
fn peer_ball(rows: &Rows) -> Option<u32> {
    let successors = |&from: &(usize, usize)| {
        [(1, 0), (0, -1), (0, 1), (-1, 0)].map(|(down, right)| {
            let next = |at: (usize, usize)| {
                (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right))
            };
            let (mut at, mut cells) = (from, 0);
            while is_free(rows, next(at).0, next(at).1) {
                (at, cells) = (next(at), cells + 1);
            }
            (at, cells)
        })
    };
    let estimate = |&(row, col): &(usize, usize)| (2 * LAST - row - col) as u32;
    astar(&(0, 0), successors, estimate, |&at| at == (LAST, LAST)).map(|found| found.1)
}

/// Returns the median time of seven calls to `solve`, in microseconds, after one warm-up call.
/// Every call must return `answer`.
fn time(answer: Option<u32>, solve: impl Fn() -> Option<u32>) -> f64 {
    let mut times = [(); 8].map(|()| {
        let began = Instant::now();
        assert_eq!(black_box(solve()), answer);
        began.elapsed().as_secs_f64() * 1e6
    });
    times[1..].sort_by(f64::total_cmp);
    times[4]
}

/// Times both solvers on a solvable random grid with `percent` percent walls, and prints a table
/// row.
fn compare(
    name: &str,
    percent: u64,
    ours: fn(&Grid) -> Option<u32>,
    peer: fn(&Rows) -> Option<u32>,
) {
    // A linear congruential generator with a fixed seed gives the same grids on every run.
    let mut state = percent;
    let mut cell = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        u8::from((state >> 33) % 100 < percent)
    };
    let (rows, grid) = loop {
        let mut rows: Rows = (0..SIDE).map(|_| (0..SIDE).map(|_| cell()).collect()).collect();
        rows[0][..2].fill(0);
        let grid = Grid::from_rows(&rows).unwrap();
        if ours(&grid).is_some() {
            break (rows, grid);
        }
    };
    let answer = ours(&grid);
    let (theirs, ours) = (time(answer, || peer(&rows)), time(answer, || ours(black_box(&grid))));
    println!(
        "| {name} {SIDE}², {percent}% | {theirs:.0} µs | {ours:.0} µs | {:.0}× |",
        theirs / ours
    );
}

fn main() {
    println!("\nNatively, against the pathfinding crate's A*\n");
    println!("| board | pathfinding | slidemaze | times faster |\n| --- | --- | --- | --- |");
    for percent in [10, 18] {
        compare("snake", percent, |grid| minimum_moves(grid).unwrap(), peer_snake);
    }
    let ball =
        |grid: &Grid| shortest_distance(grid, Cell::new(0, 0), Cell::new(LAST, LAST)).unwrap();
    for percent in [15, 30] {
        compare("ball", percent, ball, peer_ball);
    }
}
