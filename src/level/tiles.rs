//! What a ball level may have besides walls, as one list, so that code can treat every kind alike.

use serde::Deserialize;

use super::tile::Tile;
use crate::error::Result;
use crate::grid::Cell;
use crate::memory::TryPush;

/// The tiles and further pieces of a ball level. `docs/rules.md` says what each does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tiles {
    /// The tiles, in any order. Pieces are numbered from 1: first the blockers and then the balls,
    /// each in the order that they have here.
    pub placements: Vec<Placement>,
    /// What the edge of the grid does.
    pub edge: Edge,
    /// Whether a move rolls every piece.
    pub tilt: bool,
}

/// One tile on a board. [`Tile::at`] and [`Tile::between`] make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Placement {
    /// Its kind and variant.
    pub tile: Tile,
    /// Its cell.
    pub at: Cell,
    /// A portal's way out, or the other side of a fence. For any other tile it is `at`.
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
    /// Whether there is nothing here that a grid of walls alone does not have.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.edge == Edge::Wall && !self.tilt
    }

    /// The placements that a level lists under the key of `kind`.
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

    /// Gives the key of the first tile, or else of an unusual rule, for an error to name.
    pub(crate) fn any_key(&self) -> Option<&'static str> {
        let edge = (self.edge != Edge::Wall).then_some("edge");
        self.placements
            .first()
            .map(|placed| placed.tile.key())
            .or(edge)
            .or(self.tilt.then_some("tilt"))
    }
}

/// What the edge of the grid does to a piece that rolls into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Edge {
    /// It stops the piece.
    #[default]
    Wall,
    /// The piece falls off, and the level is lost.
    Fall,
    /// The piece comes in at the opposite side.
    Wrap,
}

impl Edge {
    /// The name that JavaScript and the formats use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Fall => "fall",
            Self::Wrap => "wrap",
        }
    }
}
