//! Shaders as renderers see them: a straight list of operations on 32-bit values, with no branch, loop or call.
//!
//! The CPU renderer runs the list over spans of pixels, and the GL renderer writes it out as GLSL. Its length is its
//! cost, so no shader can hang a game.

mod op;
mod program;
mod shading;

pub use op::{Op, SINE};
pub use program::{Instruction, Parameter, Program, Reading, Varying, numbers};
pub use shading::{Input, Mesh, MeshVertex, Shading};
