//! From a state and a move to the next state, in any level.

use super::ball::Terrain;
use super::moves::{Move, Transition};
use super::snake;
use crate::error::Result;
use crate::level::{AnyPuzzle, Level, Place, State};

impl Level {
    /// Makes a move with a piece, and shows `trail` each place that it comes to. `None` if that is
    /// not a move.
    pub(crate) fn step(
        &self,
        mut state: State,
        piece: usize,
        action: Move,
        trail: &mut dyn FnMut(Place) -> Result<()>,
    ) -> Result<Option<(State, Transition)>> {
        let transition = match (self.puzzle(), action.heading(), state.pose()) {
            _ if self.is_won(&state) => None,
            (AnyPuzzle::Ball(ball), Some(heading), _) => {
                Terrain::new(self, ball).roll(&mut state, piece, heading, |at| trail(at.into()))?
            }
            (.., pose) => match pose.and_then(|pose| snake::step(self.grid(), pose, action)) {
                Some(to) => {
                    state.put(piece, to.into());
                    trail(to.into()).map(|()| Some(Transition { cost: 1, loss: None }))?
                }
                None => None,
            },
        };
        Ok(transition.map(|transition| (state, transition)))
    }

    pub(crate) fn is_won(&self, state: &State) -> bool {
        let [_, goal] = self.puzzle().ends();
        state.place(0) == goal && state.gems == 0
    }
}
