//! Shows what tests want to know as plain colours, and keeps the name in a save.

use hoiho::prelude::*;

const NAME: Save<String> = Save::named("name");
const COLORS: [(&str, Color); 3] =
    [("en", Color::rgb(0, 0, 255)), ("de", Color::rgb(255, 255, 0)), ("he", Color::rgb(0, 255, 255))];

#[state]
struct Hero {
    body: Body,
    speed: f32,
}

#[state]
struct Probe {
    hero: Hero,
    name: String,
    names_entered: u32,
    /// 1 opens it, and 2 the settings.
    form: Option<Ui>,
    settings: Option<Menu>,
}

impl Game for Probe {
    fn update(&mut self, tick: &Tick) {
        tick.show_touch_controls(false);
        if let Some(form) = &mut self.form {
            if form.update(tick).at(Anchor::TOP_LEFT, |ui| ui.width(200.0).text_field(tr("name"), &mut self.name, 20)) {
                self.names_entered += 1;
                tick.save(NAME, &format!("<<{}>>", self.name));
            }
        } else if let Some(menu) = &mut self.settings {
            menu.update(tick, tr("only-english")).settings();
        }
        let Hero { body, speed } = &mut self.hero;
        body.teleport((body.feet() + Vec2::X * tick.player(0).horizontal() * *speed).min(vec2(300.0, 999.0)));
        tick.debug().color(Color::rgb(255, 0, 255)).rect(Rect::new(280.0, 20.0, 20.0, 20.0));
        if tick.pressed(Key::Digit1) {
            self.form = Some(Ui::default());
        }
        if tick.pressed(Key::Digit2) {
            self.settings = Some(Menu::default());
        }
        if tick.pressed(Key::Digit3) {
            tick.quit();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        let language = COLORS.iter().find(|(code, _)| *code == canvas.language()).map(|(_, color)| *color);
        canvas.rect(
            Rect::new(300.0, 80.0, 20.0, 20.0),
            Color::rgb(self.names_entered as u8, canvas.composing().len() as u8, 0),
        );
        canvas.rect(self.hero.body.rect(), Color::rgb(255, 0, 0));
        self.form.iter().for_each(|form| canvas.ui(form));
        self.settings.iter().for_each(|menu| canvas.menu(menu));
        canvas.rect(Rect::new(300.0, 60.0, 20.0, 20.0), language.unwrap_or(Color::BLACK));
        if let Some(place) = canvas.pointer().filter(|_| self.form.is_some()) {
            canvas.hide_pointer();
            canvas.rect(Rect::around(place, Vec2::splat(6.0)), Color::rgb(0, 255, 0));
        }
    }
}

fn config() -> Config {
    Config::new("Probe").size(320, 180)
}

fn probe(_: &Start) -> Probe {
    let hero = Hero { body: Body::new(vec2(20.0, 140.0), vec2(20.0, 20.0)), speed: 0.0 };
    Probe { hero, name: String::new(), names_entered: 0, form: None, settings: None }
}

hoiho::main!(config(), probe);

#[cfg(test)]
mod tests;
