//! What a ball level may have besides walls, as the lists that people write.

use serde::{Deserialize, Serialize};

use crate::grid::Cell;

/// The tiles and further pieces of a ball level. `docs/rules.md` says what each does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tiles {
    /// Cells that stop whatever enters them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub land: Vec<Cell>,
    /// Cells that lose whatever enters them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pits: Vec<Cell>,
    /// Cells that turn a roll.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mirrors: Vec<Mirror>,
    /// Cells that put a piece somewhere else.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub portals: Vec<Portal>,
    /// Thin walls, each between two neighbours.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fences: Vec<[Cell; 2]>,
    /// What the edge of the grid does.
    #[serde(skip_serializing_if = "Edge::is_wall")]
    pub edge: Edge,
    /// What the ball must take before the goal counts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gems: Vec<Cell>,
    /// More pieces to roll. The ball is piece 0, and these follow in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blockers: Vec<Cell>,
}

/// A cell that turns a roll through a right angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mirror {
    /// Where it is.
    pub at: Cell,
    /// How it lies.
    pub slant: Slant,
}

/// How a [`Mirror`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slant {
    /// `/`, which turns right into up.
    #[serde(rename = "/")]
    Slash,
    /// `\`, which turns right into down.
    #[serde(rename = "\\")]
    Backslash,
}

/// A one-way jump, which costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    /// The way in.
    pub at: Cell,
    /// The way out.
    pub to: Cell,
    /// Whether the piece rests there, and does not roll on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stops: bool,
}

/// What the edge of the grid does to a piece that rolls into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    fn is_wall(&self) -> bool {
        *self == Self::Wall
    }
}
