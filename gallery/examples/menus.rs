//! A menu, the ready-made settings, and a save: dress a pet, and find it again at the next start.
//!
//! The arrows move and change, Enter chooses, and Esc goes back. A pad, the mouse and a finger work too.

use hoiho::prelude::*;

const PET: Save<Pet> = Save::named("pet");
const BLOB: Sprite = Sprite::named("blob").grid(16, 16);
const CROWN: Sprite = Sprite::named("crown");
const BLIP: Sound = Sound::named("sounds/blip");
const SKIN: Skin = Skin::DEFAULT
    .panel_sprite(Sprite::named("panel"), 4)
    .shade(Color::TRANSPARENT)
    .row_height(18.0)
    .sounds(BLIP, BLIP.pitch(1.5), BLIP.pitch(0.75));

#[state]
#[derive(PartialEq)]
struct Pet {
    name: String,
    color: Color,
    size: f32,
    has_crown: bool,
}

impl Default for Pet {
    fn default() -> Self {
        Self { name: "Pudding".to_owned(), color: Color::GREEN, size: 4.0, has_crown: false }
    }
}

#[state]
struct Parlour {
    menu: Menu,
    pet: Pet,
}

impl Game for Parlour {
    fn update(&mut self, tick: &Tick) {
        tick.play_music(Music::named("music/calm"));
        let before = self.pet.clone();

        let mut menu = self.menu.update(tick, "Pet parlour");
        menu.text_field("Name", &mut self.pet.name, 10);
        menu.choice(
            "Flavour",
            &mut self.pet.color,
            &[(Color::GREEN, "Lime"), (Color::PINK, "Rose"), (Color::SKY, "Ice")],
        );
        menu.slider("Size", &mut self.pet.size, 2.0..=7.0);
        menu.switch("Crown", &mut self.pet.has_crown);
        // The engine stores the settings by itself.
        menu.page("Settings", |page| page.settings());
        if menu.button("Start over") {
            self.pet = Pet::default();
        }

        if self.pet != before {
            tick.save(PET, &self.pet);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_down(canvas.screen(), Color::hex(0x5a3a8f), Color::hex(0xf0a58a));
        canvas.rect(Rect::new(0.0, 136.0, 320.0, 44.0), Color::hex(0x563528));
        let (feet, Pet { name, color, size, has_crown }) = (vec2(250.0, 146.0), &self.pet);
        canvas.sprite(BLOB, feet).anchor(Anchor::BOTTOM).scale(*size).tint(*color);
        if *has_crown {
            canvas.sprite(CROWN, feet - vec2(0.0, 10.0 * size)).anchor(Anchor::BOTTOM).scale(*size);
        }
        canvas.text(name, feet + vec2(0.0, 8.0)).anchor(Anchor::TOP).outline(Color::NAVY);
        canvas.menu(&self.menu);
    }
}

hoiho::main!(Config::new("Menus").size(320, 180), |start| Parlour {
    menu: Menu::new(SKIN).at(vec2(96.0, 90.0)),
    pet: start.load(PET).unwrap_or_default(),
});
