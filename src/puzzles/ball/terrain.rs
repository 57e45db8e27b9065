//! The rules of a roll. [`Terrain::advance_telling`] states them once. `play` collects its events,
//! and the searches and the tables of rolls ignore them.

use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Edge, Effect, Level, State, Tile, TileMap};
use crate::puzzles::{Cause, Event, Obstacle, Passage, Transition};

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
    Entered(Fate),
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
        self.advance_telling(piece, 0, is_taken, &mut |_| {})
    }

    /// Moves `mover`, which is piece number `piece`, one cell on, and calls `tell` with each event.
    /// A loss is only returned: [`Self::roll`] tells of it, since it also finds endless rolls.
    #[inline(always)]
    fn advance_telling(
        &self,
        mover: &mut Piece,
        piece: usize,
        is_taken: impl Fn(Cell) -> bool,
        tell: &mut impl FnMut(Event),
    ) -> Advance {
        let Piece { at: from, heading, .. } = *mover;
        let ahead = match self.neighbour(from, heading) {
            None if self.map.edge == Edge::Fall => return Advance::Fell,
            None => Err(Obstacle::Edge),
            Some(_) if self.map.at(from).has_fence(heading) => Err(Obstacle::Tile(Tile::FENCE)),
            Some(next) if self.grid.is_wall(next) => Err(Obstacle::Wall),
            Some(next) if is_taken(next) => Err(Obstacle::Piece),
            Some(next) => Ok(next),
        };
        let Ok(to) = ahead.inspect_err(|&by| tell(Event::Stop { piece, at: from, by })) else {
            return Advance::Blocked;
        };
        mover.at = to;
        tell(match to == from.towards(heading, 1) {
            true => Event::Roll { piece, from, to, heading: heading.into() },
            false => Event::Jump { piece, from, to, by: Passage::Wrap },
        });

        let tile = self.map.at(to).tile();
        let mut stopper = None;
        match tile.traits().effect {
            Effect::Nothing | Effect::Stop if mover.gems == Some(0) && self.ball.catches(to) => {
                stopper = Some(Obstacle::Goal);
            }
            Effect::Nothing => {}
            Effect::Stop => stopper = Some(Obstacle::Tile(tile)),
            Effect::Lose => return Advance::Entered(Fate::Lost),
            Effect::Take => {
                let left = mover.gems.map(|left| left & !self.map.gem_bit(to));
                if std::mem::replace(&mut mover.gems, left) != left {
                    tell(Event::Change { at: to, was: tile, now: None });
                }
            }
            Effect::ReflectAsSlash => mover.heading = reflected(heading, true),
            Effect::ReflectAsBackslash => mover.heading = reflected(heading, false),
            effect @ (Effect::Jump | Effect::JumpAndStop) => {
                let exit = self.map.exit_of(to);
                if !is_taken(exit) {
                    mover.at = exit;
                    tell(Event::Jump { piece, from: to, to: exit, by: Passage::Portal });
                    stopper = (effect == Effect::JumpAndStop).then_some(Obstacle::Tile(tile));
                }
            }
        }
        let Some(by) = stopper else { return Advance::Entered(Fate::RollsOn) };
        tell(Event::Stop { piece, at: mover.at, by });
        Advance::Entered(Fate::Rests)
    }

    /// Rolls piece number `piece` in `state`, and calls `tell` with each event. `None` if that is not
    /// a move.
    #[inline]
    pub(crate) fn roll(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        mut tell: impl FnMut(Event),
    ) -> Option<Transition> {
        let is_taken = |cell| state.piece_on(cell).is_some_and(|other| other != piece);
        let gems = (piece == 0).then_some(state.gems);
        let mut mover = Piece { at: state.cell(piece), heading, gems };
        let (mut watch, mut cells) = (LoopWatch::new(mover), 0);
        let loss = loop {
            let fate = match self.advance_telling(&mut mover, piece, is_taken, &mut tell) {
                Advance::Blocked if cells == 0 => return None,
                Advance::Blocked => break None,
                Advance::Fell => break Some(Cause::Fall),
                Advance::Entered(fate) => fate,
            };
            cells += 1;
            match fate {
                Fate::Rests => break None,
                Fate::Lost => break Some(Cause::Pit),
                Fate::RollsOn if watch.has_looped(mover) => break Some(Cause::Loop),
                Fate::RollsOn => {}
            }
        };
        if let Some(cause) = loss {
            tell(Event::Lose { piece, at: mover.at, cause });
        }
        state.put(piece, mover.at.into());
        state.gems = mover.gems.unwrap_or(state.gems);
        Some(Transition { cost: self.ball.metric.price(cells), cells, loss })
    }

    /// Whether a piece could stand on `cell`.
    #[inline]
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) & (self.map.at(cell).effect() != Effect::Lose)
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
