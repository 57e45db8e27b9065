//! Levels as text. `docs/formats.md` describes each form.

mod alphabet;
mod code;
mod draft;
mod frame;
mod layout;
mod literal;
mod moving_ai;
mod picture;
mod scanner;
mod source;
mod table;
mod title;
mod write;

pub use alphabet::Legend;
pub use draft::{Draft, Place};
#[cfg(target_arch = "wasm32")]
pub(crate) use source::flaw;
pub use write::{Format, write};

use crate::grid::{check_area, check_size};
use crate::{ErrorCode, Result};

/// Reads a level in any form, and tells the form from the content.
///
/// ```
/// use slidemaze::Cell;
/// use slidemaze::format::{Legend, Place, parse};
///
/// let draft = parse("S.#\n..G", &Legend::default())?;
/// assert!(draft.grid.is_wall(Cell::new(0, 2)));
/// assert_eq!(draft.goal, Some(Place::Cell(Cell::new(1, 2))));
/// # Ok::<(), slidemaze::Error>(())
/// ```
///
/// # Errors
/// Text that cannot be read or reads two ways, more than 128 MiB of it, or over 4096×4096 cells.
pub fn parse<'a>(text: &'a str, legend: &Legend) -> Result<Draft<'a>> {
    if text.len() > 128 << 20 {
        return Err(ErrorCode::TooLarge.because("the text is longer than the limit of 128 MiB"));
    }
    let alphabet = alphabet::Alphabet::new(legend)?;
    frame::read(text, &alphabet).map_err(|flaw| flaw.placed_in(text))
}

fn check_limits(rows: usize, cols: usize) -> Result<()> {
    check_size(rows, cols)?;
    check_area(rows, cols, 4096, "a text form")
}
