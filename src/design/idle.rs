//! This module finds the tiles that a level could do without.
//!
//! A tile *matters* if removing it changes the level's cost. A hazard, such as a pit, also matters
//! if the ball can roll into it by one wrong move from a stop of the solution. Any other tile is
//! *idle*, and the generator tries to move it somewhere better.

use super::candidate::Candidate;
use super::mutate::{counted, of_kind};
use super::report::Evaluator;
use crate::error::{Recoverable, Result};
use crate::level::{Effect, Level, Placement};
use crate::memory::try_collect;
use crate::puzzles::{Event, Move};

/// Lists the tiles that might be idle, each of which takes a search to decide.
///
/// The caller has shown that each kind matters as a whole, so a tile that is alone of its kind is
/// left out. So are hazards that are one wrong move from the solution. Tiles in `were_idle` come
/// first: they are likely to be idle still, which lets the caller reject a change early.
pub(super) fn possibly_idle_tiles(
    level: &Level,
    candidate: &Candidate,
    were_idle: &[Placement],
    evaluator: &mut Evaluator,
) -> Result<Vec<Placement>> {
    let is_one_of_several =
        |placed: &Placement| of_kind(candidate.tiles(), placed.tile.kind()).nth(1).is_some();
    let mut suspects = try_collect(counted(candidate.tiles()).filter(is_one_of_several))?;
    if suspects.iter().any(is_hazard) {
        drop_hazards_near_solution(level, &mut suspects, evaluator)?;
    }
    let mut first = 0;
    for index in 0..suspects.len() {
        if were_idle.contains(&suspects[index]) {
            suspects.swap(first, index);
            first += 1;
        }
    }
    Ok(suspects)
}

/// Returns true for a tile that loses the piece that enters it, such as a pit.
fn is_hazard(placed: &Placement) -> bool {
    placed.tile.traits().effect == Effect::Lose
}

/// Removes from `suspects` each hazard that the ball enters by one wrong move from the solution.
fn drop_hazards_near_solution(
    level: &Level,
    suspects: &mut Vec<Placement>,
    evaluator: &mut Evaluator,
) -> Result<()> {
    let Some(solution) = evaluator.solve(level)? else { return Ok(()) };
    let mut state = level.state();
    for (index, &right) in solution.moves.iter().enumerate() {
        for wrong in Move::ALL {
            let mut listener = |event| {
                if let Event::Lose { at, .. } = event {
                    suspects.retain(|placed| !is_hazard(placed) || placed.at != at);
                }
            };
            level.step(state, 0, wrong, Some(&mut listener));
        }
        let piece = solution.pieces.get(index).copied().unwrap_or(0);
        state = level.step(state, piece, right, None).map_or(state, |(next, _)| next);
    }
    Ok(())
}

impl Evaluator<'_> {
    /// Returns true if `level` might still cost `optimal_cost` without the tiles that `is_removed`
    /// accepts. An inconclusive test counts as true: either the level is invalid without those
    /// tiles, or the search runs out of states before it proves a higher cost.
    pub(super) fn can_do_without(
        &mut self,
        level: &Candidate,
        optimal_cost: Option<u32>,
        is_removed: &dyn Fn(&Placement) -> bool,
    ) -> Result<bool> {
        let Some(without) = level.level_without(is_removed)? else { return Ok(true) };
        self.budget.ceiling = optimal_cost;
        match self.cost(&without) {
            Err(error) if error.is(Recoverable::TooManyStates) => {
                Ok(error.at_least() <= optimal_cost)
            }
            cost => Ok(cost? == optimal_cost),
        }
    }
}
