//! This module defines [`Tiles`], which describes everything that a ball level may have besides
//! walls. All kinds of tile share one list, so that code can treat them alike.

use serde::Deserialize;

use super::tile::Tile;
use crate::error::Result;
use crate::grid::Cell;
use crate::memory::TryPush;

/// `Tiles` holds the tiles and extra pieces of a ball level, with its edge and tilt rules.
/// `docs/rules.md` says what each does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tiles {
    /// The tiles, in any order. Pieces are numbered from 1: first the blockers and then the balls,
    /// each in the order that they have here.
    pub placements: Vec<Placement>,
    /// The rule for a piece that reaches the edge of the grid.
    pub edge: Edge,
    /// The tilt rule: if `true`, a move rolls every piece at once.
    pub tilt: bool,
}

/// A `Placement` is one tile at a position on the board. [`Tile::at`] and [`Tile::between`] create
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Placement {
    /// The kind and variant of the tile.
    pub tile: Tile,
    /// The cell that the tile is on.
    pub at: Cell,
    /// A portal's exit, or the cell on the other side of a fence. For any other tile it equals
    /// `at`.
    pub to: Cell,
}

impl Tile {
    /// Places a tile that has one cell.
    pub fn at(self, at: Cell) -> Placement {
        self.between(at, at)
    }

    /// Places a tile that has two cells: a portal that leads from `at` to `to`, or a fence.
    pub fn between(self, at: Cell, to: Cell) -> Placement {
        Placement { tile: self, at, to }
    }
}

impl Tiles {
    /// Returns whether there are no tiles, and the edge and tilt rules have their defaults.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.edge == Edge::Wall && !self.tilt
    }

    /// Iterates over the placements that have the same kind as `kind`, in any variant.
    pub fn of_kind(&self, kind: Tile) -> impl Iterator<Item = Placement> + Clone {
        let kind = kind.kind();
        self.placements.iter().copied().filter(move |placed| placed.tile.kind() == kind)
    }

    pub(crate) fn place(&mut self, placed: Placement) -> Result<()> {
        self.placements.try_push(placed)
    }

    pub(crate) fn place_all(&mut self, all: impl IntoIterator<Item = Placement>) -> Result<()> {
        all.into_iter().try_for_each(|placed| self.place(placed))
    }

    /// Returns a key for an error message to name: that of the first tile, or else of a rule that
    /// is not at its default. Returns `None` if [`Self::is_empty`].
    pub(crate) fn any_key(&self) -> Option<&'static str> {
        let edge = (self.edge != Edge::Wall).then_some("edge");
        self.placements
            .first()
            .map(|placed| placed.tile.key())
            .or(edge)
            .or(self.tilt.then_some("tilt"))
    }
}

/// An `Edge` is the rule for a piece that rolls into the edge of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Edge {
    /// The edge stops the piece, as a wall does.
    #[default]
    Wall,
    /// The piece falls off, and the level is lost.
    Fall,
    /// The piece comes in at the opposite side.
    Wrap,
}

impl Edge {
    /// Returns the name that JavaScript and the file formats use: `wall`, `fall` or `wrap`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Fall => "fall",
            Self::Wrap => "wrap",
        }
    }
}
