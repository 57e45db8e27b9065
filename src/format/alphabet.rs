//! What the characters of a picture stand for.

use super::source::is_space;
use super::table::cell_value;
use crate::{ErrorCode, Result};

/// The characters of each kind in a picture. A kind that is given loses its usual characters.
#[derive(Clone, Debug, Default)]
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
}

impl Symbol {
    pub(super) const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Floor that can be seen.
    pub(super) const DRAWN_FLOOR: u32 = Self::Floor.bit() | Self::Dot.bit() | Self::Zero.bit();
    /// The usual wall characters, of which a picture may have one.
    pub(super) const RIVAL_WALLS: u32 =
        Self::Hash.bit() | Self::Cross.bit() | Self::At.bit() | Self::One.bit();
}

pub(super) struct Alphabet<'a> {
    ascii: [Symbol; 128],
    /// The characters that the legend names, in order.
    named: Vec<(char, Symbol)>,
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
            for c in given.as_deref().unwrap_or_default().chars() {
                match alphabet.find(c) {
                    Err(index) => alphabet.named.insert(index, (c, kind)),
                    Ok(index) if alphabet.named[index].1 == kind => {}
                    Ok(_) => {
                        let message = format!("legend gives \"{c}\" two meanings");
                        return Err(ErrorCode::InvalidOption.because(message).about("legend"));
                    }
                }
            }
        }
        for &(c, symbol) in alphabet.named.iter().filter(|(c, _)| c.is_ascii()) {
            alphabet.ascii[c as usize] = symbol;
        }
        Ok(alphabet)
    }

    #[inline(always)]
    pub(super) fn symbol(&self, c: char) -> Symbol {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| match self.find(c) {
            Ok(index) => self.named[index].1,
            Err(_) if is_space(c) => self.ascii[usize::from(b' ')],
            Err(_) => Symbol::Unknown,
        })
    }

    /// What a spreadsheet's cell stands for.
    #[inline(never)]
    pub(super) fn cell(&self, cell: &str) -> Symbol {
        let mut chars = cell.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Symbol::Space,
            (Some(c), None) => self.symbol(c),
            _ => cell_value(cell)
                .map_or(Symbol::Unknown, |wall| self.symbol(if wall { '1' } else { '0' })),
        }
    }

    /// Whether the legend names `c`, which is then a cell and never punctuation.
    pub(super) fn names(&self, c: char) -> bool {
        self.find(c).is_ok()
    }

    #[inline(never)]
    fn find(&self, c: char) -> std::result::Result<usize, usize> {
        self.named.binary_search_by_key(&c, |entry| entry.0)
    }
}
