//! Drawing in another order than the calls: by layer, or by how far down things stand.
//!
//! Quads are always added in call order. The points where a layer or a thing begins are noted, and the runs between
//! them are sorted afterwards. A frame that uses neither pays nothing.

use std::cell::{Cell, RefCell};

use hoiho_draw::Quad;

use super::Canvas;
use crate::base::math::Vec2;

#[derive(Default)]
pub(super) struct Order {
    /// The runs of every pass being drawn. Those of an inner pass lie on top, and are gone when it ends.
    runs: RefCell<Vec<Run>>,
    /// Where those of the innermost pass begin.
    first: usize,
    /// While sorting by y: where the group of things that are sorted among themselves began.
    sorted_since: Option<usize>,
    /// Where the latest thing stands.
    y: Cell<f32>,
    /// Set while several calls make one thing.
    held: bool,
    spare: Vec<Quad>,
    spare_runs: Vec<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    layer: i32,
    /// Keeps call order between a sorted group and all else in its layer.
    group: (usize, bool),
    y: f32,
    start: usize,
    end: usize,
}

impl Canvas {
    /// Draws on a layer. Higher layers cover lower ones, whichever was drawn first; all else is on layer 0.
    pub fn with_layer(&mut self, layer: i32, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.pen.layer, layer);
        self.begin_run();
        draw(self);
        self.pen.layer = outer;
        self.begin_run();
    }

    /// Sorts what is drawn inside, so that whatever stands lower on the screen is in front, as in a game seen from above.
    ///
    /// Sprites, texts and shapes stand on their bottom edges. Equals keep their order.
    pub fn sorted_by_y(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.order.sorted_since;
        self.order.sorted_since = outer.or(Some(self.list.get_mut().screen.quads.len()));
        self.stand_on(f32::NEG_INFINITY);
        draw(self);
        self.order.sorted_since = outer;
        self.begin_run();
    }

    /// Inside [`sorted_by_y`](Self::sorted_by_y), makes all that is drawn here one thing that stands at `y`: a hero
    /// with a shadow and a sword, say.
    pub fn standing_at(&mut self, y: f32, draw: impl FnOnce(&mut Self)) {
        self.stand_on(self.pen.transform.place(Vec2::new(0.0, y)).y);
        let outer = std::mem::replace(&mut self.order.held, true);
        draw(self);
        self.order.held = outer;
    }

    /// Whether each thing must say where it stands.
    #[inline]
    pub(super) fn is_sorting(&self) -> bool {
        self.order.sorted_since.is_some() && !self.order.held
    }

    /// Begins a thing whose bottom edge is this far down the surface.
    #[inline]
    pub(super) fn stand_on(&self, y: f32) {
        if self.is_sorting() {
            self.order.y.set(y);
            self.begin_run();
        }
    }

    /// The same for a thing with these points on the surface, which the camera has turned.
    pub(super) fn stand_on_lowest(&self, points: impl Iterator<Item = Vec2>) {
        if self.is_sorting() {
            self.stand_on(points.map(|point| self.pen.transform.unturned(point).y).fold(f32::NEG_INFINITY, f32::max));
        }
    }

    fn begin_run(&self) {
        let (start, order) = (self.list.borrow().screen.quads.len(), &self.order);
        let (group, y) = order.sorted_since.map_or(((start, true), 0.0), |since| ((since, false), order.y.get()));
        order.runs.borrow_mut().push(Run { layer: self.pen.layer, group, y, start, end: start });
    }

    /// Draws a whole pass, puts its quads in order, and carries out the effects on what lies under them.
    pub(super) fn in_layers(&mut self, draw: impl FnOnce(&mut Self)) {
        let Order { runs, first, sorted_since, held, .. } = &mut self.order;
        let outer = (std::mem::replace(first, runs.get_mut().len()), sorted_since.take(), std::mem::take(held));
        let was_marked = std::mem::take(&mut self.effects.is_marked);
        self.begin_run();
        draw(self);
        self.finish_pass();
        ((self.order.first, self.order.sorted_since, self.order.held), self.effects.is_marked) = (outer, was_marked);
    }

    /// Not generic, so that a game holds one copy of the sort.
    fn finish_pass(&mut self) {
        let (quads, Order { runs, first, spare, .. }) = (&mut self.list.get_mut().screen.quads, &mut self.order);
        let own = &mut runs.get_mut()[*first..];
        sort(own, quads.len());
        let filled = || own.iter().filter(|run| run.start < run.end);
        if !filled().is_sorted_by_key(|run| run.start) {
            spare.clear();
            filled().for_each(|run| spare.extend_from_slice(&quads[run.start..run.end]));
            quads.copy_from_slice(spare);
        }
        runs.get_mut().truncate(*first);
        if self.effects.is_marked {
            self.carry_out_marks();
        }
    }

    /// The quads of this pass that lie under what is drawn next, in order.
    pub(super) fn quads_so_far(&mut self, found: &mut Vec<Quad>) {
        let (quads, Order { runs, first, spare_runs, .. }) = (&self.list.get_mut().screen.quads, &mut self.order);
        runs.get_mut()[*first..].clone_into(spare_runs);
        sort(spare_runs, quads.len());
        found.extend(
            spare_runs.iter().filter(|run| run.layer <= self.pen.layer).flat_map(|run| &quads[run.start..run.end]),
        );
    }
}

/// Takes the runs of one pass as they were begun, and the number of its quads.
fn sort(runs: &mut [Run], mut end: usize) {
    for run in runs.iter_mut().rev() {
        (run.end, end) = (end, run.start);
    }
    runs.sort_unstable_by(|a, b| {
        (a.layer, a.group).cmp(&(b.layer, b.group)).then(a.y.total_cmp(&b.y)).then(a.start.cmp(&b.start))
    });
}
