//! This module defines [`Level`] and the types that it is made of: puzzles, tiles, and the state of
//! play.
//!
//! Every level is built here, whether it comes from a caller, a parser or the generator. Its
//! defaults are filled in and its positions and tiles are validated once, so the rest of the crate
//! can rely on them. The methods that solve and play a level are in `analysis`.

mod checks;
mod fields;
mod goals;
mod items;
mod pack;
mod place;
mod placement_error;
mod puzzle;
mod state;
mod tile;
mod tile_map;
mod tiles;
mod transform;

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::memory::{ensure_room, try_collect};
use crate::sort::sort_few;
pub(crate) use checks::{check_count, check_counts, check_tilt};
use checks::{check_limits, check_pieces};
pub use fields::LevelFields;
pub(crate) use fields::ball_only;
pub(crate) use items::ItemSet;
pub use pack::{Chapter, Pack, Theme};
pub use place::{Place, Pose};
pub(crate) use placement_error::PlacementError;
pub(crate) use puzzle::RollCost;
pub use puzzle::{AnyPuzzle, Ball, Finish, Kind, Metric, Snake};
pub(crate) use state::{MAX_PIECES, State};
pub use tile::Tile;
pub(crate) use tile::{BLUE, COLORS, Color, Effect, Need, Role, Shape};
use tile_map::NO_TILES;
pub(crate) use tile_map::TileMap;
pub use tiles::{Edge, Placement, Tiles};
pub use transform::Transform;

/// A `Level` is a grid, a puzzle on it and any tiles, which have been validated against each other.
///
/// ```
/// # use slidemaze::*;
/// let mut fields = LevelFields::default();
/// fields.start = Some(Cell::new(0, 0).into());
/// fields.goal = Some(Cell::new(0, 2).into());
/// fields.tiles.placements.push(Tile::LAND.at(Cell::new(0, 2)));
/// let level = Level::new(Grid::new(1, 4)?, fields)?;
/// assert_eq!(level.puzzle().kind(), Kind::Ball);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    grid: Arc<Grid>,
    puzzle: AnyPuzzle,
    /// The tiles by cell, with the edge and tilt rules. It is `None` if the level has no tiles or
    /// extra pieces, and both rules have their defaults.
    tile_map: Option<Arc<TileMap>>,
    /// The pieces other than piece 0, in the order of their numbers, followed by the crates in row
    /// order.
    movables: Vec<Placement>,
    /// The level's name.
    pub title: Option<String>,
    /// A few lines that a game shows with the level.
    pub message: Option<String>,
    /// The game's own data, as JSON text. Only the json and text formats store it.
    pub meta: Option<String>,
}

impl Level {
    /// Creates a level from `fields`, filling in the defaults and validating them against `grid`.
    ///
    /// # Errors
    /// Fails if a position is missing, a position or tile is misplaced, a limit is exceeded, the
    /// rules conflict with tilt, or a snake level has a field that only the ball has, such as
    /// `finish`. A start on a wall is accepted here, and fails only when the level is solved,
    /// played or analysed.
    pub fn new(grid: impl Into<Arc<Grid>>, fields: LevelFields) -> Result<Self> {
        let grid = grid.into();
        let puzzle = fields.complete(&grid)?;
        let title = fields.title.filter(|title| !title.is_empty());
        Ok(Self { title, ..Self::with_tiles(grid, puzzle, &fields.tiles)? })
    }

    /// Creates a level by placing and validating `tiles`. The caller must already have checked that
    /// the puzzle's start and goal are on the grid.
    pub(crate) fn with_tiles(
        grid: Arc<Grid>,
        puzzle: AnyPuzzle,
        tiles: &Tiles,
    ) -> Result<Self, PlacementError> {
        let (tile_map, movables) = match puzzle {
            AnyPuzzle::Ball(ball) if !tiles.is_empty() => {
                check_limits(&grid, tiles)?;
                if tiles.tilt {
                    check_tilt(&|kind| tiles.of_kind(kind).count(), tiles.edge, ball.finish)?;
                }
                let map = TileMap::new(&grid, ball.goal, tiles)?;
                let pieces = tiles.of_kind(Tile::BLOCKER).chain(tiles.of_kind(Tile::BALL));
                let mut movables = try_collect(pieces.chain(tiles.of_kind(Tile::CRATE)))?;
                // Sort only the crates. The pieces keep their order, which determines their
                // numbers.
                sort_few(&mut movables, |a, b| b.tile == Tile::CRATE && a < b);
                check_pieces(&grid, &map, ball, &movables)?;
                (Some(Arc::new(map)), movables)
            }
            AnyPuzzle::Ball(_) | AnyPuzzle::Snake(_) => (None, Vec::new()),
        };
        Ok(Self { grid, puzzle, tile_map, movables, title: None, message: None, meta: None })
    }

    /// Returns the grid of walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the puzzle, which holds the start, the goal and the rules.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.puzzle
    }

    /// Returns the level's tiles, row by row and without duplicates. The pieces come after them in
    /// the order of their numbers, and the crates come last.
    pub fn tiles(&self) -> Result<Tiles> {
        let mut tiles = self.tile_map().to_tiles()?;
        tiles.place_all(self.movables.iter().copied())?;
        Ok(tiles)
    }

    /// Returns the pieces other than the ball on the start. The first of them is piece 1.
    pub fn pieces(&self) -> &[Placement] {
        &self.movables[..self.movables.partition_point(|placed| placed.tile != Tile::CRATE)]
    }

    /// Returns the same pieces as [`Self::pieces`], followed by the crates.
    pub(crate) fn movables(&self) -> &[Placement] {
        &self.movables
    }

    /// Returns whether a move must say which piece makes it. That is so if there are several pieces
    /// and the board does not tilt.
    pub fn has_choice_of_piece(&self) -> bool {
        !self.pieces().is_empty() && !self.tile_map().tilt
    }

    /// Returns the cells of the gems, in the order in which they were listed.
    pub fn gems(&self) -> &[Cell] {
        self.tile_map().gems()
    }

    /// Returns a copy of the level with the start moved to `from`. Other pieces and tiles stay as
    /// they are. If play can change nothing else, solving the copy gives a hint for a player who
    /// has reached `from`.
    pub fn starting_at(&self, from: Place) -> Result<Self> {
        let mut state = self.state();
        match self.puzzle {
            AnyPuzzle::Ball(ball) => {
                let start = from.to_cell("from", &self.grid)?;
                check_pieces(&self.grid, self.tile_map(), Ball { start, ..ball }, &self.movables)?;
            }
            AnyPuzzle::Snake(_) => _ = from.to_pose("from", &self.grid)?,
        }
        state.put(0, from);
        self.in_state(&state)
    }

    /// Returns the state of play before the first move.
    pub(crate) fn state(&self) -> State {
        let [start, _] = self.puzzle.ends();
        State::new(start, self.movables.iter().copied(), self.tile_map().all_items())
    }

    /// Returns the level that is left to solve once play has reached `state`.
    pub(crate) fn in_state(&self, state: &State) -> Result<Self> {
        let puzzle = match (self.puzzle, state.pose()) {
            (AnyPuzzle::Ball(ball), _) => AnyPuzzle::Ball(Ball { start: state.cell(0), ..ball }),
            (AnyPuzzle::Snake(snake), pose) => {
                AnyPuzzle::Snake(Snake { start: pose.unwrap_or(snake.start), ..snake })
            }
        };
        let crates = self.movables[self.pieces().len()..].iter().map(|placed| placed.at);
        let has_same_tiles =
            state.items == self.tile_map().all_items() && state.crates().eq(crates);
        // If only pieces have moved, the new level can share this one's tile map.
        let mut level = match has_same_tiles {
            true => Self { movables: state.others().collect(), ..self.with(puzzle) },
            false => Self::with_tiles(Arc::clone(&self.grid), puzzle, &self.tiles_in(state)?)?,
        };
        level.copy_labels_from(self)?;
        Ok(level)
    }

    /// Returns the tiles as play has left them in `state`. An open door stays in the list. A filled
    /// pit is dropped, together with the crate that filled it.
    fn tiles_in(&self, state: &State) -> Result<Tiles> {
        let (map, mut others) = (self.tile_map(), try_collect(state.others())?);
        let mut tiles = map.to_tiles()?;
        tiles.placements.retain_mut(|Placement { tile, at, .. }| {
            if tile.traits().role == Role::Item && tile.traits().effect != Effect::Lock {
                *tile = map.tile_now(*at, &state.items);
            }
            let is_filler = |other: &Placement| {
                *other == Tile::CRATE.at(*at) && tile.traits().effect == Effect::Lose
            };
            let filler = others.iter().position(is_filler).map(|place| others.remove(place));
            *tile != Tile::FLOOR && filler.is_none()
        });
        tiles.place_all(others)?;
        Ok(tiles)
    }

    /// Returns the same board with another puzzle, and without the title, message and meta. The new
    /// start and goal are not validated, so they must be compatible with the tiles.
    pub(crate) fn with(&self, puzzle: AnyPuzzle) -> Self {
        let (grid, tile_map) = (Arc::clone(&self.grid), self.tile_map.clone());
        let movables = self.movables.clone();
        Self { grid, puzzle, tile_map, movables, title: None, message: None, meta: None }
    }

    /// Copies the title, the message and the meta from another level.
    pub(crate) fn copy_labels_from(
        &mut self,
        Self { title, message, meta, .. }: &Self,
    ) -> Result<()> {
        ensure_room([title, message, meta].into_iter().flatten().map(String::len).sum())?;
        (self.title, self.message, self.meta) = (title.clone(), message.clone(), meta.clone());
        Ok(())
    }

    pub(crate) fn tile_map(&self) -> &TileMap {
        self.tile_map.as_deref().unwrap_or(&NO_TILES)
    }

    /// Returns whether the level has anything besides walls. An edge rule or tilt counts too.
    pub(crate) fn has_tiles(&self) -> bool {
        self.tile_map.is_some()
    }

    /// Returns whether the level has one piece, one goal, no crates, and no items other than gems.
    /// The dense searches, whose state is one integer, accept only such levels.
    pub(crate) fn is_lone_ball_among_gems(&self) -> bool {
        let map = self.tile_map();
        self.movables.is_empty()
            && !map.has_more_goals()
            && map.doors.is_empty()
            && map.items.len() == map.gem_count
    }

    /// Returns whether the level has items, crates, or several pieces or goals. Such a level is
    /// analysed by whole states of the board, and any other by the position of its one piece.
    pub(crate) fn needs_states(&self) -> bool {
        !self.gems().is_empty() || !self.is_lone_ball_among_gems()
    }

    /// Returns an error if the start or the goal is not wholly inside the grid, in which case the
    /// level could not be written out and read back. That happens only to the default snake on a
    /// grid one cell wide.
    pub(crate) fn check_ends(&self) -> Result<()> {
        LevelFields::from(self.puzzle).complete(&self.grid).map(drop)
    }
}
