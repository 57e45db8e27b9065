//! This module holds what the property tests share: proptest strategies for random levels, and a
//! runner with a fixed seed, so that every run tries the same cases.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};
use slidemaze::{Ball, Cell, Finish, Grid, Level, Metric, Pose, Snake};

use crate::oracle::Naive;

/// `Rows` is a grid as plain numbers, with 1 for a wall and 0 for floor.
pub type Rows = Vec<Vec<u8>>;
/// A `Size` is a number of rows and a number of columns.
pub type Size = (usize, usize);

/// Runs `property` on `cases` random inputs, and fails the test if it panics.
///
/// Natively the panic is caught, so that proptest can shrink the input. A panic in wasm cannot be
/// caught, so a property that runs only there should use [`try_for_all`].
pub fn for_all<T: Debug>(cases: u32, inputs: impl Strategy<Value = T>, property: impl Fn(T)) {
    try_for_all(cases, inputs, |input| caught(|| property(input))).unwrap();
}

/// Runs a `property` that returns its failures, on `cases` random inputs. The error holds the
/// smallest failing input that was found.
pub fn try_for_all<T: Debug>(
    cases: u32,
    inputs: impl Strategy<Value = T>,
    property: impl Fn(T) -> TestCaseResult,
) -> Result<(), TestError<T>> {
    let cases = if is_sample() { cases.div_ceil(10) } else { cases };
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    TestRunner::new_with_rng(config, rng).run(&inputs, property)
}

/// Returns true in a browser, where only a tenth of the cases run, because Node has already run
/// them all on the same binary.
pub fn is_sample() -> bool {
    #[cfg(target_arch = "wasm32")]
    if js_sys::Reflect::has(&js_sys::global(), &"document".into()) == Ok(true) {
        return true;
    }
    false
}

/// Runs `check`, and turns a panic into a failed test case.
fn caught(check: impl FnOnce()) -> TestCaseResult {
    catch_unwind(AssertUnwindSafe(check)).map_err(|_| TestCaseError::fail("it panicked"))
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_property_that_panics_shrinks() {
    let outcome = try_for_all(100, 0..1_000_000, |number| caught(|| assert!(number < 37)));
    assert!(matches!(outcome, Err(TestError::Fail(_, 37))), "{outcome:?}");
}

/// Builds a grid from one string per row, in which `#` is a wall.
pub fn drawn(picture: &[&str]) -> Grid {
    let row = |row: &&str| row.bytes().map(|cell| u8::from(cell == b'#')).collect();
    grid(&picture.iter().map(row).collect())
}

pub fn grid(rows: &Rows) -> Grid {
    Grid::from_rows(rows).unwrap()
}

pub fn level(rows: &Rows, puzzle: impl Naive) -> Level {
    Level::new(grid(rows), puzzle.any().into()).unwrap()
}

/// Generates sizes of up to 8×8.
pub fn small() -> impl Strategy<Value = Size> + Clone {
    (1..=8_usize, 1..=8_usize)
}

/// Generates sizes whose sides are just under, at and just over the widths at which the solvers'
/// bit operations cross a byte or a word.
pub fn around_word_edges() -> impl Strategy<Value = Size> + Clone {
    let side = select(&[1, 2, 7, 8, 9, 15, 16, 17, 56, 57, 58, 63, 64, 65, 127, 128, 129]);
    (side.clone(), side)
}

/// Generates random walls, a start and a goal. Half of the starts are in the top left corner, and
/// half of the goals in the bottom right.
fn boards(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = (Rows, Cell, Cell)> {
    (sizes, select(&[0, 2, 10, 15, 18, 22, 30])).prop_flat_map(|((rows, cols), percent)| {
        let wall = (0..100).prop_map(move |draw| u8::from(draw < percent));
        let cell = (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col));
        let start = prop_oneof![Just(Cell::new(0, 0)), cell.clone()];
        let goal = prop_oneof![Just(Cell::new(rows - 1, cols - 1)), cell];
        (vec(vec(wall, cols), rows), start, goal)
    })
}

/// Generates ball levels with either finish and either metric. The start is always on floor, but
/// the goal may be on a wall.
pub fn balls(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = (Rows, Ball)> {
    let rules = (select(&[Finish::Stop, Finish::Pass]), select(&[Metric::Distance, Metric::Moves]));
    (boards(sizes), rules).prop_map(|((mut rows, start, goal), (finish, metric))| {
        rows[start.row][start.col] = 0;
        (rows, Ball::new(start, goal).with_finish(finish).with_metric(metric))
    })
}

/// Generates a ball level by digging a corridor through solid wall with a random walk. The ball
/// starts where the walk began, and the goal is where it ended. A few random flips then add side
/// passages and obstacles.
pub fn corridors() -> impl Strategy<Value = (Rows, Ball)> {
    const SIDE: usize = 13;
    let walk = vec((any::<bool>(), 1..=4_usize), 4..24);
    let flips = vec((0..SIDE, 0..SIDE), 0..12);
    (walk, flips, balls(Just((1, 1)))).prop_map(|(walk, flips, (_, mut ball))| {
        let (mut rows, mut at) = (vec![vec![1; SIDE]; SIDE], [SIDE / 2; 2]);
        ball.start = Cell::new(at[0], at[1]);
        for (turn, (is_onward, cells)) in walk.into_iter().enumerate() {
            for _ in 0..cells {
                let along = &mut at[turn % 2];
                *along =
                    if is_onward { (*along + 1).min(SIDE - 1) } else { along.saturating_sub(1) };
                rows[at[0]][at[1]] = 0;
            }
        }
        flips.into_iter().for_each(|(row, col)| rows[row][col] ^= 1);
        rows[ball.start.row][ball.start.col] = 0;
        ball.goal = Cell::new(at[0], at[1]);
        (rows, ball)
    })
}

/// Generates snake levels with random start and goal poses. The start is always on floor, but the
/// goal may be on a wall.
pub fn snakes(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = (Rows, Snake)> {
    let sizes = sizes.prop_filter("a snake needs two cells", |&size| size != (1, 1));
    (boards(sizes), any::<[bool; 2]>()).prop_map(|((mut rows, start, goal), upright)| {
        let (height, width) = (rows.len(), rows[0].len());
        let pose = |tail: Cell, upright: bool| match (upright || width == 1) && height > 1 {
            true => Pose::upright(tail.row.min(height - 2), tail.col),
            false => Pose::flat(tail.row, tail.col.min(width - 2)),
        };
        let snake = Snake::new(pose(start, upright[0]), pose(goal, upright[1]));
        for cell in [snake.start.tail, snake.start.head()] {
            rows[cell.row][cell.col] = 0;
        }
        (rows, snake)
    })
}
