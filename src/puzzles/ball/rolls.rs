//! The rolls of a lone ball among tiles, each in constant time on average.
//!
//! A bit scan skips the bare floor, and [`Terrain::advance`] deals with whatever comes next. A roll
//! that goes on through many tiles is remembered at each of them, so that a chain of mirrors is
//! walked once, and not again from every cell that leads into it.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::terrain::{Advance, Fate, Piece, Terrain};
use crate::error::{Error, Result};
use crate::grid::{Axis, Cell, Grid, Heading, Tracks, stride};
use crate::level::Tile;
use crate::memory::{TryPush, try_vec};
use crate::simd::pack_rows;

/// The tiles that a roll passes before it is worth remembering.
const SHORT_ROLL: usize = 4;

/// Where a roll ends, and the cells that it enters. `None` if it loses.
type End = Option<(Cell, usize)>;

pub(super) struct Rolls<'a> {
    terrain: Terrain<'a>,
    /// Every cell that is not bare floor, as if it were a wall.
    obstacles: Tracks,
    /// By the code of a square: what it does as the first obstacle, if that is simple.
    shortcuts: [Shortcut; 256],
    memo: RefCell<Memo>,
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

#[derive(Default)]
struct Memo {
    ends: FxHashMap<(Cell, Heading), End>,
    failure: Option<Error>,
}

impl<'a> Rolls<'a> {
    pub(super) fn new(terrain: Terrain<'a>) -> Result<Self> {
        let Terrain { grid, map, ball } = terrain;
        let (cols, stride) = (grid.cols(), stride(grid.cols()));
        let mut is_busy = try_vec(0, cols + 64)?;
        let mut obstacles = Grid::from_words(grid.rows(), cols, |words| {
            for (squares, words) in map.squares().chunks(cols).zip(words.chunks_mut(stride)) {
                for (byte, square) in is_busy.iter_mut().zip(squares) {
                    *byte = u8::from(!square.is_bare());
                }
                pack_rows(&is_busy, cols, words.chunks_mut(stride));
            }
            words.iter_mut().zip(grid.words_from(0)).for_each(|(word, walls)| *word |= walls);
            Ok::<_, Error>(())
        })?;
        if ball.catches(ball.goal) {
            obstacles.set_wall(ball.goal, true);
        }
        let mut shortcuts = [Shortcut::NONE; 256];
        for tile in Tile::all() {
            shortcuts[tile as usize] = match Fate::on(tile) {
                // A bare square is an obstacle only for being a wall.
                _ if tile == Tile::Floor => Shortcut::STOP_SHORT,
                Fate::Rests => Shortcut::STOP_ON,
                Fate::Lost => Shortcut::LOSE,
                Fate::RollsOn => Shortcut::NONE,
            };
        }
        Ok(Self {
            terrain,
            obstacles: Tracks::new(&obstacles)?,
            shortcuts,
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

    /// For each heading, the end of its roll and the cells entered. One that loses, or is no move,
    /// stays where it is and enters none.
    #[inline(always)]
    pub(super) fn all(&self, from: Cell) -> [(Cell, usize); 4] {
        let [down, left, right, up] = self.room(from);
        [
            self.roll(from, Heading::Down, down),
            self.roll(from, Heading::Left, left),
            self.roll(from, Heading::Right, right),
            self.roll(from, Heading::Up, up),
        ]
    }

    #[inline(always)]
    fn roll(&self, from: Cell, heading: Heading, bare: usize) -> (Cell, usize) {
        let obstacle = from.towards(heading, bare + 1);
        if self.terrain.grid.contains(obstacle) && !self.terrain.ball.catches(obstacle) {
            let shortcut = self.shortcuts[usize::from(self.terrain.map.at(obstacle).code())];
            if shortcut.keep != Shortcut::NONE.keep {
                let cells = bare * usize::from(shortcut.keep) + usize::from(shortcut.enter);
                return (from.towards(heading, cells), cells);
            }
        }
        self.end(from, heading).unwrap_or((from, 0))
    }

    /// The end of any roll. It may be of no cells. Inlined, it would crowd out the usual case.
    #[cold]
    #[inline(never)]
    fn end(&self, at: Cell, heading: Heading) -> End {
        let (mut piece, mut cells) = (Piece { at, heading, gems: Some(0) }, 0);
        for _ in 0..SHORT_ROLL {
            match self.hop(&mut piece, &mut cells) {
                Fate::RollsOn => {}
                Fate::Rests => return Some((piece.at, cells)),
                Fate::Lost => return None,
            }
        }
        let Memo { ends, failure } = &mut *self.memo.borrow_mut();
        let end = self.remembered_end(piece, ends).unwrap_or_else(|error| {
            *failure = Some(error);
            None
        });
        end.map(|(to, more)| (to, cells + more))
    }

    /// Passes on a result that rests on these rolls, unless memory ran out for one of them.
    pub(super) fn vouch_for<T>(&self, result: T) -> Result<T> {
        self.memo.borrow_mut().failure.take().map_or(Ok(result), Err)
    }

    /// Crosses the bare floor ahead, and tries the cell after it.
    fn hop(&self, piece: &mut Piece, cells: &mut usize) -> Fate {
        let bare = self.room(piece.at)[piece.heading as usize];
        piece.at = piece.at.towards(piece.heading, bare);
        *cells += bare;
        match self.terrain.advance(piece, |_| false) {
            Advance::Blocked => Fate::Rests,
            Advance::Fell => Fate::Lost,
            Advance::Entered(_, fate) => {
                *cells += 1;
                fate
            }
        }
    }

    fn remembered_end(
        &self,
        mut piece: Piece,
        ends: &mut FxHashMap<(Cell, Heading), End>,
    ) -> Result<End> {
        let (mut passed, mut cells) = (Vec::new(), 0);
        let end = loop {
            let key = (piece.at, piece.heading);
            if let Some(end) = ends.get(&key) {
                break end.map(|(to, more)| (to, cells + more));
            }
            // A roll that comes back here never ends, so until it is known to end it loses.
            ends.try_reserve(1).map_err(|_| Error::out_of_memory())?;
            ends.insert(key, None);
            passed.try_push((key, cells))?;
            match self.hop(&mut piece, &mut cells) {
                Fate::RollsOn => {}
                Fate::Rests => break Some((piece.at, cells)),
                Fate::Lost => break None,
            }
        };
        for (key, before) in passed {
            ends.entry(key).insert_entry(end.map(|(to, cells)| (to, cells - before)));
        }
        Ok(end)
    }
}
