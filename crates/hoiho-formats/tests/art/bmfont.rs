use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Color, Font};

use crate::make::{longs, words};
use crate::support::{Scene, load, png, refusal, saved_in_other_ways, survives_damage};

const TEXT: &str = include_str!("samples/text.fnt");
const XML: &str = include_str!("samples/xml.fnt");
const PAGE: &str = "w.w/www";
const FONT: Font = Font::named("a");

fn binary() -> Vec<u8> {
    let block = |kind: u8, content: Vec<u8>| [vec![kind], longs(&[content.len() as i64]), content].concat();
    let letter = |code: i64, numbers: [i32; 7]| [longs(&[code]), words(&numbers), vec![0, 15]].concat();
    let letters =
        [letter(32, [0, 0, 0, 0, 0, 0, 2]), letter(65, [0, 0, 2, 2, 0, 1, 3]), letter(86, [2, 0, 1, 2, 1, 0, 3])];
    let blocks = [
        block(1, [words(&[-4]), vec![0; 13]].concat()),
        block(2, [words(&[4, 3, 3, 2, 1]), vec![0, 0, 4, 4, 4]].concat()),
        block(3, b"page.png\0".to_vec()),
        block(4, letters.concat()),
        block(5, [longs(&[65, 86]), words(&[-1])].concat()),
    ];
    [b"BMF\x03".to_vec(), blocks.concat()].concat()
}

fn open(font: &[u8], page: &[u8]) -> Scene {
    load(&[("a.fnt", font), ("page.png", page)]).unwrap()
}

#[track_caller]
fn expect_sample(mut scene: Scene) {
    scene.expect("...w...../w..w...w./ww.....ww/........./.w......./.w.......", |canvas| {
        canvas.text("AV A\nV", Vec2::ZERO).font(FONT);
    });
}

#[test]
fn the_three_encodings_draw_the_same_however_they_were_saved() {
    let odd_values =
        TEXT.replace("char id=65 ", "char letter=\"\"\" empty= id=65\t").replace("xadvance=2", "xadvance=2.0");
    let shouted = TEXT.to_uppercase().replace("PAGE.PNG", "page.png");
    let with_doctype = XML.replace("<font>", "<!DOCTYPE font>\n<font>").replace("id=\"65\"", "id='65' letter=\"&\"");
    let bare = XML.replace(" base=\"3\"", "").replace(" page=\"0\" chnl=\"15\"", "");
    let plain = [TEXT, XML, &bare, &odd_values, &shouted, &with_doctype].map(Vec::from);
    for font in plain.into_iter().chain([binary()]).chain(saved_in_other_ways(TEXT)).chain(saved_in_other_ways(XML)) {
        expect_sample(open(&font, &png(PAGE)));
    }
}

#[test]
fn an_xml_file_is_a_font_only_if_it_looks_like_one() {
    expect_sample(load(&[("a.XML", XML.as_bytes()), ("b.xml", b"<font>Hello"), ("page.png", &png(PAGE))]).unwrap());
}

#[test]
fn a_page_of_white_on_black_is_see_through_and_a_coloured_one_keeps_its_colours() {
    expect_sample(open(TEXT.as_bytes(), &png("wkw/www")));
    open(TEXT.as_bytes(), &png("rgw/bkw")).expect("../rg/bk", |canvas| _ = canvas.text("A", Vec2::ZERO).font(FONT));
}

#[test]
fn a_packed_font_has_glyphs_in_each_channel_even_where_the_opacity_is_zero() {
    let mut page = Vec::new();
    let mut encoder = png::Encoder::new(&mut page, 3, 2);
    encoder.set_color(png::ColorType::Rgba);
    let (red, alpha) = ([255, 0, 0, 0], [0, 0, 0, 255]);
    encoder.write_header().unwrap().write_image_data(&[red, alpha, alpha, red, red, alpha].concat()).unwrap();
    let font = TEXT.replace("packed=0", "packed=1").replacen("chnl=15", "chnl=8", 2).replace("chnl=15", "chnl=4");
    expect_sample(open(font.as_bytes(), &page));
}

#[test]
fn a_size_scales_the_pictures_and_an_outline_goes_round_them() {
    let mut scene = open(TEXT.as_bytes(), &png(PAGE));
    scene.expect("..../..../ww../ww../wwww", |canvas| _ = canvas.text("A", Vec2::ZERO).font(FONT.size(8.0)));
    scene.expect("kkk./krkk/krrk/kkkk", |canvas| {
        canvas.text("A", vec2(1.0, 0.0)).font(FONT).color(Color::rgb(255, 0, 0)).outline(Color::BLACK);
    });
}

#[test]
fn a_bad_font_is_refused_with_the_line_and_the_cause() {
    let refused = |font: &str| refusal(&[("a.fnt", font.as_bytes()), ("page.png", &png(PAGE))]);
    let changed = |from, to| refused(&TEXT.replacen(from, to, 1));
    assert_eq!(changed("x=2 ", "x=3 "), "a.fnt:6: the letter 86 is 1x2 at 3,0, not inside its 3x2 page");
    assert_eq!(changed("width=2 ", "width=600 "), "a.fnt:7: the letter 65 is 600x2, and the limit is 512x512");
    assert_eq!(changed("base=3", "base=NaN"), "a.fnt:2: base is \"NaN\", which is not a number up to 65535");
    assert_eq!(changed("page id=0", "page id=1"), "a.fnt:8: the letter 32 is on page 0, which is not listed");
    assert!(
        changed("page.png", "Page.png").starts_with("a.fnt:3: the font refers to \"Page.png\", which is not there")
    );
    assert_eq!(refused(&TEXT[..TEXT.find("height=2").unwrap()]), "a.fnt:6: \"char\" has no height");
    assert!(refused(&TEXT[..TEXT.find("char id=86").unwrap()]).starts_with("a.fnt:4: 4 letters are announced and 1"));
    assert_eq!(refused(&XML.replace("</font>\n", "")), "a.fnt:16: the file is cut off");
    assert_eq!(refusal(&[("a.fnt", &binary()[..70])]), "a.fnt: the file is cut off");
    assert_eq!(refused("hello"), "a.fnt: this is not a whole BMFont: it gives no line height");
}

#[test]
fn a_damaged_font_does_no_harm() {
    for font in [TEXT.into(), XML.into(), binary()] {
        survives_damage("a.fnt", &font, |canvas| _ = canvas.text("AV A", Vec2::ZERO).font(FONT).outline(Color::RED));
    }
}
