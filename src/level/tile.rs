//! The kinds of tile. `build.rs` makes their table from `src/js/boundary/tile-table.js`, and checks,
//! rolls, transforms, formats and the generator all follow from it.

use serde::{Deserialize, Deserializer, de};

use crate::grid::Heading;

/// One variant of a kind of tile, such as the mirror that lies as `\`. There is a constant for the
/// first variant of each kind, which also stands for the kind as a whole.
///
/// ```
/// # use slidemaze::Tile;
/// let backslash = Tile::MIRROR.with_value("\\").expect("a mirror has that slant");
/// assert_eq!((backslash.kind(), backslash.key()), (Tile::MIRROR, "mirrors"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

/// Where a tile lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Cell,
    /// The tile is on one cell and leads to another, as a portal does.
    Link,
    /// The tile is between two neighbouring cells, as a fence is.
    Edge,
}

/// The part that a tile has in a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Ground, such as land, fills its cell and never changes.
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

/// When a level is said to need a kind of tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// The kind only forbids, so taking it away never closes a way.
    Never,
    /// The level has no way once the tiles are floor.
    Floor,
    /// The level has no way once the tiles are floor, nor once they are walls.
    FloorOrWall,
    /// The level has no way once its doors are walls.
    Doors,
}

/// The colour of a ball or a goal, as its place among the variants of either kind.
pub(crate) type Color = u8;
/// The colour of a level's `start` and its `goal`.
pub(crate) const BLUE: Color = 0;
pub(crate) const COLORS: usize = 6;

/// What a tile does to a piece that rolls into its cell. `Terrain::advance` states each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Stop,
    Lose,
    Take,
    ReflectAsSlash,
    ReflectAsBackslash,
    Jump,
    JumpAndStop,
    Steer,
    Block,
    /// The tile stops a piece as a wall does, and then breaks.
    Break,
    /// The tile is a wall while a key of its colour is on the board.
    Lock,
    /// The tile does nothing to a piece that enters, and changes when the piece leaves.
    ChangeBehind,
}

impl Effect {
    #[inline(always)]
    pub(crate) fn blocks(self) -> bool {
        matches!(self, Self::Block | Self::Break | Self::Lock)
    }
}

/// A row of the table. `docs/architecture.md` says what each column means.
pub(crate) struct Traits {
    pub(crate) kind: Tile,
    pub(crate) name: &'static str,
    pub(crate) key: &'static str,
    pub(crate) since: usize,
    pub(crate) shape: Shape,
    pub(crate) role: Role,
    pub(crate) effect: Effect,
    /// The key of `LIMITS` that the tile counts against, or `""` if there is none.
    pub(crate) limit: &'static str,
    pub(crate) bears_goal: bool,
    pub(crate) bears_ball: bool,
    pub(crate) bears_blocker: bool,
    pub(crate) bears_crate: bool,
    pub(crate) tilts: bool,
    pub(crate) need: Need,
    pub(crate) becomes: Tile,
    /// The JSON field that holds the variant, such as `slant`. A kind with one variant has `""`.
    pub(crate) field: &'static str,
    pub(crate) value: &'static str,
    /// Whether this is the variant of an item that leaves the field out.
    pub(crate) is_default: bool,
    pub(crate) color: Option<Color>,
    pub(crate) turned: Tile,
    pub(crate) mirrored: Tile,
    pub(crate) character: Option<u8>,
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
    /// How many tiles there are, with floor and every variant.
    pub(crate) const COUNT: usize = TABLE.len();

    /// Every variant of every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..Self::COUNT as u8).map(Self)
    }

    /// The first variant of each kind, in the order of a level's keys.
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|&tile| tile.kind() == tile)
    }

    /// The first variant of this tile's kind.
    #[inline]
    pub fn kind(self) -> Self {
        self.traits().kind
    }

    /// The key that a level lists this kind under, such as `mirrors`.
    pub fn key(self) -> &'static str {
        self.traits().key
    }

    /// The variant of this kind that has `value`: a mirror's slant, or `true` for a portal that stops.
    pub fn with_value(self, value: &str) -> Option<Self> {
        self.variants().find(|tile| tile.traits().value == value)
    }

    pub(crate) fn variants(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |tile| tile.kind() == self.kind())
    }

    /// The variant of this kind that has `color`. The kind must have colours.
    pub(crate) fn in_color(self, color: Color) -> Self {
        Self(self.kind().0 + color)
    }

    /// The colour of a ball, a goal, a key or a door. A blocker has none.
    #[inline]
    pub(crate) fn color(self) -> Option<Color> {
        self.traits().color
    }

    /// The heading of an arrow. Its variants are in the order of the headings.
    #[inline]
    pub(crate) fn heading(self) -> Heading {
        Heading::ALL[usize::from(self.0 - self.kind().0) % 4]
    }

    /// The first tile, floor aside, that has such traits.
    pub(crate) fn find(test: impl Fn(&Traits) -> bool) -> Option<Self> {
        Self::all().find(|tile| test(tile.traits()))
    }

    /// The tile that has this row of the table. JavaScript numbers them in the same way.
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

    /// Whether a level that has this tile is searched state by state, and not cell by cell.
    #[inline]
    pub(crate) fn needs_states(self) -> bool {
        !matches!(self.traits().role, Role::Ground | Role::Fixture)
    }

    /// Whether this is a piece, a crate or a goal, which may lie on top of another tile.
    pub(crate) fn lies_on_top(self) -> bool {
        matches!(self.traits().role, Role::Piece | Role::Cargo | Role::Target)
    }

    /// Whether listing it twice counts as once, and is no error.
    #[inline]
    pub(crate) fn may_repeat(self) -> bool {
        self.traits().role == Role::Ground || self.traits().shape == Shape::Edge
    }
}

/// A kind is read from its name or its key, such as `mirror` or `mirrors`.
impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::find(|traits| traits.name == name || traits.key == name)
            .ok_or_else(|| de::Error::custom("there is no such kind of tile"))
    }
}
