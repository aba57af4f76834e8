//! The levels, in their order. All else about a level is in its map.

use hoiho::prelude::*;

use crate::sounds::{CHASE_MUSIC, DEEP_MUSIC, LEVEL_MUSIC, RUSH_MUSIC, TITLE_MUSIC};

pub struct Chapter {
    pub name: &'static str,
    pub motto: &'static str,
    pub map: &'static str,
    pub music: Music,
}

pub const CHAPTERS: [Chapter; 6] = [
    Chapter { name: "The Shore", motto: "Waddle, jump, slide and swim", map: "levels/1", music: LEVEL_MUSIC },
    Chapter { name: "The Glacier", motto: "It is quicker on your belly", map: "levels/2", music: RUSH_MUSIC },
    Chapter { name: "Under the Ice", motto: "Take a deep breath", map: "levels/3", music: DEEP_MUSIC },
    Chapter { name: "The Floes", motto: "Nothing here stays put", map: "levels/4", music: TITLE_MUSIC },
    Chapter { name: "Leopard Bay", motto: "Something is hungry", map: "levels/5", music: CHASE_MUSIC },
    Chapter { name: "The Long Night", motto: "Follow the lanterns home", map: "levels/6", music: DEEP_MUSIC },
];
