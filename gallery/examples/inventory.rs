//! An inventory: two grids with tooltips, things that are dragged between them, a bar, and a question.
//!
//! Drag with the mouse or a finger. With keys or a pad, choose a thing, move, and choose again. A heart that is clicked,
//! or chosen twice, is eaten.

use hoiho::prelude::*;

#[state]
struct Item {
    icon: Sprite,
    about: String,
    heals: f32,
}

#[state]
#[derive(Default)]
struct Camp {
    ui: Ui,
    bag: [Option<Item>; 12],
    chest: [Option<Item>; 6],
    health: f32,
}

fn show<'a>(cell: &'a mut hoiho::Cell, item: &Item) -> &'a mut hoiho::Cell {
    cell.icon(item.icon).markup().tooltip(&item.about).draggable()
}

impl Game for Camp {
    fn update(&mut self, tick: &Tick) {
        self.ui.update(tick).row(|ui| {
            let bag = ui.panel("Bag", |ui| {
                let bag = ui.slots(4, &mut self.bag, show);
                ui.color(Color::RED).bar(self.health);
                bag
            });
            let chest = ui.panel("Chest", |ui| {
                let chest = ui.slots(3, &mut self.chest, show);
                if ui.confirm("Empty it", "Throw away all that is in the chest?") {
                    self.chest = Default::default();
                }
                chest
            });
            if let Some((here, there)) = bag.traded_with(chest) {
                std::mem::swap(&mut self.bag[here], &mut self.chest[there]);
            }
            if let Some(food) = bag.chosen.and_then(|cell| self.bag[cell].take_if(|item| item.heals > 0.0)) {
                self.health = (self.health + food.heals).min(1.0);
            }
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x2a1f45), Color::hex(0x8a4a3a));
        canvas.ui(&self.ui);
    }
}

fn camp() -> Camp {
    let item = |name, about: &str, heals| Some(Item { icon: Sprite::named(name), about: about.to_owned(), heals });
    let mut camp = Camp { health: 0.3, ..Camp::default() };
    camp.bag[0] = item("sword", "<color=gold>Old sword</>\nIt has seen better days.", 0.0);
    camp.bag[1] = item("heart", "<color=pink>Heart</>\nEat it to heal.", 0.4);
    camp.bag[5] = item("key", "<color=gold>Brass key</>\nBut to which door?", 0.0);
    camp.chest[0] = item("gem", "<wave><color=sky>Sea gem</></>\nWorth a ship.", 0.0);
    camp.chest[4] = camp.bag[1].clone();
    camp
}

hoiho::main!(Config::new("Inventory").size(320, 180), |_| camp());

#[cfg(test)]
#[path = "tests/inventory.rs"]
mod tests;
