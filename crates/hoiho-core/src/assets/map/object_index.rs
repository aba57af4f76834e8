//! Finding the things in an area without looking at the others.

use crate::base::SharedSort;
use crate::base::math::Rect;

/// A tree of boxes, each of which holds those below it.
#[derive(Clone, Debug, Default)]
pub struct ObjectIndex {
    /// A box comes just before those below it.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Rect,
    /// The node that follows all below this one.
    next: u32,
    /// The thing that it stands for, if there is nothing below it.
    thing: Option<u32>,
}

impl ObjectIndex {
    /// An index of numbered things, by the boxes round them. One that is nowhere is left out.
    pub(super) fn new(things: impl Iterator<Item = (u32, Rect)>) -> Self {
        let mut things: Vec<_> =
            things.filter(|(_, bounds)| bounds.min.is_finite() && bounds.max.is_finite()).collect();
        let mut index = Self::default();
        index.add(&mut things);
        index
    }

    fn add(&mut self, things: &mut [(u32, Rect)]) {
        let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
        let Some(bounds) = things.iter().map(|(_, bounds)| *bounds).reduce(join) else { return };
        let place = self.nodes.len();
        self.nodes.push(Node { bounds, next: 0, thing: (things.len() == 1).then(|| things[0].0) });
        if things.len() > 1 {
            // A stable sort, since the order in which a body meets walls must be the same everywhere.
            let axis = usize::from(bounds.size().y > bounds.size().x);
            things.order_by(|(_, a), (_, b)| a.min[axis].total_cmp(&b.min[axis]));
            let (before, after) = things.split_at_mut(things.len() / 2);
            self.add(before);
            self.add(after);
        }
        self.nodes[place].next = self.nodes.len() as u32;
    }

    /// The box round them all.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        self.nodes.first().map(|node| node.bounds)
    }

    /// Those that touch an area.
    pub(crate) fn near(&self, area: Rect) -> impl Iterator<Item = u32> {
        let mut place = 0;
        let steps = std::iter::from_fn(move || {
            let Node { bounds, next, thing } = *self.nodes.get(place)?;
            let touches = bounds.min.cmple(area.max).all() && bounds.max.cmpge(area.min).all();
            place = if touches { place + 1 } else { next as usize };
            Some(thing.filter(|_| touches))
        });
        steps.flatten()
    }
}
