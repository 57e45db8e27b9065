//! What every writer needs: the level, and somewhere to put the text.

use std::{fmt, io};

use serde::Serialize;

use super::rows::check_limits;
use super::source::check_length;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Level, Place, TileMap, Tiles};
use crate::memory::reserve;

/// A level that is being written, with its tiles in a list.
pub(super) struct Export<'a> {
    pub(super) grid: &'a Grid,
    pub(super) puzzle: AnyPuzzle,
    pub(super) tiles: Tiles,
    pub(super) tile_map: &'a TileMap,
    pub(super) title: Option<&'a str>,
    pub(super) message: Option<&'a str>,
    pub(super) meta: Option<&'a str>,
}

impl<'a> Export<'a> {
    pub(super) fn of(level: &'a Level) -> Result<Self> {
        let (grid, puzzle, tile_map) = (level.grid(), level.puzzle(), level.tile_map());
        check_limits(grid.rows(), grid.cols())?;
        level.check_ends()?;
        let (title, meta) = (level.title.as_deref(), level.meta.as_deref());
        let message = level.message.as_deref().filter(|message| !message.is_empty());
        Ok(Self { grid, puzzle, tiles: level.tiles()?, tile_map, title, message, meta })
    }

    /// The oldest version of our formats that can hold this.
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

    /// The ball's start and goal, where an `S` or a `G` can stand for them and hide no wall.
    pub(super) fn marks(&self) -> [Option<Cell>; 2] {
        let [start, goal] = self.puzzle.ends().map(|place| match place {
            Place::Cell(cell) => Some(cell).filter(|&cell| !self.grid.is_wall(cell)),
            Place::Pose(..) => None,
        });
        [start, goal.filter(|_| goal != start)]
    }

    pub(super) fn digit(&self, cell: Cell) -> u8 {
        b'0' + u8::from(self.grid.is_wall(cell))
    }
}

/// Text that stops growing when memory runs out, or when it could not be read back, and reports
/// that at the end.
#[derive(Default)]
pub(super) struct Output {
    bytes: Vec<u8>,
    failure: Option<Error>,
}

impl Output {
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

    /// Lets `write!` be used, with no result to check.
    pub(super) fn write_fmt(&mut self, text: fmt::Arguments) {
        _ = io::Write::write_fmt(self, text);
    }

    /// JSON can hold any part of a level, so this cannot fail either.
    pub(super) fn json(&mut self, value: &(impl Serialize + ?Sized)) {
        _ = serde_json::to_writer(self, value);
    }

    /// Writes an ASCII character for each cell of `grid`.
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

    pub(super) fn finish(self) -> Result<String> {
        match self.failure {
            Some(error) => Err(error),
            None => Ok(String::from_utf8(self.bytes).expect("only text is written")),
        }
    }
}

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
