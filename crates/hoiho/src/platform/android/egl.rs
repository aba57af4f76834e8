//! A GLES 3 context, which outlives the windows that it draws in.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null_mut;

use android_activity::ndk::native_window::NativeWindow;

use crate::render::gl::Device;

type Handle = *mut c_void;

#[link(name = "EGL")]
unsafe extern "C" {
    safe fn eglGetError() -> i32;
    fn eglGetDisplay(native: Handle) -> Handle;
    fn eglInitialize(display: Handle, major: *mut i32, minor: *mut i32) -> u32;
    fn eglChooseConfig(display: Handle, wanted: *const i32, configs: *mut Handle, room: i32, found: *mut i32) -> u32;
    fn eglGetConfigAttrib(display: Handle, config: Handle, attribute: i32, value: *mut i32) -> u32;
    fn eglCreateContext(display: Handle, config: Handle, shared: Handle, attributes: *const i32) -> Handle;
    fn eglDestroyContext(display: Handle, context: Handle) -> u32;
    fn eglCreateWindowSurface(display: Handle, config: Handle, window: Handle, attributes: *const i32) -> Handle;
    fn eglDestroySurface(display: Handle, surface: Handle) -> u32;
    fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> u32;
    fn eglSwapInterval(display: Handle, interval: i32) -> u32;
    fn eglSwapBuffers(display: Handle, surface: Handle) -> u32;
}

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> Handle;
    fn dlsym(library: Handle, name: *const c_char) -> Handle;
}

const RTLD_LAZY: c_int = 1;
const ALPHA_SIZE: i32 = 0x3021;
const BLUE_SIZE: i32 = 0x3022;
const GREEN_SIZE: i32 = 0x3023;
const RED_SIZE: i32 = 0x3024;
const SURFACE_TYPE: i32 = 0x3033;
const NONE: i32 = 0x3038;
const RENDERABLE_TYPE: i32 = 0x3040;
const CONTEXT_CLIENT_VERSION: i32 = 0x3098;
const WINDOW_BIT: i32 = 0x4;
const OPENGL_ES3_BIT: i32 = 0x40;

pub struct Context {
    /// Never terminated: it belongs to the whole process.
    display: Handle,
    config: Handle,
    context: Handle,
    surface: Handle,
}

fn checked(call: &str, worked: bool) -> Result<(), String> {
    if worked { Ok(()) } else { Err(format!("{call} gave error {:#06x}", eglGetError())) }
}

impl Context {
    pub fn new() -> Result<Self, String> {
        let wanted =
            [RENDERABLE_TYPE, OPENGL_ES3_BIT, SURFACE_TYPE, WINDOW_BIT, RED_SIZE, 8, GREEN_SIZE, 8, BLUE_SIZE, 8, NONE];
        let (mut configs, mut found) = ([null_mut(); 256], 0);
        // SAFETY: the lists end in NONE, there is room for the answers, and each handle comes from EGL.
        unsafe {
            let display = eglGetDisplay(null_mut());
            checked("eglInitialize", eglInitialize(display, null_mut(), null_mut()) != 0)?;
            let room = configs.len() as i32;
            checked(
                "eglChooseConfig",
                eglChooseConfig(display, wanted.as_ptr(), configs.as_mut_ptr(), room, &mut found) != 0,
            )?;
            let bits = |config, channel| {
                let mut bits = 0;
                eglGetConfigAttrib(display, config, channel, &mut bits);
                bits
            };
            // EGL lists the deepest colours first, and among equals the plainest.
            let plainest =
                configs.into_iter().take(found as usize).min_by_key(|&it| (bits(it, RED_SIZE), bits(it, ALPHA_SIZE)));
            let config = plainest.ok_or("this device has no GLES 3")?;
            let context = eglCreateContext(display, config, null_mut(), [CONTEXT_CLIENT_VERSION, 3, NONE].as_ptr());
            checked("eglCreateContext", !context.is_null())?;
            Ok(Self { display, config, context, surface: null_mut() })
        }
    }

    /// Makes the context current, in this window.
    pub fn attach(&mut self, window: &NativeWindow, vsync: bool) -> Result<(), String> {
        self.detach();
        // SAFETY: the handles are alive, and EGL takes its own reference to the window.
        unsafe {
            self.surface = eglCreateWindowSurface(self.display, self.config, window.ptr().as_ptr().cast(), &NONE);
            checked("eglCreateWindowSurface", !self.surface.is_null())?;
            checked("eglMakeCurrent", eglMakeCurrent(self.display, self.surface, self.surface, self.context) != 0)?;
            eglSwapInterval(self.display, vsync.into());
        }
        Ok(())
    }

    /// Lets go of the window. A surface that is still current would keep it.
    pub fn detach(&mut self) {
        if !self.surface.is_null() {
            // SAFETY: the handles are alive, and the surface is forgotten here.
            unsafe {
                eglMakeCurrent(self.display, null_mut(), null_mut(), null_mut());
                eglDestroySurface(self.display, std::mem::take(&mut self.surface));
            }
        }
    }

    /// # Safety
    /// The context must be attached now, and whenever the device is used.
    pub unsafe fn device(&self) -> Result<Device, String> {
        // SAFETY: the names end in a zero, the library is never closed, and the caller promises a current context.
        unsafe {
            // eglGetProcAddress has room for only so many names that it does not know, and glow asks for hundreds.
            let library = dlopen(c"libGLESv3.so".as_ptr(), RTLD_LAZY);
            if library.is_null() {
                return Err("this device has no libGLESv3.so".to_owned());
            }
            Device::new(glow::Context::from_loader_function_cstr(|name: &CStr| {
                dlsym(library, name.as_ptr()).cast_const()
            }))
        }
    }

    pub fn swap(&self) -> Result<(), String> {
        // SAFETY: the display is alive, and EGL refuses a null surface.
        checked("eglSwapBuffers", unsafe { eglSwapBuffers(self.display, self.surface) } != 0)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.detach();
        // SAFETY: the context is alive, and not used again.
        unsafe { eglDestroyContext(self.display, self.context) };
    }
}
