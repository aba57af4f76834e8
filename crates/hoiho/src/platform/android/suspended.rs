//! Keeps a snapshot while Android may end the process.
//!
//! Android holds an activity's state for it, but ends an app that hands it more than a few hundred kilobytes. So the
//! snapshot goes in a file, and Android gets a ticket for it. With no ticket, as after the player has closed the game,
//! the file is not looked at.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use hoiho_core::Error;
use hoiho_core::base::error_in;

const FILE: &str = "suspended";

pub fn keep(folder: &Path, snapshot: &[u8]) -> Result<Vec<u8>, Error> {
    let file = folder.join(FILE);
    // Losing power loses the ticket too, so there is no need to wait for the disk.
    fs::write(&file, snapshot).map_err(|cause| error_in(file.display(), cause))?;
    Ok(ticket_for(snapshot).into())
}

pub fn fetch(folder: &Path, ticket: &[u8]) -> Result<Vec<u8>, Error> {
    let file = folder.join(FILE);
    let snapshot = fs::read(&file).map_err(|cause| error_in(file.display(), cause))?;
    if ticket != ticket_for(&snapshot) {
        return Err(error_in(file.display(), "this is not the game that was left"));
    }
    Ok(snapshot)
}

fn ticket_for(snapshot: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    hasher.write(snapshot);
    hasher.finish().to_le_bytes()
}
