//! Writes the text format.

use super::read::unquoted_line;
use super::{FLOOR, GOAL, PAIRS, START, WALL, can_be_listed, has_own_character};
use crate::error::Result;
use crate::format::lattice;
use crate::format::native::json::checked_meta;
use crate::format::native::version::version_of_pack;
use crate::format::native::{about, lists};
use crate::format::output::{Export, Output};
use crate::format::source::{Lines, trim};
use crate::grid::Cell;
use crate::level::{AnyPuzzle, Edge, Finish, Metric, Pack, Place, Placement, Tile};
use crate::memory::try_collect;

/// The first version in which text has a place for `meta`. JSON has always had one.
const META_VERSION: usize = 3;

pub(in crate::format) fn write(out: &mut Output, level: &Export) -> Result<()> {
    let version = version_of(level);
    if version > 1 {
        writeln!(out, "slidemaze: {version}");
    }
    Picture::new(level)?.write(out)
}

pub(in crate::format) fn write_pack(out: &mut Output, pack: &Pack) -> Result<()> {
    // The version comes first, and depends on every level's tiles. Each level's tiles are listed again
    // below, so that only one such list is in memory at a time.
    let mut version = version_of_pack(pack);
    for level in &pack.levels {
        version = version.max(version_of(&Export::of(level)?));
    }
    writeln!(out, "slidemaze: {version}");
    about::write_text(out, pack);
    let mut chapters = pack.chapters.iter().peekable();
    for (index, level) in pack.levels.iter().enumerate() {
        if let Some(chapter) = chapters.next_if(|chapter| chapter.from == index) {
            write_title(out, "\nchapter:", &chapter.title);
        }
        out.push("\n");
        Picture::new(&Export::of(level)?)?.write(out)?;
    }
    Ok(())
}

fn version_of(level: &Export) -> usize {
    level.version().max(if level.meta.is_some() { META_VERSION } else { 1 })
}

/// Writes `head` and then `title`: as it is, or as a JSON string where a line could not hold it.
pub(in crate::format) fn write_title(out: &mut Output, head: &str, title: &str) {
    write!(out, "{head} ");
    let is_awkward = title.starts_with('"') || title.contains(char::is_control);
    if is_awkward || title.is_empty() || trim(title) != title {
        out.json(title);
    } else {
        out.push(title);
    }
    out.push("\n");
}

/// Writes each line of `text` under the same key.
pub(in crate::format) fn write_lines(out: &mut Output, key: &str, text: &str) {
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

struct Picture<'a> {
    level: &'a Export<'a>,
    /// The start and the goal, unless they would hide something.
    marks: [Option<Cell>; 2],
    /// The first end of each pair of portals that is drawn as a digit.
    pairs: Vec<Placement>,
    /// The pieces, crates and goals, which are drawn only on bare floor. A piece or a crate hides a goal.
    on_top: Vec<Placement>,
}

impl<'a> Picture<'a> {
    fn new(level: &'a Export) -> Result<Self> {
        let Export { tiles, tile_map, .. } = level;
        let is_paired = |&Placement { tile: first, at, to }: &Placement| {
            at < to && [first, tile(level, to)] == [Tile::PORTAL; 2] && tile_map.exit_of(to) == at
        };
        let pairs = tiles.of_kind(Tile::PORTAL).filter(is_paired).take(PAIRS.len()).collect();
        let marks = level.marks().map(|mark| mark.filter(|&at| tile(level, at) == Tile::FLOOR));
        let on_top = tiles.placements.iter().rev().filter(|placed| placed.tile.lies_on_top());
        Ok(Self { level, marks, pairs, on_top: try_collect(on_top.copied())? })
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        let Export { grid, tiles, tile_map, .. } = self.level;
        self.write_rules(out);
        self.write_places(out);
        if let Some(meta) = checked_meta(self.level)? {
            // JSON has line ends only between its tokens, so its lines can be joined.
            out.push("meta: ");
            Lines::new(meta).for_each(|line| out.push(trim(line)));
            out.push("\n");
        }
        match tiles.of_kind(Tile::FENCE).next() {
            Some(_) => lattice::write(out, grid, tile_map, &|cell| self.character(cell)),
            None => out.cells(grid, ["", "\n"], &|cell| self.character(cell)),
        }
        out.push("\n");
        Ok(())
    }

    fn write_rules(&self, out: &mut Output) {
        if let Some(title) = self.level.title {
            write_title(out, "title:", title);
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

    /// The places that the picture does not show.
    fn write_places(&self, out: &mut Output) {
        let Export { puzzle, tiles, .. } = self.level;
        for ((key, place), mark) in ["start", "goal"].iter().zip(puzzle.ends()).zip(self.marks) {
            if mark.is_none() {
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
        for portal in tiles.of_kind(Tile::PORTAL).filter(|portal| self.digit(portal.at).is_none()) {
            let [at, to] = [portal.at, portal.to].map(Place::Cell);
            writeln!(
                out,
                "portal: {at} -> {to}{}",
                if portal.tile == Tile::PORTAL { "" } else { " stops" }
            );
        }
    }

    fn digit(&self, cell: Cell) -> Option<u8> {
        self.pairs.iter().position(|pair| cell == pair.at || cell == pair.to).map(|i| PAIRS[i])
    }

    fn character(&self, cell: Cell) -> u8 {
        match tile(self.level, cell) {
            _ if self.level.grid.is_wall(cell) => WALL,
            _ if self.marks[0] == Some(cell) => START,
            _ if self.marks[1] == Some(cell) => GOAL,
            Tile::FLOOR => {
                let top = self.on_top.iter().find(|placed| placed.at == cell);
                top.map_or(FLOOR, |placed| character_of(placed.tile))
            }
            Tile::PORTAL => self.digit(cell).unwrap_or(character_of(Tile::PORTAL)),
            tile => character_of(tile),
        }
    }
}

fn character_of(tile: Tile) -> u8 {
    tile.traits().character.unwrap_or(FLOOR)
}

fn tile(level: &Export, cell: Cell) -> Tile {
    level.tile_map.at(cell).tile()
}
