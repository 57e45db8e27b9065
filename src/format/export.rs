//! Writes other people's forms, which hold less than a level can.

use super::output::{Export, Output};
use crate::error::{Error, Result, error};
use crate::level::{AnyPuzzle, Finish, Metric, Snake};

pub(super) fn csv(out: &mut Output, level: &Export) -> Result<()> {
    check_usual_rules(level, "csv")?;
    let marks = level.marks();
    match (level.puzzle, marks) {
        (AnyPuzzle::Ball(ball), _) if ball.finish == Finish::Pass => {
            return Err(would_lose("csv", "finish"));
        }
        (AnyPuzzle::Ball(_), [None, _]) => return Err(would_lose("csv", "start")),
        (AnyPuzzle::Ball(_), [_, None]) => return Err(would_lose("csv", "goal")),
        (AnyPuzzle::Ball(_) | AnyPuzzle::Snake(_), _) => {}
    }
    out.cells(level.grid, [",", "\n"], &|cell| {
        let mark = marks.iter().position(|&mark| mark == Some(cell));
        mark.map_or(level.digit(cell), |end| b"SG"[end])
    });
    out.push("\n");
    Ok(())
}

pub(super) fn leetcode(out: &mut Output, level: &Export) -> Result<()> {
    check_usual_rules(level, "leetcode")?;
    let (name, ends): (_, &[&str]) = match level.puzzle {
        AnyPuzzle::Snake(_) => ("grid", &[]),
        AnyPuzzle::Ball(ball) if ball.finish == Finish::Pass => ("maze", &["ball", "hole"]),
        AnyPuzzle::Ball(_) => ("maze", &["start", "destination"]),
    };
    write!(out, "{name} = [[");
    out.cells(level.grid, [",", "],["], &|cell| level.digit(cell));
    out.push("]]");
    for (name, place) in ends.iter().zip(level.puzzle.ends()) {
        write!(out, ", {name} = {place}");
    }
    Ok(())
}

fn check_usual_rules(level: &Export, format: &str) -> Result<()> {
    let usual = Snake::across(level.grid);
    let unusual = match level.puzzle {
        AnyPuzzle::Ball(ball) if ball.metric == Metric::Moves => Some("metric"),
        AnyPuzzle::Ball(_) => level.tiles.any_key(),
        AnyPuzzle::Snake(snake) if snake.start != usual.start => Some("start"),
        AnyPuzzle::Snake(snake) => (snake.goal != usual.goal).then_some("goal"),
    };
    unusual.map_or(Ok(()), |key| Err(would_lose(format, key)))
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
