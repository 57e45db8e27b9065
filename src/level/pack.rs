//! A pack: levels in the order of play, with the words and the look of the game that they make.

use super::Level;
use crate::error::{Result, error};

/// Levels in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// What a player's progress belongs to, whatever the pack is called.
    pub id: Option<String>,
    /// The pack's name.
    pub title: Option<String>,
    /// Who made the pack.
    pub author: Option<String>,
    /// The words that a game shows before its first level.
    pub intro: Option<String>,
    /// The words that a game shows after its last level.
    pub ending: Option<String>,
    /// The chapters, in order. Levels before the first one are in no chapter.
    pub chapters: Vec<Chapter>,
    /// How the game looks.
    pub theme: Theme,
    /// The levels.
    pub levels: Vec<Level>,
}

/// A run of levels with a title. It lasts until the next chapter begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The chapter's name.
    pub title: String,
    /// The index of the chapter's first level.
    pub from: usize,
}

/// The look of a game. This crate only stores the values; the npm package checks and draws them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    /// The name of the built-in theme that the other fields change.
    pub base: Option<String>,
    /// Pairs of a thing and its colour, such as `("wall", "#223344")`.
    pub colors: Vec<(String, String)>,
    /// Pairs of a thing and the emoji or picture that stands for it.
    pub art: Vec<(String, String)>,
    /// Pairs of `ball` or `goal` and what the game calls it.
    pub names: Vec<(String, String)>,
}

impl Theme {
    /// Gives each list of pairs with its key.
    pub(crate) fn lists(&self) -> [(&'static str, &[(String, String)]); 3] {
        [("colors", &self.colors), ("art", &self.art), ("names", &self.names)]
    }

    /// Whether the theme changes its base. If it does not, it is written as the base's name alone.
    pub(crate) fn is_custom(&self) -> bool {
        self.lists().iter().any(|(_, pairs)| !pairs.is_empty())
    }
}

impl Pack {
    /// Gives each of the pack's texts that is present, with its key.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { id, title, author, intro, ending, .. } = self;
        [("id", id), ("title", title), ("author", author), ("intro", intro), ("ending", ending)]
            .into_iter()
            .filter_map(|(key, text)| Some((key, text.as_deref()?)))
    }

    /// Finds the first chapter that has no level of its own, if the pack has `count` levels.
    pub(crate) fn first_empty_chapter(&self, count: usize) -> Option<usize> {
        let ends = self.chapters.iter().skip(1).map(|next| next.from.min(count)).chain([count]);
        self.chapters.iter().zip(ends).position(|(chapter, end)| chapter.from >= end)
    }

    /// Refuses chapters that are out of order, or that begin after the last level.
    pub(crate) fn check_chapters(&self) -> Result<()> {
        let Some(index) = self.first_empty_chapter(self.levels.len()) else { return Ok(()) };
        let error = error!(
            InvalidOption,
            "empty-chapter",
            "chapter {chapter} has no level of its own",
            chapter = index + 1
        );
        Err(error.about("chapters"))
    }
}
