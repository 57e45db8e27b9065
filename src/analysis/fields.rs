//! The cost to and from every position, and what follows from them.

use std::cmp::Ordering;
use std::ops::ControlFlow::Continue;

use super::search::Search;
use super::{NO_WAY, check};
use crate::error::try_vec;
use crate::grid::check_area;
use crate::{Grid, Puzzle, Result};

/// Everything about a level but its route. The fields are indexed by [`Puzzle::index`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The cheapest cost, if there is a way.
    pub cost: Option<u32>,
    /// How many move sequences have that cost: exact to 2^53, then rounded, at last infinite.
    pub solutions: f64,
    /// How many positions play can reach.
    pub reachable: usize,
    /// How many of those have no way to the goal.
    pub traps: usize,
    /// The cheapest cost to each position, or [`NO_WAY`].
    pub from_start: Vec<u32>,
    /// The cheapest cost from each position that fits, reachable or not, or [`NO_WAY`].
    pub to_goal: Vec<u32>,
}

/// Counts solutions and traps, and finds the cost to and from every position.
///
/// ```
/// # use slidemaze::*;
/// let analysis = analyze(&Grid::new(2, 2)?, &Ball::new(Cell::new(0, 0), Cell::new(1, 1)))?;
/// assert_eq!((analysis.solutions, analysis.traps), (2.0, 0));
/// assert_eq!(analysis.from_start, [0, 1, 1, 2]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Besides those of [`cost`](super::cost): a grid of more than 4096×4096 cells.
pub fn analyze<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Analysis> {
    check_area(grid.rows(), grid.cols(), 4096, "analyze")?;
    check(grid, puzzle)?;
    let (from_start, solutions) = from_start(grid, puzzle)?;
    let to_goal = to_goal(grid, puzzle)?;
    let (mut reachable, mut traps) = (0, 0);
    for (&there, &onward) in from_start.iter().zip(&to_goal) {
        reachable += usize::from(there != NO_WAY);
        traps += usize::from((there != NO_WAY) & (onward == NO_WAY));
    }
    let cost = Some(from_start[P::index(grid, puzzle.goal())]).filter(|&cost| cost != NO_WAY);
    Ok(Analysis { cost, solutions, reachable, traps, from_start, to_goal })
}

/// The cost to each position, and the number of cheapest ways to the goal.
#[inline(never)]
fn from_start<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<(Vec<u32>, f64)> {
    let mut search = Search::new(grid, puzzle, puzzle.start(), |_| 0)?;
    let mut ways = try_vec(0.0, search.costs.len())?;
    ways[P::index(grid, puzzle.start())] = 1.0;
    search.run(
        false,
        #[inline(always)]
        |search, from, cost| {
            if from != puzzle.goal() {
                let ways_here = ways[P::index(grid, from)];
                puzzle.moves(
                    grid,
                    from,
                    #[inline(always)]
                    |step| match search.offer(step.to, cost + step.cost) {
                        Ordering::Less => ways[P::index(grid, step.to)] = ways_here,
                        Ordering::Equal => ways[P::index(grid, step.to)] += ways_here,
                        Ordering::Greater => {}
                    },
                );
            }
            Continue(())
        },
    );
    Ok((search.costs, ways[P::index(grid, puzzle.goal())]))
}

#[inline(never)]
fn to_goal<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<u32>> {
    let mut search = Search::new(grid, puzzle, puzzle.goal(), |_| 0)?;
    search.run(
        true,
        #[inline(always)]
        |search, to, cost| {
            puzzle.moves_into(
                grid,
                to,
                #[inline(always)]
                |from, price| _ = search.offer(from, cost + price),
            );
            Continue(())
        },
    );
    Ok(search.costs)
}
