//! Drawing in another order than the calls: by layer, or by how far down things stand.
//!
//! Quads are always added in call order. The points where a layer or a thing begins are noted, and the runs between
//! them are sorted afterwards. A frame that uses neither pays nothing.

use hoiho_draw::Quad;

use super::Canvas;
use crate::base::math::Vec2;

#[derive(Default)]
pub(super) struct Order {
    /// The runs of every pass being drawn. Those of an inner pass lie on top, and are gone when it ends.
    runs: Vec<Run>,
    /// While sorting by y: where the group of things that are sorted among themselves began.
    sorted_since: Option<usize>,
    /// Where the latest thing stands.
    y: f32,
    /// Set while several calls make one thing.
    held: bool,
    spare: Vec<Quad>,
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
        self.order.sorted_since = outer.or(Some(self.list.screen.quads.len()));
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
    pub(super) fn stand_on(&mut self, y: f32) {
        if self.is_sorting() {
            self.order.y = y;
            self.begin_run();
        }
    }

    fn begin_run(&mut self) {
        let (start, order) = (self.list.screen.quads.len(), &mut self.order);
        let (group, y) = order.sorted_since.map_or(((start, true), 0.0), |since| ((since, false), order.y));
        order.runs.push(Run { layer: self.pen.layer, group, y, start, end: start });
    }

    /// Draws a whole pass, and then puts its quads in order.
    pub(super) fn in_layers(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.order.runs.len();
        let outer = (self.order.sorted_since.take(), std::mem::take(&mut self.order.held));
        self.begin_run();
        draw(self);
        self.sort_runs_from(first);
        (self.order.sorted_since, self.order.held) = outer;
    }

    /// Not generic, so that a game holds one copy of the sort.
    fn sort_runs_from(&mut self, first: usize) {
        let (quads, Order { runs, spare, .. }) = (&mut self.list.screen.quads, &mut self.order);
        let mut end = quads.len();
        for run in runs[first..].iter_mut().rev() {
            (run.end, end) = (end, run.start);
        }
        runs[first..].sort_unstable_by(|a, b| {
            (a.layer, a.group).cmp(&(b.layer, b.group)).then(a.y.total_cmp(&b.y)).then(a.start.cmp(&b.start))
        });
        let filled = || runs[first..].iter().filter(|run| run.start < run.end);
        if !filled().is_sorted_by_key(|run| run.start) {
            spare.clear();
            filled().for_each(|run| spare.extend_from_slice(&quads[run.start..run.end]));
            quads.copy_from_slice(spare);
        }
        runs.truncate(first);
    }
}
