//! Tiled's text objects.

use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Anchor, Canvas, Color, Font};

use crate::support::{Level, tmx};

const AREA: Rect = Rect { min: Vec2::ZERO, max: vec2(64.0, 64.0) };
const FONT: &str = "info size=2\ncommon lineHeight=2 base=2\npage id=0 file=\"../letters.png\"\n\
                    char id=72 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2";

fn level(object: &str, text: &str) -> Level {
    let objects = format!(
        r#"<objectgroup><object {object} width="40" height="30"><text {text}>Hi there</text></object></objectgroup>"#
    );
    Level::of(&[("a.tmx", tmx(r#"width="32" height="32""#, &objects)), ("fonts/TinyType-Regular.fnt", FONT.into())])
}

#[track_caller]
fn expect(text: &str, draw: impl FnOnce(&mut Canvas)) {
    let level = level(r#"x="10" y="20""#, text);
    let drawn = level.pixels(AREA, 0, |canvas| canvas.map(&level.map));
    assert!(drawn.iter().any(|pixel| *pixel != 0) && drawn == level.pixels(AREA, 0, draw));
}

#[test]
fn a_text_has_its_colour_its_place_in_its_box_and_its_font() {
    expect("", |canvas| _ = canvas.text("Hi there", vec2(10.0, 20.0)).color(Color::BLACK));
    expect(r##"color="#ff0000" halign="right" valign="bottom" wrap="1" pixelsize="22""##, |canvas| {
        let (font, red) = (Font::BUILT_IN.size(24.0), Color::rgb(255, 0, 0));
        canvas.text("Hi there", vec2(50.0, 50.0)).font(font).color(red).anchor(Anchor::BOTTOM_RIGHT).wrap(40.0);
    });
    expect(r#"fontfamily="Tiny Type" pixelsize="8""#, |canvas| {
        canvas
            .text("Hi there", vec2(10.0, 20.0))
            .font(Font::named("fonts/TinyType-Regular").size(8.0))
            .color(Color::BLACK);
    });
}

#[test]
fn a_text_turns_about_its_corner() {
    let [upright, turned] = [r#"x="0" y="0""#, r#"x="64" y="0" rotation="90""#].map(|object| {
        let level = level(object, "");
        level.pixels(AREA, 0, |canvas| canvas.map(&level.map))
    });
    assert!(upright.iter().any(|pixel| *pixel != 0));
    assert!((0..64 * 64).all(|at| upright[at] == turned[at % 64 * 64 + 63 - at / 64]));
}
