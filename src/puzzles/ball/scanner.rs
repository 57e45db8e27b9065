//! The rolls of a lone ball on a large board, found when they are asked for, each in constant time
//! on average.
//!
//! A bit scan skips the bare floor, and [`Terrain::advance`] deals with whatever comes next. A roll
//! that goes on through many tiles is memoised at each of them, so that a chain of mirrors is
//! walked once, and not again from every cell that leads into it.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::advance::{Advance, Fate};
use super::numbered::Rolls;
use super::terrain::{Lone, Terrain};
use crate::error::{Error, Result};
use crate::grid::{Axis, Cell, Grid, Heading, Tracks, stride};
use crate::level::{Effect, Tile};
use crate::memory::{TryPush, try_vec};
use crate::puzzles::Cause;
use crate::search::{Budget, Successor};
use crate::simd::pack_rows;

/// The tiles that a roll passes before it is worth remembering.
const SHORT_ROLL: usize = 4;

/// The state that a roll ends in, and the cells that it enters. `None` if it loses.
type End = Option<(u32, usize)>;

pub(crate) struct Scanner {
    /// Every cell that is not bare floor, as if it were a wall.
    obstacles: Tracks,
    /// The code of each square. At half the size of the squares, more of them stay in the cache.
    codes: Vec<u8>,
    /// By the code of a square: what it does as the first obstacle, if that is simple.
    shortcuts: [Shortcut; 256],
    strides: [u32; 4],
    /// The index of the goal if it catches the ball, or else of no cell.
    catcher: usize,
    memo: RefCell<FxHashMap<Lone, End>>,
}

/// The length of a roll, as a sum that needs no branch: `bare cells × keep + enter`.
#[derive(Clone, Copy)]
struct Shortcut {
    keep: u8,
    enter: u8,
}

impl Shortcut {
    const STOP_SHORT: Self = Self { keep: 1, enter: 0 };
    const STOP_ON: Self = Self { keep: 1, enter: 1 };
    const LOSE: Self = Self { keep: 0, enter: 0 };
    /// There is none. One field tells it apart, as a test of both would be two branches.
    const NONE: Self = Self { keep: 2, enter: 0 };
}

impl Scanner {
    pub(crate) fn new(terrain: &Terrain) -> Result<Self> {
        let Terrain { grid, map, ball } = terrain;
        let (cols, stride) = (grid.cols(), stride(grid.cols()));
        let mut codes = try_vec(0, grid.area())?;
        codes.iter_mut().zip(map.squares()).for_each(|(code, square)| *code = square.code());
        let mut is_busy = try_vec(0, cols + 64)?;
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
        // A bare square is an obstacle only for being a wall.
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
            catcher: if ball.catches(ball.goal) { grid.index(ball.goal) } else { usize::MAX },
            strides: terrain.strides(),
            memo: RefCell::default(),
        })
    }

    /// The bare cells that follow `from`, for each heading.
    #[inline(always)]
    fn room(&self, from: Cell) -> [usize; 4] {
        let (left, right) = self.obstacles.lines(Axis::Row).room(Axis::Row.split(from));
        let (up, down) = self.obstacles.lines(Axis::Column).room(Axis::Column.split(from));
        [down, left, right, up]
    }

    /// The roll from the state `from`, whose ball is on `at` with so many `bare` cells ahead.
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
        if is_inside && grid.index(obstacle) != self.catcher {
            let shortcut = self.shortcuts[usize::from(self.codes[grid.index(obstacle)])];
            if shortcut.keep != Shortcut::NONE.keep {
                let length = bare as u32 * u32::from(shortcut.keep) + u32::from(shortcut.enter);
                let moved = length.wrapping_mul(self.strides[heading as usize]);
                return Ok(Successor { to: from.wrapping_add(moved), length });
            }
        }
        let (to, cells) = self.end(terrain, from, heading, budget)?.unwrap_or((from, 0));
        Ok(Successor { to, length: cells as u32 })
    }

    /// The end of any roll. It may be of no cells. Inlined, it would crowd out the usual case.
    #[cold]
    #[inline(never)]
    fn end(
        &self,
        terrain: &Terrain,
        from: u32,
        heading: Heading,
        budget: &mut Budget,
    ) -> Result<End> {
        let (mut piece, mut cells) = (terrain.ball_in(from, heading), 0);
        for _ in 0..SHORT_ROLL {
            match self.hop(terrain, &mut piece, &mut cells) {
                Fate::RollsOn => {}
                Fate::Rests => return Ok(Some((terrain.state_of(piece), cells))),
                Fate::Lost(_) => return Ok(None),
            }
        }
        Ok(self.memoised_end(terrain, piece, budget)?.map(|(to, more)| (to, cells + more)))
    }

    /// Crosses the bare floor ahead, and tries the cell after it.
    fn hop(&self, terrain: &Terrain, piece: &mut Lone, cells: &mut usize) -> Fate {
        let bare = self.room(piece.at)[piece.heading as usize];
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

    fn memoised_end(&self, terrain: &Terrain, mut piece: Lone, budget: &mut Budget) -> Result<End> {
        let (mut ends, mut passed, mut cells) = (self.memo.borrow_mut(), Vec::new(), 0);
        let end = loop {
            budget.spend(4)?;
            let key = piece;
            if let Some(end) = ends.get(&key) {
                break end.map(|(to, more)| (to, cells + more));
            }
            // A roll that comes back here never ends, so until it is known to end it loses.
            ends.try_reserve(1).map_err(|_| Error::out_of_memory())?;
            ends.insert(key, None);
            passed.try_push((key, cells))?;
            match self.hop(terrain, &mut piece, &mut cells) {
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
        let [down, left, right, up] = self.room(at);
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
