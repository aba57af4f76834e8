//! The cells of a tile layer, in every encoding.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use hoiho_core::Error;
use hoiho_core::assets::map::{Cell, Grid};
use hoiho_core::math::{IVec2, ivec2};
use ruzstd::decoding::StreamingDecoder;

use super::Reader;
use super::node::{Node, excerpt};
use super::tilesets::Numbering;
use crate::maps::limits::{MAX_SIDE, Stock, grid_size};

#[derive(Clone, Copy)]
enum Compression {
    None,
    Zlib,
    Gzip,
    Zstandard,
}

/// A rectangle of cells that is written as one text: a chunk, or all of a finite layer.
struct Patch<'n> {
    node: &'n Node<'n>,
    layer: &'n Node<'n>,
    /// What is inside the Base64. `None` stands for CSV.
    compression: Option<Compression>,
    origin: IVec2,
    size: IVec2,
}

/// A layer's cells, measured and paid for but not yet decoded.
pub struct Pending<'n> {
    layer: &'n Node<'n>,
    /// In all the patches.
    cells: usize,
    patches: Vec<Patch<'n>>,
    origin: IVec2,
    size: IVec2,
}

impl Reader<'_> {
    pub(super) fn measure_cells<'n>(&mut self, layer: &'n Node<'n>) -> Result<Pending<'n>, Error> {
        let patches = self.patches(layer)?;
        let origin = patches.iter().map(|patch| patch.origin).reduce(IVec2::min).unwrap_or_default();
        let end = patches.iter().map(|patch| patch.origin + patch.size).reduce(IVec2::max).unwrap_or_default();
        let (size, area) = (end - origin, |size: IVec2| i64::from(size.x) * i64::from(size.y));
        let cells: i64 = patches.iter().map(|patch| area(patch.size)).sum();
        let spent = self.budget.spend(Stock::Cells, usize::try_from(cells).unwrap_or(usize::MAX));
        spent.map_err(|cause| layer.error(format_args!("{}: {cause}", layer.title())))?;
        if cells > area(size) {
            return Err(layer.error(format_args!("{} has chunks that overlap", layer.title())));
        }
        Ok(Pending { layer, patches, origin, size, cells: cells as usize })
    }

    pub(super) fn decode_cells(&mut self, pending: &Pending<'_>, numbering: &Numbering) -> Result<Grid, Error> {
        let mut grid = Grid::empty(pending.origin, pending.size);
        for patch in pending.patches.iter().filter(|patch| patch.size.min_element() > 0) {
            let mut rare = |at: usize, gid: u32, x: usize, y: i32| {
                let (id, IVec2 { x, y }) = (gid & !Cell::FLIPS, patch.origin + ivec2(x as i32, y));
                let error = |cause: &str| patch.error(at, format_args!("has tile id {id} in cell {x}, {y}, {cause}"));
                self.used_tile(numbering, gid, &error).map(|(_, cell)| cell)
            };
            match patch.compression {
                None => patch.read_csv(&mut grid, numbering, &mut rare)?,
                Some(compression) => patch.read_base64(compression, &mut grid, numbering, &mut rare)?,
            }
        }
        // The room between chunks may have been filled in.
        self.spend(pending.layer, Stock::Cells, grid.kept().saturating_sub(pending.cells))?;
        Ok(grid.finish())
    }

    fn patches<'n>(&self, layer: &'n Node<'n>) -> Result<Vec<Patch<'n>>, Error> {
        let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
        let compressions = [("zlib", Compression::Zlib), ("gzip", Compression::Gzip), ("zstd", Compression::Zstandard)];
        let is_base64 = data.choice("encoding", &[("csv", false), ("base64", true)])? == Some(true);
        let compression = data.choice("compression", &compressions)?.unwrap_or(Compression::None);
        let patch = |node: &'n Node<'n>, sized: &Node<'_>, origin: IVec2, default: IVec2| {
            let side = |name, default: i32| Ok::<_, Error>(sized.int(name)?.unwrap_or(i64::from(default)));
            let size = grid_size(side("width", default.x)?, side("height", default.y)?);
            let size = size.map_err(|cause| sized.error(format_args!("{}: {cause}", layer.title())))?;
            Ok(Patch { node, layer, compression: is_base64.then_some(compression), origin, size })
        };
        if data.child("chunk").is_none() {
            let is_blank = self.size.is_none() && data.text.trim_ascii().is_empty();
            let whole = (!is_blank).then(|| patch(data, layer, IVec2::ZERO, self.size.unwrap_or_default()));
            return whole.into_iter().collect();
        }
        let chunks = data.all("chunk").map(|chunk| {
            let origin = ivec2(chunk.int("x")?.unwrap_or(0), chunk.int("y")?.unwrap_or(0));
            if origin.to_array().iter().any(|at| i64::from(*at).abs() > MAX_SIDE) {
                return Err(chunk.error(format_args!("the chunk is past the limit of {MAX_SIDE} cells from 0, 0")));
            }
            patch(chunk, chunk, origin, IVec2::splat(16))
        });
        chunks.collect()
    }
}

/// Gives the cell for an id that no tileset has ready, from its byte in the text, the id, and its column and row.
type Rare<'a> = &'a mut dyn FnMut(usize, u32, usize, i32) -> Result<Cell, Error>;

impl Patch<'_> {
    fn read_csv(&self, grid: &mut Grid, numbering: &Numbering, rare: Rare<'_>) -> Result<(), Error> {
        let text = self.node.text.as_bytes();
        let is_separator = |byte: &u8| *byte == b',' || byte.is_ascii_whitespace();
        let (mut at, mut row) = (0, vec![Cell::EMPTY; self.size.x as usize]);
        for y in 0..self.size.y {
            for (x, cell) in row.iter_mut().enumerate() {
                while text.get(at).is_some_and(is_separator) {
                    at += 1;
                }
                let (start, mut gid) = (at, 0_u64);
                while let Some(digit) = text.get(at).filter(|byte| byte.is_ascii_digit() && gid <= u32::MAX.into()) {
                    (gid, at) = (gid * 10 + u64::from(digit - b'0'), at + 1);
                }
                let gid = u32::try_from(gid).ok().filter(|_| at > start && text.get(at).is_none_or(is_separator));
                let Some(gid) = gid else { return Err(self.not_a_number(start)) };
                *cell = numbering.cell(gid).map_or_else(|| rare(start, gid, x, y), Ok)?;
            }
            grid.put(self.origin + ivec2(0, y), &row);
        }
        match text[at..].iter().position(|byte| !is_separator(byte)) {
            Some(extra) => Err(self.wrong_count(at + extra, "more")),
            None => Ok(()),
        }
    }

    fn read_base64(
        &self,
        compression: Compression,
        grid: &mut Grid,
        numbering: &Numbering,
        rare: Rare<'_>,
    ) -> Result<(), Error> {
        let packed = decode_base64(&self.node.text).map_err(|cause| self.error(0, format_args!("has {cause}")))?;
        let broken = |error: io::Error| match error.kind() {
            io::ErrorKind::UnexpectedEof => self.wrong_count(0, "fewer"),
            _ => self.error(0, format_args!("has compressed data that is broken: {error}")),
        };
        let mut unpacked: Box<dyn Read> = match compression {
            Compression::None => Box::new(&packed[..]),
            Compression::Zlib => Box::new(ZlibDecoder::new(&packed[..])),
            Compression::Gzip => Box::new(GzDecoder::new(&packed[..])),
            Compression::Zstandard => {
                Box::new(StreamingDecoder::new(&packed[..]).map_err(|error| broken(io::Error::other(error)))?)
            }
        };
        // A row at a time, so that data which unpacks to too much is never held.
        let (mut gids, mut row) = (vec![[0; 4]; self.size.x as usize], vec![Cell::EMPTY; self.size.x as usize]);
        for y in 0..self.size.y {
            unpacked.read_exact(gids.as_flattened_mut()).map_err(broken)?;
            for (x, (cell, gid)) in row.iter_mut().zip(gids.iter().copied().map(u32::from_le_bytes)).enumerate() {
                *cell = numbering.cell(gid).map_or_else(|| rare(0, gid, x, y), Ok)?;
            }
            grid.put(self.origin + ivec2(0, y), &row);
        }
        if unpacked.read(&mut [0]).map_err(broken)? > 0 { Err(self.wrong_count(0, "more")) } else { Ok(()) }
    }

    /// An error at a byte of the patch's text.
    #[cold]
    fn error(&self, at: usize, cause: impl std::fmt::Display) -> Error {
        let source = self.node.source;
        let at = source.offset_of(&self.node.text).map_or(self.node.at, |start| start + at);
        source.error(at, format_args!("{} {cause}", self.layer.title()))
    }

    fn wrong_count(&self, at: usize, how: &str) -> Error {
        self.error(at, format_args!("holds {how} than the {}x{} cells that it should", self.size.x, self.size.y))
    }

    fn not_a_number(&self, at: usize) -> Error {
        match self.node.text[at..].split([',', '\r', '\n']).next().filter(|word| !word.is_empty()) {
            Some(word) => self.error(at, format_args!("has \"{}\" where a tile id should be", excerpt(word))),
            None => self.wrong_count(at, "fewer"),
        }
    }
}

pub fn decode_base64(text: &str) -> Result<Vec<u8>, String> {
    // Tiled writes one line, which is decoded in place. Other tools wrap theirs.
    let decoded = STANDARD_PAD_INDIFFERENT.decode(text.trim_ascii());
    let unwrapped = |_| STANDARD_PAD_INDIFFERENT.decode(text.split_ascii_whitespace().collect::<String>());
    decoded.or_else(unwrapped).map_err(|error| format!("Base64 data that is broken: {error}"))
}
