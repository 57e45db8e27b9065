//! This module implements [`Level::what_if`]: the cost of a level with each cell in turn flipped
//! between wall and floor.
//!
//! Solving the level again for every cell would be slow, so most flips are ruled out first. The
//! cost cannot change if both of these hold:
//!
//! 1. The flip does not touch one chosen cheapest route. That route still works, so the cost cannot
//!    rise.
//! 2. A lower bound shows that no route through a move that the flip creates is cheaper, so the
//!    cost cannot fall. The bound is the cost of getting to the cell plus the cost from there to
//!    the goal, both taken from an analysis of the original level.
//!
//! Only the remaining flips need a search. The `Pieces` engine is the exception: it rules out no
//! flips in this way (see [`among_pieces`]).

use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{ItemSet, Level, State, Tile};
use crate::memory::try_vec;
use crate::puzzles::Event;
use crate::puzzles::Puzzle;
use crate::puzzles::ball::{LoneBallGraph, PiecesSolver, Rolls, Terrain};
use crate::search::{self, Analysis, Budget, NO_WAY, Route};

/// `STATES_PER_WORK_UNIT` converts a level's number of states into the work that is counted for the
/// search after a flip, since the `Table` engine's searches count none themselves. The estimate
/// only affects how often progress is reported.
const STATES_PER_WORK_UNIT: usize = 8;

/// Returns the cost with each cell flipped, for a level that has only walls.
pub(super) fn among_walls<P: Puzzle>(
    grid: &Grid,
    puzzle: &P,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let before = puzzle.fields(grid, budget)?;
    let mut relied_on = CellSet::new(grid)?;
    let path = puzzle.route(grid, budget)?.map_or(Vec::new(), |solution| solution.path);
    for ends in path.windows(2) {
        puzzle.relies_on(ends[0], ends[1], &mut |cell| relied_on.insert(cell));
    }
    let mut cheapest = puzzle.flip_solver(grid, &before, &path)?;
    flip_each(grid, budget, |flipped, cell, budget| {
        if !P::fits(flipped, puzzle.start()) {
            return Ok(None);
        }
        let may_change = relied_on.contains(cell)
            || puzzle.flip_lower_bound(grid, cell, &before)? < before.cost.unwrap_or(NO_WAY);
        if may_change { cheapest(flipped, cell, budget) } else { Ok(before.cost) }
    })
}

/// Returns the cost with each cell flipped, for a single ball whose rolls come from a table or a
/// scanner. `rolls` is updated for each flip that needs a search, and restored afterwards.
pub(super) fn for_single_ball<R: Rolls>(
    level: &Level,
    terrain: Terrain,
    rolls: &mut R,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let (graph, occupied) = (LoneBallGraph { terrain, rolls: &*rolls }, occupied(level)?);
    let before = graph.analyze(budget)?;
    let (arrivals, to_beat) = (terrain.arrivals(&before)?, before.cost.unwrap_or(NO_WAY));
    let relied_on = relied_on(level, &terrain, search::route(&graph, budget)?, budget)?;
    flip_each(terrain.grid, budget, |grid, cell, budget| {
        let (flipped, arrival) = (Terrain { grid, ..terrain }, arrivals[grid.index(cell)]);
        if occupied.contains(cell) {
            return Ok(None);
        } else if !relied_on.contains(cell)
            && (arrival >= to_beat
                || arrival.saturating_add(bound_to_goal(&flipped, cell, &before, budget)?)
                    >= to_beat)
        {
            return Ok(before.cost);
        }
        budget.spend((grid.area() << level.gems().len()) / STATES_PER_WORK_UNIT)?;
        rolls.flip(&flipped, cell);
        let cost = search::cost(&LoneBallGraph { terrain: flipped, rolls }, budget);
        rolls.flip(&terrain, cell);
        cost
    })
}

/// Returns the cost with each cell flipped, for a level that uses the `Pieces` engine. It searches
/// after every legal flip, because no bound would save as much time as it takes.
pub(super) fn among_pieces(
    level: &Level,
    pieces: PiecesSolver,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let occupied = occupied(level)?;
    flip_each(level.grid(), budget, |grid, cell, budget| match occupied.contains(cell) {
        true => Ok(None),
        false => {
            PiecesSolver { terrain: Terrain { grid, ..pieces.terrain }, ..pieces }.cost(budget)
        }
    })
}

/// Returns a lower bound on the cost to the goal from the end of any roll that flipping `cell`
/// creates. `flipped` is the level after the flip, and `before` is its analysis before the flip.
/// Every new roll enters that cell, leaves it or is stopped by it.
fn bound_to_goal(
    flipped: &Terrain,
    cell: Cell,
    before: &Analysis,
    budget: &mut Budget,
) -> Result<u32> {
    // With gems, a new roll may lead to a state that `before` does not cover, so the bound is 0.
    if !flipped.map.gems().is_empty() || cell == flipped.ball.goal {
        return Ok(0);
    }
    let (mut least, mut state) = (NO_WAY, State::new(cell.into(), [], ItemSet::NONE));
    for heading in Heading::ALL {
        let end = if flipped.grid.is_wall(cell) {
            flipped.neighbour(cell, heading)
        } else {
            state.put(0, cell.into());
            let roll = flipped.make_move(&mut state, 0, heading, None);
            budget.spend(roll.as_ref().map_or(0, |roll| roll.cells))?;
            roll.filter(|roll| roll.loss.is_none()).map(|_| state.cell(0))
        };
        least = end.map_or(least, |end| least.min(before.to_goal[flipped.grid.index(end)]));
    }
    Ok(least)
}

/// Returns the cells of a ball level that cannot become walls: those with a tile, an extra goal, a
/// piece, a crate or a portal's exit.
fn occupied(level: &Level) -> Result<CellSet<'_>> {
    let (mut cells, map, state) = (CellSet::new(level.grid())?, level.tile_map(), level.state());
    for (is_occupied, square) in cells.1.iter_mut().zip(map.squares()) {
        *is_occupied = square.tile() != Tile::FLOOR || square.goal().is_some();
    }
    let pieces = state.others().map(|placed| placed.at).chain([state.cell(0)]);
    pieces.chain(map.portals().iter().map(|&[_, exit]| exit)).for_each(|cell| cells.insert(cell));
    Ok(cells)
}

/// Returns the cells whose flip could break `route`: those that the ball enters, and the walls next
/// to each cell where it stops.
fn relied_on<'a>(
    level: &'a Level,
    terrain: &Terrain,
    route: Option<Route>,
    budget: &mut Budget,
) -> Result<CellSet<'a>> {
    let (mut cells, mut state) = (CellSet::new(level.grid())?, level.state());
    for (slot, _) in route.map_or(Vec::new(), |route| route.steps) {
        let enter =
            &mut |event: Event| event.arrival(0).into_iter().for_each(|cell| cells.insert(cell));
        let roll = terrain.make_move(&mut state, 0, Heading::ALL[slot], Some(enter));
        budget.spend(roll.map_or(0, |roll| roll.cells))?;
        // Mirrors may have turned the ball, so the wall that stopped it could be on any side.
        let sides = Heading::ALL.map(|side| terrain.neighbour(state.cell(0), side));
        let walls = sides.into_iter().flatten().filter(|&side| level.grid().is_wall(side));
        walls.for_each(|wall| cells.insert(wall));
    }
    Ok(cells)
}

/// Flips each cell of a copy of `grid` in turn, and collects what `cost` returns for that grid and
/// cell. `None` is stored as [`NO_WAY`].
fn flip_each(
    grid: &Grid,
    budget: &mut Budget,
    mut cost: impl FnMut(&Grid, Cell, &mut Budget) -> Result<Option<u32>>,
) -> Result<Vec<u32>> {
    let (mut flipped, mut costs) = (grid.try_clone()?, try_vec(NO_WAY, grid.area())?);
    for (cell, slot) in grid.cells().zip(&mut costs) {
        budget.spend(grid.rows() + grid.cols())?;
        flipped.flip(cell);
        *slot = cost(&flipped, cell, budget)?.unwrap_or(NO_WAY);
        flipped.flip(cell);
    }
    Ok(costs)
}

/// A `CellSet` is a set of cells of one grid. Inserting a cell outside the grid does nothing.
struct CellSet<'a>(&'a Grid, Vec<bool>);

impl<'a> CellSet<'a> {
    fn new(grid: &'a Grid) -> Result<Self> {
        Ok(Self(grid, try_vec(false, grid.area())?))
    }

    fn insert(&mut self, cell: Cell) {
        if self.0.contains(cell) {
            self.1[self.0.index(cell)] = true;
        }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.1[self.0.index(cell)]
    }
}
