//! Levels to order, by simulated annealing on walls and endpoints, scored by the analysis.

mod anneal;
mod brief;
mod candidate;
mod rng;
mod sketch;

use crate::{AnyPuzzle, Error, Finish, Grid, Kind, Metric};

/// What to generate. Start from [`Request::new`] and set the fields that matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle.
    pub kind: Kind,
    /// At most 64.
    pub rows: usize,
    /// At most 64.
    pub cols: usize,
    /// The same request gives the same level on every platform, within one version of the crate.
    pub seed: String,
    /// The fewest moves in the solution. Without it, the generator aims for what suits the size.
    pub min_moves: Option<usize>,
    /// The most moves in the solution.
    pub max_moves: Option<usize>,
    /// Exactly one cheapest solution.
    pub unique: bool,
    /// The player can never get stuck.
    pub no_traps: bool,
    /// The largest share of cells that are walls.
    pub max_walls: f64,
    /// For the ball.
    pub finish: Finish,
    /// For the ball.
    pub metric: Metric,
    /// Multiplies the budget of candidates.
    pub effort: f64,
}

impl Request {
    /// A request with no constraints, whose metric is [`Metric::Moves`] so that par cannot be beaten.
    pub fn new(kind: Kind, rows: usize, cols: usize, seed: impl Into<String>) -> Self {
        Self {
            kind,
            rows,
            cols,
            seed: seed.into(),
            min_moves: None,
            max_moves: None,
            unique: false,
            no_traps: false,
            max_walls: 1.0,
            finish: Finish::Stop,
            metric: Metric::Moves,
            effort: 1.0,
        }
    }
}

/// A level that meets every constraint of `request`. `on_progress` is told the share of the
/// search that is done, and stops it by returning an error.
///
/// ```
/// # use slidemaze::*;
/// let mut request = Request::new(Kind::Ball, 8, 8, "any seed");
/// request.min_moves = Some(12);
/// let (grid, puzzle) = generate(&request, &mut |_| Ok::<_, Error>(()))?;
/// let AnyPuzzle::Ball(ball) = puzzle else { unreachable!() };
/// assert!(cost(&grid, &ball)? >= Some(12));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// A request that is plainly impossible is refused at once. Any other that cannot be met spends
/// the budget, and the error says how near it came.
pub fn generate<E: From<Error>>(
    request: &Request,
    on_progress: &mut dyn FnMut(f64) -> Result<(), E>,
) -> Result<(Grid, AnyPuzzle), E> {
    let brief = brief::Brief::new(request)?;
    let found = anneal::search(&brief, on_progress)?;
    on_progress(1.0)?;
    Ok((found.grid, found.puzzle))
}
