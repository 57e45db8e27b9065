//! The cost of a level with each one of its cells flipped.
//!
//! Most flips need no search: they spare one cheapest solution, and a bound shows that they cannot
//! beat it.

use super::engine::Engine;
use super::walls::analyze;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading, check_area};
use crate::level::{Level, Tile};
use crate::limits::LIMITS;
use crate::memory::try_vec;
use crate::puzzles::Puzzle;
use crate::puzzles::ball::{Lone, Pieces, Terrain};
use crate::search::{Budget, NO_WAY};

/// For each cell, row by row, the level's cost with that cell flipped between wall and floor:
/// [`NO_WAY`] where the flip leaves no way or blocks the start.
///
/// ```
/// # use slidemaze::*;
/// let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 1));
/// assert_eq!(what_if(&Grid::new(1, 3)?, &ball)?, [NO_WAY, NO_WAY, 1]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Besides those of [`cost`](super::cost): a grid of more than 256×256 cells.
pub fn what_if<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<u32>> {
    check_size(grid)?;
    let before = analyze(grid, puzzle)?;
    let mut relied_on = CellSet::new(grid)?;
    let path = puzzle.route(grid)?.map_or(Vec::new(), |solution| solution.path);
    for ends in path.windows(2) {
        puzzle.relies_on(ends[0], ends[1], &mut |cell| relied_on.insert(cell));
    }
    let mut cheapest = puzzle.flip_solver(grid, &before, &path)?;
    flip_each(grid, |flipped, cell| {
        if !P::fits(flipped, puzzle.start()) {
            return Ok(None);
        }
        let may_change = relied_on.contains(cell)
            || puzzle.best_case(grid, cell, &before)? < before.cost.unwrap_or(NO_WAY);
        if may_change { cheapest(flipped, cell) } else { Ok(before.cost) }
    })
}

impl Level {
    /// See [`what_if`]. A cell that has a tile, a piece or a portal's way out on it cannot be a
    /// wall, and is [`NO_WAY`]. With gems or blockers, `budget` holds for each flip apart.
    pub fn what_if(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        let grid = self.grid();
        check_size(grid)?;
        match self.engine()? {
            Engine::Snake(snake) => what_if(grid, &snake),
            Engine::Ball(ball) => what_if(grid, &ball),
            Engine::Lone(terrain) => among_tiles(terrain, &self.occupied()?),
            Engine::Pieces(terrain, blockers) => {
                let occupied = self.occupied()?;
                flip_each(grid, |grid, cell| match occupied.contains(cell) {
                    true => Ok(None),
                    false => Pieces::new(Terrain { grid, ..terrain }, blockers).cheapest(budget),
                })
            }
        }
    }

    /// The cells of a ball level that cannot be walls.
    fn occupied(&self) -> Result<CellSet<'_>> {
        let mut cells = CellSet::new(self.grid())?;
        cells.insert(self.puzzle().ends()[0].anchor());
        self.blockers().iter().for_each(|&cell| cells.insert(cell));
        if let Some(map) = self.tile_map() {
            let has_tile = |&cell: &Cell| map.at(cell).tile() != Tile::Floor;
            self.grid().cells().filter(has_tile).for_each(|cell| cells.insert(cell));
            map.portals().iter().for_each(|portal| cells.insert(portal.to));
        }
        Ok(cells)
    }
}

fn among_tiles(terrain: Terrain, occupied: &CellSet) -> Result<Vec<u32>> {
    let lone = Lone::new(terrain)?;
    let before = lone.fields()?;
    let arrivals = lone.arrivals(&before)?;
    let mut relied_on = CellSet::new(terrain.grid)?;
    if let Some(solution) = lone.route()? {
        for (&from, heading) in
            solution.path.iter().zip(solution.moves.iter().filter_map(|m| m.heading()))
        {
            let roll = terrain.roll(&[from], 0, 0, heading, |cell| relied_on.insert(cell));
            // Mirrors may have turned it, so the wall that stopped it could be on any side.
            let around =
                |to| Heading::ALL.into_iter().filter_map(move |side| terrain.neighbour(to, side));
            roll.into_iter()
                .flat_map(|roll| around(roll.to))
                .for_each(|cell| relied_on.insert(cell));
        }
    }
    flip_each(terrain.grid, |grid, cell| {
        if occupied.contains(cell) {
            return Ok(None);
        }
        let (flipped, arrival) = (Terrain { grid, ..terrain }, arrivals[grid.index(cell)]);
        let may_change = relied_on.contains(cell)
            || Lone::best_case(flipped, cell, arrival, &before) < before.cost.unwrap_or(NO_WAY);
        if may_change { Lone::new(flipped)?.cheapest() } else { Ok(before.cost) }
    })
}

/// Asks `cost` of the grid with each cell flipped in turn.
fn flip_each(
    grid: &Grid,
    mut cost: impl FnMut(&Grid, Cell) -> Result<Option<u32>>,
) -> Result<Vec<u32>> {
    let (mut flipped, mut costs) = (grid.try_clone()?, try_vec(NO_WAY, grid.area())?);
    for (cell, slot) in grid.cells().zip(&mut costs) {
        flipped.flip(cell);
        *slot = cost(&flipped, cell)?.unwrap_or(NO_WAY);
        flipped.flip(cell);
    }
    Ok(costs)
}

fn check_size(grid: &Grid) -> Result<()> {
    check_area(grid.rows(), grid.cols(), LIMITS.what_if_cells, "whatIf")
}

/// Some cells of a grid. Those outside it are ignored.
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
