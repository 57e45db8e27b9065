//! Tiles by cell. Laying them out is also what checks them.

use super::tiles::{Edge, Mirror, Portal, Slant, Tiles};
use crate::error::{Error, Result, error};
use crate::grid::{Cell, Grid, Heading};
use crate::memory::{TryPush, ensure_room, try_collect, try_vec};

/// What is on a cell that is not a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Tile {
    Floor,
    Land,
    Pit,
    Gem,
    Slash,
    Backslash,
    Portal,
}

impl Tile {
    /// Each tile, with the key of a level that lists it and its character in a picture.
    const TABLE: [(Self, &str, char); 7] = [
        (Self::Floor, "floor", '.'),
        (Self::Land, "land", '~'),
        (Self::Pit, "pits", 'O'),
        (Self::Gem, "gems", '*'),
        (Self::Slash, "mirrors", '/'),
        (Self::Backslash, "mirrors", '\\'),
        (Self::Portal, "portals", '@'),
    ];

    pub(crate) fn all() -> [Self; 7] {
        Self::TABLE.map(|entry| entry.0)
    }

    pub(crate) fn key(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub(crate) fn character(self) -> char {
        Self::TABLE[self as usize].2
    }

    pub(crate) fn from_character(character: char) -> Option<Self> {
        Self::TABLE.iter().find(|entry| entry.2 == character).map(|entry| entry.0)
    }
}

/// A cell's tile in the low four bits, and above them a bit for each side that has a fence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Square {
    #[inline]
    pub(crate) fn tile(self) -> Tile {
        Tile::TABLE.get(usize::from(self.0 & 15)).map_or(Tile::Floor, |entry| entry.0)
    }

    #[inline]
    pub(crate) fn has_fence(self, side: Heading) -> bool {
        self.0 & 16 << side as u8 != 0
    }

    /// A number for each square. Without fences it is that of the tile.
    #[inline]
    pub(crate) fn code(self) -> u8 {
        self.0
    }

    /// Whether there is neither a tile nor a fence.
    #[inline]
    pub(crate) fn is_bare(self) -> bool {
        self.0 == 0
    }
}

/// The tiles of a level, all soundly placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileMap {
    cols: usize,
    squares: Vec<Square>,
    /// In the order of their ways in.
    portals: Vec<Portal>,
    /// In the order given. A search gives each the bit of its index.
    pub(crate) gems: Vec<Cell>,
    pub(crate) edge: Edge,
}

impl TileMap {
    /// Lays out all of `tiles` but the blockers.
    pub(super) fn new(grid: &Grid, goal: Cell, tiles: &Tiles) -> Result<Self> {
        let mut map = Self {
            cols: grid.cols(),
            squares: try_vec(Square::default(), grid.area())?,
            portals: try_collect(tiles.portals.iter().copied())?,
            gems: tiles.gems.clone(),
            edge: tiles.edge,
        };
        map.portals.sort_unstable_by_key(|portal| portal.at);
        let mut lay = |cell, tile| map.lay(grid, cell, tile);
        tiles.land.iter().try_for_each(|&cell| lay(cell, Tile::Land))?;
        tiles.pits.iter().try_for_each(|&cell| lay(cell, Tile::Pit))?;
        tiles.gems.iter().try_for_each(|&cell| lay(cell, Tile::Gem))?;
        tiles.mirrors.iter().try_for_each(|mirror| match mirror.slant {
            Slant::Slash => lay(mirror.at, Tile::Slash),
            Slant::Backslash => lay(mirror.at, Tile::Backslash),
        })?;
        tiles.portals.iter().try_for_each(|portal| lay(portal.at, Tile::Portal))?;
        tiles.fences.iter().try_for_each(|&fence| map.raise(grid, fence))?;

        if !matches!(map.at(goal).tile(), Tile::Floor | Tile::Land) {
            return Err(overlap(map.at(goal).tile().key(), goal, "goal"));
        }
        tiles.portals.iter().try_for_each(|portal| map.check_exit(grid, goal, portal))?;
        Ok(map)
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Square {
        self.squares[cell.row * self.cols + cell.col]
    }

    /// Every square, row by row.
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// The portal whose way in is `cell`, which must have one.
    pub(crate) fn portal_at(&self, cell: Cell) -> Portal {
        self.portals[self.portals.partition_point(|portal| portal.at < cell)]
    }

    /// The same tiles, with only the gems whose bits are set in `left`.
    pub(super) fn with_gems(&self, left: u64) -> Result<Self> {
        ensure_room(size_of_val(&self.squares[..]) + size_of_val(&self.portals[..]))?;
        let mut map = Self { gems: Vec::new(), ..self.clone() };
        for (index, &gem) in self.gems.iter().enumerate() {
            match left >> index & 1 {
                1 => map.gems.push(gem),
                _ => map.square_mut(gem).0 -= Tile::Gem as u8,
            }
        }
        Ok(map)
    }

    /// The lists again, row by row and without repeats.
    pub(super) fn to_tiles(&self) -> Result<Tiles> {
        let portals = try_collect(self.portals.iter().copied())?;
        let mut tiles = Tiles { portals, edge: self.edge, ..Tiles::default() };
        for (index, square) in self.squares.iter().enumerate().filter(|(_, s)| !s.is_bare()) {
            let at = Cell::new(index / self.cols, index % self.cols);
            match square.tile() {
                Tile::Floor | Tile::Portal => {}
                Tile::Land => tiles.land.try_push(at)?,
                Tile::Pit => tiles.pits.try_push(at)?,
                Tile::Gem => tiles.gems.push(at),
                Tile::Slash => tiles.mirrors.try_push(Mirror { at, slant: Slant::Slash })?,
                Tile::Backslash => {
                    tiles.mirrors.try_push(Mirror { at, slant: Slant::Backslash })?
                }
            }
            for side in [Heading::Right, Heading::Down] {
                if square.has_fence(side) {
                    tiles.fences.try_push([at, at.towards(side, 1)])?;
                }
            }
        }
        Ok(tiles)
    }

    fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row * self.cols + cell.col]
    }

    #[inline]
    fn lay(&mut self, grid: &Grid, cell: Cell, tile: Tile) -> Result<()> {
        check_floor(grid, tile.key(), cell)?;
        let square = self.square_mut(cell);
        let is_repeat = square.0 == tile as u8 && matches!(tile, Tile::Land | Tile::Pit);
        if !square.is_bare() && !is_repeat {
            return Err(overlap(tile.key(), cell, square.tile().key()));
        }
        square.0 = tile as u8;
        Ok(())
    }

    fn raise(&mut self, grid: &Grid, [from, to]: [Cell; 2]) -> Result<()> {
        grid.check_inside("fences", from)?;
        grid.check_inside("fences", to)?;
        let side = Heading::between(from, to).ok_or_else(|| {
            error!(
                InvalidPosition,
                "bad-fence", "fences has {from} and {to}, which are not neighbours", from, to
            )
        })?;
        self.square_mut(from).0 |= 16 << side as u8;
        self.square_mut(to).0 |= 16 << side.opposite() as u8;
        Ok(())
    }

    fn check_exit(&self, grid: &Grid, goal: Cell, &Portal { at, to, .. }: &Portal) -> Result<()> {
        check_floor(grid, "portals", to)?;
        let other = match self.at(to).tile() {
            _ if to == at => "itself",
            _ if to == goal => "goal",
            Tile::Floor | Tile::Portal => return Ok(()),
            tile => tile.key(),
        };
        Err(error!(
            InvalidPosition,
            "bad-portal",
            "portals at {cell} leads to {to}, which is taken by {other}; it must lead to floor or another portal",
            cell = at,
            to,
            other
        ))
    }
}

/// Refuses a cell that is outside the grid or a wall.
#[inline]
pub(super) fn check_floor(grid: &Grid, key: &str, cell: Cell) -> Result<()> {
    if grid.is_wall(cell) { Err(off_floor(grid, key, cell)) } else { Ok(()) }
}

#[cold]
fn off_floor(grid: &Grid, key: &str, cell: Cell) -> Error {
    let on_wall = || error!(InvalidPosition, "on-wall", "{key} at {cell} is on a wall", key, cell);
    grid.check_inside(key, cell).err().unwrap_or_else(on_wall)
}

#[cold]
fn overlap(key: &str, cell: Cell, other: &str) -> Error {
    error!(
        InvalidPosition,
        "cell-taken", "{key} at {cell} cannot share that cell with {other}", key, cell, other
    )
}
