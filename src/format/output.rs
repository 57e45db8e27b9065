//! This module has the two things that every writer needs: the level in a form that is convenient
//! to write, and a buffer for the text.

use std::{fmt, io};

use serde::Serialize;

use super::rows::check_limits;
use super::source::check_length;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Level, Place, TileMap, Tiles};
use crate::memory::reserve;

/// A `LevelToWrite` is a view of a level for the writers. It has the tiles both as a list (`tiles`)
/// and by cell (`tile_map`).
pub(super) struct LevelToWrite<'a> {
    pub(super) grid: &'a Grid,
    pub(super) puzzle: AnyPuzzle,
    pub(super) tiles: Tiles,
    pub(super) tile_map: &'a TileMap,
    pub(super) title: Option<&'a str>,
    pub(super) message: Option<&'a str>,
    pub(super) meta: Option<&'a str>,
}

impl<'a> LevelToWrite<'a> {
    /// Prepares `level` for writing. Fails if the grid is too large to be read back, or if the
    /// start or the goal is not a valid position.
    pub(super) fn of(level: &'a Level) -> Result<Self> {
        let (grid, puzzle, tile_map) = (level.grid(), level.puzzle(), level.tile_map());
        check_limits(grid.rows(), grid.cols())?;
        level.check_ends()?;
        let (title, meta) = (level.title.as_deref(), level.meta.as_deref());
        let message = level.message.as_deref().filter(|message| !message.is_empty());
        Ok(Self { grid, puzzle, tiles: level.tiles()?, tile_map, title, message, meta })
    }

    /// Returns the oldest version of our formats that can hold this level. Version 1 has only
    /// walls, a start, a goal and the basic rules. A title or an `edge` needs version 2, a message
    /// or a tilt needs 3, and each kind of tile states its own version.
    pub(super) fn version(&self) -> usize {
        let least = match self.tiles.is_empty() && self.title.is_none() {
            _ if self.tiles.tilt || self.message.is_some() => 3,
            true => 1,
            false => 2,
        };
        self.tiles
            .placements
            .iter()
            .map(|placed| placed.tile.traits().since)
            .fold(least, usize::max)
    }

    /// Returns the cells on which to draw `S` and `G`. An end is `None` if a letter cannot show it:
    /// it is a snake's pose, it is on a wall, or it is a goal on the start's cell.
    pub(super) fn drawable_ends(&self) -> [Option<Cell>; 2] {
        let [start, goal] = self.puzzle.ends().map(|place| match place {
            Place::Cell(cell) => Some(cell).filter(|&cell| !self.grid.is_wall(cell)),
            Place::Pose(..) => None,
        });
        [start, goal.filter(|_| goal != start)]
    }

    /// Returns the character `1` for a wall and `0` for floor.
    pub(super) fn wall_digit(&self, cell: Cell) -> u8 {
        b'0' + u8::from(self.grid.is_wall(cell))
    }
}

/// A `TextBuffer` collects a writer's output. Appending returns no error, which keeps the writers
/// simple. If memory runs out, or the text gets longer than the readers accept, the buffer ignores
/// all further text and [`Self::finish`] returns the error.
#[derive(Default)]
pub(super) struct TextBuffer {
    bytes: Vec<u8>,
    failure: Option<Error>,
}

impl TextBuffer {
    #[inline]
    pub(super) fn push(&mut self, text: impl AsRef<[u8]>) {
        let bytes = text.as_ref();
        if self.failure.is_none() {
            let length = self.bytes.len() + bytes.len();
            match check_length(length).and_then(|()| reserve(&mut self.bytes, bytes.len())) {
                Ok(()) => self.bytes.extend_from_slice(bytes),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    /// Appends formatted text. `write!` calls this method, and so has no result to check.
    pub(super) fn write_fmt(&mut self, text: fmt::Arguments) {
        _ = io::Write::write_fmt(self, text);
    }

    /// Appends `value` as compact JSON. Every part of a level can be serialised, so this cannot
    /// fail.
    pub(super) fn json(&mut self, value: &(impl Serialize + ?Sized)) {
        _ = serde_json::to_writer(self, value);
    }

    /// Appends one ASCII character for each cell of `grid`, with the given separators between them.
    pub(super) fn cells(
        &mut self,
        grid: &Grid,
        [between_cells, between_rows]: [&str; 2],
        character: &dyn Fn(Cell) -> u8,
    ) {
        for row in 0..grid.rows() {
            self.push(if row > 0 { between_rows } else { "" });
            for col in 0..grid.cols() {
                self.push(if col > 0 { between_cells } else { "" });
                self.push([character(Cell::new(row, col))]);
            }
        }
    }

    /// Returns the text, or the first error that occurred while it was written.
    pub(super) fn finish(self) -> Result<String> {
        match self.failure {
            Some(error) => Err(error),
            None => Ok(String::from_utf8(self.bytes).expect("only text is written")),
        }
    }
}

impl io::Write for TextBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
