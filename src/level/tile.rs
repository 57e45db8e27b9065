//! The table of tiles. Checks, rolls, transforms, formats and the generator all follow from it.

use crate::grid::Cell;

/// Whatever a ball level may have on its floor. `js/boundary/tiles.js` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Tile {
    Floor,
    Land,
    Pit,
    Slash,
    Backslash,
    Portal,
    StoppingPortal,
    Fence,
    Gem,
    Blocker,
}

/// What a tile does to a piece that rolls into its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Stops,
    Loses,
    /// The ball takes it along.
    IsTaken,
    /// As `/` does, or else as `\` does.
    Turns {
        is_slash: bool,
    },
    /// To its second cell.
    Jumps {
        stops: bool,
    },
}

/// What is true of every tile of one sort.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub(crate) tile: Tile,
    /// The first tile that a level lists under the same key.
    pub(crate) kind: Tile,
    pub(crate) key: &'static str,
    /// In the text format.
    pub(crate) character: Option<u8>,
    /// In a share code.
    pub(crate) section: u8,
    pub(crate) effect: Effect,
    /// What a mirror image, or a quarter turn, makes of it.
    pub(crate) reflected: Tile,
    /// Whether a level lists it as a cell and no more.
    pub(crate) is_plain: bool,
    pub(crate) has_second_cell: bool,
    /// Whether to list it twice is as good as once, and no error.
    pub(crate) may_repeat: bool,
    /// What may share its cell.
    pub(crate) bears_goal: bool,
    pub(crate) bears_ball: bool,
    pub(crate) bears_blocker: bool,
}

const fn plain(
    tile: Tile,
    key: &'static str,
    character: u8,
    section: u8,
    effect: Effect,
) -> Traits {
    Traits {
        tile,
        kind: tile,
        key,
        character: Some(character),
        section,
        effect,
        reflected: tile,
        is_plain: true,
        has_second_cell: false,
        may_repeat: false,
        bears_goal: false,
        bears_ball: true,
        bears_blocker: true,
    }
}

const fn mirror(tile: Tile, reflected: Tile, character: u8, section: u8) -> Traits {
    let effect = Effect::Turns { is_slash: character == b'/' };
    let traits = plain(tile, "mirrors", character, section, effect);
    Traits { kind: Tile::Slash, reflected, is_plain: false, ..traits }
}

const fn portal(tile: Tile, section: u8, stops: bool) -> Traits {
    let traits = plain(tile, "portals", b'@', section, Effect::Jumps { stops });
    Traits { kind: Tile::Portal, is_plain: false, has_second_cell: true, ..traits }
}

/// In the order of [`Tile`], which is that of a level's keys.
static TABLE: [Traits; 10] = {
    use {Effect::*, Tile::*};
    [
        Traits { bears_goal: true, ..plain(Floor, "floor", b'.', 0, Nothing) },
        Traits { may_repeat: true, bears_goal: true, ..plain(Land, "land", b'~', 1, Stops) },
        Traits {
            may_repeat: true,
            bears_ball: false,
            bears_blocker: false,
            ..plain(Pit, "pits", b'O', 2, Loses)
        },
        mirror(Slash, Backslash, b'/', 5),
        mirror(Backslash, Slash, b'\\', 6),
        portal(Portal, 7, false),
        portal(StoppingPortal, 8, true),
        Traits {
            character: None,
            may_repeat: true,
            is_plain: false,
            has_second_cell: true,
            ..plain(Fence, "fences", 0, 9, Nothing)
        },
        Traits { bears_ball: false, ..plain(Gem, "gems", b'*', 3, IsTaken) },
        plain(Blocker, "blockers", b'B', 4, Nothing),
    ]
};

impl Tile {
    /// The tile with this number, or else floor.
    #[inline]
    pub(crate) fn numbered(number: usize) -> Self {
        TABLE.get(number).map_or(Self::Floor, |traits| traits.tile)
    }

    #[inline]
    pub(crate) fn traits(self) -> &'static Traits {
        &TABLE[self as usize]
    }

    pub(crate) fn key(self) -> &'static str {
        self.traits().key
    }

    /// Every tile but floor.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE[1..].iter().map(|traits| traits.tile)
    }

    /// A tile for each key of a level.
    pub(crate) fn kinds() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|&tile| tile.traits().kind == tile)
    }

    /// The first tile, floor aside, with such traits.
    pub(crate) fn find(test: impl Fn(&Traits) -> bool) -> Option<Self> {
        Self::all().find(|tile| test(tile.traits()))
    }

    pub(crate) fn at(self, at: Cell) -> Placement {
        Placement { tile: self, at, to: at }
    }
}

/// One tile on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) tile: Tile,
    pub(crate) at: Cell,
    /// A portal's way out, or the other side of a fence. For any other tile it is `at`.
    pub(crate) to: Cell,
}
