//! Up to four players, and a button of the game's own that works on keys, pads and a touch screen. Paint the floor!
//!
//! One player has the arrows and Space, and another has WASD and F. Pads add more, and a finger brings up a stick.

use hoiho::prelude::*;

const DASH: Button = Button::named("Dash");
const SLIME: Sprite = Sprite::named("blob").grid(16, 16);
const COLORS: [Color; 4] = [Color::hex(0xff6f7d), Color::SKY, Color::GOLD, Color::GREEN];
const FLOOR: Rect = Rect::new(0.0, 20.0, 320.0, 160.0);

fn config() -> Config {
    Config::new("Players")
        .size(320, 180)
        .players(4)
        .unbind(Button::Jump)
        .unbind(Button::Action)
        .bind(DASH, Key::Space)
        .bind_for(1, DASH, Key::KeyF)
        .bind(DASH, PadButton::South)
        .bind(DASH, Control::Touch)
}

#[state]
struct Painter {
    place: Smooth<Vec2>,
    dash: Timer,
    is_playing: bool,
}

#[state]
struct Paint {
    painters: [Painter; 4],
    /// One pixel for each square of the floor.
    floor: Image,
}

impl Paint {
    fn start(_: &Start) -> Self {
        let corners = [vec2(260.0, 60.0), vec2(60.0, 140.0), vec2(60.0, 60.0), vec2(260.0, 140.0)];
        let checks = [Color::hex(0x2f3150), Color::hex(0x383b5e)];
        Self {
            painters: corners.map(|at| Painter { place: Smooth::new(at), dash: Timer::default(), is_playing: false }),
            floor: Image::from_fn(32, 16, |x, y| checks[(x + y) as usize % 2]),
        }
    }
}

impl Game for Paint {
    fn update(&mut self, tick: &Tick) {
        for (index, painter) in self.painters.iter_mut().enumerate() {
            let player = tick.player(index);
            painter.is_playing = index < 2 || player.has_pad();
            if player.pressed(DASH) && painter.dash.is_done(tick) {
                painter.dash = Timer::new(tick, 30);
                player.rumble(0.5, 8);
            }
            let speed = Ease::Out.between(7.0, 1.5, painter.dash.progress(tick));
            painter.place.set(tick, FLOOR.grown(-5.0).clamp(painter.place.get() + player.stick() * speed));
            if painter.is_playing {
                let square = ((painter.place.get() - FLOOR.min) / 10.0).as_ivec2();
                self.floor.set_pixel(square.x, square.y, COLORS[index].tinted(Color::hex(0xb0b0c0)));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(&self.floor, FLOOR.center()).size(FLOOR.size());
        for (index, painter) in self.painters.iter().enumerate() {
            let top = vec2(40.0 + 80.0 * index as f32, 4.0);
            if painter.is_playing {
                canvas.sprite(SLIME, painter.place).animation(Animation::frames(0..2).fps(5.0)).tint(COLORS[index]);
                // The label follows what this player last used: a key, a pad or the screen.
                let dash = canvas.label(index, DASH);
                canvas.text(format_args!("{dash} dashes"), top).anchor(Anchor::TOP).color(COLORS[index]);
            } else {
                canvas.text("No pad", top).anchor(Anchor::TOP).color(Color::GRAY);
            }
        }
    }
}

hoiho::main!(config(), Paint::start);
