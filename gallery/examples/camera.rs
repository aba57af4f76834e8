//! A camera that follows, zooms and shakes, scenery in parallax, and a second camera for a small map.
//!
//! The arrows fly the balloon. Hold Space to zoom in, and press Enter to shake.

use hoiho::prelude::*;

const WORLD: Rect = Rect::new(0.0, 0.0, 1280.0, 260.0);
const SMALL_MAP: Rect = Rect::new(186.0, 6.0, 128.0, 26.0);

const BALLOON: Sprite = Sprite::named("balloon");
const TREE: Sprite = Sprite::named("tree");
const TURF: Sprite = Sprite::named("turf");
/// Back to front: a picture, the share of the world's speed at which it passes, and its top.
const SCENERY: [(Sprite, f32, f32); 3] =
    [(Sprite::named("clouds"), 0.1, 10.0), (Sprite::named("peaks"), 0.25, 76.0), (Sprite::named("hills"), 0.5, 130.0)];

#[state]
struct Flight {
    balloon: Smooth<Vec2>,
    velocity: Vec2,
    camera: Camera,
    overview: Camera,
}

impl Flight {
    fn start(start: &Start) -> Self {
        let place = vec2(160.0, 170.0);
        let mut camera = Camera::new(place).within(WORLD);
        camera.slack = vec2(24.0, 16.0);
        let mut overview = Camera::new(WORLD.center());
        overview.viewport = Some(SMALL_MAP);
        overview.set_zoom(start, 0.1);
        Self { balloon: Smooth::new(place), velocity: Vec2::ZERO, camera, overview }
    }

    fn draw_world(&self, world: &mut Canvas) {
        let mut random = Random::new(1);
        for _ in 0..36 {
            world.sprite(TREE, vec2(random.range(0.0..1280.0), 238.0)).anchor(Anchor::BOTTOM);
        }
        world.sprite(TURF, vec2(0.0, 236.0)).anchor(Anchor::TOP_LEFT).tiled(vec2(1280.0, 32.0));
        world.sprite(BALLOON, self.balloon);
    }
}

impl Game for Flight {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.velocity = self.velocity * 0.96 + player.stick() * 0.12;
        self.balloon.set(tick, WORLD.grown(-44.0).clamp(self.balloon.get() + self.velocity));

        self.camera.follow(tick, self.balloon.get());
        let zoom = if player.held(Button::Jump) { 2.0 } else { 1.0 };
        self.camera.set_zoom(tick, math::approach(self.camera.zoom(), zoom, 0.04));
        if player.pressed(Button::Action) {
            self.camera.shake(tick, 4.0, 20);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x3f8fd9), Color::hex(0xffe3c2));
        canvas.with_camera(&self.camera, |world| {
            for (picture, share, top) in SCENERY {
                world.with_parallax(Vec2::splat(share), |far| {
                    far.sprite(picture, vec2(-320.0, top)).anchor(Anchor::TOP_LEFT).tiled(vec2(1920.0, 128.0));
                });
            }
            self.draw_world(world);
        });

        canvas.rect(SMALL_MAP.grown(1.0), Color::NAVY.opacity(0.6));
        canvas.with_camera(&self.overview, |world| self.draw_world(world));

        // Outside a camera, things stay where they are on the screen.
        let help = "Arrows fly   Space zooms   Enter shakes";
        canvas.text(help, vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Camera").size(320, 180), Flight::start);
