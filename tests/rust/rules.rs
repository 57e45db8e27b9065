//! These tests use fixed examples whose answers can be worked out by eye.

use slidemaze::*;

use crate::check;
use crate::levels::drawn;

fn solved(grid: &Grid, puzzle: AnyPuzzle) -> Solution<Place> {
    let level = Level::new(grid.clone(), puzzle.into()).unwrap();
    level.solve(&mut Budget::default()).unwrap().unwrap()
}

#[check]
fn the_snake_takes_eleven_moves_on_the_first_leetcode_example() {
    let grid = drawn(&[".....#", "##..#.", "....##", "..#.#.", ".##...", ".##..."]);
    assert_eq!(minimum_moves(&grid), Ok(Some(11)));
}

#[check]
fn the_shortest_way_need_not_have_the_fewest_rolls() {
    let grid = drawn(&["....", "..#.", "#...", "...."]);
    let ball = Ball::new(Cell::new(0, 0), Cell::new(3, 0));
    let shortest = solved(&grid, AnyPuzzle::Ball(ball));
    assert_eq!((shortest.cost, shortest.moves.len()), (5, 4));
    assert_eq!(solved(&grid, AnyPuzzle::Ball(ball.with_metric(Metric::Moves))).cost, 3);
}

#[check]
fn a_hole_catches_a_ball_that_would_roll_past() {
    let (grid, ball, hole) = (drawn(&["..."]), Cell::new(0, 0), Cell::new(0, 1));
    assert_eq!(has_path(&grid, ball, hole), Ok(false));
    assert_eq!(find_shortest_way(&grid, ball, hole), Ok(Some("r".into())));
}

#[check]
fn a_staircase_forces_a_rotation_at_every_landing() {
    for landings in [2, 3, 17, 70] {
        let side = 4 * landings - 2;
        let is_floor = |row: usize, col: usize| {
            let (landing, y, x) = (row / 4, row % 4, col % 4);
            match (col / 4).wrapping_sub(landing) {
                0 => y < 2 && x < 2 || y == 0,
                1 => y < 2 && x < 2 || x == 0,
                _ => false,
            }
        };
        let row = |row| (0..side).map(|col| u8::from(!is_floor(row, col))).collect::<Vec<_>>();
        let grid = Grid::from_rows(&(0..side).map(row).collect::<Vec<_>>()).unwrap();
        let rotations = 2 * (landings - 1);
        let expected = (2 * side - 3 + rotations) as u32;
        assert_eq!(minimum_moves(&grid), Ok(Some(expected)));
        assert_eq!(solved(&grid, AnyPuzzle::Snake(Snake::across(&grid))).cost, expected);
    }
}

#[check]
fn bad_input_is_an_error() {
    let code = |result: Result<Option<u32>>| result.unwrap_err().code();
    let (grid, corner) = (drawn(&["#.", ".."]), Cell::new(1, 1));
    assert_eq!(code(minimum_moves(&grid)), ErrorCode::StartBlocked);
    assert_eq!(code(minimum_moves(&drawn(&[".", "."]))), ErrorCode::StartBlocked);
    assert_eq!(code(shortest_distance(&grid, corner, Cell::new(2, 0))), ErrorCode::InvalidPosition);
    for rows in [vec![], vec![vec![]], vec![vec![0, 0], vec![0]], vec![vec![0, 2]]] {
        assert_eq!(Grid::from_rows(&rows).unwrap_err().code(), ErrorCode::InvalidGrid);
    }
    assert_eq!(Grid::new(8193, 1).unwrap_err().code(), ErrorCode::TooLarge);
}

#[check]
fn a_level_too_large_to_rate_says_so_and_claims_no_cost() {
    let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 3));
    let mut fields = LevelFields::from(AnyPuzzle::Ball(ball));
    fields.tiles.placements = [1, 2].map(|at| Tile::BLOCKER.at(Cell::new(at, at))).into();
    let level = Level::new(drawn(&["...."; 4]), fields).unwrap();
    let mut budget = Budget::default();
    budget.max_states = Some(20);
    assert_eq!(level.cost(&mut budget), Ok(Some(3)));
    let error = level.difficulty(&mut budget).unwrap_err();
    assert_eq!((error.code(), error.at_least(), error.option()), (ErrorCode::TooLarge, None, None));
    assert!(error.message().contains("difficulty"));
}
