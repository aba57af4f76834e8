//! Times the encoding of saves and snapshots.
//!
//! `cargo bench -p hoiho-core --bench codec`

use std::hint::black_box;
use std::time::Instant;

use hoiho_core::Random;
use hoiho_core::base::codec::{decode, encode};
use hoiho_core::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Fish {
    position: Vec2,
    velocity: Vec2,
    age: u32,
    target: Option<u16>,
}

/// The quickest of many runs, in microseconds: other programs can only add to a time.
fn quickest<T>(mut work: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..2000).map(timed).fold(f64::INFINITY, f64::min)
}

fn main() {
    let mut random = Random::new(1);
    let mut point = || vec2(random.fraction(), random.fraction());
    let fish = |age| Fish { position: point(), velocity: point(), age, target: (age % 2 == 0).then_some(7) };
    let school: Vec<Fish> = (0..550).map(fish).collect();
    let bytes = encode(&school).unwrap();
    let encoding = quickest(|| encode(black_box(&school)).unwrap());
    let decoding = quickest(|| decode::<Vec<Fish>>(black_box(&bytes)).unwrap());
    println!("{} structs, {} bytes: encode {encoding:.0} µs, decode {decoding:.0} µs", school.len(), bytes.len());
}
