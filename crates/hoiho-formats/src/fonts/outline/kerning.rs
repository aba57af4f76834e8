//! Kerning between pairs of glyphs: from `GPOS`, or from the older `kern` table in a font that has none there.
//!
//! Pairs are looked up in the file's own tables, since kerning by classes would be millions of them if spelt out.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use skrifa::raw::tables::gpos::{Gpos, PairPos, PositionSubtables};
use skrifa::raw::tables::kern::{Kern, SubtableKind};
use skrifa::raw::tables::layout::LangSys;
use skrifa::raw::{FontData, FontRead, TableProvider};
use skrifa::{FontRef, GlyphId, Tag};

/// The most that is taken of any list: scripts, a script's features, lookups, and tables of pairs in all.
const MOST: usize = 512;

/// The tables of one lookup, as parts of the file. The first that knows a pair decides.
type Lookup = Vec<Range<usize>>;

pub(super) enum Kerning {
    /// The lookups of each script, Latin first. Scripts may repeat each other's pairs, so they are not added up.
    Scripts(Vec<Vec<Lookup>>),
    Old(Range<usize>),
}

impl Kerning {
    pub fn find(font: &FontRef, file: &[u8]) -> Self {
        let scripts = font.gpos().ok().and_then(|gpos| scripts_of(&gpos, file)).unwrap_or_default();
        match font.table_data(Tag::new(b"kern")) {
            Some(old) if scripts.is_empty() => Self::Old(place_in(file, old)),
            _ => Self::Scripts(scripts),
        }
    }

    pub fn between(&self, file: &[u8], left: GlyphId, right: GlyphId) -> i32 {
        let part = |place: &Range<usize>| FontData::new(file.get(place.clone()).unwrap_or_default());
        match self {
            Self::Scripts(scripts) => {
                let of_lookup = |lookup: &Lookup| lookup.iter().find_map(|table| pair(part(table), left, right));
                let mut sums = scripts.iter().map(|lookups| lookups.iter().filter_map(of_lookup).sum::<i32>());
                sums.find(|sum| *sum != 0).unwrap_or(0)
            }
            Self::Old(table) => old_pair(part(table), left, right).unwrap_or(0),
        }
    }
}

fn scripts_of(gpos: &Gpos, file: &[u8]) -> Option<Vec<Vec<Lookup>>> {
    let list = gpos.script_list().ok()?;
    let mut records: Vec<_> = list.script_records().iter().take(MOST).collect();
    records.sort_by_key(|record| record.script_tag() != Tag::new(b"latn"));
    let (mut seen, mut scripts, mut room) = (BTreeSet::new(), Vec::new(), MOST);
    let mut tables = BTreeMap::new();
    for record in records {
        let language = record.script(list.offset_data()).ok().and_then(|script| script.default_lang_sys()?.ok());
        let indices = language.and_then(|language| kerning_lookups(gpos, &language)).unwrap_or_default();
        if !seen.insert(indices.clone()) {
            continue;
        }
        let mut lookups = Vec::new();
        for index in indices {
            let lookup = tables.entry(index).or_insert_with(|| pair_tables(gpos, index, file).unwrap_or_default());
            if (1..=room).contains(&lookup.len()) {
                room -= lookup.len();
                lookups.push(lookup.clone());
            }
        }
        scripts.extend((!lookups.is_empty()).then_some(lookups));
    }
    Some(scripts)
}

fn kerning_lookups(gpos: &Gpos, language: &LangSys) -> Option<BTreeSet<u16>> {
    let list = gpos.feature_list().ok()?;
    let indices = language.feature_indices().iter().take(MOST);
    let records = indices.filter_map(|index| list.feature_records().get(usize::from(index.get())));
    let features = records.filter(|record| record.feature_tag() == Tag::new(b"kern"));
    let features = features.filter_map(|record| record.feature(list.offset_data()).ok());
    Some(features.flat_map(|feature| feature.lookup_list_indices()).map(|index| index.get()).take(MOST).collect())
}

fn pair_tables(gpos: &Gpos, index: u16, file: &[u8]) -> Option<Lookup> {
    let lookup = gpos.lookup_list().ok()?.lookups().get(index.into()).ok()?;
    let PositionSubtables::Pair(tables) = lookup.subtables().ok()? else { return None };
    Some(tables.iter().take(MOST).flatten().map(|table| place_in(file, table.offset_data())).collect())
}

fn pair(table: FontData, left: GlyphId, right: GlyphId) -> Option<i32> {
    let advance = match PairPos::read(table).ok()? {
        PairPos::Format1(by_glyph) => {
            let set = by_glyph.pair_sets().get(by_glyph.coverage().ok()?.get(left)? as usize).ok()?;
            let (records, mut range) = (set.pair_value_records(), 0..set.pair_value_records().len());
            loop {
                let middle = range.start.midpoint(range.end);
                let record = records.get(middle).ok().filter(|_| !range.is_empty())?;
                match GlyphId::from(record.second_glyph()).cmp(&right) {
                    Ordering::Less => range.start = middle + 1,
                    Ordering::Greater => range.end = middle,
                    Ordering::Equal => break record.value_record1().x_advance(),
                }
            }
        }
        PairPos::Format2(by_class) => {
            by_class.coverage().ok()?.get(left)?;
            let classes = (by_class.class_def1().ok()?.get(left), by_class.class_def2().ok()?.get(right));
            let row = by_class.class1_records().get(classes.0.into()).ok()?;
            row.class2_records().get(classes.1.into()).ok()?.value_record1().x_advance()
        }
    };
    Some(advance.unwrap_or(0).into())
}

fn old_pair(table: FontData, left: GlyphId, right: GlyphId) -> Option<i32> {
    let tables = Kern::read(table).ok()?.subtables().take(MOST).flatten();
    let along_the_line =
        tables.filter(|table| table.is_horizontal() && !table.is_cross_stream() && !table.is_variable());
    let amounts = along_the_line.filter_map(|table| match table.kind().ok()? {
        SubtableKind::Format0(pairs) => pairs.kerning(left, right),
        SubtableKind::Format2(classes) => classes.kerning(left, right),
        SubtableKind::Format3(classes) => classes.kerning(left, right),
        SubtableKind::Format1(_) => None,
    });
    Some(amounts.sum())
}

/// Where a part of the file lies in it, which can be kept without borrowing it.
fn place_in(file: &[u8], part: FontData) -> Range<usize> {
    let start = part.as_bytes().as_ptr().addr().saturating_sub(file.as_ptr().addr());
    start..start + part.len()
}
