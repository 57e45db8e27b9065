//! This module defines [`Error`], the crate's only error type, and the `error!` macro that builds
//! one.
//!
//! Besides its English message, an error has a stable code, a finer reason, and the values that the
//! message quotes. A caller can use those to handle the error or to translate the message.

use std::borrow::Cow;
use std::fmt;

/// This alias is the standard `Result`, with [`Error`] as the default error type.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Builds an [`Error`] from its code, its reason, and a message with the values that it quotes:
/// `error!(TooLarge, "too-many-gems", "there are {count} gems", count = gems.len())`.
macro_rules! error {
    ($code:ident, $reason:literal, $message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $(let $name = $crate::error::Value::from($crate::error::error!(@value $name $($value)?));)*
        $crate::Error::new(
            $crate::ErrorCode::$code,
            $reason,
            format_args!($message, $($name = $name),*),
            &[$((stringify!($name), &$name)),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use error;

/// An `ErrorCode` is the broad category of an [`Error`]. The codes are stable between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// The grid has no cells, rows of different lengths, or a cell that is neither 0 nor 1.
    InvalidGrid,
    /// A position is missing or outside the grid, or a tile is where it is not allowed.
    InvalidPosition,
    /// A piece starts where it cannot stand.
    StartBlocked,
    /// An option has an invalid value, or conflicts with another option.
    InvalidOption,
    /// The input or the search exceeds a limit, memory ran out, or the progress callback cancelled
    /// a search.
    TooLarge,
    /// The text cannot be parsed, or it is ambiguous.
    Parse,
    /// The generator or `repair` found no level that meets the request, or was cancelled.
    NotFound,
}

impl ErrorCode {
    /// Returns the name that JavaScript sees, such as `INVALID_GRID`.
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
}

/// A `Recoverable` tags an error that code inside the crate may catch and recover from. Users never
/// see the tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recoverable {
    /// A search reached its limit on states. The generator, for example, then skips that candidate.
    TooManyStates,
    /// Neither the parsed text nor the caller's options give the puzzle, the start or the goal.
    MissingRule,
}

/// A `Value` is a number or a string that the message of an [`Error`] quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count or a size.
    Number(usize),
    /// Any other value, spelled as it is in the message.
    Text(String),
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// An `Error` says why a call failed. It displays as a sentence that names the offending place and
/// value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(
    /// The details. `None` stands for [`OUT_OF_MEMORY`], so that error needs no allocation.
    Option<Box<Details>>,
);

/// `Details` holds the contents of an [`Error`], whose getters describe the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    reason: &'static str,
    message: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
    place: Option<(usize, usize)>,
    option: Option<&'static str>,
    choices: &'static [&'static str],
    at_least: Option<u32>,
    recoverable: Option<Recoverable>,
}

static OUT_OF_MEMORY: Details = Details {
    code: ErrorCode::TooLarge,
    reason: "out-of-memory",
    message: Cow::Borrowed("there is not enough memory left for this"),
    values: Vec::new(),
    place: None,
    option: None,
    choices: &[],
    at_least: None,
    recoverable: None,
};

impl Error {
    /// Returns the category of the error.
    pub fn code(&self) -> ErrorCode {
        self.details().code
    }

    /// Returns a stable name for the cause, such as `tiled-map`. It is more specific than the code.
    pub fn reason(&self) -> &'static str {
        self.details().reason
    }

    /// Returns the English sentence that the error displays as.
    pub fn message(&self) -> &str {
        &self.details().message
    }

    /// Returns the values that the message quotes, each with its name.
    pub fn values(&self) -> &[(&'static str, Value)] {
        &self.details().values
    }

    /// Returns the line and column of the error in the text that was being parsed, both counted
    /// from 1. Returns `None` if the error is not about a place in a text.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.details().place
    }

    /// Returns the name of the option that is at fault, or that the caller could pass to fix the
    /// error. Returns `None` if no single option is involved.
    pub fn option(&self) -> Option<&'static str> {
        self.details().option
    }

    /// Returns the values to choose from for [`Self::option`], such as `ball` and `snake` for
    /// `puzzle`. The list is empty if the error offers no choices.
    pub fn choices(&self) -> &'static [&'static str] {
        self.details().choices
    }

    /// Returns the lower bound that a search had proven when it gave up: no solution costs less
    /// than this. Returns `None` for other errors.
    pub fn at_least(&self) -> Option<u32> {
        self.details().at_least
    }

    /// Builds an error from its parts. Most code should call the [`error!`] macro instead.
    #[cold]
    pub(crate) fn new(
        code: ErrorCode,
        reason: &'static str,
        message: fmt::Arguments,
        values: &[(&'static str, &Value)],
    ) -> Self {
        let values = values.iter().map(|&(name, value)| (name, value.clone())).collect();
        let message = fmt::format(message).into();
        Self(Some(Box::new(Details { code, reason, message, values, ..OUT_OF_MEMORY.clone() })))
    }

    pub(crate) const fn out_of_memory() -> Self {
        Self(None)
    }

    /// Records a position in the parsed text, and puts it at the start of the message.
    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        self.with(|details| {
            details.message = format!("line {line}, column {column}: {}", details.message).into();
            details.place = Some((line, column));
        })
    }

    /// Records which option the error is about. See [`Self::option`].
    pub(crate) fn about(self, option: &'static str) -> Self {
        self.with(|details| details.option = Some(option))
    }

    /// Appends a suggested fix to the message, unless the error already has one. The suggestion's
    /// `name` is stored as the value `advice`, for callers that write their own messages.
    pub(crate) fn with_advice(self, name: &str, advice: &str) -> Self {
        self.with(|details| {
            if details.values.iter().all(|(key, _)| *key != "advice") {
                details.message = format!("{}; {advice}", details.message).into();
                details.values.push(("advice", name.into()));
            }
        })
    }

    pub(crate) fn with_choices(self, choices: &'static [&'static str]) -> Self {
        self.with(|details| details.choices = choices)
    }

    /// Tags the error as recoverable, so that [`Self::is`] and [`catch`] can recognise it.
    pub(crate) fn tagged(self, recoverable: Recoverable) -> Self {
        self.with(|details| details.recoverable = Some(recoverable))
    }

    pub(crate) fn is(&self, recoverable: Recoverable) -> bool {
        self.details().recoverable == Some(recoverable)
    }

    /// Records the lower bound that a failed search had proven. This may allocate, so a search that
    /// ran out of memory must drop its tables first.
    pub(crate) fn with_at_least(self, cost: u32) -> Self {
        self.with(|details| details.at_least = Some(cost))
    }

    fn details(&self) -> &Details {
        self.0.as_deref().unwrap_or(&OUT_OF_MEMORY)
    }

    fn with(self, change: impl FnOnce(&mut Details)) -> Self {
        let mut details = self.0.unwrap_or_else(|| Box::new(OUT_OF_MEMORY.clone()));
        change(&mut details);
        Self(Some(details))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// Catches one kind of error: returns `Ok(None)` if `result` failed with `recoverable`. Any other
/// error is passed on, and a success is wrapped in `Some`.
pub(crate) fn catch<T>(recoverable: Recoverable, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is(recoverable) => Ok(None),
        result => result.map(Some),
    }
}

/// Returns the ending of a noun that follows a number, as in "1 move" and "2 moves".
pub(crate) fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Builds the error for an option that has the right type but an invalid value. `wanted` completes
/// the sentence "{option} must be …".
pub(crate) fn out_of_range(option: &'static str, wanted: &str) -> Error {
    error!(InvalidOption, "out-of-range", "{option} must be {wanted}", option, wanted).about(option)
}
