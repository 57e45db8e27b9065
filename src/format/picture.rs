//! Pictures and spreadsheets: rows of characters, or of separated cells.

use super::alphabet::{Alphabet, Symbol};
use super::draft::{Draft, Place};
use super::layout::{Separator, cells, lay_out};
use super::source::{Read, flaw, is_space, number, quoted, trim};
use super::table::Rows;

pub(super) fn read<'a>(body: &'a str, alphabet: &Alphabet) -> Read<'a, Draft<'a>> {
    let (rows, separator) = lay_out(body, alphabet)?;
    let mut sheet = Sheet::default();
    match separator {
        Separator::None => sheet.read_characters(&rows, alphabet)?,
        _ if rows.iter().any(|row| cells(row, separator).any(|cell| cell == "-1")) => {
            sheet.read_tiles(&rows, separator)?
        }
        _ => sheet.read_cells(&rows, separator, alphabet)?,
    }
    let walls = sheet.wall_symbols(alphabet);
    let mut draft = Draft::new(sheet.rows.into_grid(body, walls)?);
    [draft.start, draft.goal] = sheet.ends;
    Ok(draft)
}

#[derive(Default)]
struct Sheet<'a> {
    rows: Rows,
    /// A bit for each symbol met so far.
    seen: u32,
    first_wall: &'a str,
    ends: [Option<Place>; 2],
}

impl<'a> Sheet<'a> {
    fn read_characters(&mut self, rows: &[&'a str], alphabet: &Alphabet) -> Read<'a, ()> {
        let has = |wanted: u32| {
            rows.iter().any(|row| row.chars().any(|c| alphabet.symbol(c).bit() & wanted != 0))
        };
        // Editors trim the spaces off the ends of lines, so where spaces are the floor they come back.
        let is_padded =
            alphabet.names(' ') || !has(Symbol::DRAWN_FLOOR) && has(Symbol::Space.bit());
        let width = if is_padded { rows.iter().map(|row| row.chars().count()).max() } else { None };
        for &row in rows {
            for (index, c) in row.char_indices() {
                self.push(alphabet.symbol(c), || &row[index..index + c.len_utf8()])?;
            }
            while Some(self.rows.row_len()) < width {
                self.rows.push(alphabet.symbol(' ') as u8)?;
            }
            self.rows.end_row(row)?;
        }
        let is_walled = self.seen & (Symbol::Hash.bit() | Symbol::Wall.bit()) != 0;
        match rows.iter().find(|row| row.starts_with(is_space)) {
            Some(row) if !is_walled && !alphabet.names(' ') => Err(flaw(
                row,
                "this row is indented more than others; line them up, or give legend.floor",
            )
            .for_legend()),
            _ => Ok(()),
        }
    }

    fn read_cells(
        &mut self,
        rows: &[&'a str],
        separator: Separator,
        alphabet: &Alphabet,
    ) -> Read<'a, ()> {
        let (mut empties, mut last_empties) = (0, Vec::new());
        for &row in rows {
            let mut last = row;
            for cell in cells(row, separator) {
                last = cell;
                empties += usize::from(cell.is_empty());
                self.push(alphabet.cell(cell), || cell)?;
            }
            last_empties.extend(last.is_empty().then_some(last));
            self.rows.end_row(row)?;
        }
        if self.seen & Symbol::DRAWN_FLOOR != 0
            && empties == rows.len()
            && last_empties.len() == rows.len()
        {
            let way_out = "remove the last separator of each row, or write 0 after it";
            return Err(flaw(
                last_empties[0],
                &format!("this may be a column of floor, or nothing; {way_out}"),
            ));
        }
        Ok(())
    }

    /// Tiled's CSV export: -1 is empty, and any other number is a tile, negative if it is flipped.
    fn read_tiles(&mut self, rows: &[&'a str], separator: Separator) -> Read<'a, ()> {
        for &row in rows {
            for cell in cells(trim(row).trim_end_matches(','), separator) {
                if number(cell.strip_prefix('-').unwrap_or(cell)).is_none() {
                    let found = quoted(cell);
                    return Err(flaw(
                        cell,
                        &format!("{found} is not a tile number, but -1 makes this a Tiled export"),
                    ));
                }
                self.push(if cell == "-1" { Symbol::Floor } else { Symbol::Wall }, || cell)?;
            }
            self.rows.end_row(row)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, symbol: Symbol, text: impl FnOnce() -> &'a str) -> Read<'a, ()> {
        if self.seen & symbol.bit() == 0 {
            self.meet(symbol, text())?;
        }
        Ok(self.rows.push(symbol as u8)?)
    }

    /// Deals with the first of each symbol, and with every start and goal.
    #[inline(never)]
    fn meet(&mut self, symbol: Symbol, text: &'a str) -> Read<'a, ()> {
        let found = quoted(text);
        let message = match symbol {
            Symbol::Unknown if number(text).is_some() => {
                format!("{found} is not a cell: floor is 0 and wall is 1")
            }
            Symbol::Unknown => {
                format!("{found} is not a known cell; correct it, or say what it is in legend")
            }
            Symbol::Start | Symbol::Goal => {
                let end = usize::from(symbol == Symbol::Goal);
                if self.ends[end].replace(Place::Cell(self.rows.cursor())).is_none() {
                    return Ok(());
                }
                format!(
                    "{found} is a second {}; keep one, or say what it is in legend",
                    ["start", "goal"][end]
                )
            }
            _ if symbol.bit() & Symbol::RIVAL_WALLS != 0
                && self.seen & Symbol::RIVAL_WALLS != 0 =>
            {
                format!(
                    "both {} and {found} could be the walls; say what each is in legend",
                    quoted(self.first_wall)
                )
            }
            _ => {
                self.seen |= symbol.bit();
                if symbol.bit() & Symbol::RIVAL_WALLS != 0 {
                    self.first_wall = text;
                }
                return Ok(());
            }
        };
        Err(flaw(text, &message).for_legend())
    }

    fn wall_symbols(&self, alphabet: &Alphabet) -> u32 {
        let walls = Symbol::RIVAL_WALLS | Symbol::Wall.bit();
        let has_dots = self.seen & Symbol::Dot.bit() != 0;
        let zero_is_rock = has_dots && self.seen & walls == 0 && alphabet.legend.wall.is_none();
        if zero_is_rock { Symbol::Zero.bit() } else { walls }
    }
}
