//! The title screen, over the first level.

use hoiho::prelude::*;

use crate::hud::{self, PAPER, SKIN};
use crate::play::Play;
use crate::score::Score;
use crate::world::World;
use crate::{LEVELS, Scene, sounds};

const LOGO: Sprite = Sprite::named("logo");

#[state]
pub struct Title {
    pub world: World,
    pub menu: Menu,
    players: usize,
    best: Option<Score>,
    help_shown: bool,
    arrival: Timer,
}

impl Title {
    pub fn new(tick: &Tick, players: usize) -> Self {
        Self {
            world: World::new(tick, TileMap::named(LEVELS[0]), 1),
            menu: Menu::new(SKIN.shade(Color::TRANSPARENT)).at(vec2(240.0, 148.0)),
            players,
            best: Score::best(tick, 0),
            help_shown: false,
            arrival: Timer::new(tick, 50),
        }
    }

    /// Returns the scene to go to, if it is time.
    pub fn update(&mut self, tick: &Tick) -> Option<Scene> {
        tick.play_music(sounds::TITLE_MUSIC);
        self.world.move_wildlife(tick);
        self.help_shown ^= tick.pressed(Key::F1);
        if self.help_shown {
            self.help_shown = !tick.any_player().pressed(Button::Pause);
            return None;
        }

        let mut menu = self.menu.update(tick, "");
        if menu.button("Play") {
            return Some(Scene::Play(Play::level(tick, 0, self.players)));
        }
        menu.choice("Penguins", &mut self.players, &[(1, "One"), (2, "Two")]);
        menu.page("Settings", |page| page.settings());
        if menu.button("Quit") {
            tick.quit();
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.world.draw(canvas);
        hud::draw_help(canvas, self.help_shown, &self.world.level);
        if self.help_shown {
            return;
        }
        if self.menu.is_on_first_page() {
            let middle = canvas.screen().center().x;
            canvas.sprite(LOGO, vec2(middle, Ease::Bounce.between(-30.0, 44.0, self.arrival.shown(canvas))));
            hud::say(canvas, "Bring pebbles home to your nest", vec2(middle, 74.0), Anchor::TOP, PAPER);
            if let Some(best) = self.best {
                hud::say(canvas, format_args!("Best: {best}"), vec2(middle, 206.0), Anchor::TOP, hud::ACCENT);
            }
        }
        canvas.menu(&self.menu);
    }
}
