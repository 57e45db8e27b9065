//! How long a simulated player takes to win. It is a model, and no measure of people.

use super::engine::Engine;
use crate::error::{Result, error};
use crate::level::{AnyPuzzle, Ball, Level, Metric};
use crate::memory::{TryPush, reserve};
use crate::puzzles::Rules;
use crate::puzzles::ball::{Lone, Pieces};
use crate::rng::Rng;
use crate::search::{Budget, Keys, LazyGraph};

const GAMES: usize = 400;
/// Each trap on the way can double a game's length, so the player gives up after this many moves.
const PATIENCE: usize = 1_000_000;
/// No game is begun once so many moves have been made in all.
const TOTAL_MOVES: usize = 400_000;

impl Level {
    /// The mean number of moves that a simulated player takes to win, if there is a way.
    ///
    /// From each position it picks at random among the legal moves that it has tried least there.
    /// When it is trapped it goes back to the start for nothing. A game counts as a million moves
    /// at most. The same level always gives the same number.
    ///
    /// # Errors
    /// As for [`Level::cost`]. The player's positions count against the `budget` too.
    pub fn difficulty(&self, budget: &mut Budget) -> Result<Option<f64>> {
        self.rate(budget).map_err(|error| match error.reason() {
            "too-many-states" => error!(
                TooLarge,
                "too-many-states",
                "the level has too many positions for its difficulty to be rated"
            ),
            _ => error,
        })
    }

    fn rate(&self, budget: &mut Budget) -> Result<Option<f64>> {
        if !self.has_way(budget)? {
            return Ok(None);
        }
        let mean = match self.engine()? {
            Engine::Snake(snake) => mean_moves(&snake.on(self.grid())?, budget),
            Engine::Ball(ball) => mean_moves(&ball.on(self.grid())?, budget),
            Engine::Lone(terrain) => {
                let lone = Lone::new(terrain)?;
                lone.vouch_for(mean_moves(&lone, budget))?
            }
            Engine::Pieces(terrain, blockers) => {
                mean_moves(&Pieces::new(terrain, blockers).unguided(), budget)
            }
        };
        mean.map(Some)
    }

    /// The metric has no bearing on this, and among blockers it is far quicker to count moves.
    fn has_way(&self, budget: &mut Budget) -> Result<bool> {
        let puzzle = match self.puzzle() {
            AnyPuzzle::Ball(ball) => AnyPuzzle::Ball(Ball { metric: Metric::Moves, ..ball }),
            snake @ AnyPuzzle::Snake(_) => snake,
        };
        Ok(self.with_pieces(puzzle, self.blockers(), u64::MAX)?.cost(budget)?.is_some())
    }
}

fn mean_moves(problem: &dyn Keys, budget: &mut Budget) -> Result<f64> {
    let graph = LazyGraph::new(problem, budget)?;
    let mut player = Player { graph, rng: Rng::new(""), tries: Vec::new(), tried: Vec::new() };
    let (mut games, mut moves) = (0, 0);
    while games < GAMES && moves < TOTAL_MOVES {
        (games, moves) = (games + 1, moves + player.game()?);
    }
    Ok(moves as f64 / games as f64)
}

struct Player<'a, 'b> {
    graph: LazyGraph<'a, 'b>,
    rng: Rng,
    /// By edge: how often it has been tried in this game.
    tries: Vec<u32>,
    /// The edges for which that is not 0.
    tried: Vec<usize>,
}

impl Player<'_, '_> {
    fn game(&mut self) -> Result<usize> {
        self.tried.drain(..).for_each(|edge| self.tries[edge] = 0);
        let (mut here, mut moves) = (0, 0);
        while !self.graph.is_goal(here) && moves < PATIENCE {
            let edge = self.choose(here)?;
            let onward = self.graph.ends[edge] as usize;
            here = if self.graph.can_win(onward)? { onward } else { 0 };
            moves += 1;
        }
        Ok(moves)
    }

    fn choose(&mut self, here: usize) -> Result<usize> {
        let edges = self.graph.edges(here)?;
        if let more @ 1.. = edges.end.saturating_sub(self.tries.len()) {
            reserve(&mut self.tries, more)?;
            self.tries.resize(edges.end, 0);
        }
        let fewest = self.tries[edges.clone()].iter().min().copied();
        let mut least_tried = edges.filter(|&edge| Some(self.tries[edge]) == fewest);
        let pick = self.rng.below(least_tried.clone().count());
        let edge = least_tried.nth(pick).expect("a position with a way on has a move");
        if self.tries[edge] == 0 {
            self.tried.try_push(edge)?;
        }
        self.tries[edge] += 1;
        Ok(edge)
    }
}
