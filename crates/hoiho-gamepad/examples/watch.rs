//! Prints what the pads do, and shakes a pad when its south button is pressed: `cargo run -p hoiho-gamepad --example watch`.

use std::time::Duration;

use hoiho_core::PadButton;
use hoiho_core::input::DeviceEvent;
use hoiho_gamepad::Gamepads;

fn main() {
    let mut pads = Gamepads::open();
    loop {
        let mut events = Vec::new();
        pads.poll(|event| events.push(event));
        for event in events {
            println!("{event:?}");
            if let DeviceEvent::PadButton(pad, PadButton::South, true) = event {
                pads.rumble(pad, 0.75, Duration::from_millis(300));
            }
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}
