//! A relaxation of the rules, for one piece by itself.
//!
//! The piece may stop wherever another piece or a crate could stop it, and may find a portal
//! blocked, as if such a *helper* always stood ready. Any pit may have been filled by a crate. Each
//! item may be as it began or as it becomes, so a rock may stop the piece or be gone, and a goal
//! may catch it or not.
//!
//! Each real roll is then a path here, at the same cost, so costs in the relaxation are admissible
//! and consistent bounds. The steps come from [`Terrain::advance`], and so follow every tile.

use super::keys::Keys;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Color, Effect, Items, Role, Shape};
use crate::memory::{TryPush, try_collect, with_capacity};
use crate::puzzles::ball::Terrain;
use crate::puzzles::ball::advance::{Advance, Fate, Piece};
use crate::puzzles::ball::surroundings::Surroundings;
use crate::search::{self, Budget, Reversed};

/// A cell has a node for a piece that is rolling with each heading, and one for a piece at rest.
pub(super) const NODES_PER_CELL: usize = 5;
pub(super) const AT_REST: usize = 4;

/// The bound of a state from which the level cannot be won.
pub(super) const NO_WAY: u16 = u16::MAX;
/// Costs are cut off here. That keeps them consistent, and leaves room to add to them.
const MAX_COST: u32 = (1 << 15) - 2;

/// A way for a rolling piece to go one cell on, or to come to rest. Its ends are nodes.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) from: u32,
    pub(super) to: u32,
    /// The node at rest on the cell of `from`. A piece may set off from there.
    pub(super) resting: u32,
    pub(super) cost: u16,
    /// The index of the cell that a helper must be on for this step, if it needs one.
    pub(super) helper: Option<u16>,
    /// The index of the cell where a helper would stop the piece instead, if there is one.
    pub(super) stopper: Option<u16>,
}

pub(super) struct Relaxation {
    pub(super) nodes: usize,
    /// The cost of setting off.
    pub(super) per_roll: u16,
    /// The steps of a straight roll are in order from its end to its start.
    pub(super) steps: Vec<Step>,
}

/// One way that things may stand ahead of a piece. In the default, every item has changed.
#[derive(Clone, Copy, Default)]
struct Case {
    items: Items,
    helper: Option<Cell>,
    /// A pit that a crate has filled.
    filled: Option<Cell>,
}

impl Surroundings for Case {
    fn items(&self) -> Items {
        self.items
    }

    fn change_item(&mut self, _: usize) {}

    fn has_piece_on(&self, cell: Cell) -> bool {
        Some(cell) == self.helper
    }

    fn crates_on(&self, cell: Cell) -> usize {
        usize::from(Some(cell) == self.filled)
    }
}

impl Relaxation {
    pub(super) fn new(terrain: &Terrain, keys: &Keys, budget: &mut Budget) -> Result<Self> {
        let grid = terrain.grid;
        let (nodes, per_roll) =
            (NODES_PER_CELL * grid.area(), terrain.ball.metric.tariff().per_roll as u16);
        let mut all = Self { nodes, per_roll, steps: with_capacity(nodes)? };
        for heading in Heading::ALL {
            for Cell { row, col } in grid.cells() {
                let cell = match heading {
                    Heading::Left | Heading::Up => Cell::new(row, col),
                    _ => Cell::new(grid.rows() - 1 - row, grid.cols() - 1 - col),
                };
                if terrain.fits(cell) || keys.has_crates() && !grid.is_wall(cell) {
                    all.add_steps(terrain, cell, heading, keys)?;
                }
                budget.spend(2)?;
            }
        }
        Ok(all)
    }

    #[inline(always)]
    fn add_steps(
        &mut self,
        terrain: &Terrain,
        at: Cell,
        heading: Heading,
        keys: &Keys,
    ) -> Result<()> {
        let Terrain { grid, map, ball } = *terrain;
        let node = |cell, slot| (NODES_PER_CELL * grid.index(cell) + slot) as u32;
        let (from, resting) = (node(at, heading as usize), node(at, AT_REST));
        let mut add = |to, cost: u32, helper: Option<Cell>, stopper: Option<Cell>| {
            let [helper, stopper] =
                [helper, stopper].map(|cell| cell.map(|cell| grid.index(cell) as u16));
            self.steps.try_push(Step { from, to, resting, cost: cost as u16, helper, stopper })
        };
        let ahead = terrain.ahead(at, heading).ok();
        let has_helpers = keys.pieces > 1 || keys.has_crates();
        let stopper = ahead.filter(|_| has_helpers);
        let mut follow = |color: Option<Color>, mut case: Case| {
            let mut piece = Piece::new(at, heading, color);
            let to = match terrain.advance(&mut piece, 0, &mut case, &mut |_| {}) {
                Advance::Blocked(_) => return add(resting, 0, case.helper, None),
                Advance::Entered(Fate::Rests) => node(piece.at, AT_REST),
                Advance::Entered(Fate::RollsOn) => node(piece.at, piece.heading as usize),
                Advance::Entered(Fate::Lost(_)) | Advance::Fell => return Ok(()),
            };
            add(to, ball.metric.tariff().per_cell, case.helper, stopper)
        };
        let usual = Case::default();
        follow(None, usual)?;
        let Some(next) = ahead else { return Ok(()) };
        let traits = map.at(next).tile().traits();
        if let hole @ Some(_) = map.hole_on(ball, next, 0) {
            follow(hole, usual)?;
        }
        if traits.role == Role::Item {
            follow(None, Case { items: map.all_items(), ..usual })?;
        }
        if keys.has_crates() && traits.effect == Effect::Lose {
            follow(None, Case { filled: Some(next), ..usual })?;
        }
        if has_helpers && traits.shape == Shape::Link {
            follow(None, Case { helper: Some(map.exit_of(next)), ..usual })?;
        }
        Ok(())
    }

    /// The graph for a search backwards, with or without what helpers can do.
    pub(super) fn reversed(&self, has_helpers: bool, budget: &mut Budget) -> Result<Reversed> {
        Reversed::new(self.nodes, |reversed| {
            for step in self.steps.iter().filter(|step| has_helpers || step.helper.is_none()) {
                let [from, to, resting] =
                    [step.from, step.to, step.resting].map(|node| node as usize);
                // A piece that is blocked at once gains nothing by setting off.
                if to != resting {
                    reversed.add(resting, from, self.per_roll.into());
                }
                reversed.add(from, to, step.cost.into());
                if has_helpers && step.stopper.is_some() {
                    reversed.add(from, resting, 0);
                }
            }
            budget.spend(self.steps.len())
        })
    }
}

/// The cost from each node of `graph` to rest on a goal of `color`.
pub(super) fn costs_to_goals(
    graph: &Reversed,
    terrain: &Terrain,
    color: Color,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let Terrain { grid, map, ball } = *terrain;
    let goals = grid.cells().filter(|&cell| map.goal_on(ball, cell) == Some(color));
    graph.costs_to(goals.map(|goal| (NODES_PER_CELL * grid.index(goal) + AT_REST, 0)), budget)
}

/// Narrows a cost to sixteen bits, by cutting it off at [`MAX_COST`].
pub(super) fn shortened(cost: u32) -> u16 {
    if cost == search::NO_WAY { NO_WAY } else { cost.min(MAX_COST) as u16 }
}

/// Picks out, from the costs of all nodes, the cost for a piece at rest on each cell.
pub(super) fn at_rest(costs: &[u32]) -> Result<Vec<u16>> {
    try_collect(costs.chunks(NODES_PER_CELL).map(|nodes| shortened(nodes[AT_REST])))
}
