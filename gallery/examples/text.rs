//! Text: sizes, outlines, wrapping, and a speech bubble that is measured to fit.
//!
//! Left and Right change the bubble's width, and Space shows the next line.

use hoiho::prelude::*;

/// For a font file in `assets`, write `Font::named("lobster").size(24.0)`.
const LARGE: Font = Font::BUILT_IN.size(24.0);
const OWL: Sprite = Sprite::named("owl");

const LINES: [&str; 3] = [
    "Good evening. Press Space, and I shall go on.",
    "Lines break between words to fit the width, and the bubble is measured to fit the lines.",
    "The built-in font knows Europe: smörgåsbord, żółw, déjà vu, mañana. ★ ♥ ✓",
];

#[state]
struct Lecture {
    line: usize,
    width: f32,
}

impl Game for Lecture {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.width = (self.width + player.horizontal() * 2.0).clamp(110.0, 220.0);
        if player.pressed(Button::Jump) {
            self.line = (self.line + 1) % LINES.len();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x1f4f43), Color::NAVY);

        for (index, letter) in "WISE WORDS".chars().enumerate() {
            let bob = 3.0 * math::sin(canvas.time() * 4.0 + index as f32);
            let place = vec2(79.0 + 18.0 * index as f32, 30.0 + bob);
            canvas.text(letter, place).font(LARGE).anchor(Anchor::CENTER).color(Color::GOLD).outline(Color::NAVY);
        }

        let line = LINES[self.line];
        let size = canvas.measure(line).wrap(self.width).size();
        let bubble = Rect::new(84.0, 100.0 - size.y / 2.0, size.x, size.y);
        canvas.rect(bubble.grown(6.0), Color::WHITE);
        canvas.polygon([vec2(79.0, 95.0), vec2(79.0, 105.0), vec2(66.0, 104.0)], Color::WHITE);
        canvas.text(line, bubble.center()).wrap(self.width).anchor(Anchor::CENTER).color(Color::NAVY);
        canvas.sprite(OWL, vec2(40.0, 108.0)).scale(3.0);

        // Anything that prints is a text, and `format_args!` allocates nothing.
        let page = format_args!("{} of {}", self.line + 1, LINES.len());
        canvas.text(page, vec2(314.0, 176.0)).anchor(Anchor::BOTTOM_RIGHT).color(Color::SKY);
        canvas.text("← → width   Space goes on", vec2(6.0, 176.0)).anchor(Anchor::BOTTOM_LEFT);
    }
}

hoiho::main!(Config::new("Text").size(320, 180), |_| Lecture { line: 0, width: 200.0 });
