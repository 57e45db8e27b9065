//! A whole level. It is completed and checked here, once, wherever it came from.

mod checks;
mod fields;
mod goals;
mod place;
mod puzzle;
mod refusal;
mod state;
mod tile;
mod tile_map;
mod tiles;
mod transform;

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::memory::{ensure_room, try_collect};
pub(crate) use checks::{check_count, check_counts, check_tilt};
use checks::{check_limits, check_pieces};
pub use fields::LevelFields;
pub(crate) use fields::ball_only;
pub use place::{Place, Pose};
pub(crate) use puzzle::Tariff;
pub use puzzle::{AnyPuzzle, Ball, Finish, Kind, Metric, Snake};
pub(crate) use refusal::Refusal;
pub(crate) use state::{MAX_PIECES, State};
pub use tile::Tile;
pub(crate) use tile::{BLUE, COLORS, Color, Effect, Role, Shape};
use tile_map::NO_TILES;
pub(crate) use tile_map::TileMap;
pub use tiles::{Edge, Placement, Tiles};
pub use transform::Transform;

/// A grid, a puzzle on it, and any tiles, all known to fit together.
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
    /// `None` for walls alone.
    tile_map: Option<Arc<TileMap>>,
    /// The pieces from number 1 on.
    pieces: Vec<Placement>,
    /// The level's name.
    pub title: Option<String>,
    /// The game's own data, as JSON text. Only the json and text formats look at it.
    pub meta: Option<String>,
}

/// Levels in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// What a player's progress belongs to, whatever the pack is called.
    pub id: Option<String>,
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
        Ok(Self { title, ..Self::laid_out(grid, puzzle, &fields.tiles)? })
    }

    /// A level from a puzzle whose ends are known to be on the grid.
    pub(crate) fn laid_out(
        grid: Arc<Grid>,
        puzzle: AnyPuzzle,
        tiles: &Tiles,
    ) -> Result<Self, Refusal> {
        let (tile_map, pieces) = match puzzle {
            AnyPuzzle::Ball(ball) if !tiles.is_empty() => {
                check_limits(&grid, tiles)?;
                if tiles.tilt {
                    check_tilt(&|kind| tiles.of_kind(kind).count(), tiles.edge, ball.finish)?;
                }
                let map = TileMap::new(&grid, ball.goal, tiles)?;
                let pieces = tiles.of_kind(Tile::BLOCKER).chain(tiles.of_kind(Tile::BALL));
                let pieces = try_collect(pieces)?;
                check_pieces(&grid, &map, ball, &pieces)?;
                (Some(Arc::new(map)), pieces)
            }
            AnyPuzzle::Ball(_) | AnyPuzzle::Snake(_) => (None, Vec::new()),
        };
        Ok(Self { grid, puzzle, tile_map, pieces, title: None, meta: None })
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The start, the goal and the rules.
    pub fn puzzle(&self) -> AnyPuzzle {
        self.puzzle
    }

    /// The tiles: row by row and without repeats, but for the pieces, which keep their order.
    pub fn tiles(&self) -> Result<Tiles> {
        let mut tiles = self.tile_map().to_tiles()?;
        tiles.place_all(self.pieces.iter().copied())?;
        Ok(tiles)
    }

    /// The pieces other than the ball on the start, in the order of their numbers.
    pub fn pieces(&self) -> &[Placement] {
        &self.pieces
    }

    /// Whether a move names the piece that makes it: there are several, and the board does not tilt.
    pub fn has_choice_of_piece(&self) -> bool {
        !self.pieces.is_empty() && !self.tile_map().tilt
    }

    /// The gems, in the order that they were given in.
    pub fn gems(&self) -> &[Cell] {
        &self.tile_map().gems
    }

    /// The tiles that play changes, in the order that they were given in.
    pub fn changing_tiles(&self) -> impl Iterator<Item = Placement> {
        let gems = self.gems().iter().map(|&at| Tile::GEM.at(at));
        gems.chain(self.pieces.iter().copied())
    }

    /// The same level from another start, which is how to ask for a hint.
    pub fn starting_at(&self, from: Place) -> Result<Self> {
        let mut state = self.state();
        match self.puzzle {
            AnyPuzzle::Ball(ball) => {
                let start = from.to_cell("from", &self.grid)?;
                check_pieces(&self.grid, self.tile_map(), Ball { start, ..ball }, &self.pieces)?;
            }
            AnyPuzzle::Snake(_) => _ = from.to_pose("from", &self.grid)?,
        }
        state.put(0, from);
        self.in_state(&state)
    }

    /// The state before the first move.
    pub(crate) fn state(&self) -> State {
        let [start, _] = self.puzzle.ends();
        State::new(start, self.pieces.iter().copied(), self.tile_map().all_gems())
    }

    /// What is left to solve once play has reached `state`.
    pub(crate) fn in_state(&self, state: &State) -> Result<Self> {
        let puzzle = match (self.puzzle, state.pose()) {
            (AnyPuzzle::Ball(ball), _) => AnyPuzzle::Ball(Ball { start: state.cell(0), ..ball }),
            (AnyPuzzle::Snake(snake), pose) => {
                AnyPuzzle::Snake(Snake { start: pose.unwrap_or(snake.start), ..snake })
            }
        };
        let tile_map = match state.gems == self.tile_map().all_gems() {
            true => self.tile_map.clone(),
            false => Some(Arc::new(self.tile_map().with_gems(state.gems)?)),
        };
        let mut level = Self { tile_map, pieces: state.others().collect(), ..self.with(puzzle) };
        level.label_as(self)?;
        Ok(level)
    }

    /// The same board under other rules, without its title and meta. The ends must suit the tiles.
    pub(crate) fn with(&self, puzzle: AnyPuzzle) -> Self {
        let (grid, tile_map) = (Arc::clone(&self.grid), self.tile_map.clone());
        Self { grid, puzzle, tile_map, pieces: self.pieces.clone(), title: None, meta: None }
    }

    /// Takes the title and the meta of `other`.
    pub(crate) fn label_as(&mut self, other: &Self) -> Result<()> {
        ensure_room([&other.title, &other.meta].into_iter().flatten().map(String::len).sum())?;
        (self.title, self.meta) = (other.title.clone(), other.meta.clone());
        Ok(())
    }

    pub(crate) fn tile_map(&self) -> &TileMap {
        self.tile_map.as_deref().unwrap_or(&NO_TILES)
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.tile_map.is_some()
    }

    /// Whether there are more pieces than one, or more goals.
    pub(crate) fn has_more_pieces_or_goals(&self) -> bool {
        !self.pieces.is_empty() || self.tile_map().has_more_goals()
    }

    /// Whether the level is searched state by state, and not cell by cell.
    pub(crate) fn needs_states(&self) -> bool {
        !self.gems().is_empty() || self.has_more_pieces_or_goals()
    }

    /// Refuses a level that could not be written down: a usual snake on a grid one cell wide.
    pub(crate) fn check_ends(&self) -> Result<()> {
        LevelFields::from(self.puzzle).complete(&self.grid).map(drop)
    }
}
