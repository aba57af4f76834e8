//! What a game stores.

pub(crate) mod engine {
    /// All of a game's saves, as the run sees them.
    #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
    pub struct Saves {}

    /// One save to be written or erased.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Record {}
}
