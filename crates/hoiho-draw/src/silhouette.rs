//! A texture at one bit a pixel, from which a renderer can tell what is hidden without reading any colour.

/// Two bit planes, cut into strips 32 pixels wide. A strip has a word for each row, with its leftmost pixel in bit 0.
#[derive(Clone, Debug)]
pub struct Silhouette {
    /// Set where a pixel changes what is behind it.
    pub shows: Vec<u32>,
    /// Set where a pixel is wholly opaque.
    pub hides: Vec<u32>,
    /// Whether any bit of `hides` is set.
    pub hides_any: bool,
    /// Whether every pixel is either opaque or clear, as in most pixel art.
    pub is_cut_out: bool,
}

impl Silhouette {
    /// The width of a strip. A blank strip and this many blank words end each plane, so that any square can be read.
    pub const STRIP: usize = 32;

    #[inline]
    pub(crate) fn of(pixels: &[u32], width: usize, height: usize) -> Self {
        let words = (width.div_ceil(Self::STRIP) + 1) * height + Self::STRIP;
        let (mut shows, mut hides) = (vec![0; words], vec![0; words]);
        for (y, row) in pixels.chunks(width.max(1)).enumerate() {
            for (strip, run) in row.chunks(Self::STRIP).enumerate() {
                let bits = |test: fn(u32) -> bool| run.iter().rfold(0, |all, &pixel| all << 1 | u32::from(test(pixel)));
                shows[strip * height + y] = bits(|pixel| pixel != 0);
                hides[strip * height + y] = bits(|pixel| pixel >> 24 == 255);
            }
        }
        Self { hides_any: hides.iter().any(|&word| word != 0), is_cut_out: shows == hides, shows, hides }
    }
}
