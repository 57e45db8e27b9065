//! This module is the public entry point for generating one level. It runs the search in
//! `generator.rs`, and turns a failure into an error that names the conflicting options.

use std::ops::ControlFlow;

use super::conflict::not_found_error;
use super::generator::search;
use super::report::{Evaluator, Report};
use super::request::Request;
use crate::error::{Error, Result};
use crate::level::Level;

/// Generates a level that meets every constraint of `request`. `on_progress` receives the fraction
/// of the search that is done, and may return `Break` to cancel it.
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
/// A request that is plainly impossible is refused at once. Any other that cannot be met fails
/// after the whole search, with an error that names the conflicting options.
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

/// Builds the error for a failed search, given the report on its best level. This runs further
/// quick searches to find which options conflict.
pub(super) fn explain(
    request: &Request,
    nearest: &Report,
    evaluator: &mut Evaluator,
) -> Result<Error> {
    let unmet = match nearest.cost {
        // The best level can be unsolvable only if the request fixes both the start and the goal.
        None => "goal",
        Some(_) => request.checked()?.constraints.first_unmet(nearest).unwrap_or("tiles"),
    };
    not_found_error(unmet, nearest, request.option_names(), &mut |dropped| {
        Ok(search(&request.relaxed(dropped), evaluator)?.is_ok())
    })
}
