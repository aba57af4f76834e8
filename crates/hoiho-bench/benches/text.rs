//! Times 3,000 letters in a font file, beside the built-in font.
//!
//! `cargo bench -p hoiho-bench --bench text -- /usr/share/fonts/truetype/noto/NotoSans-Regular.ttf`

use std::time::Instant;

use anyhow::Context;
use hoiho::prelude::*;
use hoiho::{Offscreen, Renderer};

const PROSE: &str = "The yellow-eyed penguin comes ashore at dusk, and walks up to its nest among the flax. ";

fn main() -> anyhow::Result<()> {
    let file = std::env::args().skip(1).find(|word| !word.starts_with("--")).context("name a TTF or OTF file")?;
    let (mut offscreen, page) = (Offscreen::new(640, 360, Renderer::Cpu)?, &PROSE.repeat(40)[..3000]);
    let fonts = [Font::BUILT_IN, offscreen.load_font(file)?.size(12.0)];
    for (name, place, changes) in [("steady", 0.0, 0), ("out of view", 999.0, 0), ("new in every frame", 0.0, 1)] {
        let (mut quickest, mut allocations) = ([f64::INFINITY; 2], [0; 2]);
        // The fonts take turns, and each keeps its quickest frame: other programs can only add to a time.
        for (frame, which) in (0..300).flat_map(|frame| [(frame, 0), (frame, 1)]) {
            let text = format!("{:03}{}", frame * changes, &page[3..]);
            let draw = |canvas: &mut Canvas| _ = canvas.text(&text, vec2(0.0, place)).font(fonts[which]).wrap(640.0);
            let start = Instant::now();
            allocations[which] = allocation_counter::measure(|| offscreen.draw(Color::BLACK, draw)).count_total;
            quickest[which] =
                quickest[which].min(if frame > 0 { start.elapsed().as_secs_f64() * 1e3 } else { f64::MAX });
        }
        let ([built_in, of_file], [_, allocations]) = (quickest, allocations);
        let ratio = of_file / built_in;
        println!(
            "{name}: built-in {built_in:.3} ms, file {of_file:.3} ms, {ratio:.2} times; {allocations} allocations"
        );
    }
    Ok(())
}
