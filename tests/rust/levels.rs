//! Random levels, and a seeded runner for properties of them.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};
use slidemaze::{Ball, Cell, Finish, Grid, Level, Metric, Pose, Snake};

use crate::oracle::Naive;

pub type Rows = Vec<Vec<u8>>;
pub type Size = (usize, usize);

/// Checks a property that asserts. Natively its panic is caught, so that the input can shrink.
/// A panic in wasm cannot be caught, so a property that runs only there uses [`try_for_all`].
pub fn for_all<T: Debug>(cases: u32, inputs: impl Strategy<Value = T>, property: impl Fn(T)) {
    try_for_all(cases, inputs, |input| caught(|| property(input))).unwrap();
}

/// The smallest input found for which a property fails.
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

/// A browser runs the binary that Node has already been through, so it takes a tenth of the cases.
pub fn is_sample() -> bool {
    #[cfg(target_arch = "wasm32")]
    if js_sys::Reflect::has(&js_sys::global(), &"document".into()) == Ok(true) {
        return true;
    }
    false
}

fn caught(check: impl FnOnce()) -> TestCaseResult {
    catch_unwind(AssertUnwindSafe(check)).map_err(|_| TestCaseError::fail("it panicked"))
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_property_that_panics_shrinks() {
    let outcome = try_for_all(100, 0..1_000_000, |number| caught(|| assert!(number < 37)));
    assert!(matches!(outcome, Err(TestError::Fail(_, 37))), "{outcome:?}");
}

/// A grid drawn with `#` for walls.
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

pub fn small() -> impl Strategy<Value = Size> + Clone {
    (1..=8_usize, 1..=8_usize)
}

/// Sides on both sides of every width that the solvers care about.
pub fn around_word_edges() -> impl Strategy<Value = Size> + Clone {
    let side = select(&[1, 2, 7, 8, 9, 15, 16, 17, 56, 57, 58, 63, 64, 65, 127, 128, 129]);
    (side.clone(), side)
}

/// Walls, and two cells that are opposite corners half of the time.
fn boards(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = (Rows, Cell, Cell)> {
    (sizes, select(&[0, 2, 10, 15, 18, 22, 30])).prop_flat_map(|((rows, cols), percent)| {
        let wall = (0..100).prop_map(move |draw| u8::from(draw < percent));
        let cell = (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col));
        let start = prop_oneof![Just(Cell::new(0, 0)), cell.clone()];
        let goal = prop_oneof![Just(Cell::new(rows - 1, cols - 1)), cell];
        (vec(vec(wall, cols), rows), start, goal)
    })
}

pub fn balls(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = (Rows, Ball)> {
    let rules = (select(&[Finish::Stop, Finish::Pass]), select(&[Metric::Distance, Metric::Moves]));
    (boards(sizes), rules).prop_map(|((mut rows, start, goal), (finish, metric))| {
        rows[start.row][start.col] = 0;
        (rows, Ball::new(start, goal).with_finish(finish).with_metric(metric))
    })
}

/// A corridor that a random walk dug, with the ball at one end and the goal on it, and a few flips.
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
