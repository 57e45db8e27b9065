//! These property tests compare `cost`, `solve`, `analyze` and `what_if` with the oracle, on random
//! levels with only walls. The sizes and metrics are chosen to reach every engine that takes such
//! levels.

use std::collections::HashMap;

use proptest::prelude::*;
use slidemaze::*;

use crate::check;
use crate::levels::{
    Rows, around_word_edges, balls, corridors, for_all, grid, level, small, snakes,
};
use crate::oracle::{self, Naive};

fn costs_agree<P: Naive>((rows, puzzle): (Rows, P)) {
    let (level, expected) = (level(&rows, puzzle), oracle::cost(&rows, &puzzle));
    let budget = &mut Budget::default();
    assert_eq!(level.cost(budget).unwrap(), expected);
    assert_eq!(level.solve(budget).unwrap().map(|solution| solution.cost), expected);
    assert_eq!(level.analyze(budget).unwrap().cost, expected);
}

#[check]
fn every_solver_finds_the_cost_that_the_oracle_finds() {
    for_all(500, balls(around_word_edges()), costs_agree);
    for_all(500, snakes(around_word_edges()), costs_agree);
    for_all(2000, balls(small()), costs_agree);
    for_all(2000, snakes(small()), costs_agree);
}

#[check]
fn long_rolls_cross_many_empty_words() {
    let sizes = prop_oneof![(1..4_usize, 4000..8193_usize), (4000..8193_usize, 1..4_usize)];
    for_all(30, balls(sizes), costs_agree);
}

/// Asserts that `solve` returns the oracle's first solution, and that at each step of it
/// `legal_moves` lists the oracle's moves.
fn route_is_first_and_replays<P: Naive>((rows, puzzle): (Rows, P)) {
    let level = level(&rows, puzzle);
    let solution = level.solve(&mut Budget::default()).unwrap();
    let names = solution.as_ref().map(|found| found.moves.iter().map(|m| m.name()).collect());
    assert_eq!(names, oracle::solutions(&rows, &puzzle, 1).pop());
    let Some(solution) = solution else { return };

    let (mut path, mut total) = (vec![puzzle.start()], 0);
    for (index, action) in solution.moves.iter().enumerate() {
        let legal = level.starting_at(path[index].into()).unwrap().legal_moves().unwrap();
        let expected = oracle::moves(&rows, &puzzle, path[index]);
        let listed: Vec<_> = legal.iter().map(|m| (m.action.name(), m.to, m.cost)).collect();
        let placed = expected.iter().map(|&(name, to, cost)| (name, to.into(), cost));
        assert_eq!(listed, placed.collect::<Vec<_>>());
        let &(_, to, cost) = expected.iter().find(|(name, ..)| *name == action.name()).unwrap();
        path.push(to);
        total += cost;
    }
    assert_eq!(path.last(), Some(&puzzle.goal()));
    assert_eq!((path.into_iter().map(Into::into).collect(), total), (solution.path, solution.cost));
}

#[check]
fn the_route_is_first_in_dictionary_order_and_replays_through_legal_moves() {
    for_all(200, balls(around_word_edges()), route_is_first_and_replays);
    for_all(200, snakes(around_word_edges()), route_is_first_and_replays);
    for_all(1500, balls(small()), route_is_first_and_replays);
    for_all(1500, snakes(small()), route_is_first_and_replays);
}

/// Asserts that the cost arrays and the counts of reachable positions and traps match the oracle's.
/// Returns the analysis's number of solutions, for the caller to check.
fn fields_agree<P: Naive>(rows: &Rows, puzzle: &P) -> f64 {
    let analysis = level(rows, *puzzle).analyze(&mut Budget::default()).unwrap();
    let (from_start, to_goal) = (oracle::from_start(rows, puzzle), oracle::to_goal(rows, puzzle));
    let field = |costs: &HashMap<_, u32>| -> Vec<_> {
        P::positions(rows).iter().map(|at| *costs.get(at).unwrap_or(&NO_WAY)).collect()
    };
    assert_eq!(analysis.from_start, field(&from_start));
    assert_eq!(analysis.to_goal, field(&to_goal));
    assert_eq!(analysis.reachable, from_start.len());
    assert_eq!(analysis.traps, from_start.keys().filter(|at| !to_goal.contains_key(at)).count());
    analysis.solutions
}

fn analysis_agrees<P: Naive>((rows, puzzle): (Rows, P)) {
    let listed = oracle::solutions(&rows, &puzzle, usize::MAX);
    assert_eq!(fields_agree(&rows, &puzzle), listed.len() as f64);
}

/// Checks an analysis that may have too many solutions to list, by counting them instead.
fn large_analysis_agrees<P: Naive>((rows, puzzle): (Rows, P)) {
    let (found, expected) = (fields_agree(&rows, &puzzle), oracle::count(&rows, &puzzle));
    // Above 2^53 the sums are rounded, so the result depends on the order of the additions.
    let slack = if expected < 2_f64.powi(53) { 0.0 } else { expected * 1e-12 };
    assert!((found - expected).abs() <= slack, "{found} solutions, not {expected}");
}

#[check]
fn the_analysis_matches_the_oracle_on_large_boards() {
    for_all(200, balls(around_word_edges()), large_analysis_agrees);
    for_all(200, snakes(around_word_edges()), large_analysis_agrees);
}

#[check]
fn the_fields_match_the_oracle_and_the_count_matches_an_enumeration() {
    for_all(1500, balls(small()), analysis_agrees);
    for_all(1000, snakes(small()), analysis_agrees);
}

/// Asserts that `what_if` gives, for each cell, the oracle's cost with that cell flipped.
fn what_if_is_flipping<P: Naive>((mut rows, puzzle): (Rows, P)) {
    let level = level(&rows, puzzle);
    for (cell, found) in level.grid().cells().zip(level.what_if(&mut Budget::default()).unwrap()) {
        rows[cell.row][cell.col] ^= 1;
        assert_eq!(found, oracle::cost(&rows, &puzzle).unwrap_or(NO_WAY), "flipping {cell}");
        rows[cell.row][cell.col] ^= 1;
    }
}

#[check]
fn what_if_equals_flipping_each_cell_and_solving_again() {
    for_all(2000, balls(small()), what_if_is_flipping);
    for_all(1000, snakes(small()), what_if_is_flipping);
    for_all(80, balls((10..20_usize, 10..20_usize)), what_if_is_flipping);
    for_all(40, snakes((10..20_usize, 10..20_usize)), what_if_is_flipping);
}

#[check]
fn what_if_holds_along_corridors_with_side_ways_and_short_cuts() {
    for_all(250, corridors(), what_if_is_flipping);
}

#[check]
fn transposing_a_ball_level_keeps_its_cost() {
    for_all(200, balls(around_word_edges()), |(rows, ball)| {
        let columns = (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect());
        let mut mirrored = ball;
        mirrored.start = Cell::new(ball.start.col, ball.start.row);
        mirrored.goal = Cell::new(ball.goal.col, ball.goal.row);
        let cost = |rows, ball| level(rows, ball).cost(&mut Budget::default()).unwrap();
        assert_eq!(cost(&columns.collect(), mirrored), cost(&rows, ball));
    });
}

#[check]
fn a_grid_edited_between_calls_answers_like_a_new_one() {
    let edits = proptest::collection::vec((0..129_usize, 0..129_usize, any::<bool>()), 20);
    for_all(100, (balls(around_word_edges()), edits), |((mut rows, ball), edits)| {
        let mut edited = grid(&rows);
        for (row, col, wall) in edits {
            // Edit a cell in the ball's own row or column, where it is likely to change the answer.
            let mut cell = Cell::new(row % rows.len(), col % rows[0].len());
            if row % 2 == 0 {
                cell.row = ball.start.row
            } else {
                cell.col = ball.start.col
            }
            edited.set_wall(cell, wall);
            rows[cell.row][cell.col] = wall.into();
            let answers = |grid| {
                let Ball { start, goal, .. } = ball;
                (shortest_distance(grid, start, goal), find_shortest_way(grid, start, goal))
            };
            assert_eq!(answers(&edited), answers(&grid(&rows)));
        }
    });
}
