//! Which key Android means.

use android_activity::ndk_sys::{AKEYCODE_BACK, AKEYCODE_DPAD_CENTER};
use hoiho_core::Key::{self, *};

/// Each key with its scan code, which is Linux's and tells its place, and Android's key code on a US layout.
#[rustfmt::skip]
const KEYS: &[(Key, i32, u32)] = &[
    (ArrowLeft, 105, 21), (ArrowRight, 106, 22), (ArrowUp, 103, 19), (ArrowDown, 108, 20), (Space, 57, 62),
    (Enter, 28, 66), (Escape, 1, 111), (Tab, 15, 61), (Backspace, 14, 67), (ShiftLeft, 42, 59),
    (ShiftRight, 54, 60), (ControlLeft, 29, 113), (ControlRight, 97, 114), (AltLeft, 56, 57), (AltRight, 100, 58),
    (MetaLeft, 125, 117), (MetaRight, 126, 118), (CapsLock, 58, 115), (ContextMenu, 127, 82), (Backquote, 41, 68),
    (Minus, 12, 69), (Equal, 13, 70), (BracketLeft, 26, 71), (BracketRight, 27, 72), (Backslash, 43, 73),
    (Semicolon, 39, 74), (Quote, 40, 75), (Comma, 51, 55), (Period, 52, 56), (Slash, 53, 76),
    (IntlBackslash, 86, 73), (IntlRo, 89, 217), (IntlYen, 124, 216), (Insert, 110, 124), (Delete, 111, 112),
    (Home, 102, 122), (End, 107, 123), (PageUp, 104, 92), (PageDown, 109, 93), (PrintScreen, 99, 120),
    (ScrollLock, 70, 116), (Pause, 119, 121), (NumLock, 69, 143), (NumpadAdd, 78, 157), (NumpadSubtract, 74, 156),
    (NumpadMultiply, 55, 155), (NumpadDivide, 98, 154), (NumpadDecimal, 83, 158), (NumpadEnter, 96, 160),
    (NumpadEqual, 117, 161), (NumpadComma, 121, 159), (KeyA, 30, 29), (KeyB, 48, 30), (KeyC, 46, 31),
    (KeyD, 32, 32), (KeyE, 18, 33), (KeyF, 33, 34), (KeyG, 34, 35), (KeyH, 35, 36), (KeyI, 23, 37), (KeyJ, 36, 38),
    (KeyK, 37, 39), (KeyL, 38, 40), (KeyM, 50, 41), (KeyN, 49, 42), (KeyO, 24, 43), (KeyP, 25, 44), (KeyQ, 16, 45),
    (KeyR, 19, 46), (KeyS, 31, 47), (KeyT, 20, 48), (KeyU, 22, 49), (KeyV, 47, 50), (KeyW, 17, 51), (KeyX, 45, 52),
    (KeyY, 21, 53), (KeyZ, 44, 54), (Digit0, 11, 7), (Digit1, 2, 8), (Digit2, 3, 9), (Digit3, 4, 10),
    (Digit4, 5, 11), (Digit5, 6, 12), (Digit6, 7, 13), (Digit7, 8, 14), (Digit8, 9, 15), (Digit9, 10, 16),
    (Numpad0, 82, 144), (Numpad1, 79, 145), (Numpad2, 80, 146), (Numpad3, 81, 147), (Numpad4, 75, 148),
    (Numpad5, 76, 149), (Numpad6, 77, 150), (Numpad7, 71, 151), (Numpad8, 72, 152), (Numpad9, 73, 153),
    (F1, 59, 131), (F2, 60, 132), (F3, 61, 133), (F4, 62, 134), (F5, 63, 135), (F6, 64, 136), (F7, 65, 137),
    (F8, 66, 138), (F9, 67, 139), (F10, 68, 140), (F11, 87, 141), (F12, 88, 142),
];

/// The key code follows the layout, so it counts only where there is no scan code, as on a keyboard on the screen.
pub fn key(scan_code: i32, key_code: u32) -> Option<Key> {
    match key_code {
        AKEYCODE_BACK => Some(Escape),
        AKEYCODE_DPAD_CENTER => Some(Enter),
        _ => KEYS.iter().find(|key| key.1 == scan_code).or(KEYS.iter().find(|key| key.2 == key_code)).map(|key| key.0),
    }
}
