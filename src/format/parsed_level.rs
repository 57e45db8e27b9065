//! This module defines what the parsers return: a [`ParsedLevel`] for each level, and a
//! [`ParsedDocument`] for the whole text. It also has the checks and errors for `key: value` pairs
//! that all formats share.

use std::ops::Range;

use super::native::pack_info::{ANY_THEME, PackInfo, ThemeCheck};
use super::source::{ParseError, ParseResult, excerpt, parse_error, quoted, try_to_owned};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Edge, Finish, Kind, Level, LevelFields, Metric, Place, Tiles};
use crate::memory::{TryPush, ensure_room};

/// This struct holds what a text says about one level: its grid, and any rules and tiles that came
/// with it. It is not validated yet, and a field is `None` if the text does not give it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsedLevel<'a> {
    /// The walls.
    pub grid: Grid,
    /// The puzzle, if the text names it or implies it by a name such as LeetCode's `maze =`. It is
    /// not inferred from the start and the goal.
    pub kind: Option<Kind>,
    /// The start.
    pub start: Option<Place>,
    /// The goal.
    pub goal: Option<Place>,
    /// The ball's finish rule.
    pub finish: Option<Finish>,
    /// The ball's metric.
    pub metric: Option<Metric>,
    /// The ball's tiles, which have not been checked against the grid yet.
    pub tiles: Tiles,
    /// The level's name.
    pub title: Option<String>,
    /// The lines that a game shows with the level.
    pub message: Option<String>,
    /// The value of `meta`, as JSON text.
    pub meta: Option<&'a str>,
    /// True if the picture is in a common dialect of ice puzzles, with `0` for a wall, `.` for
    /// floor and `F` for the goal. Such files imply `finish: pass` and `metric: moves`.
    pub(super) is_ice_puzzle: bool,
    /// True once the text has a rule for `edge`. `tiles` cannot tell `edge: wall` from no rule.
    pub(super) has_edge_rule: bool,
    /// True once the text has a rule for `tilt`, which may be `tilt: false`.
    pub(super) has_tilt_rule: bool,
}

/// An `Endpoint` names the start or the goal. As a number, it indexes a `[start, goal]` array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Endpoint {
    Start,
    Goal,
}

impl Endpoint {
    /// Records in `ends` that a picture has this endpoint at `cell`, drawn as `text`. Fails if the
    /// picture already had one.
    pub(super) fn record<'a>(
        self,
        ends: &mut [Option<Cell>; 2],
        cell: Cell,
        text: &'a str,
    ) -> ParseResult<'a, ()> {
        if ends[self as usize].replace(cell).is_none() {
            return Ok(());
        }
        let (found, key) = (quoted(text), ["start", "goal"][self as usize]);
        Err(parse_error!(text, "second-end", "{found} is a second {key}; keep one", found, key))
    }
}

/// These keys take one of a few fixed words as their value, as in `finish: pass`.
pub(super) const CHOICE_KEYS: [&str; 5] = ["puzzle", "finish", "metric", "edge", "tilt"];

impl<'a> ParsedLevel<'a> {
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            grid,
            kind: None,
            start: None,
            goal: None,
            finish: None,
            metric: None,
            tiles: Tiles::default(),
            title: None,
            message: None,
            meta: None,
            is_ice_puzzle: false,
            has_edge_rule: false,
            has_tilt_rule: false,
        }
    }

    /// Builds a validated level. The fields of `given` supply or override those of the text.
    pub(super) fn complete(self, given: LevelFields) -> Result<Level> {
        let Self { grid, kind: puzzle, start, goal, finish, metric, tiles, title, meta, .. } = self;
        let written = LevelFields { puzzle, start, goal, finish, metric, title, tiles };
        let mut level = Level::new(grid, given.over(written)?)?;
        level.check_ends()?;
        level.message = self.message.filter(|message| !message.is_empty());
        level.meta = meta.map(try_to_owned).transpose()?;
        Ok(level)
    }

    pub(super) fn end_mut(&mut self, end: Endpoint) -> &mut Option<Place> {
        match end {
            Endpoint::Start => &mut self.start,
            Endpoint::Goal => &mut self.goal,
        }
    }

    /// Sets the rule for one of [`CHOICE_KEYS`], in any letter case. Fails for any other key, for
    /// an unknown value, and if a snake would have a finish or a metric. It also fails for a value
    /// that contradicts an earlier one.
    pub(super) fn set_choice(&mut self, key: &'a str, value: &'a str) -> ParseResult<'a, ()> {
        let is = |name| key.eq_ignore_ascii_case(name);
        if is("puzzle") {
            let kind = choose(key, value, [Kind::Ball, Kind::Snake], Kind::name)?;
            set_once(&mut self.kind, key, kind)?;
        } else if is("finish") {
            let finish = choose(key, value, [Finish::Stop, Finish::Pass], Finish::name)?;
            set_once(&mut self.finish, key, finish)?;
        } else if is("metric") {
            let metric = choose(key, value, [Metric::Distance, Metric::Moves], Metric::name)?;
            set_once(&mut self.metric, key, metric)?;
        } else if is("edge") {
            let edge = choose(key, value, [Edge::Wall, Edge::Fall, Edge::Wrap], Edge::name)?;
            let is_set = self.has_edge_rule || self.tiles.edge != Edge::Wall;
            set_once(&mut is_set.then_some(self.tiles.edge), key, edge)?;
            (self.tiles.edge, self.has_edge_rule) = (edge, true);
        } else if is("tilt") {
            let tilt =
                choose(key, value, [true, false], |tilt| if tilt { "true" } else { "false" })?;
            let is_set = self.has_tilt_rule || self.tiles.tilt;
            set_once(&mut is_set.then_some(self.tiles.tilt), key, tilt)?;
            (self.tiles.tilt, self.has_tilt_rule) = (tilt, true);
        } else {
            return Err(unknown_key(key));
        }
        if self.kind == Some(Kind::Snake) && (self.finish.is_some() || self.metric.is_some()) {
            return Err(parse_error!(
                key,
                "snake-rule",
                "a snake level has no finish or metric; remove it"
            ));
        }
        Ok(())
    }
}

/// Stores `value` in `slot`. Fails with a repeated-key error if the slot holds a different value.
pub(super) fn set_once<'a, T: PartialEq>(
    slot: &mut Option<T>,
    key: &'a str,
    value: T,
) -> ParseResult<'a, ()> {
    if slot.as_ref().is_some_and(|old| *old != value) {
        return Err(repeated(key));
    }
    *slot = Some(value);
    Ok(())
}

/// Returns the choice whose name is `value`, ignoring letter case and quotes.
fn choose<'a, T: Copy, const N: usize>(
    key: &str,
    value: &'a str,
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> ParseResult<'a, T> {
    let word = value.trim_matches(['"', '\'']);
    let found = choices.into_iter().find(|&choice| word.eq_ignore_ascii_case(name(choice)));
    found.ok_or_else(|| bad_value(key, value, &choices.map(name).join(" or ")))
}

/// Returns the error "`key` must be `wanted`, not `value`", located at `value`.
pub(super) fn bad_value<'a>(key: &str, value: &'a str, wanted: &str) -> ParseError<'a> {
    let found = quoted(value.trim_matches(['"', '\'']));
    parse_error!(value, "bad-value", "{key} must be {wanted}, not {found}", key, wanted, found)
}

pub(super) fn repeated(key: &str) -> ParseError<'_> {
    parse_error!(
        key,
        "repeated-key",
        "the level already has a {key}; keep one of the two",
        key = excerpt(key)
    )
}

pub(super) fn unknown_key(key: &str) -> ParseError<'_> {
    parse_error!(
        key,
        "unknown-key",
        "{found} is no key of a level here; the keys are puzzle, start, goal, finish, metric, edge, tilt, title and message",
        found = quoted(key)
    )
}

/// A `SplitGrid` describes one grid that was read as several levels, because it has a blank line or
/// other gap in it.
pub(super) struct SplitGrid<'a> {
    /// The indices of the levels that are really parts of the grid.
    pub(super) parts: Range<usize>,
    /// The error to report if one of those levels turns out to be incomplete.
    pub(super) error: ParseError<'a>,
}

/// A `ParsedDocument` collects everything that is parsed from one text: its levels, and the pack's
/// metadata if it is a pack.
pub(super) struct ParsedDocument<'a> {
    /// The pack's metadata: its title, story, chapters and theme.
    pub(super) info: PackInfo<'a>,
    /// True if the text declares itself a pack, which is allowed to have no levels.
    pub(super) is_pack: bool,
    /// The levels, each with the slice of the text at which it starts.
    pub(super) levels: Vec<(&'a str, ParsedLevel<'a>)>,
    /// The number of levels that [`Self::push`] accepts.
    limit: usize,
}

impl<'a> ParsedDocument<'a> {
    /// Creates a document that accepts one level, and refuses a second.
    pub(super) fn for_one_level() -> Self {
        Self { limit: 1, ..Self::for_many_levels(ANY_THEME) }
    }

    /// Creates a document that accepts any number of levels, and validates a theme with `check`.
    pub(super) fn for_many_levels(check: ThemeCheck) -> Self {
        Self { info: PackInfo::new(check), is_pack: false, levels: Vec::new(), limit: usize::MAX }
    }

    /// Finds the first two consecutive levels that look like parts of one grid: they are equally
    /// wide, and together they have a start or a goal, but not two of either. For example:
    ///
    /// ```text
    /// S..#
    /// ....
    ///
    /// #..G
    /// ```
    pub(super) fn find_split_grid(&self) -> Option<SplitGrid<'a>> {
        let is_split = |above: &ParsedLevel, below: &ParsedLevel| {
            let ends = [(above.start, below.start), (above.goal, below.goal)];
            above.grid.cols() == below.grid.cols()
                && ends.iter().any(|(one, other)| one.or(*other).is_some())
                && ends.iter().all(|(one, other)| one.and(*other).is_none())
        };
        let above = self.levels.windows(2).position(|pair| is_split(&pair[0].1, &pair[1].1))?;
        let (start, below) = &self.levels[above + 1];
        // Include any parts further up that have neither a start nor a goal.
        let bare_parts = self.levels[..above].iter().rev().take_while(|(_, part)| {
            part.grid.cols() == below.grid.cols() && part.start.or(part.goal).is_none()
        });
        let error = parse_error!(
            start,
            "split-grid",
            "a gap above this line splits a grid in two; remove it, or give each level its own start and goal"
        );
        Some(SplitGrid { parts: above - bare_parts.count()..above + 2, error })
    }

    /// Adds a level that begins at `start` in the text. Fails if only one level was asked for and
    /// this is the second.
    pub(super) fn push(&mut self, start: &'a str, parsed: ParsedLevel<'a>) -> ParseResult<'a, ()> {
        if self.levels.len() == self.limit {
            return Err(parse_error!(
                start,
                "several-levels",
                "the grid has a gap above this line, or a second example or level starts here; keep one level in one grid, with each position as [row, col], or use parsePack"
            ));
        } else if !self.levels.is_empty() {
            // Each level makes small allocations, and there may be millions of levels.
            ensure_room(0)?;
        }
        Ok(self.levels.try_push((start, parsed))?)
    }
}
