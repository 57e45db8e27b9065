//! What someone says about a level, which need not be all of it.

use serde::Deserialize;

use super::place::Place;
use super::puzzle::{AnyPuzzle, Ball, Finish, Kind, Metric, Snake};
use super::tiles::Tiles;
use crate::error::{Result, Setback, error};
use crate::grid::Grid;

/// All of a level but its grid. [`Level::new`](super::Level::new) fills in what is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct LevelFields {
    /// If left out, a start or goal that is one cell makes it the ball.
    pub puzzle: Option<Kind>,
    /// The ball needs one. The snake's is the first two cells.
    pub start: Option<Place>,
    /// The ball needs one. The snake's is the last two cells.
    pub goal: Option<Place>,
    /// For the ball: [`Finish::Stop`] if left out.
    pub finish: Option<Finish>,
    /// For the ball: [`Metric::Distance`] if left out.
    pub metric: Option<Metric>,
    /// The level's name.
    pub title: Option<String>,
    /// For the ball.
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
    /// These fields, with the gaps filled from what a text says. What both leave out, and a level
    /// cannot do without, is a fault of the text.
    pub(crate) fn over(self, text: Self) -> Result<Self> {
        let missing = |option| {
            error!(
                Parse,
                "missing-rule",
                "the text does not give the {option}; pass the {option} option",
                option
            )
            .about(option)
            .marked(Setback::MissingRule)
        };
        let has_two_cells = [self.start, self.goal].into_iter().all(is_cell);
        let kind = (self.puzzle.or(has_two_cells.then_some(Kind::Ball)))
            .or(text.kind())
            .or(self.kind())
            .ok_or_else(|| missing("puzzle").with_choices(&["ball", "snake"]))?;
        // The rules of one puzzle say nothing about the other. Tiles are never dropped in silence.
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

    /// Refuses, for the snake, what only the ball has.
    pub(crate) fn check_rules(&self, kind: Kind) -> Result<()> {
        let tiles = self.tiles.any_key();
        let for_ball = self.finish.map(|_| "finish").or(self.metric.map(|_| "metric")).or(tiles);
        match (kind, for_ball) {
            (Kind::Ball, _) | (Kind::Snake, None) => Ok(()),
            (Kind::Snake, Some(option)) => Err(ball_only(option)),
        }
    }

    /// The puzzle with every rule spelt out.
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
                let usual = Snake::across(grid);
                AnyPuzzle::Snake(Snake {
                    start: self.start.map_or(Ok(usual.start), |at| at.to_pose("start", grid))?,
                    goal: self.goal.map_or(Ok(usual.goal), |at| at.to_pose("goal", grid))?,
                })
            }
        })
    }

    fn kind(&self) -> Option<Kind> {
        self.puzzle.or((is_cell(self.start) || is_cell(self.goal)).then_some(Kind::Ball))
    }
}

pub(crate) fn ball_only(option: &'static str) -> crate::Error {
    error!(InvalidOption, "ball-only", "a snake level has no {option}; leave it out", option)
        .about(option)
}

fn is_cell(place: Option<Place>) -> bool {
    matches!(place, Some(Place::Cell(_)))
}
