//! The search: wander among levels, favouring better ones, and keep the best that is acceptable.

use super::brief::Brief;
use super::candidate::Candidate;
use super::rng::Rng;
use super::sketch;
use crate::Error;

/// The loss of score that halves the chance of a change being kept.
const SEARCHING_HEAT: usize = 20;
const POLISHING_HEAT: usize = 8;

pub(super) fn search<E: From<Error>>(
    brief: &Brief,
    on_progress: &mut dyn FnMut(f64) -> Result<(), E>,
) -> Result<Candidate, E> {
    let mut rng = Rng::new(&brief.request.seed);
    let mut current = sketch::first(brief, &mut rng)?;
    let (mut best, mut best_rank) = (current.clone(), rank(brief, &current));
    let mut score = best_rank.score;
    let (mut tried, mut end, mut progress) = (0, brief.budget, 0.0_f64);
    let mut restart = brief.patience;
    while tried < end {
        if tried % 128 == 0 {
            let length = best.report.moves.min(brief.target) as f64 / (brief.target + 1) as f64;
            progress = progress.max((length + tried as f64 / end as f64) / 2.0);
            on_progress(progress)?;
        }
        tried += 1;
        if tried == restart {
            current = sketch::first(brief, &mut rng)?;
            score = brief.score(&current.report);
            restart += brief.patience;
        }
        let Some(next) = sketch::changed(&current, brief, &mut rng) else { continue };
        let next_rank = rank(brief, &next);
        if next_rank > best_rank {
            (best, best_rank) = (next.clone(), next_rank);
            restart = tried + brief.patience.max(brief.polish + 1);
            if best_rank.standing == Standing::Complete {
                end = end.min(tried + brief.polish);
            }
        }
        let heat = if end < brief.budget { POLISHING_HEAT } else { SEARCHING_HEAT };
        if score - next_rank.score <= rng.decaying(heat) as i64 {
            (current, score) = (next, next_rank.score);
        }
    }
    if !brief.is_met_by(&best.report) {
        return Err(brief.not_found(&best.report).into());
    }
    Ok(without_idle_walls(best, brief))
}

/// Compared by standing first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    standing: Standing,
    score: i64,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standing {
    Unacceptable,
    /// All that was asked for, but shorter than suits the size.
    Acceptable,
    Complete,
}

#[inline(never)]
fn rank(brief: &Brief, candidate: &Candidate) -> Rank {
    let standing = match brief.is_met_by(&candidate.report) {
        false => Standing::Unacceptable,
        true if candidate.report.moves < brief.target => Standing::Acceptable,
        true => Standing::Complete,
    };
    Rank { standing, score: brief.score(&candidate.report) }
}

/// Takes out each wall that the level is no worse without.
fn without_idle_walls(mut level: Candidate, brief: &Brief) -> Candidate {
    for cell in level.grid.cells() {
        if level.grid.is_wall(cell) {
            let mut grid = level.grid.clone();
            grid.flip(cell);
            match Candidate::new(grid, level.puzzle) {
                Some(barer) if rank(brief, &barer) >= rank(brief, &level) => level = barer,
                _ => {}
            }
        }
    }
    level
}
