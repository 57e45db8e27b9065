//! This module rates a level's difficulty as the mean number of moves that a simulated player takes
//! to win. It is a model for putting levels in order, not a measurement of people.
//!
//! The player picks at random among the moves that it has tried least from its position. That needs
//! no counters: each position keeps a bit set of the moves not yet tried in the current round. A
//! move is removed when it is picked, and the set is refilled when it is empty.
//!
//! The graph of states is expanded only as far as the player goes, and each move's destination is
//! cached. So most moves cost one random draw and a few array lookups.

use super::solver::RollSources;
use crate::error::{Recoverable, Result, catch, error};
use crate::level::{AnyPuzzle, Ball, Level, Metric};
use crate::memory::{TryPush, lengthen};
use crate::rng::Rng;
use crate::search::{Budget, LazyGraph};

/// `GAMES` is the number of games that the mean is taken over, unless [`MAX_TOTAL_MOVES`] ends them
/// sooner. More games would give a steadier mean but take longer.
const GAMES: usize = 400;
/// The player gives up a game after this many moves. A cap is needed because each trap along the
/// route can double a game's length.
const MAX_GAME_MOVES: usize = 1_000_000;
/// No new game starts once this many moves have been made in total, which bounds the time spent on
/// a hard level.
const MAX_TOTAL_MOVES: usize = 400_000;

/// Estimates how many moves were simulated in total to arrive at a difficulty of `mean`. The
/// generator charges that work to its budget.
pub(crate) fn moves_to_rate(mean: f64) -> usize {
    (mean as usize * GAMES).min(MAX_TOTAL_MOVES).max(mean as usize)
}

impl Level {
    /// Returns the mean number of moves that a simulated player takes to win, or `None` if the
    /// level is unsolvable.
    ///
    /// From each position the player picks at random among the legal moves that it has tried least
    /// there. When it can no longer win, it goes back to the start at no cost. A game counts as a
    /// million moves at most. The same level always gives the same number.
    ///
    /// # Errors
    /// Fails as [`Level::cost`] does. The positions that the player visits also count against the
    /// `budget`.
    pub fn difficulty(&self, budget: &mut Budget) -> Result<Option<f64>> {
        catch(Recoverable::TooManyStates, self.rate(budget))?.ok_or_else(|| {
            error!(
                TooLarge,
                "too-many-states",
                "the level has too many positions for its difficulty to be rated"
            )
            .tagged(Recoverable::TooManyStates)
        })
    }

    fn rate(&self, budget: &mut Budget) -> Result<Option<f64>> {
        // The metric does not affect the rating, and a search by moves is far faster than by
        // distance.
        let level = self.with(match self.puzzle() {
            AnyPuzzle::Ball(ball) => AnyPuzzle::Ball(Ball { metric: Metric::Moves, ..ball }),
            snake @ AnyPuzzle::Snake(_) => snake,
        });
        let mut sources = RollSources::default();
        let mut engine = sources.engine(&level, budget)?;
        if engine.solver().cost(budget)?.is_none() {
            return Ok(None);
        }
        let graph = engine.graph()?;
        let mean = match (graph.branching(), LazyGraph::new(&*graph, budget)?) {
            (..=u32::CAPACITY, graph) => SimulatedPlayer::<u32>::mean_moves(graph),
            (_, graph) => SimulatedPlayer::<u128>::mean_moves(graph),
        };
        mean.map(Some)
    }
}

/// A `MoveSet` is a bit set of the moves from one position.
trait MoveSet: Copy + Default + PartialEq {
    /// The set can hold this many moves.
    const CAPACITY: usize;

    /// Returns the set of the moves `0..count`.
    fn full(count: usize) -> Self;

    /// Removes a random move from the set, which must not be empty, and returns its index.
    fn take(&mut self, rng: &mut Rng) -> usize;
}

/// A `u128` is the general set, with room for four moves for each of 32 pieces.
impl MoveSet for u128 {
    const CAPACITY: usize = 128;

    fn full(count: usize) -> Self {
        Self::MAX.unbounded_shr(Self::BITS - count as u32)
    }

    fn take(&mut self, rng: &mut Rng) -> usize {
        let skipped = 0..rng.below(self.count_ones() as usize);
        let pick = skipped.fold(*self, |rest, _| rest & (rest - 1)).trailing_zeros();
        *self ^= 1 << pick;
        pick as usize
    }
}

/// A `u32` is the fast set, for up to four moves. The number of moves in it is always a divisor of
/// 12, so a random draw below 12 picks the same move as a draw below that number would. The draw
/// therefore need not wait for the moves to be counted, and the pick is a lookup in [`PICKS`].
impl MoveSet for u32 {
    const CAPACITY: usize = 4;

    fn full(count: usize) -> Self {
        (1 << count) - 1
    }

    #[inline(always)]
    fn take(&mut self, rng: &mut Rng) -> usize {
        let pick = PICKS[rng.below(12)] >> (2 * *self) & 3;
        *self ^= 1 << pick;
        pick as usize
    }
}

/// `PICKS[draw]` holds the move that a draw picks from each of the 16 possible sets, in two bits
/// per set. For the set {0, 2, 3}, draws 0 to 3 pick move 0, draws 4 to 7 pick move 2, and draws 8
/// to 11 pick move 3.
static PICKS: [u32; 12] = {
    let (mut picks, mut index) = ([0; 12], 0_u32);
    while index < 12 * 16 {
        let (draw, set) = (index / 16, index % 16);
        let (mut rest, mut skipped) = (set, draw * set.count_ones() / 12);
        while skipped > 0 {
            (rest, skipped) = (rest & (rest - 1), skipped - 1);
        }
        picks[draw as usize] |= (rest.trailing_zeros() % 4) << (2 * set);
        index += 1;
    }
    picks
};

/// `UNKNOWN` marks a position that has not been looked up yet.
const UNKNOWN: u32 = u32::MAX;
/// `WON` stands in for the position after a move that wins.
const WON: u32 = u32::MAX - 1;

/// A `SimulatedPlayer` plays a level repeatedly. It numbers the *positions*, which are the graph's
/// nodes that it has stood on, in the order of its first visits. The start is position 0.
struct SimulatedPlayer<'a, 'b, Moves> {
    graph: LazyGraph<'a, 'b>,
    /// The position of each node of the graph, or [`UNKNOWN`].
    positions: Vec<u32>,
    /// The index in the graph of each position's first edge.
    first_edges: Vec<usize>,
    /// The set of all legal moves from each position.
    all: Vec<Moves>,
    /// The set of moves from each position that have been tried least in the current game.
    least_tried: Vec<Moves>,
    /// The position after each move, indexed by `position * Moves::CAPACITY + move`. A move into a
    /// trap leads to the start.
    next_positions: Vec<u32>,
}

impl<'a, 'b, Moves: MoveSet> SimulatedPlayer<'a, 'b, Moves> {
    /// Plays the games on a solvable level, and returns their mean length.
    fn mean_moves(graph: LazyGraph<'a, 'b>) -> Result<f64> {
        let (positions, first_edges, all, least_tried, next_positions) = Default::default();
        let mut player = Self { graph, positions, first_edges, all, least_tried, next_positions };
        let (start, mut rng, mut games, mut total) =
            (player.position_after(0)?, Rng::new(""), 0, 0);
        while games < GAMES && total < MAX_TOTAL_MOVES {
            player.least_tried.copy_from_slice(&player.all);
            let (mut here, mut moves) = (start, 0);
            while here != WON && moves < MAX_GAME_MOVES {
                let last = player.play_known_moves(here, &mut moves, &mut rng);
                if player.next_positions[last] == UNKNOWN {
                    let edge = player.first_edges[last / Moves::CAPACITY] + last % Moves::CAPACITY;
                    player.next_positions[last] =
                        player.position_after(player.graph.ends[edge] as usize)?;
                }
                here = player.next_positions[last];
            }
            (games, total) = (games + 1, total + moves);
        }
        Ok(total as f64 / games as f64)
    }

    /// Plays from `here` until a move wins, has an unknown destination, or reaches the cap on
    /// moves. Returns that move's index in `next_positions`. This is the hot loop, and it is not
    /// inlined so that it has all the registers to itself.
    #[inline(never)]
    fn play_known_moves(&mut self, mut here: u32, moves: &mut usize, rng: &mut Rng) -> usize {
        let (least_tried, next_positions) = (&mut self.least_tried[..], &self.next_positions[..]);
        let (all, mut count, mut local_rng) = (&self.all[..least_tried.len()], *moves, rng.clone());
        loop {
            let mut left = least_tried[here as usize];
            let last = here as usize * Moves::CAPACITY + left.take(&mut local_rng);
            let all = all[here as usize];
            least_tried[here as usize] = if left == Moves::default() { all } else { left };
            (here, count) = (next_positions[last], count + 1);
            if here as usize >= least_tried.len() || count == MAX_GAME_MOVES {
                (*moves, *rng) = (count, local_rng);
                return last;
            }
        }
    }

    /// Returns the player's position after a move to `node`: [`WON`] for a goal, the start for a
    /// trap, or else the node's own position, which is added on the first visit.
    fn position_after(&mut self, node: usize) -> Result<u32> {
        if self.graph.is_goal(node) {
            return Ok(WON);
        } else if node > 0 && !self.graph.can_win(node)? {
            return Ok(0);
        }
        lengthen(&mut self.positions, node + 1, UNKNOWN)?;
        if self.positions[node] == UNKNOWN {
            let edges = self.graph.edges(node)?;
            self.positions[node] = self.all.len() as u32;
            self.first_edges.try_push(edges.start)?;
            self.all.try_push(Moves::full(edges.len()))?;
            self.least_tried.try_push(Moves::full(edges.len()))?;
            lengthen(&mut self.next_positions, Moves::CAPACITY * self.all.len(), UNKNOWN)?;
        }
        Ok(self.positions[node])
    }
}
