//! Rewinding: one call takes the whole game back in time.
//!
//! Dodge the rocks with the arrows. When one hits you, hold R to run time backwards.

use hoiho::prelude::*;

const SHIP: Sprite = Sprite::named("ship").grid(24, 16);
const ROCK: Sprite = Sprite::named("rock");
const STARS: Sprite = Sprite::named("stars");

#[state]
struct Dodge {
    ship: Smooth<Vec2>,
    rocks: Vec<Smooth<Vec2>>,
    distance: u32,
}

impl Dodge {
    fn is_hit(&self) -> bool {
        self.rocks.iter().any(|rock| rock.get().distance(self.ship.get()) < 11.0)
    }
}

impl Game for Dodge {
    fn update(&mut self, tick: &Tick) {
        if tick.held(Key::KeyR) {
            return tick.rewind(2);
        }
        if self.is_hit() {
            // Undoing this tick alone stops time, so that there is no wait to rewind through.
            return tick.rewind(0);
        }
        self.ship.set(tick, tick.screen().clamp(self.ship.get() + tick.any_player().stick() * 2.0));
        if tick.chance(0.15) {
            self.rocks.push(Smooth::new(vec2(330.0, tick.random_in(0.0..180.0))));
        }
        for rock in &mut self.rocks {
            rock.move_by(tick, vec2(-2.0, 0.0));
        }
        self.rocks.retain(|rock| rock.get().x > -10.0);
        self.distance += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas
            .sprite(STARS, vec2(-20.0 * canvas.time() % 320.0, 0.0))
            .anchor(Anchor::TOP_LEFT)
            .tiled(vec2(640.0, 180.0));
        for rock in &self.rocks {
            let turn = Angle::radians(canvas.time() + rock.get().y);
            canvas.sprite(ROCK, rock).rotate(turn);
        }
        canvas.sprite(SHIP, self.ship).tint(if self.is_hit() { Color::RED } else { Color::WHITE });

        // The state goes back too, so it cannot remember that it is rewinding. The canvas knows.
        if canvas.is_rewinding() {
            canvas.clear(Color::ORANGE.opacity(0.2));
            canvas.text("← ←", vec2(314.0, 2.0)).anchor(Anchor::TOP_RIGHT).scale(2.0).outline(Color::NAVY);
        }
        canvas.text(format_args!("{} km", self.distance), vec2(6.0, 4.0)).color(Color::GOLD).outline(Color::NAVY);
        canvas.text("Arrows dodge   Hold R to rewind", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Rewind").size(320, 180), |_| Dodge {
    ship: Smooth::new(vec2(60.0, 90.0)),
    rocks: Vec::new(),
    distance: 0,
});
