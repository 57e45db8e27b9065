//! Tiles by cell. Laying them out is also what checks them.

use std::collections::BinaryHeap;

use super::layout::Layout;
use super::refusal::{Misplacement, Refusal};
use super::tile::{Effect, Placement, Tile};
use super::tiles::Edge;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::memory::{TryPush, ensure_room, try_vec};

/// A cell's tile in the low four bits, and above them a bit for each side that has a fence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Square {
    #[inline]
    pub(crate) fn tile(self) -> Tile {
        Tile::numbered(usize::from(self.0 & 15))
    }

    #[inline]
    pub(crate) fn effect(self) -> Effect {
        self.tile().traits().effect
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
    /// Each way in and its way out, in order.
    portals: Vec<[Cell; 2]>,
    /// In the order given. A search gives each the bit of its index.
    pub(crate) gems: Vec<Cell>,
    pub(crate) edge: Edge,
}

/// The map of a level of walls alone, whatever its size.
pub(crate) static NO_TILES: TileMap = TileMap::empty(0, Edge::Wall);

impl TileMap {
    const fn empty(cols: usize, edge: Edge) -> Self {
        Self { cols, squares: Vec::new(), portals: Vec::new(), gems: Vec::new(), edge }
    }

    /// Lays out all but the blockers.
    pub(super) fn new(grid: &Grid, goal: Cell, layout: &Layout) -> Result<Self, Refusal> {
        let mut map = Self::empty(grid.cols(), layout.edge);
        map.squares = try_vec(Square::default(), grid.area().next_multiple_of(8))?;
        // Of two tiles on one cell, an error blames the one that is laid later.
        for is_plain in [true, false] {
            for placed in &layout.placements {
                match placed.tile {
                    tile if tile.traits().is_plain != is_plain => {}
                    Tile::Blocker => {}
                    Tile::Fence => map.raise(grid, placed)?,
                    _ => map.lay(grid, placed)?,
                }
            }
        }
        if !map.at(goal).tile().traits().bears_goal {
            return Err(Misplacement::Overlap(map.at(goal).tile(), goal, "goal").into());
        }
        map.portals.iter().try_for_each(|&portal| map.check_exit(grid, goal, portal))?;
        // Heapsort, since the usual sort is 2 KB to download for each type that it sorts.
        map.portals = BinaryHeap::from(map.portals).into_sorted_vec();
        Ok(map)
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Square {
        self.squares.get(cell.row * self.cols + cell.col).copied().unwrap_or_default()
    }

    /// Every square, row by row, and bare ones up to a multiple of eight. Walls alone have none.
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The codes of the squares from index `8 * eight` on, the first in the lowest byte.
    #[inline]
    pub(crate) fn eight_squares(&self, eight: usize) -> u64 {
        let squares = self.squares.as_chunks::<8>().0.get(eight);
        squares.map_or(0, |squares| u64::from_le_bytes(squares.map(Square::code)))
    }

    pub(crate) fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// Where the portal on `cell` leads.
    #[inline]
    pub(crate) fn exit_of(&self, cell: Cell) -> Cell {
        self.portals[self.portals.partition_point(|&[at, _]| at < cell)][1]
    }

    /// The bit of the gem on `cell`.
    pub(crate) fn gem_bit(&self, cell: Cell) -> u64 {
        self.gems.iter().position(|&gem| gem == cell).map_or(0, |index| 1 << index)
    }

    /// A bit for each gem.
    pub(crate) fn all_gems(&self) -> u64 {
        u64::MAX.unbounded_shr(64 - self.gems.len() as u32)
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

    /// The list again, row by row and without repeats.
    pub(super) fn to_layout(&self) -> Result<Layout> {
        let mut placements = Vec::new();
        // Nearly all of a large board is bare, and eight squares are tested as one word.
        let is_bare = |run: &[Square]| {
            run.first_chunk().is_some_and(|all| u64::from_ne_bytes(all.map(|s| s.0)) == 0)
        };
        let runs = (0..).step_by(8).zip(self.squares.chunks(8)).filter(|(_, run)| !is_bare(run));
        for (index, square) in runs.flat_map(|(first, run)| (first..).zip(run)) {
            let (tile, at) = (square.tile(), Cell::new(index / self.cols, index % self.cols));
            if tile != Tile::Floor {
                let to = if tile.traits().has_second_cell { self.exit_of(at) } else { at };
                placements.try_push(Placement { tile, at, to })?;
            }
            for side in [Heading::Right, Heading::Down] {
                if square.has_fence(side) {
                    let to = at.towards(side, 1);
                    placements.try_push(Placement { tile: Tile::Fence, at, to })?;
                }
            }
        }
        Ok(Layout { placements, edge: self.edge })
    }

    fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row * self.cols + cell.col]
    }

    #[inline]
    fn lay(&mut self, grid: &Grid, &Placement { tile, at, to }: &Placement) -> Result<(), Refusal> {
        let (traits, below) = (tile.traits(), self.floor_for(grid, tile, at)?);
        if below != Tile::Floor && !(below == tile && traits.may_repeat) {
            return Err(Misplacement::Overlap(tile, at, below.key()).into());
        }
        self.square_mut(at).0 |= tile as u8;
        match traits.effect {
            Effect::IsTaken => self.gems.try_push(at)?,
            Effect::Jumps { .. } => self.portals.try_push([at, to])?,
            _ => {}
        }
        Ok(())
    }

    /// What is on `cell`, unless it is a wall or outside the grid, where `tile` cannot be.
    #[inline]
    pub(super) fn floor_for(&self, grid: &Grid, tile: Tile, cell: Cell) -> Result<Tile, Refusal> {
        check_inside(grid, tile, cell)?;
        match grid.is_wall(cell) {
            true => Err(Misplacement::OnWall(tile, cell).into()),
            false => Ok(self.at(cell).tile()),
        }
    }

    fn raise(
        &mut self,
        grid: &Grid,
        &Placement { tile, at, to }: &Placement,
    ) -> Result<(), Refusal> {
        check_inside(grid, tile, at)?;
        check_inside(grid, tile, to)?;
        let side = Heading::between(at, to).ok_or(Misplacement::FenceApart(at, to))?;
        self.square_mut(at).0 |= 16 << side as u8;
        self.square_mut(to).0 |= 16 << side.opposite() as u8;
        Ok(())
    }

    fn check_exit(&self, grid: &Grid, goal: Cell, [at, to]: [Cell; 2]) -> Result<(), Refusal> {
        let other = match self.floor_for(grid, Tile::Portal, to)?.traits().kind {
            _ if to == at => "itself",
            _ if to == goal => "goal",
            Tile::Floor | Tile::Portal => return Ok(()),
            tile => tile.key(),
        };
        Err(Misplacement::ExitTaken([at, to], other).into())
    }
}

#[inline]
fn check_inside(grid: &Grid, tile: Tile, cell: Cell) -> Result<(), Misplacement> {
    let (key, rows, cols) = (tile.key(), grid.rows(), grid.cols());
    if grid.contains(cell) { Ok(()) } else { Err(Misplacement::Outside { key, cell, rows, cols }) }
}
