//! The search for levels whose states are too many to number: those with several pieces or goals,
//! or a board that changes. It takes every tile, both metrics and tilt.
//!
//! It is A* over packed [`keys`], with its moves from a table of [`rolls`], and a [`bound`] that
//! follows from a [`relaxation`] of the rules.

mod bound;
mod first;
mod keys;
mod made;
mod pairs;
mod queue;
mod relaxation;
mod rolls;
mod search;
mod seen;
mod straight;
#[cfg(test)]
mod tests;

use self::bound::Bound;
use self::pairs::Pairs;
use self::relaxation::Relaxation;
use self::rolls::Roller;
use self::search::{Found, Search};
use super::terrain::Terrain;
use crate::error::{Result, Setback, unless};
use crate::grid::Heading;
use crate::level::{Place, Placement, State, Tile};
use crate::memory::{TryPush, try_collect, try_vec};
use crate::puzzles::moves::Solution;
use crate::search::{Analysis, Budget, Hashed, hashed};

#[derive(Clone, Copy)]
pub(crate) struct Pieces<'a> {
    pub(crate) terrain: Terrain<'a>,
    /// The pieces from number 1 on, and then the crates.
    pub(crate) others: &'a [Placement],
}

impl<'a> Pieces<'a> {
    pub(crate) fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        Ok(budget.proving(|budget| self.search(false, budget))?.map(|found| found.cost))
    }

    /// Finds a cheapest solution.
    ///
    /// A search forgets which of two alike pieces is which, so its moves are played again to number them.
    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let wants_first = self.start().pieces() == 1;
        let Some(found) = budget.proving(|budget| self.search(wants_first, budget))? else {
            return Ok(None);
        };
        let Terrain { grid, map, ball } = self.terrain;
        let (mut state, mut solution) = (self.start(), Solution::at(ball.start.into()));
        for action in found.actions {
            let (from, heading) =
                (grid.cell(action as usize / 4), Heading::ALL[action as usize % 4]);
            let can_move = |&piece: &usize| !self.terrain.is_home(&state, piece);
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

    pub(crate) fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        let (graph, cells) = (self.graph()?, self.terrain.grid.area());
        let blue_balls = 1 + self.others.iter().filter(|piece| piece.tile == Tile::BALL).count();
        budget.proving(|budget| hashed::analyze(&graph, cells, blue_balls, budget))
    }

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

    /// Runs A* with ever better bounds. `wants_first` asks for the route that is first in dictionary order.
    ///
    /// An easy level is solved in less time than a good bound takes to build. So the search first
    /// runs without each bound, for about as long as that would take.
    fn search(&self, wants_first: bool, budget: &mut Budget) -> Result<Option<Found>> {
        let roller = Roller::new(self.terrain, &self.without_idle_blockers()?)?;
        let (cells, max_states) = (self.terrain.grid.area(), budget.max_states);
        let run = |bound: &Bound, limit, budget: &mut Budget| {
            Search::new(&roller, bound, limit, wants_first)?.run(budget)
        };
        let trial = |bound: &Bound, states: usize, budget: &mut Budget| {
            let limit = max_states.unwrap_or(states).min(states);
            unless(Setback::TooManyStates, run(bound, Some(limit), budget))
        };

        let states = cells * (2 + self.terrain.map.gems().len()) / (8 * roller.keys.pieces);
        if let Some(outcome) = trial(&Bound::default(), states, budget)? {
            return Ok(outcome);
        }
        let relaxation = Relaxation::new(&self.terrain, &roller.keys, budget)?;
        let mut bound = Bound::new(&self.terrain, &roller.keys, &relaxation, budget)?;
        if Pairs::can_bound(&self.terrain, &roller.keys) {
            if let Some(outcome) = trial(&bound, cells * cells / 48, budget)? {
                return Ok(outcome);
            }
            bound.pairs = Some(Pairs::new(&self.terrain, &relaxation, budget)?);
        }
        run(&bound, max_states, budget)
    }

    /// The start without the blockers that are walled off from every ball and every portal. They can
    /// never help, and would only multiply the states. In a tilt their rolls count all the same.
    fn without_idle_blockers(&self) -> Result<State> {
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
