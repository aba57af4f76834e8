//! A game that prints all that reaches it, so that a test can read it in Android's log.

use std::collections::BTreeMap;

use hoiho::prelude::*;

const TONE: Sound = Sound::named("tone");
const STARTS: Save<u32> = Save::named("starts");
const WORD: Flag<String> = Flag::text("word", "Is printed");
const BUTTONS: [(Button, &str); 4] =
    [(Button::Left, "Left"), (Button::Right, "Right"), (Button::Jump, "Jump"), (Button::Pause, "Pause")];

#[state]
struct Probe {
    ticks: u64,
    typing: bool,
    typed: String,
    /// What was last printed under each name.
    told: BTreeMap<String, String>,
    /// More than Android would keep for an activity.
    ballast: String,
}

impl Probe {
    fn start(start: &Start) -> Self {
        let starts = start.load(STARTS).unwrap_or(0) + 1;
        start.save(STARTS, &starts);
        println!("starts: {starts}");
        println!("word: {}", start.flag(WORD).unwrap_or_default());
        let (name, version, folder) = (env!("CARGO_CRATE_NAME"), env!("CARGO_PKG_VERSION"), env!("CARGO_MANIFEST_DIR"));
        println!("built: {name} {version} {} {} {folder}", env!("MARK"), cfg!(feature = "by-default"));
        let mut angles = (1..2000).map(|step| std::hint::black_box(step as f32 / 77.0));
        println!("portable: {}", angles.all(|x| x.sin() == math::sin(x) && x.exp() == math::exp(x)));
        let ballast = (0..60_000).map(|_| char::from(start.random_in(33..127) as u8)).collect();
        Self { ticks: 0, typing: false, typed: String::new(), told: BTreeMap::new(), ballast }
    }

    fn tell(&mut self, name: &str, words: impl IntoIterator<Item = String>) {
        let line = words.into_iter().collect::<Vec<_>>().join(" ");
        if self.told.get(name) != Some(&line) {
            println!("{name}: {line}");
            self.told.insert(name.to_owned(), line);
        }
    }

    fn tell_input(&mut self, tick: &Tick) {
        let point = |point: Vec2| format!("{},{}", point.x, point.y);
        let (player, mouse, safe) = (tick.player(0), tick.mouse(), tick.safe_area());
        let finger = |touch: hoiho::Touch| {
            format!("{}@{}{}", touch.id(), point(touch.position()), if touch.cancelled() { "!" } else { "" })
        };
        self.tell("keys", Key::ALL.iter().filter(|key| tick.held(**key)).map(|key| key.name().to_owned()));
        self.tell("buttons", BUTTONS.iter().filter(|it| player.held(it.0)).map(|it| it.1.to_owned()));
        self.tell("fingers", tick.touches().map(finger));
        self.tell("mouse", [point(mouse.position()), mouse.held(MouseButton::Right).to_string()]);
        self.tell("pads", (0..2).map(|index| tick.player(index).has_pad().to_string()));
        self.tell("aim", [point(player.aim())]);
        self.tell("safe", [point(safe.min), point(safe.max)]);
        if self.typing {
            self.typed.extend(tick.typed());
            self.tell("typed", [self.typed.clone()]);
        }
    }
}

impl Game for Probe {
    fn update(&mut self, tick: &Tick) {
        self.ticks += 1;
        println!("tick: {} {}", self.ticks, tick.number());
        self.typing ^= tick.pressed(Key::F1);
        self.tell_input(tick);
        tick.keep_playing(TONE);
        if tick.player(0).pressed(Button::Jump) {
            tick.player(0).rumble(1.0, 10);
        }
        if tick.pressed(Key::F10) {
            tick.copy(&self.typed);
        }
        if tick.pressed(Key::F2) {
            tick.quit();
        }
        assert!(!tick.pressed(Key::F3), "F3 asks for a panic");
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::rgb(0, 64, 255));
        canvas.rect(Rect::new(0.0, 0.0, 20.0, 20.0), Color::rgb(255, 128, 0));
        canvas.text("From a texture", vec2(30.0, 4.0));
    }
}

hoiho::main!(Config::new("Probe").size(240, 135).tick_rate(50).flag(WORD), Probe::start);
