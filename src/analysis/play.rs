//! This module plays a level one move at a time, as a game does. It needs only the rules, and runs
//! no search.

use serde::Serialize;

use crate::error::{Result, error, out_of_range};
use crate::level::{Level, Place, State};
use crate::memory::{TryPush, try_collect};
use crate::puzzles::{Cause, Event, Move, Transition};

/// An `Outcome` says whether a move won, lost or did neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Play goes on.
    Moved,
    /// The level is won.
    Won,
    /// A piece was lost, or would roll for ever.
    Lost,
}

/// A `LegalMove` is a move that is possible and does not lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LegalMove {
    /// The direction or rotation.
    #[serde(rename = "move")]
    pub action: Move,
    /// The piece that makes the move, or `None` if the level has no choice of piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<usize>,
    /// The place where that piece ends up. If `piece` is `None`, this is the place of piece 0.
    pub to: Place,
    /// The cost of the move, which is at least 1.
    pub cost: u32,
    /// The outcome of the move, which is never [`Outcome::Lost`].
    pub outcome: Outcome,
}

/// A `Turn` describes a move that was played, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The outcome of the move.
    pub outcome: Outcome,
    /// The reason why the move lost, or `None` if it did not.
    pub cause: Option<Cause>,
    /// The cost of the move.
    pub cost: u32,
    /// The path of the piece: each cell that it entered and each portal's exit, or the snake's new
    /// pose. In a tilt it follows piece 0. A roll that never ends is cut off after at least one
    /// full lap.
    pub trail: Vec<Place>,
    /// The events of the roll, in order. A snake's move has none.
    pub events: Vec<Event>,
    /// The level that is left to solve, or `None` if the move lost.
    pub level: Option<Level>,
}

impl Level {
    /// Returns the moves that do not lose, sorted by piece and then by name. There are none once
    /// the level is won.
    pub fn legal_moves(&self) -> Result<Vec<LegalMove>> {
        self.check_start()?;
        let (from, mut moves) = (self.state(), Vec::new());
        for piece in 0..=self.last_mover() {
            for action in Move::ALL {
                if let Some((next, Transition { cost, loss: None, .. })) =
                    self.step(from, piece, action, None)
                {
                    let (to, outcome) = (next.place(piece), self.outcome(&next));
                    let piece = self.has_choice_of_piece().then_some(piece);
                    moves.push(LegalMove { action, piece, to, cost, outcome });
                }
            }
        }
        Ok(moves)
    }

    /// Plays one move, and returns what happened. Returns `None` if the move is not possible, such
    /// as a roll straight into a wall.
    ///
    /// `piece` is 0 for the snake or the ball on the start, and `i + 1` for item `i` of
    /// [`Self::pieces`]. It must be 0 in a level that tilts.
    ///
    /// ```
    /// # use slidemaze::*;
    /// let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 2));
    /// let level = Level::new(Grid::new(1, 3)?, AnyPuzzle::Ball(ball).into())?;
    /// assert_eq!(level.play(Move::Left, 0)?, None);
    /// assert_eq!(level.play(Move::Right, 0)?.map(|turn| turn.outcome), Some(Outcome::Won));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn play(&self, action: Move, piece: usize) -> Result<Option<Turn>> {
        let last = self.last_mover();
        if piece > last && self.tile_map().tilt {
            return Err(out_of_range("piece", "left out, since a tilt rolls every piece"));
        } else if piece > last {
            let error = error!(
                InvalidOption,
                "no-such-piece",
                "piece is {piece}; the last piece of this level is {last}",
                piece,
                last
            );
            return Err(error.about("piece"));
        }
        self.check_start()?;
        let mut events = Ok(Vec::new());
        let mut record = |event| {
            if let Ok(list) = &mut events
                && let Err(error) = list.try_push(event)
            {
                events = Err(error);
            }
        };
        let step = self.step(self.state(), piece, action, Some(&mut record));
        let Some((next, Transition { cost, loss: cause, .. })) = step else { return Ok(None) };
        let events = events?;
        let cells = events.iter().filter_map(|event| event.arrival(piece)).map(Place::Cell);
        let trail = try_collect(cells.chain(next.pose().map(Place::from)))?;
        let (outcome, level) = match cause {
            Some(_) => (Outcome::Lost, None),
            None => (self.outcome(&next), Some(self.in_state(&next)?)),
        };
        Ok(Some(Turn { outcome, cause, cost, trail, events, level }))
    }

    /// Returns the highest piece number that a move may name.
    fn last_mover(&self) -> usize {
        if self.has_choice_of_piece() { self.pieces().len() } else { 0 }
    }

    fn outcome(&self, state: &State) -> Outcome {
        if self.is_won(state) { Outcome::Won } else { Outcome::Moved }
    }
}
