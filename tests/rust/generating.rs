//! These tests generate levels, and use the oracle to check that each one meets its request.

use std::ops::ControlFlow;

use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;
use slidemaze::format::{Format, write};
use slidemaze::*;

use crate::check;
use crate::levels::{Rows, for_all, is_sample};
use crate::oracle::{self, Naive};

/// Generates a level with a progress callback that does nothing.
fn quietly(request: &Request) -> Result<Level> {
    generate(request, &mut |_| ControlFlow::Continue(()))
}

/// Generates requests for small levels without tiles. The effort is tiny, so that an impossible
/// request fails quickly.
fn requests() -> impl Strategy<Value = Request> {
    let shape = (select(&[Kind::Ball, Kind::Snake]), 1..10_usize, 2..10_usize, any::<u32>());
    let lengths = (of(0..16_usize), of(0..12_usize));
    let rules = (select(&[Finish::Stop, Finish::Pass]), select(&[Metric::Distance, Metric::Moves]));
    (shape, lengths, any::<[bool; 2]>(), select(&[0.0, 0.1, 0.25, 1.0]), rules).prop_map(
        |((kind, rows, cols, seed), (least, slack), flags, max_walls, rules)| {
            let mut request = Request::new(kind, rows, cols, seed.to_string());
            let distance = if kind == Kind::Snake { rows + cols - 3 } else { 0 };
            request.constraints.min_moves = least;
            request.constraints.max_moves =
                slack.map(|slack| least.unwrap_or(0).max(distance).max(1) + slack);
            [request.constraints.unique, request.constraints.no_traps] = flags;
            (request.finish, request.metric) = rules;
            (request.max_walls, request.constraints.effort) = (max_walls, 0.005);
            request
        },
    )
}

/// Asserts that a generated grid and puzzle meet every constraint of `request`.
fn meets<P: Naive>(request: &Request, grid: &Grid, puzzle: &P) {
    let row = |row| (0..request.cols).map(|col| grid.is_wall(Cell::new(row, col)).into()).collect();
    let rows: Rows = (0..request.rows).map(row).collect();
    assert_eq!((grid.rows(), grid.cols()), (request.rows, request.cols));
    let solutions = oracle::solutions(&rows, puzzle, 2);
    let bounds = request.constraints.min_moves.unwrap_or(0)
        ..=request.constraints.max_moves.unwrap_or(usize::MAX);
    assert!(bounds.contains(&solutions[0].len()));
    assert!(!request.constraints.unique || solutions.len() == 1);
    let to_goal = oracle::to_goal(&rows, puzzle);
    let is_safe = oracle::from_start(&rows, puzzle).keys().all(|at| to_goal.contains_key(at));
    assert!(!request.constraints.no_traps || is_safe);
    let walls = rows.concat().iter().filter(|&&cell| cell == 1).count();
    assert!(walls as f64 / rows.concat().len() as f64 <= request.max_walls);
}

#[check]
fn a_generated_level_meets_every_constraint() {
    let found = std::cell::Cell::new(0);
    for_all(300, requests(), |request| {
        match quietly(&request).map(|level| (level.grid().clone(), level.puzzle())) {
            Ok((grid, AnyPuzzle::Ball(ball))) => {
                assert_eq!((ball.finish, ball.metric), (request.finish, request.metric));
                meets(&request, &grid, &ball);
            }
            Ok((grid, AnyPuzzle::Snake(snake))) => meets(&request, &grid, &snake),
            other => return assert_eq!(other.unwrap_err().code(), ErrorCode::NotFound),
        }
        found.set(found.get() + 1);
    });
    // Over half of the 300 requests must be met. A browser runs only 30, which is too few to hold
    // to the same proportion.
    let least = if is_sample() { 5 } else { 150 };
    assert!(found.get() > least, "only {} requests were met", found.get());
}

/// Compares generated levels with fixed share codes, both natively and on wasm. Retuning the
/// generator changes the codes, but must change them alike on both.
#[check]
fn a_seed_gives_the_same_level_on_every_platform() {
    let code = |kind| {
        let level = quietly(&Request::new(kind, 12, 12, "雪 and ice")).unwrap();
        write(&level, Format::Code).unwrap()
    };
    assert_eq!(code(Kind::Ball), "sm1.BAwADAACAAsACQADABCIEAEBUCEKASgACQIAgghABP9_MWY");
    assert_eq!(code(Kind::Snake), "sm1.AQwADAAAAAAACwAKAAAAAUShAIAACIAMCAACkAABEPP_k_0");
}
