//! New levels.

use std::ops::ControlFlow;

use super::conflict::not_found;
use super::generator::search;
use super::report::{Evaluator, Report};
use super::request::Request;
use crate::error::{Error, Result};
use crate::level::Level;

/// A level that meets every constraint of `request`. `on_progress` is told the share of the search
/// that is done, and may stop it.
///
/// ```
/// # use slidemaze::*;
/// let mut request = Request::new(Kind::Ball, 8, 8, "any seed");
/// request.constraints.min_moves = Some(12);
/// let level = generate(&request, &mut |_| std::ops::ControlFlow::Continue(()))?;
/// assert!(level.cost(&mut Budget::default())? >= Some(12));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// A request that is plainly impossible is refused at once. Any other that cannot be met spends
/// the budget, and the error names the options that conflict.
pub fn generate(
    request: &Request,
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Level> {
    let evaluator = &mut Evaluator::new(on_progress);
    match search(request, evaluator)? {
        Ok(level) => evaluator.budget.finish().map(|()| level),
        Err(nearest) => Err(explain(request, &nearest, evaluator)?),
    }
}

/// Why a search for `request` ended with no more than `nearest`.
pub(super) fn explain(
    request: &Request,
    nearest: &Report,
    evaluator: &mut Evaluator,
) -> Result<Error> {
    let unmet = match nearest.cost {
        // Only between a start and a goal that are both fixed can there be no way at all.
        None => "goal",
        Some(_) => request.checked()?.constraints.unmet(nearest).unwrap_or("tiles"),
    };
    not_found(unmet, nearest, request.wishes(), &mut |dropped| {
        Ok(search(&request.relaxed(dropped), evaluator)?.is_ok())
    })
}
