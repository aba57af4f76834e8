//! Writes FMP files, as no public ones use most of the format.

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub graphics: [i32; 4],
    pub flags: u8,
}

/// Blocks are 2x2. Graphic 0 is `zzzz`, and the others are `abcd`, `efgh`, `ij*l` and `***p`, where `*` is the key.
#[derive(Clone)]
pub struct Fmp {
    pub little_endian: bool,
    /// 0 has byte offsets; 2 and 3 have packed layers, which a test writes out itself.
    pub map_type: u8,
    pub header_bytes: usize,
    pub size: [i16; 2],
    pub depth: i16,
    pub gap: [i16; 2],
    pub stagger: [i16; 2],
    pub pillars: bool,
    pub blocks: Vec<Block>,
    pub layers: Vec<Vec<i16>>,
    /// The type, the delay, and the reference block followed by the frames.
    pub animations: Vec<(u8, u8, Vec<i32>)>,
    pub other_chunks: Vec<(&'static str, Vec<u8>)>,
}

const GRAPHICS: &[u8] = b"zzzzabcdefghij*l***p";

pub fn block(graphics: [i32; 4], flags: u8) -> Block {
    Block { graphics, flags }
}

impl Fmp {
    /// One row of cells. Block N has graphic N as its background.
    pub fn row(cells: &[i16]) -> Self {
        Self {
            little_endian: true,
            map_type: 1,
            header_bytes: 40,
            size: [cells.len() as i16, 1],
            depth: 24,
            gap: [2, 2],
            stagger: [0, 0],
            pillars: false,
            blocks: (0..5).map(|graphic| block([graphic, 0, 0, 0], 0)).collect(),
            layers: vec![cells.to_vec()],
            animations: Vec::new(),
            other_chunks: Vec::new(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let palette = (0..=255).flat_map(|index| [0, 0, index]).collect();
        let mut chunks = vec![("BGFX", self.graphics()), ("CMAP", palette), ("BKDT", self.block_records())];
        let layers =
            self.layers.iter().map(|cells| self.shorts(&cells.iter().map(|it| self.cell(*it)).collect::<Vec<_>>()));
        chunks.extend(["BODY", "LYR1", "LYR2"].into_iter().zip(layers));
        chunks.extend([("ANDT", self.animation_chunk()), ("MPHD", self.header())]);
        chunks.extend(self.other_chunks.clone());
        let chunk = |id: &str, payload: &[u8]| [id.as_bytes(), &(payload.len() as u32).to_be_bytes(), payload].concat();
        let body: Vec<u8> = chunks.iter().flat_map(|(id, payload)| chunk(id, payload)).collect();
        chunk("FORM", &[b"FMAP", &body[..]].concat())
    }

    fn header(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let mut header = vec![1, 0, self.little_endian.into(), self.map_type];
        header.extend(self.shorts(&[width, height, 5, 17, 2, 2, self.depth, 32, self.blocks.len() as i16, 5]));
        header.extend([0, 0xff, 0, 0xff]);
        header.extend(self.shorts(&[self.gap, self.stagger, [0, self.pillars.into()]].concat()));
        header[..self.header_bytes].to_vec()
    }

    fn graphics(&self) -> Vec<u8> {
        let pixel = |&letter: &u8| {
            let [r, g, b] = if letter == b'*' { [0xff, 0, 0xff] } else { [0, 0, letter] };
            let packed = |red_shift: u8| (u16::from(r >> 3) << red_shift | u16::from(b & 31)).to_be_bytes().to_vec();
            match self.depth {
                8 => vec![if letter == b'*' { 0 } else { letter }],
                15 => packed(10),
                16 => packed(11),
                24 => vec![r, g, b],
                _ => vec![0, r, g, b],
            }
        };
        GRAPHICS.iter().flat_map(pixel).collect()
    }

    /// The user fields hold 1 to 7, but for the first, which is as large as it can be.
    fn block_records(&self) -> Vec<u8> {
        let graphic_bytes = self.unit(4 * ((i32::from(self.depth) + 1) / 8));
        let record = |block: &Block| {
            let graphics = self.longs(&block.graphics.map(|graphic| graphic * graphic_bytes));
            [graphics, self.longs(&[-1, 2]), self.shorts(&[3, 4]), vec![5, 6, 7, block.flags]].concat()
        };
        self.blocks.iter().flat_map(record).collect()
    }

    fn cell(&self, value: i16) -> i16 {
        value * self.unit(if value < 0 { 16 } else { 32 }) as i16
    }

    fn animation_chunk(&self) -> Vec<u8> {
        let pool: Vec<i32> = self.animations.iter().flat_map(|it| &it.2).map(|block| block * self.unit(32)).collect();
        let size = (pool.len() * 4 + 16 + self.animations.len() * 16) as i32;
        let position = |index: usize| if self.map_type == 0 { index as i32 * 4 - size } else { index as i32 };
        let (mut records, mut start) = (Vec::new(), 0);
        for (kind, delay, blocks) in &self.animations {
            let span = self.longs(&[0, position(start + 1), position(start + blocks.len())]);
            records.insert(0, [vec![*kind, *delay, 0, 0], span].concat());
            start += blocks.len();
        }
        [self.longs(&pool), vec![0xff; 16], records.concat()].concat()
    }

    fn unit(&self, bytes: i32) -> i32 {
        if self.map_type == 0 { bytes } else { 1 }
    }

    fn shorts(&self, values: &[i16]) -> Vec<u8> {
        values.iter().flat_map(|it| if self.little_endian { it.to_le_bytes() } else { it.to_be_bytes() }).collect()
    }

    pub fn longs(&self, values: &[i32]) -> Vec<u8> {
        values.iter().flat_map(|it| if self.little_endian { it.to_le_bytes() } else { it.to_be_bytes() }).collect()
    }
}
