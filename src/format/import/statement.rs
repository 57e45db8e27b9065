//! This module finds the parts of a level on a line of source code or of a LeetCode example, and
//! skips everything else.
//!
//! It does not parse any language. It goes through the tokens, remembers the last few words, and
//! looks more closely at each bracket, `=` and `:`. This line yields a grid, two rules and an
//! answer label:
//!
//! ```text
//! Input: maze = [[0,0],[1,0]], start = [0,0], destination = [1,1]  Output: 2
//! ```

use super::alphabet::Alphabet;
use super::mutation::{GridNames, computed_grid};
use super::rule::{self, Rule, endpoint_named};
use super::tokenizer::Tokenizer;
use super::{literal, object};
use crate::format::parsed_level::{CHOICE_KEYS, ParsedLevel};
use crate::format::source::{
    ParseResult, after_prefix, has_any, is_among, is_space, text_before, text_from,
};
use crate::level::{Finish, Kind, Place};

/// A `CodeItem` is one thing of interest that was found in code.
pub(super) enum CodeItem<'a> {
    /// A grid, and the puzzle that its name implies.
    Grid(Box<ParsedLevel<'a>>, Option<Kind>),
    /// An object or a list of objects comes next. The caller must consume it.
    Object,
    /// A named position or rule, such as `start = [0, 0]` or `finish: 'pass'`.
    Rule(Rule<'a>),
    /// One or two positions without names, on the lines or in the arguments after a grid, as in
    /// `hasPath(maze, [0,0], [1,2])`.
    Ends {
        /// The text of the first position, for errors.
        at: &'a str,
        places: [Option<Place>; 2],
        /// The finish rule that the name of the function implies.
        finish: Option<Finish>,
    },
    /// A label such as `Output:`, which begins the answer of an example.
    Answer,
}

/// LeetCode uses these variable names: `grid` for the snake, and `maze` for the ball.
const GRID_NAMES: [&str; 2] = ["grid", "maze"];
/// These labels begin the answer of an example, on LeetCode's English and Chinese sites.
const ANSWER_LABELS: [&str; 8] =
    ["output", "expected", "stdout", "explanation", "输出", "预期结果", "标准输出", "解释"];

/// A pair of numbers under one of these names is not a position, as in numpy's `shape=(2, 3)`.
const NON_POSITION_NAMES: [&str; 3] = ["", "shape", "size"];

/// Returns true if `line` starts a new example, with `Input:` or with `grid =` or `maze =`. That
/// ends the answer of the previous example.
pub(super) fn begins_example(line: &str) -> bool {
    let mut tokens = Tokenizer::new(line.trim_start_matches(['>', '-', '#', ' ']));
    has_label(tokens, &["input", "输入"]) || is_among(tokens.word(), &GRID_NAMES) && tokens.eat('=')
}

/// Returns true if one of `labels` is next, followed by a colon or by the end of the line.
fn has_label(mut tokens: Tokenizer, labels: &[&str]) -> bool {
    tokens.peek_on_line();
    let mut rests = labels.iter().filter_map(|label| after_prefix(tokens.rest, label));
    rests.any(|rest| Tokenizer::new(rest).peek_on_line().is_none_or(|c| c == ':'))
}

/// A `StatementReader` yields the [`CodeItem`]s of one line. Below, a *value* is any such item.
pub(super) struct StatementReader<'a, 'b> {
    /// The current position. It moves on to later lines if a value spans several.
    pub(super) tokens: Tokenizer<'a>,
    alphabet: &'b Alphabet<'b>,
    /// The variables that refer to a grid, from this line or an earlier one.
    pub(super) names: GridNames<'a>,
    /// The text from the start of the line, or from the last value on it.
    head: &'a str,
    /// True if a grid in code came before, on this line or an earlier one.
    is_in_code: bool,
    /// True if a start or a goal without a name may be next.
    may_have_ends: bool,
    /// The words since the last value.
    words: RecentWords<'a>,
    /// The puzzle that the name of the variable or function implies.
    kind: Option<Kind>,
    /// The finish rule that the name of the function implies.
    finish: Option<Finish>,
    /// The number of open square brackets. A `;` inside them, as in Rust's type `[usize; 2]`, does
    /// not end the statement.
    depth: usize,
}

/// `RecentWords` summarises the words since the last value, `=` or `;`. From them we learn what the
/// next value is called: in `let start: (usize, usize) =`, `name` is `start` and `last` is `usize`.
#[derive(Clone, Copy, Default)]
struct RecentWords<'a> {
    last: &'a str,
    /// The last word that names a start, a goal or a grid, as opposed to a type or a keyword.
    name: Option<&'a str>,
    /// The number of words that name a start or a goal: 2 in `start, end = …`.
    ends: usize,
    /// True if a value came before on this line, and no word has come since.
    is_after_value: bool,
    /// True if the last token was a word or a closing parenthesis.
    is_after_name: bool,
}

impl<'a, 'b> StatementReader<'a, 'b> {
    /// Creates a reader for the line at the start of `text`, which runs to the end of the input.
    pub(super) fn new(
        text: &'a str,
        is_in_code: bool,
        names: GridNames<'a>,
        alphabet: &'b Alphabet,
    ) -> Self {
        let (may_have_ends, words, kind, finish, depth) = Default::default();
        let tokens = Tokenizer::new(text);
        Self {
            tokens,
            alphabet,
            names,
            head: text,
            is_in_code,
            may_have_ends,
            words,
            kind,
            finish,
            depth,
        }
    }

    /// Returns the next value that starts on this line, or `None` if there are no more.
    pub(super) fn next(&mut self) -> ParseResult<'a, Option<CodeItem<'a>>> {
        if std::mem::take(&mut self.may_have_ends)
            && let Some(ends) = self.bare_ends()?
        {
            return Ok(Some(ends));
        }
        while let Some(c) = self.tokens.peek_on_line() {
            let item = if let Some(comment) = self.tokens.comment() {
                self.tokens.rest = &self.tokens.rest[comment.len()..];
                // A comment after a value, such as `// finish: pass`, must not hide a rule.
                rule::check_prose(if self.words.is_after_value { comment } else { "" })?;
                None
            } else if self.is_in_code && has_label(self.tokens, &ANSWER_LABELS) {
                Some(CodeItem::Answer)
            } else if self.tokens.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                self.word()?
            } else if matches!(c, '[' | '{' | '(') {
                self.bracket(c)?
            } else {
                self.punctuation(c)?
            };
            if item.is_some() {
                self.head = self.tokens.rest;
                self.words = RecentWords { is_after_value: true, ..RecentWords::default() };
                return Ok(item);
            }
            self.words.is_after_name = c.is_ascii_alphanumeric() || c == ')';
        }
        Ok(None)
    }

    /// Consumes a word, checks that it does not modify a grid, and records it. Returns an item only
    /// if the word is a grid that is passed as an argument, with positions after it.
    fn word(&mut self) -> ParseResult<'a, Option<CodeItem<'a>>> {
        let (code, path) = (self.tokens.rest, self.tokens.word());
        for (index, part) in path.split('.').enumerate() {
            self.names.check(text_from(code, part), index > 0, self.alphabet)?;
        }
        let word = path.rsplit('.').next().unwrap_or_default();
        let is_end = endpoint_named(word).is_some();
        let is_grid = is_among(word, &GRID_NAMES);
        (self.words.last, self.words.is_after_value) = (word, false);
        self.words.ends += usize::from(is_end);
        if is_end || is_grid {
            self.words.name = Some(word);
            self.follow_wrapped_assignment();
        }
        // These are the functions of LeetCode's problems 1210, 505, 490 and 499.
        match word {
            "minimumMoves" => self.kind = Some(Kind::Snake),
            "shortestDistance" | "hasPath" => self.kind = Some(Kind::Ball),
            "findShortestWay" => (self.kind, self.finish) = (Some(Kind::Ball), Some(Finish::Pass)),
            _ => {}
        }
        let is_argument = self.is_in_code && is_grid && self.tokens.peek_on_line() == Some(',');
        if is_argument { self.bare_ends() } else { Ok(None) }
    }

    /// Moves on to the next line if it starts with `= [`. Text that was word-wrapped may have a
    /// name at the end of one line, and its value on the next.
    fn follow_wrapped_assignment(&mut self) {
        let next = Tokenizer::new(self.tokens.rest.trim_start_matches(is_space));
        let mut ahead = next;
        if ahead.comment().is_none() && ahead.eat('=') && ahead.is_at_bracket() {
            self.tokens = next;
        }
    }

    /// Handles an opening bracket, which may start an object, a grid, or a position as in C++'s
    /// `start{0, 0}`. Any other bracket is skipped, except that a `[` right after a value is an
    /// error.
    fn bracket(&mut self, opener: char) -> ParseResult<'a, Option<CodeItem<'a>>> {
        if self.is_at_object() {
            self.is_in_code = true;
            // Track the object's grid too, so that `level.grid.reverse()` is refused.
            self.names.track("grid")?;
            return Ok(Some(CodeItem::Object));
        } else if literal::begins(self.tokens, self.alphabet) {
            self.names.track(text_before(self.head, self.tokens.rest))?;
            let parsed = literal::read(&mut self.tokens, self.alphabet)?;
            self.check_unchanged()?;
            (self.is_in_code, self.may_have_ends) = (true, true);
            return Ok(Some(CodeItem::Grid(Box::new(parsed), self.kind.take())));
        } else if opener == '{'
            && endpoint_named(self.words.last).is_some()
            && let Some(rule) = self.position(self.words.last)?
        {
            return Ok(Some(rule));
        } else if opener == '[' && self.words.is_after_value {
            return Err(self.tokens.expected("[row, col]"));
        }
        self.depth += usize::from(opener == '[');
        self.tokens.advance();
        Ok(None)
    }

    /// Returns true if an object is next, as opposed to the body of a function or of a type, such
    /// as `interface Level { rows: number }`.
    fn is_at_object(&self) -> bool {
        let mut inside = self.tokens;
        inside.advance();
        let is_value = !self.words.is_after_name || matches!(self.words.last, "default" | "return");
        // After a grid, `solve({ puzzle: 'ball', grid })` adds rules to it, and is no new level.
        let adds_to_grid = self.is_in_code && self.words.last == "solve";
        object::begins(self.tokens) && (is_value || inside.is_at_quote()) && !adds_to_grid
    }

    /// Consumes the punctuation `c`. Returns an item if it is a `:` or an `=` that introduces a
    /// rule.
    fn punctuation(&mut self, c: char) -> ParseResult<'a, Option<CodeItem<'a>>> {
        let at = self.tokens.rest;
        let is_comparison = ["==", "!=", "::"].iter().any(|sign| at.starts_with(sign));
        self.tokens.advance();
        match c {
            _ if is_comparison => drop(self.tokens.advance()),
            ']' if self.depth > 0 => self.depth -= 1,
            // An unmatched `]` after a value means that the grid was closed too soon, and that
            // more rows followed it.
            ']' if self.is_in_code && self.words.is_after_value => {
                return Err(Tokenizer::new(at).expected("a row"));
            }
            ';' if self.depth == 0 => self.words = RecentWords::default(),
            ':' | '=' => return self.assignment(at, c == '='),
            _ => {}
        }
        Ok(None)
    }

    /// Examines the value after `sign`, which is an `=` or a `:`. Returns a rule if the value is
    /// one. If it is a grid, this stops at its bracket, so that [`Self::bracket`] reads it.
    fn assignment(
        &mut self,
        sign: &'a str,
        is_equals: bool,
    ) -> ParseResult<'a, Option<CodeItem<'a>>> {
        let RecentWords { last, name, ends, .. } = self.words;
        let mut ahead = self.tokens;
        if self.is_in_code && is_among(last, &CHOICE_KEYS) && ahead.is_at_quote() {
            let value = self.tokens.skip_value()?;
            return Ok(Some(CodeItem::Rule(Rule { key: last, value })));
        } else if !is_equals {
            return if endpoint_named(last).is_some() { self.position(last) } else { Ok(None) };
        }
        self.words = RecentWords::default();
        let key = name.unwrap_or(last);
        if is_among(key, &GRID_NAMES) {
            self.kind = Some(if is_among(key, &["maze"]) { Kind::Ball } else { Kind::Snake });
        }
        literal::skip_constructor(&mut ahead);
        if self.is_in_code && is_cell_assignment(last, ahead) {
            return Err(computed_grid(sign));
        } else if endpoint_named(key).is_some() {
            let rule = self.position(key)?;
            // `start, end = (0,0), (0,1)` assigns several variables at once, and is refused.
            return if rule.is_some() && ends > 1 { Err(computed_grid(sign)) } else { Ok(rule) };
        } else if ahead.is_at_bracket() && literal::begins(ahead, self.alphabet) {
            self.tokens = ahead;
        } else if matches!({ ahead }.place(), Ok(Place::Cell(_)))
            && !has_any(ahead.skip_value()?, ".")
            && !is_among(key, &NON_POSITION_NAMES)
        {
            // A pair of integers under an unknown name, such as `player = (0, 1)`, may be the
            // start. It is returned as a rule, so that it is refused and not silently skipped.
            return self.position(key);
        }
        Ok(None)
    }

    /// Consumes a position, and returns it as a rule for `key`. Returns `None` if something else is
    /// next, but fails for a list of numbers that is not a valid position.
    fn position(&mut self, key: &'a str) -> ParseResult<'a, Option<CodeItem<'a>>> {
        let mut ahead = self.tokens;
        literal::skip_constructor(&mut ahead);
        let start = ahead;
        match ahead.place() {
            Ok(_) => {
                let value = text_before(start.rest, ahead.rest);
                self.tokens = ahead;
                ahead.eat(',');
                // The goal may follow without a name, as in `start = [0,0], [1,2]`.
                self.may_have_ends =
                    self.is_in_code && ahead.peek() == Some('[') && ahead.place().is_ok();
                Ok(Some(CodeItem::Rule(Rule { key, value })))
            }
            Err(error) if starts_with_number(start) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Consumes up to two positions that have no names. Returns `None` if none is next.
    fn bare_ends(&mut self) -> ParseResult<'a, Option<CodeItem<'a>>> {
        let (mut at, mut places) = (None, [None; 2]);
        for place in &mut places {
            let mut ahead = self.tokens;
            while ahead.eat(')') {}
            _ = ahead.eat(',') || ahead.eat(';') || ahead.eat('。');
            literal::skip_constructor(&mut ahead);
            let start = ahead;
            *place = match ahead.place() {
                // Two cells that are not a snake's pose may be a second grid.
                Ok(Place::Pose(tail, head)) if tail >= head || tail.manhattan(head) != 1 => break,
                Ok(found) => Some(found),
                Err(error) if starts_with_number(start) => return Err(error),
                Err(_) => break,
            };
            at.get_or_insert(text_before(start.rest, ahead.rest));
            self.tokens = ahead;
        }
        Ok(at.map(|at| CodeItem::Ends { at, places, finish: self.finish }))
    }

    /// Refuses an expression that computes a new grid from the literal just read, such as
    /// `[[0, 1]] * 3` or `array(…).T`.
    fn check_unchanged(&self) -> ParseResult<'a, ()> {
        /// These methods are taken to convert the grid without rearranging it.
        const HARMLESS_METHODS: [&str; 7] =
            [".astype", ".tolist", ".to_vec", ".into", ".iter", ".map", ".join"];
        let rest = self.tokens.rest.trim_start_matches([')', ' ']);
        let is_product = rest.strip_prefix('*').is_some_and(|factor| {
            factor.trim_start_matches([' ', '(']).starts_with(|c: char| c.is_ascii_alphanumeric())
        });
        let method = if rest.starts_with('.') { Tokenizer::new(rest).word() } else { "" };
        let is_method = method.len() > 1 && !is_among(method, &HARMLESS_METHODS);
        let is_changed = is_product || is_method || rest.starts_with('+') || rest.starts_with("[:");
        if is_changed { Err(computed_grid(rest)) } else { Ok(()) }
    }
}

/// Returns true if a number or a string is assigned to a numeric index, as in `grid[2][3] = 1`.
/// There `last` is the `3`, and `value` is at the `1`.
fn is_cell_assignment(last: &str, mut value: Tokenizer) -> bool {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    is_number(last) && (value.is_at_quote() || is_number(value.word()))
}

/// Returns true if a bracket and then a number are next.
fn starts_with_number(mut tokens: Tokenizer) -> bool {
    tokens.is_at_bracket() && {
        tokens.advance();
        tokens.peek().is_some_and(|c| c.is_ascii_digit() || c == '-')
    }
}
