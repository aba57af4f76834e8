//! The smallest game: move a ball with the arrow keys.
use hoiho::prelude::*;

#[state]
struct Hello {
    ball: Smooth<Vec2>,
}

impl Game for Hello {
    fn update(&mut self, tick: &Tick) {
        self.ball.move_by(tick, tick.player(0).stick() * 2.0);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(self.ball, 8.0, Color::GOLD);
    }
}

hoiho::main!(Hello { ball: Smooth::new(vec2(320.0, 180.0)) });
