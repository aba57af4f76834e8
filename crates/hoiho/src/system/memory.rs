//! Handing freed memory back to the system.

/// glibc keeps freed blocks of up to 32 MiB for later, which nearly doubles what a game takes as pictures come and go.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's own locks, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
