//! A lower bound on the cost that is left, from the costs of single balls in the relaxation.
//!
//! Each ball that is needed must come to the nearest goal of its colour. A move rolls one piece, so
//! those costs add up. A tilt rolls them all for one move, so there the largest counts, unless the
//! cost is the distance. Some ball must also take each gem, and a lone ball must go on to its goal.
//!
//! The bound is consistent, which is to say that no move lowers it by more than that move's cost.

use std::ops::Range;

use super::keys::{Key, Keys};
use super::pairs::Pairs;
use super::relaxation::{NO_WAY, NODES_PER_CELL, Relaxation, at_rest, costs_to_goals};
use crate::error::Result;
use crate::level::{BLUE, COLORS, Color, MAX_PIECES, Metric};
use crate::memory::TryPush;
use crate::puzzles::ball::Terrain;
use crate::search::Budget;
use crate::sort::sort_few;

/// The balls of one colour.
struct Team {
    /// The places of these balls in a key.
    balls: Range<usize>,
    /// How many of these balls must end on a goal.
    needed: usize,
    /// For each cell, the cost in the relaxation from there to the team's nearest goal.
    to_goal: Vec<u16>,
}

/// The heuristic of the search. The default one gives 0 for every state.
#[derive(Default)]
pub(super) struct Bound {
    teams: Vec<Team>,
    /// Whether one move can bring several balls nearer.
    share_moves: bool,
    /// For each gem, the least cost from each cell for a ball that goes to take that gem.
    by_gem: Vec<Vec<u16>>,
    /// A bit for each gem.
    gems: u64,
    /// A better bound on the way to the goal, which takes the place of the teams'.
    pub(super) pairs: Option<Pairs>,
}

impl Bound {
    pub(super) fn new(
        terrain: &Terrain,
        keys: &Keys,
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
        // A lone ball goes on from a gem to its goal. Among several, the one that takes it may not.
        let mut after_gem = Vec::new();
        for color in 0..COLORS as Color {
            let balls = keys.balls_of(color);
            let needed = map.balls_needed(ball, color, balls.len());
            if needed > 0 {
                let costs = costs_to_goals(&graph, terrain, color, budget)?;
                bound.teams.try_push(Team { balls, needed, to_goal: at_rest(&costs)? })?;
                if color == BLUE && keys.balls == 1 {
                    after_gem = costs;
                }
            }
        }
        for &gem in map.gems() {
            let nodes = (NODES_PER_CELL * grid.index(gem)..).take(NODES_PER_CELL);
            let taken = nodes.map(|node| (node, after_gem.get(node).copied().unwrap_or(0)));
            bound.by_gem.try_push(at_rest(&graph.costs_to(taken, budget)?)?)?;
        }
        Ok(bound)
    }

    pub(super) fn of(&self, key: &Key, keys: &Keys) -> u16 {
        self.after(key, keys.pieces, keys, |piece| key[piece])
    }

    /// The bound once the `pieces` of `key` have moved to the cells that `cell` gives for them.
    #[inline(always)]
    pub(super) fn after(
        &self,
        key: &Key,
        pieces: usize,
        keys: &Keys,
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

    #[inline(never)]
    fn to_goals(&self, cell: impl Fn(usize) -> u16) -> u16 {
        let (mut sum, mut most) = (0, 0);
        let mut count = |cost: u16| (sum, most) = (sum + u32::from(cost), most.max(cost));
        for Team { balls, needed, to_goal } in &self.teams {
            let costs = balls.clone().map(|ball| to_goal[usize::from(cell(ball))]);
            if *needed == balls.len() {
                costs.for_each(&mut count);
            } else {
                // The nearest balls count. If there are too few, the rest have no way.
                let mut sorted = [NO_WAY; MAX_PIECES];
                sorted.iter_mut().zip(costs).for_each(|(slot, cost)| *slot = cost);
                sort_few(&mut sorted[..balls.len()], |a, b| a < b);
                sorted[..*needed].iter().copied().for_each(&mut count);
            }
        }
        if self.share_moves || most == NO_WAY {
            most
        } else {
            sum.min(u32::from(NO_WAY - 1)) as u16
        }
    }

    #[inline(never)]
    fn to_gems(&self, mut gems: u64, balls: usize, cell: impl Fn(usize) -> u16) -> u16 {
        let mut most = 0;
        while gems != 0 {
            let costs = &self.by_gem[gems.trailing_zeros() as usize];
            let balls = (0..balls).map(|ball| costs[usize::from(cell(ball))]);
            most = most.max(balls.fold(NO_WAY, u16::min));
            gems &= gems - 1;
        }
        most
    }
}
