//! One move at a time, as a game needs it.

use serde::Serialize;

use super::engine::Engine;
use super::walls;
use crate::error::{Result, error};
use crate::grid::{Cell, Heading};
use crate::level::{AnyPuzzle, Level, Place};
use crate::memory::{TryPush, try_collect};
use crate::puzzles::ball::Terrain;
use crate::puzzles::{Move, Puzzle, Step};

/// What a move does to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Play goes on.
    Moved,
    /// The level is won.
    Won,
    /// A piece fell, or would roll for ever.
    Lost,
}

impl Outcome {
    fn of(has_won: bool) -> Self {
        if has_won { Self::Won } else { Self::Moved }
    }
}

/// A move that does not lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LegalMove {
    /// The move.
    #[serde(rename = "move")]
    pub action: Move,
    /// With blockers, the piece that makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<usize>,
    /// Where that piece ends.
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
    /// What it cost.
    pub cost: u32,
    /// Each cell entered and each portal's way out, or the snake's new pose. A roll that never
    /// ends is cut off after it has been round at least once.
    pub trail: Vec<Place>,
    /// What is left to solve, unless the move lost.
    pub level: Option<Level>,
}

impl Level {
    /// The moves that do not lose, by piece and then by name. There are none once the level is won.
    pub fn legal_moves(&self) -> Result<Vec<LegalMove>> {
        match self.engine()? {
            Engine::Snake(snake) => self.moves_among_walls(&snake),
            Engine::Ball(ball) => self.moves_among_walls(&ball),
            Engine::Lone(terrain) | Engine::Pieces(terrain, _) => {
                Ok(self.moves_among_tiles(terrain))
            }
        }
    }

    /// Makes a move with a piece: 0 for the ball or the snake, and from 1 for the blockers.
    /// `None` if that is not a move.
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
        let last = self.blockers().len();
        if piece > last {
            let error = error!(
                InvalidOption,
                "no-such-piece",
                "piece is {piece}; the last piece of this level is {last}",
                piece,
                last
            );
            return Err(error.about("piece"));
        }
        match (self.engine()?, action.heading()) {
            (Engine::Snake(snake), _) => {
                self.turn_among_walls(&snake, action, AnyPuzzle::Snake, |to| Ok(vec![to.into()]))
            }
            (_, None) => Ok(None),
            (Engine::Ball(ball), Some(heading)) => {
                self.turn_among_walls(&ball, action, AnyPuzzle::Ball, |to| {
                    let cells = 1..=ball.start.manhattan(to) as usize;
                    try_collect(cells.map(|cells| ball.start.towards(heading, cells).into()))
                })
            }
            (Engine::Lone(terrain) | Engine::Pieces(terrain, _), Some(heading)) => {
                self.turn_among_tiles(terrain, piece, heading)
            }
        }
    }

    fn moves_among_walls<P: Puzzle>(&self, puzzle: &P) -> Result<Vec<LegalMove>> {
        let legal = |Step { action, to, cost }: Step<P::Position>| {
            let outcome = Outcome::of(to == puzzle.goal());
            LegalMove { action, piece: None, to: to.into(), cost, outcome }
        };
        Ok(walls::legal_moves(self.grid(), puzzle)?.into_iter().map(legal).collect())
    }

    fn moves_among_tiles(&self, terrain: Terrain) -> Vec<LegalMove> {
        let layout = terrain.layout(self.blockers());
        let mut moves = Vec::new();
        if terrain.is_won(terrain.ball.start, layout.gems) {
            return moves;
        }
        for mover in 0..layout.pieces.len() {
            for heading in Heading::ALL {
                let roll = terrain.roll(&layout.pieces, layout.gems, mover, heading, drop);
                moves.extend(roll.filter(|roll| !roll.is_lost).map(|roll| LegalMove {
                    action: heading.into(),
                    piece: (layout.pieces.len() > 1).then_some(mover),
                    to: roll.to.into(),
                    cost: roll.cost,
                    outcome: Outcome::of(mover == 0 && terrain.is_won(roll.to, roll.gems)),
                }));
            }
        }
        moves
    }

    fn turn_among_walls<P: Puzzle>(
        &self,
        puzzle: &P,
        action: Move,
        wrap: fn(P) -> AnyPuzzle,
        trail: impl FnOnce(P::Position) -> Result<Vec<Place>>,
    ) -> Result<Option<Turn>> {
        let steps = walls::legal_moves(self.grid(), puzzle)?;
        let Some(&Step { to, cost, .. }) = steps.iter().find(|step| step.action == action) else {
            return Ok(None);
        };
        let level = Some(self.with_pieces(wrap(puzzle.starting_at(to)), &[], 0)?);
        Ok(Some(Turn { outcome: Outcome::of(to == puzzle.goal()), cost, trail: trail(to)?, level }))
    }

    fn turn_among_tiles(
        &self,
        terrain: Terrain,
        mover: usize,
        heading: Heading,
    ) -> Result<Option<Turn>> {
        let mut layout = terrain.layout(self.blockers());
        if terrain.is_won(terrain.ball.start, layout.gems) {
            return Ok(None);
        }
        let mut trail = Ok(Vec::new());
        let extend = |cell: Cell| {
            if let Ok(Err(error)) = trail.as_mut().map(|trail| trail.try_push(cell.into())) {
                trail = Err(error);
            }
        };
        let Some(roll) = terrain.roll(&layout.pieces, layout.gems, mover, heading, extend) else {
            return Ok(None);
        };
        let mut turn = Turn { outcome: Outcome::Lost, cost: roll.cost, trail: trail?, level: None };
        if !roll.is_lost {
            layout.apply(mover, roll);
            let ball = AnyPuzzle::Ball(terrain.ball.starting_at(layout.pieces[0]));
            turn.outcome = Outcome::of(terrain.is_won(layout.pieces[0], layout.gems));
            turn.level = Some(self.with_pieces(ball, &layout.pieces[1..], layout.gems)?);
        }
        Ok(Some(turn))
    }
}
