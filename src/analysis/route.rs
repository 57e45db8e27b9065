//! The first of the cheapest solutions.

use std::ops::ControlFlow::{Break, Continue};

use super::search::Search;
use super::{NO_WAY, steps_from};
use crate::{Grid, Move, Puzzle, Result, Step};

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Position> {
    /// The sum of the costs of the moves.
    pub cost: u32,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The start, then the position after each move.
    pub path: Vec<Position>,
}

impl<Position> Solution<Position> {
    pub(crate) fn at(start: Position) -> Self {
        Self { cost: 0, moves: Vec::new(), path: vec![start] }
    }

    pub(crate) fn push(&mut self, step: Step<Position>) {
        self.cost += step.cost;
        self.moves.push(step.action);
        self.path.push(step.to);
    }

    /// Each move, with the position that it is made from.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Position, Move, Position)>
    where
        Position: Copy,
    {
        self.path.windows(2).zip(&self.moves).map(|(ends, &action)| (ends[0], action, ends[1]))
    }
}

/// Added to the cost of a position that lies on a cheapest solution. No cost comes near it.
const ON_ROUTE: u32 = 1 << 31;

/// Searches forwards, marks the cheapest solutions backwards, and walks the first of them.
pub(crate) fn route<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<Solution<P::Position>>> {
    let mut costs = costs_as_far_as_goal(grid, puzzle)?;
    if costs[P::index(grid, puzzle.goal())] == NO_WAY {
        return Ok(None);
    }
    mark_cheapest_routes(grid, puzzle, &mut costs);
    let mut solution = Solution::at(puzzle.start());
    loop {
        let mut steps = steps_from(grid, puzzle, solution.path[solution.moves.len()]).into_iter();
        match steps.find(|s| costs[P::index(grid, s.to)] == ON_ROUTE + solution.cost + s.cost) {
            Some(step) => solution.push(step),
            None => return Ok(Some(solution)),
        }
    }
}

/// Goes on past the goal until every position that might tie is settled.
fn costs_as_far_as_goal<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<u32>> {
    let mut search = Search::new(grid, puzzle, puzzle.start(), |from| puzzle.estimate(from))?;
    let mut cheapest = NO_WAY;
    search.run(false, |search, from, cost| {
        if cost + puzzle.estimate(from) > cheapest {
            return Break(());
        } else if from == puzzle.goal() {
            cheapest = cost;
        } else {
            puzzle.moves(grid, from, |step| _ = search.offer(step.to, cost + step.cost));
        }
        Continue(())
    });
    Ok(search.costs)
}

fn mark_cheapest_routes<P: Puzzle>(grid: &Grid, puzzle: &P, costs: &mut [u32]) {
    costs[P::index(grid, puzzle.goal())] += ON_ROUTE;
    let mut pending = vec![puzzle.goal()];
    while let Some(to) = pending.pop() {
        let cost = costs[P::index(grid, to)] - ON_ROUTE;
        puzzle.moves_into(grid, to, |from, price| {
            let before = &mut costs[P::index(grid, from)];
            if cost.checked_sub(price) == Some(*before) {
                *before += ON_ROUTE;
                pending.push(from);
            }
        });
    }
}
