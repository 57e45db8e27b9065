//! This module looks up *straight rolls*, on which the piece goes in a line and comes to rest, and
//! nothing else happens. Any other roll is *eventful*, and is left to the rules.
//!
//! # Finding where a roll ends
//!
//! The table knows how far a piece would roll from each cell if it were alone. What remains is to
//! find the nearest piece ahead, and *marks* do that without a loop over cells. For each heading, a
//! cell has a 16-bit mark that rises by 1 with each step along that heading. Different lines are
//! spaced as far apart as 16 bits allow. For the heading right, on a board of four rows:
//!
//! ```text
//! row 0    a P . . b            0      1      2      3      4
//! row 1    . c . . .        16384  16385  16386  16387  16388
//! ```
//!
//! The number of free cells between P and another piece is `mark - mark of P - 1`, in wrapping
//! arithmetic. That is 2 for b. For a, which is behind P, it is 65534, and for c, which is in
//! another row, it is 16383: too large to shorten any roll. So the length of a roll is a minimum of
//! such differences. One vector of eight lanes computes the four rolls of two pieces at once.
//!
//! # Pruning moves that commute
//!
//! A roll's *track* is the cells that it covers and the cell that stops it. Two straight rolls
//! *commute* unless one starts or ends on the other's track. Either order then gives the same state
//! for the same cost, so the search tries only one: the piece that is earlier in the key moves
//! last. This drops about two successors in three.
//!
//! ```text
//! A . . #      "A right" and "B right" commute, and A is earlier in the key.
//! B . . .      So the search tries B and then A, but not A and then B.
//! ```
//!
//! The pruning is sound even though a state remembers only the first move that reached it. Among
//! the last moves of all the cheapest routes to a state, let `m` be the one whose piece is earliest
//! in the key. If `m` were pruned, its parent must have been reached by a move `n` that commutes
//! with it, and whose piece is earlier still. Swapping the two gives a cheapest route that ends
//! with `n`, which contradicts the choice of `m`.

use std::array::from_fn;
use std::hint::select_unpredictable;

use crate::bits::ones;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Edge, Effect};
use crate::memory::try_collect;
use crate::puzzles::Obstacle;
use crate::puzzles::ball::Terrain;
use crate::simd::Lanes;

/// `EVENTFUL` is set in [`CellRolls::room`] if the roll does not simply stop at the end of its
/// straight part, so that the rules must play the rest.
const EVENTFUL: u16 = 1 << 15;

/// A `StraightRoll` takes one piece from the cell index `from` to the cell index `to`.
#[derive(Clone, Copy)]
pub(super) struct StraightRoll {
    pub(super) from: u16,
    pub(super) to: u16,
    /// The piece's index in the key before the roll.
    pub(super) piece: u8,
    pub(super) heading: Heading,
}

impl StraightRoll {
    /// Returns the cell of the piece at index `piece` after this roll, given its `cell` before it.
    #[inline(always)]
    pub(super) fn apply(self, piece: usize, cell: u16) -> u16 {
        select_unpredictable(piece == usize::from(self.piece), self.to, cell)
    }
}

/// A `CellRolls` is the table's entry for one cell.
struct CellRolls {
    /// The cell's mark for each heading.
    marks: [u16; 4],
    /// The number of cells that a lone piece rolls straight along each heading, perhaps with
    /// [`EVENTFUL`] added.
    room: [u16; 4],
}

/// A `StraightTable` finds the straight rolls of one level, for any placement of its pieces.
pub(super) struct StraightTable {
    entries: Vec<CellRolls>,
    /// The amount that a step adds to a cell's index, for each heading.
    steps: [u16; 4],
    /// The amount that a step subtracts from a mark. The array is indexed by the mark's heading,
    /// and the lanes by the step's heading.
    mark_decrements: [Lanes; 4],
}

impl StraightTable {
    pub(super) fn new(terrain: &Terrain) -> Result<Self> {
        let grid = terrain.grid;
        // Lines are spaced as far apart as 16 bits allow. Marks are linear in the row and the
        // column, so `marks` of a step gives what that step adds to the marks of any cell.
        let [row_pitch, column_pitch] =
            [grid.rows(), grid.cols()].map(|lines| (1 << 16) / lines as isize);
        let marks = |(row, col): (isize, isize)| {
            let (along_row, along_column) = (row_pitch * row + col, column_pitch * col + row);
            [along_column, -along_row, along_row, -along_column].map(|mark| mark as u16)
        };
        let entry = |Cell { row, col }| CellRolls {
            marks: marks((row as isize, col as isize)),
            room: [0; 4],
        };
        let mut entries = try_collect(grid.cells().map(entry))?;
        // Visit the cells against each heading, so that the room of the next cell is always known.
        for cell in grid.cells() {
            let across = Cell::new(grid.rows() - 1 - cell.row, grid.cols() - 1 - cell.col);
            for heading in [Heading::Left, Heading::Up] {
                compute_room(terrain, &mut entries, cell, heading);
                compute_room(terrain, &mut entries, across, heading.opposite());
            }
        }
        let steps = Heading::ALL.map(Heading::step);
        Ok(Self {
            entries,
            steps: steps.map(|(down, right)| (down * grid.cols() as isize + right) as u16),
            mark_decrements: from_fn(|mark| {
                twice(steps.map(|step| marks(step)[mark].wrapping_neg()))
            }),
        })
    }

    /// Returns the mark of `cell` for `heading`. In one line, a cell further ahead has a higher
    /// mark. The exception is the top left cell, whose marks for left and up wrap round to 0.
    #[inline(always)]
    pub(super) fn mark(&self, cell: u16, heading: Heading) -> u16 {
        self.entry(cell).marks[heading as usize]
    }

    /// Rolls a piece from `from`, among the pieces on `cells` and the `crates`. Returns how many
    /// cells it goes straight, and the cell that it then rests on.
    ///
    /// That cell is `None` if the roll is eventful, so that only the rules can say how it goes on.
    #[inline(always)]
    pub(super) fn roll(
        &self,
        from: u16,
        heading: Heading,
        cells: &[u16],
        crates: &[u16],
    ) -> (usize, Option<u16>) {
        let (alone, mark) = (self.entry(from).room[heading as usize], self.mark(from, heading));
        let gap = |&cell: &u16| self.mark(cell, heading).wrapping_sub(mark).wrapping_sub(1);
        let room = cells.iter().map(gap).fold(alone & !EVENTFUL, u16::min);
        let to = from.wrapping_add(room.wrapping_mul(self.steps[heading as usize]));
        match crates.iter().map(gap).min() {
            Some(to_crate) if to_crate < room => (to_crate.into(), None),
            _ => (room.into(), (room | EVENTFUL != alone).then_some(to)),
        }
    }

    /// Calls `visit` with each straight roll of the pieces on `cells`, and its length. `last` is
    /// the straight roll that led to this state, if one did, and the rolls that it makes redundant
    /// are pruned.
    ///
    /// Returns the eventful rolls, which the caller must make itself: bit `4 * piece + heading` for
    /// each.
    #[inline(always)]
    pub(super) fn try_for_each(
        &self,
        cells: &[u16],
        crates: &[u16],
        last: Option<StraightRoll>,
        mut visit: impl FnMut(StraightRoll, usize) -> Result<()>,
    ) -> Result<u128> {
        let mut left_over = 0;
        // Each iteration handles two pieces: lanes 0 to 3 are the first one's headings, and lanes 4
        // to 7 the second one's.
        for first in (0..cells.len()).step_by(2) {
            let has_high = first + 1 < cells.len();
            let pair = [cells[first], cells[first + usize::from(has_high)]];
            let alone = Lanes::halves(self.entry(pair[0]).room, self.entry(pair[1]).room);
            let most = alone.and(Lanes::splat(!EVENTFUL));
            let room = cells.iter().fold(most, |room, &cell| room.min(self.gap(pair, cell)));
            let present = lanes_of([true, has_high]);
            let meets_crate = |&cell: &u16| self.gap(pair, cell).at_most(room);
            let runs_out = room.or(Lanes::splat(EVENTFUL)).equals(alone);
            let eventful =
                crates.iter().map(meets_crate).fold(runs_out, Lanes::or).bits() & present;
            let mut straight = !room.equals(Lanes::splat(0)).bits() & !eventful & present;
            if let Some(last) = last {
                // Keep the rolls of the pieces that were earlier in the key than the one that
                // moved, and the rolls that may not commute with `last`. If that piece moved to a
                // lower cell, sorting may have raised the index of those earlier pieces by one.
                let later = usize::from(last.piece) + usize::from(last.to < last.from);
                straight &=
                    lanes_of([first < later, first + 1 < later]) | self.conflicts(pair, room, last);
                // Prune rolling the same piece straight back. That gives the parent state again, or
                // a state that one move from the parent reaches.
                let back = 0x11 << last.heading.opposite() as u8;
                straight &= !(back & lanes_of([pair[0] == last.to, pair[1] == last.to]));
            }
            let (shifts, lengths) =
                (room.wrapping_mul(twice(self.steps)).to_array(), room.to_array());
            for lane in ones(straight.into()).map(|lane| lane % 8) {
                let (from, heading) = (cells[first + lane / 4], Heading::ALL[lane % 4]);
                let (to, piece) = (from.wrapping_add(shifts[lane]), (first + lane / 4) as u8);
                visit(StraightRoll { from, to, piece, heading }, lengths[lane].into())?;
            }
            if eventful != 0 {
                left_over |= u128::from(eventful) << (4 * first);
            }
        }
        Ok(left_over)
    }

    #[inline(always)]
    fn entry(&self, cell: u16) -> &CellRolls {
        &self.entries[usize::from(cell)]
    }

    /// Counts the cells between each of two pieces and `cell`, in a lane for each piece and
    /// heading. If `cell` is not ahead of the piece, the count is too large to shorten its roll.
    #[inline(always)]
    fn gap(&self, [low, high]: [u16; 2], cell: u16) -> Lanes {
        let here = Lanes::halves(self.entry(low).marks, self.entry(high).marks);
        twice(self.entry(cell).marks).wrapping_sub(here).wrapping_sub(Lanes::splat(1))
    }

    /// Returns a bit for each of the eight rolls of `pair` that may not commute with `last`: either
    /// `last` starts or ends on its track, or it starts or ends on the track of `last`. `room` has
    /// the lengths of the rolls.
    #[inline(always)]
    fn conflicts(&self, pair: [u16; 2], room: Lanes, last: StraightRoll) -> u8 {
        let is_in_the_way = self.gap(pair, last.from).min(self.gap(pair, last.to)).at_most(room);
        let along =
            |cell| self.mark(cell, last.heading).wrapping_sub(self.mark(last.from, last.heading));
        let starts = Lanes::halves([along(pair[0]); 4], [along(pair[1]); 4]);
        let ends =
            starts.wrapping_sub(room.wrapping_mul(self.mark_decrements[last.heading as usize]));
        is_in_the_way.or(starts.min(ends).at_most(Lanes::splat(along(last.to) + 1))).bits()
    }
}

/// Computes the room from `cell` along `heading`. The room from the next cell must be known
/// already.
///
/// Only floor and land are handled here. Any other tile makes the roll eventful, so a new kind of
/// tile works without a change to this function, only more slowly.
#[inline(always)]
fn compute_room(terrain: &Terrain, entries: &mut [CellRolls], cell: Cell, heading: Heading) {
    let Terrain { grid, map, ball } = *terrain;
    let may_be_hole = |cell| map.hole_on(ball, cell, 0).is_some();
    entries[grid.index(cell)].room[heading as usize] = match terrain.ahead(cell, heading) {
        // Even leaving this cell needs the rules: a ball that is home stays there, and a crack or a
        // gate changes when it is left.
        _ if may_be_hole(cell) || map.at(cell).effect() == Effect::ChangeBehind => EVENTFUL,
        Err(Obstacle::Edge) if map.edge == Edge::Fall => EVENTFUL,
        Err(_) => 0,
        Ok(next) if next != cell.towards(heading, 1) || may_be_hole(next) => EVENTFUL,
        Ok(next) => match map.at(next).effect() {
            Effect::Nothing => 1 + entries[grid.index(next)].room[heading as usize],
            Effect::Stop => 1,
            _ => EVENTFUL,
        },
    };
}

/// Repeats four values, one for each heading, in the lanes of both pieces of a pair.
#[inline(always)]
fn twice(half: [u16; 4]) -> Lanes {
    Lanes::halves(half, half)
}

/// Returns a mask with the bits of the four lanes of each chosen piece of a pair.
#[inline(always)]
fn lanes_of([low, high]: [bool; 2]) -> u8 {
    (u8::from(low) * 0x0F) | (u8::from(high) * 0xF0)
}
