//! Tables, as spreadsheets save them in any language.

use std::cell::Cell as Shared;

use csv_core::{ReadFieldResult, ReaderBuilder};
use hoiho_core::Error;
use hoiho_core::base::error_at;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::cell::{Cell, Fault, could_be_thousands, spelt_as_in};
use super::spelling::MISSPELT;
use crate::wording::plain_words;

/// A short row has an empty cell for each heading, so this bounds what a few bytes can cost.
const MOST_HEADINGS: usize = 1024;

struct Table {
    rows: Vec<Record>,
    decimal_mark: Option<char>,
    /// Whether the first row names the columns. That is learnt when a row is first asked for as a struct.
    has_headings: Shared<bool>,
    /// The line and the column that are being read.
    place: Shared<(usize, Option<usize>)>,
}

struct Record {
    line: usize,
    cells: Vec<String>,
}

pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    let table = Table::read(file, text)?;
    let value = T::deserialize(&table).or_else(|fault| match table.has_headings.get() {
        true => T::deserialize(&table),
        false => Err(fault),
    });
    value.map_err(|fault| table.error(file, &fault))
}

impl Table {
    fn read(file: &str, text: &str) -> Result<Self, Error> {
        // Excel understands this line, and some exports begin with it.
        let stated =
            text.strip_prefix("sep=").and_then(|rest| rest.split_at_checked(1)).filter(|it| it.1.starts_with('\n'));
        let (delimiter, text) =
            stated.map_or_else(|| (delimiter_of(text), text), |(it, rest)| (it.as_bytes()[0], rest));
        let mut rows = records(text, delimiter).map_err(|line| error_at(file, line, "a quote is never closed"))?;
        // Spreadsheets save rows and columns that were only ever formatted.
        let used = |row: &Record| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let width = rows.iter().map(used).max().unwrap_or(0);
        rows.retain(|row| used(row) > 0);
        rows.iter_mut().for_each(|row| row.cells.truncate(width));
        if rows.is_empty() {
            return Err(error_at(file, 1, "the file is empty"));
        }

        let is_fraction = |cell: &String, mark: char| {
            let parts = cell.trim_start_matches('-').split_once(mark);
            let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
            parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction)) && !could_be_thousands(cell)
        };
        let is_used = |mark: &char| rows.iter().flat_map(|row| &row.cells).any(|cell| is_fraction(cell, *mark));
        // Semicolons are what a spreadsheet parts cells with where the comma is taken.
        let decimal_mark = [',', '.'].into_iter().find(is_used).or((delimiter == b';').then_some(','));
        Ok(Self { rows, decimal_mark, has_headings: false.into(), place: (1, None).into() })
    }

    fn error(&self, file: &str, fault: &Fault) -> Error {
        let fault = fault.to_string();
        if let Some(field) = fault.strip_prefix("missing field ") {
            let cause =
                format_args!("no column is headed \"{}\"; the headings must be the first row", field.trim_matches('`'));
            return error_at(file, self.rows[0].line, cause);
        }
        if fault.starts_with(MISSPELT) {
            return error_at(file, self.rows[0].line, fault);
        }
        let ((line, column), cause) = (self.place.get(), plain_words(&fault));
        let heading = |column| self.rows[0].cells.get(column).filter(|_| self.has_headings.get());
        match column.map(|column| (column, heading(column))) {
            Some((_, Some(heading))) => error_at(file, line, format_args!("in the column \"{heading:.40}\": {cause}")),
            Some((column, None)) => error_at(file, line, format_args!("in column {}: {cause}", column + 1)),
            None => error_at(file, line, cause),
        }
    }

    fn body(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().skip(self.has_headings.get().into()).map(|record| {
            self.place.set((record.line, None));
            Row { table: self, record }
        })
    }
}

/// A tab or a semicolon outside quotes in the first line that holds anything, and otherwise a comma.
fn delimiter_of(text: &str) -> u8 {
    let unquoted = text.split('"').step_by(2).flat_map(str::bytes);
    let first_line: Vec<u8> = unquoted.skip_while(|byte| *byte == b'\n').take_while(|byte| *byte != b'\n').collect();
    [b'\t', b';'].into_iter().find(|mark| first_line.contains(mark)).unwrap_or(b',')
}

/// The rows, or the line of the one in which a quote stays open.
fn records(text: &str, delimiter: u8) -> Result<Vec<Record>, usize> {
    let (mut reader, text) = (ReaderBuilder::new().delimiter(delimiter).build(), format!("{text}\n"));
    let (mut rest, mut field, mut rows, mut cells) = (text.as_bytes(), vec![0; text.len()], Vec::new(), Vec::new());
    let (mut line, mut first_line) = (1, 1);
    loop {
        if cells.is_empty() {
            let blank = rest.iter().take_while(|byte| **byte == b'\n').count();
            (line, rest) = (line + blank, &rest[blank..]);
            first_line = line;
            if rest.is_empty() {
                return Ok(rows);
            }
        }
        let (ReadFieldResult::Field { record_end }, read, written) = reader.read_field(rest, &mut field) else {
            return Err(first_line);
        };
        line += rest[..read].iter().filter(|byte| **byte == b'\n').count();
        rest = &rest[read..];
        cells.push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
        if record_end {
            rows.push(Record { line: first_line, cells: std::mem::take(&mut cells) });
        }
    }
}

impl<'de> Deserializer<'de> for &Table {
    type Error = Fault;

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        seq tuple tuple_struct enum identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        SeqDeserializer::new(self.body()).deserialize_any(visitor)
    }

    /// The rows by their first cells.
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.has_headings.set(true);
        let mut keys = std::collections::BTreeSet::new();
        if let Some(twin) = self.body().find(|row| !keys.insert(&row.record.cells[0])) {
            return Err(Fault::custom(format_args!("\"{:.40}\" is there twice", twin.record.cells[0])));
        }
        MapDeserializer::new(self.body().map(|row| (row.cell(0), row))).deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, name: &str, _: &[&str], _: V) -> Result<V::Value, Fault> {
        Err(Fault::custom(format_args!("a table is a list of rows; read it as Vec<{name}>")))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }
}

#[derive(Clone, Copy)]
struct Row<'a> {
    table: &'a Table,
    record: &'a Record,
}

impl<'a> Row<'a> {
    fn cell(self, column: usize) -> Cell<'a> {
        self.table.place.set((self.record.line, Some(column)));
        Cell { text: self.record.cells.get(column).map_or("", String::as_str), decimal_mark: self.table.decimal_mark }
    }
}

impl<'de> Deserializer<'de> for Row<'_> {
    type Error = Fault;

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        seq tuple tuple_struct enum identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        SeqDeserializer::new((0..self.record.cells.len()).map(|column| self.cell(column))).deserialize_any(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let (Self { table, record }, headings) = (self, &self.table.rows[0].cells);
        if !table.has_headings.replace(true) {
            return Err(Fault::custom("the first row must be read again, as headings"));
        }
        if headings.len() > MOST_HEADINGS {
            return Err(Fault::custom(format_args!("there are more columns than the limit of {MOST_HEADINGS}")));
        }
        if record.cells.iter().skip(headings.len()).any(|cell| !cell.is_empty()) {
            table.place.set((record.line, None));
            return Err(Fault::custom(
                "the row has more cells than there are headings; put quotes round a comma in a cell",
            ));
        }
        let named = headings.iter().enumerate().filter(|(_, heading)| !heading.is_empty());
        let pairs = named.map(|(column, heading)| (spelt_as_in(fields, heading), self.cell(column)));
        // What goes wrong after the last cell, such as a missing column, is no cell's fault.
        let end = std::iter::from_fn(|| {
            table.place.set((record.line, None));
            None
        });
        visitor.visit_map(MapDeserializer::new(pairs.chain(end)))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }
}

impl IntoDeserializer<'_, Fault> for Row<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
