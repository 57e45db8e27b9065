//! From a state and a move to the next state, in any level.

use super::ball::Terrain;
use super::event::Event;
use super::moves::{Move, Transition};
use super::snake;
use crate::level::{AnyPuzzle, Level, State};

impl Level {
    /// Makes a move with a piece, and tells any `listener` of each event of a roll. `None` if that is not
    /// a move.
    pub(crate) fn step(
        &self,
        mut state: State,
        piece: usize,
        action: Move,
        listener: Option<&mut dyn FnMut(Event)>,
    ) -> Option<(State, Transition)> {
        let transition = match self.puzzle() {
            _ if self.is_won(&state) => return None,
            AnyPuzzle::Ball(ball) => Terrain::new(self, ball).make_move(
                &mut state,
                piece,
                action.heading()?,
                listener,
            )?,
            AnyPuzzle::Snake(_) => {
                state.put(piece, snake::step(self.grid(), state.pose()?, action)?.into());
                Transition { cost: 1, cells: 1, loss: None }
            }
        };
        Some((state, transition))
    }

    pub(crate) fn is_won(&self, state: &State) -> bool {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => self.tile_map().is_won(ball, state),
            AnyPuzzle::Snake(snake) => state.pose() == Some(snake.goal),
        }
    }
}
