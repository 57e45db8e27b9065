//! This module defines [`LevelFields`], the description of a level as a caller or a parsed text
//! supplies it. Any field may be missing, so the module also merges two descriptions and fills in
//! the defaults.

use serde::Deserialize;

use super::place::Place;
use super::puzzle::{AnyPuzzle, Ball, Finish, Kind, Metric, Snake};
use super::tiles::Tiles;
use crate::error::{Recoverable, Result, error};
use crate::grid::Grid;

/// `LevelFields` describes a level's puzzle, tiles and title, but not its grid.
/// [`Level::new`](super::Level::new) fills in defaults for the fields that are `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct LevelFields {
    /// The kind of puzzle. It defaults to the ball if `start` or `goal` is a single cell, and is
    /// required otherwise.
    pub puzzle: Option<Kind>,
    /// The start. The ball requires one. The snake's defaults to the first two cells of the first
    /// row.
    pub start: Option<Place>,
    /// The goal. The ball requires one. The snake's defaults to the last two cells of the last row.
    pub goal: Option<Place>,
    /// The ball's finish rule, which defaults to [`Finish::Stop`]. It must be `None` for the snake.
    pub finish: Option<Finish>,
    /// The ball's cost metric, which defaults to [`Metric::Distance`]. It must be `None` for the
    /// snake.
    pub metric: Option<Metric>,
    /// The level's name.
    pub title: Option<String>,
    /// The tiles of a ball level. They must be empty for the snake.
    #[serde(skip)]
    pub tiles: Tiles,
}

impl From<AnyPuzzle> for LevelFields {
    fn from(puzzle: AnyPuzzle) -> Self {
        let [start, goal] = puzzle.ends().map(Some);
        let (finish, metric) = match puzzle {
            AnyPuzzle::Ball(ball) => (Some(ball.finish), Some(ball.metric)),
            AnyPuzzle::Snake(_) => (None, None),
        };
        Self { puzzle: Some(puzzle.kind()), start, goal, finish, metric, ..Self::default() }
    }
}

impl LevelFields {
    /// Merges the caller's options, `self`, over the fields that were parsed from a text. The
    /// options win where both have a value. Returns a parse error if a required field is in
    /// neither.
    pub(crate) fn over(self, text: Self) -> Result<Self> {
        let missing = |option| {
            error!(
                Parse,
                "missing-rule",
                "the text does not give the {option}; pass the {option} option",
                option
            )
            .about(option)
            .tagged(Recoverable::MissingRule)
        };
        let has_two_cells = [self.start, self.goal].into_iter().all(is_cell);
        let kind = (self.puzzle.or(has_two_cells.then_some(Kind::Ball)))
            .or(text.kind())
            .or(self.kind())
            .ok_or_else(|| missing("puzzle").with_choices(&["ball", "snake"]))?;
        // If the text is for the other puzzle, ignore its start, goal and rules. Its tiles are
        // still kept, so that they cause an error later instead of vanishing silently.
        let rules = if text.kind().unwrap_or(kind) == kind { &text } else { &self };
        let fields = Self {
            puzzle: Some(kind),
            start: self.start.or(rules.start),
            goal: self.goal.or(rules.goal),
            finish: self.finish.or(rules.finish.filter(|_| kind == Kind::Ball)),
            metric: self.metric.or(rules.metric.filter(|_| kind == Kind::Ball)),
            title: self.title.or(text.title),
            tiles: if self.tiles.is_empty() { text.tiles } else { self.tiles },
        };
        match (kind, fields.start, fields.goal) {
            (Kind::Ball, None, _) => Err(missing("start")),
            (Kind::Ball, _, None) => Err(missing("goal")),
            (Kind::Ball | Kind::Snake, ..) => Ok(fields),
        }
    }

    /// Returns an error if `kind` is the snake and a field that only the ball has is set.
    pub(crate) fn check_rules(&self, kind: Kind) -> Result<()> {
        let tiles = self.tiles.any_key();
        let for_ball = self.finish.map(|_| "finish").or(self.metric.map(|_| "metric")).or(tiles);
        match (kind, for_ball) {
            (Kind::Ball, _) | (Kind::Snake, None) => Ok(()),
            (Kind::Snake, Some(option)) => Err(ball_only(option)),
        }
    }

    /// Builds the puzzle with every default filled in. Fails if a required field is missing, or if
    /// a given start or goal does not fit `grid`.
    pub(super) fn complete(&self, grid: &Grid) -> Result<AnyPuzzle> {
        let kind = self.kind().ok_or_else(|| {
            error!(InvalidOption, "missing-puzzle", "the level does not say which puzzle it is")
                .about("puzzle")
                .with_choices(&["ball", "snake"])
        })?;
        self.check_rules(kind)?;
        Ok(match kind {
            Kind::Ball => {
                let cell = |place: Option<Place>, key| match place {
                    Some(place) => place.to_cell(key, grid),
                    None => Err(error!(
                        InvalidPosition,
                        "missing-position", "{key} is missing; a ball level needs one", key
                    )),
                };
                AnyPuzzle::Ball(Ball {
                    start: cell(self.start, "start")?,
                    goal: cell(self.goal, "goal")?,
                    finish: self.finish.unwrap_or_default(),
                    metric: self.metric.unwrap_or_default(),
                })
            }
            Kind::Snake => {
                let default = Snake::across(grid);
                AnyPuzzle::Snake(Snake {
                    start: self.start.map_or(Ok(default.start), |at| at.to_pose("start", grid))?,
                    goal: self.goal.map_or(Ok(default.goal), |at| at.to_pose("goal", grid))?,
                })
            }
        })
    }

    /// Returns the puzzle that is stated, or else the ball if the start or the goal is a single
    /// cell.
    fn kind(&self) -> Option<Kind> {
        self.puzzle.or((is_cell(self.start) || is_cell(self.goal)).then_some(Kind::Ball))
    }
}

/// Builds the error for an option that was passed for the snake but applies only to the ball.
pub(crate) fn ball_only(option: &'static str) -> crate::Error {
    error!(InvalidOption, "ball-only", "a snake level has no {option}; leave it out", option)
        .about(option)
}

fn is_cell(place: Option<Place>) -> bool {
    matches!(place, Some(Place::Cell(_)))
}
