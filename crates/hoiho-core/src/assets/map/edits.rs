//! What a game has put in the cells of one layer.
//!
//! Cells are kept in squares, which copies of the state share until one of them is written to.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::far::FarTiles;
use super::{Cell, Edit, Terrain, TileId};
use crate::base::TIGHT;
use crate::base::codec::Mark;
use crate::base::math::{IVec2, ivec2};

const SIDE: i32 = 16;
const AREA: usize = (SIDE * SIDE) as usize;
/// With more edits than this in the average square, whole squares take less room to store than a list of cells.
const DENSE: usize = 24;

/// Row by row: a place in the palette, counted from 1, or 0 for a cell that is as the file has it.
type Square = [u32; AREA];

/// A tile, and the terrain that chose it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry(pub Edit, pub Terrain);

#[derive(Clone, Default)]
struct Palette {
    entries: Vec<Entry>,
    numbers: BTreeMap<([u64; 3], Terrain), u32>,
}

#[derive(Clone, Default)]
pub(crate) struct Edits {
    squares: Arc<BTreeMap<u64, Arc<Square>>>,
    palette: Arc<Palette>,
    pub(super) far: OnceLock<Arc<FarTiles>>,
}

/// Sorts row by row, and from left to right.
#[inline]
pub(super) fn cell_key(place: IVec2) -> u64 {
    let ordered = |value: i32| u64::from(value.cast_unsigned() ^ 1 << 31);
    ordered(place.y) << 32 | ordered(place.x)
}

fn place_of_key(key: u64) -> IVec2 {
    IVec2::from([key, key >> 32].map(|ordered| (ordered as u32 ^ 1 << 31).cast_signed()))
}

/// The key of a cell's square, and its place in that.
#[inline]
fn locate(IVec2 { x, y }: IVec2) -> (u64, usize) {
    (cell_key(ivec2(x >> 4, y >> 4)), ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize)
}

fn place_in(key: u64, index: usize) -> IVec2 {
    place_of_key(key) * SIDE + ivec2(index as i32 % SIDE, index as i32 / SIDE)
}

impl Edits {
    #[inline]
    fn entry(&self, number: u32) -> Option<&Entry> {
        self.palette.entries.get((number as usize).wrapping_sub(1))
    }

    #[inline]
    pub fn get(&self, place: IVec2) -> Option<&Entry> {
        let (key, index) = locate(place);
        self.entry(self.squares.get(&key)?[index])
    }

    pub fn set(&mut self, place: IVec2, entry: Entry) {
        let ((key, index), name) = (locate(place), (entry.0.0.bits(), entry.1));
        let number = self.palette.numbers.get(&name).copied().unwrap_or_else(|| {
            let Palette { entries, numbers } = Arc::make_mut(&mut self.palette);
            entries.push(entry);
            *numbers.entry(name).or_insert(entries.len() as u32)
        });
        if self.squares.get(&key).is_none_or(|square| square[index] != number) {
            let square = Arc::make_mut(&mut self.squares).entry(key).or_insert_with(|| Arc::new([0; AREA]));
            Arc::make_mut(square)[index] = number;
        }
    }

    fn count(&self) -> usize {
        self.squares.values().map(|square| square.iter().filter(|it| **it != 0).count()).sum()
    }

    /// How many cells its squares have.
    pub fn room(&self) -> i64 {
        (self.squares.len() * AREA) as i64
    }

    /// Every tile that has ever been put here.
    pub fn tiles(&self) -> impl Iterator<Item = TileId> {
        self.palette.entries.iter().map(|entry| entry.0.0)
    }

    /// Lays them over the cells of part of a row.
    pub fn apply(&self, first: IVec2, cells: &mut [Cell], cell_of: impl Fn(TileId) -> Cell) {
        let mut done = 0;
        while done < cells.len() {
            let (key, index) = locate(first + ivec2(done as i32, 0));
            let count = (SIDE as usize - index % SIDE as usize).min(cells.len() - done);
            let numbers = self.squares.get(&key).map_or(&[][..], |square| &square[index..][..count]);
            for (cell, number) in cells[done..].iter_mut().zip(numbers) {
                *cell = self.entry(*number).map_or(*cell, |entry| cell_of(entry.0.0));
            }
            done += count;
        }
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, &Entry)> {
        let first_keys = std::iter::successors(self.squares.keys().next(), |key| {
            self.squares.range((**key | u64::from(u32::MAX)).checked_add(1)?..).next().map(|(key, _)| key)
        });
        let bands = first_keys.map(|key| self.squares.range(*key..=*key | u64::from(u32::MAX)));
        let rows = bands.flat_map(|band| (0..SIDE as usize).flat_map(move |y| band.clone().map(move |it| (it, y))));
        rows.flat_map(move |((key, square), y)| {
            let indices = y * SIDE as usize..(y + 1) * SIDE as usize;
            indices.filter_map(move |index| self.entry(square[index]).map(|entry| (place_in(*key, index), entry)))
        })
    }

    /// Whether it is an unchanged copy of another.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.squares, &other.squares)
    }

    /// Visits the cells in which two differ. It skips the squares that they share.
    pub fn compare(&self, other: &Self, mut visit: impl FnMut(IVec2)) {
        if self.is_copy_of(other) {
            return;
        }
        let only_there = other.squares.iter().filter(|(key, _)| !self.squares.contains_key(key));
        let here = self.squares.iter().map(|(key, square)| (*key, [Some(square), other.squares.get(key)]));
        for (key, [own, theirs]) in here.chain(only_there.map(|(key, square)| (*key, [None, Some(square)]))) {
            let tile =
                |edits: &Self, square: Option<&Arc<Square>>, at: usize| Some(edits.entry(square?[at])?.0.0.bits());
            if own.map(Arc::as_ptr) != theirs.map(Arc::as_ptr) {
                let differing = (0..AREA).filter(|index| tile(self, own, *index) != tile(other, theirs, *index));
                differing.for_each(|index| visit(place_in(key, index)));
            }
        }
    }

    /// The palette is numbered in the order of use, so that equal layers give equal bytes.
    fn packed(&self) -> Packed {
        let (mut entries, mut numbers) = (Vec::new(), vec![0; self.palette.entries.len() + 1]);
        let mut renumber = |old: &u32| {
            if let (Some(entry), new @ 0) = (self.entry(*old), &mut numbers[*old as usize]) {
                entries.push(*entry);
                *new = entries.len() as u32;
            }
            numbers[*old as usize]
        };
        let squares = self.squares.iter().map(|(key, it)| (place_of_key(*key), it.iter().map(&mut renumber).collect()));
        let squares = squares.collect();
        (entries, squares)
    }
}

/// A palette, and each square with its column and row.
type Packed = (Vec<Entry>, Vec<(IVec2, Vec<u32>)>);

impl PartialEq for Edits {
    fn eq(&self, other: &Self) -> bool {
        self.is_copy_of(other) || self.iter().eq(other.iter())
    }
}

impl fmt::Debug for Edits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}

// Few edits are stored as a map from each cell's key to its tile. The hash is always that of this form.
impl Serialize for Edits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_plain =
            || self.count() <= DENSE * self.squares.len() && self.iter().all(|(_, it)| it.1 == Terrain::NONE);
        match serializer.is_human_readable() {
            true if is_plain() => ByCell(self).serialize(serializer),
            true => Mark::NamedTile.put(&self.packed(), serializer),
            false => serializer.serialize_newtype_struct(TIGHT, &ByCell(self)),
        }
    }
}

struct ByCell<'a>(&'a Edits);

impl Serialize for ByCell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.count()))?;
        self.0.iter().try_for_each(|(place, entry)| map.serialize_entry(&cell_key(place), &entry.0))?;
        map.end()
    }
}

impl<'de> Deserialize<'de> for Edits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Self::default()),
            false => deserializer.deserialize_map(Self::default()),
        }
    }
}

impl<'de> de::Visitor<'de> for Edits {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the changes to a layer")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut cells: A) -> Result<Self, A::Error> {
        while let Some((key, edit)) = cells.next_entry()? {
            self.set(place_of_key(key), Entry(edit, Terrain::NONE));
        }
        Ok(self)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, parts: A) -> Result<Self, A::Error> {
        let (entries, squares) = Packed::deserialize(de::value::SeqAccessDeserializer::new(parts))?;
        let square = |(place, numbers): (IVec2, Vec<u32>)| {
            let is_near = place.to_array().iter().all(|it| it.checked_mul(SIDE).is_some());
            let is_whole = is_near && numbers.iter().all(|number| *number as usize <= entries.len());
            Some((cell_key(place), Arc::new(Square::try_from(numbers).ok().filter(|_| is_whole)?)))
        };
        let squares = squares.into_iter().map(square).collect::<Option<_>>();
        self.squares = Arc::new(squares.ok_or_else(|| de::Error::custom("a square of cells is damaged"))?);
        let numbers = entries.iter().map(|entry| (entry.0.0.bits(), entry.1)).zip(1..).collect();
        self.palette = Arc::new(Palette { entries, numbers });
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::map::MapData;
    use crate::base::codec::{decode, encode};
    use crate::base::hash_of;

    fn entry(tile: u32) -> Entry {
        Entry(Edit(MapData::default().id_of(Cell::new(tile, 0))), Terrain::NONE)
    }

    #[test]
    fn it_hashes_as_a_plain_map_of_cells_and_comes_back_with_the_same_bytes() {
        let mut random = fastrand::Rng::with_seed(5);
        for count in [0, 30, 20_000] {
            let (mut edits, mut plain) = (Edits::default(), BTreeMap::new());
            for _ in 0..count {
                let (place, entry) = (ivec2(random.i32(-50..50), random.i32(-50..50)), entry(random.u32(..9)));
                edits.set(place, entry);
                plain.insert(cell_key(place), entry.0);
            }
            let (bytes, older) = (encode(&edits).unwrap(), encode(&plain).unwrap());
            assert_eq!(hash_of(&edits), hash_of(&plain));
            assert!(bytes.len() <= older.len() && (count < 1000 || bytes.len() < 2 * plain.len()));
            for back in [&bytes, &older].map(|bytes| decode::<Edits>(bytes).unwrap()) {
                assert!(back == edits && encode(&back).unwrap() == bytes);
            }
        }
    }

    #[test]
    fn a_copy_shares_all_but_the_square_that_is_written_to() {
        let mut edits = Edits::default();
        (0..4096).for_each(|index| edits.set(ivec2(index % 64, index / 64), entry(1)));
        let (mut copy, mut differing) = (edits.clone(), Vec::new());
        copy.set(ivec2(20, 3), entry(2));
        assert_eq!(copy.squares.values().filter(|square| Arc::strong_count(square) == 1).count(), 1);
        copy.compare(&edits, |place| differing.push(place));
        assert_eq!(differing, [ivec2(20, 3)]);
    }
}
