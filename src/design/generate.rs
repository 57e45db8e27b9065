//! New levels.

use std::ops::ControlFlow;

use super::conflict::not_found;
use super::generator::search;
use super::report::{Evaluator, Report};
use super::request::Request;
use crate::error::{Error, Result, out_of_range};
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Level};

/// A level of walls alone that meets every constraint of `request`. `on_progress` is told the share
/// of the search that is done, and stops it by returning an error.
///
/// ```
/// # use slidemaze::*;
/// let mut request = Request::new(Kind::Ball, 8, 8, "any seed");
/// request.min_moves = Some(12);
/// let (grid, puzzle) = generate(&request, &mut |_| Ok::<_, Error>(()))?;
/// let AnyPuzzle::Ball(ball) = puzzle else { unreachable!() };
/// assert!(cost(&grid, &ball)? >= Some(12));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Those of [`generate_level`], which is also the one for a request with tiles.
pub fn generate<E: From<Error>>(
    request: &Request,
    on_progress: &mut dyn FnMut(f64) -> Result<(), E>,
) -> Result<(Grid, AnyPuzzle), E> {
    if let Some(option) = request.beyond_walls() {
        return Err(out_of_range(option, "left out here; generate_level takes it").into());
    }
    let mut stop = None;
    let level = generate_level(request, &mut |done| {
        stop = on_progress(done).err();
        if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let level = level.map_err(|error| stop.unwrap_or_else(|| error.into()))?;
    Ok((level.grid().try_clone()?, level.puzzle()))
}

/// A level that meets every constraint of `request`. `on_progress` is told the share of the search
/// that is done, and may stop it.
///
/// # Errors
/// A request that is plainly impossible is refused at once. Any other that cannot be met spends
/// the budget, and the error names the options that conflict.
pub fn generate_level(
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
    let unmet = request.checked()?.unmet(nearest).unwrap_or("tiles");
    not_found(unmet, nearest, request.wishes(), &mut |dropped| {
        Ok(search(&request.relaxed(dropped), evaluator)?.is_ok())
    })
}
