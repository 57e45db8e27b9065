//! Levels into text.

use super::draft::Place;
use super::scanner::Scanner;
use super::{check_limits, code};
use crate::{AnyPuzzle, Cell, Error, ErrorCode, Finish, Grid, Kind, Metric, Result, Snake};

/// A form to write a level in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Every rule, and `meta`.
    Json,
    /// A picture, with `key: value` lines for the rules that it cannot show.
    Text,
    /// A short, checksummed code for links.
    Code,
    /// A spreadsheet of 0, 1, `S` and `G`.
    Csv,
    /// The input of a LeetCode example.
    LeetCode,
}

/// Writes a level. `meta` is JSON text, which only [`Format::Json`] keeps.
///
/// # Errors
/// A position outside the grid, over 4096×4096 cells, or a format that would change the rules.
pub fn write(
    grid: &Grid,
    puzzle: &AnyPuzzle,
    meta: Option<&str>,
    format: Format,
) -> Result<String> {
    check_limits(grid.rows(), grid.cols())?;
    let level = Level::new(grid, puzzle)?;
    match format {
        Format::Json => level.json(meta),
        Format::Text => Ok(level.text()),
        Format::Code => Ok(code::write(grid, puzzle)),
        Format::Csv => level.csv(),
        Format::LeetCode => level.leetcode(),
    }
}

struct Level<'a> {
    grid: &'a Grid,
    puzzle: &'a AnyPuzzle,
    start: Place,
    goal: Place,
}

impl<'a> Level<'a> {
    fn new(grid: &'a Grid, puzzle: &'a AnyPuzzle) -> Result<Self> {
        let [start, goal] = Place::ends_of(puzzle);
        for (name, place) in [("start", start), ("goal", goal)] {
            let (Place::Cell(last) | Place::Pose(_, last)) = place;
            if !grid.contains(last) {
                let message = format!("the {name} {place} is outside the grid");
                return Err(ErrorCode::InvalidPosition.because(message));
            }
        }
        Ok(Self { grid, puzzle, start, goal })
    }

    fn json(&self, meta: Option<&str>) -> Result<String> {
        let (start, goal) = (self.start, self.goal);
        let kind = if let AnyPuzzle::Ball(_) = self.puzzle { Kind::Ball } else { Kind::Snake };
        let name = kind.name();
        let mut json = format!(
            "{{\n  \"slidemaze\": 1,\n  \"puzzle\": \"{name}\",\n  \"start\": {start},\n  \"goal\": {goal},\n"
        );
        if let AnyPuzzle::Ball(ball) = self.puzzle {
            let (finish, metric) = (ball.finish.name(), ball.metric.name());
            json += &format!("  \"finish\": \"{finish}\",\n  \"metric\": \"{metric}\",\n");
        }
        if let Some(meta) = meta {
            let unreadable =
                |_| ErrorCode::InvalidOption.because("meta is nested too deeply").about("meta");
            Scanner::whole(meta, Scanner::skip_value).map_err(unreadable)?;
            json += &format!("  \"meta\": {meta},\n");
        }
        json += "  \"grid\": [\n    [";
        self.draw(&mut json, "01", ",", "],\n    [", [None; 2]);
        Ok(json + "]\n  ]\n}\n")
    }

    fn text(&self) -> String {
        let mut text = String::new();
        match self.puzzle {
            AnyPuzzle::Snake(_) => text += "puzzle: snake\n",
            AnyPuzzle::Ball(ball) => {
                text += if ball.finish == Finish::Pass { "finish: pass\n" } else { "" };
                text += if ball.metric == Metric::Moves { "metric: moves\n" } else { "" };
            }
        }
        let marks = self.marks();
        for (name, place, mark) in [("start", self.start, marks[0]), ("goal", self.goal, marks[1])]
        {
            if mark.is_none() {
                text += &format!("{name}: {place}\n");
            }
        }
        self.draw(&mut text, ".#", "", "\n", marks);
        text + "\n"
    }

    fn csv(&self) -> Result<String> {
        let marks = self.marks();
        self.refuse_unusual_rules("csv")?;
        if let AnyPuzzle::Ball(ball) = self.puzzle {
            if ball.finish == Finish::Pass {
                return Err(would_lose("csv", "finish: 'pass'"));
            } else if marks.contains(&None) {
                return Err(would_lose(
                    "csv",
                    "a start or goal that is on a wall, or on the other",
                ));
            }
        }
        let mut csv = String::new();
        self.draw(&mut csv, "01", ",", "\n", marks);
        Ok(csv + "\n")
    }

    fn leetcode(&self) -> Result<String> {
        self.refuse_unusual_rules("leetcode")?;
        let (start, goal) = (self.start, self.goal);
        let (name, rest) = match self.puzzle {
            AnyPuzzle::Snake(_) => ("grid", String::new()),
            AnyPuzzle::Ball(ball) if ball.finish == Finish::Pass => {
                ("maze", format!(", ball = {start}, hole = {goal}"))
            }
            AnyPuzzle::Ball(_) => ("maze", format!(", start = {start}, destination = {goal}")),
        };
        let mut text = format!("{name} = [[");
        self.draw(&mut text, "01", ",", "],[", [None; 2]);
        Ok(text + "]]" + &rest)
    }

    fn refuse_unusual_rules(&self, format: &str) -> Result<()> {
        match *self.puzzle {
            AnyPuzzle::Ball(ball) if ball.metric == Metric::Moves => {
                Err(would_lose(format, "metric: 'moves'"))
            }
            AnyPuzzle::Snake(snake) if snake != Snake::across(self.grid) => {
                Err(would_lose(format, "a snake's own start or goal"))
            }
            _ => Ok(()),
        }
    }

    /// The start and the goal, where an `S` or a `G` can stand for them without hiding anything.
    fn marks(&self) -> [Option<Cell>; 2] {
        let mark = |place| match place {
            Place::Cell(cell) if !self.grid.is_wall(cell) => Some(cell),
            _ => None,
        };
        [mark(self.start), mark(self.goal).filter(|_| self.start != self.goal)]
    }

    /// `symbols` are the floor's and the wall's.
    #[inline(never)]
    fn draw(
        &self,
        text: &mut String,
        symbols: &str,
        between_cells: &str,
        between_rows: &str,
        marks: [Option<Cell>; 2],
    ) {
        for cell in self.grid.cells() {
            *text += if cell.col > 0 {
                between_cells
            } else if cell.row > 0 {
                between_rows
            } else {
                ""
            };
            let mark = marks.iter().position(|&mark| mark == Some(cell));
            let symbol = symbols.as_bytes()[usize::from(self.grid.is_wall(cell))];
            text.push(mark.map_or(symbol, |index| b"SG"[index]).into());
        }
    }
}

fn would_lose(format: &str, what: &str) -> Error {
    let message = format!("the {format} format cannot hold {what}; use json, text or code");
    ErrorCode::InvalidOption.because(message).about("format")
}
