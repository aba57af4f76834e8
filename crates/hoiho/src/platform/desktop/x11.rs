//! What winit leaves to a window manager, for an X server that has none: a kiosk, or a test.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, InputFocus, MapState};
use x11rb::rust_connection::RustConnection;

pub struct X11 {
    connection: RustConnection,
    window: u32,
}

impl X11 {
    /// Connects to the window's server, if that is X11. With no window manager, it gives the window the keyboard.
    pub fn attend(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        // Asking through winit's connection first makes sure that the server has mapped the window.
        let _ = window.inner_size();
        let (connection, window) = (x11rb::connect(None).ok()?.0, handle.window as u32);
        let root = connection.query_tree(window).ok()?.reply().ok()?.root;
        let listeners = connection.get_window_attributes(root).ok()?.reply().ok()?.all_event_masks;
        if !listeners.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
            let _ = connection.set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME).ok()?.check();
        }
        Some(Self { connection, window })
    }

    /// Also true for a window on another workspace, which winit does not report.
    pub fn is_unmapped(&self) -> bool {
        let attributes = self.connection.get_window_attributes(self.window).ok().and_then(|asked| asked.reply().ok());
        attributes.is_some_and(|attributes| attributes.map_state != MapState::VIEWABLE)
    }
}
