//! What is heard when a game plays sounds. Time is the count of ticks and of frames pulled.

mod effects;
mod files;
mod listening;
mod loops;
mod music;
mod pitch;
mod rig;
mod world;
