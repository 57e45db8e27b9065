//! A whole level. It is completed and checked here, once, wherever it came from.

mod fields;
mod place;
mod puzzle;
mod tile_map;
mod tiles;
mod transform;

use std::sync::Arc;

use crate::error::{Result, error};
use crate::grid::{Cell, Grid, check_area};
use crate::limits::LIMITS;
use crate::memory::ensure_room;
pub use fields::LevelFields;
pub(crate) use fields::ball_only;
pub use place::{Place, Pose};
pub use puzzle::{AnyPuzzle, Ball, Finish, Kind, Metric, Snake};
use tile_map::check_floor;
pub(crate) use tile_map::{Tile, TileMap};
pub use tiles::{Edge, Mirror, Portal, Slant, Tiles};
pub use transform::Transform;

/// A grid, a puzzle on it, and any tiles, all known to fit together.
///
/// ```
/// # use slidemaze::*;
/// let mut fields = LevelFields::default();
/// fields.start = Some(Cell::new(0, 0).into());
/// fields.goal = Some(Cell::new(0, 2).into());
/// fields.tiles.land.push(Cell::new(0, 2));
/// let level = Level::new(Grid::new(1, 4)?, fields)?;
/// assert_eq!(level.puzzle().kind(), Kind::Ball);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    grid: Arc<Grid>,
    puzzle: AnyPuzzle,
    /// `None` for walls alone.
    tile_map: Option<Arc<TileMap>>,
    blockers: Vec<Cell>,
    /// The level's name.
    pub title: Option<String>,
    /// The game's own data, as JSON text. Only the json format looks at it.
    pub meta: Option<String>,
}

/// Levels in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// The pack's name.
    pub title: Option<String>,
    /// The levels.
    pub levels: Vec<Level>,
}

impl Level {
    /// Completes `fields`, and checks them against `grid`.
    ///
    /// # Errors
    /// A missing or misplaced position or tile, or a ball's rule for the snake. A start on a wall
    /// may be stored, and is refused only when a question is asked.
    pub fn new(grid: impl Into<Arc<Grid>>, fields: LevelFields) -> Result<Self> {
        let grid = grid.into();
        let puzzle = fields.complete(&grid)?;
        let title = fields.title.filter(|title| !title.is_empty());
        Ok(Self { title, ..Self::with_tiles(grid, puzzle, &fields.tiles)? })
    }

    /// A level from a puzzle whose ends are known to be on the grid.
    pub(crate) fn with_tiles(grid: Arc<Grid>, puzzle: AnyPuzzle, tiles: &Tiles) -> Result<Self> {
        let (tile_map, blockers) = match puzzle {
            AnyPuzzle::Ball(ball) if !tiles.is_empty() => {
                check_piece_limits(&grid, tiles)?;
                let map = TileMap::new(&grid, ball.goal, tiles)?;
                check_pieces(&grid, &map, ball.start, &tiles.blockers)?;
                (Some(Arc::new(map)), tiles.blockers.clone())
            }
            AnyPuzzle::Ball(_) | AnyPuzzle::Snake(_) => (None, Vec::new()),
        };
        Ok(Self { grid, puzzle, tile_map, blockers, title: None, meta: None })
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The start, the goal and the rules.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.puzzle
    }

    /// The tiles: row by row and without repeats, but for the blockers, which keep their order.
    pub fn tiles(&self) -> Result<Tiles> {
        let tiles = self.tile_map.as_ref().map_or(Ok(Tiles::default()), |map| map.to_tiles())?;
        Ok(Tiles { blockers: self.blockers.clone(), ..tiles })
    }

    /// The pieces other than the ball.
    pub fn blockers(&self) -> &[Cell] {
        &self.blockers
    }

    /// The gems, in the order that they were given in.
    pub fn gems(&self) -> &[Cell] {
        self.tile_map().map_or(&[], |map| &map.gems)
    }

    /// The same level from another start, which is how to ask for a hint.
    pub fn starting_at(&self, from: Place) -> Result<Self> {
        let puzzle = match self.puzzle {
            AnyPuzzle::Ball(ball) => {
                let start = from.to_cell("from", &self.grid)?;
                if let Some(map) = self.tile_map() {
                    check_pieces(&self.grid, map, start, &self.blockers)?;
                }
                AnyPuzzle::Ball(Ball { start, ..ball })
            }
            AnyPuzzle::Snake(snake) => {
                AnyPuzzle::Snake(Snake { start: from.to_pose("from", &self.grid)?, ..snake })
            }
        };
        self.with_pieces(puzzle, &self.blockers, u64::MAX)
    }

    /// The same level, later in play. `gems` has a bit for each one that is left.
    pub(crate) fn with_pieces(
        &self,
        puzzle: AnyPuzzle,
        blockers: &[Cell],
        gems: u64,
    ) -> Result<Self> {
        let (grid, tile_map) = (Arc::clone(&self.grid), self.tile_map.clone());
        let mut level =
            Self { grid, puzzle, tile_map, blockers: blockers.into(), title: None, meta: None };
        level.label_as(self)?;
        if (gems.count_ones() as usize) < self.gems().len() {
            level.tile_map =
                self.tile_map().map(|map| map.with_gems(gems)).transpose()?.map(Arc::new);
        }
        Ok(level)
    }

    /// Takes the title and the meta of `other`.
    pub(crate) fn label_as(&mut self, other: &Self) -> Result<()> {
        ensure_room([&other.title, &other.meta].into_iter().flatten().map(String::len).sum())?;
        (self.title, self.meta) = (other.title.clone(), other.meta.clone());
        Ok(())
    }

    pub(crate) fn tile_map(&self) -> Option<&TileMap> {
        self.tile_map.as_deref()
    }

    /// Refuses a level that could not be written down: a usual snake on a grid one cell wide.
    pub(crate) fn check_ends(&self) -> Result<()> {
        LevelFields::from(self.puzzle).complete(&self.grid).map(drop)
    }
}

fn check_piece_limits(grid: &Grid, tiles: &Tiles) -> Result<()> {
    let lists =
        [("gems", &tiles.gems, LIMITS.gems), ("blockers", &tiles.blockers, LIMITS.blockers)];
    for (key, cells, limit) in lists.into_iter().filter(|(_, cells, _)| !cells.is_empty()) {
        check_area(grid.rows(), grid.cols(), LIMITS.piece_cells, "a level with gems or blockers")?;
        check_count(key, cells.len(), limit)?;
    }
    Ok(())
}

/// Refuses more than `limit` of what `key` names.
pub(crate) fn check_count(key: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(error!(
        TooLarge,
        "too-many", "there are {count} {key}; the limit is {limit}", count, key, limit
    ))
}

fn check_pieces(grid: &Grid, map: &TileMap, ball: Cell, blockers: &[Cell]) -> Result<()> {
    let blocked = |key: &str, cell: Cell, other: &str| {
        Err(error!(
            StartBlocked,
            "piece-blocked", "{key} at {cell} cannot stand on {other}", key, cell, other
        ))
    };
    blockers.iter().try_for_each(|&cell| check_floor(grid, "blockers", cell))?;
    if let tile @ (Tile::Pit | Tile::Gem) = map.at(ball).tile() {
        return blocked("start", ball, tile.key());
    }
    for (index, &cell) in blockers.iter().enumerate() {
        if map.at(cell).tile() == Tile::Pit {
            return blocked("blockers", cell, Tile::Pit.key());
        } else if cell == ball {
            return blocked("blockers", cell, "start");
        } else if blockers[..index].contains(&cell) {
            return blocked("blockers", cell, "blockers");
        }
    }
    Ok(())
}
