//! Which tiles a level could do without.
//!
//! A tile *matters* if taking it away changes the par. So does a tile that loses, if the ball rolls
//! into it by one wrong move from a stop of the solution. Any other tile is *idle*.

use super::candidate::Candidate;
use super::mutate::{counted, of_kind};
use super::report::Evaluator;
use crate::error::{Result, Setback};
use crate::level::{Effect, Level, Placement};
use crate::memory::try_collect;
use crate::puzzles::{Event, Move};

/// The tiles that only a search can clear, given that each kind as a whole matters. Those that
/// `were_idle` come first, as the likeliest to settle the verdict on a change.
pub(super) fn suspects(
    level: &Level,
    candidate: &Candidate,
    were_idle: &[Placement],
    evaluator: &mut Evaluator,
) -> Result<Vec<Placement>> {
    let has_company =
        |placed: &Placement| of_kind(candidate.tiles(), placed.tile.kind()).nth(1).is_some();
    let mut suspects = try_collect(counted(candidate.tiles()).filter(has_company))?;
    if suspects.iter().any(is_hazard) {
        clear_hazards(level, &mut suspects, evaluator)?;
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

fn is_hazard(placed: &Placement) -> bool {
    placed.tile.traits().effect == Effect::Lose
}

/// Removes from `suspects` each hazard that the ball enters by one wrong move from the solution.
fn clear_hazards(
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
    /// Whether `level` might still cost `par` without the tiles that are `gone`.
    pub(super) fn can_spare(
        &mut self,
        level: &Candidate,
        par: Option<u32>,
        gone: &dyn Fn(&Placement) -> bool,
    ) -> Result<bool> {
        let Some(without) = level.level_without(gone)? else { return Ok(true) };
        self.budget.ceiling = par;
        match self.cost(&without) {
            Err(error) if error.is(Setback::TooManyStates) => Ok(error.at_least() <= par),
            cost => Ok(cost? == par),
        }
    }
}
