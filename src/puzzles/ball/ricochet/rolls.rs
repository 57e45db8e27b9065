//! The moves that are worth trying from a state, worked out for two pieces at a time.
//!
//! For each heading a cell has a *mark*, which rises by 1 with each step that way. The floor between
//! a piece and anything ahead of it is then a difference of marks, and whatever is not ahead of it
//! gives a difference too large to matter. So no roll needs a loop over cells, or a branch.
//!
//! # Moves that commute
//!
//! Two moves *commute* unless one starts or ends on the other's track, which takes in the cell that
//! stopped it. Either order then gives the same state for the same cost, so only one is tried:
//! blockers by the cell that they leave, and the ball last. This drops two successors in three.
//!
//! It is sound although a state remembers only the first move that reached it. Of all the last
//! moves of the shortest routes to a state, take the latest in that order. For it to be dropped, its
//! parent must have been reached by a move that commutes with it and is later still. But swapping
//! the two would make that one the last move of a shortest route.

use std::array::from_fn;

use super::Ricochet;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::try_collect;
use crate::simd::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) heading: Heading,
}

impl Roll {
    /// Where the piece that was on `cell` is afterwards.
    #[inline(always)]
    pub(super) fn apply(self, cell: u16) -> u16 {
        if cell == self.from { self.to } else { cell }
    }
}

/// By heading. They are linear, so the marks of a step are what that step adds to any marks.
fn marks((row, col): (isize, isize)) -> [u16; 4] {
    let (along_row, along_column) = (256 * row + col, 256 * col + row);
    [along_column, -along_row, along_row, -along_column].map(|mark| mark as u16)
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

struct Station {
    marks: [u16; 4],
    room: [u16; 4],
}

pub(super) struct Roller {
    stations: Vec<Station>,
    /// What a step adds to a cell's number, by heading.
    steps: Lanes,
    /// For each of the four marks, what a step takes off it, by heading.
    drops: [Lanes; 4],
    /// The goal, if it catches the ball.
    catcher: Option<u16>,
}

impl Roller {
    pub(super) fn new(puzzle: &Ricochet) -> Result<Self> {
        let cols = puzzle.cols as isize;
        let stations = (0..).zip(&puzzle.room).map(|(cell, room)| Station {
            marks: marks((cell / cols, cell % cols)),
            room: room.map(u16::from),
        });
        let steps = Heading::ALL.map(Heading::step);
        Ok(Self {
            stations: try_collect(stations)?,
            steps: twice(steps.map(|(down, right)| (down * cols + right) as u16)),
            drops: from_fn(|mark| twice(steps.map(|step| marks(step)[mark].wrapping_neg()))),
            catcher: puzzle.catches.then_some(puzzle.goal),
        })
    }

    /// Visits the moves of the pieces on `cells`, but for those that should have come before `last`.
    #[inline(always)]
    pub(super) fn try_for_each(
        &self,
        cells: &[u16],
        last: Option<Roll>,
        mut visit: impl FnMut(Roll) -> Result<()>,
    ) -> Result<()> {
        for first in (0..cells.len()).step_by(2) {
            let has_high = first + 1 < cells.len();
            let pair = [cells[first], cells[first + usize::from(has_high)]];
            let mut room = self.room(pair, cells);
            if first == 0
                && let Some(goal) = self.catcher
            {
                let to_goal = self.gap(pair, goal).add(Lanes::splat(1));
                room = room.min(to_goal.or(Lanes::halves([0; 4], [u16::MAX; 4])));
            }
            let mut wanted = !room.equals(Lanes::splat(0)).bits() & lanes_of([true, has_high]);
            if let Some(last) = last {
                // The ball's turn comes after every blocker's.
                let turn = if last.to == cells[0] { u16::MAX } else { last.from };
                let later = lanes_of([(first == 0) | (pair[0] > turn), pair[1] > turn]);
                wanted &= later | self.meets(pair, room, last);
                // Rolling straight back ends where one move from the parent does, or on the parent.
                let back = 0x11 << last.heading.opposite() as u8;
                wanted &= !(back & lanes_of(pair.map(|cell| cell == last.to)));
            }
            let shifts = room.wrapping_mul(self.steps).to_array();
            while wanted != 0 {
                let lane = wanted.trailing_zeros() as usize;
                wanted &= wanted - 1;
                let (from, heading) = (pair[lane / 4], Heading::ALL[lane % 4]);
                visit(Roll { from, to: from.wrapping_add(shifts[lane]), heading })?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn station(&self, cell: u16) -> &Station {
        &self.stations[usize::from(cell)]
    }

    /// The cells between each piece and `cell`. In other lanes it is more than any roll there.
    #[inline(always)]
    fn gap(&self, [low, high]: [u16; 2], cell: u16) -> Lanes {
        let here = Lanes::halves(self.station(low).marks, self.station(high).marks);
        twice(self.station(cell).marks).wrapping_sub(here).wrapping_sub(Lanes::splat(1))
    }

    /// How far each piece rolls.
    #[inline(always)]
    fn room(&self, pair: [u16; 2], cells: &[u16]) -> Lanes {
        let alone = Lanes::halves(self.station(pair[0]).room, self.station(pair[1]).room);
        cells.iter().fold(alone, |room, &cell| room.min(self.gap(pair, cell)))
    }

    /// A bit for each roll that may not commute with `last`.
    #[inline(always)]
    fn meets(&self, pair: [u16; 2], room: Lanes, last: Roll) -> u8 {
        let is_in_the_way = self.gap(pair, last.from).min(self.gap(pair, last.to)).at_most(room);
        let mark = |cell| self.station(cell).marks[last.heading as usize];
        let along = |cell| mark(cell).wrapping_sub(mark(last.from));
        let starts = Lanes::halves([along(pair[0]); 4], [along(pair[1]); 4]);
        let ends = starts.wrapping_sub(room.wrapping_mul(self.drops[last.heading as usize]));
        is_in_the_way.or(starts.min(ends).at_most(Lanes::splat(along(last.to) + 1))).bits()
    }
}
