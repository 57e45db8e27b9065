//! This module builds a *relaxation* of a level: an easier puzzle for one piece alone, which is
//! small enough to solve from every cell. Its costs are the lower bounds that A* needs.
//!
//! Whatever depends on the rest of the state is assumed to go the piece's way:
//!
//! - If the level has other pieces or crates, one of them, a *helper*, stands wherever it is of
//!   use. So the piece may stop on any cell, and may find the exit of a portal blocked.
//! - If the level has crates, any pit may have been filled.
//! - Each item may be changed or unchanged. So a rock may stop the piece or be gone, and a goal may
//!   catch it or not.
//!
//! ```text
//! S . G . .      In the real level, the blocker B must roll up before the ball S can stop
//! . . . . .      on G: 2 moves. In the relaxation, S stops there by itself: 1 move.
//! . . . B .
//! ```
//!
//! The relaxation is a graph with five nodes for each cell: one for rolling along each heading, and
//! one for being at rest. For a cell `a` and its neighbour `b` on the right, the edges are:
//!
//! ```text
//!            cost per roll                cost per cell
//! a at rest --------------> a, rolling right ----------> b, rolling right --> ...
//!     ^                            |
//!     '----------------------------'  no cost, if a helper on b could stop the piece
//! ```
//!
//! Every real roll is a path in this graph with the same cost, so the graph's costs are admissible
//! and consistent bounds. The edges come from [`Terrain::advance`], so they cover every tile.

use super::keys::KeyLayout;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Color, Effect, ItemSet, Role, Shape};
use crate::memory::{TryPush, try_collect, with_capacity};
use crate::puzzles::ball::Terrain;
use crate::puzzles::ball::advance::{Advance, Fate, MovingPiece};
use crate::puzzles::ball::surroundings::Surroundings;
use crate::search::{self, Budget, Reversed};

/// Each cell has this many nodes. A node's number is `NODES_PER_CELL * cell index + slot`, where
/// the slot is a heading for a rolling piece, or else [`AT_REST`].
pub(super) const NODES_PER_CELL: usize = 5;
/// This is the slot of a cell's node for a piece at rest.
pub(super) const AT_REST: usize = 4;

/// This bound marks a state from which the level cannot be won.
pub(super) const UNSOLVABLE: u16 = u16::MAX;
/// Relaxed costs are clamped to this value. Clamping keeps them consistent, and leaves room to add
/// to them in a `u16`.
const MAX_COST: u32 = (1 << 15) - 2;

/// A `RelaxedStep` is one way for a rolling piece to move one cell further or to come to rest.
#[derive(Clone, Copy)]
pub(super) struct RelaxedStep {
    /// The node of the rolling piece before the step.
    pub(super) from: u32,
    /// The node after the step.
    pub(super) to: u32,
    /// The at-rest node of the cell of `from`. A piece may start a roll from there.
    pub(super) resting: u32,
    pub(super) cost: u16,
    /// The index of the cell that a helper must be on for this step, which is the exit of a portal
    /// that it blocks. It is `None` if the step needs no helper.
    pub(super) helper: Option<u16>,
    /// The index of the cell on which a helper would prevent this step, and so stop the piece. It
    /// is `None` if the level has no helpers, or if the piece is blocked anyway.
    pub(super) stopper: Option<u16>,
}

/// A `Relaxation` is the graph of the relaxed puzzle, as a list of its steps.
pub(super) struct Relaxation {
    /// The number of nodes.
    pub(super) nodes: usize,
    /// The cost of starting a roll: 1 if the metric counts moves, and otherwise 0.
    pub(super) per_roll: u16,
    /// The steps. Those of a straight roll are listed from its end to its start, so that one pass
    /// over the list can carry a cost back along the whole roll.
    pub(super) steps: Vec<RelaxedStep>,
}

/// A `Scenario` is one assumption about the surroundings of a piece, under which to try a step. In
/// the default one, every item has changed and there are no helpers.
#[derive(Clone, Copy, Default)]
struct Scenario {
    /// The items that have not changed.
    items: ItemSet,
    /// The cell of a helper, if there is one.
    helper: Option<Cell>,
    /// A pit that a crate has filled.
    filled: Option<Cell>,
}

impl Surroundings for Scenario {
    fn items(&self) -> ItemSet {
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
    pub(super) fn new(terrain: &Terrain, keys: &KeyLayout, budget: &mut Budget) -> Result<Self> {
        let grid = terrain.grid;
        let (nodes, per_roll) =
            (NODES_PER_CELL * grid.area(), terrain.ball.metric.roll_cost().per_roll as u16);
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

    /// Adds every step that a piece on `at` could take along `heading`, by running the rules once
    /// for each scenario that could make a difference.
    #[inline(always)]
    fn add_steps(
        &mut self,
        terrain: &Terrain,
        at: Cell,
        heading: Heading,
        keys: &KeyLayout,
    ) -> Result<()> {
        let Terrain { grid, map, ball } = *terrain;
        let node = |cell, slot| (NODES_PER_CELL * grid.index(cell) + slot) as u32;
        let (from, resting) = (node(at, heading as usize), node(at, AT_REST));
        let mut add = |to, cost: u32, helper: Option<Cell>, stopper: Option<Cell>| {
            let [helper, stopper] =
                [helper, stopper].map(|cell| cell.map(|cell| grid.index(cell) as u16));
            self.steps.try_push(RelaxedStep {
                from,
                to,
                resting,
                cost: cost as u16,
                helper,
                stopper,
            })
        };
        let ahead = terrain.ahead(at, heading).ok();
        let has_helpers = keys.pieces > 1 || keys.has_crates();
        let stopper = ahead.filter(|_| has_helpers);
        let mut follow = |color: Option<Color>, mut scenario: Scenario| {
            let mut piece = MovingPiece::new(at, heading, color);
            let to = match terrain.advance(&mut piece, 0, &mut scenario, &mut |_| {}) {
                Advance::Blocked(_) => return add(resting, 0, scenario.helper, None),
                Advance::Entered(Fate::Rests) => node(piece.at, AT_REST),
                Advance::Entered(Fate::RollsOn) => node(piece.at, piece.heading as usize),
                Advance::Entered(Fate::Lost(_)) | Advance::Fell => return Ok(()),
            };
            add(to, ball.metric.roll_cost().per_cell, scenario.helper, stopper)
        };
        // A piece without a colour, like a blocker, rolls over every hole. The branches below add
        // the other outcomes: a hole that catches, an unchanged item, a filled pit and a blocked
        // portal.
        let default = Scenario::default();
        follow(None, default)?;
        let Some(next) = ahead else { return Ok(()) };
        let traits = map.at(next).tile().traits();
        if let hole @ Some(_) = map.hole_on(ball, next, 0) {
            follow(hole, default)?;
        }
        if traits.role == Role::Item {
            follow(None, Scenario { items: map.all_items(), ..default })?;
        }
        if keys.has_crates() && traits.effect == Effect::Lose {
            follow(None, Scenario { filled: Some(next), ..default })?;
        }
        if has_helpers && traits.shape == Shape::Link {
            follow(None, Scenario { helper: Some(map.exit_of(next)), ..default })?;
        }
        Ok(())
    }

    /// Builds the graph with its edges reversed, for a search backwards from the goals. If
    /// `has_helpers` is false, it leaves out every edge that needs a helper.
    pub(super) fn reversed(&self, has_helpers: bool, budget: &mut Budget) -> Result<Reversed> {
        Reversed::new(self.nodes, |reversed| {
            for step in self.steps.iter().filter(|step| has_helpers || step.helper.is_none()) {
                let [from, to, resting] =
                    [step.from, step.to, step.resting].map(|node| node as usize);
                // A piece that is blocked at once gains nothing by starting a roll.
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

/// Returns the cost from each node of `graph` to being at rest on a goal of `color`.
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

/// Narrows a cost to 16 bits, by clamping it to [`MAX_COST`]. `NO_WAY` becomes [`UNSOLVABLE`].
pub(super) fn clamp_cost(cost: u32) -> u16 {
    if cost == search::NO_WAY { UNSOLVABLE } else { cost.min(MAX_COST) as u16 }
}

/// Returns the clamped cost of each cell's at-rest node, given the `costs` of all nodes.
pub(super) fn resting_costs(costs: &[u32]) -> Result<Vec<u16>> {
    try_collect(costs.chunks(NODES_PER_CELL).map(|nodes| clamp_cost(nodes[AT_REST])))
}
