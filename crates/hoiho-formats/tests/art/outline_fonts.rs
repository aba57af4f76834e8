use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Color, Font};

use crate::make::font::{Curves, Kerning, font, with_layers, with_ligature, with_picture, with_symbols, with_weights};
use crate::support::{Scene, load, png, refusal, survives_damage};

pub const BOXES: Font = Font::named("boxes").size(10.0);
/// Lifts a line so that the top of an A is at the top of the screen.
pub const RAISED: Vec2 = vec2(0.0, -5.0);

pub fn boxes() -> Scene {
    load(&[("boxes.ttf", &font(Curves::TrueType, Kerning::OldTable))]).unwrap()
}

fn covered(pixels: &[u32]) -> f32 {
    pixels.iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

#[test]
fn both_kinds_of_curves_put_glyphs_on_the_baseline_at_their_advance() {
    for (name, curves) in [("boxes.TTF", Curves::TrueType), ("boxes.otf", Curves::Compact)] {
        let mut scene = load(&[(name, &font(curves, Kerning::OldTable))]).unwrap();
        scene.expect("...ww...ww/.w.ww...ww/.w.ww...ww/.w........", |canvas| {
            _ = canvas.text("VA A", RAISED).font(BOXES)
        });
    }
}

#[test]
fn a_round_glyph_covers_its_area() {
    // Four parabolas in a square cover five sixths of it.
    for (curves, share) in [(Curves::TrueType, 5.0 / 6.0), (Curves::Compact, std::f32::consts::FRAC_PI_4)] {
        let mut scene = load(&[("boxes.ttf", &font(curves, Kerning::OldTable))]).unwrap();
        let pixels = scene.pixels((100, 100), |canvas| _ = canvas.text("企", Vec2::ZERO).font(BOXES.size(100.0)));
        assert!((covered(&pixels) / 6400.0 - share).abs() < 0.01, "{}", covered(&pixels));
    }
}

#[test]
fn kerning_comes_from_pairs_or_classes_once_or_else_from_the_old_table() {
    for (kerning, width) in [(Kerning::OldTable, 5.0), (Kerning::Pairs, 4.0), (Kerning::Classes, 3.0)] {
        let scene = load(&[("boxes.ttf", &font(Curves::TrueType, kerning))]).unwrap();
        let widths = scene.ask(|tick| ["AV", "VA", "AA"].map(|pair| tick.measure(pair).font(BOXES).size().x));
        assert_eq!(widths.unwrap(), [width, 6.0, 6.0]);
    }
    boxes().expect("ww../ww.w", |canvas| _ = canvas.text("AV", RAISED).font(BOXES));
}

#[test]
fn a_ligature_is_one_glyph_and_two_letters() {
    let mut scene = load(&[("boxes.ttf", &with_ligature())]).unwrap();
    scene.expect("www./www./www./www.", |canvas| _ = canvas.text("AA", vec2(0.0, -4.0)).font(BOXES));
    assert_eq!(scene.ask(|tick| tick.measure("AA").font(BOXES).letters()).unwrap(), 2);
}

#[test]
fn a_variable_font_is_regular_unless_asked_and_any_other_is_thickened() {
    let mut scene = load(&[("boxes.ttf", &with_weights())]).unwrap();
    for (font, row) in [(BOXES.weight(100), "ww.ww....."), (BOXES, "wwwww.wwww"), (BOXES.weight(900), "wwwwwwww.w")] {
        scene.expect(row, |canvas| _ = canvas.text("AA", RAISED).font(font));
    }
    scene.expect("wwwww.wwwwwwww.", |canvas| _ = canvas.text("A<b>A</b>", RAISED).font(BOXES).markup());
    let ink = |font: Font| {
        covered(&boxes().pixels((99, 99), |canvas| _ = canvas.text("A", Vec2::ZERO).font(font.size(96.0))))
    };
    assert!(ink(BOXES.weight(700)) > 1.15 * ink(BOXES) && ink(BOXES.weight(500)) == ink(BOXES));
}

#[test]
fn glyphs_with_colours_keep_them_in_a_text_of_any_colour() {
    for (bytes, picture) in
        [(with_layers(), "rrr./bbr./bbr./bbr."), (with_picture(&png("rg/b.")), "..../..../rg../b...")]
    {
        let mut scene = load(&[("boxes.ttf", &bytes)]).unwrap();
        scene.expect(picture, |canvas| _ = canvas.text("x", vec2(0.0, -4.0)).font(BOXES).color(Color::BLACK));
        scene.expect("kk", |canvas| _ = canvas.text("A", RAISED).font(BOXES).color(Color::BLACK));
    }
}

#[test]
fn glyphs_are_made_at_the_density_of_the_surface() {
    let large = boxes().pixels((30, 30), |canvas| _ = canvas.text("企", Vec2::ZERO).font(BOXES.size(30.0)));
    let mut dense = boxes();
    dense.density = 3.0;
    assert_eq!(dense.pixels((30, 30), |canvas| _ = canvas.text("企", Vec2::ZERO).font(BOXES)), large);
    assert_eq!(boxes().pixels((30, 30), |canvas| _ = canvas.text("企", Vec2::ZERO).font(BOXES).scale(3.0)), large);
}

#[test]
fn small_letters_end_on_a_whole_pixel_and_keep_their_fractional_advance() {
    let rows = "......./www?ww?/www?ww?/www?ww?/www?ww?/.......";
    boxes().expect(rows, |canvas| _ = canvas.text("xx", vec2(0.0, -3.0)).font(BOXES));
    // At this size the letter is 5.2 pixels high, on a baseline 10.4 down.
    boxes().expect("./w/w/w/w/w/.", |canvas| _ = canvas.text("x", vec2(0.0, -4.0)).font(BOXES.size(13.0)));
}

#[test]
fn an_outline_is_as_wide_as_asked_and_lies_behind_every_letter() {
    let mut scene = boxes();
    scene.expect("kkwwkwwkk.", |canvas| {
        canvas.text("AA", vec2(2.0, -6.0)).font(BOXES).outline(Color::BLACK).outline_width(2.0);
    });
    scene.expect(".kwwk.", |canvas| _ = canvas.text("A", vec2(2.0, -6.0)).font(BOXES).outline(Color::BLACK));
}

#[test]
fn text_larger_than_the_cache_makes_is_stretched_to_its_true_size() {
    let row = boxes().pixels((500, 1), |canvas| _ = canvas.text("A", vec2(20.0, -1300.0)).font(BOXES.size(2000.0)));
    assert!((covered(&row) - 400.0).abs() < 2.0 && row[10] == 0 && row[30] == u32::MAX, "{}", covered(&row));
}

#[test]
fn a_bad_font_is_refused_with_the_cause() {
    let bytes = font(Curves::TrueType, Kerning::Pairs);
    assert!((1..bytes.len()).all(|length| load(&[("a.ttf", &bytes[..length])]).is_err()));
    assert_eq!(refusal(&[("a.ttf", &bytes[..300])]), "a.ttf: the font is cut off");
    assert_eq!(refusal(&[("a.otf", b"<html>Not found")]), "a.otf: this is not a whole TrueType or OpenType font");
    assert!(refusal(&[("a.ttf", b"wOF2 and so on")]).contains("WOFF"));
    for (table, cause) in [(b"hhea", "\"hhea\" table is missing or damaged"), (b"glyf", "has no outlines")] {
        let mut without = bytes.clone();
        without[bytes.windows(4).position(|tag| tag == table).unwrap() + 3] += 1;
        assert!(refusal(&[("a.ttf", &without)]).contains(cause), "{cause}");
    }
}

#[test]
fn a_damaged_font_does_no_harm() {
    let plain = [font(Curves::TrueType, Kerning::Pairs), font(Curves::Compact, Kerning::Classes)];
    for bytes in plain.into_iter().chain([with_ligature(), with_layers(), with_picture(&png("r")), with_weights()]) {
        survives_damage("boxes.ttf", &bytes, |canvas| _ = canvas.text("AAVx企", Vec2::ZERO).font(BOXES));
    }
}

#[test]
fn a_symbol_font_answers_to_plain_letters_whether_or_not_it_says_what_it_is() {
    for kind in [[3, 0], [0, 4]] {
        let mut scene = load(&[("boxes.ttf", &with_symbols(kind))]).unwrap();
        scene.expect("ww.ww.", |canvas| _ = canvas.text("A\u{f041}", RAISED).font(BOXES));
    }
}
