//! This module implements [`Level::transform`], which pads, crops, mirrors and rotates a level
//! together with everything on it.

use serde::Deserialize;

use super::{AnyPuzzle, Ball, Level, Placement, Pose, Role, Snake, ball_only};
use crate::error::{Result, error, out_of_range};
use crate::grid::{Cell, Grid};

/// A `Transform` lists the steps that [`Level::transform`] applies: first `pad`, then `mirror`,
/// then `turn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Transform {
    /// The rows or columns of floor to add at the top, right, bottom and left. A negative number
    /// crops.
    pub pad: [i32; 4],
    /// The mirror flag: if `true`, left and right are swapped.
    pub mirror: bool,
    /// The number of quarter turns clockwise, from 0 to 3.
    pub turn: u32,
}

impl Transform {
    /// Returns the number of rows and columns that `grid` has after padding, before it is turned.
    fn padded(&self, grid: &Grid) -> (i64, i64) {
        let [top, right, bottom, left] = self.pad.map(i64::from);
        (grid.rows() as i64 + top + bottom, grid.cols() as i64 + left + right)
    }

    /// Returns where a cell of `grid` ends up, or `None` if it is cropped away.
    fn apply(&self, grid: &Grid, cell: Cell) -> Option<Cell> {
        let (rows, cols) = self.padded(grid);
        let (row, col) =
            (cell.row as i64 + i64::from(self.pad[0]), cell.col as i64 + i64::from(self.pad[3]));
        let is_kept = (0..rows).contains(&row) && (0..cols).contains(&col);
        let col = if self.mirror { cols - 1 - col } else { col };
        let (row, col) = match self.turn {
            0 => (row, col),
            1 => (col, rows - 1 - row),
            2 => (rows - 1 - row, cols - 1 - col),
            _ => (cols - 1 - col, row),
        };
        is_kept.then_some(Cell::new(row as usize, col as usize))
    }

    fn apply_to_grid(&self, grid: &Grid) -> Result<Grid> {
        let (rows, cols) = self.padded(grid);
        let [rows, cols] = if self.turn % 2 == 1 { [cols, rows] } else { [rows, cols] };
        let side = |cells: i64| usize::try_from(cells).unwrap_or(usize::MAX);
        let mut result = Grid::new(side(rows), side(cols))?;
        for wall in grid.cells().filter(|&cell| grid.is_wall(cell)) {
            self.apply(grid, wall).into_iter().for_each(|cell| result.flip(cell));
        }
        Ok(result)
    }

    /// Moves a tile, and reorients it if it has a direction, as a mirror or an arrow does. Returns
    /// `None` if either of its cells is cropped away.
    fn apply_to_tile(
        &self,
        grid: &Grid,
        Placement { tile, at, to }: Placement,
    ) -> Option<Placement> {
        let tile = if self.mirror { tile.traits().mirrored } else { tile };
        let tile = (0..self.turn).fold(tile, |tile, _| tile.traits().turned);
        Some(tile.between(self.apply(grid, at)?, self.apply(grid, to)?))
    }
}

impl Level {
    /// Returns a copy of the level that is padded or cropped, then mirrored, then turned. Tiles
    /// that are cropped away are dropped.
    ///
    /// # Errors
    /// Fails if cropping would remove a piece or a goal, if padding makes the grid too large, if
    /// `turn` is above 3, or if a snake level is to be mirrored or turned.
    pub fn transform(&self, transform: &Transform) -> Result<Self> {
        let grid = self.grid();
        if transform.turn > 3 {
            return Err(out_of_range("turn", "0, 1, 2 or 3"));
        }
        self.check_ends()?;
        let keep = |key: &str, cell: Cell| {
            transform.apply(grid, cell).ok_or_else(|| {
                error!(
                    InvalidOption,
                    "cropped-piece", "pad would crop away {key} at {cell}", key, cell
                )
                .about("pad")
            })
        };
        let keep_pose = |key, pose: Pose| {
            keep(key, pose.head()).and(keep(key, pose.tail)).map(|tail| Pose { tail, ..pose })
        };
        let puzzle = match self.puzzle {
            AnyPuzzle::Ball(ball) => AnyPuzzle::Ball(Ball {
                start: keep("start", ball.start)?,
                goal: keep("goal", ball.goal)?,
                ..ball
            }),
            AnyPuzzle::Snake(_) if transform.mirror => return Err(ball_only("mirror")),
            AnyPuzzle::Snake(_) if transform.turn > 0 => return Err(ball_only("turn")),
            AnyPuzzle::Snake(Snake { start, goal }) => {
                AnyPuzzle::Snake(Snake::new(keep_pose("start", start)?, keep_pose("goal", goal)?))
            }
        };
        let mut tiles = self.tiles()?;
        for Placement { tile, at, .. } in &tiles.placements {
            if matches!(tile.traits().role, Role::Piece | Role::Target) {
                keep(tile.key(), *at)?;
            }
        }
        tiles.placements.retain_mut(|placed| {
            transform.apply_to_tile(grid, *placed).map(|moved| *placed = moved).is_some()
        });
        let mut level = Self::with_tiles(transform.apply_to_grid(grid)?.into(), puzzle, &tiles)?;
        level.copy_labels_from(self)?;
        Ok(level)
    }
}
