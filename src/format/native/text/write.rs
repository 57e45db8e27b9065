//! This module writes our text format. It draws as much of a level as it can in the picture, and
//! writes `key: value` lines above it for the rest. Rules that have their default value are left
//! out.

use super::read::unquoted_line;
use super::{FLOOR, GOAL, PORTAL_DIGITS, START, WALL, can_be_listed, has_own_character};
use crate::error::Result;
use crate::format::native::json::checked_meta;
use crate::format::native::version::version_of_pack;
use crate::format::native::{lists, pack_info};
use crate::format::output::{LevelToWrite, TextBuffer};
use crate::format::source::{TextLines, trim};
use crate::format::thin_walls;
use crate::grid::Cell;
use crate::level::{AnyPuzzle, Edge, Finish, Metric, Pack, Place, Placement, Tile};
use crate::memory::try_collect;

/// The text format can hold `meta` from this version on. JSON can in every version.
const META_VERSION: usize = 3;

pub(in crate::format) fn write(out: &mut TextBuffer, level: &LevelToWrite) -> Result<()> {
    let version = version_of(level);
    if version > 1 {
        writeln!(out, "slidemaze: {version}");
    }
    PictureWriter::new(level)?.write(out)
}

pub(in crate::format) fn write_pack(out: &mut TextBuffer, pack: &Pack) -> Result<()> {
    // The version comes first, and depends on every level's tiles. Each level's tiles are listed
    // again below, so that only one such list is in memory at a time.
    let mut version = version_of_pack(pack);
    for level in &pack.levels {
        version = version.max(version_of(&LevelToWrite::of(level)?));
    }
    writeln!(out, "slidemaze: {version}");
    pack_info::write_text(out, pack);
    let mut chapters = pack.chapters.iter().peekable();
    for (index, level) in pack.levels.iter().enumerate() {
        if let Some(chapter) = chapters.next_if(|chapter| chapter.from == index) {
            write_text_value(out, "\nchapter:", &chapter.title);
        }
        out.push("\n");
        PictureWriter::new(&LevelToWrite::of(level)?)?.write(out)?;
    }
    Ok(())
}

/// Returns the oldest version of the text format that can hold `level`.
fn version_of(level: &LevelToWrite) -> usize {
    level.version().max(if level.meta.is_some() { META_VERSION } else { 1 })
}

/// Writes a line with `head` and then `value`. The value is written as a JSON string if it would
/// not be read back unchanged otherwise.
pub(in crate::format) fn write_text_value(out: &mut TextBuffer, head: &str, value: &str) {
    write!(out, "{head} ");
    let needs_quotes = value.starts_with('"') || value.contains(char::is_control);
    if needs_quotes || value.is_empty() || trim(value) != value {
        out.json(value);
    } else {
        out.push(value);
    }
    out.push("\n");
}

/// Writes each line of `text` under the same key, as a JSON string if it would not be read back
/// unchanged otherwise.
pub(in crate::format) fn write_lines(out: &mut TextBuffer, key: &str, text: &str) {
    for line in text.split('\n') {
        write!(out, "{key}:{}", if line.is_empty() { "" } else { " " });
        if line.contains(|c| c < ' ') || trim(line) != line || unquoted_line(line).is_some() {
            out.json(line);
        } else {
            out.push(line);
        }
        out.push("\n");
    }
}

/// A `PictureWriter` decides which character each cell of a level gets, and writes the level.
struct PictureWriter<'a> {
    level: &'a LevelToWrite<'a>,
    /// The cells that are drawn as `S` and `G`. An end that would hide something is `None`, and
    /// gets a `start:` or `goal:` line instead.
    drawn_ends: [Option<Cell>; 2],
    /// One portal of each two-way pair that is drawn as a digit. Its index selects the digit.
    pairs: Vec<Placement>,
    /// The pieces, crates and goals, which are drawn only on bare floor. A piece or a crate hides a
    /// goal.
    on_top: Vec<Placement>,
}

impl<'a> PictureWriter<'a> {
    fn new(level: &'a LevelToWrite) -> Result<Self> {
        let LevelToWrite { tiles, tile_map, .. } = level;
        let is_paired = |&Placement { tile: first, at, to }: &Placement| {
            at < to && [first, tile(level, to)] == [Tile::PORTAL; 2] && tile_map.exit_of(to) == at
        };
        let pairs =
            tiles.of_kind(Tile::PORTAL).filter(is_paired).take(PORTAL_DIGITS.len()).collect();
        let drawn_ends =
            level.drawable_ends().map(|drawn| drawn.filter(|&at| tile(level, at) == Tile::FLOOR));
        let on_top = tiles.placements.iter().rev().filter(|placed| placed.tile.lies_on_top());
        Ok(Self { level, drawn_ends, pairs, on_top: try_collect(on_top.copied())? })
    }

    fn write(&self, out: &mut TextBuffer) -> Result<()> {
        let LevelToWrite { grid, tiles, tile_map, .. } = self.level;
        self.write_rules(out);
        self.write_places(out);
        if let Some(meta) = checked_meta(self.level)? {
            // JSON has line ends only between its tokens, so its lines can be joined.
            out.push("meta: ");
            TextLines::new(meta).for_each(|line| out.push(trim(line)));
            out.push("\n");
        }
        match tiles.of_kind(Tile::FENCE).next() {
            Some(_) => thin_walls::write(out, grid, tile_map, &|cell| self.character(cell)),
            None => out.cells(grid, ["", "\n"], &|cell| self.character(cell)),
        }
        out.push("\n");
        Ok(())
    }

    /// Writes the title, the message, and each rule that differs from its default.
    fn write_rules(&self, out: &mut TextBuffer) {
        if let Some(title) = self.level.title {
            write_text_value(out, "title:", title);
        }
        if let Some(message) = self.level.message {
            write_lines(out, "message", message);
        }
        match self.level.puzzle {
            AnyPuzzle::Snake(_) => out.push("puzzle: snake\n"),
            AnyPuzzle::Ball(ball) => {
                out.push(if ball.finish == Finish::Pass { "finish: pass\n" } else { "" });
                out.push(if ball.metric == Metric::Moves { "metric: moves\n" } else { "" });
            }
        }
        if self.level.tiles.edge != Edge::Wall {
            writeln!(out, "edge: {}", self.level.tiles.edge.name());
        }
        out.push(if self.level.tiles.tilt { "tilt: true\n" } else { "" });
    }

    /// Writes lines for the positions that the picture cannot show: a start or a goal, lists of
    /// tiles that are hidden or not in reading order, and the exits of `@` portals.
    fn write_places(&self, out: &mut TextBuffer) {
        let LevelToWrite { puzzle, tiles, .. } = self.level;
        for ((key, place), drawn) in
            ["start", "goal"].iter().zip(puzzle.ends()).zip(self.drawn_ends)
        {
            if drawn.is_none() {
                writeln!(out, "{key}: {place}");
            }
        }
        let is_drawn = |placed: Placement| {
            has_own_character(placed.tile)
                && Some(self.character(placed.at)) == placed.tile.traits().character
        };
        for kind in Tile::kinds().filter(|&kind| can_be_listed(kind)) {
            if !tiles.of_kind(kind).is_sorted_by(|one, next| one.at < next.at)
                || !tiles.of_kind(kind).all(is_drawn)
            {
                write!(out, "{}: ", kind.key());
                lists::write(out, tiles, kind);
                out.push("\n");
            }
        }
        for portal in
            tiles.of_kind(Tile::PORTAL).filter(|portal| self.portal_digit(portal.at).is_none())
        {
            let [at, to] = [portal.at, portal.to].map(Place::Cell);
            writeln!(
                out,
                "portal: {at} -> {to}{}",
                if portal.tile == Tile::PORTAL { "" } else { " stops" }
            );
        }
    }

    /// Returns the digit of the portal at `cell`, or `None` if it is not drawn as one of a pair.
    fn portal_digit(&self, cell: Cell) -> Option<u8> {
        self.pairs
            .iter()
            .position(|pair| cell == pair.at || cell == pair.to)
            .map(|i| PORTAL_DIGITS[i])
    }

    fn character(&self, cell: Cell) -> u8 {
        match tile(self.level, cell) {
            _ if self.level.grid.is_wall(cell) => WALL,
            _ if self.drawn_ends[0] == Some(cell) => START,
            _ if self.drawn_ends[1] == Some(cell) => GOAL,
            Tile::FLOOR => {
                let top = self.on_top.iter().find(|placed| placed.at == cell);
                top.map_or(FLOOR, |placed| character_of(placed.tile))
            }
            Tile::PORTAL => self.portal_digit(cell).unwrap_or(character_of(Tile::PORTAL)),
            tile => character_of(tile),
        }
    }
}

fn character_of(tile: Tile) -> u8 {
    tile.traits().character.unwrap_or(FLOOR)
}

fn tile(level: &LevelToWrite, cell: Cell) -> Tile {
    level.tile_map.at(cell).tile()
}
