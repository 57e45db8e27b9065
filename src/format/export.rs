//! This module writes the formats of other programs: CSV and LeetCode's input. They hold less than
//! a level can, so a level whose rules they would change is refused.

use super::output::{LevelToWrite, TextBuffer};
use crate::error::{Error, Result, error};
use crate::level::{AnyPuzzle, Finish, Metric, Snake};

/// Writes comma-separated rows of `0`, `1`, `S` and `G`. For a snake, only the walls are written.
pub(super) fn csv(out: &mut TextBuffer, level: &LevelToWrite) -> Result<()> {
    check_default_rules(level, "csv")?;
    let drawn_ends = level.drawable_ends();
    match (level.puzzle, drawn_ends) {
        (AnyPuzzle::Ball(ball), _) if ball.finish == Finish::Pass => {
            return Err(would_lose("csv", "finish"));
        }
        (AnyPuzzle::Ball(_), [None, _]) => return Err(would_lose("csv", "start")),
        (AnyPuzzle::Ball(_), [_, None]) => return Err(would_lose("csv", "goal")),
        (AnyPuzzle::Ball(_) | AnyPuzzle::Snake(_), _) => {}
    }
    out.cells(level.grid, [",", "\n"], &|cell| {
        let drawn = drawn_ends.iter().position(|&drawn| drawn == Some(cell));
        drawn.map_or(level.wall_digit(cell), |end| b"SG"[end])
    });
    out.push("\n");
    Ok(())
}

/// Writes the input of a LeetCode example, such as
/// `maze = [[0,1],[0,0]], start = [0,0], destination = [1,1]`. The variable names tell the reader
/// which puzzle and finish rule are meant.
pub(super) fn leetcode(out: &mut TextBuffer, level: &LevelToWrite) -> Result<()> {
    check_default_rules(level, "leetcode")?;
    let (name, ends): (_, &[&str]) = match level.puzzle {
        AnyPuzzle::Snake(_) => ("grid", &[]),
        AnyPuzzle::Ball(ball) if ball.finish == Finish::Pass => ("maze", &["ball", "hole"]),
        AnyPuzzle::Ball(_) => ("maze", &["start", "destination"]),
    };
    write!(out, "{name} = [[");
    out.cells(level.grid, [",", "],["], &|cell| level.wall_digit(cell));
    out.push("]]");
    for (name, place) in ends.iter().zip(level.puzzle.ends()) {
        write!(out, ", {name} = {place}");
    }
    Ok(())
}

/// Refuses what neither format can express: tiles, `edge`, `tilt`, `metric: moves`, and a snake
/// whose start or goal is not the default.
fn check_default_rules(level: &LevelToWrite, format: &str) -> Result<()> {
    let default = Snake::across(level.grid);
    let lost_key = match level.puzzle {
        AnyPuzzle::Ball(ball) if ball.metric == Metric::Moves => Some("metric"),
        AnyPuzzle::Ball(_) => level.tiles.any_key(),
        AnyPuzzle::Snake(snake) if snake.start != default.start => Some("start"),
        AnyPuzzle::Snake(snake) => (snake.goal != default.goal).then_some("goal"),
    };
    lost_key.map_or(Ok(()), |key| Err(would_lose(format, key)))
}

fn would_lose(format: &str, key: &str) -> Error {
    error!(
        InvalidOption,
        "would-lose",
        "the {format} format cannot hold this level's {key}; use json, text or code",
        format,
        key
    )
    .about("format")
}
