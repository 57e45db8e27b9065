//! What a text says about a level, which need not be all of it.

use std::ops::Range;

use super::native::about::{ANY_THEME, About, ThemeCheck};
use super::source::{ParseError, Parsed, excerpt, owned, parse_error, quoted};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Edge, Finish, Kind, Level, LevelFields, Metric, Place, Tiles};
use crate::memory::{TryPush, ensure_room};

/// A grid, and whichever rules the text gave with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft<'a> {
    /// The walls.
    pub grid: Grid,
    /// The puzzle, if the text names or implies one other than by its start and goal.
    pub kind: Option<Kind>,
    /// The start.
    pub start: Option<Place>,
    /// The goal.
    pub goal: Option<Place>,
    /// The ball's finish rule.
    pub finish: Option<Finish>,
    /// The ball's metric.
    pub metric: Option<Metric>,
    /// The ball's tiles, which nothing has checked against the grid.
    pub tiles: Tiles,
    /// The level's name.
    pub title: Option<String>,
    /// The lines that a game shows with the level.
    pub message: Option<String>,
    /// The JSON text of the `meta` value, in the json and text forms.
    pub meta: Option<&'a str>,
    /// Whether the picture has `0` rocks among `.`, and `F` for its goal. Such files have rules of
    /// their own, which they do not state.
    pub(super) is_ice_puzzle: bool,
}

/// The start or the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Start,
    Goal,
}

impl End {
    /// Notes in `ends` that a picture has this end at `cell`, drawn as `text`.
    pub(super) fn mark<'a>(
        self,
        ends: &mut [Option<Cell>; 2],
        cell: Cell,
        text: &'a str,
    ) -> Parsed<'a, ()> {
        if ends[self as usize].replace(cell).is_none() {
            return Ok(());
        }
        let (found, key) = (quoted(text), ["start", "goal"][self as usize]);
        Err(parse_error!(text, "second-end", "{found} is a second {key}; keep one", found, key))
    }
}

/// The keys whose value is one of a few words.
pub(super) const CHOICE_KEYS: [&str; 5] = ["puzzle", "finish", "metric", "edge", "tilt"];

impl<'a> Draft<'a> {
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
        }
    }

    pub(super) fn complete(self, given: LevelFields) -> Result<Level> {
        let Self { grid, kind: puzzle, start, goal, finish, metric, tiles, title, meta, .. } = self;
        let written = LevelFields { puzzle, start, goal, finish, metric, title, tiles };
        let mut level = Level::new(grid, given.over(written)?)?;
        level.check_ends()?;
        level.message = self.message.filter(|message| !message.is_empty());
        level.meta = meta.map(owned).transpose()?;
        Ok(level)
    }

    pub(super) fn end_mut(&mut self, end: End) -> &mut Option<Place> {
        match end {
            End::Start => &mut self.start,
            End::Goal => &mut self.goal,
        }
    }

    /// Takes in one of [`CHOICE_KEYS`] in any letter case, and refuses any other key.
    pub(super) fn set_choice(&mut self, key: &'a str, value: &'a str) -> Parsed<'a, ()> {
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
            set_once(&mut Some(self.tiles.edge).filter(|&old| old != Edge::Wall), key, edge)?;
            self.tiles.edge = edge;
        } else if is("tilt") {
            let tilt =
                choose(key, value, [true, false], |tilt| if tilt { "true" } else { "false" })?;
            set_once(&mut self.tiles.tilt.then_some(true), key, tilt)?;
            self.tiles.tilt = tilt;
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

/// Fills `slot`, unless it already holds something else.
pub(super) fn set_once<'a, T: PartialEq>(
    slot: &mut Option<T>,
    key: &'a str,
    value: T,
) -> Parsed<'a, ()> {
    if slot.as_ref().is_some_and(|old| *old != value) {
        return Err(repeated(key));
    }
    *slot = Some(value);
    Ok(())
}

fn choose<'a, T: Copy, const N: usize>(
    key: &str,
    value: &'a str,
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> Parsed<'a, T> {
    let word = value.trim_matches(['"', '\'']);
    let found = choices.into_iter().find(|&choice| word.eq_ignore_ascii_case(name(choice)));
    found.ok_or_else(|| bad_value(key, value, &choices.map(name).join(" or ")))
}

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
        "{found} is no key of a level here; the rules are puzzle, start, goal, finish, metric, edge and tilt, and its words are title and message",
        found = quoted(key)
    )
}

/// One grid that was read as several levels.
pub(super) struct SplitGrid<'a> {
    /// Which of the levels it was read as.
    pub(super) parts: Range<usize>,
    pub(super) error: ParseError<'a>,
}

/// The levels of a text.
pub(super) struct Drafts<'a> {
    /// What the pack says about itself.
    pub(super) about: About<'a>,
    /// Whether the text says that it is a pack, which may then be empty.
    pub(super) is_pack: bool,
    /// Each with the place where it starts.
    pub(super) levels: Vec<(&'a str, Draft<'a>)>,
    limit: usize,
}

impl<'a> Drafts<'a> {
    /// Room for one level.
    pub(super) fn one() -> Self {
        Self { limit: 1, ..Self::any(ANY_THEME) }
    }

    pub(super) fn any(check: ThemeCheck) -> Self {
        Self { about: About::new(check), is_pack: false, levels: Vec::new(), limit: usize::MAX }
    }

    /// The first gap between two grids that look like parts of one: they are equally wide, and have
    /// a start or a goal between them but no second one.
    pub(super) fn split_grid(&self) -> Option<SplitGrid<'a>> {
        let is_split = |above: &Draft, below: &Draft| {
            let ends = [(above.start, below.start), (above.goal, below.goal)];
            above.grid.cols() == below.grid.cols()
                && ends.iter().any(|(one, other)| one.or(*other).is_some())
                && ends.iter().all(|(one, other)| one.and(*other).is_none())
        };
        let above = self.levels.windows(2).position(|pair| is_split(&pair[0].1, &pair[1].1))?;
        let (start, below) = &self.levels[above + 1];
        // Further gaps may have cut off parts that hold neither end.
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

    pub(super) fn push(&mut self, start: &'a str, draft: Draft<'a>) -> Parsed<'a, ()> {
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
        Ok(self.levels.try_push((start, draft))?)
    }
}
