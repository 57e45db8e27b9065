//! This module computes the rolls of a lone ball on demand, for a level with tiles that has too
//! many cells or gems for a [`Table`](super::Table). A roll takes constant time on average, by
//! three tricks:
//!
//! 1. Every cell that is not bare floor is marked in a bitmap, so one bit scan finds the first such
//!    *obstacle* ahead of the ball.
//! 2. If that is a wall, land or a pit, a [`Shortcut`] gives the result by arithmetic. Any other
//!    obstacle is left to [`Terrain::advance`], and then the scan goes on.
//! 3. A roll that passes many obstacles is memoised at all but the first few. So a chain of mirrors
//!    is walked once, and not again from every cell that leads into it.
//!
//! ```text
//! board       S . . ~ . . #     Rolling right, the scan finds 2 bare cells and then land.
//! obstacles   0 0 0 1 0 0 1     The ball stops on land, so the roll is 2 + 1 cells long.
//! ```

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::advance::{Advance, Fate};
use super::lone_ball::Rolls;
use super::terrain::{LoneBall, Terrain};
use crate::error::{Error, Result};
use crate::grid::{Axis, Cell, Grid, Heading, Tracks, stride};
use crate::level::{Effect, Tile};
use crate::memory::{TryPush, try_vec};
use crate::puzzles::Cause;
use crate::search::{Budget, Successor};
use crate::simd::{PADDING_BYTES, pack_rows};

/// A roll is memoised only once it has passed this many obstacles. A shorter one is cheap to walk
/// again, and is not worth a hash table entry.
const SHORT_ROLL: usize = 4;

/// A `RollEnd` is the dense state that a roll ends in and the number of cells that it enters, or
/// `None` if the roll loses.
type RollEnd = Option<(u32, usize)>;

/// A `Scanner` finds the rolls of a lone ball by bit scans, on a board of any size.
pub(crate) struct Scanner {
    /// A bitmap of the walls, of the cells that are not bare floor, and of a goal that is a hole.
    obstacles: Tracks,
    /// A one-byte code for what is on each cell, from `Square::code`. Codes are half the size of
    /// squares, so more of them stay in the processor's cache.
    codes: Vec<u8>,
    /// The shortcut for each code, which applies when such a cell is the first obstacle of a roll.
    shortcuts: [Shortcut; 256],
    /// The level's [`Terrain::strides`].
    strides: [u32; 4],
    /// The cell index of the goal if it catches a passing ball, or else `usize::MAX`.
    hole_index: usize,
    /// The rest of each long roll, from each obstacle that it passed.
    memo: RefCell<FxHashMap<LoneBall, RollEnd>>,
}

/// A `Shortcut` gives the length of a roll that ends at its first obstacle, without a branch. The
/// length is `bare cells * keep + enter`: `keep` is 1 if the bare cells before the obstacle count,
/// and `enter` is 1 if the obstacle's own cell does.
#[derive(Clone, Copy)]
struct Shortcut {
    keep: u8,
    enter: u8,
}

impl Shortcut {
    /// A wall stops the ball on the last bare cell.
    const STOP_SHORT: Self = Self { keep: 1, enter: 0 };
    /// Land stops the ball one cell further, on the land itself.
    const STOP_ON: Self = Self { keep: 1, enter: 1 };
    /// A pit loses. A search treats that as no move at all, so the length is 0.
    const LOSE: Self = Self { keep: 0, enter: 0 };
    /// Any other obstacle has no shortcut. Its `keep` alone identifies it, because testing both
    /// fields would take two branches.
    const NONE: Self = Self { keep: 2, enter: 0 };
}

impl Scanner {
    pub(crate) fn new(terrain: &Terrain) -> Result<Self> {
        let Terrain { grid, map, ball } = terrain;
        let (cols, stride) = (grid.cols(), stride(grid.cols()));
        let mut codes = try_vec(0, grid.area())?;
        codes.iter_mut().zip(map.squares()).for_each(|(code, square)| *code = square.code());
        // `pack_rows` reads 64 bytes at a time, so the row is padded.
        let mut is_busy = try_vec(0, cols + PADDING_BYTES)?;
        let mut obstacles = Grid::from_words(grid.rows(), cols, |words| {
            for (row, words) in codes.chunks(cols).zip(words.chunks_mut(stride)) {
                is_busy.iter_mut().zip(row).for_each(|(byte, &code)| *byte = u8::from(code != 0));
                pack_rows(&is_busy, cols, words.chunks_mut(stride));
            }
            words.iter_mut().zip(grid.words_from(0)).for_each(|(word, walls)| *word |= walls);
            Ok::<_, Error>(())
        })?;
        if ball.catches(ball.goal) {
            obstacles.set_wall(ball.goal, true);
        }
        let mut shortcuts = [Shortcut::NONE; 256];
        // A bare cell is an obstacle only if it is a wall or the hole, and `roll` tests for the
        // hole before it takes a shortcut.
        shortcuts[Tile::FLOOR.number()] = Shortcut::STOP_SHORT;
        for tile in Tile::all() {
            shortcuts[tile.number()] = match tile.traits().effect {
                Effect::Stop => Shortcut::STOP_ON,
                Effect::Lose => Shortcut::LOSE,
                _ => Shortcut::NONE,
            };
        }
        Ok(Self {
            obstacles: Tracks::new(&obstacles)?,
            codes,
            shortcuts,
            hole_index: if ball.catches(ball.goal) { grid.index(ball.goal) } else { usize::MAX },
            strides: terrain.strides(),
            memo: RefCell::default(),
        })
    }

    /// Counts the bare cells between `from` and the first obstacle, for each heading.
    #[inline(always)]
    fn bare_cells_from(&self, from: Cell) -> [usize; 4] {
        let (left, right) = self.obstacles.lines(Axis::Row).room(Axis::Row.split(from));
        let (up, down) = self.obstacles.lines(Axis::Column).room(Axis::Column.split(from));
        [down, left, right, up]
    }

    /// Returns the roll along `heading` from the dense state `from`, whose ball is on `at` and has
    /// `bare` cells of bare floor ahead of it.
    #[inline(always)]
    fn roll(
        &self,
        terrain: &Terrain,
        from: u32,
        at: Cell,
        heading: Heading,
        bare: usize,
        budget: &mut Budget,
    ) -> Result<Successor> {
        let (grid, obstacle) = (terrain.grid, at.towards(heading, bare + 1));
        let is_inside = match heading {
            Heading::Down | Heading::Up => obstacle.row < grid.rows(),
            Heading::Left | Heading::Right => obstacle.col < grid.cols(),
        };
        if is_inside && grid.index(obstacle) != self.hole_index {
            let shortcut = self.shortcuts[usize::from(self.codes[grid.index(obstacle)])];
            if shortcut.keep != Shortcut::NONE.keep {
                let length = bare as u32 * u32::from(shortcut.keep) + u32::from(shortcut.enter);
                let moved = length.wrapping_mul(self.strides[heading as usize]);
                return Ok(Successor { to: from.wrapping_add(moved), length });
            }
        }
        let (to, cells) = self.follow_to_end(terrain, from, heading, budget)?.unwrap_or((from, 0));
        Ok(Successor { to, length: cells as u32 })
    }

    /// Follows a roll that has no shortcut to its end. The roll may turn out to enter no cells.
    ///
    /// This is not inlined, so that the loop for the common case stays small.
    #[cold]
    #[inline(never)]
    fn follow_to_end(
        &self,
        terrain: &Terrain,
        from: u32,
        heading: Heading,
        budget: &mut Budget,
    ) -> Result<RollEnd> {
        let (mut piece, mut cells) = (terrain.ball_in(from, heading), 0);
        for _ in 0..SHORT_ROLL {
            match self.pass_next_obstacle(terrain, &mut piece, &mut cells) {
                Fate::RollsOn => {}
                Fate::Rests => return Ok(Some((terrain.state_of(piece), cells))),
                Fate::Lost(_) => return Ok(None),
            }
        }
        Ok(self.memoised_end(terrain, piece, budget)?.map(|(to, more)| (to, cells + more)))
    }

    /// Moves the ball across the bare floor ahead, and then takes one step by the rules. Adds the
    /// cells that it entered to `cells`.
    fn pass_next_obstacle(
        &self,
        terrain: &Terrain,
        piece: &mut LoneBall,
        cells: &mut usize,
    ) -> Fate {
        let bare = self.bare_cells_from(piece.at)[piece.heading as usize];
        piece.at = piece.at.towards(piece.heading, bare);
        *cells += bare;
        match terrain.advance_alone(piece) {
            Advance::Blocked(_) => Fate::Rests,
            Advance::Fell => Fate::Lost(Cause::Fall),
            Advance::Entered(fate) => {
                *cells += 1;
                fate
            }
        }
    }

    /// Follows the rest of a long roll, until it ends or joins a roll that is in the memo. Then
    /// stores the result for every obstacle that it passed.
    fn memoised_end(
        &self,
        terrain: &Terrain,
        mut piece: LoneBall,
        budget: &mut Budget,
    ) -> Result<RollEnd> {
        let (mut ends, mut passed, mut cells) = (self.memo.borrow_mut(), Vec::new(), 0);
        let end = loop {
            budget.spend(4)?;
            let key = piece;
            if let Some(end) = ends.get(&key) {
                break end.map(|(to, more)| (to, cells + more));
            }
            // Store a loss until the real result is known. If the roll comes back here it is a
            // loop, and that is the right answer.
            ends.try_reserve(1).map_err(|_| Error::out_of_memory())?;
            ends.insert(key, None);
            passed.try_push((key, cells))?;
            match self.pass_next_obstacle(terrain, &mut piece, &mut cells) {
                Fate::RollsOn => {}
                Fate::Rests => break Some((terrain.state_of(piece), cells)),
                Fate::Lost(_) => break None,
            }
        };
        for (key, before) in passed {
            budget.spend(4)?;
            ends.entry(key).insert_entry(end.map(|(to, cells)| (to, cells - before)));
        }
        Ok(end)
    }
}

impl Rolls for Scanner {
    #[inline(always)]
    fn successors(
        &self,
        terrain: &Terrain,
        from: u32,
        budget: &mut Budget,
    ) -> Result<[Successor; 4]> {
        budget.spend(4)?;
        let at = terrain.cell_in(from);
        let [down, left, right, up] = self.bare_cells_from(at);
        Ok([
            self.roll(terrain, from, at, Heading::Down, down, budget)?,
            self.roll(terrain, from, at, Heading::Left, left, budget)?,
            self.roll(terrain, from, at, Heading::Right, right, budget)?,
            self.roll(terrain, from, at, Heading::Up, up, budget)?,
        ])
    }

    fn flip(&mut self, terrain: &Terrain, cell: Cell) {
        if terrain.map.at(cell).is_bare() && !terrain.ball.catches(cell) {
            self.obstacles.flip(cell);
        }
        self.memo.get_mut().clear();
    }
}
