//! How long a simulated player takes to win. It is a model, and no measure of people.

use super::solver::Sources;
use crate::error::{Result, Setback, error, unless};
use crate::level::{AnyPuzzle, Ball, Level, Metric};
use crate::memory::{TryPush, lengthen};
use crate::rng::Rng;
use crate::search::{Budget, LazyGraph};

const GAMES: usize = 400;
/// Each trap on the way can double a game's length, so the player gives up after this many moves.
const PATIENCE: usize = 1_000_000;
/// No game is begun once so many moves have been made in all.
const TOTAL_MOVES: usize = 400_000;

/// Gives about how many moves the player made in all to find a difficulty of `mean`.
pub(crate) fn moves_to_rate(mean: f64) -> usize {
    (mean as usize * GAMES).min(TOTAL_MOVES).max(mean as usize)
}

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
        unless(Setback::TooManyStates, self.rate(budget))?.ok_or_else(|| {
            error!(
                TooLarge,
                "too-many-states",
                "the level has too many positions for its difficulty to be rated"
            )
            .marked(Setback::TooManyStates)
        })
    }

    fn rate(&self, budget: &mut Budget) -> Result<Option<f64>> {
        // The metric has no bearing on this, and it is far quicker to count moves.
        let level = self.with(match self.puzzle() {
            AnyPuzzle::Ball(ball) => AnyPuzzle::Ball(Ball { metric: Metric::Moves, ..ball }),
            snake @ AnyPuzzle::Snake(_) => snake,
        });
        let mut sources = Sources::default();
        let mut engine = sources.engine(&level, budget)?;
        if engine.solver().cost(budget)?.is_none() {
            return Ok(None);
        }
        let graph = engine.graph()?;
        let mean = match (graph.branching(), LazyGraph::new(&*graph, budget)?) {
            (..=u32::MOST, graph) => Player::<u32>::mean_moves(graph),
            (_, graph) => Player::<u128>::mean_moves(graph),
        };
        mean.map(Some)
    }
}

/// Some of the moves from a position, as a bit for each.
trait MoveSet: Copy + Default + PartialEq {
    const MOST: usize;

    fn first(count: usize) -> Self;

    /// Takes one out at random.
    fn take(&mut self, rng: &mut Rng) -> usize;
}

impl MoveSet for u128 {
    const MOST: usize = 128;

    fn first(count: usize) -> Self {
        Self::MAX.unbounded_shr(Self::BITS - count as u32)
    }

    fn take(&mut self, rng: &mut Rng) -> usize {
        let skipped = 0..rng.below(self.count_ones() as usize);
        let pick = skipped.fold(*self, |rest, _| rest & (rest - 1)).trailing_zeros();
        *self ^= 1 << pick;
        pick as usize
    }
}

/// For up to four moves. Their number divides twelve, so a draw of twelfths makes the same pick, and
/// need not wait for them to be counted.
impl MoveSet for u32 {
    const MOST: usize = 4;

    fn first(count: usize) -> Self {
        (1 << count) - 1
    }

    #[inline(always)]
    fn take(&mut self, rng: &mut Rng) -> usize {
        let pick = PICKS[rng.below(12)] >> (2 * *self) & 3;
        *self ^= 1 << pick;
        pick as usize
    }
}

/// For each draw of twelfths, the pick from each of the sixteen sets, in two bits.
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

// Where a move leads, if not to a position.
const UNKNOWN: u32 = u32::MAX;
const WON: u32 = u32::MAX - 1;

/// Positions are numbered as the player first comes to them. The start is 0.
struct Player<'a, 'b, Moves> {
    graph: LazyGraph<'a, 'b>,
    /// By node: its position.
    numbers: Vec<u32>,
    /// By position: its first edge in the graph; all its moves; and those tried least in this game.
    first_edges: Vec<usize>,
    all: Vec<Moves>,
    least_tried: Vec<Moves>,
    /// By position, then by move: where the player is after it, which is the start after a trap.
    onward: Vec<u32>,
}

impl<'a, 'b, Moves: MoveSet> Player<'a, 'b, Moves> {
    fn mean_moves(graph: LazyGraph<'a, 'b>) -> Result<f64> {
        let (numbers, first_edges, all, least_tried, onward) = Default::default();
        let mut player = Self { graph, numbers, first_edges, all, least_tried, onward };
        let (start, mut rng, mut games, mut total) = (player.arrive(0)?, Rng::new(""), 0, 0);
        while games < GAMES && total < TOTAL_MOVES {
            player.least_tried.copy_from_slice(&player.all);
            let (mut here, mut moves) = (start, 0);
            while here != WON && moves < PATIENCE {
                let last = player.wander(here, &mut moves, &mut rng);
                if player.onward[last] == UNKNOWN {
                    let edge = player.first_edges[last / Moves::MOST] + last % Moves::MOST;
                    player.onward[last] = player.arrive(player.graph.ends[edge] as usize)?;
                }
                here = player.onward[last];
            }
            (games, total) = (games + 1, total + moves);
        }
        Ok(total as f64 / games as f64)
    }

    /// Moves for as long as that leads to a known position, and gives the last move's place in
    /// `onward`. It stands apart so that its loop has all the registers.
    #[inline(never)]
    fn wander(&mut self, mut here: u32, moves: &mut usize, rng: &mut Rng) -> usize {
        let (least_tried, onward) = (&mut self.least_tried[..], &self.onward[..]);
        let (all, mut count, mut dice) = (&self.all[..least_tried.len()], *moves, rng.clone());
        loop {
            let mut left = least_tried[here as usize];
            let last = here as usize * Moves::MOST + left.take(&mut dice);
            let all = all[here as usize];
            least_tried[here as usize] = if left == Moves::default() { all } else { left };
            (here, count) = (onward[last], count + 1);
            if here as usize >= least_tried.len() || count == PATIENCE {
                (*moves, *rng) = (count, dice);
                return last;
            }
        }
    }

    /// Where the player is after a move to `node`.
    fn arrive(&mut self, node: usize) -> Result<u32> {
        if self.graph.is_goal(node) {
            return Ok(WON);
        } else if node > 0 && !self.graph.can_win(node)? {
            return Ok(0);
        }
        lengthen(&mut self.numbers, node + 1, UNKNOWN)?;
        if self.numbers[node] == UNKNOWN {
            let edges = self.graph.edges(node)?;
            self.numbers[node] = self.all.len() as u32;
            self.first_edges.try_push(edges.start)?;
            self.all.try_push(Moves::first(edges.len()))?;
            self.least_tried.try_push(Moves::first(edges.len()))?;
            lengthen(&mut self.onward, Moves::MOST * self.all.len(), UNKNOWN)?;
        }
        Ok(self.numbers[node])
    }
}
