//! The ending: the penguins waddle home to all six chicks, and the scores are added up.

use hoiho::prelude::*;

use crate::chapter::CHAPTERS;
use crate::hud::{self, ACCENT, INK, PAPER, SKIN};
use crate::level::{NEST, PEBBLE};
use crate::penguin::{CHEER, SPRITES, WADDLE};
use crate::score::Score;
use crate::terrain::{Depth, Terrain};
use crate::title::Title;
use crate::{Scene, bursts, scenery, sounds};

/// The top of the snow in the map, and the middle of the colony.
const HOME: Vec2 = vec2(240.0, 224.0);
const NESTS: [f32; CHAPTERS.len()] = [-150.0, -105.0, -60.0, 60.0, 105.0, 150.0];
const TICKS_WADDLING: u32 = 170;
const TICKS_COUNTING: u32 = 200;

#[state]
pub struct Ending {
    pub menu: Menu,
    terrain: Terrain,
    players: usize,
    scores: [Option<Score>; CHAPTERS.len()],
    waddle: Timer,
    count: Option<Timer>,
    particles: Particles,
}

impl Ending {
    pub fn new(tick: &Tick, players: usize) -> Self {
        Self {
            menu: Menu::new(SKIN.shade(Color::TRANSPARENT)).at(vec2(240.0, 250.0)),
            terrain: Terrain::new(tick, TileMap::named("levels/home")),
            players,
            scores: std::array::from_fn(|level| Score::best(tick, level)),
            waddle: Timer::new(tick, TICKS_WADDLING),
            count: None,
            particles: Particles::default(),
        }
    }

    /// Returns the scene to go to, if it is time.
    pub fn update(&mut self, tick: &Tick) -> Option<Scene> {
        tick.play_music(sounds::TITLE_MUSIC);
        if self.count.is_none() && self.waddle.is_done(tick) {
            self.count = Some(Timer::new(tick, TICKS_COUNTING));
            tick.play(sounds::WIN);
        }
        let count = self.count?;
        if tick.number().is_multiple_of(20) {
            let nest = NESTS[tick.cosmetic_random().range(0..NESTS.len() as i32) as usize];
            self.particles.emit(tick, bursts::CONFETTI, HOME + vec2(nest, -20.0));
        }
        if !count.is_done(tick) {
            return None;
        }
        let mut menu = self.menu.update(tick, "");
        (menu.button("The End") || menu.back()).then(|| Scene::Title(Title::new(tick, self.players)))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.with_camera(&Camera::new(vec2(240.0, 135.0)), |world| {
            scenery::draw_backdrop(world, &self.terrain);
            self.terrain.draw(world, Depth::Back);
            self.terrain.draw(world, Depth::Middle);
            self.draw_family(world);
            self.terrain.draw(world, Depth::Front);
            world.particles(&self.particles);
        });
        if let Some(count) = self.count {
            self.draw_scores(canvas, count.shown(canvas));
        }
        canvas.menu(&self.menu);
    }

    fn draw_family(&self, world: &mut Canvas) {
        let beat = if self.count.is_some() { 8.0 } else { 3.0 } * world.time();
        for (number, across) in (0..).zip(NESTS) {
            let frame = (beat as u32 + number * 3) % 4;
            world.sprite(NEST, HOME + vec2(across, 0.0)).anchor(Anchor::BOTTOM).frame(frame).flip_x(across > 0.0);
        }
        // One comes from each side. For a lone player, the second is the mate who stayed at home.
        let to_go = 1.0 - self.waddle.shown(world);
        for (player, side) in [(0, -1.0), (1, 1.0)] {
            let walks = self.count.is_none() && player < self.players;
            let place = HOME + vec2(side * (14.0 + if walks { 240.0 * to_go } else { 0.0 }), 0.0);
            let animation = if walks { WADDLE } else { CHEER };
            world.sprite(SPRITES[player], place).anchor(Anchor::BOTTOM).animation(animation).flip_x(side > 0.0);
        }
    }

    /// The lines come one by one, as `shown` goes from 0 to 1.
    fn draw_scores(&self, canvas: &mut Canvas, shown: f32) {
        hud::draw_cheer(canvas, "All home!", Ease::Bounce.at(shown * 5.0));
        let total = self.scores.iter().flatten().fold(Score::default(), Score::plus);
        let lines = CHAPTERS.iter().map(|chapter| chapter.name).zip(self.scores).chain([("In all", Some(total))]);
        let count = ((shown * 9.0) as usize).saturating_sub(1).min(CHAPTERS.len() + 1);
        if count > 0 {
            canvas.rect(Rect::new(124.0, 60.0, 232.0, 14.0 * count as f32 + 10.0), INK.opacity(0.7));
        }
        for (row, (name, score)) in lines.enumerate().take(count) {
            let (y, color) = (72.0 + 14.0 * row as f32, if row == CHAPTERS.len() { ACCENT } else { PAPER });
            hud::say(canvas, name, vec2(134.0, y), Anchor::LEFT, color);
            if let Some(score) = score {
                canvas.sprite(PEBBLE, vec2(236.0, y));
                hud::say(
                    canvas,
                    format_args!("{} / {}", score.pebbles, score.of),
                    vec2(300.0, y),
                    Anchor::RIGHT,
                    color,
                );
                hud::say(canvas, hud::Clock(score.seconds), vec2(346.0, y), Anchor::RIGHT, color);
            }
        }
    }
}
