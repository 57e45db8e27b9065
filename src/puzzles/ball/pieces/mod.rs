//! This module solves the ball levels that have too many states to index an array: those with
//! several pieces or goals, with tiles that change, or with many gems. It handles every tile, both
//! metrics and tilt.
//!
//! The algorithm is A* over a hash table of states. A good order to read it in is:
//!
//! | module | job |
//! |---|---|
//! | [`keys`] | packs a state into a short array, its *key* |
//! | [`straight`] | looks up the rolls on which nothing happens, and prunes moves that commute |
//! | [`rolls`] | makes any move on a key |
//! | [`relaxation`] | builds an easier puzzle, whose costs are lower bounds on the real ones |
//! | [`bound`], [`pairs`] | turn those costs into the heuristic, which the code calls the *bound* |
//! | [`seen`], [`queue`] | hold A*'s closed set and open list |
//! | [`evaluator`] | makes a move and computes the bound of its result |
//! | [`search`] | runs A* |
//! | [`tie_break`] | picks the first of a lone ball's cheapest routes in dictionary order |

mod bound;
mod evaluator;
mod keys;
mod pairs;
mod queue;
mod relaxation;
mod rolls;
mod search;
mod seen;
mod straight;
#[cfg(test)]
mod tests;
mod tie_break;

use self::bound::LowerBound;
use self::pairs::PairBound;
use self::relaxation::Relaxation;
use self::rolls::Roller;
use self::search::{PieceRoute, PieceSearch};
use super::terrain::Terrain;
use crate::error::{Recoverable, Result, catch};
use crate::grid::Heading;
use crate::level::{Place, Placement, State, Tile};
use crate::memory::{TryPush, try_collect, try_vec};
use crate::puzzles::moves::Solution;
use crate::search::{Analysis, Budget, Hashed, hashed};

// Before it builds a bound, `PiecesSolver::search` makes a trial run without it. The next three
// constants set the limit of that trial: a rough estimate of how many states could be expanded in
// the time that the bound takes to build. A higher limit wastes more on a hard level, and a lower
// one builds the bound for more of the easy levels.

/// `BASE_PASSES` is the estimated work of building a [`LowerBound`], in passes over the cells. Each
/// gem adds one more pass.
const BASE_PASSES: usize = 2;
/// `CELLS_PER_PIECE` is the estimated work of expanding a state, for each of its pieces, measured
/// in cells of a pass over the board.
const CELLS_PER_PIECE: usize = 8;
/// `PAIRS_PER_STATE` is the estimated work of expanding a state, measured in entries filled in the
/// table of a [`PairBound`].
const PAIRS_PER_STATE: usize = 48;

/// `PiecesSolver` is the solver for one level. It is the entry point of this module.
#[derive(Clone, Copy)]
pub(crate) struct PiecesSolver<'a> {
    pub(crate) terrain: Terrain<'a>,
    /// The pieces from number 1 on, and then the crates. Piece 0 is the ball on the start.
    pub(crate) others: &'a [Placement],
}

impl<'a> PiecesSolver<'a> {
    /// Returns the cost of a cheapest solution, or `None` if the level is unsolvable.
    pub(crate) fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        Ok(budget.proving(|budget| self.search(false, budget))?.map(|found| found.cost))
    }

    /// Finds a cheapest solution, or returns `None` if there is none. With a single piece, it is
    /// the first in dictionary order.
    ///
    /// The search does not tell identical pieces apart, and names a move by the cell that it starts
    /// from. So the moves are replayed here to find the number of each piece.
    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let breaks_ties = self.start().pieces() == 1;
        let Some(found) = budget.proving(|budget| self.search(breaks_ties, budget))? else {
            return Ok(None);
        };
        let Terrain { grid, map, ball } = self.terrain;
        let (mut state, mut solution) = (self.start(), Solution::at(ball.start.into()));
        for action in found.actions {
            let (from, heading) =
                (grid.cell(action as usize / 4), Heading::ALL[action as usize % 4]);
            let can_move = |&piece: &usize| !self.terrain.is_home(&state, piece);
            // With a tilt or a single piece, `from` need not hold a piece, and piece 0 will do.
            let mover = state.pieces_on(from).find(can_move).unwrap_or(0);
            let next = self.terrain.make_move(&mut state, mover, heading, None);
            let next = next.expect("a search makes only legal moves");
            budget.spend(next.cells)?;
            solution.push(heading.into(), state.place(0), next.cost)?;
            if state.pieces() > 1 && !map.tilt {
                solution.pieces.try_push(mover)?;
            }
        }
        Ok(Some(solution))
    }

    /// Visits every reachable state, and counts the cheapest solutions and the traps. For each cell
    /// where a blue ball (the colour of the ball on `start`) can rest, it also finds the least cost
    /// from the start and the least cost to win.
    pub(crate) fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        let (graph, cells) = (self.graph()?, self.terrain.grid.area());
        let blue_balls = 1 + self.others.iter().filter(|piece| piece.tile == Tile::BALL).count();
        budget.proving(|budget| hashed::analyze(&graph, cells, blue_balls, budget))
    }

    /// Returns the level's graph of states, for the general searches.
    pub(crate) fn graph(&self) -> Result<impl Hashed + use<'a>> {
        Roller::new(self.terrain, &self.start())
    }

    fn start(&self) -> State {
        State::new(
            self.terrain.ball.start.into(),
            self.others.iter().copied(),
            self.terrain.map.all_items(),
        )
    }

    /// Runs A* with better and better bounds. `breaks_ties` asks for the route that is first in
    /// dictionary order.
    ///
    /// An easy level is solved in less time than a good bound takes to build. So before building
    /// each bound, this tries the search without it, limited to about as much work as the bound
    /// would take. The order is no bound, then [`LowerBound`], and then [`PairBound`] where that
    /// applies.
    fn search(&self, breaks_ties: bool, budget: &mut Budget) -> Result<Option<PieceRoute>> {
        let roller = Roller::new(self.terrain, &self.without_walled_off_blockers()?)?;
        let (cells, max_states) = (self.terrain.grid.area(), budget.max_states);
        let run = |bound: &LowerBound, limit, budget: &mut Budget| {
            PieceSearch::new(&roller, bound, limit, breaks_ties)?.run(budget)
        };
        // A trial returns `None` if it reaches its limit on states before it has an answer.
        let trial = |bound: &LowerBound, states: usize, budget: &mut Budget| {
            let limit = max_states.unwrap_or(states).min(states);
            catch(Recoverable::TooManyStates, run(bound, Some(limit), budget))
        };

        let passes = BASE_PASSES + self.terrain.map.gems().len();
        let states = cells * passes / (CELLS_PER_PIECE * roller.keys.pieces);
        if let Some(outcome) = trial(&LowerBound::default(), states, budget)? {
            return Ok(outcome);
        }
        let relaxation = Relaxation::new(&self.terrain, &roller.keys, budget)?;
        let mut bound = LowerBound::new(&self.terrain, &roller.keys, &relaxation, budget)?;
        if PairBound::can_bound(&self.terrain, &roller.keys) {
            if let Some(outcome) = trial(&bound, cells * cells / PAIRS_PER_STATE, budget)? {
                return Ok(outcome);
            }
            bound.pairs = Some(PairBound::new(&self.terrain, &relaxation, budget)?);
        }
        run(&bound, max_states, budget)
    }

    /// Returns the start state without the blockers that are walled off from every ball and every
    /// portal. They can never help, and would only multiply the states. In a level with blockers,
    /// crates that are walled off are dropped too.
    ///
    /// A level that tilts keeps all its blockers, because their rolls count towards the distance.
    fn without_walled_off_blockers(&self) -> Result<State> {
        let (Terrain { grid, map, .. }, start) = (self.terrain, self.start());
        if map.tilt || start.others().all(|piece| piece.tile != Tile::BLOCKER) {
            return Ok(start);
        }
        let balls = start.others().filter(|piece| piece.tile.kind() == Tile::BALL);
        let portals = map.portals().as_flattened().iter().copied();
        let mut pending =
            try_collect(balls.map(|ball| ball.at).chain([start.cell(0)]).chain(portals))?;
        let mut is_near = try_vec(false, grid.area())?;
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut is_near[grid.index(cell)], true) {
                let mut beside =
                    Heading::ALL.into_iter().flat_map(|side| self.terrain.ahead(cell, side));
                beside.try_for_each(|next| pending.try_push(next))?;
            }
        }
        let near = start.others().filter(|piece| is_near[grid.index(piece.at)]);
        Ok(State::new(start.place(0), near, start.items))
    }
}
