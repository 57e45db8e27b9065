//! The `.map` files of the Moving AI benchmarks.

use super::check_limits;
use super::draft::Draft;
use super::source::{Lines, Read, after, flaw, number, quoted, trim};
use super::table::Rows;

pub(super) fn begins(line: &str) -> bool {
    after(line, "type").and_then(|rest| after(trim(rest), "octile")).is_some()
}

pub(super) fn read(text: &str) -> Read<'_, Draft<'_>> {
    let mut lines = Lines::new(text);
    let end = &text[text.len()..];
    let [_, first, second, map] = [(); 4].map(|()| lines.next_filled().unwrap_or(end));
    let size = |name| [first, second].iter().find_map(|line| number(trim(after(line, name)?)));
    let (Some(height), Some(width), Some("")) = (size("height"), size("width"), after(map, "map"))
    else {
        return Err(flaw(
            first,
            "a Moving AI header goes on with three lines: height H, width W and map",
        ));
    };
    check_limits(height.max(1), width.max(1))?;

    let mut rows = Rows::default();
    let mismatch = |at| {
        flaw(
            at,
            &format!(
                "the header promises {height} rows of {width} cells, and the map differs here"
            ),
        )
    };
    for _ in 0..height {
        let line = lines.next_filled().unwrap_or(end);
        for (index, byte) in line.bytes().enumerate() {
            match byte {
                b'.' | b'G' | b'S' => rows.push(0)?,
                b'@' | b'O' | b'T' | b'W' => rows.push(1)?,
                _ => {
                    let rest = &line[index..];
                    return Err(flaw(
                        rest,
                        &format!("expected one of .GS@OTW, but found {}", quoted(rest)),
                    ));
                }
            }
        }
        if rows.row_len() != width {
            return Err(mismatch(line));
        }
        rows.end_row(line)?;
    }
    match lines.next_filled() {
        Some(extra) => Err(mismatch(extra)),
        None => Ok(Draft::new(rows.into_grid(text, 1 << 1)?)),
    }
}
