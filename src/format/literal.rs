//! JSON, and LeetCode examples as they are pasted.

use super::draft::{Draft, check_version, repeated};
use super::scanner::Scanner;
use super::source::{Lines, Read, after, flaw, quoted, which};
use crate::{Finish, Kind};

pub(super) const USE_PARSE_TILED: &str =
    "this looks like a Tiled map; read it with parseTiled from 'slidemaze/tiled'";

/// Whether a literal begins on this line.
pub(super) fn begins(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    if has_label(&mut scanner, ["input", "输入"]) {
        return true;
    }
    let is_named = name(&mut scanner).is_some();
    if scanner.eat('[') {
        // `[Level 1]` is a title.
        !scanner.peek().is_some_and(|c| c.is_ascii_alphabetic() || !c.is_ascii())
            || scanner.is_at_bracket()
    } else {
        scanner.peek().map_or(is_named, |c| c == '{')
    }
}

pub(super) fn read(text: &str) -> Read<'_, Draft<'_>> {
    let mut ahead = Scanner::new(text);
    if ahead.eat('{') && !ahead.is_at_bracket() {
        Scanner::whole(text, level_object)
    } else {
        example(Scanner::new(text))
    }
}

fn level_object<'a>(scanner: &mut Scanner<'a>) -> Read<'a, Draft<'a>> {
    let (start, mut entries) = (scanner.rest, Vec::new());
    scanner.list(&mut |scanner| {
        let key = scanner.skip_value()?.trim_matches(['"', '\'']);
        if which(key, &["layers", "tilesets", "tiledversion"]).is_some() {
            return Err(flaw(key, USE_PARSE_TILED));
        } else if !scanner.eat(':') {
            return Err(scanner.expected("a colon"));
        }
        let value = scanner.skip_value()?;
        if key == "slidemaze" {
            check_version(value)?;
        }
        // No level has this many keys, so one of these will be refused.
        if entries.len() < 32 {
            entries.push((key, value));
        }
        Ok(())
    })?;
    let grid = entries.iter().position(|entry| entry.0 == "grid");
    let grid =
        grid.ok_or_else(|| flaw(start, "this object has no \"grid\", so it is not a level"))?;
    let mut draft = Draft::new(Scanner::whole(entries.remove(grid).1, Scanner::grid)?);
    for (key, value) in entries {
        match key {
            "meta" if draft.meta.is_none() => draft.meta = Some(value),
            "meta" | "grid" => return Err(repeated(key)),
            _ => draft.set(key, value)?,
        }
    }
    Ok(draft)
}

/// The names of the grid, of the start and of the goal.
const NAMES: [&[&str]; 3] =
    [&["grid", "maze"], &["start", "ball"], &["destination", "goal", "hole"]];

/// Named values in any order, or bare ones in the order of [`NAMES`].
fn example(mut scanner: Scanner<'_>) -> Read<'_, Draft<'_>> {
    has_label(&mut scanner, ["input", "输入"]);
    let (start, mut grid, mut places, mut names) = (scanner, None, [None; 2], [None; 3]);
    while scanner.peek().is_some() && !has_label(&mut scanner, ["output", "输出"]) {
        let (at, name) = (scanner.rest, name(&mut scanner));
        if name.is_none() && !scanner.is_at_bracket() && !begins(at) {
            return Err(scanner.expected("a value such as start = [0,4], or Output"));
        }
        let role = match name {
            Some(name) => {
                NAMES.iter().position(|names| which(name, names).is_some()).ok_or_else(|| {
                    let known = "grid, maze, start, destination, ball or hole";
                    flaw(
                        name,
                        &format!("{} is not a name that an example has: {known}", quoted(name)),
                    )
                })?
            }
            None if scanner.is_at_bracket() => names.iter().position(Option::is_none).unwrap_or(0),
            None => 0,
        };
        if names[role].replace(name.unwrap_or_default()).is_some() {
            return Err(flaw(at, SECOND_EXAMPLE));
        }
        match role {
            0 => grid = Some(scanner.grid()?),
            _ => places[role - 1] = Some(scanner.place()?),
        }
        _ = scanner.eat(',') || scanner.eat(';') || scanner.eat('。');
    }
    refuse_second_example(scanner.rest)?;

    let mut draft = Draft::new(grid.ok_or_else(|| start.expected("grid = [[…]] or maze = [[…]]"))?);
    [draft.start, draft.goal] = places;
    let is_named =
        |role: usize, name| names[role].is_some_and(|found| which(found, &[name]).is_some());
    if is_named(0, "maze") {
        draft.kind = Some(Kind::Ball);
    } else if is_named(0, "grid") && places == [None; 2] {
        draft.kind = Some(Kind::Snake);
    }
    draft.finish = is_named(2, "hole").then_some(Finish::Pass);
    Ok(draft)
}

const SECOND_EXAMPLE: &str = "a second example, or a second value, starts here; keep one";

/// Looks through the answer and its explanation, which may well have brackets of its own.
fn refuse_second_example(text: &str) -> Read<'_, ()> {
    for line in Lines::new(text) {
        let mut scanner = Scanner::new(line);
        let is_grid = |name| which(name, NAMES[0]).is_some();
        if has_label(&mut scanner, ["input", "输入"]) || name(&mut scanner).is_some_and(is_grid) {
            return Err(flaw(line, SECOND_EXAMPLE));
        }
    }
    Ok(())
}

/// Takes a label such as `Input:`. The colon may be left out at the end of a line.
fn has_label(scanner: &mut Scanner, spellings: [&str; 2]) -> bool {
    scanner.peek();
    let Some(rest) = spellings.iter().find_map(|label| after(scanner.rest, label)) else {
        return false;
    };
    let mut ahead = Scanner::new(rest);
    let found =
        ahead.eat(':') || Lines::new(rest).take(1).all(|line| Scanner::new(line).peek().is_none());
    if found {
        *scanner = ahead;
    }
    found
}

/// Takes `name =`, and a declaration before it such as `const` or `int[][]`.
fn name<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    let mut name = ahead.word();
    if which(name, &["const", "let", "var", "int"]).is_some() {
        while ahead.eat('[') && ahead.eat(']') {}
        name = ahead.word();
    }
    (!name.is_empty() && ahead.eat('=')).then(|| *scanner = ahead)?;
    Some(name)
}
