//! This module recognises the `key: value` lines that stand beside a grid, and applies them to a
//! level.
//!
//! A rule may be wrapped in Markdown, a comment or JSON's quotes. The difficulty is to tell a
//! misspelt rule, which must be an error, from a title that has a colon in it:
//!
//! ```text
//! finish: pass        a rule
//! - **finish:** pass  a rule
//! finsh: pass         a rule with an unknown key, and so an error
//! finish: sink        a rule with an unknown value, and so an error
//! Puzzle: The cave    a title
//! Author: Kim         a title
//! ```

use super::prose::is_letter;
use super::tokenizer::Tokenizer;
use crate::format::native;
use crate::format::parsed_level::{CHOICE_KEYS, Endpoint, ParsedLevel, set_once};
use crate::format::source::{
    ParseResult, after_prefix, has_any, is_among, is_space, parse_digits, parse_error, quoted,
    split_while, trim,
};
use crate::level::{Finish, Place, Tile};

/// One of these values marks a line as a rule, even if its key is misspelt.
const RULE_VALUES: [&str; 7] = ["ball", "snake", "stop", "pass", "distance", "moves", "wrap"];

/// These keys show that a text is one of our packs without its `slidemaze:` line. They are errors,
/// because skipping them as notes would lose the pack's story.
const PACK_KEYS: [&str; 3] = ["pack", "intro", "ending"];

/// A `Rule` is a key and its unparsed value, from a line beside a grid or from an assignment in
/// code. Neither has been validated yet.
#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

/// Returns true if `key` is one under which our formats list tiles, such as `land` or `portal`.
fn is_tile_key(key: &str) -> bool {
    Tile::find(|traits| is_among(key, &[traits.key, "portal"])).is_some()
}

/// Returns the endpoint that a variable of this name holds, such as the start for `src` and the
/// goal for `goalPos`, or `None` if it holds neither.
pub(super) fn endpoint_named(name: &str) -> Option<Endpoint> {
    // A prefix must be a whole word: `startPos` and `start_cell` are a start, but `destroyed` is
    // not a `dest`.
    let ends_word = |rest: &str| {
        let is_upper_case = !name.contains(|c: char| c.is_ascii_lowercase());
        !rest.starts_with(|c: char| {
            c.is_ascii_lowercase() || is_upper_case && c.is_ascii_uppercase()
        }) || is_among(rest, &["pos", "position", "point", "cell", "node", "loc", "xy"])
    };
    let is = |names: &[&str], first_words: &[&str]| {
        is_among(name, names)
            || first_words.iter().any(|word| after_prefix(name, word).is_some_and(ends_word))
    };
    let is_start = is(&["ball", "source", "src", "begin", "entrance"], &["start", "starting"]);
    let is_goal =
        is(&["hole", "end", "target", "exit", "finish", "dst"], &["goal", "dest", "destination"]);
    is_start.then_some(Endpoint::Start).or(is_goal.then_some(Endpoint::Goal))
}

impl<'a> Rule<'a> {
    /// Parses `line` as a rule, or returns `None` if it is not one. A line with a misspelt key or
    /// value counts as a rule too, so that it is reported and not skipped as a title.
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let is_markup = |c| is_space(c) || matches!(c, '*' | '_' | '`');
        let bare = line.trim_start_matches(|c| is_markup(c) || "-+•>#/;\"'".contains(c));
        let (key, rest) = split_while(bare, |byte| byte.is_ascii_alphabetic());
        let rest = rest.trim_start_matches(|c| is_markup(c) || c == '"' || c == '\'');
        let text = rest.strip_prefix([':', '：', '=', '＝']).filter(|_| !key.is_empty())?;
        let value = text.trim_matches(|c| is_markup(c) || matches!(c, ',' | ';' | '.'));

        let has_colon = rest.starts_with([':', '：']);
        // A plain line is `key: value` with no markup before it, and so is likelier to be a rule.
        let is_plain = has_colon && bare.len() == line.len();
        let is_lower_case = key.bytes().all(|byte| byte.is_ascii_lowercase());
        let word = value.trim_matches(['"', '\'']);
        let is_word = !word.is_empty() && word.chars().all(is_letter);
        let is_choice = is_among(word, &RULE_VALUES);
        let is_place =
            || Tokenizer::parse_all(value, Tokenizer::place).is_ok() && !has_any(value, ".");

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
            // `Goal: reach the exit` is a note.
            is_choice || !value.starts_with(is_letter) && (is_plain || has_any(value, ","))
        } else if key == "meta" {
            has_colon && value.starts_with(['{', '['])
        } else if is_tile_key(key) {
            has_colon && value.starts_with('[')
        } else {
            // The key is unknown, but the value gives a rule away: `finsh: pass` or
            // `strat: [0, 1]`.
            is_choice && word == value && (is_plain || is_lower_case) || is_plain && is_place()
        };
        is_rule.then_some(Self { key, value })
    }

    /// Returns true if the rule has this key, ignoring letter case.
    pub(super) fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Returns true if the value is free text, JSON or a list of tiles. Brackets in such a value
    /// must not be mistaken for a grid.
    pub(super) fn has_opaque_value(&self) -> bool {
        is_among(self.key, &["title", "message", "meta"])
            || PACK_KEYS.contains(&self.key)
            || is_tile_key(self.key)
    }

    /// Returns the endpoint whose position this rule sets, or `None` for any other rule. `finish`
    /// is the goal in `finish = (1, 2)`, but not in `finish: pass`.
    pub(super) fn end(&self) -> Option<Endpoint> {
        endpoint_named(self.key)
            .filter(|_| !self.is("finish") || Tokenizer::new(self.value).is_at_bracket())
    }

    /// Validates the rule, and sets it in `parsed`.
    pub(super) fn apply(self, parsed: &mut ParsedLevel<'a>) -> ParseResult<'a, ()> {
        let Self { key, value } = self;
        if self.is("title") {
            return set_once(&mut parsed.title, key, native::text::read_text_value(value)?);
        } else if self.is("message") {
            return Ok(native::text::add_line(&mut parsed.message, value)?);
        } else if PACK_KEYS.contains(&key) {
            return Err(parse_error!(
                key,
                "no-version",
                "this line is about a pack; write slidemaze: 3 as the text's first line"
            ));
        } else if self.is("meta") {
            return native::json::read_entry(parsed, (key, value));
        }
        let Some(end) = self.end() else { return parsed.set_choice(key, value) };
        // LeetCode 499 calls its goal `hole`, and that catches a ball that rolls over it.
        if self.is("hole") {
            parsed.finish.get_or_insert(Finish::Pass);
        }
        let place = Tokenizer::parse_all(value, Tokenizer::place)?;
        let has =
            |axes: &str| key.char_indices().any(|(at, _)| after_prefix(&key[at..], axes).is_some());
        // A name such as `start_xy` is ambiguous unless both numbers are equal: x is the column in
        // a game, but often the row on LeetCode.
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
        set_once(parsed.end_mut(end), key, place)
    }
}

/// Refuses a line of prose that seems to state a rule, such as `The metric is moves` or
/// `start 0 1`, because skipping it would change the level.
pub(super) fn check_prose(line: &str) -> ParseResult<'_, ()> {
    /// These keys and values differ from the defaults, so ignoring them would matter.
    const RULES: [[&str; 2]; 5] = [
        ["finish", "pass"],
        ["metric", "moves"],
        ["edge", "wrap"],
        ["edge", "fall"],
        ["tilt", "true"],
    ];
    /// The number of words after the key that are searched for the value. It allows for one word
    /// between them, as in `metric is moves`. A longer reach would refuse more harmless sentences.
    const MAX_VALUE_DISTANCE: usize = 2;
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
    // First look for a whole line of the form `puzzle snake` or `start 0 1`.
    match [(); 4].map(|()| first.next()) {
        [Some(key), Some(value), None, _]
            if is_among(key, &["puzzle"]) && is_among(value, &["snake"]) =>
        {
            return refuse(key, "puzzle: snake".into());
        }
        [Some(key), Some(row), Some(col), None]
            if is_among(key, &["start", "goal"])
                && parse_digits(row).and(parse_digits(col)).is_some() =>
        {
            return refuse(key, format!("{key}: [row, col]"));
        }
        _ => {}
    }
    while let Some(word) = words.next() {
        for [key, value] in RULES.into_iter().filter(|[key, _]| is_among(word, &[key])) {
            // `the`, `a` and `of` end the search, since `Finish the pass` is a title.
            let mut near = words
                .clone()
                .take(MAX_VALUE_DISTANCE)
                .take_while(|next| !is_among(next, &["the", "a", "of"]));
            if near.any(|next| is_among(next, &[value])) {
                return refuse(word, format!("{key}: {value}"));
            }
        }
    }
    Ok(())
}
