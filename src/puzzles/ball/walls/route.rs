//! The first of the shortest routes, by A* with the Manhattan distance as its heuristic.
//!
//! A search forwards finds the costs, one backwards marks the shortest routes, and a walk takes the
//! first of them.

use super::rolling::Rolling;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Ball;
use crate::memory::TryPush;
use crate::puzzles::moves::Solution;
use crate::search::{Budget, Dijkstra, NO_WAY, Settled};

/// Added to the cost of a cell that lies on a shortest route. It is above the limit on costs.
const ON_ROUTE: u32 = 1 << 31;

/// For a ball whose start fits, and whose metric is the distance.
pub(crate) fn shortest_route(
    grid: &Grid,
    ball: &Ball,
    budget: &mut Budget,
) -> Result<Option<Solution<Cell>>> {
    if grid.is_wall(ball.goal) {
        return Ok(None);
    }
    let rolling = Rolling::new(grid, *ball)?;
    let mut costs = costs_as_far_as_goal(grid, ball, &rolling, budget)?;
    if costs[grid.index(ball.goal)] == NO_WAY {
        return Ok(None);
    }
    costs[grid.index(ball.goal)] += ON_ROUTE;
    let mut pending = vec![ball.goal];
    while let Some(to) = pending.pop() {
        budget.spend(4)?;
        let cost = costs[grid.index(to)] - ON_ROUTE;
        rolling.predecessors(to, |from| {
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
        let next = rolling.rolls(here).find(|&(_, to, price)| is_marked(to, price));
        let (heading, to, price) = next.expect("a marked cell leads to another");
        solution.push(heading.into(), to, price)?;
        here = to;
    }
    Ok(Some(solution))
}

/// Goes on past the goal until every cell that might tie is settled.
fn costs_as_far_as_goal(
    grid: &Grid,
    ball: &Ball,
    rolling: &Rolling,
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
            for (_, to, price) in rolling.rolls(grid.cell(node)) {
                search.offer(grid.index(to), cost + price, to.manhattan(ball.goal));
            }
        }
    }
    Ok(search.costs)
}
