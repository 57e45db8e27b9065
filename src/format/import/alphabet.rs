//! This module maps the characters of a picture to [`Symbol`]s, using the default characters and
//! the caller's [`Legend`].
//!
//! A *glyph* here is what a reader sees as one character, and so one cell. It may consist of
//! several code points, as many emoji do.

use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Result, error};
use crate::format::source::{is_among, is_space, quoted, split_while};
use crate::level::Tile;
use crate::memory::reserve;

/// A `Legend` says which characters of a picture stand for which kind of cell. Each field that is
/// given replaces the default characters of its kind, and is case-sensitive.
#[derive(Clone, Debug, Default, Deserialize)]
#[non_exhaustive]
pub struct Legend {
    /// The characters for a wall. By default a picture may use one of `#`, `X`, `@` and `1`.
    pub wall: Option<String>,
    /// The characters for floor. The defaults are `.`, `_`, `0` and the space.
    pub floor: Option<String>,
    /// The characters for the start. The default is `S`.
    pub start: Option<String>,
    /// The characters for the goal. The defaults are `G`, `F` and `E`.
    pub goal: Option<String>,
    /// The characters for each kind of tile that takes one cell. Tiles have no defaults.
    #[serde(default)]
    pub tiles: Vec<(Tile, String)>,
}

/// A `Symbol` classifies one cell of a picture. The default characters have separate symbols,
/// because their meaning depends on the whole picture: `0` is floor in `S01`, but a wall in `S.0`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    /// Floor that is `_`, that the legend names, or that is certain for another reason.
    Floor,
    Dot,
    Zero,
    /// A space, or an empty field of a sheet.
    Space,
    /// A wall that the legend names, or that is certain for another reason.
    Wall,
    Hash,
    /// An `x` or an `X`.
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
    /// Returns a small number for the symbol, which is its code in a grid and its bit in a set. All
    /// tiles share one number.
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

    /// Returns the symbol's bit. A set of symbols is a `u32` of such bits.
    pub(super) const fn bit(self) -> u32 {
        1 << self.number()
    }

    /// This is the set of visible floor symbols, which leaves out the space.
    pub(super) const VISIBLE_FLOOR: u32 = Self::Floor.bit() | Self::Dot.bit() | Self::Zero.bit();
    /// This is the set of default wall symbols. A picture may use only one of them.
    pub(super) const DEFAULT_WALLS: u32 =
        Self::Hash.bit() | Self::Cross.bit() | Self::At.bit() | Self::One.bit();

    /// Returns true if this is a default wall, and the set `seen` has only a different one, as when
    /// an `X` turns up among `#`.
    pub(super) fn is_conflicting_wall(self, seen: u32) -> bool {
        let walls = seen & Self::DEFAULT_WALLS;
        self.bit() & Self::DEFAULT_WALLS != 0 && walls != 0 && self.bit() & walls == 0
    }

    /// Returns true for visible floor, a wall or a tile: the cells that a row may have any number
    /// of.
    pub(super) fn is_terrain(self) -> bool {
        !matches!(self, Self::Space | Self::Start | Self::Goal | Self::Unknown)
    }
}

/// An `Alphabet` looks up the symbol of a glyph. It combines a legend with the default characters.
pub(super) struct Alphabet<'a> {
    /// The symbol of each ASCII character, for fast lookup.
    ascii: [Symbol; 128],
    /// The glyphs that the legend names, sorted for binary search.
    legend_glyphs: Vec<(&'a str, Symbol)>,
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
        let mut alphabet = Self { ascii: [Unknown; 128], legend_glyphs: Vec::new(), legend };
        for (given, kind, defaults) in kinds {
            for &(byte, symbol) in if given.is_none() { defaults } else { &[] } {
                alphabet.ascii[usize::from(byte)] = symbol;
                alphabet.ascii[usize::from(byte.to_ascii_uppercase())] = symbol;
            }
            alphabet.add_glyphs(given.as_deref().unwrap_or_default(), kind)?;
        }
        for (tile, given) in &legend.tiles {
            alphabet.add_glyphs(given, Tile(*tile))?;
        }
        for &(glyph, symbol) in &alphabet.legend_glyphs {
            if let &[byte] = glyph.as_bytes() {
                alphabet.ascii[usize::from(byte)] = symbol;
            }
        }
        Ok(alphabet)
    }

    fn add_glyphs(&mut self, glyphs: &'a str, kind: Symbol) -> Result<()> {
        glyphs.graphemes(true).try_for_each(|glyph| self.add_glyph(without_selector(glyph), kind))
    }

    /// Adds one glyph of the legend. Fails if it already has a different meaning.
    fn add_glyph(&mut self, glyph: &'a str, kind: Symbol) -> Result<()> {
        match self.find(glyph) {
            Ok(index) if self.legend_glyphs[index].1 == kind => Ok(()),
            Ok(_) => {
                let found = quoted(glyph);
                Err(error!(InvalidOption, "bad-legend", "legend gives {found} two meanings", found)
                    .about("legend"))
            }
            Err(index) => reserve(&mut self.legend_glyphs, 1)
                .map(|()| self.legend_glyphs.insert(index, (glyph, kind))),
        }
    }

    /// Splits `text` into glyphs.
    pub(super) fn glyphs<'t>(&self, mut text: &'t str) -> impl Iterator<Item = &'t str> {
        std::iter::from_fn(move || {
            let length = match text.as_bytes() {
                [] => return None,
                // Two ASCII characters in a row are separate glyphs, so Unicode segmentation is not
                // needed.
                [_] | [..0x80, ..0x80, ..] => 1,
                _ => self.first_glyph(text).len(),
            };
            let glyph;
            (glyph, text) = text.split_at(length);
            Some(glyph)
        })
    }

    fn first_glyph<'t>(&self, text: &'t str) -> &'t str {
        /// The most code points that segmentation looks at, which is more than any emoji has.
        const MAX_CODE_POINTS: usize = 16;
        let end = text.char_indices().nth(MAX_CODE_POINTS).map_or(text.len(), |(end, _)| end);
        let glyph = text[..end].graphemes(true).next().unwrap_or(text);
        // Unicode joins a skin-tone square or a flag's letter to the character before it. Split
        // them again if the legend names the second part, and not the whole.
        let mut parts = glyph.split_inclusive(|_| true);
        match (parts.next(), parts.next()) {
            (Some(first), Some(second))
                if self.is_in_legend(second) && !self.is_in_legend(glyph) =>
            {
                first
            }
            _ => glyph,
        }
    }

    /// Counts the glyphs of `text`.
    pub(super) fn width(&self, text: &str) -> usize {
        self.glyphs(text).count()
    }

    #[inline]
    pub(super) fn symbol(&self, glyph: &str) -> Symbol {
        match *glyph.as_bytes() {
            [byte] => self.ascii[usize::from(byte & 127)],
            _ => self.wide_symbol(without_selector(glyph)),
        }
    }

    /// Returns the symbol of a glyph that is not one byte long as written. Other white space, such
    /// as a no-break space, counts as a plain space.
    fn wide_symbol(&self, glyph: &str) -> Symbol {
        match self.legend_symbol(glyph) {
            Some(symbol) => symbol,
            None if glyph.len() == 1 => self.symbol(glyph),
            None if glyph.strip_prefix(is_space) == Some("") => self.symbol(" "),
            None => Symbol::Unknown,
        }
    }

    /// Returns the set of symbols that occur in `text`.
    pub(super) fn symbols(&self, text: &str) -> u32 {
        self.glyphs(text).fold(0, |seen, glyph| seen | self.symbol(glyph).bit())
    }

    /// Returns true if every glyph of `text` is a known cell.
    pub(super) fn is_all_cells(&self, text: &str) -> bool {
        self.glyphs(text).all(|glyph| self.symbol(glyph) != Symbol::Unknown)
    }

    /// Returns the symbol of a sheet's field. Besides a glyph, the field may be empty, or be
    /// another spelling of 0 or 1, such as `1.0` or `TRUE`.
    pub(super) fn cell(&self, cell: &str) -> Symbol {
        match cell_value(cell) {
            Some(wall) => self.symbol(if wall { "1" } else { "0" }),
            None if cell.is_empty() => Symbol::Space,
            None => self.symbol(cell),
        }
    }

    /// Returns the symbol that the legend assigns to `glyph`, or `None` if it does not name it.
    pub(super) fn legend_symbol(&self, glyph: &str) -> Option<Symbol> {
        if self.legend_glyphs.is_empty() {
            return None;
        }
        self.find(without_selector(glyph)).ok().map(|index| self.legend_glyphs[index].1)
    }

    /// Returns true if the legend names `glyph`, which is then a cell and never punctuation.
    pub(super) fn is_in_legend(&self, glyph: &str) -> bool {
        self.legend_symbol(glyph).is_some()
    }

    fn find(&self, glyph: &str) -> Result<usize, usize> {
        self.legend_glyphs.binary_search_by_key(&glyph, |entry| entry.0)
    }
}

/// Removes a trailing variation selector. It only chooses between the colour and the text form of
/// an emoji, and keyboards differ in whether they add it.
fn without_selector(glyph: &str) -> &str {
    glyph.trim_end_matches(['\u{FE0E}', '\u{FE0F}'])
}

/// Parses the ways in which programs and spreadsheets spell 0 and 1, such as `1`, `1.0`, `1.0e+00`
/// and `TRUE`. Returns `Some(true)` for 1, `Some(false)` for 0, and `None` for anything else.
pub(super) fn cell_value(word: &str) -> Option<bool> {
    let [digit @ (b'0' | b'1'), fraction @ ..] = word.as_bytes() else {
        return is_among(word, &["false", "true"]).then(|| is_among(word, &["true"]));
    };
    let is_whole = match fraction {
        [] => true,
        // `1,000` and `1.000` each mean a thousand in some locales.
        [b'.' | b',', _, _, _] if *digit == b'1' => false,
        [b'.' | b',', ..] => is_among(split_while(&word[2..], |b| b == b'0').1, &["", "e+00"]),
        _ => is_among(&word[1..], &["e+00"]),
    };
    is_whole.then_some(*digit == b'1')
}
