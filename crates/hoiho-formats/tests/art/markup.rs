//! Rich text, typewriters, pages, and lines that run from right to left.

use hoiho_core::math::Vec2;
use hoiho_core::{Canvas, Color, plain};

use crate::make::font::{Curves, Kerning, font};
use crate::outline_fonts::{BOXES, RAISED, boxes};
use crate::support::{Scene, load, png};

fn picture(scene: &mut Scene, draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    scene.pixels((200, 40), draw)
}

#[test]
fn tags_nest_and_are_read_only_where_the_game_asks() {
    let (mut scene, text) = (boxes(), "A<color=#f00>A<color=#0000ff>A</>A</color>A");
    scene.expect("ww.rr.bb.rr.ww", |canvas| _ = canvas.text(text, RAISED).font(BOXES).markup());
    let letters = scene.ask(|tick| [tick.measure(text).letters(), tick.measure(text).markup().letters()]);
    assert_eq!((letters.unwrap(), scene.warnings()), ([text.len() as u32, 5], vec![]));
}

#[test]
fn a_players_name_stays_text_whatever_it_holds() {
    let mut scene = boxes();
    for name in ["<b>Al", "</>", "a<<b", "<", "<color=red", "<3 > 2", "<sprite=x>"] {
        let wanted = picture(&mut scene, |canvas| _ = canvas.text(format!("{name}b>!"), Vec2::ZERO).color(Color::GOLD));
        let marked = format!("<color=gold>{}b>!</>", plain(name));
        assert!(picture(&mut scene, |canvas| _ = canvas.text(marked, Vec2::ZERO).markup()) == wanted, "{name}");
    }
    assert_eq!(scene.warnings(), [""; 0]);
}

#[test]
fn a_wrong_tag_is_shown_as_written_and_reported_once_with_its_line() {
    for (text, cause) in [
        ("<colr=red>A", "there is no tag <colr>; did you mean \"color\"?"),
        ("<color=rad>A", "<color=rad> needs a colour such as gold or #ffc629"),
        ("A</b>", "</b> comes where nothing is open"),
        ("A<b", "a tag lacks its >"),
        ("<sprite=gone>", "<sprite=gone> names no sprite that is there"),
        ("<button=Jmup>", "there is no button named \"Jmup\"; did you mean \"Jump\"?"),
    ] {
        let mut scene = boxes();
        let (draw, line) = (|canvas: &mut Canvas| _ = canvas.text(text, Vec2::ZERO).markup(), line!());
        assert!(picture(&mut scene, draw) == picture(&mut scene, |canvas| _ = canvas.text(text, Vec2::ZERO)), "{text}");
        picture(&mut scene, draw);
        assert_eq!(scene.warnings(), [format!("{}:{line}: {cause}", file!())]);
    }
}

#[test]
fn a_sprite_stands_in_the_line_and_a_prompt_names_the_players_key() {
    let files = [("boxes.ttf", &font(Curves::TrueType, Kerning::OldTable)[..]), ("coin.png", &png("gg/gg"))];
    let mut scene = load(&files).unwrap();
    scene.expect("ww.gg.ww", |canvas| _ = canvas.text("A<sprite=coin>A", RAISED).font(BOXES).markup());
    let widths = scene.ask(|tick| {
        let key = format!(" {} ", tick.player(1).label(hoiho_core::Button::Up));
        [tick.measure("<button=up>").markup().player(1).size(), tick.measure(key).size()]
    });
    assert!(matches!(widths.unwrap(), [prompt, key] if prompt == key));
}

#[test]
fn waves_and_shakes_move_only_their_own_letters_and_follow_the_ticks() {
    for tag in ["wave", "shake"] {
        let mut scene = boxes();
        let [first, later, again] = [0, 7, 0].map(|ticks| {
            scene.ticks = ticks;
            picture(&mut scene, |canvas| _ = canvas.text(format!("Hi   <{tag}>there"), Vec2::splat(4.0)).markup())
        });
        let left = |pixels: &[u32]| Vec::from_iter(pixels.chunks(200).map(|row| row[..16].to_vec()));
        assert!(first != later && first == again && left(&first) == left(&later), "{tag}");
    }
}

#[test]
fn a_typewriter_adds_whole_letters_where_they_will_stand() {
    let (mut scene, text) = (boxes(), "one <b>e\u{301}\u{323}</> two three four");
    let letters = scene.ask(|tick| tick.measure(text).markup().letters()).unwrap();
    let pictures = Vec::from_iter((0..=letters).map(|count| {
        picture(&mut scene, |canvas| _ = canvas.text(text, Vec2::ZERO).markup().wrap(64.0).reveal(count))
    }));
    for pair in pictures.windows(2) {
        assert!(pair[0].iter().zip(&pair[1]).all(|(before, after)| *before == 0 || before == after));
    }
    let steps = pictures.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert_eq!((letters, steps), (20, 16), "one for each letter but the spaces");
}

#[test]
fn pages_end_at_a_tag_or_when_they_are_full() {
    let (mut scene, text) = (boxes(), "A\nAA\nAAA <page>\n AAAA");
    for (page, row) in (0..).zip(["ww..........", "ww.ww.ww....", "ww.ww.ww.ww.", "............"]) {
        scene.expect(row, |canvas| _ = canvas.text(text, RAISED).font(BOXES).markup().lines(2).page(page));
    }
    let pages = scene.ask(|tick| [tick.measure(text).markup().pages(), tick.measure(text).markup().lines(2).pages()]);
    assert_eq!(pages.unwrap(), [2, 3]);
}

#[test]
fn hebrew_runs_leftwards_round_its_numbers_and_begins_at_the_right() {
    let mut scene = boxes();
    let order = |text: &str, width| {
        let glyphs = scene.ask(|tick| tick.measure(text).wrap(width).glyphs()).unwrap();
        String::from_iter(glyphs.iter().filter_map(|(_, byte, _)| text[*byte..].chars().next()))
    };
    assert_eq!(order("אב 12 גד!", 999.0), "!דג 12 בא");
    assert_eq!(order("אבג דהו", 24.0), "גבאוהד", "the first line has the first word");
    let pixels = picture(&mut scene, |canvas| _ = canvas.text("אב", Vec2::ZERO).wrap(200.0));
    assert!(pixels.chunks(200).all(|row| row[..180] == [0; 180]) && pixels.iter().any(|pixel| *pixel != 0));
}

#[test]
fn any_jumble_of_tags_and_marks_is_laid_out() {
    let parts = "<|>|</>|<b>|<page>|<wave>|<sprite=|<button=Jump>|\n| |\t|A|V|א|ب|ที่|\u{301}|\u{200d}|\u{202e}|\u{2068}|\u{fdd0}|\u{fdd1}|\u{fdd2}|\u{fdd3}|\u{fffc}|🇳|\r";
    let (parts, mut random, mut scene) = (Vec::from_iter(parts.split('|')), hoiho_core::Random::new(3), boxes());
    for _ in 0..3000 {
        let text = String::from_iter((0..random.range(0..12)).map(|_| parts[random.range(0..parts.len())]));
        let (width, page) = (random.range(0..30) as f32, random.range(0..2));
        let measured = scene.ask(|tick| tick.measure(&text).font(BOXES).markup().wrap(width).size()).unwrap();
        assert!(measured.is_finite(), "{text:?}");
        scene.pixels((4, 4), |canvas| _ = canvas.text(&text, RAISED).font(BOXES).markup().wrap(width).page(page));
    }
}
