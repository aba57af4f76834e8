//! Makes up the moves of a player who mashes every device.

use hoiho_core::game::Simulation;
use hoiho_core::input::{DeviceEvent, PadId, TouchPhase};
use hoiho_core::math::Rect;
use hoiho_core::{Key, MouseButton, PadAxis, PadButton, Random};

const PAD: PadId = PadId(u64::MAX);
const PAD_BUTTONS: [PadButton; 8] = {
    use PadButton::*;
    [South, East, West, North, Up, Down, Left, Right]
};

/// Escape as often as the others would keep it in the pause menu for half of its time.
fn keys_of_play(game: &Simulation) -> Vec<Key> {
    let times = |key| std::iter::repeat_n(key, if key == Key::Escape { 1 } else { 4 });
    game.snapshot.bound_keys().into_iter().flat_map(times).collect()
}

/// Thinks of the next move.
pub struct Whim {
    random: Random,
    keys: Vec<Key>,
    uses_all_devices: bool,
    screen: Rect,
    held: Vec<DeviceEvent>,
}

impl Whim {
    /// With `keys`, it keeps to those.
    pub fn new(seed: u64, keys: Option<Vec<Key>>, game: &Simulation) -> Self {
        let (width, height) = (game.stage.config.width as f32, game.stage.config.height as f32);
        Self {
            random: Random::new(seed),
            uses_all_devices: keys.is_none(),
            keys: keys.unwrap_or_else(|| keys_of_play(game)),
            screen: Rect::new(0.0, 0.0, width, height),
            held: Vec::new(),
        }
    }

    fn pick<T: Copy>(random: &mut Random, among: &[T]) -> Option<T> {
        among.get(random.bits().checked_rem(among.len() as u64)? as usize).copied()
    }

    /// Something to do, and how many ticks to wait after it.
    pub fn next(&mut self) -> (Option<DeviceEvent>, u64) {
        let longest = Self::pick(&mut self.random, &[2, 6, 6, 20, 20, 60]).unwrap_or(1);
        (self.deed(), self.random.bits() % longest)
    }

    fn deed(&mut self) -> Option<DeviceEvent> {
        use DeviceEvent as Event;
        let random = &mut self.random;
        // The more is held, the likelier that something is let go.
        if random.fraction() * 4.0 < self.held.len() as f32 {
            return Some(self.held.swap_remove((random.bits() % self.held.len() as u64) as usize));
        }
        let point = random.range(self.screen.grown(8.0));
        let key = |key| (Event::Key(key, true), Some(Event::Key(key, false)));
        let (deed, undoing) = match if self.uses_all_devices { random.range(0..100) } else { 99 } {
            18..24 => key(Self::pick(random, Key::ALL)?),
            0..5 => (Event::Pointer(point), None),
            5..7 => (Event::MouseButton(MouseButton::Left, true), Some(Event::MouseButton(MouseButton::Left, false))),
            7 => (Event::Wheel(random.range(-3.0..3.0)), None),
            8 => (Event::Text(Self::pick(random, &['a', ' ', '7', 'é', '鳥', '🐧'])?), None),
            9..11 => {
                let finger = random.bits();
                (Event::Touch(finger, TouchPhase::Began, point), Some(Event::Touch(finger, TouchPhase::Ended, point)))
            }
            11 => (Event::Pad(PAD, random.chance(0.8)), None),
            12..15 => {
                let button = Self::pick(random, &PAD_BUTTONS)?;
                (Event::PadButton(PAD, button, true), Some(Event::PadButton(PAD, button, false)))
            }
            15..18 => {
                let axis = Self::pick(random, &[PadAxis::LeftX, PadAxis::LeftY])?;
                (Event::PadAxis(PAD, axis, random.range(-1.0..1.0)), Some(Event::PadAxis(PAD, axis, 0.0)))
            }
            _ => key(Self::pick(random, &self.keys)?),
        };
        self.held.extend(undoing);
        Some(deed)
    }
}
