//! Thin Ice, a whole puzzle game: slide until something stops you, gather every gem, and reach the flag.
//!
//! The arrows or a swipe slide, Space undoes a move, and Esc opens the list of ponds.

use hoiho::prelude::*;

const UNDO: Button = Button::named("Undo");
/// For each pond, the fewest moves in which the player has crossed it.
const RECORDS: Save<Vec<usize>> = Save::named("records");

const HERO: Sprite = Sprite::named("hero");
const ICE: Sprite = Sprite::named("ice").grid(16, 16);
const SPRAY: Burst = Burst::new(2).speed(0.1, 0.5).life(16).size(1.0);
const SPLASH: Burst = Burst::new(20).toward(Angle::degrees(-90.0), Angle::degrees(90.0)).gravity(0.08);
const UNDO_AREA: Rect = Rect::new(0.0, 156.0, 64.0, 24.0);
const MENU_AREA: Rect = Rect::new(256.0, 156.0, 64.0, 24.0);

struct Level {
    hint: &'static str,
    /// The fewest moves that cross it.
    par: usize,
    /// `@` start, `>` flag, `*` gem, `#` rock, `o` snow, `x` thin ice, `~` water.
    rows: &'static [&'static str],
}

#[rustfmt::skip]
const LEVELS: [Level; 6] = [
    Level { hint: "Take the gem to the flag.", par: 6, rows: &[
        ".......",
        "....>..",
        ".#..#.#",
        "@...*..",
    ] },
    Level { hint: "Snow stops you.", par: 8, rows: &[
        ".*..o..#",
        "....#@..",
        "...#.>..",
        ".......*",
        "#..o..#.",
    ] },
    Level { hint: "Keep out of the water.", par: 12, rows: &[
        ".#.~...#.",
        "....#...*",
        "...~#.>.o",
        "*.....#..",
        "..~..#@..",
    ] },
    Level { hint: "Thin ice bears you once.", par: 13, rows: &[
        ".....#....",
        ".x........",
        "x*.#o@#...",
        ".>.....#..",
        "....x#....",
        "....*.##.#",
    ] },
    Level { hint: "Think before you slide.", par: 17, rows: &[
        "@....#..#..",
        "#........o.",
        "..*........",
        ".*o#....x.#",
        "#~.##..#..~",
        ".......>*x.",
    ] },
    Level { hint: "The last pond.", par: 22, rows: &[
        ".#..#......#",
        "o...*..#.x.#",
        ".......@....",
        "~.#.>.#.*.x.",
        ".x....#~.##.",
        "....o*#...*.",
    ] },
];

/// The rules, and nothing else. It is small, so undoing is only keeping copies.
#[state]
#[derive(PartialEq, Eq, Hash)]
struct Pond {
    cells: Vec<Vec<char>>,
    skater: IVec2,
}

impl Pond {
    fn new(level: usize) -> Self {
        let cells = LEVELS[level].rows.iter().map(|row| row.chars().collect()).collect();
        let mut pond = Self { cells, skater: IVec2::ZERO };
        pond.skater = pond.places().find(|&place| pond.at(place) == '@').expect("every level has a start");
        pond
    }

    fn size(&self) -> IVec2 {
        ivec2(self.cells[0].len() as i32, self.cells.len() as i32)
    }

    fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size();
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    /// The bank counts as rock.
    fn at(&self, place: IVec2) -> char {
        *self.cells.get(place.y as usize).and_then(|row| row.get(place.x as usize)).unwrap_or(&'#')
    }

    fn gems(&self) -> usize {
        self.cells.iter().flatten().filter(|&&cell| cell == '*').count()
    }

    fn is_crossed(&self) -> bool {
        self.at(self.skater) == '>' && self.gems() == 0
    }

    fn is_sunk(&self) -> bool {
        self.at(self.skater) == '~'
    }

    fn can_go(&self, way: IVec2) -> bool {
        self.at(self.skater + way) != '#' && !self.is_sunk()
    }

    /// Moves by one cell, and returns whether the skater slides on.
    fn step(&mut self, way: IVec2) -> bool {
        self.change_underfoot('x', '~');
        self.skater += way;
        self.change_underfoot('*', '.');
        !matches!(self.at(self.skater), 'o' | '@' | '>') && self.can_go(way)
    }

    fn change_underfoot(&mut self, from: char, to: char) {
        if self.at(self.skater) == from {
            self.cells[self.skater.y as usize][self.skater.x as usize] = to;
        }
    }

    fn on_screen(&self, place: IVec2) -> Vec2 {
        vec2(168.0, 98.0) + (place * 16 - self.size() * 8).as_vec2()
    }
}

#[state]
struct Play {
    level: usize,
    pond: Pond,
    past: Vec<Pond>,
    skater: Smooth<Vec2>,
    way: IVec2,
    is_sliding: bool,
    /// A direction asked for during a slide waits for its end.
    wish: Option<IVec2>,
    sparks: Particles,
    cheer: Option<Timer>,
}

fn is_tapped(tick: &Tick, area: Rect) -> bool {
    tick.taps().any(|place| area.contains(place))
}

fn wished_way(tick: &Tick) -> Option<IVec2> {
    let swipe = tick.touches().find(|touch| touch.released() && !touch.cancelled());
    let swipe = swipe.map_or(Vec2::ZERO, |touch| touch.position() - touch.start());
    let is_swiped = |way: IVec2| swipe.dot(way.as_vec2()) >= swipe.abs().max_element().max(12.0);
    [(Button::Left, IVec2::NEG_X), (Button::Right, IVec2::X), (Button::Up, IVec2::NEG_Y), (Button::Down, IVec2::Y)]
        .into_iter()
        .find_map(|(button, way)| (tick.any_player().pressed(button) || is_swiped(way)).then_some(way))
}

impl Play {
    fn new(level: usize) -> Self {
        let pond = Pond::new(level);
        let (skater, sparks) = (Smooth::new(pond.on_screen(pond.skater)), Particles::default());
        Self {
            level,
            pond,
            past: Vec::new(),
            skater,
            way: IVec2::Y,
            is_sliding: false,
            wish: None,
            sparks,
            cheer: None,
        }
    }

    fn update(&mut self, tick: &Tick) {
        self.wish = wished_way(tick).or(self.wish);
        if (tick.any_player().pressed(UNDO) || is_tapped(tick, UNDO_AREA))
            && let Some(pond) = self.past.pop()
        {
            self.skater.teleport(pond.on_screen(pond.skater));
            (self.pond, self.is_sliding, self.wish) = (pond, false, None);
            tick.play(Sound::named("sounds/blip"));
        }

        let goal = self.pond.on_screen(self.pond.skater);
        if self.skater.get() == goal {
            if !self.is_sliding
                && let Some(way) = self.wish.take().filter(|&way| self.pond.can_go(way))
            {
                self.past.push(self.pond.clone());
                (self.way, self.is_sliding) = (way, true);
                tick.play(Sound::named("sounds/swish"));
            }
            if !self.is_sliding {
                return;
            }
            self.step(tick);
        }
        self.skater.move_by(tick, self.way.as_vec2() * 4.0);
        self.sparks.emit(tick, SPRAY, self.skater.get() + vec2(0.0, 4.0));
        if !self.is_sliding && self.skater.get() == self.pond.on_screen(self.pond.skater) {
            self.arrive(tick);
        }
    }

    fn step(&mut self, tick: &Tick) {
        if self.pond.at(self.pond.skater) == 'x' {
            self.sparks.emit(tick, SPLASH, self.skater.get());
            tick.play(Sound::named("sounds/hit"));
        }
        if self.pond.at(self.pond.skater + self.way) == '*' {
            self.sparks.emit(tick, Burst::new(12).color(Color::PINK), self.pond.on_screen(self.pond.skater + self.way));
            tick.play(Sound::named("sounds/coin"));
        }
        self.is_sliding = self.pond.step(self.way);
    }

    fn arrive(&mut self, tick: &Tick) {
        if self.pond.is_crossed() {
            self.cheer = Some(Timer::new(tick, 80));
            self.sparks.emit(tick, Burst::new(50).life(60).gravity(0.02).color(Color::GOLD), self.skater.get());
            tick.play(Sound::named("sounds/win"));
        } else if self.pond.is_sunk() {
            self.sparks.emit(tick, SPLASH, self.skater.get());
            tick.play(Sound::named("sounds/hurt"));
        } else {
            tick.play(Sound::named("sounds/bump"));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (pond, level) = (&self.pond, &LEVELS[self.level]);
        let surface = Rect::around(vec2(160.0, 90.0), pond.size().as_vec2() * 16.0);
        draw_snow(canvas, surface.grown(16.0));
        canvas.sprite(Sprite::named("bank"), surface.center()).nine_slice(surface.size() + 12.0, 6);
        for place in pond.places() {
            let (cell, at) = (pond.at(place), pond.on_screen(place));
            canvas.sprite(ICE, at).frame((place.x + place.y) as u32 % 2);
            if let Some(frame) = ["#", "o@>", "x", "~"].iter().position(|cells| cells.contains(cell)) {
                canvas.sprite(ICE, at).frame(2 + frame as u32);
            }
            if cell == '*' {
                canvas.sprite(Sprite::named("gem"), at + vec2(0.0, math::sin(canvas.time() * 4.0) - 1.0));
            } else if cell == '>' {
                let wave = if pond.gems() == 0 { Animation::frames(1..3).fps(5.0) } else { Animation::default() };
                canvas.sprite(Sprite::named("flag").grid(16, 16), at - vec2(0.0, 3.0)).animation(wave);
            }
        }

        let is_under = pond.is_sunk() && self.skater.get() == pond.on_screen(pond.skater);
        let pose = match self.way.y {
            _ if self.cheer.is_some() => "cheer",
            0 => "stand_side",
            1 => "stand_down",
            _ => "stand_up",
        };
        let shown = Rect::new(0.0, 0.0, 16.0, if is_under { 9.0 } else { 16.0 });
        let place = self.skater.shown(canvas) - vec2(0.0, 3.0);
        canvas.sprite(HERO, place).animation(HERO.tag(pose)).flip_x(self.way.x < 0).part(shown);
        canvas.particles(&self.sparks);

        canvas.rect(Rect::new(0.0, 0.0, 320.0, 18.0), Color::NAVY);
        canvas.rect(Rect::new(0.0, 162.0, 320.0, 18.0), Color::NAVY);
        canvas.text(format_args!("Pond {} of {}", self.level + 1, LEVELS.len()), vec2(6.0, 3.0));
        let moves = format_args!("Moves {}   Par {}", self.past.len(), level.par);
        canvas.text(moves, vec2(314.0, 3.0)).anchor(Anchor::TOP_RIGHT);
        let hint = if is_under { "Brr! Undo that." } else { level.hint };
        canvas.text(hint, vec2(160.0, 165.0)).anchor(Anchor::TOP).color(Color::SKY);
        let is_touched = canvas.device(0) == InputDevice::Touch;
        for (button, name, area) in [(UNDO, "Undo", UNDO_AREA), (Button::Pause, "Ponds", MENU_AREA)] {
            let label = if is_touched { name.to_owned() } else { format!("{}: {name}", canvas.label(0, button)) };
            canvas.text(label, vec2(area.center().x, 165.0)).anchor(Anchor::TOP).color(Color::GOLD);
        }
    }
}

fn draw_snow(canvas: &mut Canvas, clearing: Rect) {
    canvas.gradient_down(canvas.screen(), Color::hex(0xc9d8ee), Color::hex(0xf1f5fb));
    let mut random = Random::new(5);
    canvas.sorted_by_y(|canvas| {
        for _ in 0..90 {
            let place = random.range(canvas.screen().grown(8.0));
            if !clearing.overlaps(Rect::around(place, vec2(12.0, 20.0))) {
                canvas.sprite(Sprite::named("pine"), place);
            }
        }
    });
}

#[state]
enum Scene {
    Title(Box<Menu>),
    Play(Play),
}

#[state]
struct ThinIce {
    scenes: Scenes<Scene>,
    records: Vec<usize>,
}

fn title() -> Scene {
    let blip = Sound::named("sounds/blip");
    let skin = Skin::DEFAULT.panel_sprite(Sprite::named("panel"), 4).shade(Color::TRANSPARENT).row_height(15.0);
    Scene::Title(Box::new(Menu::new(skin.sounds(blip, blip.pitch(1.5), blip.pitch(0.75))).at(vec2(160.0, 115.0))))
}

impl ThinIce {
    fn start(start: &Start) -> Self {
        Self { scenes: Scenes::new(title()), records: start.load(RECORDS).unwrap_or_default() }
    }
}

impl Game for ThinIce {
    fn update(&mut self, tick: &Tick) {
        tick.play_music(Music::named("music/calm"));
        // Swipes take the place of the on-screen stick.
        tick.show_touch_controls(false);
        let mut next = None;
        match self.scenes.update(tick) {
            Some(Scene::Title(menu)) => {
                let mut menu = menu.update(tick, "");
                for (level, Level { par, .. }) in LEVELS.iter().enumerate().take(self.records.len() + 1) {
                    let mark = self.records.get(level).map_or("", |moves| if moves <= par { " ★" } else { " ✓" });
                    if menu.button(format_args!("Pond {}{mark}", level + 1)) {
                        next = Some(Scene::Play(Play::new(level)));
                    }
                }
                menu.page("Settings", |page| page.settings());
            }
            Some(Scene::Play(play)) => match play.cheer {
                Some(cheer) if cheer.is_done(tick) => {
                    match self.records.get_mut(play.level) {
                        Some(record) => *record = play.past.len().min(*record),
                        None => self.records.push(play.past.len()),
                    }
                    tick.save(RECORDS, &self.records);
                    let level = play.level + 1;
                    next = Some(if level < LEVELS.len() { Scene::Play(Play::new(level)) } else { title() });
                }
                Some(_) => {}
                None if tick.any_player().pressed(Button::Pause) || is_tapped(tick, MENU_AREA) => next = Some(title()),
                None => play.update(tick),
            },
            None => {}
        }
        if let Some(next) = next {
            self.scenes.go(tick, next, Transition::iris(40).color(Color::NAVY));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.scenes(&self.scenes, |canvas, scene| match scene {
            Scene::Title(menu) => {
                draw_snow(canvas, Rect::new(80.0, 0.0, 160.0, 180.0));
                let (top, is_done) = (vec2(160.0, 2.0), self.records.len() == LEVELS.len());
                canvas.text("THIN ICE", top).anchor(Anchor::TOP).scale(3.0).color(Color::SKY).outline(Color::NAVY);
                let note = if is_done { "All crossed! Par earns a ★" } else { "Cross six frozen ponds." };
                canvas.text(note, top + vec2(0.0, 36.0)).anchor(Anchor::TOP).color(Color::NAVY);
                canvas.sprite(HERO, vec2(160.0, 72.0)).animation(HERO.tag("cheer")).scale(2.0);
                canvas.menu(menu);
            }
            Scene::Play(play) => play.draw(canvas),
        });
    }
}

fn config() -> Config {
    let config = Config::new("Thin Ice").size(320, 180).unbind(Button::Jump).unbind(Button::Action);
    config.bind(UNDO, Key::Space).bind(UNDO, PadButton::West)
}

hoiho::main!(config(), ThinIce::start);

#[cfg(test)]
#[path = "tests/puzzle.rs"]
mod tests;
