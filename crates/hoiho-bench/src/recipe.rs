//! The numbers and texels of the scenes in `bench/scenes.md`. It uses no engine, so other engines' benchmarks share it.

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;
pub const BACKGROUND: [u8; 3] = [16, 24, 32];
pub const TILE: u32 = 16;
pub const MAP_SIDE: u32 = 512;

/// The scenes' own generator.
struct Numbers(u32);

impl Numbers {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) % limit
    }
}

/// A moving object whose image has this side.
pub struct Object<const SIDE: u32> {
    start: [u32; 2],
    /// Made positive by adding the length of the way round.
    velocity: [u32; 2],
    degrees: u32,
}

impl<const SIDE: u32> Object<SIDE> {
    pub fn many(count: u32) -> Vec<Self> {
        let (mut numbers, round) = (Numbers(1), [WIDTH + SIDE, HEIGHT + SIDE]);
        let mut one = || Self {
            start: round.map(|length| numbers.below(length)),
            velocity: round.map(|length| numbers.below(7) + length - 3),
            degrees: numbers.below(360),
        };
        (0..count).map(|_| one()).collect()
    }

    pub fn center(&self, frame: u32) -> [f32; 2] {
        let along = |axis: usize, length: u32| (self.start[axis] + self.velocity[axis] * (frame % length)) % length;
        [along(0, WIDTH + SIDE), along(1, HEIGHT + SIDE)].map(|place| (place as i32 - SIDE as i32 / 2) as f32)
    }

    pub fn degrees(&self, frame: u32) -> f32 {
        ((self.degrees + 2 * (frame % 180)) % 360) as f32
    }
}

fn bytes(channels: [u32; 4]) -> [u8; 4] {
    channels.map(|channel| channel as u8)
}

/// 32x32.
pub fn disc(u: u32, v: u32) -> [u8; 4] {
    let distance = (f64::from(u) - 15.5).hypot(f64::from(v) - 15.5);
    let alpha = 255.0 * ((16.0 - distance) / 1.5).clamp(0.0, 1.0) + 0.5;
    bytes([64 + 6 * u, 64 + 6 * v, 255 - 3 * (u + v), alpha as u32])
}

/// 64x64.
pub fn veil(u: u32, v: u32) -> [u8; 4] {
    bytes([4 * u, 4 * v, 160, 64 + u + v])
}

/// 128x128: all 64 tiles, in eight rows of eight.
pub fn tiles(x: u32, y: u32) -> [u8; 4] {
    let (tile, u, v) = (y / TILE * 8 + x / TILE, x % TILE, y % TILE);
    let shows = tile < 32 || (2 * u).abs_diff(15) + (2 * v).abs_diff(15) <= 12 + 2 * (tile % 8);
    bytes([37 * tile + 4 * u, 32 + (59 * tile + 4 * v) % 192, 83 * tile + 2 * (u + v), if shows { 255 } else { 0 }])
}

/// A square picture's RGBA bytes.
pub fn picture(side: u32, texel: fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    (0..side * side).flat_map(|at| texel(at % side, at / side)).collect()
}

/// Each layer's tiles, row by row.
pub fn layers() -> [Vec<Option<u8>>; 3] {
    let mut numbers = Numbers(1);
    std::array::from_fn(|layer| {
        let cell = |_| match layer {
            0 => Some(numbers.below(32) as u8),
            _ => (numbers.below(100) < 30).then(|| 32 + numbers.below(32) as u8),
        };
        (0..MAP_SIDE * MAP_SIDE).map(cell).collect()
    })
}

/// The point of the map at the screen's top left.
pub fn camera(frame: u32) -> [u32; 2] {
    [(5 + 3 * frame) % (MAP_SIDE * TILE - WIDTH), (3 + 2 * frame) % (MAP_SIDE * TILE - HEIGHT)]
}

/// What a cell of the second layer becomes among the walls of `lights`.
pub fn wall(cell: Option<u8>) -> Option<u8> {
    cell.filter(|tile| *tile < 44).map(|tile| tile - 32)
}

/// How many pictures `variety` has.
pub const KINDS: u32 = 500;

pub fn kind_size(kind: u32) -> [u32; 2] {
    [9 + kind * 7 % 39, 9 + kind * 11 % 37]
}

/// An oval with a hard edge.
pub fn kind(kind: u32, u: u32, v: u32) -> [u8; 4] {
    let [width, height] = kind_size(kind);
    let [x, y] = [(2 * u + 1).abs_diff(width) * height, (2 * v + 1).abs_diff(height) * width];
    bytes([
        37 * kind + 4 * u,
        59 * kind + 4 * v,
        83 * kind,
        if x * x + y * y <= (width * height).pow(2) { 255 } else { 0 },
    ])
}

/// For each whole number of degrees, from a triangle's centre.
pub fn triangle_corners() -> Vec<[[f32; 2]; 3]> {
    let corner =
        |degrees: u32| [f64::cos, f64::sin].map(|along| (24.0 * along(f64::from(degrees).to_radians())) as f32);
    (0..360).map(|degrees| [0, 120, 240].map(|more| corner(degrees + more))).collect()
}

pub fn triangle_color(index: usize) -> [u8; 4] {
    bytes([37 * index as u32, 59 * index as u32, 83 * index as u32, 160])
}
