//! The private fields of the types that a game keeps are in its snapshots, its saves and its replays' checkpoints.

use hoiho::PadAxis;

use super::*;

const FIRE: Button = Button::named("Fire");
const HERO: Sprite = Sprite::named("hero");

/// One of each. Add a new type to a second game with files of its own, as these files must never be made again.
#[state]
struct Collection {
    shapes: (Vec2, IVec2, Rect, Angle, Color, Smooth<Vec2>, Smooth<f32>, Random),
    movers: (Body, Body, Platform, JumpTimer, Overlaps, Camera, TileMap),
    looks: (Sprite, Animation, Animation, Font, Image, Burst, Particles),
    sounds: (Sound, Music),
    controls: (Button, Button, Control, Key, MouseButton, PadButton, PadAxis, InputDevice),
    fingers: Vec<hoiho::Touch>,
    flow: (Timer, Ease, Transition, Scenes<u8>, Menu, Skin, Demo<Walker>),
}

impl Collection {
    fn start(start: &Start) -> Self {
        let (place, area) = (vec2(1.5, 2.0), Rect::new(1.0, 2.0, 30.0, 40.0));
        let (burst, mut particles, mut map) = (Burst::new(3).life(900), Particles::default(), TileMap::named("cave"));
        particles.emit(start, burst, place);
        map.set_class_solid("door", true);
        let (angle, random) = (Angle::degrees(30.0), Random::new(9));
        Self {
            shapes: (place, ivec2(3, -4), area, angle, Color::GOLD, place.into(), Smooth::new(0.5), random),
            movers: (
                Body::new(place, place),
                Body::top_down(place, place),
                Platform::new(area).one_way(),
                JumpTimer::new(3, 4),
                Overlaps::among([area, area]),
                Camera::new(place).within(area),
                map,
            ),
            looks: (
                HERO.grid(8, 8),
                HERO.tag("walk").once(),
                Animation::frames(1..3).fps(5.0),
                Font::named("serif").size(9.0),
                Image::new(2, 1, Color::RED),
                burst,
                particles,
            ),
            sounds: (Sound::named("ding").pitch(2.0), Music::named("theme")),
            controls: (
                Button::Jump,
                FIRE,
                Control::Touch,
                Key::KeyZ,
                MouseButton::Middle,
                PadButton::North,
                PadAxis::RightY,
                InputDevice::Pad,
            ),
            fingers: Vec::new(),
            flow: (
                Timer::every(start, 7),
                Ease::Out,
                Transition::iris(9),
                Scenes::new(0),
                Menu::default(),
                Skin::default(),
                Demo::start(start, include_bytes!("format-1.replay"), Walker::start),
            ),
        }
    }
}

impl Game for Collection {
    fn update(&mut self, tick: &Tick) {
        self.fingers.extend(tick.touches());
        if tick.pressed(Key::KeyG) {
            self.flow.3.go(tick, 1, Transition::fade(900));
        }
        self.flow.3.update(tick);
        let mut rows = self.flow.4.update(tick, "Menu");
        rows.button("Play");
        rows.page("Settings", |page| page.settings());
    }

    fn draw(&self, canvas: &mut Canvas) {
        assert_eq!(canvas.label(0, self.controls.1).to_string(), "Fire");
    }
}

fn collection(arguments: &[&str]) -> Headless<Collection> {
    Headless::start(hoiho::app!(config().bind(FIRE, Control::Touch), Collection::start), arguments)
}

#[test]
fn every_type_is_hashed_and_read_as_in_format_1() {
    let mut replayed = collection(&["--replay", "tests/timeline/types-1.replay"]);
    assert!(replayed.run(u64::MAX).ticks() > 50, "a checkpoint was passed");
    let resumed = collection(&["--resume", "tests/timeline/types-1.snapshot"]);
    let [replayed, resumed] = [replayed, resumed].map(|run| postcard::to_allocvec(run.game()).unwrap());
    assert_eq!(replayed, resumed);
}

#[test]
fn a_button_from_a_snapshot_keeps_its_label() {
    collection(&["--resume", "tests/timeline/types-1.snapshot"]).picture();
}
