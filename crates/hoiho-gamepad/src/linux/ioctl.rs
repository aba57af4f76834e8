//! The system calls on an event device that the standard library lacks.

#![allow(unsafe_code)]

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

use libc::{c_int, c_ulong};

use super::codes::{EV_ABS, EV_FF, EV_KEY, FF_RUMBLE};
use super::device::{Axis, Description, Queries};
use crate::Shake;

const GROUP: u32 = b'E' as u32;
const EVIOCGID: u16 = 0x02;
const EVIOCGPHYS: u16 = 0x07;
const EVIOCGUNIQ: u16 = 0x08;
const EVIOCGKEY: u16 = 0x18;
const EVIOCGBIT: u16 = 0x20;
const EVIOCGABS: u16 = 0x40;
const EVIOCSFF: u32 = 0x80;

/// Words enough for a bit for every key, which is the longest of the kernel's sets.
const SET_WORDS: usize = libc::KEY_CNT / c_ulong::BITS as usize;

/// Asks the real kernel.
pub struct Kernel;

impl Queries for Kernel {
    fn describe(&self, device: &File) -> io::Result<Description> {
        let [bus, vendor, product, _version] = get::<u16, 4>(device, EVIOCGID)?;
        let axes = set(device, EVIOCGBIT + EV_ABS)?.into_iter().map(|code| Ok((code, self.axis(device, code)?)));
        Ok(Description {
            bus,
            vendor,
            product,
            identity: text(device, EVIOCGUNIQ).or_else(|| text(device, EVIOCGPHYS)).unwrap_or_default(),
            keys: set(device, EVIOCGBIT + EV_KEY)?,
            axes: axes.collect::<io::Result<_>>()?,
            can_rumble: set(device, EVIOCGBIT + EV_FF)?.contains(&FF_RUMBLE),
        })
    }

    fn keys(&self, device: &File) -> io::Result<BTreeSet<u16>> {
        set(device, EVIOCGKEY)
    }

    fn axis(&self, device: &File, code: u16) -> io::Result<Axis> {
        let [value, least, most, _fuzz, _flat, _resolution] = get::<i32, 6>(device, EVIOCGABS + code)?;
        Ok(Axis { value, least, most })
    }

    fn upload(&self, device: &File, earlier: Option<i16>, shake: Shake) -> io::Result<i16> {
        let mut effect = libc::ff_effect {
            type_: FF_RUMBLE,
            id: earlier.unwrap_or(-1),
            direction: 0,
            trigger: libc::ff_trigger { button: 0, interval: 0 },
            replay: libc::ff_replay { length: shake.milliseconds, delay: 0 },
            u: Default::default(),
        };
        // SAFETY: `u` stands for a union, and is larger and more strictly aligned than its first two `u16`s, which for
        // a rumble are the strengths of the two motors.
        unsafe { effect.u.as_mut_ptr().cast::<[u16; 2]>().write([shake.magnitude; 2]) };
        let request = libc::_IOW::<libc::ff_effect>(GROUP, EVIOCSFF);
        // SAFETY: The request reads one `ff_effect` and writes its `id`. A rumble holds no pointer.
        checked(unsafe { libc::ioctl(device.as_raw_fd(), request, &raw mut effect) }).map(|_| effect.id)
    }
}

/// Waits until a device can be read or has gone, or for this long.
pub fn wait(device: &File, milliseconds: c_int) {
    let mut wanted = libc::pollfd { fd: device.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: The pointer is to one `pollfd`, as the count says. An error shows in the read that follows.
    unsafe { libc::poll(&raw mut wanted, 1, milliseconds) };
}

/// A type for which any bits are a value. `c_ulong` is one of these.
trait Integer: Copy + Default {}
impl Integer for u8 {}
impl Integer for u16 {}
impl Integer for i32 {}
impl Integer for u32 {}
impl Integer for u64 {}

fn get<T: Integer, const N: usize>(device: &File, number: u16) -> io::Result<[T; N]> {
    let mut answer = [T::default(); N];
    let request = libc::_IOR::<[T; N]>(GROUP, number.into());
    // SAFETY: The request holds the size of `answer`, and the kernel writes no more than that.
    checked(unsafe { libc::ioctl(device.as_raw_fd(), request, answer.as_mut_ptr()) }).map(|_| answer)
}

fn set(device: &File, number: u16) -> io::Result<BTreeSet<u16>> {
    let words = get::<c_ulong, SET_WORDS>(device, number)?;
    let has =
        |code: &u16| words[usize::from(*code) / c_ulong::BITS as usize] >> (u32::from(*code) % c_ulong::BITS) & 1 == 1;
    Ok((0..=libc::KEY_MAX).filter(has).collect())
}

fn text(device: &File, number: u16) -> Option<Vec<u8>> {
    let bytes: Vec<u8> = get::<u8, 128>(device, number).ok()?.into_iter().take_while(|byte| *byte != 0).collect();
    (!bytes.is_empty()).then_some(bytes)
}

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
