//! A tiny font with 1000 units to the em, so that at size 10 a hundred units are a pixel.
//!
//! Lines are 1000 high, and letters stand 800 down. The glyphs are boxes, but for one.

/// Letter, advance, and the left, bottom, right and top of its box.
const GLYPHS: [(char, i32, [i32; 4]); 6] = [
    ('\0', 500, [0; 4]),
    (' ', 200, [0; 4]),
    ('A', 300, [0, 0, 200, 300]),
    ('V', 300, [100, -100, 200, 200]),
    ('x', 350, [0, 0, 300, 400]),
    ('企', 1000, [0, 0, 800, 800]),
];

/// The letter that is a disc.
const ROUND: char = '企';

#[derive(Clone, Copy)]
pub enum Curves {
    TrueType,
    /// As in most `.otf` files.
    Compact,
}

/// Each pulls `AV` together by its own amount.
#[derive(Clone, Copy)]
pub enum Kerning {
    /// 100.
    OldTable,
    /// 200, in two scripts, beside an old table.
    Pairs,
    /// 300, in an extension lookup.
    Classes,
}

pub fn font(curves: Curves, kerning: Kerning) -> Vec<u8> {
    font_with(curves, kerning, Vec::new())
}

/// In which `AA` is a ligature that looks like `x`.
pub fn with_ligature() -> Vec<u8> {
    let mut table = gpos(4, &[1, 8, 1, 14, 1, 1, 2, 1, 4, 4, 2, 2]);
    while let Some(at) = table.windows(4).position(|tag| tag == b"kern") {
        table[at..at + 4].copy_from_slice(b"liga");
    }
    font_with(Curves::TrueType, Kerning::OldTable, vec![(b"GSUB", table)])
}

/// In which `x` is painted in layers: a red `x` under a blue `A`.
pub fn with_layers() -> Vec<u8> {
    let (layers, palette) =
        ([0, 1, 0, 14, 0, 20, 2, 4, 0, 2, 4, 0, 2, 1], [0, 2, 1, 2, 0, 14, 0, 0, 0xffff, 0xff00, 0xff]);
    font_with(Curves::TrueType, Kerning::OldTable, vec![(b"COLR", words(layers)), (b"CPAL", words(palette))])
}

/// In which `x` is a picture that stands on the baseline, with ten pixels to the em.
pub fn with_picture(png: &[u8]) -> Vec<u8> {
    let end = 32 + 8 + png.len() as i32;
    let header = words([1, 1, 0, 1, 0, 12, 10, 72, 0, 32, 0, 32, 0, 32, 0, 32, 0, 32, 0, end, 0, end, 0, 0]);
    font_with(Curves::TrueType, Kerning::OldTable, vec![(b"sbix", [&header, &b"png "[..], png].concat())])
}

/// Whose weight goes from 100, as it is stored, to 700, where `A` and its advance are 600 wider.
pub fn with_weights() -> Vec<u8> {
    let axis = words([1, 0, 16, 2, 1, 20, 0, 8, 0x7767, 0x6874, 100, 0, 100, 0, 700, 0, 0, 256]);
    // The shifts of the box's four points and of the four round it, across and then up.
    let shifts = [vec![0, 0x47], words([0, 0, 600, 600, 0, 600, 0, 0]), vec![0x87, 0]].concat();
    let header = words([1, 0, 1, 0, 0, 34, 6, 0, 0, 34, 0, 0, 0, 15, 15, 15, 15, 1, 10, 19, 0xa000, 0x4000]);
    font_with(Curves::TrueType, Kerning::OldTable, vec![(b"fvar", axis), (b"gvar", [header, shifts].concat())])
}

/// Which has only `A`, in the private range, under a platform and an encoding.
pub fn with_symbols([platform, encoding]: [i32; 2]) -> Vec<u8> {
    let cmap = words([0, 1, platform, encoding, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 0xf041, 0, 0xf041, 0, 2]);
    font_with(Curves::TrueType, Kerning::OldTable, vec![(b"cmap", cmap)])
}

fn font_with(curves: Curves, kerning: Kerning, more: Vec<(&[u8; 4], Vec<u8>)>) -> Vec<u8> {
    let count = GLYPHS.len() as i32;
    let groups = (1..).zip(&GLYPHS[1..]).flat_map(|(id, glyph)| [0, glyph.0 as i32, 0, glyph.0 as i32, 0, id]);
    let cmap = [0, 1, 3, 10, 0, 12, 12, 0, 0, 4 + 12 * count, 0, 0, 0, count - 1].into_iter().chain(groups);
    let mut tables = vec![
        (b"cmap", words(cmap)),
        (b"head", padded(words([1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000]), 54)),
        (b"hhea", [padded(words([1, 0, 800, -200]), 34), words([count])].concat()),
        (b"hmtx", words(GLYPHS.iter().flat_map(|glyph| [glyph.1, glyph.2[0]]))),
        (b"kern", words([0, 1, 0, 20, 1, 1, 6, 0, 0, 2, 3, -100])),
        (b"maxp", padded(words([1, 0, count, 4, 1]), 32)),
    ];
    match kerning {
        Kerning::OldTable => {}
        Kerning::Pairs => tables.push((b"GPOS", gpos(2, &[1, 12, 4, 0, 1, 18, 1, 1, 2, 1, 3, -200]))),
        Kerning::Classes => {
            let by_class = [2, 20, 4, 0, 26, 30, 1, 2, 0, -300, 1, 1, 2, 2, 0, 1, 3, 1, 1];
            tables.push((b"GPOS", gpos(9, &[&[1, 2, 0, 8][..], &by_class].concat())));
        }
    }
    match curves {
        Curves::TrueType => tables.extend(truetype()),
        Curves::Compact => tables.push((b"CFF ", compact())),
    }
    tables.retain(|(name, _)| more.iter().all(|(other, _)| name != other));
    tables.extend(more);
    tables.sort();
    let version = if matches!(curves, Curves::Compact) { [0x4f54, 0x544f] } else { [1, 0] };
    let (mut file, mut at) = (words(version.into_iter().chain([tables.len() as i32, 0, 0, 0])), 12 + 16 * tables.len());
    for (tag, table) in &tables {
        file.extend([tag.to_vec(), words([0, 0, 0, at as i32, 0, table.len() as i32])].concat());
        at += table.len();
    }
    file.extend(tables.into_iter().flat_map(|table| table.1));
    file
}

fn truetype() -> [(&'static [u8; 4], Vec<u8>); 2] {
    let (mut glyphs, mut ends) = (Vec::new(), vec![0]);
    for (letter, _, [left, bottom, right, top]) in GLYPHS {
        if right > left {
            let on_curve = if letter == ROUND { 0 } else { 0x0101 };
            glyphs.extend(words([1, left, bottom, right, top, 3, 0, on_curve, on_curve]));
            glyphs.extend(words([left, 0, right - left, 0, bottom, top - bottom, 0, bottom - top]));
        }
        ends.push(glyphs.len() as i32 / 2);
    }
    [(b"glyf", glyphs), (b"loca", words(ends))]
}

fn compact() -> Vec<u8> {
    const MOVE: u8 = 21;
    const LINE: u8 = 5;
    const CURVE: u8 = 8;
    const END: u8 = 14;
    let step = |numbers: &[i32], operator: u8| -> Vec<u8> {
        numbers.iter().flat_map(|number| [28, (number >> 8) as u8, *number as u8]).chain([operator]).collect()
    };
    let glyphs = GLYPHS.map(|(letter, _, [left, bottom, right, top])| match (right - left, top - bottom) {
        (0, _) => vec![END],
        _ if letter == ROUND => {
            let (a, b) = (221, 179);
            let circle = [0, a, b, b, a, 0, a, 0, b, -b, 0, -a, 0, -a, -b, -b, -a, 0, -a, 0, -b, b, 0, a];
            [step(&[0, 400], MOVE), step(&circle, CURVE), vec![END]].concat()
        }
        (width, height) => {
            [step(&[left, bottom], MOVE), step(&[width, 0, 0, height, -width, 0], LINE), vec![END]].concat()
        }
    });
    // The top dictionary says where the glyphs are, and an empty private one; it is as long wherever they are.
    let front = |glyphs_at: i32| {
        let top = [step(&[glyphs_at], 17), step(&[0, glyphs_at], 18)].concat();
        [vec![1, 0, 4, 2], index(&[b"Boxes".to_vec()]), index(&[top]), words([0, 0])].concat()
    };
    [front(front(0).len() as i32), index(&glyphs)].concat()
}

fn index(items: &[Vec<u8>]) -> Vec<u8> {
    let starts = (0..=items.len()).map(|count| items[..count].concat().len() as i32 + 1);
    [words([items.len() as i32]), vec![2], words(starts), items.concat()].concat()
}

/// Two scripts, each with its own `kern` feature and lookup, which share one table.
fn gpos(lookup_type: i32, table: &[i32]) -> Vec<u8> {
    let [default, latin, kern] = [b"DFLT", b"latn", b"kern"].map(|tag| tag.to_vec());
    let script = |feature: i32| words([4, 0, 0, -1, 1, feature]);
    let scripts = [words([2]), default, words([14]), latin, words([26]), script(0), script(1)].concat();
    let features = [words([2]), kern.clone(), words([14]), kern, words([20, 0, 1, 0, 0, 1, 1])].concat();
    let lookups = words([2, 6, 6, lookup_type, 0, 1, 8].into_iter().chain(table.iter().copied()));
    [words([1, 0, 10, 48, 74]), scripts, features, lookups].concat()
}

/// Big-endian 16-bit numbers.
fn words(numbers: impl IntoIterator<Item = i32>) -> Vec<u8> {
    numbers.into_iter().flat_map(|number| (number as u16).to_be_bytes()).collect()
}

fn padded(mut bytes: Vec<u8>, length: usize) -> Vec<u8> {
    bytes.resize(length, 0);
    bytes
}
