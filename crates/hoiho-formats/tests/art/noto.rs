//! Real fonts, against HarfBuzz and FriBiDi. It leaves a picture of all the scripts in Cargo's folder for tests.

#[allow(dead_code, reason = "the other tests of art use the rest")]
mod support;

use std::io::Write;
use std::process::{Command, Stdio};

use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Color, Font, Random};
use support::{Scene, load};

const SCRIPTS: [(&str, &str); 16] = [
    ("truetype/noto/NotoSansArabic-Regular.ttf", "لا يَطيرُ البِطْريقُ، لكنّه يسبح في البحر"),
    ("truetype/noto/NotoNaskhArabic-Regular.ttf", "پنگوئن‌ها روی یخ سُر می‌خورند"),
    ("truetype/noto/NotoNastaliqUrdu-Regular.ttf", "پینگوئن برف پر چلتا ہے"),
    ("truetype/noto/NotoSansHebrew-Regular.ttf", "הַפִּינְגְּוִין שׂוֹחֶה בַּיָּם"),
    ("truetype/noto/NotoSansDevanagari-Regular.ttf", "नमस्ते, पक्षी बर्फ़ पर फिसलता है। श्रीमती द्विवेदी"),
    ("truetype/noto/NotoSansBengali-Regular.ttf", "পেঙ্গুইন সমুদ্রে সাঁতার কাটে, কৌতূহলী শ্রোতা"),
    ("truetype/noto/NotoSansTamil-Regular.ttf", "பென்குயின் கடலில் நீந்துகிறது கொண்டு ஸ்ரீ"),
    ("truetype/noto/NotoSansTelugu-Regular.ttf", "పెంగ్విన్ సముద్రంలో ఈదుతుంది స్త్రీ"),
    ("truetype/noto/NotoSansThai-Regular.ttf", "เพนกวินว่ายน้ำที่ฝั่งญี่ปุ่นกี่ครั้ง"),
    ("truetype/noto/NotoSansKhmer-Regular.ttf", "សត្វភេនឃ្វីនហែលទឹកក្នុងសមុទ្រ"),
    ("truetype/noto/NotoSansMyanmar-Regular.ttf", "ပင်ဂွင်းငှက် ရေကူးကြောင်း"),
    ("truetype/noto/NotoSans-Regular.ttf", "Chim cánh cụt trượt: Vie\u{323}\u{302}t, q\u{323}\u{302}, AVATAR office"),
    ("opentype/noto/NotoSansCJK-Regular.ttc", "企鹅在冰上滑行，然后跳进海里。"),
    ("opentype/noto/NotoSansCJK-Regular.ttc", "ペンギンは「氷」の上をすべって、か\u{3099}んばる。"),
    // No spaces: Debian's HarfBuzz is older than the rule that gives Korean a wider one.
    ("opentype/noto/NotoSansCJK-Regular.ttc", "펭귄이\u{1112}\u{1161}\u{11ab}참헤엄친다"),
    (EMOJI, "🐧👩🏽‍🚀🇳🇿1\u{fe0f}\u{20e3}❤\u{fe0f}"),
];
const EMOJI: &str = "truetype/noto/NotoColorEmoji.ttf";
const FONT: Font = Font::named("noto");

fn path_of(font: &str) -> String {
    format!("/usr/share/fonts/{font}")
}

fn scene_with(font: &str) -> Scene {
    load(&[("noto.ttf", &std::fs::read(path_of(font)).expect(font))]).unwrap()
}

fn printed(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the program is installed");
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || pipe.write_all(input.as_bytes()).unwrap());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn glyphs_and_their_places_are_those_of_harfbuzz() {
    for (font, text) in SCRIPTS {
        let flags = ["--output-format=json", "--no-glyph-names", "--remove-default-ignorables", "--language=und"];
        let shaped = printed(Command::new("hb-shape").args(flags).arg(path_of(font)).env("LC_ALL", "C.UTF-8"), text);
        let (shaped, mut pen) = (serde_json::from_str::<Vec<serde_json::Value>>(&shaped).unwrap(), 0.0);
        let theirs = Vec::from_iter(shaped.iter().map(|glyph| {
            let [id, x, y, advance] = ["g", "dx", "dy", "ax"].map(|key| glyph[key].as_f64().unwrap() as f32);
            pen += advance;
            (id as u32, vec2(pen - advance + x, -y))
        }));
        let em = if font == EMOJI { 2048.0 } else { 1000.0 };
        let ours = scene_with(font).ask(|tick| tick.measure(text).font(FONT.size(em)).glyphs()).unwrap();
        assert!(theirs.len() >= 5 && theirs.iter().all(|(id, _)| *id != 0), "{text}");
        assert_eq!(Vec::from_iter(ours.into_iter().map(|(id, _, place)| (id, place))), theirs, "{text}");
    }
}

#[test]
fn mixed_lines_have_the_order_of_fribidi() {
    let parts = Vec::from_iter("ice|Pin|שלום|ים|ثلج|بحر|12|3.5|٤٥|%|$|-|+|,|!|:| | | |(|)|[|]|\"".split('|'));
    let mut random = Random::new(18);
    let mut line = |_| String::from_iter((0..random.range(2..14)).map(|_| parts[random.range(0..parts.len())]));
    let lines = Vec::from_iter((0..2000).map(&mut line));
    let flags = ["--charset", "UTF-8", "--nopad", "--nobreak", "--novisual", "--vtol"];
    let (orders, scene) =
        (printed(Command::new("fribidi").args(flags), &(lines.join("\n") + "\n")), load(&[]).unwrap());
    assert_eq!(orders.lines().count(), lines.len());
    for (line, theirs) in lines.iter().zip(orders.lines()) {
        let glyphs = scene.ask(|tick| tick.measure(line).glyphs()).unwrap();
        let ours = Vec::from_iter(glyphs.iter().map(|(_, byte, _)| line[..*byte].chars().count().to_string()));
        assert_eq!(ours.join(" "), theirs.trim(), "{line:?}");
    }
}

#[test]
fn every_script_is_drawn_and_wraps_within_its_width_and_emoji_keep_their_colours() {
    let (size, mut sheet) = ((720, 64), Vec::new());
    for (font, text) in SCRIPTS {
        let (mut scene, large) = (scene_with(font), FONT.size(24.0));
        let [whole, wrapped] =
            [9999.0, 130.0].map(|it| scene.ask(|tick| tick.measure(text).font(large).wrap(it).size()));
        assert!(wrapped.as_ref().unwrap().x <= 130.1 && wrapped.unwrap().y > whole.unwrap().y, "{text}");
        let pixels = scene.pixels(size, |canvas| {
            canvas.clear(Color::BLACK);
            canvas.text(text, Vec2::splat(4.0)).font(large);
            canvas.text(text, vec2(580.0, 4.0)).font(FONT.size(13.0)).wrap(130.0);
        });
        let has_color = |pixel: &u32| matches!(pixel.to_le_bytes(), [blue, _, red, _] if red.abs_diff(blue) > 100);
        assert!(pixels.iter().filter(|pixel| **pixel & 0xff > 128).count() > 300, "{text}");
        assert_eq!((pixels.iter().any(has_color), scene.warnings()), (font == EMOJI, vec![]), "{text}");
        sheet.extend(pixels);
    }
    let png = hoiho_formats::encode_png(size.0, size.1 * SCRIPTS.len() as u32, sheet).unwrap();
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/scripts.png"), png).unwrap();
}
