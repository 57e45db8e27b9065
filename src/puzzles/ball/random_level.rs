//! This module generates random levels for the solvers' unit tests. Each level differs from the one
//! before by a single change, which also exercises the incremental updates of the table of rolls.

use std::sync::Arc;

use crate::grid::{Cell, Grid, Heading};
use crate::level::{AnyPuzzle, Ball, Edge, Finish, Level, Placement, Shape, Tile, Tiles};
use crate::rng::Rng;

/// A `RandomLevel` is a test level that changes at random, one step at a time. It holds the parts
/// unvalidated, because a change may make them invalid.
#[derive(Clone)]
pub(super) struct RandomLevel {
    grid: Grid,
    pub(super) ball: Ball,
    pub(super) tiles: Tiles,
}

impl RandomLevel {
    /// Creates an empty board, with the start at the top left and the goal at the bottom right.
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let ball = Ball::new(Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        Self { grid: Grid::new(rows, cols).unwrap(), ball, tiles: Tiles::default() }
    }

    /// Tries one random change. If the result is a valid level that passes `is_wanted`, keeps the
    /// change and returns the level. Otherwise returns `None` and stays as it was.
    pub(super) fn change(
        &mut self,
        rng: &mut Rng,
        is_wanted: impl Fn(&Level) -> bool,
    ) -> Option<Level> {
        let changed = self.clone().changed(rng);
        let (grid, puzzle) = (Arc::new(changed.grid.clone()), AnyPuzzle::Ball(changed.ball));
        let level = Level::with_tiles(grid, puzzle, &changed.tiles).ok().filter(is_wanted)?;
        *self = changed;
        Some(level)
    }

    fn any_cell(&self, rng: &mut Rng) -> Cell {
        self.grid.cell(rng.below(self.grid.area()))
    }

    /// Applies one random change. The ranges in the `match` are the odds of each kind of change:
    /// more than half add a tile, so that the board fills up.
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
