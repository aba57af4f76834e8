//! Scenes with transitions between them, timers, and every curve of easing.
//!
//! Space goes to the other scene, by another transition each time.

use hoiho::prelude::*;

const BLOB: Sprite = Sprite::named("blob").grid(16, 16);
const CURVES: [Ease; 7] =
    [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot, Ease::Bounce, Ease::Elastic];
const COLORS: [Color; 7] =
    [Color::RED, Color::ORANGE, Color::GOLD, Color::GREEN, Color::SKY, Color::PURPLE, Color::PINK];
const TRANSITIONS: [Transition; 4] =
    [Transition::iris(50), Transition::slide(30, Vec2::NEG_X), Transition::fade(40), Transition::dissolve(30)];

/// Each scene holds its own state. A timer needs no updating.
#[state]
enum Scene {
    Title { entrance: Timer },
    Race { lap: Timer },
}

#[state]
struct Show {
    scenes: Scenes<Scene>,
    changes: usize,
}

impl Game for Show {
    fn update(&mut self, tick: &Tick) {
        // There is no scene to update while a transition hides it.
        let Some(scene) = self.scenes.update(tick) else { return };
        if tick.any_player().pressed(Button::Jump) {
            let next = match scene {
                Scene::Title { .. } => Scene::Race { lap: Timer::every(tick, 150) },
                Scene::Race { .. } => Scene::Title { entrance: Timer::new(tick, 70) },
            };
            self.scenes.go(tick, next, TRANSITIONS[self.changes % TRANSITIONS.len()]);
            self.changes += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.scenes(&self.scenes, |canvas, scene| match scene {
            Scene::Title { entrance } => draw_title(canvas, *entrance),
            Scene::Race { lap } => draw_race(canvas, *lap),
        });
        canvas.text("Space changes the scene", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM);
    }
}

fn draw_title(canvas: &mut Canvas, entrance: Timer) {
    canvas.gradient_down(canvas.screen(), Color::hex(0x8f2a45), Color::NAVY);
    let place = Ease::Bounce.between(vec2(160.0, -20.0), vec2(160.0, 80.0), entrance.shown(canvas));
    canvas.text("The Great Race", place).anchor(Anchor::CENTER).scale(3.0).color(Color::GOLD).outline(Color::NAVY);
}

fn draw_race(canvas: &mut Canvas, lap: Timer) {
    // A curve stays at its end past 1, so the runners rest before the next lap.
    let progress = lap.shown(canvas) * 1.3;
    canvas.gradient_down(canvas.screen(), Color::hex(0x2f3150), Color::NAVY);
    for (lane, curve) in CURVES.into_iter().enumerate() {
        let y = 16.0 + 22.0 * lane as f32;
        let (from, to) = (vec2(76.0, y), vec2(250.0, y));
        canvas.text(format_args!("{curve:?}"), vec2(8.0, y)).anchor(Anchor::LEFT).color(COLORS[lane]);
        for step in 0..=20 {
            canvas.circle(curve.between(from, to, step as f32 / 20.0), 1.5, COLORS[lane].opacity(0.5));
        }
        canvas.sprite(BLOB, curve.between(from, to, progress) - vec2(0.0, 2.0)).tint(COLORS[lane]);
    }
}

hoiho::main!(Config::new("Scenes").size(320, 180), |start| Show {
    scenes: Scenes::new(Scene::Title { entrance: Timer::new(start, 70) }),
    changes: 0,
});
