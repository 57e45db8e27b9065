//! What the characters of a picture stand for.

use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Result, error};
use crate::format::source::{is_among, is_space, quoted, split_while};
use crate::level::Tile;
use crate::memory::reserve;

/// The characters of each kind in a picture. A kind that is given loses its usual characters.
#[derive(Clone, Debug, Default, Deserialize)]
#[non_exhaustive]
pub struct Legend {
    /// Usually one of `#`, `X`, `@` and `1`.
    pub wall: Option<String>,
    /// Usually `.`, `_` and `0`.
    pub floor: Option<String>,
    /// Usually `S`.
    pub start: Option<String>,
    /// Usually `G`, `F` and `E`.
    pub goal: Option<String>,
    /// The characters of each kind of tile that has one cell. There are none unless they are given.
    #[serde(default)]
    pub tiles: Vec<(Tile, String)>,
}

/// A cell, before the picture as a whole has settled what `0` and the wall characters mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Floor,
    Dot,
    Zero,
    Space,
    /// A wall by the legend.
    Wall,
    Hash,
    Cross,
    At,
    One,
    Start,
    Goal,
    Unknown,
    /// A character that the legend names as this tile.
    Tile(Tile),
}

impl Symbol {
    /// Numbers the symbol, so that it fits in a byte and has a bit in a set. All tiles have one number.
    pub(super) const fn number(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Dot => 1,
            Self::Zero => 2,
            Self::Space => 3,
            Self::Wall => 4,
            Self::Hash => 5,
            Self::Cross => 6,
            Self::At => 7,
            Self::One => 8,
            Self::Start => 9,
            Self::Goal => 10,
            Self::Unknown => 11,
            Self::Tile(_) => 12,
        }
    }

    pub(super) const fn bit(self) -> u32 {
        1 << self.number()
    }

    /// Floor that can be seen.
    pub(super) const DRAWN_FLOOR: u32 = Self::Floor.bit() | Self::Dot.bit() | Self::Zero.bit();
    /// The usual wall characters, of which a picture may have one.
    pub(super) const RIVAL_WALLS: u32 =
        Self::Hash.bit() | Self::Cross.bit() | Self::At.bit() | Self::One.bit();

    /// Whether this is one of the usual walls, and the symbols `seen` draw theirs with another.
    pub(super) fn is_rival_wall(self, seen: u32) -> bool {
        let walls = seen & Self::RIVAL_WALLS;
        self.bit() & Self::RIVAL_WALLS != 0 && walls != 0 && self.bit() & walls == 0
    }

    /// Whether this is a cell that can be seen, and that a row may have any number of.
    pub(super) fn is_terrain(self) -> bool {
        !matches!(self, Self::Space | Self::Start | Self::Goal | Self::Unknown)
    }
}

pub(super) struct Alphabet<'a> {
    ascii: [Symbol; 128],
    /// The characters that the legend names, in order.
    named: Vec<(&'a str, Symbol)>,
    pub(super) legend: &'a Legend,
}

impl<'a> Alphabet<'a> {
    pub(super) fn new(legend: &'a Legend) -> Result<Self> {
        use Symbol::*;
        let kinds: [(_, _, &[(u8, Symbol)]); 4] = [
            (&legend.wall, Wall, &[(b'#', Hash), (b'x', Cross), (b'@', At), (b'1', One)]),
            (&legend.floor, Floor, &[(b'.', Dot), (b'_', Floor), (b'0', Zero), (b' ', Space)]),
            (&legend.start, Start, &[(b's', Start)]),
            (&legend.goal, Goal, &[(b'g', Goal), (b'f', Goal), (b'e', Goal)]),
        ];
        let mut alphabet = Self { ascii: [Unknown; 128], named: Vec::new(), legend };
        for (given, kind, usual) in kinds {
            for &(byte, symbol) in if given.is_none() { usual } else { &[] } {
                alphabet.ascii[usize::from(byte)] = symbol;
                alphabet.ascii[usize::from(byte.to_ascii_uppercase())] = symbol;
            }
            alphabet.name_all(given.as_deref().unwrap_or_default(), kind)?;
        }
        for (tile, given) in &legend.tiles {
            alphabet.name_all(given, Tile(*tile))?;
        }
        for &(glyph, symbol) in &alphabet.named {
            if let &[byte] = glyph.as_bytes() {
                alphabet.ascii[usize::from(byte)] = symbol;
            }
        }
        Ok(alphabet)
    }

    fn name_all(&mut self, glyphs: &'a str, kind: Symbol) -> Result<()> {
        glyphs.graphemes(true).try_for_each(|glyph| self.name(plain(glyph), kind))
    }

    fn name(&mut self, glyph: &'a str, kind: Symbol) -> Result<()> {
        match self.find(glyph) {
            Ok(index) if self.named[index].1 == kind => Ok(()),
            Ok(_) => {
                let found = quoted(glyph);
                Err(error!(InvalidOption, "bad-legend", "legend gives {found} two meanings", found)
                    .about("legend"))
            }
            Err(index) => {
                reserve(&mut self.named, 1).map(|()| self.named.insert(index, (glyph, kind)))
            }
        }
    }

    /// The characters of `text` as a reader sees them, of however many code points.
    pub(super) fn glyphs<'t>(&self, mut text: &'t str) -> impl Iterator<Item = &'t str> {
        std::iter::from_fn(move || {
            let length = match text.as_bytes() {
                [] => return None,
                [_] | [..0x80, ..0x80, ..] => 1,
                _ => self.first_glyph(text).len(),
            };
            let glyph;
            (glyph, text) = text.split_at(length);
            Some(glyph)
        })
    }

    fn first_glyph<'t>(&self, text: &'t str) -> &'t str {
        /// More code points than any emoji has.
        const LONGEST: usize = 16;
        let end = text.char_indices().nth(LONGEST).map_or(text.len(), |(end, _)| end);
        let glyph = text[..end].graphemes(true).next().unwrap_or(text);
        // Squares of skin tone and the letters of flags would join up, but a legend may name each.
        let mut parts = glyph.split_inclusive(|_| true);
        match (parts.next(), parts.next()) {
            (Some(first), Some(second)) if self.names(second) && !self.names(glyph) => first,
            _ => glyph,
        }
    }

    pub(super) fn width(&self, text: &str) -> usize {
        self.glyphs(text).count()
    }

    #[inline]
    pub(super) fn symbol(&self, glyph: &str) -> Symbol {
        match *glyph.as_bytes() {
            [byte] => self.ascii[usize::from(byte & 127)],
            _ => self.wide_symbol(plain(glyph)),
        }
    }

    fn wide_symbol(&self, glyph: &str) -> Symbol {
        match self.named(glyph) {
            Some(symbol) => symbol,
            None if glyph.len() == 1 => self.symbol(glyph),
            None if glyph.strip_prefix(is_space) == Some("") => self.symbol(" "),
            None => Symbol::Unknown,
        }
    }

    /// A bit for each symbol that `text` has.
    pub(super) fn symbols(&self, text: &str) -> u32 {
        self.glyphs(text).fold(0, |seen, glyph| seen | self.symbol(glyph).bit())
    }

    /// Whether every character of `text` is a cell.
    pub(super) fn spells(&self, text: &str) -> bool {
        self.glyphs(text).all(|glyph| self.symbol(glyph) != Symbol::Unknown)
    }

    /// What a spreadsheet's cell stands for.
    pub(super) fn cell(&self, cell: &str) -> Symbol {
        match cell_value(cell) {
            Some(wall) => self.symbol(if wall { "1" } else { "0" }),
            None if cell.is_empty() => Symbol::Space,
            None => self.symbol(cell),
        }
    }

    /// What the legend says that `glyph` is.
    pub(super) fn named(&self, glyph: &str) -> Option<Symbol> {
        if self.named.is_empty() {
            return None;
        }
        self.find(plain(glyph)).ok().map(|index| self.named[index].1)
    }

    /// Whether the legend names `glyph`, which is then a cell and never punctuation.
    pub(super) fn names(&self, glyph: &str) -> bool {
        self.named(glyph).is_some()
    }

    fn find(&self, glyph: &str) -> Result<usize, usize> {
        self.named.binary_search_by_key(&glyph, |entry| entry.0)
    }
}

/// Without the selector that asks for a glyph in colour or not, which keyboards add at will.
fn plain(glyph: &str) -> &str {
    glyph.trim_end_matches(['\u{FE0E}', '\u{FE0F}'])
}

/// Whether a word is a wall, as programs and spreadsheets spell 0 and 1: `1`, `1.0`, `1.0e+00`, `TRUE`.
pub(super) fn cell_value(word: &str) -> Option<bool> {
    let [digit @ (b'0' | b'1'), fraction @ ..] = word.as_bytes() else {
        return is_among(word, &["false", "true"]).then(|| is_among(word, &["true"]));
    };
    let is_whole = match fraction {
        [] => true,
        // `1,000` and `1.000` are a thousand somewhere.
        [b'.' | b',', _, _, _] if *digit == b'1' => false,
        [b'.' | b',', ..] => is_among(split_while(&word[2..], |b| b == b'0').1, &["", "e+00"]),
        _ => is_among(&word[1..], &["e+00"]),
    };
    is_whole.then_some(*digit == b'1')
}
