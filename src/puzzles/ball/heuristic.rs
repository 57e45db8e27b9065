//! The heuristic among gems and blockers: exact costs in a relaxation, for the ball alone.
//!
//! In the relaxation the ball need take only one gem, which may be the costliest. If there are
//! blockers it may also stop anywhere, and find any portal shut, as if one stood ready. Each real
//! move is a move there too, at no more cost, so the heuristic is admissible and consistent.

use super::terrain::{Advance, Fate, Piece, Terrain};
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::Tariff;
use crate::memory::try_collect;
use crate::search::{Budget, Reversed};

/// The relaxation has a node for the ball on a cell with each heading, and one for it at rest.
const NODES_PER_CELL: usize = 5;
const AT_REST: usize = 4;

pub(super) struct Relaxation {
    /// By cell.
    to_goal: Vec<u32>,
    /// For each gem, by cell: the cost of taking it and then reaching the goal.
    by_gem: Vec<Vec<u32>>,
}

impl Relaxation {
    pub(super) fn new(terrain: &Terrain, has_blockers: bool, budget: &mut Budget) -> Result<Self> {
        let grid = terrain.grid;
        let node = |cell, slot| NODES_PER_CELL * grid.index(cell) + slot;
        let reversed = Reversed::new(NODES_PER_CELL * grid.area(), |reversed| {
            for cell in grid.cells().filter(|&cell| terrain.fits(cell)) {
                edges_from(terrain, cell, has_blockers, &mut |from, (to, slot), cost| {
                    reversed.add(node(cell, from), node(to, slot), cost)
                });
                budget.spend(NODES_PER_CELL)?;
            }
            Ok(())
        })?;
        let at_rest =
            |costs: &[u32]| try_collect(costs.chunks(NODES_PER_CELL).map(|cell| cell[AT_REST]));
        let to_goal = reversed.costs_to([(node(terrain.ball.goal, AT_REST), 0)], budget)?;
        let by_gem = terrain.map.gems.iter().map(|&gem| {
            let taken = (0..NODES_PER_CELL).map(|slot| (node(gem, slot), to_goal[node(gem, slot)]));
            at_rest(&reversed.costs_to(taken, budget)?)
        });
        Ok(Self { by_gem: by_gem.collect::<Result<_>>()?, to_goal: at_rest(&to_goal)? })
    }

    /// For the ball on the cell with this index, and a bit in `gems` for each one left.
    pub(super) fn estimate(&self, ball: usize, mut gems: u64) -> u32 {
        let mut bound = self.to_goal[ball];
        while gems != 0 {
            bound = bound.max(self.by_gem[gems.trailing_zeros() as usize][ball]);
            gems &= gems - 1;
        }
        bound
    }
}

/// Visits each edge out of the nodes of `at`: its slot, the node that it leads to, and its cost.
fn edges_from(
    terrain: &Terrain,
    at: Cell,
    has_blockers: bool,
    visit: &mut dyn FnMut(usize, (Cell, usize), u32),
) {
    let Tariff { per_roll, per_cell } = terrain.ball.metric.tariff();
    for heading in Heading::ALL {
        let slot = heading as usize;
        visit(AT_REST, (at, slot), per_roll);
        let mut follow = |gems, is_taken: &dyn Fn(Cell) -> bool| {
            let mut piece = Piece { at, heading, gems };
            match terrain.advance(&mut piece, is_taken) {
                Advance::Blocked => visit(slot, (at, AT_REST), 0),
                Advance::Entered(Fate::Rests) => visit(slot, (piece.at, AT_REST), per_cell),
                Advance::Entered(Fate::RollsOn) => {
                    visit(slot, (piece.at, piece.heading as usize), per_cell)
                }
                Advance::Entered(Fate::Lost) | Advance::Fell => {}
            }
        };
        let next = terrain.neighbour(at, heading);
        follow(None, &|_| false);
        if next == Some(terrain.ball.goal) {
            follow(Some(0), &|_| false);
        }
        if has_blockers {
            follow(None, &|_| true);
            follow(None, &|cell| Some(cell) != next);
        }
    }
}
