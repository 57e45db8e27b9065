//! The bound for one ball that must reach a goal with the help of other pieces.
//!
//! There are two cases. If no other piece stops the ball again, the ball needs what it would need
//! alone. Otherwise some piece, the *helper*, is the last to stop it. Until then the ball and that
//! helper must each get into place, which costs at least what it does in the relaxation, and from
//! then on the ball is as good as alone. Nothing is counted twice, since a move rolls one piece.

use super::keys::Keys;
use super::relaxation::{
    AT_REST, NO_WAY, NODES_PER_CELL, Relaxation, Step, at_rest, costs_to_goals, shortened,
};
use crate::error::Result;
use crate::level::{BLUE, COLORS, Color};
use crate::memory::try_vec;
use crate::puzzles::ball::Terrain;
use crate::search::Budget;
use crate::simd::Lanes;

/// The largest board that gets a table of pairs. At this size the table takes 32 MiB.
const MAX_CELLS: usize = 64 * 64;
/// How many of the table's rows or columns are worked out side by side.
const STRIP: usize = 32;

pub(super) struct Pairs {
    /// The cost from each cell for a ball that has no helper.
    alone: Vec<u16>,
    /// A row for each cell of the ball, and a column for each cell of a helper.
    helped: Vec<u16>,
}

impl Pairs {
    /// Whether this bound holds for a level. It does not hold with a tilt or with crates, since a helper
    /// can then move without a move of its own.
    pub(super) fn can_bound(Terrain { grid, map, .. }: &Terrain, keys: &Keys) -> bool {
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
        let mut helped = try_vec(NO_WAY, cells * cells)?;
        let mut lanes = try_vec(NO_WAY, STRIP * relaxation.nodes)?;
        let costs = lanes.as_chunks_mut::<STRIP>().0;
        let strips = (0..cells).step_by(STRIP).map(|first| first..cells.min(first + STRIP));
        let resting = |cell| NODES_PER_CELL * cell + AT_REST;

        // First the ball gets into place, with a lane for each cell that the helper waits on.
        for helpers in strips.clone() {
            costs.as_flattened_mut().fill(NO_WAY);
            for &Step { from, to, resting, cost, helper, stopper } in &relaxation.steps {
                let mut wait_on = |cell: Option<u16>, cost: u32| {
                    if let Some(cell) = cell.map(usize::from).filter(|cell| helpers.contains(cell))
                    {
                        let lane = &mut costs[from as usize][cell % STRIP];
                        *lane = shortened(cost).min(*lane);
                    }
                };
                wait_on(helper, alone[to as usize].saturating_add(cost.into()));
                wait_on(stopper, alone[resting as usize]);
            }
            spread(costs, relaxation, budget)?;
            for (ball, row) in helped.chunks_mut(cells).enumerate() {
                row[helpers.clone()].copy_from_slice(&costs[resting(ball)][..helpers.len()]);
            }
        }
        // Then the helper does, with a lane for each cell that the ball waits on.
        for rows in helped.chunks_mut(STRIP * cells) {
            costs.as_flattened_mut().fill(NO_WAY);
            for (lane, row) in rows.chunks(cells).enumerate() {
                row.iter()
                    .enumerate()
                    .for_each(|(helper, &cost)| costs[resting(helper)][lane] = cost);
            }
            spread(costs, relaxation, budget)?;
            for (lane, row) in rows.chunks_mut(cells).enumerate() {
                row.iter_mut()
                    .enumerate()
                    .for_each(|(helper, cost)| *cost = costs[resting(helper)][lane]);
            }
        }
        Ok(Self { alone: at_rest(&alone)?, helped })
    }

    /// The bound for the ball and the other pieces on these cells.
    #[inline(always)]
    pub(super) fn of(&self, ball: u16, others: impl Iterator<Item = u16>) -> u16 {
        let row = usize::from(ball) * self.alone.len();
        others
            .map(|cell| self.helped[row + usize::from(cell)])
            .fold(self.alone[usize::from(ball)], u16::min)
    }
}

/// Lowers the costs of each node, in every lane, until no step lowers any more. This is Bellman and
/// Ford's algorithm. The order of the steps lets one pass carry a cost along a whole roll.
fn spread(costs: &mut [[u16; STRIP]], relaxation: &Relaxation, budget: &mut Budget) -> Result<()> {
    let (costs, per_roll) =
        (costs.as_flattened_mut().as_chunks_mut().0, Lanes::splat(relaxation.per_roll));
    let costs = costs.as_chunks_mut::<{ STRIP / 8 }>().0;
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
            let to_stop = Lanes::splat(if step.stopper.is_some() { 0 } else { NO_WAY });
            #[expect(
                clippy::needless_range_loop,
                reason = "`part` indexes three rows, and not `costs`"
            )]
            for part in 0..STRIP / 8 {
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
