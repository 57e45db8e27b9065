//! The rules of a roll. [`Terrain::advance_telling`] states them once. `play` collects its events,
//! and the searches and the tables of rolls ignore them.

use crate::grid::{Cell, Grid, Heading};
use crate::level::{BLUE, Ball, Color, Edge, Effect, Level, MAX_PIECES, State, Tile, TileMap};
use crate::puzzles::{Cause, Event, Obstacle, Passage, Transition};
use crate::sort::sort_few;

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
    /// `None` for a blocker.
    pub(super) color: Option<Color>,
    /// A bit for each gem that is left.
    pub(super) gems: u64,
}

/// What came of trying to go one cell further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advance {
    Blocked(Obstacle),
    /// It went over the edge.
    Fell,
    Entered(Fate),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    RollsOn,
    Rests,
    Lost(Cause),
}

/// What came of a whole roll. A piece that stays where it is enters no cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Rolled {
    pub(super) cells: usize,
    pub(super) loss: Option<Cause>,
}

impl Rolled {
    /// Adds up the rolls of one move, which ends at the first loss.
    #[inline(always)]
    pub(super) fn in_turn(mut rolls: impl Iterator<Item = Self>) -> Self {
        let mut cells = 0;
        let loss = rolls.find_map(|roll| {
            cells += roll.cells;
            roll.loss
        });
        Self { cells, loss }
    }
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
        let gems = u64::from(state) & self.map.all_gems();
        Piece { at: self.cell_in(state), heading, color: Some(BLUE), gems }
    }

    pub(super) fn state_of(&self, ball: Piece) -> u32 {
        self.number(ball.at, ball.gems)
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
        self.advance_telling(piece, 0, |cell, _| is_taken(cell), &mut |_| {})
    }

    /// Moves `mover`, which is piece number `piece`, one cell on, and calls `tell` with each event.
    /// `is_taken` is given a cell and the gems that are left, since the last gem sends balls home.
    /// Being blocked and losing are only returned, and [`Self::roll`] tells of them.
    #[inline(always)]
    fn advance_telling(
        &self,
        mover: &mut Piece,
        piece: usize,
        is_taken: impl Fn(Cell, u64) -> bool,
        tell: &mut impl FnMut(Event),
    ) -> Advance {
        let Piece { at: from, heading, color, gems } = *mover;
        let to = match self.ahead(from, heading) {
            Err(Obstacle::Edge) if self.map.edge == Edge::Fall => return Advance::Fell,
            Err(obstacle) => return Advance::Blocked(obstacle),
            Ok(next) if is_taken(next, gems) => return Advance::Blocked(Obstacle::Piece),
            Ok(next) => next,
        };
        mover.at = to;
        tell(match to == from.towards(heading, 1) {
            true => Event::Roll { piece, from, to, heading: heading.into() },
            false => Event::Jump { piece, from, to, by: Passage::Wrap },
        });

        let tile = self.map.at(to).tile();
        let hole = color.and_then(|_| self.map.hole_on(self.ball, to, gems));
        let mut stopper = None;
        match tile.traits().effect {
            _ if hole.is_some() && hole == color => stopper = Some(Obstacle::Goal),
            _ if hole.is_some() => return Advance::Entered(Fate::Lost(Cause::Goal)),
            Effect::Nothing => {}
            Effect::Stop => stopper = Some(Obstacle::Tile(tile)),
            Effect::Lose => return Advance::Entered(Fate::Lost(Cause::Pit)),
            Effect::Take if color.is_some() && gems & self.map.gem_bit(to) != 0 => {
                mover.gems ^= self.map.gem_bit(to);
                tell(Event::Change { at: to, was: tile, now: None });
            }
            Effect::Take => {}
            Effect::ReflectAsSlash => mover.heading = reflected(heading, true),
            Effect::ReflectAsBackslash => mover.heading = reflected(heading, false),
            effect @ (Effect::Jump | Effect::JumpAndStop) => {
                let exit = self.map.exit_of(to);
                if !is_taken(exit, gems) {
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

    /// Makes a move in `state`, and calls `tell` with each event. If the board tilts every piece
    /// rolls, and otherwise number `piece` does. `None` if that is not a move.
    pub(crate) fn make_move(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        tell: &mut dyn FnMut(Event),
    ) -> Option<Transition> {
        let mut movers: [usize; MAX_PIECES] = std::array::from_fn(|piece| piece);
        let movers = &mut movers[if self.map.tilt { 0..state.pieces() } else { piece..piece + 1 }];
        let (down, right) = heading.step();
        let lead = |Cell { row, col }| down * row as isize + right * col as isize;
        sort_few(movers, |a, b| lead(state.cell(a)) > lead(state.cell(b)));
        let rolls = movers.iter().map(|&piece| self.roll(state, piece, heading, |_| 0, &mut *tell));
        let Rolled { cells, loss } = Rolled::in_turn(rolls);
        let cost = self.ball.metric.price(cells);
        (cells > 0 || loss.is_some()).then_some(Transition { cost, cells, loss })
    }

    /// Rolls piece number `piece` in `state`, and calls `tell` with each event. A caller that wants
    /// no events may `skip` cells: that gives how many lie ahead on which nothing can happen.
    #[inline(always)]
    pub(super) fn roll(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        skip: impl Fn(Piece) -> usize,
        mut tell: impl FnMut(Event),
    ) -> Rolled {
        let is_home = |piece, gems| self.map.is_home(self.ball, state.placement(piece), gems);
        if is_home(piece, state.gems) {
            return Rolled::default();
        }
        let is_taken =
            |cell, gems| state.pieces_on(cell).any(|other| other != piece && !is_home(other, gems));
        let (at, color) = (state.cell(piece), state.kind(piece).color());
        let mut mover = Piece { at, heading, color, gems: state.gems };
        let (mut watch, mut cells) = (LoopWatch::new(mover), 0);
        let loss = loop {
            let skipped = skip(mover);
            (mover.at, cells) = (mover.at.towards(mover.heading, skipped), cells + skipped);
            let fate = match self.advance_telling(&mut mover, piece, is_taken, &mut tell) {
                Advance::Blocked(_) if cells == 0 => break None,
                Advance::Blocked(by) => {
                    tell(Event::Stop { piece, at: mover.at, by });
                    break None;
                }
                Advance::Fell => break Some(Cause::Fall),
                Advance::Entered(fate) => fate,
            };
            cells += 1;
            match fate {
                Fate::Rests => break None,
                Fate::Lost(cause) => break Some(cause),
                Fate::RollsOn if watch.has_looped(mover) => break Some(Cause::Loop),
                Fate::RollsOn => {}
            }
        };
        if let Some(cause) = loss {
            tell(Event::Lose { piece, at: mover.at, cause });
        }
        state.put(piece, mover.at.into());
        state.gems = mover.gems;
        Rolled { cells, loss }
    }

    /// Whether a piece could stand on `cell`.
    #[inline]
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) & (self.map.at(cell).effect() != Effect::Lose)
    }

    /// The next cell, or else the wall, the fence or the edge that is in the way.
    #[inline(always)]
    pub(super) fn ahead(&self, cell: Cell, heading: Heading) -> Result<Cell, Obstacle> {
        match self.neighbour(cell, heading) {
            None => Err(Obstacle::Edge),
            Some(_) if self.map.at(cell).has_fence(heading) => Err(Obstacle::Tile(Tile::FENCE)),
            Some(next) if self.grid.is_wall(next) => Err(Obstacle::Wall),
            Some(next) => Ok(next),
        }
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
