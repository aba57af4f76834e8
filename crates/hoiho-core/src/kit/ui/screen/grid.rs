//! Grids of cells, between which things are dragged.

use std::fmt::Display;
use std::panic::Location;

use hoiho_draw::Color;

use super::Widgets;
use super::navigate::Deed;
use super::node::{Kind, Options};
use crate::draw::{Animation, Sprite};
use crate::kit::ui::Act;
use crate::kit::ui::skin::Cue;

/// One cell of a [grid](Widgets::grid), to be told what it shows.
#[derive(Default)]
pub struct Cell {
    options: Options,
    label: String,
    is_draggable: bool,
}

/// What the player did in a [grid](Widgets::grid) in this tick. Cells are counted from 0, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// The cell that was clicked or tapped. With keys or a pad, one that can be dragged must be chosen twice.
    pub chosen: Option<usize>,
    /// The cell that has the focus.
    pub focus: Option<usize>,
    /// The cell whose thing is being carried, to disable the cells that would not take it.
    pub carried: Option<usize>,
    /// The cell that a thing came from, and the one on which it was dropped, if both are in this grid. Their things have
    /// changed places. Add them up to merge two stacks, or swap them back to refuse.
    pub moved: Option<(usize, usize)>,
    /// The cell whose thing was dragged out of this grid, to another.
    pub taken: Option<usize>,
    /// The cell on which a thing from another grid was dropped.
    pub given: Option<usize>,
    /// The cell whose thing was dragged off the screen's panels, and let go there.
    pub thrown: Option<usize>,
}

impl Grid {
    /// If something was dragged between this grid and another, either way: the cell here, and the cell there.
    pub fn traded_with(self, other: Self) -> Option<(usize, usize)> {
        self.taken.zip(other.given).or(self.given.zip(other.taken))
    }
}

impl Cell {
    fn with(&mut self, change: impl FnOnce(&mut Self)) -> &mut Self {
        change(self);
        self
    }

    /// Its picture, which is made smaller if it does not fit, or larger by a whole multiple.
    pub fn icon(&mut self, sprite: Sprite) -> &mut Self {
        self.with(|cell| cell.options.icon = Some(sprite))
    }

    /// One frame of that picture.
    pub fn frame(&mut self, frame: u32) -> &mut Self {
        self.with(|cell| cell.options.frame = frame)
    }

    /// An animation of that picture.
    pub fn animation(&mut self, animation: Animation) -> &mut Self {
        self.with(|cell| cell.options.animation = Some(animation))
    }

    /// The tint of that picture.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.with(|cell| cell.options.color = Some(color))
    }

    /// A short text in its corner, such as a count. With no picture, it is in the middle.
    pub fn label(&mut self, text: impl Display) -> &mut Self {
        self.with(|cell| cell.label = text.to_string())
    }

    /// As [`Widgets::tooltip`].
    pub fn tooltip(&mut self, text: impl Display) -> &mut Self {
        self.with(|cell| cell.options.tooltip = text.to_string())
    }

    /// As [`Widgets::markup`].
    #[track_caller]
    pub fn markup(&mut self) -> &mut Self {
        let caller = Some(Location::caller());
        self.with(|cell| (cell.options.has_markup, cell.options.caller) = (true, caller))
    }

    /// With `false` it is dimmed, and nothing can be taken from it or dropped on it.
    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.with(|cell| cell.options.is_disabled = !enabled)
    }

    /// Lets the player drag it to another cell. Inside one grid, the two things then change places.
    pub fn draggable(&mut self) -> &mut Self {
        self.with(|cell| cell.is_draggable = true)
    }
}

impl Widgets<'_> {
    /// A square cell for each of some things, in so many columns.
    pub fn grid<T>(
        &mut self,
        columns: usize,
        things: &mut [T],
        mut show: impl for<'c> FnMut(&'c mut Cell, &T) -> &'c mut Cell,
    ) -> Grid {
        let (id, focus) = (self.next_id(Kind::Columns(0)), self.ui.focus);
        let find = |wanted| {
            (0..things.len()).find(|number| Some(id.child(Kind::Cell(false).sort(), *number as u32)) == wanted)
        };
        let mut grid =
            Grid { focus: find(focus), carried: self.ui.carried.and_then(|id| find(Some(id))), ..Grid::default() };
        match self.deed {
            Deed::On(cell, Act::Choose) => grid.chosen = find(Some(cell)),
            Deed::Drop(from, None) => grid.thrown = find(Some(from)),
            Deed::Drop(from, to) => (grid.taken, grid.given) = (find(Some(from)), find(to)),
            _ => {}
        }
        self.cue_if(grid.chosen.or(grid.taken).or(grid.thrown).is_some(), Cue::Choose);
        if let Some((from, to)) = grid.taken.zip(grid.given) {
            things.swap(from, to);
            (grid.taken, grid.given, grid.moved) = (None, None, Some((from, to)));
        }
        self.columns(columns, |ui| {
            for thing in things.iter() {
                let Cell { options, label, is_draggable } = std::mem::take(show(&mut Cell::default(), thing));
                ui.options = options;
                ui.add(Kind::Cell(is_draggable), label, "");
            }
        });
        grid
    }

    /// The same for places that may be empty, as in an inventory.
    pub fn slots<T>(
        &mut self,
        columns: usize,
        slots: &mut [Option<T>],
        mut show: impl for<'c> FnMut(&'c mut Cell, &T) -> &'c mut Cell,
    ) -> Grid {
        self.grid(columns, slots, |cell, slot| match slot {
            Some(thing) => show(cell, thing),
            None => cell,
        })
    }
}
