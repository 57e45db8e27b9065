//! One move at a time, as a game needs it.

use serde::Serialize;

use crate::error::{Result, error, out_of_range};
use crate::level::{Level, Place, State};
use crate::memory::{TryPush, try_collect};
use crate::puzzles::{Cause, Event, Move, Transition};

/// What a move does to the game.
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

/// A move that does not lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LegalMove {
    /// The move.
    #[serde(rename = "move")]
    pub action: Move,
    /// Where there is a choice, the piece that makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<usize>,
    /// Where that piece ends, or else piece 0.
    pub to: Place,
    /// At least 1.
    pub cost: u32,
    /// Never [`Outcome::Lost`].
    pub outcome: Outcome,
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What it did to the game.
    pub outcome: Outcome,
    /// Why it lost, if it did.
    pub cause: Option<Cause>,
    /// What it cost.
    pub cost: u32,
    /// Each cell that the piece entered and each portal's way out, or the snake's new pose. In a
    /// tilt it follows piece 0. A roll that never ends is cut off after it has been round at least once.
    pub trail: Vec<Place>,
    /// All that happened in a roll, in order. A snake's move has none.
    pub events: Vec<Event>,
    /// What is left to solve, unless the move lost.
    pub level: Option<Level>,
}

impl Level {
    /// The moves that do not lose, by piece and then by name. There are none once the level is won.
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

    /// Makes a move with a piece: 0 for the ball or the snake, and from 1 for [`Self::pieces`]. A tilt
    /// takes only 0. `None` if that is not a move.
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

    /// The highest number that a move may give for its piece.
    fn last_mover(&self) -> usize {
        if self.has_choice_of_piece() { self.pieces().len() } else { 0 }
    }

    fn outcome(&self, state: &State) -> Outcome {
        if self.is_won(state) { Outcome::Won } else { Outcome::Moved }
    }
}
