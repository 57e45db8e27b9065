//! Random levels for the tests of the engines, which change a little at a time.

use std::sync::Arc;

use crate::grid::{Cell, Grid, Heading};
use crate::level::{AnyPuzzle, Ball, Edge, Finish, Level, Placement, Shape, Tile, Tiles};
use crate::rng::Rng;

/// The parts of a level, which may not fit together.
#[derive(Clone)]
pub(super) struct Sketch {
    grid: Grid,
    pub(super) ball: Ball,
    pub(super) tiles: Tiles,
}

impl Sketch {
    /// An empty board, from corner to corner.
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let ball = Ball::new(Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        Self { grid: Grid::new(rows, cols).unwrap(), ball, tiles: Tiles::default() }
    }

    /// Tries one random change. If that gives a level which `is_wanted`, it keeps the change.
    pub(super) fn change(
        &mut self,
        rng: &mut Rng,
        is_wanted: impl Fn(&Level) -> bool,
    ) -> Option<Level> {
        let changed = self.clone().changed(rng);
        let (grid, puzzle) = (Arc::new(changed.grid.clone()), AnyPuzzle::Ball(changed.ball));
        let level = Level::laid_out(grid, puzzle, &changed.tiles).ok().filter(is_wanted)?;
        *self = changed;
        Some(level)
    }

    fn any_cell(&self, rng: &mut Rng) -> Cell {
        self.grid.cell(rng.below(self.grid.area()))
    }

    fn changed(mut self, rng: &mut Rng) -> Self {
        let (at, placements) = (self.any_cell(rng), self.tiles.placements.len());
        match rng.below(18) {
            0 => self.ball.goal = at,
            1 => self.ball.finish = [Finish::Stop, Finish::Pass][rng.below(2)],
            2 => self.tiles.edge = [Edge::Wall, Edge::Fall, Edge::Wrap][rng.below(3)],
            3..6 if placements > 0 => _ = self.tiles.placements.swap_remove(rng.below(placements)),
            6 | 7 => self.grid.flip(at),
            _ => {
                let kind = Tile::kinds().nth(rng.below(Tile::kinds().count())).unwrap();
                // With few colours, balls are often alike, and often have a goal.
                let variants = if kind.color().is_some() { 2 } else { kind.variants().count() };
                let tile = kind.variants().nth(rng.below(variants)).unwrap();
                let to = match tile.traits().shape {
                    Shape::Cell => at,
                    Shape::Edge => at.towards(Heading::ALL[rng.below(4)], 1),
                    Shape::Link => self.any_cell(rng),
                };
                self.tiles.placements.push(Placement { tile, at, to });
            }
        }
        self
    }
}
