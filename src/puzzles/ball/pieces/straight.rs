//! A table of the straight rolls, on which nothing happens but that the piece comes to rest.
//!
//! For each heading a cell has a *mark*, which rises by 1 with each step that way. The floor between
//! a piece and anything ahead of it is then a difference of marks, and whatever is not ahead of it
//! gives a difference too large to matter. So no roll needs a loop over cells, and the eight rolls
//! of two pieces are worked out at once.
//!
//! # Moves that commute
//!
//! Two straight rolls *commute* unless one starts or ends on the other's track, which takes in the
//! cell that stopped it. Either order then gives the same state for the same cost, so only one is
//! tried: that in which the piece nearer to the front of the key moves last. This drops two
//! successors in three.
//!
//! It is sound although a state remembers only the first move that reached it. Of all the last
//! moves of the cheapest routes to a state, take the latest in that order. For it to be dropped, its
//! parent must have been reached by a move that commutes with it and is later still. But swapping
//! the two would make that one the last move of a cheapest route.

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

/// A flag in a cell's `room`. It is set if the roll does not simply stop after those cells, so that the
/// rules must play the rest.
const EVENTFUL: u16 = 1 << 15;

/// A straight roll. `piece` is the piece's place in the key before it.
#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) piece: u8,
    pub(super) heading: Heading,
}

impl Roll {
    /// Where the piece at that place in the key, which was on `cell`, is afterwards.
    #[inline(always)]
    pub(super) fn apply(self, piece: usize, cell: u16) -> u16 {
        select_unpredictable(piece == usize::from(self.piece), self.to, cell)
    }
}

/// What the table has for one cell, by heading.
struct Station {
    marks: [u16; 4],
    /// How far a lone piece rolls straight, perhaps with [`EVENTFUL`] added.
    room: [u16; 4],
}

pub(super) struct Straights {
    stations: Vec<Station>,
    /// What a step adds to a cell's index, by heading.
    steps: [u16; 4],
    /// For each of the four marks, what a step takes off it, by heading.
    drops: [Lanes; 4],
}

impl Straights {
    pub(super) fn new(terrain: &Terrain) -> Result<Self> {
        let grid = terrain.grid;
        // Lines are spread as far apart as sixteen bits allow. Marks are linear, so the marks of a
        // step are what that step adds to any marks.
        let [row_pitch, column_pitch] =
            [grid.rows(), grid.cols()].map(|lines| (1 << 16) / lines as isize);
        let marks = |(row, col): (isize, isize)| {
            let (along_row, along_column) = (row_pitch * row + col, column_pitch * col + row);
            [along_column, -along_row, along_row, -along_column].map(|mark| mark as u16)
        };
        let station = |Cell { row, col }| Station {
            marks: marks((row as isize, col as isize)),
            room: [0; 4],
        };
        let mut stations = try_collect(grid.cells().map(station))?;
        // Each cell comes after the one that a piece would enter from it.
        for cell in grid.cells() {
            let across = Cell::new(grid.rows() - 1 - cell.row, grid.cols() - 1 - cell.col);
            for heading in [Heading::Left, Heading::Up] {
                measure(terrain, &mut stations, cell, heading);
                measure(terrain, &mut stations, across, heading.opposite());
            }
        }
        let steps = Heading::ALL.map(Heading::step);
        Ok(Self {
            stations,
            steps: steps.map(|(down, right)| (down * grid.cols() as isize + right) as u16),
            drops: from_fn(|mark| twice(steps.map(|step| marks(step)[mark].wrapping_neg()))),
        })
    }

    #[inline(always)]
    pub(super) fn mark(&self, cell: u16, heading: Heading) -> u16 {
        self.station(cell).marks[heading as usize]
    }

    /// How far a piece rolls straight from `from` among pieces on `cells` and `crates`, and the cell that it
    /// then rests on. There is no such cell if only the rules can say how the roll goes on.
    #[inline(always)]
    pub(super) fn roll(
        &self,
        from: u16,
        heading: Heading,
        cells: &[u16],
        crates: &[u16],
    ) -> (usize, Option<u16>) {
        let (alone, mark) = (self.station(from).room[heading as usize], self.mark(from, heading));
        let gap = |&cell: &u16| self.mark(cell, heading).wrapping_sub(mark).wrapping_sub(1);
        let room = cells.iter().map(gap).fold(alone & !EVENTFUL, u16::min);
        let to = from.wrapping_add(room.wrapping_mul(self.steps[heading as usize]));
        match crates.iter().map(gap).min() {
            Some(to_crate) if to_crate < room => (to_crate.into(), None),
            _ => (room.into(), (room | EVENTFUL != alone).then_some(to)),
        }
    }

    /// Visits the straight rolls of the pieces on `cells`, each with its length, but for those that
    /// should have come before `last`. Returns the eventful rolls, as four bits for each piece.
    #[inline(always)]
    pub(super) fn try_for_each(
        &self,
        cells: &[u16],
        crates: &[u16],
        last: Option<Roll>,
        mut visit: impl FnMut(Roll, usize) -> Result<()>,
    ) -> Result<u128> {
        let mut left_over = 0;
        for first in (0..cells.len()).step_by(2) {
            let has_high = first + 1 < cells.len();
            let pair = [cells[first], cells[first + usize::from(has_high)]];
            let alone = Lanes::halves(self.station(pair[0]).room, self.station(pair[1]).room);
            let most = alone.and(Lanes::splat(!EVENTFUL));
            let room = cells.iter().fold(most, |room, &cell| room.min(self.gap(pair, cell)));
            let present = lanes_of([true, has_high]);
            let meets_crate = |&cell: &u16| self.gap(pair, cell).at_most(room);
            let runs_out = room.or(Lanes::splat(EVENTFUL)).equals(alone);
            let eventful =
                crates.iter().map(meets_crate).fold(runs_out, Lanes::or).bits() & present;
            let mut straight = !room.equals(Lanes::splat(0)).bits() & !eventful & present;
            if let Some(last) = last {
                // These pieces were nearer to the front of the key than the one that moved.
                let later = usize::from(last.piece) + usize::from(last.to < last.from);
                straight &=
                    lanes_of([first < later, first + 1 < later]) | self.meets(pair, room, last);
                // Rolling straight back ends where one move from the parent does, or on the parent.
                let back = 0x11 << last.heading.opposite() as u8;
                straight &= !(back & lanes_of([pair[0] == last.to, pair[1] == last.to]));
            }
            let (shifts, lengths) =
                (room.wrapping_mul(twice(self.steps)).to_array(), room.to_array());
            for lane in ones(straight.into()).map(|lane| lane % 8) {
                let (from, heading) = (cells[first + lane / 4], Heading::ALL[lane % 4]);
                let (to, piece) = (from.wrapping_add(shifts[lane]), (first + lane / 4) as u8);
                visit(Roll { from, to, piece, heading }, lengths[lane].into())?;
            }
            if eventful != 0 {
                left_over |= u128::from(eventful) << (4 * first);
            }
        }
        Ok(left_over)
    }

    #[inline(always)]
    fn station(&self, cell: u16) -> &Station {
        &self.stations[usize::from(cell)]
    }

    /// Counts the cells between each of two pieces and `cell`, in a lane for each heading. Where `cell` is
    /// not ahead of the piece, the count is at least as long as any roll.
    #[inline(always)]
    fn gap(&self, [low, high]: [u16; 2], cell: u16) -> Lanes {
        let here = Lanes::halves(self.station(low).marks, self.station(high).marks);
        twice(self.station(cell).marks).wrapping_sub(here).wrapping_sub(Lanes::splat(1))
    }

    /// A bit for each roll that may not commute with `last`.
    #[inline(always)]
    fn meets(&self, pair: [u16; 2], room: Lanes, last: Roll) -> u8 {
        let is_in_the_way = self.gap(pair, last.from).min(self.gap(pair, last.to)).at_most(room);
        let along =
            |cell| self.mark(cell, last.heading).wrapping_sub(self.mark(last.from, last.heading));
        let starts = Lanes::halves([along(pair[0]); 4], [along(pair[1]); 4]);
        let ends = starts.wrapping_sub(room.wrapping_mul(self.drops[last.heading as usize]));
        is_in_the_way.or(starts.min(ends).at_most(Lanes::splat(along(last.to) + 1))).bits()
    }
}

/// Works out the room from `cell`, once that of the next cell is known. The table takes only floor
/// and land. Whatever is not named here is left to the rules, and so is right too, only slower.
#[inline(always)]
fn measure(terrain: &Terrain, stations: &mut [Station], cell: Cell, heading: Heading) {
    let Terrain { grid, map, ball } = *terrain;
    let may_be_hole = |cell| map.hole_on(ball, cell, 0).is_some();
    stations[grid.index(cell)].room[heading as usize] = match terrain.ahead(cell, heading) {
        // A ball that is home stays there, and some tiles change when they are left.
        _ if may_be_hole(cell) || map.at(cell).effect() == Effect::ChangeBehind => EVENTFUL,
        Err(Obstacle::Edge) if map.edge == Edge::Fall => EVENTFUL,
        Err(_) => 0,
        Ok(next) if next != cell.towards(heading, 1) || may_be_hole(next) => EVENTFUL,
        Ok(next) => match map.at(next).effect() {
            Effect::Nothing => 1 + stations[grid.index(next)].room[heading as usize],
            Effect::Stop => 1,
            _ => EVENTFUL,
        },
    };
}

#[inline(always)]
fn twice(half: [u16; 4]) -> Lanes {
    Lanes::halves(half, half)
}

/// The bits of the four lanes of each chosen piece of a pair.
#[inline(always)]
fn lanes_of([low, high]: [bool; 2]) -> u8 {
    (u8::from(low) * 0x0F) | (u8::from(high) * 0xF0)
}
