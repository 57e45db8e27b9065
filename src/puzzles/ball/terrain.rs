//! What each cell does to a roll. Every source of rolls gets it from [`Terrain::advance`].

use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Edge, Effect, Level, State, TileMap};
use crate::puzzles::moves::{Cause, Transition};

/// All of a level that never moves.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) map: &'a TileMap,
    pub(crate) ball: Ball,
}

/// A piece in motion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// For the ball, a bit for each gem that is left. `None` for a blocker.
    pub(super) gems: Option<u64>,
}

/// What came of trying to go one cell further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advance {
    Blocked,
    /// It went over the edge.
    Fell,
    Entered(Cell, Fate),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    RollsOn,
    Rests,
    Lost,
}

/// Brent's way to find a loop: look out for a mark, and move it after ever longer waits.
pub(super) struct LoopWatch {
    mark: Piece,
    steps: usize,
}

impl LoopWatch {
    pub(super) fn new(piece: Piece) -> Self {
        Self { mark: piece, steps: 0 }
    }

    #[inline(always)]
    pub(super) fn has_looped(&mut self, piece: Piece) -> bool {
        let has_looped = piece == self.mark;
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.mark = piece;
        }
        has_looped
    }
}

impl<'a> Terrain<'a> {
    pub(crate) fn new(level: &'a Level, ball: Ball) -> Self {
        Self { grid: level.grid(), map: level.tile_map(), ball }
    }

    /// The number of a lone ball's state: its cell's index, above a bit for each gem that is left.
    #[inline(always)]
    pub(super) fn number(&self, cell: Cell, gems: u64) -> u32 {
        (self.grid.index(cell) << self.map.gems.len()) as u32 | gems as u32
    }

    #[inline(always)]
    pub(super) fn cell_in(&self, state: u32) -> Cell {
        self.grid.cell(state as usize >> self.map.gems.len())
    }

    pub(super) fn ball_in(&self, state: u32, heading: Heading) -> Piece {
        Piece {
            at: self.cell_in(state),
            heading,
            gems: Some(u64::from(state) & self.map.all_gems()),
        }
    }

    pub(super) fn state_of(&self, ball: Piece) -> u32 {
        self.number(ball.at, ball.gems.unwrap_or(0))
    }

    /// What a step adds to the number of a state, by heading.
    #[inline(always)]
    pub(super) fn strides(&self) -> [u32; 4] {
        let (row, col) = (self.number(Cell::new(1, 0), 0), self.number(Cell::new(0, 1), 0));
        [row, col.wrapping_neg(), col, row.wrapping_neg()]
    }

    /// Takes `piece` one cell on. `is_taken` says where the other pieces are.
    #[inline(always)]
    pub(super) fn advance(&self, piece: &mut Piece, is_taken: impl Fn(Cell) -> bool) -> Advance {
        let next = match self.neighbour(piece.at, piece.heading) {
            None if self.map.edge == Edge::Fall => return Advance::Fell,
            None => return Advance::Blocked,
            Some(next) => next,
        };
        let is_fenced = self.map.at(piece.at).has_fence(piece.heading);
        if is_fenced || self.grid.is_wall(next) || is_taken(next) {
            return Advance::Blocked;
        }
        piece.at = next;
        let mut fate = Fate::RollsOn;
        match self.map.at(next).effect() {
            Effect::Nothing if piece.gems == Some(0) && self.ball.catches(next) => {
                fate = Fate::Rests
            }
            Effect::Nothing => {}
            Effect::Stops => fate = Fate::Rests,
            Effect::Loses => fate = Fate::Lost,
            Effect::IsTaken => piece.gems = piece.gems.map(|left| left & !self.map.gem_bit(next)),
            Effect::Turns { is_slash } => piece.heading = reflected(piece.heading, is_slash),
            Effect::Jumps { stops } => {
                let exit = self.map.exit_of(next);
                if !is_taken(exit) {
                    (piece.at, fate) = (exit, if stops { Fate::Rests } else { fate });
                }
            }
        }
        Advance::Entered(next, fate)
    }

    /// Rolls piece number `mover` in `state`, and shows `trail` each cell that it is on. `None` if
    /// that is not a move.
    #[inline]
    pub(crate) fn roll(
        &self,
        state: &mut State,
        mover: usize,
        heading: Heading,
        mut trail: impl FnMut(Cell) -> Result<()>,
    ) -> Result<Option<Transition>> {
        let is_taken = |cell| state.piece_on(cell).is_some_and(|piece| piece != mover);
        let gems = (mover == 0).then_some(state.gems);
        let mut piece = Piece { at: state.cell(mover), heading, gems };
        let (mut watch, mut cells) = (LoopWatch::new(piece), 0);
        let loss = loop {
            let (entered, fate) = match self.advance(&mut piece, is_taken) {
                Advance::Blocked if cells == 0 => return Ok(None),
                Advance::Blocked => break None,
                Advance::Fell => break Some(Cause::Fall),
                Advance::Entered(cell, fate) => (cell, fate),
            };
            cells += 1;
            trail(entered)?;
            if piece.at != entered {
                trail(piece.at)?;
            }
            match fate {
                Fate::Rests => break None,
                Fate::Lost => break Some(Cause::Pit),
                Fate::RollsOn if watch.has_looped(piece) => break Some(Cause::Loop),
                Fate::RollsOn => {}
            }
        };
        state.put(mover, piece.at.into());
        state.gems = piece.gems.unwrap_or(state.gems);
        Ok(Some(Transition { cost: self.ball.metric.price(cells), loss }))
    }

    /// Whether a piece could stand on `cell`.
    #[inline]
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) & (self.map.at(cell).effect() != Effect::Loses)
    }

    /// The next cell, be it a wall or behind a fence. `None` at an edge that does not wrap.
    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (next, rows, cols) = (cell.towards(heading, 1), self.grid.rows(), self.grid.cols());
        if self.grid.contains(next) {
            return Some(next);
        }
        let wrapped = |index: usize, len: usize| index.wrapping_add(len) % len;
        (self.map.edge == Edge::Wrap)
            .then(|| Cell::new(wrapped(next.row, rows), wrapped(next.col, cols)))
    }
}

/// In the order of the headings, `/` swaps neighbours and `\` swaps every other one.
#[inline(always)]
pub(super) fn reflected(heading: Heading, is_slash: bool) -> Heading {
    Heading::ALL[heading as usize ^ if is_slash { 1 } else { 2 }]
}
