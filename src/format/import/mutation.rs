//! This module refuses source code that modifies a grid, either around its literal or after it.
//!
//! The code is never run, so the literal is the level only if nothing modifies it. These count as
//! modifications:
//!
//! ```text
//! grid[r][c] = 1    assigning to the grid or to a part of it
//! del grid[0]       deleting the grid or a part of it
//! grid.reverse()    calling a method that is not known to be read-only
//! shuffle(grid)     passing it to a function whose name suggests a change
//! ```
//!
//! Aliases are tracked too, so `for row in grid: row.reverse()` is refused.

use super::alphabet::Alphabet;
use super::literal;
use super::tokenizer::Tokenizer;
use crate::format::source::{
    ParseError, ParseResult, after_prefix, is_among, parse_error, split_while,
};

/// These methods leave a list unchanged, in the languages that we read. This constant and the next
/// four are lists of words, separated by spaces.
const READING_METHODS: &str = "all any as_slice astype begin charAt chars clone concat contains \
    copy count empty end entries every filter find findIndex flat flatMap flatten forEach getLength \
    includes index indexOf is_empty isEmpty iter join len length map max min reduce size slice some \
    split stream sum to_owned to_vec tolist toString";

/// These methods return one item of a list, as an index does.
const ITEM_METHODS: &str = "at back first front get last";

/// These functions return a view of the same list, or an iterator over it.
const VIEWS: &str = "Arrays.asList begin enumerate std::begin";

/// A function whose name starts with one of these verbs is taken to rearrange its argument.
const REARRANGING_VERBS: &str = "clear fill flip fliplr flipud mirror reverse rot90 rotate shuffle \
    sort swap transpose";

/// A function whose name starts with one of these verbs is taken to modify its first argument, if
/// it has several, as in `add_wall(grid, 0, 1)`. With only one, as in `results.add(grid)`, it
/// modifies something else.
const PLACING_VERBS: &str = "add place put remove set";

/// The most names that are tracked, which keeps each check fast. It is more than a real program has
/// for its grids and their rows.
const MAX_NAMES: usize = 16;

/// The most indices and members that are followed after a name, which is more than real code has.
/// `map.rows[0][1]` has three.
const MAX_CHAIN: usize = 8;

/// `GridNames` tracks the variables through which code could modify a grid.
#[derive(Default)]
pub(super) struct GridNames<'a> {
    /// The name of the last grid first, then those of earlier grids, and any aliases of a grid or a
    /// row, such as the `row` of `for row in grid`.
    names: Vec<&'a str>,
    /// The identifier that was checked last.
    previous: &'a str,
}

impl<'a> GridNames<'a> {
    /// Starts tracking a new grid. `head` is the code before its literal, such as `let map = `.
    /// Fails if that code passes the literal to a function that rearranges it, such as
    /// `np.flipud(`.
    pub(super) fn track(&mut self, head: &'a str) -> ParseResult<'a, ()> {
        let (left, right) = head.rsplit_once('=').unwrap_or((head, ""));
        let changes = |word: &&str| *word == "reversed" || starts_with_any(word, REARRANGING_VERBS);
        if let Some(function) = identifiers(right).find(changes) {
            return Err(computed_grid(function));
        }
        self.names.insert(0, variable_in(left));
        self.names.truncate(MAX_NAMES);
        Ok(())
    }

    /// Fails if the identifier at the start of `code` begins a modification of a grid. `is_member`
    /// is true if a dot comes before the identifier.
    pub(super) fn check(
        &mut self,
        code: &'a str,
        is_member: bool,
        alphabet: &Alphabet,
    ) -> ParseResult<'a, ()> {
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
        if changes { Err(computed_grid(code)) } else { Ok(()) }
    }

    /// Tracks `name` if the code in `rest` makes it an alias of a grid or a row, as in
    /// `row = grid[0]`. A cell or a length, as in `n = grid.length`, is not an alias.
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

    /// Returns what follows the name of a grid, or `None` if `code` does not start with one. The
    /// name may be borrowed or inside one of [`VIEWS`], as in `&mut grid` or `enumerate(grid)`.
    fn after_grid<'c>(&self, code: &'c str) -> Option<&'c str> {
        let code = code.trim_start_matches([' ', '&']).trim_start_matches("mut ");
        let inside = VIEWS.split(' ').find_map(|view| code.strip_prefix(view)?.strip_prefix('('));
        let (name, rest) = identifier(inside.unwrap_or(code));
        (!name.is_empty() && self.names.contains(&name)).then_some(rest)
    }

    /// Returns true if `code`, which follows a grid's name, calls a modifying method or assigns to
    /// a part of the grid, as `[0].push(1)` and `[0][1] = 1` do.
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

    /// Returns true unless `method` is known to be read-only. For `forEach` and `map` it also
    /// tracks the callback's parameter, which is a row.
    fn is_changing_method(&mut self, method: &str, arguments: &'a str) -> bool {
        if matches!(method, "forEach" | "map") {
            self.add(identifier(arguments.trim_start_matches('(')).0);
        }
        !is_in(method, READING_METHODS)
    }
}

/// Returns the error for code that would have to be run to get the level.
pub(super) fn computed_grid(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "computed-grid",
        "this code works out part of the level, and is not run; paste the values that it gives"
    )
}

/// Returns the name of the variable that `left`, the code before an equals sign, declares or
/// assigns to.
fn variable_in(left: &str) -> &str {
    let left = left.rsplit([';', '\n']).find(|part| !part.trim().is_empty()).unwrap_or(left);
    // A type may follow the name, as in `map: Vec<u8>`, and so may sizes, as in `map[2][3]`.
    let typed = left.split_once(':').filter(|(_, rest)| !rest.starts_with(':'));
    let mut named = typed.map_or(left, |(name, _)| name).trim_end();
    while let Some((before, _)) = named.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        named = before;
    }
    let conventional = identifiers(left).find(|word| is_among(word, &["grid", "maze"]));
    conventional.or(identifiers(named).next_back()).unwrap_or_default()
}

/// Splits `code` after its leading identifier, which may be empty.
fn identifier(code: &str) -> (&str, &str) {
    split_while(code, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Returns the identifiers of `code`, with an empty one wherever two other characters meet.
fn identifiers(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

/// Returns true if `word` is in the space-separated list `words`, ignoring letter case.
fn is_in(word: &str, words: &str) -> bool {
    words.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

/// Returns true if the first word of `name` is one of `verbs`. The first word of both `add_wall`
/// and `addWall` is `add`, but that of `address` is not.
fn starts_with_any(name: &str, verbs: &str) -> bool {
    let mut rests = verbs.split(' ').filter_map(|verb| after_prefix(name, verb));
    rests.any(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()))
}

fn after_index(code: &str) -> Option<&str> {
    after_brackets(code, b'[', b']')
}

/// Returns what follows the brackets at the start of `code`, or `None` if there are none or they do
/// not close soon.
fn after_brackets(code: &str, opener: u8, closer: u8) -> Option<&str> {
    /// The most bytes that are searched for the closing bracket. That is longer than a real index,
    /// and keeps unclosed brackets from making the search quadratic.
    const MAX_INDEX_LENGTH: usize = 80;
    let mut depth = 1;
    let length =
        code.strip_prefix(char::from(opener))?.bytes().take(MAX_INDEX_LENGTH).position(|byte| {
            depth += i32::from(byte == opener) - i32::from(byte == closer);
            depth == 0
        })?;
    Some(&code[length + 2..])
}

/// Returns `code` without its leading spaces if it starts with an operator that assigns, such as
/// `=`, `+=` or `++`, and otherwise `None`.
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

/// Returns true if `code`, which follows the grid's `name`, assigns a computed value to the grid,
/// as in `grid = grid[::-1]`. These assignments do not count:
///
/// - a new literal, which is the next level;
/// - the same grid again, as in `solve(grid=grid)` and `grid = np.array(grid)`;
/// - the default of a parameter, `grid=None`.
fn is_replaced(name: &str, code: &str, alphabet: &Alphabet) -> bool {
    let Some(operator) = assignment(code) else { return false };
    let Some(value) = operator.strip_prefix('=') else { return !operator.starts_with("--") };
    let mut tokens = Tokenizer::new(value);
    literal::skip_constructor(&mut tokens);
    let mut inside = tokens;
    let is_wrapped = inside.eat('(');
    let is_literal = |mut at: Tokenizer| at.is_at_bracket() && literal::begins(at, alphabet);
    if is_literal(tokens) || is_literal(inside) {
        return false;
    }
    let is_same = [name, "None"].contains(&inside.word());
    _ = is_wrapped && inside.eat(')');
    !(is_same && inside.peek_on_line().is_none_or(|c| ",;)#/".contains(c)))
}
