//! How a menu or a screen looks and sounds.

use hoiho_draw::Color;
use serde::{Deserialize, Serialize};

use crate::assets::font::Font;
use crate::assets::sound::Sound;
use crate::draw::Sprite;
use crate::kit::Ease;

/// How a menu or a screen looks and sounds. Start from [`Skin::DEFAULT`], and chain what differs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Skin {
    pub(super) font: Font,
    pub(super) text: Color,
    pub(super) panel: Color,
    pub(super) edge: Color,
    pub(super) accent: Color,
    pub(super) on_accent: Color,
    pub(super) shade: Color,
    pub(super) panel_sprite: Option<(Sprite, u16)>,
    pub(super) focus_sprite: Option<(Sprite, u16)>,
    pub(super) width: f32,
    pub(super) row_height: Option<f32>,
    pub(super) sounds: Option<[Sound; 3]>,
    #[serde(default, rename = "button_sprite+", skip_serializing_if = "Option::is_none")]
    pub(super) button_sprite: Option<(Sprite, u16)>,
    #[serde(default, rename = "cell_sprite+", skip_serializing_if = "Option::is_none")]
    pub(super) cell_sprite: Option<(Sprite, u16)>,
    #[serde(default, rename = "cell_size+", skip_serializing_if = "Option::is_none")]
    pub(super) cell_size: Option<f32>,
    #[serde(default, rename = "entrance+", skip_serializing_if = "Option::is_none")]
    pub(super) entrance: Option<(f32, Ease)>,
    #[serde(default, rename = "letters_a_second+", skip_serializing_if = "Option::is_none")]
    pub(super) letters_a_second: Option<u32>,
}

/// An occasion for one of a skin's sounds.
#[derive(Clone, Copy)]
pub(super) enum Cue {
    Move,
    Choose,
    Back,
}

impl Skin {
    /// White and gold on dark blue, in the built-in font, and silent.
    pub const DEFAULT: Self = Self {
        font: Font::BUILT_IN,
        text: Color::WHITE,
        panel: Color::hex(0x1b2547),
        edge: Color::hex(0x5572b8),
        accent: Color::GOLD,
        on_accent: Color::NAVY,
        shade: Color::BLACK.opacity(0.35),
        panel_sprite: None,
        focus_sprite: None,
        width: 140.0,
        row_height: None,
        sounds: None,
        button_sprite: None,
        cell_sprite: None,
        cell_size: None,
        entrance: None,
        letters_a_second: None,
    };

    /// The font. Rows, margins, switches and sliders grow with it.
    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The colour of the rows' text.
    pub const fn text(self, color: Color) -> Self {
        Self { text: color, ..self }
    }

    /// The colours of the panel and of the line round it.
    pub const fn panel(self, fill: Color, edge: Color) -> Self {
        Self { panel: fill, edge, ..self }
    }

    /// The colour of the title, of values, and of the bar that marks the focus; and the colour of text on that bar.
    pub const fn accent(self, accent: Color, text_on_it: Color) -> Self {
        Self { accent, on_accent: text_on_it, ..self }
    }

    /// What is laid over the whole screen behind the panel. [`Color::TRANSPARENT`] leaves the game as it is.
    pub const fn shade(self, color: Color) -> Self {
        Self { shade: color, ..self }
    }

    /// A picture for the panel, stretched but for a border of so many pixels.
    pub const fn panel_sprite(self, sprite: Sprite, border: u16) -> Self {
        Self { panel_sprite: Some((sprite, border)), ..self }
    }

    /// A picture for the bar that marks the focus, stretched but for a border of so many pixels.
    pub const fn focus_sprite(self, sprite: Sprite, border: u16) -> Self {
        Self { focus_sprite: Some((sprite, border)), ..self }
    }

    /// A picture for the buttons, cards and tabs of a [`Ui`](crate::Ui), stretched in the same way.
    pub const fn button_sprite(self, sprite: Sprite, border: u16) -> Self {
        Self { button_sprite: Some((sprite, border)), ..self }
    }

    /// A picture for the cells of a grid, stretched in the same way.
    pub const fn cell_sprite(self, sprite: Sprite, border: u16) -> Self {
        Self { cell_sprite: Some((sprite, border)), ..self }
    }

    /// The side of a grid's cell. The default is two of the font's lines, which is 24 for the built-in font.
    pub const fn cell_size(self, side: f32) -> Self {
        Self { cell_size: Some(side), ..self }
    }

    /// How the parts of a [`Ui`](crate::Ui) rise and fade into view. The default is an eighth of a second, and [`Ease::Out`].
    pub const fn entrance(self, seconds: f32, ease: Ease) -> Self {
        Self { entrance: Some((seconds, ease)), ..self }
    }

    /// How quickly a dialogue box shows its letters. The default is 45 a second.
    pub const fn letters_a_second(self, letters: u32) -> Self {
        Self { letters_a_second: Some(letters), ..self }
    }

    /// A menu's least width, 140 by default. It grows to fit its rows.
    pub const fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// The height of a row. The default is five thirds of the font's line, which is 20 for the built-in font.
    pub const fn row_height(self, height: f32) -> Self {
        Self { row_height: Some(height), ..self }
    }

    /// The sounds for moving the focus or changing a value, for choosing, and for going back.
    pub const fn sounds(self, moved: Sound, chosen: Sound, back: Sound) -> Self {
        Self { sounds: Some([moved, chosen, back]), ..self }
    }

    pub(super) fn play(&self, tick: &crate::sim::Tick, cue: Cue) {
        if let Some(sounds) = self.sounds {
            tick.play(sounds[cue as usize]);
        }
    }
}

impl Default for Skin {
    fn default() -> Self {
        Self::DEFAULT
    }
}
