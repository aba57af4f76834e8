//! Effects with a pitch and a place, a loop, and music that fades from one piece to the next.
//!
//! The keys 1 to 8, a click or a finger ring the bars. Space changes the music, and holding Up raises the wind.

use hoiho::prelude::*;

const BELL: Sound = Sound::named("sounds/bell").voices(8);
const WIND: Sound = Sound::named("sounds/wind");
const TUNES: [(&str, Music); 2] =
    [("calm", Music::named("music/calm").volume(0.6)), ("chase", Music::named("music/chase").volume(0.6))];

const KEYS: [Key; 8] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8];
const SEMITONES: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
const COLORS: [u32; 8] = [0xd9434f, 0xf08a3c, 0xffd257, 0xa5d85b, 0x5fb04f, 0x3f8fd9, 0x9a5fd0, 0xff8fb8];

#[state]
#[derive(Default)]
struct Chimes {
    ringing: [Timer; 8],
    tune: usize,
    wind: f32,
}

fn bar(note: usize) -> Rect {
    Rect::around(vec2(41.0 + 34.0 * note as f32, 92.0), vec2(26.0, 112.0 - 7.0 * note as f32))
}

impl Game for Chimes {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        tick.show_touch_controls(false);
        for note in 0..8 {
            if tick.pressed(KEYS[note]) || tick.taps().any(|place| bar(note).contains(place)) {
                tick.play(BELL.pitch(math::pow(2.0, SEMITONES[note] / 12.0)).pan(note as f32 / 5.0 - 0.7));
                self.ringing[note] = Timer::new(tick, 40);
            }
        }

        // Music that is already playing goes on, so this can be said in every tick.
        self.tune = (self.tune + usize::from(player.pressed(Button::Jump))) % TUNES.len();
        tick.play_music(TUNES[self.tune].1);

        // A loop lasts for as long as every tick asks for it.
        self.wind = math::approach(self.wind, player.amount(Button::Up), 0.02);
        if self.wind > 0.0 {
            tick.keep_playing(WIND.volume(self.wind).pitch(0.7 + self.wind));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x2f3150), Color::NAVY);
        for side in [-1.0, 1.0] {
            canvas.line(vec2(16.0, 92.0 + 48.0 * side), vec2(304.0, 92.0 + 19.0 * side), 6.0, Color::BROWN);
        }
        for (note, ringing) in self.ringing.iter().enumerate() {
            let (bar, color, faded) = (bar(note), Color::hex(COLORS[note]), ringing.shown(canvas));
            canvas.rect(bar.moved(vec2(2.0, 3.0)), Color::BLACK.opacity(0.4));
            canvas.rect(bar, Ease::Out.between(Color::WHITE, color, faded));
            canvas.rect_outline(bar.grown(12.0 * faded), 1.0, color.opacity(1.0 - faded));
            canvas.circle(vec2(bar.center().x, bar.min.y + 12.0), 2.0, Color::NAVY);
            canvas.circle(vec2(bar.center().x, bar.max.y - 12.0), 2.0, Color::NAVY);
            canvas.text(note + 1, bar.center()).anchor(Anchor::CENTER).color(Color::NAVY);
        }
        let status = format_args!("Music: {}   Wind: {:.0}%", TUNES[self.tune].0, self.wind * 100.0);
        canvas.text(status, vec2(160.0, 8.0)).anchor(Anchor::TOP).color(Color::GOLD);
        canvas.text("1 to 8 ring   Space changes the music   ↑ wind", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM);
    }
}

hoiho::main!(Config::new("Sound").size(320, 180), |_| Chimes::default());
