use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Align, Anchor, Canvas, Color, Font, Random};
use hoiho_draw::Surface;

use crate::make::font::{Curves, Kerning, font};
use crate::outline_fonts::{BOXES, RAISED, boxes};
use crate::support::{Scene, load, png};

/// In this font an A is 3 wide and a space 2, and a line is 10 high.
fn size(text: &str, wrap: f32) -> Vec2 {
    boxes().ask(|tick| tick.measure(text).font(BOXES).wrap(wrap).size()).unwrap()
}

fn quads(scene: &mut Scene, draw: impl FnOnce(&mut Canvas)) -> usize {
    scene.recorder.still(Surface::logical(200, 100), 0, draw).screen.quads.len()
}

#[test]
fn lines_break_between_words_and_the_space_there_counts_for_neither() {
    assert_eq!(size("AA A AAA", 22.0), vec2(22.0, 10.0));
    assert_eq!(size("AA A AAA", 21.0), vec2(11.0, 20.0));
    assert_eq!(size("AA    A AAA", 9.0), vec2(9.0, 30.0));
    assert_eq!(size("A\u{a0}A A", 12.0), vec2(8.0, 20.0));
}

#[test]
fn chinese_breaks_between_letters_and_a_long_word_anywhere() {
    assert_eq!(size("A企企企", 22.0), vec2(20.0, 20.0));
    assert_eq!(size("A AAAAA", 10.0), vec2(9.0, 30.0));
    for too_narrow in [1.0, 0.0, -5.0] {
        assert_eq!(size("AAA", too_narrow), vec2(3.0, 30.0));
    }
}

#[test]
fn line_ends_tabs_and_spaces_are_measured() {
    let whole = |text| size(text, f32::INFINITY);
    assert_eq!([whole(""), whole("A "), whole("A\n")], [Vec2::ZERO, vec2(5.0, 10.0), vec2(3.0, 10.0)]);
    assert_eq!([whole("A\n\nAA"), whole("A\r\n\r\nAA")], [vec2(6.0, 30.0); 2]);
    assert_eq!([whole("\tA").x, whole("AA\tA").x, whole("A A\tA").x], [11.0, 11.0, 19.0]);
    assert_eq!(boxes().ask(|tick| tick.measure("A\tA\tA AA").font(BOXES).wrap(20.0).size()).unwrap(), vec2(19.0, 20.0));
    let spaced = boxes().ask(|tick| tick.measure("A\nA\nA").font(BOXES).line_spacing(1.5).size());
    assert_eq!(spaced.unwrap().y, 40.0);
}

#[test]
fn a_text_fits_the_width_that_it_was_measured_at() {
    let (scene, mut random) = (boxes(), Random::new(3));
    let check = scene.ask(|tick| {
        for _ in 0..300 {
            let text: String = (0..40).map(|_| ['A', 'V', 'x', ' ', '企', 'é'][random.range(0..6_usize)]).collect();
            let font = BOXES.size(random.range(5.0..40.0));
            let (whole, width) = (tick.measure(&text).font(font).size(), random.range(45.0..200.0));
            assert_eq!(tick.measure(&text).font(font).wrap(whole.x).size(), whole);
            assert!(tick.measure(&text).font(font).wrap(width).size().x < width + 0.02);
        }
    });
    check.unwrap();
}

#[test]
fn draw_measures_as_update_does_at_any_density() {
    let (mut scene, font) = (boxes(), BOXES.size(13.7));
    let in_update = scene.ask(|tick| tick.measure("xAV 企x é").font(font).wrap(25.0).size()).unwrap();
    scene.density = 2.7;
    scene.pixels((1, 1), |canvas| assert_eq!(canvas.measure("xAV 企x é").font(font).wrap(25.0).size(), in_update));
}

#[test]
fn lines_are_aligned_as_the_anchor_is_unless_told_otherwise() {
    let mut scene = boxes();
    let mut expect = |short_line: &str, x: f32, change: fn(&mut hoiho_core::TextOptions)| {
        let picture = format!("{short_line}/{short_line}/{short_line}/........./ww.ww.ww.");
        scene.expect(&picture, |canvas| {
            change(canvas.text("A\nAAA", RAISED + vec2(x, 0.0)).font(BOXES).line_spacing(0.4))
        });
    };
    expect("ww.......", 0.0, |_| {});
    expect("...ww....", 0.0, |text| _ = text.align(Align::Center));
    expect("......ww.", 9.0, |text| _ = text.anchor(Anchor::TOP_RIGHT));
    expect("ww.......", 9.0, |text| _ = text.anchor(Anchor::TOP_RIGHT).align(Align::Left));
    expect("......ww.", -11.0, |text| _ = text.wrap(20.0).align(Align::Right));
}

#[test]
fn soft_hyphens_and_other_invisible_marks_are_not_drawn_and_take_no_room() {
    for font in [Font::BUILT_IN, BOXES] {
        let draw = |text| boxes().pixels((40, 30), |canvas| _ = canvas.text(text, Vec2::ZERO).font(font).wrap(13.0));
        assert_eq!(draw("\u{feff}A\u{ad}V\u{200d}AA\u{ad}AA\u{fe0f}\u{7}"), draw("AVAAAA"));
    }
}

#[test]
fn a_missing_letter_comes_from_the_first_fallback_that_has_it_on_the_same_baseline() {
    let (bitmap, outlines) = (include_bytes!("samples/text.fnt"), font(Curves::Compact, Kerning::OldTable));
    let mut scene = load(&[("tiny.fnt", bitmap), ("page.png", &png("r.r/rrr")), ("boxes.otf", &outlines)]).unwrap();
    let font = Font::named("tiny").size(20.0).fallback("boxes");
    let width = |text| scene.ask(|tick| tick.measure(text).font(font).size().x).unwrap();
    // The é is the built-in font's, at twice its size.
    assert_eq!(["A", "x", "é", "☃"].map(width), [15.0, 7.0, 8.0, 10.0]);
    scene.expect("wwwwww.rrrrrrrrrr./..................", |canvas| _ = canvas.text("xA", vec2(0.0, -14.0)).font(font));
}

#[test]
fn a_letter_that_no_font_has_is_a_box() {
    let rows = "wwwww/w...w/w...w/w...w/w...w/w...w/wwwww";
    load(&[]).unwrap().expect(rows, |canvas| _ = canvas.text("企", vec2(0.0, -3.0)));
}

#[test]
fn a_missing_font_falls_back_and_is_reported_once() {
    let mut scene = boxes();
    let mut draw = |font| scene.pixels((30, 20), |canvas| _ = canvas.text("AV", Vec2::ZERO).font(font));
    assert_eq!(draw(Font::named("boxse").size(14.0)), draw(Font::BUILT_IN));
    assert_eq!(draw(Font::named("boxse").size(10.0).fallback("boxes")), draw(BOXES));
    assert_eq!(scene.warnings(), ["assets: there is no font named \"boxse\"; did you mean \"boxes\"?"]);
}

#[test]
fn a_stored_font_is_the_same_font() {
    let font = BOXES.fallback("other");
    assert_eq!(serde_json::from_str::<Font>(&serde_json::to_string(&font).unwrap()).unwrap(), font);
}

#[test]
fn the_built_in_outline_is_the_letters_moved_to_all_eight_sides_at_one_more_quad_each() {
    let (mut scene, text, at) = (load(&[]).unwrap(), "Hg 1é!", vec2(2.0, 2.0));
    let by_hand = scene.pixels((90, 32), |canvas| {
        for step in 0..9 {
            canvas
                .text(text, at + vec2((step % 3 - 1) as f32, (step / 3 - 1) as f32) * 2.0)
                .scale(2.0)
                .color(Color::RED);
        }
        canvas.text(text, at).scale(2.0);
    });
    assert_eq!(scene.pixels((90, 32), |canvas| _ = canvas.text(text, at).scale(2.0).outline(Color::RED)), by_hand);
    assert_eq!(quads(&mut scene, |canvas| _ = canvas.text(text, at).outline(Color::RED)), 10);
}

#[test]
fn texts_are_sorted_by_their_bottom_edges() {
    boxes().expect("rr", |canvas| {
        canvas.sorted_by_y(|canvas| {
            canvas.text("A", RAISED).font(BOXES).color(Color::rgb(255, 0, 0));
            canvas.text("A", RAISED - Vec2::Y).font(BOXES);
        });
    });
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut scene = boxes();
    let mut frame = |score: u32| {
        quads(&mut scene, |canvas| {
            let below = canvas.measure(format_args!("Score {score}")).size();
            canvas.text(format_args!("Score {score}"), Vec2::ZERO).outline(Color::BLACK);
            canvas.text("AV x 企 é AAA", below).font(BOXES.fallback("gone")).wrap(20.0).outline(Color::RED);
        })
    };
    let first = frame(1234);
    assert_eq!(allocation_counter::measure(|| assert_eq!(frame(4321), first)).count_total, 0);
}

#[test]
fn text_that_keeps_changing_size_stays_in_bounded_memory_and_stays_right() {
    let mut scene = boxes();
    let small = |scene: &mut Scene| scene.pixels((20, 10), |canvas| _ = canvas.text("A企", Vec2::ZERO).font(BOXES));
    let before = small(&mut scene);
    let memory = allocation_counter::measure(|| {
        for size in 260..380 {
            quads(&mut scene, |canvas| _ = canvas.text("企", Vec2::ZERO).font(BOXES.size(size as f32)));
        }
    });
    assert!(memory.bytes_current < 17 << 20 && memory.bytes_total > 40 << 20, "{memory:?}");
    assert_eq!(small(&mut scene), before);
}

#[test]
fn a_long_text_costs_quads_only_where_it_is_seen() {
    let text = "A ".repeat(20_000);
    assert_eq!(quads(&mut boxes(), |canvas| _ = canvas.text(&text, Vec2::ZERO).font(BOXES).wrap(1000.0)), 41 * 10);
}

#[test]
fn strange_numbers_are_harmless() {
    let (mut scene, mut random) = (boxes(), Random::new(11));
    let numbers = [0.0, -2.0, 1e-30, 1.0, 9.0, 3e38, f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1.0, 9.0];
    for round in 0..1500 {
        let [size, scale, wrap, spacing, outline, x] = [(); 6].map(|()| numbers[random.range(0..numbers.len())]);
        let font = [BOXES, Font::BUILT_IN][round % 2].size(size);
        let count = quads(&mut scene, |canvas| {
            let mut text = canvas.text("A\tV\nx", vec2(x, 0.0));
            text.font(font).scale(scale).wrap(wrap).line_spacing(spacing).outline(Color::RED).outline_width(outline);
        });
        let can_be_seen = size > 0.0 && scale > 0.0 && [size, scale, x].iter().all(|number| number.is_finite());
        assert!(count <= if can_be_seen { 6 } else { 0 }, "{size} {scale} {x}");
    }
}
