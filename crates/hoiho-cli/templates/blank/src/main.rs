use hoiho::prelude::*;

// A name is a file in the folder `assets`, without its ending.
const NIGHT: Sprite = Sprite::named("night");
const STAR: Sprite = Sprite::named("star");
const DING: Sound = Sound::named("ding");

const TITLE: &str = "{{title}}";

// The program starts here, with the settings and the function that makes the first state.
hoiho::main!(config(), MyGame::start);

fn config() -> Config {
    // The screen has this many pixels. The window shows them enlarged.
    Config::new(TITLE).size(320, 180).unbind(Button::Action).unbind(Button::Pause)
}

/// Everything that changes. `#[state]` lets Hoiho record it, rewind it and test it.
#[state]
struct MyGame {
    /// `Smooth` makes a position move evenly on any display.
    star: Smooth<Vec2>,
    sparks: Particles,
}

impl MyGame {
    fn start(start: &Start) -> Self {
        Self { star: Smooth::new(start.screen().center()), sparks: Particles::default() }
    }
}

impl Game for MyGame {
    /// Changes the game. It runs 60 times a second on every machine, so speeds are pixels per tick.
    fn update(&mut self, tick: &Tick) {
        // A player is the keys, a pad and the touch screen, all at once.
        let player = tick.player(0);
        let place = self.star.get() + player.stick() * 2.0;
        self.star.set(tick, tick.screen().clamp(place));

        if player.pressed(Button::Jump) {
            self.sparks.emit(tick, Burst::new(24).color(Color::GOLD), self.star.get());
            tick.play(DING);
        }
    }

    /// Shows the game, from back to front. (0, 0) is the top left corner.
    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(NIGHT, canvas.screen().center());
        canvas.text(TITLE, vec2(160.0, 40.0)).anchor(Anchor::CENTER).scale(2.0);
        canvas.particles(&self.sparks);
        canvas.sprite(STAR, self.star);

        let help = format!("Move about, and press {}", canvas.label(0, Button::Jump));
        canvas.text(help, vec2(160.0, 180.0)).anchor(Anchor::BOTTOM);
    }
}

#[test]
fn the_star_moves_and_rings() {
    let mut run = Headless::start(hoiho::app!(config(), MyGame::start), &[]);
    run.hold(Key::ArrowRight, 10).tap(Key::Space);
    assert_eq!(run.game().star.get(), vec2(180.0, 90.0));
    assert_eq!(run.sounds(), [DING]);
}
