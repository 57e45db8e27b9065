//! Levels with gems or blockers, whose state is more than the ball's cell.

use super::MAX_PIECES;
use super::bounds::Bounds;
use super::ricochet::Ricochet;
use super::terrain::{Layout, Terrain};
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::memory::TryPush;
use crate::puzzles::moves::Solution;
use crate::search::{Analysis, Budget, Hashed, Problem, hashed};

pub(crate) struct Pieces<'a> {
    terrain: Terrain<'a>,
    layout: Layout,
}

impl<'a> Pieces<'a> {
    pub(crate) fn new(terrain: Terrain<'a>, blockers: &[Cell]) -> Self {
        Self { terrain, layout: terrain.layout(blockers) }
    }

    pub(crate) fn cheapest(&self, budget: &mut Budget) -> Result<Option<u32>> {
        match Ricochet::new(&self.terrain, &self.layout.pieces)? {
            Some(tuned) => Ok(tuned.solve(budget)?.map(|moves| moves.len() as u32)),
            None => hashed::cost(&self.guided(budget)?, budget),
        }
    }

    pub(crate) fn route(&self, budget: &mut Budget) -> Result<Option<Solution<Cell>>> {
        if let Some(tuned) = Ricochet::new(&self.terrain, &self.layout.pieces)? {
            let Some(moves) = tuned.solve(budget)? else { return Ok(None) };
            let on_grid = |(from, heading)| (self.terrain.grid.cell(from), heading);
            return self.replay(moves.into_iter().map(on_grid)).map(Some);
        }
        let Some(route) = hashed::route(&self.guided(budget)?, budget)? else { return Ok(None) };
        self.replay(route.into_iter().map(|(action, ..)| action)).map(Some)
    }

    pub(crate) fn fields(&self, budget: &mut Budget) -> Result<Analysis> {
        hashed::analyze(&self.unguided(), budget, self.terrain.grid.area(), |state| {
            state.cells[0].into()
        })
    }

    /// The level as a search sees it, with no estimates.
    pub(crate) fn unguided(&self) -> Game<'_> {
        Game { level: self, bounds: None }
    }

    fn guided(&self, budget: &mut Budget) -> Result<Game<'_>> {
        let bounds = Bounds::new(&self.terrain, self.has_blockers(), budget);
        Ok(Game { level: self, bounds: Some(bounds.map_err(|error| error.with_at_least(0))?) })
    }

    fn has_blockers(&self) -> bool {
        self.layout.pieces.len() > 1
    }

    /// A search forgets which blocker is which, so its moves are played again to number them.
    fn replay(&self, moves: impl IntoIterator<Item = (Cell, Heading)>) -> Result<Solution<Cell>> {
        let mut layout = self.layout.clone();
        let mut solution = Solution::at(layout.pieces[0]);
        for (from, heading) in moves {
            let mover = layout.pieces.iter().take_while(|&&cell| cell != from).count();
            let roll = self.terrain.roll(&layout.pieces, layout.gems, mover, heading, drop);
            let roll = roll.expect("a search makes only legal moves");
            layout.apply(mover, roll);
            solution.push(heading.into(), layout.pieces[0], roll.cost)?;
            if self.has_blockers() {
                solution.pieces.try_push(mover)?;
            }
        }
        Ok(solution)
    }
}

/// The level as a search sees it.
pub(crate) struct Game<'a> {
    level: &'a Pieces<'a>,
    bounds: Option<Bounds>,
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The index of the ball's cell, then those of the blockers. These are sorted, since one
    /// blocker is as good as another.
    cells: [u16; MAX_PIECES],
    gems: u64,
}

impl Game<'_> {
    fn piece_count(&self) -> usize {
        self.level.layout.pieces.len()
    }

    fn index(&self, cell: Cell) -> u16 {
        self.level.terrain.grid.index(cell) as u16
    }

    fn sorted(&self, mut state: State) -> State {
        state.cells[1..self.piece_count()].sort_unstable();
        state
    }
}

impl Problem for Game<'_> {
    type State = State;
    /// The cell of the piece that moves, and its heading.
    type Action = (Cell, Heading);

    fn start(&self) -> State {
        let Layout { pieces, gems } = &self.level.layout;
        let cells =
            std::array::from_fn(|piece| pieces.get(piece).map_or(0, |&cell| self.index(cell)));
        self.sorted(State { cells, gems: *gems })
    }

    fn is_goal(&self, state: State) -> bool {
        let terrain = &self.level.terrain;
        terrain.is_won(terrain.grid.cell(state.cells[0].into()), state.gems)
    }

    fn successors(&self, from: State, mut visit: impl FnMut(Self::Action, State, u32)) {
        let terrain = &self.level.terrain;
        let mut pieces = [Cell::default(); MAX_PIECES];
        let pieces = &mut pieces[..self.piece_count()];
        for (piece, &index) in pieces.iter_mut().zip(&from.cells) {
            *piece = terrain.grid.cell(index.into());
        }
        for mover in 0..pieces.len() {
            for heading in Heading::ALL {
                let roll = terrain.roll(pieces, from.gems, mover, heading, drop);
                if let Some(roll) = roll.filter(|roll| !roll.is_lost) {
                    let mut to = State { gems: roll.gems, ..from };
                    to.cells[mover] = self.index(roll.to);
                    visit((pieces[mover], heading), self.sorted(to), roll.cost);
                }
            }
        }
    }

    fn estimate(&self, from: State) -> u32 {
        self.bounds.as_ref().map_or(0, |bounds| bounds.estimate(from.cells[0].into(), from.gems))
    }
}

impl Hashed for Game<'_> {
    fn branching(&self) -> usize {
        Heading::ALL.len() * self.piece_count()
    }

    fn key_len(&self) -> usize {
        self.piece_count() + self.level.terrain.map.gems.len().div_ceil(16)
    }

    fn pack(&self, state: State, key: &mut [u16]) {
        let (cells, gems) = key.split_at_mut(self.piece_count());
        cells.copy_from_slice(&state.cells[..cells.len()]);
        for (index, word) in gems.iter_mut().enumerate() {
            *word = (state.gems >> (16 * index)) as u16;
        }
    }

    fn unpack(&self, key: &[u16]) -> State {
        let (cells, gems) = key.split_at(self.piece_count());
        let gems = gems.iter().rfold(0, |bits, &word| bits << 16 | u64::from(word));
        let mut state = State { cells: [0; MAX_PIECES], gems };
        state.cells[..cells.len()].copy_from_slice(cells);
        state
    }
}
