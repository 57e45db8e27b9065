//! This module defines [`TileMap`], which indexes a level's tiles by cell so that a roll can look
//! them up quickly. Building the map also validates where each tile is placed.

use std::collections::BinaryHeap;

use super::items::ItemSet;
use super::placement_error::PlacementError;
use super::tile::{COLORS, Color, Effect, Role, Shape, Tile};
use super::tiles::{Edge, Placement, Tiles};
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::memory::{TryPush, try_vec};

/// A `Square` is a bit field that describes what is on one cell.
///
/// ```text
/// bits 12-15   the colour of an extra goal plus 1, or 0 if there is none
/// bits  8-11   one bit for each side that has a fence, in the order of Heading
/// bits  0-7    the number of the tile, or 0 for floor
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square(u16);

/// A square's four fence bits start at this bit. Shifting it left by a [`Heading`] selects that
/// side.
const FENCE_BIT: u16 = 1 << 8;
/// A square's goal field starts at this bit.
const GOAL_BIT: u16 = 1 << 12;

impl Square {
    #[inline]
    pub(crate) fn tile(self) -> Tile {
        Tile::numbered(usize::from(self.0 % FENCE_BIT))
    }

    #[inline]
    pub(crate) fn effect(self) -> Effect {
        self.tile().traits().effect
    }

    #[inline]
    pub(crate) fn has_fence(self, side: Heading) -> bool {
        self.0 & FENCE_BIT << side as u8 != 0
    }

    /// Returns the colour of the extra goal on the square, if any. The level's main goal is not
    /// stored in the map.
    #[inline]
    pub(crate) fn goal(self) -> Option<Color> {
        ((self.0 / GOAL_BIT) as Color).checked_sub(1)
    }

    /// Returns the square as one byte: 255 if it has a fence or an extra goal, or else the number
    /// of its tile.
    #[inline]
    pub(crate) fn code(self) -> u8 {
        self.0.min(u8::MAX.into()) as u8
    }

    /// Returns whether the square has no tile, fence or extra goal.
    #[inline]
    pub(crate) fn is_bare(self) -> bool {
        self.0 == 0
    }
}

/// A `TileMap` holds the validated tiles of a level as they are before the first move. It does not
/// hold pieces or crates. `goals.rs` and `items.rs` add more methods to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileMap {
    cols: usize,
    squares: Vec<Square>,
    /// The entrance and exit of each portal, sorted by entrance for binary search.
    portals: Vec<[Cell; 2]>,
    /// The cell of each item except the doors, indexed by item number. The gems come first, in the
    /// order in which they were listed.
    pub(super) items: Vec<Cell>,
    pub(super) gem_count: usize,
    /// The items that are keys, as one set for each colour. The list is empty if the level has no
    /// keys.
    pub(super) keys: Vec<ItemSet>,
    pub(crate) doors: Vec<Placement>,
    /// The number of extra goals of each colour.
    pub(super) goals: [u8; COLORS],
    pub(crate) edge: Edge,
    pub(crate) tilt: bool,
}

/// This empty map stands in for a level's map when the level has none, whatever its size.
pub(crate) static NO_TILES: TileMap = TileMap::empty();

impl TileMap {
    const fn empty() -> Self {
        Self {
            cols: 0,
            squares: Vec::new(),
            portals: Vec::new(),
            items: Vec::new(),
            gem_count: 0,
            keys: Vec::new(),
            doors: Vec::new(),
            goals: [0; COLORS],
            edge: Edge::Wall,
            tilt: false,
        }
    }

    /// Builds the map, and checks that each tile may be where it is. `goal` is the level's main
    /// goal. Pieces and crates are skipped.
    pub(super) fn new(grid: &Grid, goal: Cell, tiles: &Tiles) -> Result<Self, PlacementError> {
        let mut map =
            Self { cols: grid.cols(), edge: tiles.edge, tilt: tiles.tilt, ..Self::empty() };
        map.squares = try_vec(Square::default(), grid.area().next_multiple_of(4))?;
        for placed in &tiles.placements {
            match placed.tile.traits().shape {
                _ if placed.tile.lies_on_top() => {}
                Shape::Edge => map.add_fence(grid, placed)?,
                Shape::Cell | Shape::Link => map.add_tile(grid, placed)?,
            }
        }
        for (item, &cell) in map.items.iter().enumerate().skip(map.gem_count) {
            if let Some(color) = map.at(cell).tile().color() {
                map.keys.resize(COLORS, ItemSet::NONE);
                map.keys[usize::from(color)].flip(item);
            }
        }
        if !map.at(goal).tile().traits().bears_goal {
            return Err(PlacementError::Overlap(map.at(goal).tile(), goal, "goal"));
        }
        tiles.of_kind(Tile::GOAL).try_for_each(|placed| map.add_goal(grid, goal, placed))?;
        map.portals.iter().try_for_each(|&portal| map.check_exit(grid, goal, portal))?;
        // Use heapsort, because the standard sort adds 2 KB to the binary for each type that it
        // sorts.
        map.portals = BinaryHeap::from(map.portals).into_sorted_vec();
        Ok(map)
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Square {
        self.squares.get(cell.row * self.cols + cell.col).copied().unwrap_or_default()
    }

    /// Returns all squares, row by row, padded with bare ones to a multiple of four. The slice is
    /// empty for [`NO_TILES`].
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Returns the four squares that start at index `4 * four` as one word, with the first in the
    /// lowest bits.
    #[inline]
    pub(crate) fn four_squares(&self, four: usize) -> u64 {
        let squares = self.squares.as_chunks::<4>().0.get(four);
        squares
            .map_or(0, |all| all.iter().rfold(0, |word, square| word << 16 | u64::from(square.0)))
    }

    pub(crate) fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// Returns the exit of the portal on `cell`, which must have one.
    #[inline]
    pub(crate) fn exit_of(&self, cell: Cell) -> Cell {
        self.portals[self.portals.partition_point(|&[at, _]| at < cell)][1]
    }

    /// Converts the map back to a list of tiles, row by row and without duplicates.
    pub(super) fn to_tiles(&self) -> Result<Tiles> {
        let mut tiles = Tiles { placements: Vec::new(), edge: self.edge, tilt: self.tilt };
        // Nearly all of a large board is bare, so four squares are tested at once.
        let busy = (0..self.squares.len() / 4).filter(|&four| self.four_squares(four) != 0);
        for index in busy.flat_map(|four| 4 * four..4 * four + 4) {
            let (square, at) =
                (self.squares[index], Cell::new(index / self.cols, index % self.cols));
            match square.tile() {
                Tile::FLOOR => {}
                tile if tile.traits().shape == Shape::Link => {
                    tiles.place(tile.between(at, self.exit_of(at)))?
                }
                tile => tiles.place(tile.at(at))?,
            }
            tiles.place_all(square.goal().map(|color| Tile::GOAL.in_color(color).at(at)))?;
            for side in [Heading::Right, Heading::Down] {
                if square.has_fence(side) {
                    tiles.place(Tile::FENCE.between(at, at.towards(side, 1)))?;
                }
            }
        }
        Ok(tiles)
    }

    fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row * self.cols + cell.col]
    }

    /// Puts a tile on its square, and records it in the list of portals, doors or items if it is
    /// one.
    #[inline]
    fn add_tile(
        &mut self,
        grid: &Grid,
        &Placement { tile, at, to }: &Placement,
    ) -> Result<(), PlacementError> {
        let below = self.tile_under(grid, tile, at)?;
        if below != Tile::FLOOR && !(below == tile && tile.may_repeat()) {
            return Err(PlacementError::Overlap(tile, at, below.key()));
        }
        self.square_mut(at).0 |= tile.number() as u16;
        match (tile.traits().role, tile.traits().effect) {
            (_, Effect::Jump | Effect::JumpAndStop) => self.portals.try_push([at, to])?,
            (_, Effect::Lock) => self.doors.try_push(tile.at(at))?,
            (Role::Item, _) if tile == Tile::GEM => {
                self.items.insert(self.gem_count, at);
                self.gem_count += 1;
            }
            (Role::Item, _) => self.items.push(at),
            _ => {}
        }
        Ok(())
    }

    /// Adds an extra goal, on top of the tiles that are already placed.
    fn add_goal(
        &mut self,
        grid: &Grid,
        main_goal: Cell,
        placed: Placement,
    ) -> Result<(), PlacementError> {
        let (Placement { tile, at, .. }, color) = (placed, placed.tile.color().unwrap_or_default());
        let below = self.tile_under(grid, tile, at)?;
        let other = match self.at(at).goal() {
            _ if !below.traits().bears_goal => below.key(),
            _ if at == main_goal => "goal",
            Some(_) => tile.key(),
            None => {
                self.square_mut(at).0 |= GOAL_BIT * u16::from(color + 1);
                self.goals[usize::from(color)] += 1;
                return Ok(());
            }
        };
        Err(PlacementError::Overlap(tile, at, other))
    }

    /// Returns the tile that is already on `cell`, where `tile` is to be placed. Fails if the cell
    /// is a wall or is outside the grid.
    #[inline]
    pub(super) fn tile_under(
        &self,
        grid: &Grid,
        tile: Tile,
        cell: Cell,
    ) -> Result<Tile, PlacementError> {
        check_inside(grid, tile, cell)?;
        match grid.is_wall(cell) {
            true => Err(PlacementError::OnWall(tile, cell)),
            false => Ok(self.at(cell).tile()),
        }
    }

    /// Adds a fence, by marking the facing side of both its squares.
    fn add_fence(
        &mut self,
        grid: &Grid,
        &Placement { tile, at, to }: &Placement,
    ) -> Result<(), PlacementError> {
        check_inside(grid, tile, at)?;
        check_inside(grid, tile, to)?;
        let side = Heading::between(at, to).ok_or(PlacementError::FenceApart(at, to))?;
        self.square_mut(at).0 |= FENCE_BIT << side as u8;
        self.square_mut(to).0 |= FENCE_BIT << side.opposite() as u8;
        Ok(())
    }

    /// Returns an error unless a portal's exit is floor or another portal, with no goal on it.
    fn check_exit(
        &self,
        grid: &Grid,
        goal: Cell,
        [at, to]: [Cell; 2],
    ) -> Result<(), PlacementError> {
        let other = match self.tile_under(grid, Tile::PORTAL, to)?.kind() {
            _ if to == at => "itself",
            _ if to == goal => "goal",
            _ if self.at(to).goal().is_some() => Tile::GOAL.key(),
            Tile::FLOOR | Tile::PORTAL => return Ok(()),
            tile => tile.key(),
        };
        Err(PlacementError::ExitTaken([at, to], other))
    }
}

#[inline]
fn check_inside(grid: &Grid, tile: Tile, cell: Cell) -> Result<(), PlacementError> {
    let (key, rows, cols) = (tile.key(), grid.rows(), grid.cols());
    if grid.contains(cell) {
        Ok(())
    } else {
        Err(PlacementError::Outside { key, cell, rows, cols })
    }
}
