//! Refuses source code that changes a grid after its literal.
//!
//! The code is never run, so the literal is the level only if nothing changes it later. Three things
//! count as a change: assigning to the grid or to a part of it, calling a method that is not known
//! only to read it, and passing it to a function that is named for a change, such as `shuffle`.

use super::alphabet::Alphabet;
use super::literal;
use super::scanner::Scanner;
use crate::format::source::{ParseError, Parsed, after, is_among, parse_error, split_while};

/// The methods that leave a list as it is, in the languages that we read.
const READING_METHODS: &str = "all any as_slice astype at back begin charAt chars clone concat \
    contains copy count empty end entries every filter find findIndex flat flatMap flatten forEach \
    front get getLength includes index indexOf is_empty isEmpty iter join len length map reduce \
    size slice some split sum to_vec tolist toString";

/// The first word in the name of a function that changes its first argument.
const CHANGING_VERBS: &str = "add clear fill flip mirror place put remove reverse rotate set \
    shuffle sort swap transpose";

/// More names than a real program has for one grid and its rows. It keeps each check short.
const MAX_NAMES: usize = 16;

/// More indices and members than follow a name in real code, such as the three of `map.rows[0][1]`.
const MAX_CHAIN: usize = 8;

/// The names through which the last grid could be changed: its own first, and then any that were
/// given to it or to its rows later, as by `for row in grid`.
#[derive(Default)]
pub(super) struct GridNames<'a>(Vec<&'a str>);

impl<'a> GridNames<'a> {
    /// Forgets the last grid, and follows the one that is called `name`.
    pub(super) fn follow(&mut self, name: &'a str) {
        self.0.clear();
        self.0.extend(Some(name).filter(|name| !name.is_empty()));
    }

    /// Checks the use of the identifier at the start of `code`.
    pub(super) fn check(&mut self, code: &'a str, alphabet: &Alphabet) -> Parsed<'a, ()> {
        let (word, rest) = identifier(code);
        let changes = if word.is_empty() || self.0.is_empty() {
            false
        } else if self.0.contains(&word) {
            self.is_changed(word, rest, alphabet)
        } else if matches!(word, "del" | "delete") {
            self.is_next(rest)
        } else if let Some(arguments) = rest.strip_prefix('(') {
            names_a_change(word) && self.is_next(arguments)
        } else {
            let next = rest.trim_start_matches(' ');
            let value =
                ["in ", "of ", ":= range ", ":", "="].iter().find_map(|s| next.strip_prefix(s));
            if value.is_some_and(|value| self.is_next(value)) {
                self.add(word);
            }
            false
        };
        if changes { Err(computed(code)) } else { Ok(()) }
    }

    fn add(&mut self, name: &'a str) {
        self.0.extend((!name.is_empty() && self.0.len() < MAX_NAMES).then_some(name));
    }

    /// Whether `code` starts with the grid or one of its rows, and not with a single cell.
    fn is_next(&self, code: &str) -> bool {
        let code = code.trim_start_matches([' ', '&']);
        let (name, rest) = identifier(code.strip_prefix("mut ").unwrap_or(code));
        self.0.contains(&name) && !after_index(rest).is_some_and(|rest| rest.starts_with('['))
    }

    /// Whether the code in `rest` changes what `name`, just before it, stands for.
    fn is_changed(&mut self, name: &str, mut rest: &'a str, alphabet: &Alphabet) -> bool {
        let whole = rest;
        for _ in 0..MAX_CHAIN {
            if let Some(next) = after_index(rest) {
                rest = next;
            } else if let Some((member, next)) = rest.strip_prefix('.').map(identifier) {
                if let Some(arguments) = next.strip_prefix('(') {
                    if matches!(member, "forEach" | "map") {
                        self.add(identifier(arguments.trim_start_matches('(')).0);
                    }
                    return !READING_METHODS.split(' ').any(|each| is_among(member, &[each]));
                }
                rest = next;
            } else {
                break;
            }
        }
        let is_part = rest.len() < whole.len();
        // To give another value to one of the later names does not touch the grid.
        if !is_part && name != self.0[0] {
            return false;
        }
        match rest.trim_start_matches(' ').as_bytes() {
            [b'=', b'=' | b'>', ..] => false,
            [b'=', ..] => {
                is_part || !is_grid_again(name, &rest.trim_start_matches(' ')[1..], alphabet)
            }
            [b'+', b'+', ..] | [b'-', b'-', ..] => is_part,
            [operator, b'=', ..] => b"+-*^|&".contains(operator),
            _ => false,
        }
    }
}

/// The name of the variable that `head`, the code before a literal, declares or assigns to.
pub(super) fn variable_in(head: &str) -> &str {
    let left = head.rsplit_once('=').map_or(head, |(left, _)| left);
    let left = left.rsplit([';', '\n']).find(|part| !part.trim().is_empty()).unwrap_or(left);
    // A type may follow the name, as in `map: Vec<u8>`. In `Input: grid`, the name follows a label.
    let named = match left.split_once(':') {
        Some((name, rest))
            if !rest.starts_with(':') && !is_among(rest.trim(), &["grid", "maze"]) =>
        {
            name
        }
        _ => left,
    };
    let mut name = named.trim_end();
    while let Some((before, _)) = name.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        name = before;
    }
    name.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
}

pub(super) fn computed(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "computed-grid",
        "this code works out part of the level, and is not run; paste the values that it gives"
    )
}

fn identifier(code: &str) -> (&str, &str) {
    split_while(code, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// What follows the index at the start of `code`, if one is there and closes soon.
fn after_index(code: &str) -> Option<&str> {
    /// Longer than any real index, so that no text is searched over and over.
    const LONGEST: usize = 80;
    let mut depth = 1;
    let length = code.strip_prefix('[')?.bytes().take(LONGEST).position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })?;
    Some(&code[length + 2..])
}

/// Whether a function is called `reverse`, `add_wall` or `addWall`, but not `reversed`.
fn names_a_change(function: &str) -> bool {
    let mut rests = CHANGING_VERBS.split(' ').filter_map(|verb| after(function, verb));
    rests.any(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
}

/// Whether `value` is a new literal, which is the next level, or else just `name` again, as in
/// `solve(grid=grid)` and `grid = np.array(grid)`.
fn is_grid_again(name: &str, value: &str, alphabet: &Alphabet) -> bool {
    let mut scanner = Scanner::new(value);
    literal::skip_constructor(&mut scanner);
    let mut inside = scanner;
    let is_wrapped = inside.eat('(');
    if [scanner, inside]
        .into_iter()
        .any(|mut at| at.is_at_bracket() && literal::begins(at, alphabet))
    {
        return true;
    }
    let is_same = inside.word() == name && !inside.rest.starts_with('[');
    _ = is_wrapped && inside.eat(')');
    is_same && inside.peek_on_line().is_none_or(|c| ",;)#/".contains(c))
}
