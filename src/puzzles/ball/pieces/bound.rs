//! This module computes A*'s heuristic: a lower bound on the cost from a state to a win. It
//! combines the costs of single balls in the [`relaxation`](super::relaxation), and is the larger
//! of two parts.
//!
//! - **Goals.** Each ball that a win requires must at least reach the nearest goal of its colour.
//!   If a colour has three balls and only two must end on goals, the two nearest count. A move
//!   rolls one piece, so the costs add up: balls that are 2 and 3 moves away give a bound of 5. A
//!   tilt rolls them all in one move, so there the bound is the largest cost, 3. If the metric is
//!   the distance, the costs add up even in a tilt.
//! - **Gems.** Some ball must take each gem. If the level has only one ball, it must then go on to
//!   its goal. This part is the highest such cost of any gem that is left.
//!
//! The bound is *consistent*: no move lowers it by more than that move's cost.

use std::ops::Range;

use super::keys::{Key, KeyLayout};
use super::pairs::PairBound;
use super::relaxation::{NODES_PER_CELL, Relaxation, UNSOLVABLE, costs_to_goals, resting_costs};
use crate::error::Result;
use crate::level::{BLUE, COLORS, Color, MAX_PIECES, Metric};
use crate::memory::TryPush;
use crate::puzzles::ball::Terrain;
use crate::search::Budget;
use crate::sort::sort_few;

/// `BallsOfColor` describes the balls of one colour, and their goals.
struct BallsOfColor {
    /// The indices of these balls in a key.
    balls: Range<usize>,
    /// The number of these balls that must end on a goal.
    needed: usize,
    /// The relaxed cost from each cell to the nearest goal of this colour.
    to_goal: Vec<u16>,
}

/// A `LowerBound` is the heuristic of the search. The default one returns 0 for every state, which
/// turns A* into Dijkstra's algorithm.
#[derive(Default)]
pub(super) struct LowerBound {
    /// The colours of which at least one ball must reach a goal.
    colors: Vec<BallsOfColor>,
    /// True if one move can bring several balls nearer for the cost of one, so that their costs
    /// must not be added.
    share_moves: bool,
    /// The relaxed cost of taking each gem from each cell, as `by_gem[gem][cell]`. If the level has
    /// only one ball, it includes going on to the goal.
    by_gem: Vec<Vec<u16>>,
    /// The mask that picks the gems out of the first word of a set of items.
    gems: u64,
    /// A stronger bound on the cost of reaching the goal. If present, it is used instead of
    /// `colors`.
    pub(super) pairs: Option<PairBound>,
}

impl LowerBound {
    pub(super) fn new(
        terrain: &Terrain,
        keys: &KeyLayout,
        relaxation: &Relaxation,
        budget: &mut Budget,
    ) -> Result<Self> {
        let Terrain { grid, map, ball } = *terrain;
        let graph = relaxation.reversed(true, budget)?;
        let mut bound = Self {
            share_moves: map.tilt && ball.metric == Metric::Moves,
            gems: map.all_gems(),
            ..Self::default()
        };
        // If there is only one ball, it must go on from a gem to its goal. With several, the ball
        // that takes the gem need not, so this stays empty.
        let mut after_gem = Vec::new();
        for color in 0..COLORS as Color {
            let balls = keys.balls_of(color);
            let needed = map.balls_needed(ball, color, balls.len());
            if needed > 0 {
                let costs = costs_to_goals(&graph, terrain, color, budget)?;
                bound.colors.try_push(BallsOfColor {
                    balls,
                    needed,
                    to_goal: resting_costs(&costs)?,
                })?;
                if color == BLUE && keys.balls == 1 {
                    after_gem = costs;
                }
            }
        }
        for &gem in map.gems() {
            let nodes = (NODES_PER_CELL * grid.index(gem)..).take(NODES_PER_CELL);
            let taken = nodes.map(|node| (node, after_gem.get(node).copied().unwrap_or(0)));
            bound.by_gem.try_push(resting_costs(&graph.costs_to(taken, budget)?)?)?;
        }
        Ok(bound)
    }

    /// Returns the bound of the state `key`, or [`UNSOLVABLE`] if it certainly cannot be won.
    pub(super) fn of(&self, key: &Key, keys: &KeyLayout) -> u16 {
        self.after(key, keys.pieces, keys, |piece| key[piece])
    }

    /// Returns the bound that `key` would have if each piece were on the cell `cell(piece)`. This
    /// gives the bound after a straight roll without building the new key.
    ///
    /// `pieces` is the number of pieces. It is a parameter so that a caller can pass a constant.
    #[inline(always)]
    pub(super) fn after(
        &self,
        key: &Key,
        pieces: usize,
        keys: &KeyLayout,
        cell: impl Fn(usize) -> u16 + Copy,
    ) -> u16 {
        let to_goals = match &self.pairs {
            Some(pairs) => pairs.of(cell(0), (1..pieces).map(cell)),
            None => self.to_goals(cell),
        };
        if self.by_gem.is_empty() {
            to_goals
        } else {
            to_goals.max(self.to_gems(keys.items(key).0[0] & self.gems, keys.balls, cell))
        }
    }

    /// Returns the goals' part of the bound.
    #[inline(never)]
    fn to_goals(&self, cell: impl Fn(usize) -> u16) -> u16 {
        let (mut sum, mut most) = (0, 0);
        let mut count = |cost: u16| (sum, most) = (sum + u32::from(cost), most.max(cost));
        for BallsOfColor { balls, needed, to_goal } in &self.colors {
            let costs = balls.clone().map(|ball| to_goal[usize::from(cell(ball))]);
            if *needed == balls.len() {
                costs.for_each(&mut count);
            } else {
                // Count only the `needed` nearest balls. If the colour has too few balls, the
                // unfilled slots make the state unsolvable.
                let mut sorted = [UNSOLVABLE; MAX_PIECES];
                sorted.iter_mut().zip(costs).for_each(|(slot, cost)| *slot = cost);
                sort_few(&mut sorted[..balls.len()], |a, b| a < b);
                sorted[..*needed].iter().copied().for_each(&mut count);
            }
        }
        if self.share_moves || most == UNSOLVABLE {
            most
        } else {
            sum.min(u32::from(UNSOLVABLE - 1)) as u16
        }
    }

    /// Returns the gems' part of the bound: the largest cost, over the remaining `gems`, for the
    /// ball that can take that gem most cheaply.
    #[inline(never)]
    fn to_gems(&self, mut gems: u64, balls: usize, cell: impl Fn(usize) -> u16) -> u16 {
        let mut most = 0;
        while gems != 0 {
            let costs = &self.by_gem[gems.trailing_zeros() as usize];
            let balls = (0..balls).map(|ball| costs[usize::from(cell(ball))]);
            most = most.max(balls.fold(UNSOLVABLE, u16::min));
            gems &= gems - 1;
        }
        most
    }
}
