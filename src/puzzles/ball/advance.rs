//! This module states the rules for moving a piece by one cell. It is the one definition of what
//! each tile does: the solvers have fast paths for simple cases, and fall back on it for the rest.
//!
//! Each step reports its [`Event`]s to a callback. `play` collects them, and the solvers pass a
//! callback that does nothing.

use super::surroundings::{GemSurroundings, Surroundings};
use super::terrain::{LoneBall, Terrain};
use crate::grid::{Cell, Heading};
use crate::level::{BLUE, Color, Edge, Effect, Tile};
use crate::puzzles::{Cause, Event, Obstacle, Passage};

/// A `MovingPiece` is a ball or a blocker in the middle of a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MovingPiece {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// The colour of a ball, or `None` for a blocker.
    pub(super) color: Option<Color>,
    /// True while the piece is pushing a crate.
    pub(super) is_pushing: bool,
    /// The number of crates that this roll has pushed into pits or over the edge. Crates only move
    /// straight ahead, so this count and `is_pushing` are all that loop detection needs to know
    /// about them.
    crates_gone: u8,
}

impl MovingPiece {
    pub(super) fn new(at: Cell, heading: Heading, color: Option<Color>) -> Self {
        Self { at, heading, color, is_pushing: false, crates_gone: 0 }
    }
}

/// An `Advance` is the result of trying to move a piece one cell further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advance {
    /// The piece could not enter the next cell, and stays where it is.
    Blocked(Obstacle),
    /// The piece went over the edge.
    Fell,
    /// The piece entered the next cell.
    Entered(Fate),
}

/// A `Fate` is what happens to a piece once it has entered a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    RollsOn,
    Rests,
    Lost(Cause),
}

impl Terrain<'_> {
    /// Moves a lone ball one cell further, as [`Self::advance`] does, and discards the events.
    pub(super) fn advance_alone(&self, ball: &mut LoneBall) -> Advance {
        let (mut piece, mut gems) =
            (MovingPiece::new(ball.at, ball.heading, Some(BLUE)), GemSurroundings(ball.gems));
        let advance = self.advance(&mut piece, 0, &mut gems, &mut |_| {});
        *ball = LoneBall { at: piece.at, heading: piece.heading, gems: gems.0 };
        advance
    }

    /// Moves `mover`, which is piece number `piece`, one cell further, and calls `emit` with each
    /// event.
    ///
    /// It emits no event for being blocked or lost. It only returns those results, and
    /// [`Self::roll`] emits their events.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        mover: &mut MovingPiece,
        piece: usize,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) -> Advance {
        let MovingPiece { at: from, heading, color, .. } = *mover;
        let to = match self.ahead(from, heading) {
            Err(Obstacle::Edge) if self.map.edge == Edge::Fall => return Advance::Fell,
            Err(obstacle) => return Advance::Blocked(obstacle),
            Ok(next) => next,
        };
        let (mut tile, has_crate) = self.contents_of(to, around);
        if tile.traits().effect.blocks() {
            return Advance::Blocked(Obstacle::Tile(tile));
        } else if around.has_piece_on(to) {
            return Advance::Blocked(Obstacle::Piece);
        } else if has_crate && !self.push_crate(mover, to, around, emit) {
            return Advance::Blocked(Obstacle::Tile(Tile::CRATE));
        }
        mover.at = to;
        emit(match to == from.towards(heading, 1) {
            true => Event::Roll { piece, from, to, heading: heading.into() },
            false => Event::Jump { piece, from, to, by: Passage::Wrap },
        });
        if self.map.at(from).effect() == Effect::ChangeBehind {
            self.change_behind(from, to, around, emit);
            tile = self.contents_of(to, around).0;
        }

        // The piece is in its new cell, which now acts on it.
        let hole =
            color.and_then(|_| self.map.hole_on(self.ball, to, self.map.gems_in(&around.items())));
        let mut stopper = None;
        match tile.traits().effect {
            _ if hole.is_some() && hole == color => stopper = Some(Obstacle::Goal),
            _ if hole.is_some() => return Advance::Entered(Fate::Lost(Cause::Goal)),
            Effect::Take if color.is_some() => self.take(to, tile, around, emit),
            Effect::Nothing | Effect::Take | Effect::ChangeBehind => {}
            Effect::Block | Effect::Break | Effect::Lock => unreachable!("no piece enters these"),
            Effect::Stop => stopper = Some(Obstacle::Tile(tile)),
            Effect::Lose => return Advance::Entered(Fate::Lost(Cause::Pit)),
            Effect::ReflectAsSlash => mover.heading = reflected(heading, true),
            Effect::ReflectAsBackslash => mover.heading = reflected(heading, false),
            Effect::Steer => mover.heading = tile.heading(),
            effect @ (Effect::Jump | Effect::JumpAndStop) => {
                let exit = self.map.exit_of(to);
                if !around.has_piece_on(exit) && around.crates_on(exit) == 0 {
                    mover.at = exit;
                    emit(Event::Jump { piece, from: to, to: exit, by: Passage::Portal });
                    stopper = (effect == Effect::JumpAndStop).then_some(Obstacle::Tile(tile));
                }
            }
        }
        let Some(by) = stopper else { return Advance::Entered(Fate::RollsOn) };
        emit(Event::Stop { piece, at: mover.at, by });
        Advance::Entered(Fate::Rests)
    }

    /// Breaks the `obstacle` that stopped `mover`, if it is a breakable tile such as a rock. Call
    /// this only for a piece that has rolled at least one cell.
    #[inline(always)]
    pub(super) fn break_obstacle(
        &self,
        mover: MovingPiece,
        obstacle: Obstacle,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) {
        if let Obstacle::Tile(tile) = obstacle
            && tile.traits().effect == Effect::Break
            && let Ok(at) = self.ahead(mover.at, mover.heading)
        {
            self.change(at, tile, around, emit);
        }
    }

    /// Returns the tile that is on `cell` now, and whether a crate stands on it. The first crate on
    /// a pit has filled it, so the two together count as floor.
    #[inline(always)]
    fn contents_of(&self, cell: Cell, around: &impl Surroundings) -> (Tile, bool) {
        match (self.map.tile_now(cell, &around.items()), around.crates_on(cell)) {
            (tile, crates @ 1..) if tile.traits().effect == Effect::Lose => {
                (Tile::FLOOR, crates > 1)
            }
            (tile, crates) => (tile, crates > 0),
        }
    }

    /// Pushes the crate on `from` one cell further. Returns false, and changes nothing, if the
    /// crate cannot move.
    #[inline(always)]
    fn push_crate(
        &self,
        mover: &mut MovingPiece,
        from: Cell,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) -> bool {
        let (to, below) = match self.ahead(from, mover.heading) {
            Err(Obstacle::Edge) if self.map.edge == Edge::Fall => (None, Tile::FLOOR),
            Err(_) => return false,
            Ok(to) => match self.contents_of(to, around) {
                (_, true) => return false,
                // On a board that wraps, the crate may come round to the piece that pushes it.
                _ if to == mover.at || around.has_piece_on(to) => return false,
                (below, false) => (Some(to), below),
            },
        };
        let sinks = below.traits().effect == Effect::Lose;
        if !sinks && !below.traits().bears_crate {
            return false;
        }
        around.move_crate(from, to);
        emit(Event::Push { from, to });
        if let Some(at) = to.filter(|_| sinks) {
            emit(Event::Change { at, was: below, now: None });
        }
        mover.is_pushing = to.is_some() && !sinks;
        mover.crates_gone += u8::from(!mover.is_pushing);
        true
    }

    /// Changes the crack or gate on `from`, which a piece has just left, unless it has already
    /// changed.
    #[inline(always)]
    fn change_behind(
        &self,
        from: Cell,
        to: Cell,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) {
        let tile = self.map.tile_now(from, &around.items());
        // On a board that wraps and is one cell wide, the piece re-enters the cell that it left. A
        // gate must not shut on it.
        let would_trap = to == from && tile.traits().becomes.traits().effect.blocks();
        if tile.traits().effect == Effect::ChangeBehind && !would_trap {
            self.change(from, tile, around, emit);
        }
    }

    /// Takes the gem or key on `at`. Taking the last key of a colour opens the doors of that
    /// colour.
    #[inline(always)]
    fn take(
        &self,
        at: Cell,
        tile: Tile,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) {
        self.change(at, tile, around, emit);
        if !self.map.has_key_for(tile, &around.items()) {
            for door in self.map.doors.iter().filter(|door| door.tile.color() == tile.color()) {
                emit(Event::Change { at: door.at, was: door.tile, now: None });
            }
        }
    }

    /// Records that the item on `at` has changed, and emits the event for that.
    #[inline(always)]
    fn change(
        &self,
        at: Cell,
        was: Tile,
        around: &mut impl Surroundings,
        emit: &mut impl FnMut(Event),
    ) {
        around.change_item(self.map.item_on(at));
        let now = Some(was.traits().becomes).filter(|&now| now != Tile::FLOOR);
        emit(Event::Change { at, was, now });
    }
}

/// Returns the heading after a mirror, which lies as `/` if `is_slash`, and otherwise as `\`.
///
/// Down, left, right and up are numbered 0 to 3. Flipping bit 0 swaps down with left and right with
/// up, as `/` does. Flipping bit 1 swaps down with right and left with up, as `\` does.
#[inline(always)]
pub(super) fn reflected(heading: Heading, is_slash: bool) -> Heading {
    Heading::ALL[heading as usize ^ if is_slash { 1 } else { 2 }]
}
