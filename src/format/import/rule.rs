//! The rules that stand beside a grid, such as `finish: pass`, however they are dressed up.

use super::prose::is_letter;
use super::scanner::Scanner;
use crate::format::draft::{CHOICE_KEYS, Draft, End, set_once};
use crate::format::native;
use crate::format::source::{
    Parsed, after, has_any, is_among, is_space, number, parse_error, quoted, split_while, trim,
};
use crate::level::{Finish, Place, Tile};

const CHOICES: [&str; 7] = ["ball", "snake", "stop", "pass", "distance", "moves", "wrap"];

/// The keys that show a text to be one of our packs that lacks its first line. To skip them would lose its story.
const PACK_KEYS: [&str; 3] = ["pack", "intro", "ending"];

#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

fn is_tile_key(key: &str) -> bool {
    Tile::find(|traits| is_among(key, &[traits.key, "portal"])).is_some()
}

/// The end that a variable of this name holds.
pub(super) fn end_named(name: &str) -> Option<End> {
    // `startPos` and `start_cell` are a start, but `destroyed` is no `dest`.
    let ends_word = |rest: &str| {
        let is_shouted = !name.contains(|c: char| c.is_ascii_lowercase());
        !rest.starts_with(|c: char| c.is_ascii_lowercase() || is_shouted && c.is_ascii_uppercase())
            || is_among(rest, &["pos", "position", "point", "cell", "node", "loc", "xy"])
    };
    let is = |names: &[&str], first_words: &[&str]| {
        is_among(name, names)
            || first_words.iter().any(|word| after(name, word).is_some_and(ends_word))
    };
    let is_start = is(&["ball", "source", "src", "begin", "entrance"], &["start", "starting"]);
    let is_goal =
        is(&["hole", "end", "target", "exit", "finish", "dst"], &["goal", "dest", "destination"]);
    is_start.then_some(End::Start).or(is_goal.then_some(End::Goal))
}

impl<'a> Rule<'a> {
    /// The rule that is all of `line`. One with a misspelt key or value counts too, so that it
    /// cannot pass for a title.
    pub(super) fn on(line: &'a str) -> Option<Self> {
        let is_markup = |c| is_space(c) || matches!(c, '*' | '_' | '`');
        let bare = line.trim_start_matches(|c| is_markup(c) || "-+•>#/;\"'".contains(c));
        let (key, rest) = split_while(bare, |byte| byte.is_ascii_alphabetic());
        let rest = rest.trim_start_matches(|c| is_markup(c) || c == '"' || c == '\'');
        let text = rest.strip_prefix([':', '：', '=', '＝']).filter(|_| !key.is_empty())?;
        let value = text.trim_matches(|c| is_markup(c) || matches!(c, ',' | ';' | '.'));

        let has_colon = rest.starts_with([':', '：']);
        let is_plain = has_colon && bare.len() == line.len();
        let is_lower_case = key.bytes().all(|byte| byte.is_ascii_lowercase());
        let word = value.trim_matches(['"', '\'']);
        let is_word = !word.is_empty() && word.chars().all(is_letter);
        let is_choice = is_among(word, &CHOICES);
        let is_place = || Scanner::whole(value, Scanner::place).is_ok() && !has_any(value, ".");

        let is_rule = if is_among(key, &["title"]) {
            // A spreadsheet pads a title with empty cells.
            let is_padded = text.ends_with(",,") || text.ends_with(";;");
            let text = if is_padded { text.trim_end_matches([',', ';']) } else { text };
            let value = trim(if is_plain { text } else { text.trim_matches(is_markup) });
            return (has_colon && !value.is_empty()).then_some(Self { key, value });
        } else if (key == "message" || PACK_KEYS.contains(&key)) && is_plain {
            return Some(Self { key, value: trim(text) });
        } else if is_among(key, &["slidemaze"]) {
            is_plain && is_lower_case || value.starts_with(|c: char| c.is_ascii_digit())
        } else if is_among(key, &["tilt"]) {
            // `Tilt: Hard` is a title.
            is_among(word, &["true", "false", "yes", "on", "1"]) || is_lower_case && is_word
        } else if is_among(key, &CHOICE_KEYS) {
            // `Puzzle: The cave` is a title.
            let is_heading = matches!(key, "Puzzle" | "Edge") && !is_among(word, &["fall"]);
            is_choice || !is_heading && (is_word || is_plain && !is_among(key, &["edge"]))
        } else if is_among(key, &["start", "goal"]) {
            is_choice || !value.starts_with(is_letter) && (is_plain || has_any(value, ","))
        } else if key == "meta" {
            has_colon && value.starts_with(['{', '['])
        } else if is_tile_key(key) {
            has_colon && value.starts_with('[')
        } else {
            is_choice && word == value && (is_plain || is_lower_case) || is_plain && is_place()
        };
        is_rule.then_some(Self { key, value })
    }

    pub(super) fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Whether the value is text, data or tiles, in which no grid is to be looked for.
    pub(super) fn hides_brackets(&self) -> bool {
        is_among(self.key, &["title", "message", "meta"])
            || PACK_KEYS.contains(&self.key)
            || is_tile_key(self.key)
    }

    /// The end whose position this gives.
    pub(super) fn end(&self) -> Option<End> {
        end_named(self.key)
            .filter(|_| !self.is("finish") || Scanner::new(self.value).is_at_bracket())
    }

    pub(super) fn apply(self, draft: &mut Draft<'a>) -> Parsed<'a, ()> {
        let Self { key, value } = self;
        if self.is("title") {
            return set_once(&mut draft.title, key, native::text::title(value)?);
        } else if self.is("message") {
            return Ok(native::text::add_line(&mut draft.message, value)?);
        } else if PACK_KEYS.contains(&key) {
            return Err(parse_error!(
                key,
                "no-version",
                "this line is about a pack; write slidemaze: 3 as the text's first line"
            ));
        } else if self.is("meta") {
            return native::json::set(draft, (key, value));
        }
        let Some(end) = self.end() else { return draft.set_choice(key, value) };
        if self.is("hole") {
            draft.finish.get_or_insert(Finish::Pass);
        }
        let place = Scanner::whole(value, Scanner::place)?;
        let has = |axes: &str| key.char_indices().any(|(at, _)| after(&key[at..], axes).is_some());
        // x is the column in a game, and often the row on LeetCode.
        if ["xy", "x_y", "colrow", "col_row"].into_iter().any(has)
            && !matches!(place, Place::Cell(cell) if cell.row == cell.col)
        {
            return Err(parse_error!(
                key,
                "unclear-axes",
                "{found} may have the column first; write it as start or goal = [row, col]",
                found = quoted(key)
            ));
        }
        set_once(draft.end_mut(end), key, place)
    }
}

/// Refuses prose that states a rule, since to skip it would change the level.
pub(super) fn check_prose(line: &str) -> Parsed<'_, ()> {
    const RULES: [[&str; 2]; 5] = [
        ["finish", "pass"],
        ["metric", "moves"],
        ["edge", "wrap"],
        ["edge", "fall"],
        ["tilt", "true"],
    ];
    let refuse = |at, sample: String| {
        Err(parse_error!(
            at,
            "unclear-rule",
            "this looks like a rule; write it on a line of its own as {sample}, or reword it",
            sample
        ))
    };
    let mut words =
        line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut first = words.clone();
    match [(); 4].map(|()| first.next()) {
        [Some(key), Some(value), None, _]
            if is_among(key, &["puzzle"]) && is_among(value, &["snake"]) =>
        {
            return refuse(key, "puzzle: snake".into());
        }
        [Some(key), Some(row), Some(col), None]
            if is_among(key, &["start", "goal"]) && number(row).and(number(col)).is_some() =>
        {
            return refuse(key, format!("{key}: [row, col]"));
        }
        _ => {}
    }
    while let Some(word) = words.next() {
        for [key, value] in RULES.into_iter().filter(|[key, _]| is_among(word, &[key])) {
            // `Finish the pass` is a title.
            let mut near =
                words.clone().take(2).take_while(|next| !is_among(next, &["the", "a", "of"]));
            if near.any(|next| is_among(next, &[value])) {
                return refuse(word, format!("{key}: {value}"));
            }
        }
    }
    Ok(())
}
