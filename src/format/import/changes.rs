//! Refuses source code that changes a grid, round its literal or after it.
//!
//! The code is never run, so the literal is the level only if nothing changes it. Three things count
//! as a change: assigning to the grid or to a part of it, calling a method that is not known only to
//! read it, and passing it to a function that is named for a change, such as `shuffle`.

use super::alphabet::Alphabet;
use super::literal;
use super::scanner::Scanner;
use crate::format::source::{ParseError, Parsed, after, is_among, parse_error, split_while};

/// The methods that leave a list as it is, in the languages that we read.
const READING_METHODS: &str = "all any as_slice astype begin charAt chars clone concat contains \
    copy count empty end entries every filter find findIndex flat flatMap flatten forEach getLength \
    includes index indexOf is_empty isEmpty iter join len length map max min reduce size slice some \
    split stream sum to_owned to_vec tolist toString";

/// The methods that give one item of a list, as an index does.
const ITEM_METHODS: &str = "at back first front get last";

/// The functions that give the same list, or a way to go through it.
const VIEWS: &str = "Arrays.asList begin enumerate std::begin";

/// The first word in the name of a function that rearranges its argument.
const REARRANGING_VERBS: &str = "clear fill flip fliplr flipud mirror reverse rot90 rotate shuffle \
    sort swap transpose";

/// The first word in the name of a function that changes its first argument, if it has more. With
/// only one, as in `results.add(grid)`, it changes something else.
const PLACING_VERBS: &str = "add place put remove set";

/// More names than a real program has for its grids and their rows. It keeps each check short.
const MAX_NAMES: usize = 16;

/// More indices and members than follow a name in real code. `map.rows[0][1]` has three.
const MAX_CHAIN: usize = 8;

/// The names through which a grid could be changed: that of the last grid first, then those of
/// earlier ones, and any that were given to a grid or a row later, as by `for row in grid`.
#[derive(Default)]
pub(super) struct GridNames<'a> {
    names: Vec<&'a str>,
    /// The identifier that was checked last.
    previous: &'a str,
}

impl<'a> GridNames<'a> {
    /// Follows the grid whose literal comes after the code in `head`.
    pub(super) fn follow(&mut self, head: &'a str) -> Parsed<'a, ()> {
        let (left, right) = head.rsplit_once('=').unwrap_or((head, ""));
        let changes = |word: &&str| *word == "reversed" || starts_with_any(word, REARRANGING_VERBS);
        if let Some(function) = identifiers(right).find(changes) {
            return Err(computed(function));
        }
        self.names.insert(0, variable_in(left));
        self.names.truncate(MAX_NAMES);
        Ok(())
    }

    /// Checks the use of the identifier at the start of `code`. `is_member` says that a dot is
    /// before it.
    pub(super) fn check(
        &mut self,
        code: &'a str,
        is_member: bool,
        alphabet: &Alphabet,
    ) -> Parsed<'a, ()> {
        let (word, rest) = identifier(code);
        let is_definition = matches!(self.previous, "def" | "function");
        self.previous = word;
        let changes = if word.is_empty() || self.names.is_empty() {
            false
        } else if self.names.contains(&word) {
            // `self.grid = other` sets a field that only shares its name with the grid.
            let is_grid_itself = word == self.names[0] && !is_member;
            self.is_part_changed(rest) || is_grid_itself && is_replaced(word, rest, alphabet)
        } else if matches!(word, "del" | "delete") {
            self.after_grid(rest).is_some()
        } else if let Some(arguments) = rest.strip_prefix('(') {
            let after = self.after_grid(arguments).filter(|_| !is_definition);
            after.is_some_and(|after| {
                starts_with_any(word, REARRANGING_VERBS)
                    || starts_with_any(word, PLACING_VERBS) && after.starts_with(',')
            })
        } else {
            self.note_alias(word, rest);
            false
        };
        if changes { Err(computed(code)) } else { Ok(()) }
    }

    /// Notes `name` if the code in `rest` makes it stand for a grid or a row, and not for a cell or
    /// a length.
    fn note_alias(&mut self, name: &'a str, rest: &str) {
        let signs = ["in ", "of ", ":= range ", ":", "="];
        let value = signs.iter().find_map(|sign| rest.trim_start_matches(' ').strip_prefix(sign));
        let after = value.and_then(|value| self.after_grid(value));
        if after.is_some_and(|after| !after_index(after).unwrap_or(after).starts_with(['[', '.'])) {
            self.add(name);
        }
    }

    fn add(&mut self, name: &'a str) {
        self.names.extend((self.names.len() < MAX_NAMES).then_some(name));
    }

    /// What follows the name of a grid, if `code` starts with one.
    fn after_grid<'c>(&self, code: &'c str) -> Option<&'c str> {
        let code = code.trim_start_matches([' ', '&']).trim_start_matches("mut ");
        let inside = VIEWS.split(' ').find_map(|view| code.strip_prefix(view)?.strip_prefix('('));
        let (name, rest) = identifier(inside.unwrap_or(code));
        (!name.is_empty() && self.names.contains(&name)).then_some(rest)
    }

    /// Whether `code`, which follows a name, calls a changing method or assigns to a part.
    fn is_part_changed(&mut self, code: &'a str) -> bool {
        let mut rest = code;
        for _ in 0..MAX_CHAIN {
            // A formatter may put each method on a line of its own.
            let member =
                rest.trim_start().trim_start_matches('?').strip_prefix('.').map(identifier);
            rest = match (after_index(rest), member) {
                (Some(next), _) => next,
                (None, Some((method, next))) if next.starts_with('(') => {
                    match after_brackets(next, b'(', b')').filter(|_| is_in(method, ITEM_METHODS)) {
                        Some(next) => next,
                        None => return self.is_changing_method(method, &next[1..]),
                    }
                }
                (None, Some((field, next))) if !field.is_empty() => next,
                _ => break,
            };
        }
        // JavaScript swaps rows by `[grid[0], grid[1]] = …`.
        let is_swap = after_index(code).is_some_and(|next| next.starts_with("] = ["));
        is_swap || rest.len() < code.len() && assignment(rest).is_some()
    }

    fn is_changing_method(&mut self, method: &str, arguments: &'a str) -> bool {
        if matches!(method, "forEach" | "map") {
            self.add(identifier(arguments.trim_start_matches('(')).0);
        }
        !is_in(method, READING_METHODS)
    }
}

pub(super) fn computed(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "computed-grid",
        "this code works out part of the level, and is not run; paste the values that it gives"
    )
}

/// The name of the variable that `left`, the code before an equals sign, declares or assigns to.
fn variable_in(left: &str) -> &str {
    let left = left.rsplit([';', '\n']).find(|part| !part.trim().is_empty()).unwrap_or(left);
    // A type may follow the name, as in `map: Vec<u8>`, and so may sizes, as in `map[2][3]`.
    let typed = left.split_once(':').filter(|(_, rest)| !rest.starts_with(':'));
    let mut named = typed.map_or(left, |(name, _)| name).trim_end();
    while let Some((before, _)) = named.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        named = before;
    }
    let usual = identifiers(left).find(|word| is_among(word, &["grid", "maze"]));
    usual.or(identifiers(named).next_back()).unwrap_or_default()
}

fn identifier(code: &str) -> (&str, &str) {
    split_while(code, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The identifiers of `code`, with an empty one wherever two other characters meet.
fn identifiers(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

fn is_in(word: &str, words: &str) -> bool {
    words.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

/// Whether the first word of `name` is among `verbs`: that of `add_wall` and `addWall` is `add`.
fn starts_with_any(name: &str, verbs: &str) -> bool {
    let mut rests = verbs.split(' ').filter_map(|verb| after(name, verb));
    rests.any(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
}

fn after_index(code: &str) -> Option<&str> {
    after_brackets(code, b'[', b']')
}

/// What follows the brackets at the start of `code`, if they are there and close soon.
fn after_brackets(code: &str, opener: u8, closer: u8) -> Option<&str> {
    /// Longer than any real index, so that no text is searched over and over.
    const LONGEST: usize = 80;
    let mut depth = 1;
    let length = code.strip_prefix(char::from(opener))?.bytes().take(LONGEST).position(|byte| {
        depth += i32::from(byte == opener) - i32::from(byte == closer);
        depth == 0
    })?;
    Some(&code[length + 2..])
}

/// The operator and what follows it, if `code` starts with one that assigns, such as `=` or `+=`.
fn assignment(code: &str) -> Option<&str> {
    let code = code.trim_start_matches(' ');
    let assigns = match code.as_bytes() {
        [b'=', b'=' | b'>', ..] => false,
        [b'=', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => true,
        [operator, b'=', ..] => b"+-*^|&".contains(operator),
        _ => false,
    };
    assigns.then_some(code)
}

/// Whether `code`, which follows the grid's `name`, gives it another value. These are none: a new
/// literal, which is the next level; the grid again, as in `solve(grid=grid)` and
/// `grid = np.array(grid)`; and the default of a parameter, `grid=None`.
fn is_replaced(name: &str, code: &str, alphabet: &Alphabet) -> bool {
    let Some(operator) = assignment(code) else { return false };
    let Some(value) = operator.strip_prefix('=') else { return !operator.starts_with("--") };
    let mut scanner = Scanner::new(value);
    literal::skip_constructor(&mut scanner);
    let mut inside = scanner;
    let is_wrapped = inside.eat('(');
    let is_literal = |mut at: Scanner| at.is_at_bracket() && literal::begins(at, alphabet);
    if is_literal(scanner) || is_literal(inside) {
        return false;
    }
    let is_same = [name, "None"].contains(&inside.word());
    _ = is_wrapped && inside.eat(')');
    !(is_same && inside.peek_on_line().is_none_or(|c| ",;)#/".contains(c)))
}
