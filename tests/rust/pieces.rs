//! These tests compare the A* search for several pieces with `analyze`, which visits every state
//! and so uses no heuristic and prunes no move.

use std::ops::ControlFlow;

use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;
use slidemaze::*;

use crate::check;
use crate::levels::{Rows, Size, balls, for_all, grid};

/// Generates ball levels with walls, fences and up to `blockers` blockers. About a third of them
/// use the distance metric.
fn levels(
    sizes: impl Strategy<Value = Size>,
    blockers: usize,
) -> impl Strategy<Value = (Rows, LevelFields)> {
    let places = |most| vec((any::<u8>(), any::<u8>(), any::<bool>()), 1..=most);
    (balls(sizes), places(blockers), places(16)).prop_map(|((mut rows, ball), pieces, fences)| {
        let (height, width) = (rows.len(), rows[0].len());
        let cell = |row, col| Cell::new(usize::from(row) % height, usize::from(col) % width);
        let metric = if fences.len() % 3 == 0 { Metric::Distance } else { Metric::Moves };
        let mut fields = LevelFields::from(AnyPuzzle::Ball(ball.with_metric(metric)));
        for at in pieces.into_iter().map(|(row, col, _)| cell(row, col)) {
            if at != ball.start && !fields.tiles.placements.contains(&Tile::BLOCKER.at(at)) {
                rows[at.row][at.col] = 0;
                fields.tiles.placements.push(Tile::BLOCKER.at(at));
            }
        }
        for (row, col, is_below) in fences {
            let from = cell(row, col);
            let to = Cell::new(from.row + usize::from(is_below), from.col + usize::from(!is_below));
            if to.row < height
                && to.col < width
                && rows[from.row][from.col] | rows[to.row][to.col] == 0
            {
                fields.tiles.placements.push(Tile::FENCE.between(from, to));
            }
        }
        (rows, fields)
    })
}

fn level_of(rows: &Rows, fields: &LevelFields) -> Level {
    Level::new(grid(rows), fields.clone()).unwrap()
}

/// Returns a budget that allows at most `states` states.
fn at_most(states: usize) -> Budget<'static> {
    let mut budget = Budget::default();
    budget.max_states = Some(states);
    budget
}

/// Lists the cells that are connected to the start, with no wall or fence in between.
fn room_of(level: &Level) -> Vec<Cell> {
    let ([Place::Cell(start), _], tiles) = (level.puzzle().ends(), level.tiles().unwrap()) else {
        unreachable!("the level has a ball")
    };
    let is_fenced =
        |a: Cell, b: Cell| tiles.placements.contains(&Tile::FENCE.between(a.min(b), a.max(b)));
    let beside = |&at: &Cell| {
        let Cell { row, col } = at;
        let sides = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let sides = sides.map(|(row, col)| Cell::new(row, col)).into_iter();
        sides.filter(move |&next| !level.grid().is_wall(next) && !is_fenced(at, next))
    };
    bfs_reach(start, beside).collect()
}

/// Asserts that a level is unsolvable, when it has too many states to analyse as it is. Either the
/// goal is cut off from the start, or the level is analysed without the blockers that are cut off.
fn assert_has_no_way(rows: &Rows, mut fields: LevelFields) {
    let room = room_of(&level_of(rows, &fields));
    if room.iter().any(|&cell| fields.goal == Some(cell.into())) {
        fields
            .tiles
            .placements
            .retain(|placed| placed.tile != Tile::BLOCKER || room.contains(&placed.at));
        assert_eq!(level_of(rows, &fields).analyze(&mut Budget::default()).unwrap().cost, None);
    }
}

/// Asserts that solving finds the cost that `analyze` finds. If `analyze` runs out of states, the
/// search's answer need only be consistent with what can still be proved.
fn costs_agree((rows, fields): (Rows, LevelFields)) {
    let level = level_of(&rows, &fields);
    match level.analyze(&mut at_most(20_000)) {
        Ok(Analysis { cost: expected, .. }) => {
            let solution = level.solve(&mut Budget::default()).unwrap();
            assert_eq!(solution.as_ref().map(|found| found.cost), expected);
            assert!(solution.is_none_or(|found| found.path.last() == fields.goal.as_ref()));
        }
        Err(error) => match level.cost(&mut at_most(20_000)) {
            Ok(Some(cost)) => assert!(Some(cost) >= error.at_least()),
            Ok(None) => assert_has_no_way(&rows, fields),
            Err(other) => assert_eq!(other.reason(), error.reason()),
        },
    }
}

#[check]
fn the_search_finds_the_cost_that_is_counted() {
    for_all(1500, levels((1..=7_usize, 1..=7_usize), 4), costs_agree);
    for_all(150, levels((3..=6_usize, 3..=6_usize), 31), costs_agree);
}

#[check]
fn the_search_finds_the_cost_that_is_counted_on_large_boards() {
    for_all(60, levels((14..=22_usize, 14..=22_usize), 3), costs_agree);
    for_all(
        30,
        levels(prop_oneof![Just((2, 256)), Just((256, 3)), Just((3, 700)), Just((70, 70))], 2),
        costs_agree,
    );
    for_all(6, levels(Just((254, 256)), 1), costs_agree);
}

#[check]
fn a_search_that_is_cut_short_claims_no_more_than_is_true() {
    for_all(
        300,
        (levels((4..=7_usize, 4..=7_usize), 3), 0..200_usize),
        |((rows, fields), limit)| {
            let level = level_of(&rows, &fields);
            let mut claims = Vec::new();
            let mut listen = |at_least| {
                claims.push(at_least);
                ControlFlow::Continue(())
            };
            let mut budget = Budget::default();
            budget.on_progress = Some(&mut listen);
            let cost = level.cost(&mut budget).unwrap();
            assert!(claims.is_sorted());
            match level.cost(&mut at_most(limit)) {
                Ok(found) => assert_eq!(found, cost),
                Err(error) => claims.push(error.at_least().expect("a bound comes with the error")),
            }
            assert!(claims.iter().all(|&claim| claim <= cost.unwrap_or(NO_WAY)));
        },
    );
}

#[check]
fn a_level_with_no_way_is_settled_within_the_states_that_it_has() {
    for_all(400, levels((2..=5_usize, 2..=5_usize), 3), |(rows, fields)| {
        let analysis = level_of(&rows, &fields).analyze(&mut Budget::default()).unwrap();
        let cost = level_of(&rows, &fields).cost(&mut at_most(analysis.reachable));
        assert_eq!(cost, Ok(analysis.cost));
    });
}

#[check]
fn pieces_in_the_corners_of_the_largest_board_do_not_see_round_its_edges() {
    let ball = Ball::new(Cell::new(255, 255), Cell::new(255, 1)).with_metric(Metric::Moves);
    let mut fields = LevelFields::from(AnyPuzzle::Ball(ball));
    fields.tiles.placements = [255, 0].map(|col| Tile::BLOCKER.at(Cell::new(0, col))).into();
    let solution = level_of(&vec![vec![0; 256]; 256], &fields).solve(&mut Budget::default());
    let solution = solution.unwrap().unwrap();
    assert_eq!((solution.moves, solution.pieces), (vec![Move::Down, Move::Left], vec![2, 0]));
}

#[check]
fn blockers_that_are_walled_off_add_no_states_and_keep_their_numbers() {
    let mut rows = vec![vec![0; 12]; 12];
    rows[2].fill(1);
    let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 10)).with_metric(Metric::Moves);
    let mut fields = LevelFields::from(AnyPuzzle::Ball(ball));
    fields.tiles.placements = (3..11).map(|at| Tile::BLOCKER.at(Cell::new(at, at))).collect();
    assert_eq!(level_of(&rows, &fields).cost(&mut at_most(4)), Ok(None));
    fields.tiles.placements.push(Tile::BLOCKER.at(Cell::new(1, 11)));
    let solution = level_of(&rows, &fields).solve(&mut at_most(12)).unwrap().unwrap();
    assert_eq!(solution.pieces, [9, 0]);
}
