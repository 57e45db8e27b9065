//! The share code: `sm1.`, then these bytes in base64url without padding.
//!
//! | bytes | what |
//! |---|---|
//! | 1 | the flags below |
//! | 6 × 2 | rows, columns, the start's row and column, the goal's row and column |
//! | cells / 8, rounded up | a bit for each cell, row by row, lowest bit first |
//! | 4 | the CRC-32 of all that |
//!
//! Numbers are little-endian.

use super::check_limits;
use super::draft::{Draft, Place, check_version};
use super::source::{Read, flaw, split_while, trim};
use crate::{AnyPuzzle, Cell, Finish, Grid, Kind, Metric, Pose};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const HEADER_BYTES: usize = 13;

const SNAKE: u8 = 1;
/// For the snake, this says that the start is upright.
const PASS: u8 = 2;
/// For the snake, this says that the goal is upright.
const MOVES: u8 = 4;

/// The code on a line, from its version on, alone or in a link.
pub(super) fn find(line: &str) -> Option<&str> {
    let in_link = line.rfind('#').map_or("", |hash| &line[hash + 1..]);
    let alone = line.trim_start_matches(['"', '\'', '`']);
    let code = [in_link, alone].into_iter().find_map(|text| text.strip_prefix("sm"))?;
    let (version, rest) = split_while(code, |byte| byte.is_ascii_digit());
    (!version.is_empty() && rest.starts_with('.')).then_some(code)
}

pub(super) fn read(code: &str) -> Read<'_, Draft<'_>> {
    let (version, rest) = split_while(code, |byte| byte.is_ascii_digit());
    check_version(version)?;
    let (digits, rest) =
        split_while(&rest[1..], |b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_');
    let rest = trim(rest.strip_prefix("&play").unwrap_or(rest));
    let damaged = || flaw(digits, "the code is cut off or mistyped; copy all of it again");

    let values =
        digits.bytes().map(|digit| DIGITS.iter().take_while(|&&d| d != digit).count() as u8);
    let (bytes, leftover) = regroup(values, 6, 8);
    let (content, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    let is_exact =
        leftover == 0 && digits.len() % 4 != 1 && rest.bytes().all(|b| b"\"'`>).,".contains(&b));
    if !is_exact || content.len() < HEADER_BYTES || crc32(content) != u32::from_le_bytes(*checksum)
    {
        return Err(damaged());
    }
    let (flags, walls) = (content[0], &content[HEADER_BYTES..]);
    let number = |index: usize| {
        usize::from(content[2 * index + 1]) | usize::from(content[2 * index + 2]) << 8
    };
    let (rows, cols) = (number(0), number(1));
    check_limits(rows, cols)?;
    if flags > SNAKE | PASS | MOVES || walls.len() != (rows * cols).div_ceil(8) {
        return Err(damaged());
    }

    let mut draft = Draft::new(Grid::new(rows, cols)?);
    for (index, cell) in draft.grid.cells().enumerate() {
        draft.grid.set_wall(cell, walls[index / 8] >> (index % 8) & 1 == 1);
    }
    let place = |tail: Cell, flag: u8| match flags & SNAKE {
        0 => Place::Cell(tail),
        _ => Place::Pose(tail, Pose { tail, upright: flags & flag != 0 }.head()),
    };
    draft.start = Some(place(Cell::new(number(2), number(3)), PASS));
    draft.goal = Some(place(Cell::new(number(4), number(5)), MOVES));
    draft.kind = Some(if flags & SNAKE == 0 { Kind::Ball } else { Kind::Snake });
    if flags & SNAKE == 0 {
        draft.finish = Some(if flags & PASS == 0 { Finish::Stop } else { Finish::Pass });
        draft.metric = Some(if flags & MOVES == 0 { Metric::Distance } else { Metric::Moves });
    }
    Ok(draft)
}

pub(super) fn write(grid: &Grid, puzzle: &AnyPuzzle) -> String {
    let (flags, start, goal) = match *puzzle {
        AnyPuzzle::Ball(ball) => (
            [false, ball.finish == Finish::Pass, ball.metric == Metric::Moves],
            ball.start,
            ball.goal,
        ),
        AnyPuzzle::Snake(snake) => {
            ([true, snake.start.upright, snake.goal.upright], snake.start.tail, snake.goal.tail)
        }
    };
    let mut bytes = vec![flags.iter().rfold(0, |byte, &flag| byte << 1 | u8::from(flag))];
    for number in [grid.rows(), grid.cols(), start.row, start.col, goal.row, goal.col] {
        bytes.extend_from_slice(&(number as u16).to_le_bytes());
    }
    bytes.resize(HEADER_BYTES + grid.area().div_ceil(8), 0);
    for (index, cell) in grid.cells().enumerate() {
        bytes[HEADER_BYTES + index / 8] |= u8::from(grid.is_wall(cell)) << (index % 8);
    }
    bytes.extend_from_slice(&crc32(&bytes).to_le_bytes());
    let length = (bytes.len() * 8).div_ceil(6);
    let (values, _) = regroup(bytes.into_iter().chain([0]), 8, 6);
    let mut code = String::from("sm1.");
    code.extend(values[..length].iter().map(|&value| char::from(DIGITS[usize::from(value)])));
    code
}

/// Groups of `from` bits as groups of `to` bits, and the bits that are left over.
fn regroup(groups: impl Iterator<Item = u8>, from: u32, to: u32) -> (Vec<u8>, u32) {
    let (mut regrouped, mut pending, mut count) = (Vec::new(), 0, 0);
    for group in groups {
        (pending, count) = (pending << from | u32::from(group), count + from);
        while count >= to {
            count -= to;
            regrouped.push((pending >> count) as u8);
            pending &= (1 << count) - 1;
        }
    }
    (regrouped, pending)
}

/// A bit at a time: a table would add a kilobyte to the download.
#[inline(never)]
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
