//! What can be part of a game's state.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Plain data that can be copied, stored and hashed. Put `#[state]` above a struct or enum to make it so.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a game's state yet",
    label = "this type needs `#[state]`",
    note = "write `#[state]` on the line above the `struct` or `enum`, which also mends the errors about serde and Clone",
    note = "state is plain data: numbers, `String`, `Vec`, `Option`, Hoiho's types, and your own `#[state]` types"
)]
pub trait State: Clone + Send + Sync + Serialize + DeserializeOwned + 'static {}

#[diagnostic::do_not_recommend]
impl<T: Clone + Send + Sync + Serialize + DeserializeOwned + 'static> State for T {}
