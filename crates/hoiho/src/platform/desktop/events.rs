//! From winit's events to the engine's.

use hoiho_core::engine::DeviceEvent;
use hoiho_core::math::vec2;
use hoiho_core::{Key, MouseButton};
use winit::event::{self, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

/// A touchpad scrolls by pixels. This many count as a notch of a wheel.
const PIXELS_IN_A_NOTCH: f32 = 40.0;

pub fn asks_for_full_screen(event: &WindowEvent) -> bool {
    translate(event) == Some(DeviceEvent::Key(Key::F11, true))
}

pub fn translate(event: &WindowEvent) -> Option<DeviceEvent> {
    Some(match *event {
        // A synthetic press is a key that went down in another window, such as the Enter that started the game.
        WindowEvent::KeyboardInput {
            event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat: false, .. },
            is_synthetic: false,
            ..
        } => DeviceEvent::Key(key(code)?, state.is_pressed()),
        WindowEvent::MouseInput { state, button, .. } => {
            DeviceEvent::MouseButton(mouse_button(button)?, state.is_pressed())
        }
        WindowEvent::CursorMoved { position, .. } => DeviceEvent::Pointer(vec2(position.x as f32, position.y as f32)),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => DeviceEvent::Wheel(notches),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
            DeviceEvent::Wheel(pixels.y as f32 / PIXELS_IN_A_NOTCH)
        }
        WindowEvent::Focused(false) => DeviceEvent::FocusLost,
        _ => return None,
    })
}

/// winit names keys by their W3C codes too, but for these two.
fn key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::SuperLeft => Some(Key::MetaLeft),
        KeyCode::SuperRight => Some(Key::MetaRight),
        _ => Key::from_name(&format!("{code:?}")),
    }
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    match button {
        event::MouseButton::Left => Some(MouseButton::Left),
        event::MouseButton::Right => Some(MouseButton::Right),
        event::MouseButton::Middle => Some(MouseButton::Middle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_places() {
        let codes = [KeyCode::KeyW, KeyCode::ArrowLeft, KeyCode::NumpadEnter, KeyCode::SuperLeft, KeyCode::Eject];
        let keys = [Some(Key::KeyW), Some(Key::ArrowLeft), Some(Key::NumpadEnter), Some(Key::MetaLeft), None];
        assert_eq!(codes.map(key), keys);
    }
}
