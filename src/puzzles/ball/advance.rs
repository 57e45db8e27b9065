//! The rules of one step, which are stated here and nowhere else. `play` collects the events, and the
//! searches and the tables of rolls ignore them.

use super::surroundings::{Gems, Surroundings};
use super::terrain::{Lone, Terrain};
use crate::grid::{Cell, Heading};
use crate::level::{BLUE, Color, Edge, Effect, Tile};
use crate::puzzles::{Cause, Event, Obstacle, Passage};

/// A piece in motion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// `None` for a blocker.
    pub(super) color: Option<Color>,
    /// Whether the piece is pushing a crate.
    pub(super) is_pushing: bool,
    /// How many crates this roll has pushed into pits or over the edge. Crates only go straight on, so
    /// this and `is_pushing` are all that the watch for endless rolls must know about them.
    crates_gone: u8,
}

impl Piece {
    pub(super) fn new(at: Cell, heading: Heading, color: Option<Color>) -> Self {
        Self { at, heading, color, is_pushing: false, crates_gone: 0 }
    }
}

/// What came of trying to go one cell further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advance {
    Blocked(Obstacle),
    /// The piece went over the edge.
    Fell,
    Entered(Fate),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    RollsOn,
    Rests,
    Lost(Cause),
}

impl Terrain<'_> {
    /// Takes a lone ball one cell on.
    pub(super) fn advance_alone(&self, ball: &mut Lone) -> Advance {
        let (mut piece, mut gems) =
            (Piece::new(ball.at, ball.heading, Some(BLUE)), Gems(ball.gems));
        let advance = self.advance(&mut piece, 0, &mut gems, &mut |_| {});
        *ball = Lone { at: piece.at, heading: piece.heading, gems: gems.0 };
        advance
    }

    /// Moves `mover`, which is piece number `piece`, one cell on, and calls `tell` with each event.
    /// Being blocked and losing are only returned, and [`Self::roll`] tells of them.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        mover: &mut Piece,
        piece: usize,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) -> Advance {
        let Piece { at: from, heading, color, .. } = *mover;
        let to = match self.ahead(from, heading) {
            Err(Obstacle::Edge) if self.map.edge == Edge::Fall => return Advance::Fell,
            Err(obstacle) => return Advance::Blocked(obstacle),
            Ok(next) => next,
        };
        let (mut tile, has_crate) = self.look_at(to, around);
        if tile.traits().effect.blocks() {
            return Advance::Blocked(Obstacle::Tile(tile));
        } else if around.has_piece_on(to) {
            return Advance::Blocked(Obstacle::Piece);
        } else if has_crate && !self.push(mover, to, around, tell) {
            return Advance::Blocked(Obstacle::Tile(Tile::CRATE));
        }
        mover.at = to;
        tell(match to == from.towards(heading, 1) {
            true => Event::Roll { piece, from, to, heading: heading.into() },
            false => Event::Jump { piece, from, to, by: Passage::Wrap },
        });
        if self.map.at(from).effect() == Effect::ChangeBehind {
            self.leave(from, to, around, tell);
            tile = self.look_at(to, around).0;
        }

        let hole =
            color.and_then(|_| self.map.hole_on(self.ball, to, self.map.gems_in(&around.items())));
        let mut stopper = None;
        match tile.traits().effect {
            _ if hole.is_some() && hole == color => stopper = Some(Obstacle::Goal),
            _ if hole.is_some() => return Advance::Entered(Fate::Lost(Cause::Goal)),
            Effect::Take if color.is_some() => self.take(to, tile, around, tell),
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
                    tell(Event::Jump { piece, from: to, to: exit, by: Passage::Portal });
                    stopper = (effect == Effect::JumpAndStop).then_some(Obstacle::Tile(tile));
                }
            }
        }
        let Some(by) = stopper else { return Advance::Entered(Fate::RollsOn) };
        tell(Event::Stop { piece, at: mover.at, by });
        Advance::Entered(Fate::Rests)
    }

    /// Breaks what a piece that has been rolling has run into, if that is a tile that breaks.
    #[inline(always)]
    pub(super) fn strike(
        &self,
        mover: Piece,
        obstacle: Obstacle,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) {
        if let Obstacle::Tile(tile) = obstacle
            && tile.traits().effect == Effect::Break
            && let Ok(at) = self.ahead(mover.at, mover.heading)
        {
            self.change(at, tile, around, tell);
        }
    }

    /// The tile that is now on `cell`, and whether a crate stands on it. The first crate on a pit has
    /// filled it.
    #[inline(always)]
    fn look_at(&self, cell: Cell, around: &impl Surroundings) -> (Tile, bool) {
        match (self.map.tile_now(cell, &around.items()), around.crates_on(cell)) {
            (tile, crates @ 1..) if tile.traits().effect == Effect::Lose => {
                (Tile::FLOOR, crates > 1)
            }
            (tile, crates) => (tile, crates > 0),
        }
    }

    /// Pushes the crate on `from` one cell on, and says whether it could go.
    #[inline(always)]
    fn push(
        &self,
        mover: &mut Piece,
        from: Cell,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) -> bool {
        let (to, below) = match self.ahead(from, mover.heading) {
            Err(Obstacle::Edge) if self.map.edge == Edge::Fall => (None, Tile::FLOOR),
            Err(_) => return false,
            Ok(to) => match self.look_at(to, around) {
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
        tell(Event::Push { from, to });
        if let Some(at) = to.filter(|_| sinks) {
            tell(Event::Change { at, was: below, now: None });
        }
        mover.is_pushing = to.is_some() && !sinks;
        mover.crates_gone += u8::from(!mover.is_pushing);
        true
    }

    /// Changes the tile that a piece has just left, unless it has changed before.
    #[inline(always)]
    fn leave(
        &self,
        from: Cell,
        to: Cell,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) {
        let tile = self.map.tile_now(from, &around.items());
        // On a board that wraps and is one cell wide, the piece is back at once. A gate cannot shut on it.
        let would_trap = to == from && tile.traits().becomes.traits().effect.blocks();
        if tile.traits().effect == Effect::ChangeBehind && !would_trap {
            self.change(from, tile, around, tell);
        }
    }

    /// Takes an item. The last key of a colour opens the doors of that colour.
    #[inline(always)]
    fn take(
        &self,
        at: Cell,
        tile: Tile,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) {
        self.change(at, tile, around, tell);
        if !self.map.has_key_for(tile, &around.items()) {
            for door in self.map.doors.iter().filter(|door| door.tile.color() == tile.color()) {
                tell(Event::Change { at: door.at, was: door.tile, now: None });
            }
        }
    }

    #[inline(always)]
    fn change(
        &self,
        at: Cell,
        was: Tile,
        around: &mut impl Surroundings,
        tell: &mut impl FnMut(Event),
    ) {
        around.change_item(self.map.item_on(at));
        let now = Some(was.traits().becomes).filter(|&now| now != Tile::FLOOR);
        tell(Event::Change { at, was, now });
    }
}

/// Gives the heading after a mirror. The headings are down, left, right and up, so flipping bit 0 of
/// the number reflects as `/` does, and flipping bit 1 as `\` does.
#[inline(always)]
pub(super) fn reflected(heading: Heading, is_slash: bool) -> Heading {
    Heading::ALL[heading as usize ^ if is_slash { 1 } else { 2 }]
}
