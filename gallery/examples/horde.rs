//! Two thousand enemies that find their way, crowd each other and slide along walls.
//!
//! The arrows run, and Space sets off a blast. The gun aims by itself.

use hoiho::prelude::*;

const TILES: Tileset = Tileset::picture("cave", 16, 16);
const BLOB: Sprite = Sprite::named("blob").grid(16, 16);
const SPLASH: Burst = Burst::new(5).life(20).color(Color::PINK);

#[state]
struct Horde {
    map: TileMap,
    hero: Mob,
    enemies: Arena<Mob>,
    /// Each with its velocity.
    shots: Vec<(Smooth<Vec2>, Vec2)>,
    splashes: Particles,
    flow: Cache<Flow>,
}

impl Horde {
    fn start(start: &Start) -> Self {
        let (mut map, noise) = (TileMap::blank(TILES, ivec2(40, 23)), Noise::new(3, 4.0));
        for cell in start.map(&map).cells() {
            map.set_cell(start, "ground", cell, 22);
            if noise.at(cell.as_vec2()) > 0.3 && (2..38).contains(&cell.x) {
                map.paint(start, "walls", cell, Terrain::of_47(0));
            }
        }
        let mut hero = Mob::new(vec2(320.0, 180.0), 7.0);
        hero.weight = 50.0;
        Self {
            map,
            hero,
            enemies: Arena::new(),
            shots: Vec::new(),
            splashes: Particles::default(),
            flow: Cache::default(),
        }
    }
}

impl Game for Horde {
    fn update(&mut self, tick: &Tick) {
        for side in [8.0, 632.0].repeat(if self.enemies.len() < 2000 { 3 } else { 0 }) {
            self.enemies.insert(Mob::new(vec2(side, tick.random_in(8.0..352.0)), 2.5));
        }
        let (player, center) = (tick.any_player(), self.hero.center());
        let flow = self.flow.toward(tick, &self.map, [center]);
        for enemy in self.enemies.iter_mut() {
            enemy.velocity = flow.at(enemy.center()) * 0.7;
        }
        self.hero.velocity = (center + player.stick() * 2.0).clamp(Vec2::splat(8.0), vec2(632.0, 352.0)) - center;
        Mob::move_all(tick, &self.map, self.enemies.iter_mut().chain([&mut self.hero]));

        let (ids, crowd) = (self.enemies.ids(), Overlaps::among(self.enemies.iter().map(Mob::hitbox)));
        let target = crowd.nearest(Hitbox::circle(center, 160.0)).and_then(|index| self.enemies.get(ids[index]));
        if let Some(target) = target.filter(|_| tick.number().is_multiple_of(4)) {
            self.shots.push((Smooth::new(center), (target.center() - center).normalize_or(Vec2::X) * 9.0));
        }
        let mut slain =
            if player.pressed(Button::Jump) { crowd.with(Hitbox::circle(center, 70.0)) } else { Vec::new() };
        self.shots.retain_mut(|(place, velocity)| {
            let (from, to) = (place.get(), place.get() + *velocity);
            let hit = crowd.shot(Hitbox::circle(from, 2.0), *velocity);
            slain.extend(hit.map(|hit| hit.index));
            place.set(tick, to);
            hit.is_none() && tick.map(&self.map).can_see(from, to) && tick.screen().contains(to)
        });
        for enemy in slain.into_iter().filter_map(|index| self.enemies.remove(ids[index])) {
            self.splashes.emit(tick, SPLASH, enemy.center());
            tick.play(Sound::named("sounds/bump").volume(0.3).at(enemy.center()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        for enemy in self.enemies.iter() {
            canvas.sprite(BLOB, enemy).scale(0.5).tint(Color::RED);
        }
        for (place, _) in &self.shots {
            canvas.circle(place, 2.0, Color::GOLD);
        }
        canvas.sprite(BLOB, self.hero).tint(Color::GREEN);
        canvas.particles(&self.splashes);
        let help = format!("{} enemies   Arrows run   Space: blast", self.enemies.len());
        canvas.text(help, vec2(320.0, 357.0)).anchor(Anchor::BOTTOM).outline(Color::NAVY);
    }
}

hoiho::main!(Config::new("Horde"), Horde::start);
