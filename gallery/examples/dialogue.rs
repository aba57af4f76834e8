//! A dialogue box with rich text, in three languages. The words are in `assets/languages`.
//!
//! Enter goes on, and Esc opens the settings, which offer the languages. It needs the feature `translations`.

use hoiho::prelude::*;

const OWL: Sprite = Sprite::named("owl");

#[state]
enum Talk {
    Greeting,
    Bargain,
    Farewell { has_paid: bool },
}

#[state]
struct Tollgate {
    talk: Talk,
    name: String,
    gems: u32,
    ui: Ui,
    settings: Option<Menu>,
}

impl Game for Tollgate {
    fn update(&mut self, tick: &Tick) {
        if let Some(menu) = &mut self.settings {
            let mut menu = menu.update(tick, tr("settings"));
            menu.text_field(tr("your-name"), &mut self.name, 12);
            menu.settings();
            if menu.back() {
                self.settings = None;
            }
            return;
        }
        let mut ui = self.ui.update(tick);
        ui.at(Anchor::TOP_LEFT, |ui| ui.markup().text(tr("purse").with("count", self.gems)));
        ui.icon(OWL).markup();
        match self.talk {
            // Whatever the player is called, it is never read as markup.
            Talk::Greeting => {
                if ui.dialogue(tr("owl"), tr("greeting").with("name", &self.name)) {
                    self.talk = Talk::Bargain;
                }
            }
            Talk::Bargain => {
                if let Some(answer) = ui.dialogue_with(tr("owl"), tr("bargain"), &[tr("pay"), tr("refuse")]) {
                    let has_paid = answer == 0 && self.gems > 0;
                    self.gems -= u32::from(has_paid);
                    self.talk = Talk::Farewell { has_paid };
                }
            }
            Talk::Farewell { has_paid } => {
                if ui.dialogue(tr("owl"), if has_paid { tr("thanks") } else { tr("anger") }) {
                    self.talk = Talk::Greeting;
                }
            }
        }
        if tick.any_player().pressed(Button::Pause) {
            self.settings = Some(Menu::default());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x1f4f43), Color::NAVY);
        canvas.sprite(OWL, vec2(160.0, 60.0)).scale(4.0);
        match &self.settings {
            Some(menu) => canvas.menu(menu),
            None => canvas.ui(&self.ui),
        }
    }
}

hoiho::main!(Config::new("Dialogue").size(320, 180), |_| Tollgate {
    talk: Talk::Greeting,
    name: "Robin".to_owned(),
    gems: 2,
    ui: Ui::default(),
    settings: None,
});
