//! This module defines [`Tile`] and the table of each tile's properties.
//!
//! `build.rs` generates the table from `src/js/boundary/tile-table.js`. Validation, rolling,
//! transforms, the file formats and the generator are all driven by it. A *kind* of tile, such as
//! the mirror, has one or more *variants*, such as `/` and `\`. Rust's table has a row for each
//! variant, and a `Tile` is the index of that row.

use serde::{Deserialize, Deserializer, de};

use crate::grid::Heading;

/// A `Tile` is one variant of a kind of tile, such as the mirror that slants as `\`. Each kind has
/// a constant for its first variant, which also stands for the kind as a whole.
///
/// ```
/// # use slidemaze::Tile;
/// let backslash = Tile::MIRROR.with_value("\\").expect("a mirror has that slant");
/// assert_eq!((backslash.kind(), backslash.key()), (Tile::MIRROR, "mirrors"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

/// A `Shape` says how a tile is placed on the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The tile is on one cell.
    Cell,
    /// The tile is on one cell and leads to another, as a portal does.
    Link,
    /// The tile is between two neighbouring cells, as a fence is.
    Edge,
}

/// A `Role` classifies a tile by how it behaves during play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Ground, such as land or a pit, takes the place of the floor. It never changes, except that a
    /// crate can fill a pit.
    Ground,
    /// A fixture, such as a mirror, stands on the floor and never changes.
    Fixture,
    /// An item, such as a gem or a rock, is on the floor, and play can change it.
    Item,
    /// A piece, such as a blocker, is rolled by the player.
    Piece,
    /// Cargo, such as a crate, is pushed by pieces.
    Cargo,
    /// A target is a goal. It lies on the floor or on land, and never changes.
    Target,
}

/// A `Need` says how to test whether a level is unsolvable without a kind of tile. The generator's
/// `needs` option asks for such a level: `needs: ['mirrors']` gives one that cannot be won once its
/// mirrors are removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// The kind has no test, and `needs` refuses it. Such kinds, like pits and gems, are there to
    /// restrict the player.
    Never,
    /// The level must be unsolvable with the kind's tiles replaced by floor.
    Floor,
    /// The level must be unsolvable both with the kind's tiles replaced by floor and with them
    /// replaced by walls.
    FloorOrWall,
    /// The level must be unsolvable with its doors replaced by walls. Keys and doors use this test.
    Doors,
}

/// A `Color` is the colour of a ball, goal, key or door, stored as the index of its variant.
pub(crate) type Color = u8;
/// Blue is the colour of the ball on a level's `start`, and of its `goal`.
pub(crate) const BLUE: Color = 0;
/// `COLORS` is the number of colours. It must match the variants in the table of tiles.
pub(crate) const COLORS: usize = 6;

/// An `Effect` is what a tile does to a piece that rolls into its cell. `Terrain::advance`
/// implements each one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// The piece stops on the tile.
    Stop,
    /// The piece is lost, and so is the level.
    Lose,
    /// A ball picks the tile up.
    Take,
    ReflectAsSlash,
    ReflectAsBackslash,
    /// The piece is moved to the portal's exit, if that is free, and rolls on.
    Jump,
    /// The piece is moved to the portal's exit, if that is free, and stops there.
    JumpAndStop,
    /// The piece turns to the tile's heading.
    Steer,
    /// The tile is a wall.
    Block,
    /// The tile stops a piece as a wall does, and breaks if the piece rolled at least one cell.
    Break,
    /// The tile is a wall while a key of its colour is on the board.
    Lock,
    /// The tile does nothing to a piece that enters, and changes when the piece leaves.
    ChangeBehind,
}

impl Effect {
    /// Returns whether the tile stops a piece before it enters, as a wall does.
    #[inline(always)]
    pub(crate) fn blocks(self) -> bool {
        matches!(self, Self::Block | Self::Break | Self::Lock)
    }
}

/// `Traits` is one row of the table, with the properties of one variant. `docs/architecture.md`
/// describes the columns in full.
pub(crate) struct Traits {
    /// The first variant of the same kind.
    pub(crate) kind: Tile,
    /// The singular name, such as `mirror`.
    pub(crate) name: &'static str,
    /// The key that a level lists the kind under, such as `mirrors`.
    pub(crate) key: &'static str,
    /// The first version of the file formats that has the kind.
    pub(crate) since: usize,
    pub(crate) shape: Shape,
    pub(crate) role: Role,
    pub(crate) effect: Effect,
    /// The key in JavaScript's `LIMITS` that the tile counts against, such as `changingTiles`, or
    /// `""` if there is none.
    pub(crate) limit: &'static str,
    // The `bears_` flags say what may share a cell with the tile.
    pub(crate) bears_goal: bool,
    pub(crate) bears_ball: bool,
    pub(crate) bears_blocker: bool,
    pub(crate) bears_crate: bool,
    /// The flag that allows the tile in a level that tilts.
    pub(crate) tilts: bool,
    pub(crate) need: Need,
    /// The tile that an item changes into, which is floor if it just disappears.
    pub(crate) becomes: Tile,
    /// The JSON field that holds the variant, such as `slant`. A kind with one variant has `""`.
    pub(crate) field: &'static str,
    /// The value of `field` for this variant, such as `/`.
    pub(crate) value: &'static str,
    /// The flag that marks the variant to use when the JSON leaves `field` out.
    pub(crate) is_default: bool,
    pub(crate) color: Option<Color>,
    /// The variant that this one becomes when the level is turned a quarter clockwise.
    pub(crate) turned: Tile,
    /// The variant that this one becomes when left and right are swapped.
    pub(crate) mirrored: Tile,
    /// The tile's character in the text format, or `None` if it has none.
    pub(crate) character: Option<u8>,
    /// The number of the tile's section in a share code.
    pub(crate) section: u8,
}

#[rustfmt::skip]
const FLOOR: Traits = Traits {
    kind: Tile::FLOOR, name: "floor", key: "floor", since: 1,
    shape: Shape::Cell, role: Role::Ground, effect: Effect::Nothing, limit: "",
    bears_goal: true, bears_ball: true, bears_blocker: true, bears_crate: true,
    tilts: true, need: Need::Never, becomes: Tile::FLOOR,
    field: "", value: "", is_default: false, color: None,
    turned: Tile::FLOOR, mirrored: Tile::FLOOR,
    character: Some(b'.'), section: 0,
};

include!(concat!(env!("OUT_DIR"), "/tile_table.rs"));

impl Tile {
    pub(crate) const FLOOR: Self = Self(0);
    /// `COUNT` is the number of rows in the table: one for floor, and one for every variant.
    pub(crate) const COUNT: usize = TABLE.len();

    /// Iterates over every variant of every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..Self::COUNT as u8).map(Self)
    }

    /// Iterates over the first variant of each kind, in the order in which a level lists the kinds:
    /// land, pits, mirrors and so on.
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|&tile| tile.kind() == tile)
    }

    /// Returns the first variant of this tile's kind.
    #[inline]
    pub fn kind(self) -> Self {
        self.traits().kind
    }

    /// Returns the key that a level lists this kind under, such as `mirrors`.
    pub fn key(self) -> &'static str {
        self.traits().key
    }

    /// Returns the variant of this kind that has `value`, such as `"/"` for a mirror or `"true"`
    /// for a portal that stops. Returns `None` if there is no such variant.
    pub fn with_value(self, value: &str) -> Option<Self> {
        self.variants().find(|tile| tile.traits().value == value)
    }

    pub(crate) fn variants(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |tile| tile.kind() == self.kind())
    }

    /// Returns the variant of this kind that has `color`. The kind must have colours.
    pub(crate) fn in_color(self, color: Color) -> Self {
        Self(self.kind().0 + color)
    }

    /// Returns the colour of a ball, a goal, a key or a door, and `None` for any other tile.
    #[inline]
    pub(crate) fn color(self) -> Option<Color> {
        self.traits().color
    }

    /// Returns the heading of an arrow. This relies on its variants being in the order of
    /// [`Heading::ALL`].
    #[inline]
    pub(crate) fn heading(self) -> Heading {
        Heading::ALL[usize::from(self.0 - self.kind().0) % 4]
    }

    /// Returns the first tile, other than floor, whose traits pass `test`.
    pub(crate) fn find(test: impl Fn(&Traits) -> bool) -> Option<Self> {
        Self::all().find(|tile| test(tile.traits()))
    }

    /// Returns the tile in row `number` of the table. JavaScript numbers the tiles in the same way.
    #[inline]
    pub(crate) fn numbered(number: usize) -> Self {
        Self(number as u8)
    }

    #[inline]
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn traits(self) -> &'static Traits {
        &TABLE[self.number()]
    }

    /// Returns whether this is an item, a piece, a crate or an extra goal. A level with such a tile
    /// is analysed by whole states of the board, not just by the cell of one ball.
    #[inline]
    pub(crate) fn needs_states(self) -> bool {
        !matches!(self.traits().role, Role::Ground | Role::Fixture)
    }

    /// Returns whether this is a piece, a crate or a goal, which may lie on top of another tile.
    pub(crate) fn lies_on_top(self) -> bool {
        matches!(self.traits().role, Role::Piece | Role::Cargo | Role::Target)
    }

    /// Returns whether listing this tile twice in the same place is allowed, and counts as once.
    #[inline]
    pub(crate) fn may_repeat(self) -> bool {
        self.traits().role == Role::Ground || self.traits().shape == Shape::Edge
    }
}

/// Deserialises a kind from its name or its key, such as `mirror` or `mirrors`.
impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::find(|traits| traits.name == name || traits.key == name)
            .ok_or_else(|| de::Error::custom("there is no such kind of tile"))
    }
}
