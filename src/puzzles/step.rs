//! This module applies one move to a state of play, for either puzzle. Playing a level and listing
//! its legal moves both go through it.

use super::ball::Terrain;
use super::event::Event;
use super::moves::{Move, Transition};
use super::snake;
use crate::level::{AnyPuzzle, Level, State};

impl Level {
    /// Makes the move `action` with piece number `piece`, and returns the new state and what the
    /// move cost. Returns `None` if the move is illegal or the level is already won.
    ///
    /// `listener` is called with each event of a roll. The snake has no events.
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
