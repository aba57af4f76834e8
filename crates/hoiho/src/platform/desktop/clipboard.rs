//! The system's clipboard. One that cannot be reached is empty.

use winit::window::Window;

#[cfg(target_os = "linux")]
pub enum Clipboard {
    Wayland(smithay_clipboard::Clipboard),
    /// It has a connection and a thread, so it is opened when it is first used.
    X11(Option<Box<x11_clipboard::Clipboard>>),
}

#[cfg(target_os = "linux")]
impl Clipboard {
    /// It must be dropped before the window is.
    pub fn of(window: &Window) -> Self {
        use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
        match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(wayland)) => {
                // SAFETY: the display is the window's, which outlives this.
                Self::Wayland(unsafe { smithay_clipboard::Clipboard::new(wayland.display.as_ptr()) })
            }
            _ => Self::X11(None),
        }
    }

    fn x11(&mut self) -> Option<&x11_clipboard::Clipboard> {
        let Self::X11(opened) = self else { return None };
        *opened = opened.take().or_else(|| x11_clipboard::Clipboard::new().ok().map(Box::new));
        opened.as_deref()
    }

    pub fn read(&mut self) -> Option<String> {
        /// The program that owns the text may hang.
        const PATIENCE: std::time::Duration = std::time::Duration::from_millis(500);
        if let Self::Wayland(wayland) = self {
            return wayland.load().ok();
        }
        let x11 = self.x11()?;
        let atoms = &x11.getter.atoms;
        String::from_utf8(x11.load(atoms.clipboard, atoms.utf8_string, atoms.property, PATIENCE).ok()?).ok()
    }

    pub fn write(&mut self, text: String) {
        match self {
            Self::Wayland(wayland) => wayland.store(text),
            Self::X11(_) => {
                _ = self.x11().map(|x11| x11.store(x11.setter.atoms.clipboard, x11.setter.atoms.utf8_string, text))
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub struct Clipboard(Option<arboard::Clipboard>);

#[cfg(not(target_os = "linux"))]
impl Clipboard {
    pub fn of(_: &Window) -> Self {
        Self(arboard::Clipboard::new().ok())
    }

    pub fn read(&mut self) -> Option<String> {
        self.0.as_mut()?.get_text().ok()
    }

    pub fn write(&mut self, text: String) {
        self.0.as_mut().map(|clipboard| clipboard.set_text(text));
    }
}
