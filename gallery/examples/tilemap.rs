//! A Tiled map and a body that runs through it: slopes, one-way planks, a lift, and tiles that are picked up.
//!
//! Left and Right run, Space jumps, and Down drops through a plank. Edit `assets/meadow.tmx` while it runs.

use hoiho::prelude::*;

const HERO: Sprite = Sprite::named("hero");
const LIFT: Sprite = Sprite::named("lift");
const COIN: Sound = Sound::named("sounds/coin");
const JUMP: Sound = Sound::named("sounds/jump");
const SPARKLE: Burst = Burst::new(8).life(20).color(Color::GOLD);

#[state]
struct Meadow {
    map: TileMap,
    hero: Body,
    faces_left: bool,
    jump: JumpTimer,
    lift: Platform,
    camera: Camera,
    sparks: Particles,
    coins: u32,
}

impl Meadow {
    fn start(start: &Start) -> Self {
        let map = TileMap::named("meadow");
        let view = start.map(&map);
        let find = |name| view.object(name).expect("the map has a start and a lift");
        Self {
            hero: Body::new(find("start").position(), vec2(8.0, 14.0)),
            faces_left: false,
            jump: JumpTimer::default(),
            lift: Platform::new(find("lift").rect()).one_way(),
            camera: Camera::new(find("start").position()).within(view.bounds()),
            sparks: Particles::default(),
            coins: 0,
            map,
        }
    }

    fn run_and_jump(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.hero.velocity.x = math::approach(self.hero.velocity.x, player.horizontal() * 1.8, 0.2);
        if player.horizontal() != 0.0 {
            self.faces_left = player.horizontal() < 0.0;
        }
        // Gravity is weaker while the button is held, so a longer press jumps higher.
        self.hero.velocity.y += if player.held(Button::Jump) { 0.2 } else { 0.4 };
        if self.jump.should_jump(player.pressed(Button::Jump), self.hero.on_ground()) {
            self.hero.velocity.y = -4.7;
            tick.play(JUMP);
        }
        if player.pressed(Button::Down) {
            self.hero.drop_through();
        }
    }
}

impl Game for Meadow {
    fn update(&mut self, tick: &Tick) {
        self.run_and_jump(tick);
        // Platforms move before the bodies that ride them.
        self.lift.move_by(tick, vec2(0.0, -0.6 * math::sin(tick.time())));
        self.hero.slide_among(tick, &self.map, [&self.lift]);
        self.hero.keep_inside(tick, tick.map(&self.map).bounds());
        self.camera.follow(tick, self.hero.center());

        let coin = tick.map(&self.map).tiles_in(self.hero.rect()).find(|tile| tile.class() == "coin");
        if let Some(place) = coin.map(|tile| tile.rect().center()) {
            self.map.set_tile(tick, "things", place, None);
            self.sparks.emit(tick, SPARKLE, place);
            self.coins += 1;
            tick.play(COIN);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x3f8fd9), Color::hex(0xffe3c2));
        let pose = match (self.hero.on_ground(), self.hero.velocity.x == 0.0) {
            (true, true) => HERO.tag("stand_side"),
            (true, false) => HERO.tag("walk_side"),
            (false, _) => HERO.tag("jump"),
        };
        canvas.with_camera(&self.camera, |world| {
            world.map(&self.map);
            world.sprite(LIFT, self.lift);
            world.sprite(HERO, self.hero).animation(pose).flip_x(self.faces_left);
            world.particles(&self.sparks);
        });
        canvas.text(format_args!("Coins {}", self.coins), vec2(6.0, 4.0)).color(Color::GOLD).outline(Color::NAVY);
        canvas.text("← → run   Space jumps", vec2(160.0, 177.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Tile map").size(320, 180), Meadow::start);
