//! From a stream of events, through the input queue, to a running game.

use std::time::Duration;

use hoiho_core::assets::Assets;
use hoiho_core::game::{Attributed, Simulation};
use hoiho_core::input::InputQueue;
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_core::{Button, Canvas, Config, Game, Tick};

use super::*;

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Walker {
    jumps: u32,
    heading: [f32; 2],
}

impl Attributed for Walker {}

impl Game for Walker {
    fn update(&mut self, tick: &Tick) {
        self.jumps += u32::from(tick.player(0).pressed(Button::Jump));
        self.heading = tick.player(0).stick().to_array();
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn two_kinds_of_pad_steer_a_game_alike() {
    for (description, south, [left, drifting]) in [(xbox(), BTN_SOUTH, [-32768, 1500]), (generic(), 0x121, [0, 133])] {
        let (config, values) = (ConfigValues::checked(Config::new("")).unwrap(), StartValues::default());
        let mut queue = InputQueue::default();
        let stage = Arc::new(Stage { config, assets: Assets::default() });
        let mut game = Simulation::start(stage, values, |_| Walker::default(), &mut Vec::new()).unwrap();
        let mut pad = Bench::new(description);
        queue.push(Duration::ZERO, DeviceEvent::Pad(PadId(1), true));
        let mut tick = |stream: &[Raw]| {
            let mut input = Vec::new();
            queue.observe(game.snapshot.known_input());
            pad.events(stream).into_iter().for_each(|event| queue.push(Duration::ZERO, event));
            queue.take(Duration::ZERO, &mut input);
            game.step(&input, &mut Vec::new()).unwrap();
            (game.snapshot.game::<Walker>().jumps, game.snapshot.game::<Walker>().heading)
        };
        assert_eq!(tick(&[(EV_KEY, south, 1), REPORT, (EV_KEY, south, 0), REPORT]), (1, [0.0, 0.0]));
        assert_eq!(tick(&[(EV_ABS, ABS_X, left), REPORT]), (1, [-1.0, 0.0]));
        assert_eq!(tick(&[(EV_ABS, ABS_X, drifting), REPORT]), (1, [0.0, 0.0]));
        assert_eq!(tick(&[(EV_ABS, ABS_HAT0Y, 1), REPORT]), (1, [0.0, 1.0]));
    }
}
