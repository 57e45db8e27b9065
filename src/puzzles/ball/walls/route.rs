//! This module finds the moves of a shortest solution on a board without tiles. Of several equally
//! short solutions, it returns the first in the dictionary order of the moves. That takes three
//! passes:
//!
//! 1. A*, with the Manhattan distance as its heuristic, finds the cost from the start of every cell
//!    that could be on a shortest route.
//! 2. A search backwards from the goal marks the cells that are on one. A cell is marked if it has
//!    a roll to a marked cell, and that roll's length is exactly the difference of their costs.
//! 3. A walk from the start takes, at each cell, the first such roll in dictionary order. The marks
//!    keep it out of dead ends, so it never backtracks.

use super::graph::BallGraph;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Ball;
use crate::memory::TryPush;
use crate::puzzles::moves::Solution;
use crate::search::{Budget, Dijkstra, NO_WAY, Settled};

/// This flag is added to the cost of a cell that lies on a shortest route. Costs are limited to
/// `i32::MAX`, so the bit is free.
const ON_ROUTE: u32 = 1 << 31;

/// Returns the shortest solution that is first in dictionary order, or `None` if there is none. The
/// ball's start must be on floor, and its metric must be the distance.
pub(crate) fn shortest_route(
    grid: &Grid,
    ball: &Ball,
    budget: &mut Budget,
) -> Result<Option<Solution<Cell>>> {
    if grid.is_wall(ball.goal) {
        return Ok(None);
    }
    let graph = BallGraph::new(grid, *ball)?;
    let mut costs = costs_as_far_as_goal(grid, ball, &graph, budget)?;
    if costs[grid.index(ball.goal)] == NO_WAY {
        return Ok(None);
    }
    costs[grid.index(ball.goal)] += ON_ROUTE;
    let mut pending = vec![ball.goal];
    while let Some(to) = pending.pop() {
        budget.spend(4)?;
        let cost = costs[grid.index(to)] - ON_ROUTE;
        graph.predecessors(to, |from| {
            let before = &mut costs[grid.index(from)];
            if cost.checked_sub(from.manhattan(to)) != Some(*before) {
                return Ok(());
            }
            *before += ON_ROUTE;
            pending.try_push(from)
        })?;
    }
    let (mut solution, mut here) = (Solution::at(ball.start), ball.start);
    while here != ball.goal {
        budget.spend(4)?;
        let is_marked = |to, price| costs[grid.index(to)] == ON_ROUTE + solution.cost + price;
        let next = graph.rolls(here).find(|&(_, to, price)| is_marked(to, price));
        let (heading, to, price) = next.expect("a marked cell leads to another");
        solution.push(heading.into(), to, price)?;
        here = to;
    }
    Ok(Some(solution))
}

/// Runs A* from the start, and returns the cost of each cell that it reached.
///
/// It does not stop at the goal, but goes on until every cell that could be on an equally short
/// route has its final cost.
fn costs_as_far_as_goal(
    grid: &Grid,
    ball: &Ball,
    graph: &BallGraph,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let mut search = Dijkstra::new(grid.area(), 2 * grid.rows().max(grid.cols()))?;
    let mut shortest = NO_WAY;
    search.offer(grid.index(ball.start), 0, ball.start.manhattan(ball.goal));
    while let Some(Settled { node, cost, bound }) = search.settle()? {
        budget.spend(4)?;
        if bound > shortest {
            break;
        } else if node == grid.index(ball.goal) {
            shortest = cost;
        } else {
            for (_, to, price) in graph.rolls(grid.cell(node)) {
                search.offer(grid.index(to), cost + price, to.manhattan(ball.goal));
            }
        }
    }
    Ok(search.costs)
}
