//! Which tiles a level could do without.
//!
//! A tile *matters* if taking it away changes the par. So does a pit that the ball falls into by one
//! wrong move from a stop of the solution. Any other tile is *idle*.

use super::candidate::Candidate;
use super::mutate::{is_part_of, of_kind, tiles};
use super::report::Evaluator;
use crate::error::{Result, Setback};
use crate::level::{Level, Placement, Tile};
use crate::memory::try_collect;
use crate::puzzles::{Cause, Move};

/// The tiles that only a search can clear, given that each kind as a whole matters. Those that
/// `were_idle` come first, as the likeliest to settle the verdict on a change.
pub(super) fn suspects(
    level: &Level,
    candidate: &Candidate,
    were_idle: &[Placement],
    evaluator: &mut Evaluator,
) -> Result<Vec<Placement>> {
    let has_company = |placed: &Placement| {
        of_kind(candidate.layout(), placed.tile.traits().kind).nth(1).is_some()
    };
    let mut suspects = try_collect(tiles(candidate.layout()).filter(has_company))?;
    if suspects.iter().any(|placed| placed.tile == Tile::Pit) {
        clear_pitfalls(level, &mut suspects, evaluator)?;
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

fn clear_pitfalls(
    level: &Level,
    suspects: &mut Vec<Placement>,
    evaluator: &mut Evaluator,
) -> Result<()> {
    let Some(solution) = evaluator.solve(level)? else { return Ok(()) };
    let mut state = level.state();
    for (index, &right) in solution.moves.iter().enumerate() {
        for wrong in Move::ALL {
            if let Some((after, roll)) = level.step(state, 0, wrong, &mut |_| Ok(()))?
                && roll.loss == Some(Cause::Pit)
            {
                suspects.retain(|&placed| placed != Tile::Pit.at(after.cell(0)));
            }
        }
        let piece = solution.pieces.get(index).copied().unwrap_or(0);
        state = level.step(state, piece, right, &mut |_| Ok(()))?.map_or(state, |(next, _)| next);
    }
    Ok(())
}

impl Evaluator<'_> {
    pub(super) fn can_spare_kind(
        &mut self,
        level: &Candidate,
        par: Option<u32>,
        kind: Tile,
    ) -> Result<bool> {
        self.can_spare(level, par, &|placed| placed.tile.traits().kind == kind)
    }

    pub(super) fn can_spare_tile(
        &mut self,
        level: &Candidate,
        par: Option<u32>,
        tile: Placement,
    ) -> Result<bool> {
        self.can_spare(level, par, &|placed| is_part_of(tile, placed))
    }

    /// Whether `level` might still cost `par` without the tiles that are `gone`.
    fn can_spare(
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
