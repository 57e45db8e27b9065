//! Levels with blockers or many gems, whose states are too many to number.
//!
//! A state's key is the index of the ball's cell, those of the blockers, and the gems. The blockers
//! are sorted, since one is as good as another.

use super::heuristic::Relaxation;
use super::ricochet::Ricochet;
use super::terrain::Terrain;
use crate::error::{Result, Setback, unless};
use crate::grid::Heading;
use crate::level::{Place, State};
use crate::memory::TryPush;
use crate::puzzles::moves::{Solution, Transition};
use crate::search::{Analysis, Budget, Hashed, Successors, hashed};

#[derive(Clone, Copy)]
pub(crate) struct Pieces<'a> {
    pub(crate) terrain: Terrain<'a>,
    pub(crate) start: State,
}

impl Pieces<'_> {
    pub(crate) fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        Ok(budget.proving(|budget| self.search(false, budget))?.map(|(cost, _)| cost))
    }

    /// A search forgets which blocker is which, so its moves are played again to number them.
    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let Some((_, moves)) = budget.proving(|budget| self.search(true, budget))? else {
            return Ok(None);
        };
        let (mut state, mut solution) = (self.start, Solution::at(self.start.place(0)));
        for action in moves {
            let (from, heading) = (action as usize / 4, Heading::ALL[action as usize % 4]);
            let mover = state.piece_on(self.terrain.grid.cell(from)).expect("a piece moved");
            let next = self.terrain.roll(&mut state, mover, heading, |_| {});
            let next = next.expect("a search makes only legal moves");
            budget.spend(next.cells)?;
            solution.push(heading.into(), state.place(0), next.cost)?;
            if state.pieces() > 1 {
                solution.pieces.try_push(mover)?;
            }
        }
        Ok(Some(solution))
    }

    pub(crate) fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        budget.proving(|budget| hashed::analyze(self, self.terrain.grid.area(), budget))
    }

    /// The cost, and each move as four times the index of the cell that it leaves, plus its heading.
    fn search(&self, wants_route: bool, budget: &mut Budget) -> Result<Option<(u32, Vec<u32>)>> {
        if let Some(tuned) = Ricochet::new(&self.terrain, &self.start)? {
            return Ok(tuned.solve(budget)?.map(|moves| (moves.len() as u32, moves)));
        }
        // An easy level is solved in less time than its heuristic takes to build.
        let (max_states, pieces) = (budget.max_states, self.start.pieces());
        let trial = self.terrain.grid.area() * (2 + self.terrain.map.gems.len()) / (8 * pieces);
        let trial = Some(max_states.unwrap_or(trial).min(trial));
        let easily = hashed::solve(self, &|_| 0, wants_route, trial, budget);
        if let Some(outcome) = unless(Setback::TooManyStates, easily)? {
            return Ok(outcome);
        }
        let relaxation = Relaxation::new(&self.terrain, pieces > 1, budget)?;
        let heuristic = |key: &[u16]| relaxation.estimate(key[0].into(), self.gems_of(key));
        hashed::solve(self, &heuristic, wants_route, max_states, budget)
    }

    fn pack(&self, state: &State, keys: &mut Vec<u16>) {
        let first = keys.len();
        let index = |piece| self.terrain.grid.index(state.cell(piece)) as u16;
        keys.extend((0..state.pieces()).map(index));
        // Insertion sort, since a move puts only one blocker out of order.
        for mut place in first + 2..keys.len() {
            while place > first + 1 && keys[place - 1] > keys[place] {
                keys.swap(place - 1, place);
                place -= 1;
            }
        }
        let words = self.terrain.map.gems.len().div_ceil(16);
        keys.extend((0..words).map(|word| (state.gems >> (16 * word)) as u16));
    }

    fn unpack(&self, key: &[u16]) -> State {
        let cell = |&index: &u16| self.terrain.grid.cell(index.into());
        let blockers = key[1..self.start.pieces()].iter().map(cell);
        State::new(cell(&key[0]).into(), blockers, self.gems_of(key))
    }

    fn gems_of(&self, key: &[u16]) -> u64 {
        key[self.start.pieces()..].iter().rfold(0, |bits, &word| bits << 16 | u64::from(word))
    }
}

impl Hashed for Pieces<'_> {
    fn start(&self) -> Vec<u16> {
        let mut key = Vec::new();
        self.pack(&self.start, &mut key);
        key
    }

    fn is_goal(&self, key: &[u16]) -> bool {
        let Terrain { grid, ball, .. } = self.terrain;
        usize::from(key[0]) == grid.index(ball.goal) && self.gems_of(key) == 0
    }

    fn branching(&self) -> usize {
        Heading::ALL.len() * self.start.pieces()
    }

    fn successors(&self, key: &[u16], found: &mut Successors, budget: &mut Budget) -> Result<()> {
        // One state is moved and put back, since a copy takes as long as a roll.
        let mut state = self.unpack(key);
        for (mover, &cell) in key[..state.pieces()].iter().enumerate() {
            let (from, gems) = (state.cell(mover), state.gems);
            for heading in Heading::ALL {
                let roll = self.terrain.roll(&mut state, mover, heading, |_| {});
                let Some(Transition { cost, cells, loss }) = roll else { continue };
                budget.spend(cells)?;
                if loss.is_none() {
                    self.pack(&state, &mut found.keys);
                    found.moves.push((4 * u32::from(cell) + heading as u32, cost));
                }
                state.put(mover, from.into());
                state.gems = gems;
            }
        }
        Ok(())
    }
}
