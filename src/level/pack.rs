//! This module defines [`Pack`], a list of levels together with the texts, chapters and theme that
//! make it a game.

use super::Level;
use crate::error::{Result, error};

/// A `Pack` is a list of levels in the order of play, with the texts and the theme of their game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// The identifier under which a player's progress is saved, so that progress survives a change
    /// of title.
    pub id: Option<String>,
    /// The pack's name.
    pub title: Option<String>,
    /// The name of the pack's author.
    pub author: Option<String>,
    /// The text that a game shows before its first level.
    pub intro: Option<String>,
    /// The text that a game shows after its last level.
    pub ending: Option<String>,
    /// The chapters, in order. Levels before the first one are in no chapter.
    pub chapters: Vec<Chapter>,
    /// The look of the game.
    pub theme: Theme,
    /// The levels, in the order of play.
    pub levels: Vec<Level>,
}

/// A `Chapter` is a run of consecutive levels with a title. It lasts until the next chapter begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The chapter's name.
    pub title: String,
    /// The index of the chapter's first level.
    pub from: usize,
}

/// A `Theme` describes the look of a game. This crate only stores the values; the npm package
/// validates and draws them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    /// The name of the built-in theme that the other fields override.
    pub base: Option<String>,
    /// The colour overrides, as pairs of a name and a colour, such as `("wall", "#223344")`.
    pub colors: Vec<(String, String)>,
    /// The art overrides, as pairs of a name and the emoji or picture to draw for it.
    pub art: Vec<(String, String)>,
    /// The game's own terms, as pairs of `ball` or `goal` and the word to use for it.
    pub names: Vec<(String, String)>,
}

impl Theme {
    /// Returns each list of overrides with its JSON key.
    pub(crate) fn lists(&self) -> [(&'static str, &[(String, String)]); 3] {
        [("colors", &self.colors), ("art", &self.art), ("names", &self.names)]
    }

    /// Returns whether the theme overrides anything in its base. A theme that does not is written
    /// as just the name of its base.
    pub(crate) fn is_custom(&self) -> bool {
        self.lists().iter().any(|(_, pairs)| !pairs.is_empty())
    }
}

impl Pack {
    /// Returns the JSON key and the value of each text field that is set.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { id, title, author, intro, ending, .. } = self;
        [("id", id), ("title", title), ("author", author), ("intro", intro), ("ending", ending)]
            .into_iter()
            .filter_map(|(key, text)| Some((key, text.as_deref()?)))
    }

    /// Returns the index of the first chapter that has no level of its own, if the pack has `count`
    /// levels. Returns `None` if every chapter has one.
    pub(crate) fn first_empty_chapter(&self, count: usize) -> Option<usize> {
        let ends = self.chapters.iter().skip(1).map(|next| next.from.min(count)).chain([count]);
        self.chapters.iter().zip(ends).position(|(chapter, end)| chapter.from >= end)
    }

    /// Returns an error unless each chapter begins after the previous one, and on an existing
    /// level.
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
