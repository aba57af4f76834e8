//! Rigid bodies: a stack of crates, a seesaw, a mill and a ball on a rope.
//!
//! The arrows run and Space jumps. A click drops a ball.

use hoiho::prelude::*;

const TILES: Tileset = Tileset::picture("cave", 16, 16);
const BLOB: Sprite = Sprite::named("blob").grid(16, 16);
/// By a body's tag. The planks have the next tag, and no picture.
const LOOKS: [Sprite; 2] = [Sprite::named("crate"), Sprite::named("ball")];

#[state]
struct Yard {
    map: TileMap,
    physics: Physics,
    hero: Body,
    walker: Id<Rigid>,
}

fn ball(at: Vec2) -> Rigid {
    Rigid::circle(at, 8.0).bounce(0.6).tagged(1)
}

impl Yard {
    fn start(start: &Start) -> Self {
        let mut map = TileMap::blank(TILES, ivec2(20, 12));
        for cell in start.map(&map).cells().filter(|cell| cell.y >= 10 || cell.x % 19 == 0) {
            map.paint(start, "walls", cell, Terrain::of_47(0));
        }
        let mut physics = Physics::with_gravity(0.25);
        for [column, row] in [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [0.5, 1.0], [1.5, 1.0], [1.0, 2.0], [1.0, 3.0]] {
            physics.add(Rigid::rect(Rect::new(140.0 + column * 18.0, 144.0 - row * 16.0, 16.0, 16.0)));
        }
        let (pivot, axle) = (vec2(250.0, 146.0), vec2(255.0, 65.0));
        for (at, joint) in [(pivot, Joint::hinge(pivot)), (axle, Joint::hinge(axle).motor(2.0, 500.0))] {
            let plank = physics.add(Rigid::rect(Rect::around(at, vec2(72.0, 5.0))).tagged(2));
            physics.join(plank, None, joint);
        }
        let pendulum = physics.add(ball(vec2(50.0, 30.0)).mass(4.0));
        physics.join(pendulum, None, Joint::rope(vec2(50.0, 30.0), vec2(150.0, 10.0)));
        let hero = Body::new(vec2(40.0, 160.0), vec2(12.0, 12.0));
        Self { map, walker: physics.add(Rigid::walker(&hero).mass(2.0).tagged(3)), physics, hero }
    }
}

impl Game for Yard {
    fn update(&mut self, tick: &Tick) {
        if tick.mouse().pressed(MouseButton::Left) {
            self.physics.add(ball(tick.mouse().position()));
        }
        self.physics.step(tick, &self.map);
        for hit in self.physics.hits().into_iter().filter(|hit| hit.speed > 1.0) {
            tick.play(Sound::named("sounds/bump").volume(hit.speed / 8.0).at(hit.point));
        }

        let player = tick.any_player();
        let jumps = self.hero.on_ground() && player.pressed(Button::Jump);
        self.hero.velocity = vec2(player.horizontal() * 1.5, if jumps { -5.0 } else { self.hero.velocity.y + 0.25 });
        self.physics.slide(tick, &self.map, &mut self.hero, self.walker);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x3a6ea5), Color::hex(0xbfe3f0));
        canvas.map(&self.map);
        for (_, [from, to]) in self.physics.shown_joints(canvas) {
            canvas.line(from, to, 1.0, Color::NAVY);
        }
        for body in self.physics.bodies().iter() {
            match body.tag {
                0 | 1 => _ = canvas.sprite(LOOKS[body.tag as usize], body).rotate(body.shown_angle(canvas)),
                2 => canvas.polygon(body.shown_corners(canvas), Color::GOLD),
                _ => {}
            }
        }
        canvas.sprite(BLOB, self.hero).tint(Color::GREEN);
        canvas.text("Arrows run   Space jumps   Click for a ball", vec2(160.0, 178.0)).anchor(Anchor::BOTTOM);
    }
}

hoiho::main!(Config::new("Crates").size(320, 180), Yard::start);
