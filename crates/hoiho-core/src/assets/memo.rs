//! A table that only grows, and so can lend what it holds while more is added.

use std::sync::OnceLock;

/// Values by a well-mixed hash. Finding one takes no lock, and the first takes no memory of its own.
pub(crate) struct Memo<T>(OnceLock<Node<T>>);

struct Node<T> {
    key: u64,
    value: OnceLock<T>,
    /// By the next two bits of the key.
    children: [OnceLock<Box<Node<T>>>; 4],
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Memo<T> {
    /// The value for a key, which is made if this is the first time that it is asked for.
    #[inline]
    pub fn get(&self, key: u64, make: impl FnOnce() -> T) -> &T {
        let new = || Node { key, value: OnceLock::new(), children: Default::default() };
        let (mut node, mut bits) = (self.0.get_or_init(new), key);
        while node.key != key {
            node = node.children[bits as usize & 3].get_or_init(|| Box::new(new()));
            bits = bits.rotate_right(2);
        }
        node.value.get_or_init(make)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, &T)> {
        let mut waiting: Vec<&Node<T>> = self.0.get().into_iter().collect();
        let nodes = std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children.iter().filter_map(|child| child.get().map(Box::as_ref)));
            Some(node)
        });
        nodes.filter_map(|node| Some((node.key, node.value.get()?)))
    }
}
