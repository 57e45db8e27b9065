//! Finds the values on a line of source code or of a LeetCode example, and passes over the rest.

use super::alphabet::Alphabet;
use super::changes::{GridNames, computed};
use super::rule::{self, Rule, end_named};
use super::scanner::Scanner;
use super::{literal, object};
use crate::format::draft::{CHOICE_KEYS, Draft};
use crate::format::source::{Parsed, after, has_any, is_among, is_space, onwards, up_to};
use crate::level::{Finish, Kind, Place};

pub(super) enum Item<'a> {
    /// A grid, and the puzzle that its name implies.
    Grid(Box<Draft<'a>>, Option<Kind>),
    /// A level, a list of them or a pack is next.
    Object,
    Rule(Rule<'a>),
    /// The start and the goal, with no names: the lines or the arguments after a grid.
    Ends {
        at: &'a str,
        places: [Option<Place>; 2],
        finish: Option<Finish>,
    },
    /// A label such as `Output:`.
    Answer,
}

const GRID_NAMES: [&str; 2] = ["grid", "maze"];
const ANSWER_LABELS: [&str; 8] =
    ["output", "expected", "stdout", "explanation", "输出", "预期结果", "标准输出", "解释"];

/// Whether another example starts on a line that comes after an answer.
pub(super) fn begins_example(line: &str) -> bool {
    let mut scanner = Scanner::new(line.trim_start_matches(['>', '-', '#', ' ']));
    has_label(scanner, &["input", "输入"])
        || is_among(scanner.word(), &GRID_NAMES) && scanner.eat('=')
}

/// The colon may be left out at the end of a line.
fn has_label(mut scanner: Scanner, labels: &[&str]) -> bool {
    scanner.peek_on_line();
    let mut rests = labels.iter().filter_map(|label| after(scanner.rest, label));
    rests.any(|rest| Scanner::new(rest).peek_on_line().is_none_or(|c| c == ':'))
}

pub(super) struct Statement<'a, 'b> {
    /// A value may take it on to later lines.
    pub(super) scanner: Scanner<'a>,
    alphabet: &'b Alphabet<'b>,
    /// The names of the last grid, on this line or an earlier one.
    pub(super) names: GridNames<'a>,
    /// The text from the start of the line, or from the last value on it.
    head: &'a str,
    /// Whether a grid came before, on this line or an earlier one.
    is_in_code: bool,
    /// Whether a start or a goal with no name may be next.
    may_have_ends: bool,
    /// The words since the last value.
    words: Words<'a>,
    /// The puzzle that the name of the variable or function implies.
    kind: Option<Kind>,
    finish: Option<Finish>,
    /// How many square brackets are open.
    depth: usize,
}

#[derive(Clone, Copy, Default)]
struct Words<'a> {
    last: &'a str,
    /// The one that names a start, a goal or a grid, among the types and keywords.
    name: Option<&'a str>,
    /// How many of them name a start or a goal.
    ends: usize,
    /// Whether there are none, and a value came before on this line.
    is_after_value: bool,
    /// Whether the last token was a word or a closing parenthesis.
    is_after_name: bool,
}

impl<'a, 'b> Statement<'a, 'b> {
    pub(super) fn new(
        text: &'a str,
        is_in_code: bool,
        names: GridNames<'a>,
        alphabet: &'b Alphabet,
    ) -> Self {
        let (may_have_ends, words, kind, finish, depth) = Default::default();
        let scanner = Scanner::new(text);
        Self {
            scanner,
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

    /// The next value that starts on this line.
    pub(super) fn next(&mut self) -> Parsed<'a, Option<Item<'a>>> {
        if std::mem::take(&mut self.may_have_ends)
            && let Some(ends) = self.bare_ends()?
        {
            return Ok(Some(ends));
        }
        while let Some(c) = self.scanner.peek_on_line() {
            let item = if let Some(comment) = self.scanner.comment() {
                self.scanner.rest = &self.scanner.rest[comment.len()..];
                rule::check_prose(if self.words.is_after_value { comment } else { "" })?;
                None
            } else if self.is_in_code && has_label(self.scanner, &ANSWER_LABELS) {
                Some(Item::Answer)
            } else if self.scanner.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                self.word()?
            } else if matches!(c, '[' | '{' | '(') {
                self.bracket(c)?
            } else {
                self.punctuation(c)?
            };
            if item.is_some() {
                self.head = self.scanner.rest;
                self.words = Words { is_after_value: true, ..Words::default() };
                return Ok(item);
            }
            self.words.is_after_name = c.is_ascii_alphanumeric() || c == ')';
        }
        Ok(None)
    }

    fn word(&mut self) -> Parsed<'a, Option<Item<'a>>> {
        let (code, path) = (self.scanner.rest, self.scanner.word());
        for (index, part) in path.split('.').enumerate() {
            self.names.check(onwards(code, part), index > 0, self.alphabet)?;
        }
        let word = path.rsplit('.').next().unwrap_or_default();
        let is_end = end_named(word).is_some();
        let is_grid = is_among(word, &GRID_NAMES);
        (self.words.last, self.words.is_after_value) = (word, false);
        self.words.ends += usize::from(is_end);
        if is_end || is_grid {
            self.words.name = Some(word);
            self.follow_wrapped_assignment();
        }
        match word {
            "minimumMoves" => self.kind = Some(Kind::Snake),
            "shortestDistance" | "hasPath" => self.kind = Some(Kind::Ball),
            "findShortestWay" => (self.kind, self.finish) = (Some(Kind::Ball), Some(Finish::Pass)),
            _ => {}
        }
        let is_argument = self.is_in_code && is_grid && self.scanner.peek_on_line() == Some(',');
        if is_argument { self.bare_ends() } else { Ok(None) }
    }

    /// Text that was wrapped may have a name on one line, and its `= [` on the next.
    fn follow_wrapped_assignment(&mut self) {
        let next = Scanner::new(self.scanner.rest.trim_start_matches(is_space));
        let mut ahead = next;
        if ahead.comment().is_none() && ahead.eat('=') && ahead.is_at_bracket() {
            self.scanner = next;
        }
    }

    fn bracket(&mut self, opener: char) -> Parsed<'a, Option<Item<'a>>> {
        if self.is_at_level() {
            self.is_in_code = true;
            self.names.follow("grid")?;
            return Ok(Some(Item::Object));
        } else if literal::begins(self.scanner, self.alphabet) {
            self.names.follow(up_to(self.head, self.scanner.rest))?;
            let draft = literal::read(&mut self.scanner, self.alphabet)?;
            self.check_unchanged()?;
            (self.is_in_code, self.may_have_ends) = (true, true);
            return Ok(Some(Item::Grid(Box::new(draft), self.kind.take())));
        } else if opener == '{'
            && end_named(self.words.last).is_some()
            && let Some(rule) = self.position(self.words.last)?
        {
            return Ok(Some(rule));
        } else if opener == '[' && self.words.is_after_value {
            return Err(self.scanner.expected("[row, col]"));
        }
        self.depth += usize::from(opener == '[');
        self.scanner.advance();
        Ok(None)
    }

    /// Whether an object is next, and not the body of a function or of a type.
    fn is_at_level(&self) -> bool {
        let mut inside = self.scanner;
        inside.advance();
        let is_value = !self.words.is_after_name || matches!(self.words.last, "default" | "return");
        // After a grid, `solve({ puzzle: 'ball', grid })` only adds to it.
        let adds_to_grid = self.is_in_code && self.words.last == "solve";
        object::begins(self.scanner) && (is_value || inside.is_at_quote()) && !adds_to_grid
    }

    fn punctuation(&mut self, c: char) -> Parsed<'a, Option<Item<'a>>> {
        let at = self.scanner.rest;
        let is_comparison = ["==", "!=", "::"].iter().any(|sign| at.starts_with(sign));
        self.scanner.advance();
        match c {
            _ if is_comparison => drop(self.scanner.advance()),
            ']' if self.depth > 0 => self.depth -= 1,
            // The grid was closed too soon, and these were more rows.
            ']' if self.is_in_code && self.words.is_after_value => {
                return Err(Scanner::new(at).expected("a row"));
            }
            ';' if self.depth == 0 => self.words = Words::default(),
            ':' | '=' => return self.assignment(at, c == '='),
            _ => {}
        }
        Ok(None)
    }

    /// Looks at the value after `sign`.
    fn assignment(&mut self, sign: &'a str, is_equals: bool) -> Parsed<'a, Option<Item<'a>>> {
        let Words { last, name, ends, .. } = self.words;
        let mut ahead = self.scanner;
        if self.is_in_code && is_among(last, &CHOICE_KEYS) && ahead.is_at_quote() {
            let value = self.scanner.skip_value()?;
            return Ok(Some(Item::Rule(Rule { key: last, value })));
        } else if !is_equals {
            return if end_named(last).is_some() { self.position(last) } else { Ok(None) };
        }
        self.words = Words::default();
        let key = name.unwrap_or(last);
        if is_among(key, &GRID_NAMES) {
            self.kind = Some(if is_among(key, &["maze"]) { Kind::Ball } else { Kind::Snake });
        }
        literal::skip_constructor(&mut ahead);
        if self.is_in_code && is_cell_value(last, ahead) {
            return Err(computed(sign));
        } else if end_named(key).is_some() {
            let rule = self.position(key)?;
            return if rule.is_some() && ends > 1 { Err(computed(sign)) } else { Ok(rule) };
        } else if ahead.is_at_bracket() && literal::begins(ahead, self.alphabet) {
            self.scanner = ahead;
        } else if matches!({ ahead }.place(), Ok(Place::Cell(_)))
            && !has_any(ahead.skip_value()?, ".")
            && !is_among(key, &["", "shape", "size"])
        {
            // A position under an unknown name is refused as a rule, and not passed over.
            return self.position(key);
        }
        Ok(None)
    }

    /// The position that comes next, if it is one or is meant to be.
    fn position(&mut self, key: &'a str) -> Parsed<'a, Option<Item<'a>>> {
        let mut ahead = self.scanner;
        literal::skip_constructor(&mut ahead);
        let start = ahead;
        match ahead.place() {
            Ok(_) => {
                let value = up_to(start.rest, ahead.rest);
                self.scanner = ahead;
                ahead.eat(',');
                self.may_have_ends =
                    self.is_in_code && ahead.peek() == Some('[') && ahead.place().is_ok();
                Ok(Some(Item::Rule(Rule { key, value })))
            }
            Err(error) if starts_with_number(start) => Err(error),
            Err(_) => Ok(None),
        }
    }

    fn bare_ends(&mut self) -> Parsed<'a, Option<Item<'a>>> {
        let (mut at, mut places) = (None, [None; 2]);
        for place in &mut places {
            let mut ahead = self.scanner;
            while ahead.eat(')') {}
            _ = ahead.eat(',') || ahead.eat(';') || ahead.eat('。');
            literal::skip_constructor(&mut ahead);
            let start = ahead;
            *place = match ahead.place() {
                Ok(Place::Pose(tail, head)) if tail >= head || tail.manhattan(head) != 1 => break,
                Ok(found) => Some(found),
                Err(error) if starts_with_number(start) => return Err(error),
                Err(_) => break,
            };
            at.get_or_insert(up_to(start.rest, ahead.rest));
            self.scanner = ahead;
        }
        Ok(at.map(|at| Item::Ends { at, places, finish: self.finish }))
    }

    /// Refuses `[[0, 1]] * 3` and `array(…).T`.
    fn check_unchanged(&self) -> Parsed<'a, ()> {
        const HARMLESS: [&str; 7] =
            [".astype", ".tolist", ".to_vec", ".into", ".iter", ".map", ".join"];
        let rest = self.scanner.rest.trim_start_matches([')', ' ']);
        let is_product = rest.strip_prefix('*').is_some_and(|factor| {
            factor.trim_start_matches([' ', '(']).starts_with(|c: char| c.is_ascii_alphanumeric())
        });
        let method = if rest.starts_with('.') { Scanner::new(rest).word() } else { "" };
        let is_method = method.len() > 1 && !is_among(method, &HARMLESS);
        let is_changed = is_product || is_method || rest.starts_with('+') || rest.starts_with("[:");
        if is_changed { Err(computed(rest)) } else { Ok(()) }
    }
}

/// Whether this is the `= 1` of `grid[2][3] = 1`, where `last` is the `3`.
fn is_cell_value(last: &str, mut value: Scanner) -> bool {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    is_number(last) && (value.is_at_quote() || is_number(value.word()))
}

/// Whether a list of numbers is next.
fn starts_with_number(mut scanner: Scanner) -> bool {
    scanner.is_at_bracket() && {
        scanner.advance();
        scanner.peek().is_some_and(|c| c.is_ascii_digit() || c == '-')
    }
}
