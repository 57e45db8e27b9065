//! The one error type of the crate.

use std::fmt;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The stable kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// No cells, ragged rows, or a cell that is neither 0 nor 1.
    InvalidGrid,
    /// A position outside the grid.
    InvalidPosition,
    /// The start is on a wall, or does not fit in the grid.
    StartBlocked,
    /// An option that makes no sense, alone or with the others.
    InvalidOption,
    /// Past a limit, or past the memory there is.
    TooLarge,
    /// Text that cannot be read, or that reads two ways.
    Parse,
    /// The generator spent its budget.
    NotFound,
}

impl ErrorCode {
    /// The name that JavaScript sees, such as `INVALID_GRID`.
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidGrid => "INVALID_GRID",
            Self::InvalidPosition => "INVALID_POSITION",
            Self::StartBlocked => "START_BLOCKED",
            Self::InvalidOption => "INVALID_OPTION",
            Self::TooLarge => "TOO_LARGE",
            Self::Parse => "PARSE",
            Self::NotFound => "NOT_FOUND",
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> Error {
        Error(Box::new(Details { code: self, message: message.into(), place: None, option: None }))
    }
}

/// Why a call failed. It displays as a sentence that names the place and the value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    message: String,
    place: Option<(usize, usize)>,
    option: Option<&'static str>,
}

impl Error {
    /// The kind of failure.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The sentence that the error displays as.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line and column in the text that was being read, both from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    /// The option that is at fault, or that would settle the matter.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.message = format!("line {line}, column {column}: {}", self.0.message);
        self.0.place = Some((line, column));
        self
    }

    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.0.option = Some(option);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// `vec![value; len]`, except that running out of memory is an error and not the end of the module.
pub(crate) fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| out_of_memory())?;
    items.resize(len, value);
    Ok(items)
}

#[cold]
fn out_of_memory() -> Error {
    ErrorCode::TooLarge.because("there is not enough memory left for a grid of this size")
}
