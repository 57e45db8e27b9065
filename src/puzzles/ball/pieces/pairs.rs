//! This module computes a stronger bound for a level in which one ball must reach a goal with the
//! help of other pieces, as in Ricochet Robots.
//!
//! The plain [`relaxation`](super::relaxation) lets the ball stop anywhere, as if a helper were
//! already in place. This bound adds the cost of bringing one helper there. The rest of a solution,
//! from any state, is of one of two kinds:
//!
//! - No other piece ever gets in the ball's way. The cost is then at least what the ball would pay
//!   alone.
//! - Some piece, the *helper*, is the last to get in its way, by stopping it or by blocking a
//!   portal's exit. Until then the ball and the helper must each get into place, which costs at
//!   least what it does in the relaxation. From then on the ball is as good as alone. A move rolls
//!   only one piece, so these costs add up.
//!
//! The bound is the least cost over both kinds and over all helpers. It comes from a table with an
//! entry for each pair of a ball's cell and a helper's cell.
//!
//! ```text
//! S . G x .      Alone, the ball S can never stop on G. In the relaxation it takes 1 move.
//! . . . . .      This bound adds the 1 move that takes the blocker B to x, and so gives 2,
//! . . . B .      which is the true number of moves.
//! ```

use super::keys::KeyLayout;
use super::relaxation::{
    AT_REST, NODES_PER_CELL, Relaxation, RelaxedStep, UNSOLVABLE, clamp_cost, costs_to_goals,
    resting_costs,
};
use crate::error::Result;
use crate::level::{BLUE, COLORS, Color};
use crate::memory::try_vec;
use crate::puzzles::ball::Terrain;
use crate::search::Budget;
use crate::simd::Lanes;

/// A board with more cells than this gets no table of pairs. At this size the table takes 32 MiB.
const MAX_CELLS: usize = 64 * 64;
/// `STRIP` is the number of rows or columns of the table that are computed together, one in each
/// SIMD lane. A wider strip needs fewer passes over the steps, but more scratch memory.
const STRIP: usize = 32;
/// A strip takes this many vectors of eight lanes.
const VECTORS_PER_STRIP: usize = STRIP / 8;

/// A `PairBound` holds the precomputed bounds for the ball alone and for the ball with one helper.
pub(super) struct PairBound {
    /// The cost from each cell for a ball that has no helper.
    alone: Vec<u16>,
    /// The cost with a helper, in a row for each cell of the ball and a column for each cell of the
    /// helper.
    helped: Vec<u16>,
}

impl PairBound {
    /// Returns whether this bound applies to a level. There must be one blue ball, no goals of
    /// other colours, another piece to help, and at most [`MAX_CELLS`] cells.
    ///
    /// The bound is not valid with a tilt or with crates, because a helper can then move without a
    /// move of its own.
    pub(super) fn can_bound(Terrain { grid, map, .. }: &Terrain, keys: &KeyLayout) -> bool {
        let must_move_one_ball = keys.balls_of(BLUE).len() == 1
            && (1..COLORS as Color).all(|color| map.goals_of(color) == 0);
        must_move_one_ball
            && keys.pieces > 1
            && !keys.has_crates()
            && !map.tilt
            && grid.area() <= MAX_CELLS
    }

    pub(super) fn new(
        terrain: &Terrain,
        relaxation: &Relaxation,
        budget: &mut Budget,
    ) -> Result<Self> {
        let cells = terrain.grid.area();
        let alone = costs_to_goals(&relaxation.reversed(false, budget)?, terrain, BLUE, budget)?;
        let mut helped = try_vec(UNSOLVABLE, cells * cells)?;
        let mut lanes = try_vec(UNSOLVABLE, STRIP * relaxation.nodes)?;
        let costs = lanes.as_chunks_mut::<STRIP>().0;
        let strips = (0..cells).step_by(STRIP).map(|first| first..cells.min(first + STRIP));
        let resting = |cell| NODES_PER_CELL * cell + AT_REST;

        // First pass: the helper stands still, and each lane is one cell for it to stand on. Find
        // the ball's cost to be stopped by it there, and then to finish alone.
        for helpers in strips.clone() {
            costs.as_flattened_mut().fill(UNSOLVABLE);
            for &RelaxedStep { from, to, resting, cost, helper, stopper } in &relaxation.steps {
                let mut wait_on = |cell: Option<u16>, cost: u32| {
                    if let Some(cell) = cell.map(usize::from).filter(|cell| helpers.contains(cell))
                    {
                        let lane = &mut costs[from as usize][cell % STRIP];
                        *lane = clamp_cost(cost).min(*lane);
                    }
                };
                wait_on(helper, alone[to as usize].saturating_add(cost.into()));
                wait_on(stopper, alone[resting as usize]);
            }
            propagate(costs, relaxation, budget)?;
            for (ball, row) in helped.chunks_mut(cells).enumerate() {
                row[helpers.clone()].copy_from_slice(&costs[resting(ball)][..helpers.len()]);
            }
        }
        // Second pass: the ball stands still, and each lane is one cell for it to stand on. Add the
        // helper's cost to get into place, and keep the cheapest place.
        for rows in helped.chunks_mut(STRIP * cells) {
            costs.as_flattened_mut().fill(UNSOLVABLE);
            for (lane, row) in rows.chunks(cells).enumerate() {
                row.iter()
                    .enumerate()
                    .for_each(|(helper, &cost)| costs[resting(helper)][lane] = cost);
            }
            propagate(costs, relaxation, budget)?;
            for (lane, row) in rows.chunks_mut(cells).enumerate() {
                row.iter_mut()
                    .enumerate()
                    .for_each(|(helper, cost)| *cost = costs[resting(helper)][lane]);
            }
        }
        Ok(Self { alone: resting_costs(&alone)?, helped })
    }

    /// Returns the bound for the ball on the cell `ball`, with the other pieces on the cells
    /// `others`.
    #[inline(always)]
    pub(super) fn of(&self, ball: u16, others: impl Iterator<Item = u16>) -> u16 {
        let row = usize::from(ball) * self.alone.len();
        others
            .map(|cell| self.helped[row + usize::from(cell)])
            .fold(self.alone[usize::from(ball)], u16::min)
    }
}

/// Propagates the `costs` of the nodes backwards along the steps, in every lane, until none gets
/// lower. This is the Bellman-Ford algorithm. The order of the steps lets one pass carry a cost
/// along a whole roll.
fn propagate(
    costs: &mut [[u16; STRIP]],
    relaxation: &Relaxation,
    budget: &mut Budget,
) -> Result<()> {
    let (costs, per_roll) =
        (costs.as_flattened_mut().as_chunks_mut().0, Lanes::splat(relaxation.per_roll));
    let costs = costs.as_chunks_mut::<VECTORS_PER_STRIP>().0;
    loop {
        let mut is_same = Lanes::splat(u16::MAX);
        let mut lower = |costs: &mut [u16; 8], offer: Lanes| {
            let least = Lanes::new(*costs).min(offer);
            is_same = is_same.and(least.equals(Lanes::new(*costs)));
            *costs = least.to_array();
            least
        };
        for step in &relaxation.steps {
            let [from, to, resting] = [step.from, step.to, step.resting].map(|node| node as usize);
            let to_stop = Lanes::splat(if step.stopper.is_some() { 0 } else { UNSOLVABLE });
            #[expect(
                clippy::needless_range_loop,
                reason = "`part` indexes three rows, and not `costs`"
            )]
            for part in 0..VECTORS_PER_STRIP {
                let going_on = Lanes::new(costs[to][part]).add(Lanes::splat(step.cost));
                let stopping = Lanes::new(costs[resting][part]).add(to_stop);
                let rolling = lower(&mut costs[from][part], going_on.min(stopping));
                lower(&mut costs[resting][part], rolling.add(per_roll));
            }
        }
        budget.spend(relaxation.steps.len() / 4)?;
        if is_same.bits() == u8::MAX {
            return Ok(());
        }
    }
}
