//! Pictures made from parts of others, and kept while they are drawn: those with swapped colours, and turned normals.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use hoiho_draw::{DrawList, PixelRect, Source, Texture};

/// Long enough for an animation to come round again.
const FRAMES_KEPT: u64 = 300;
/// Past this, only what the last frame drew is kept.
const MOST_BYTES_KEPT: usize = 32 << 20;

#[derive(Default)]
pub(super) struct Derived {
    /// By the addresses of what it was made from, the part, and a hash of what was done to it.
    entries: HashMap<([usize; 2], [u16; 4], u64), Entry>,
    /// Those of this frame, by their source, each with the texture and the part that it was made from.
    listed: Vec<(u32, Arc<Texture>, PixelRect)>,
    frame: u64,
    bytes: usize,
}

struct Entry {
    /// Keeps the addresses in its key from being used again.
    originals: [Weak<Texture>; 2],
    texture: Arc<Texture>,
    /// The last frame that it was in, and its source there.
    listed: (u64, u32),
}

impl Derived {
    pub fn begin_frame(&mut self) {
        self.listed.clear();
        let is_full = self.bytes > MOST_BYTES_KEPT;
        if is_full || self.frame.is_multiple_of(16) {
            let oldest = self.frame.saturating_sub(if is_full { 0 } else { FRAMES_KEPT });
            let is_orphan = |entry: &Entry| entry.originals.iter().any(|original| original.strong_count() == 0);
            let gone = self.entries.extract_if(|_, entry| entry.listed.0 < oldest || is_orphan(entry));
            self.bytes -= gone.map(|(_, entry)| size_of_val(entry.texture.padded_pixels())).sum::<usize>();
        }
        self.frame += 1;
    }

    /// The source of a picture of the part's size. `texel` is given the index of each of its pixels in the originals.
    pub fn get(
        &mut self,
        list: &mut DrawList,
        (originals @ [original, _], part): ([&Arc<Texture>; 2], PixelRect),
        recipe: u64,
        texel: &dyn Fn(usize) -> u32,
    ) -> u32 {
        let key = (originals.map(|it| Arc::as_ptr(it).addr()), [part.x, part.y, part.width, part.height], recipe);
        let entry = self.entries.entry(key).or_insert_with(|| {
            let [x, y, width, height, stride] =
                [part.x, part.y, part.width, part.height, original.rect().width].map(usize::from);
            let indices = (y..y + height).flat_map(|row| row * stride + x..row * stride + x + width);
            let texture = Arc::new(Texture::new(part.width.into(), part.height.into(), indices.map(texel)));
            self.bytes += size_of_val(texture.padded_pixels());
            Entry { originals: originals.map(Arc::downgrade), texture, listed: (0, 0) }
        });
        if entry.listed.0 != self.frame {
            entry.listed = (self.frame, list.add(Source::Texture(entry.texture.clone())));
            self.listed.push((entry.listed.1, original.clone(), part));
        }
        entry.listed.1
    }

    /// What a source was made from, if it is one of these.
    pub fn original_of(&self, source: u32) -> Option<(&Arc<Texture>, PixelRect)> {
        let (_, original, part) =
            &self.listed[self.listed.binary_search_by_key(&source, |(source, ..)| *source).ok()?];
        Some((original, *part))
    }
}
