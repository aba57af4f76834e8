use hoiho_core::math::Vec2;
use hoiho_core::{Anchor, Animation, Canvas, Game, Sprite, Tick};
use serde::{Deserialize, Serialize};

use crate::make::aseprite::*;
use crate::support::{Scene, load, png};

const HERO: Sprite = Sprite::named("hero");
const RUN: Animation = HERO.tag("run");

/// Frames 0 to 3 last 5, 1, 2 and 3 ticks. The tag leaves out the first.
fn hero(direction: u8, repeats: i32) -> Scene {
    let tags = [tag("run", [1, 3], direction, repeats), tag("still", [2, 2], 2, 0)];
    let file = File::new(1, 1, [&[layer(PLAIN), on(0).picture("w")], &tags[..]].concat());
    let file = file.frame(20, [on(0).picture("r")]).frame(40, [on(0).picture("g")]).frame(60, [on(0).picture("b")]);
    load(&[("hero.aseprite", &file.bytes())]).unwrap()
}

/// Notes the frame of every tick, and a `|` before the first in which the animation is finished.
#[derive(Clone, Serialize, Deserialize)]
struct Watcher {
    wanted: Animation,
    playing: Animation,
    seen: String,
}

impl hoiho_core::game::Attributed for Watcher {}

impl Game for Watcher {
    fn update(&mut self, tick: &Tick) {
        self.playing.play(tick, self.wanted);
        if self.playing.is_finished(tick) && !self.seen.contains('|') {
            self.seen.push('|');
        }
        self.seen += &self.playing.frame(tick).to_string();
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[track_caller]
fn expect(scene: Scene, wanted: Animation, frames: &str) {
    let watcher = Watcher { wanted, playing: Animation::default(), seen: String::new() };
    assert_eq!(scene.run(watcher, frames.replace('|', "").len()).seen, frames);
}

#[test]
fn a_tag_plays_in_its_direction_with_the_duration_of_each_frame() {
    expect(hero(0, 0), RUN, "122333|1223331");
    expect(hero(1, 0), RUN, "333221|3332213");
    expect(hero(2, 0), RUN, "122333221|22333221");
    expect(hero(3, 0), RUN, "33322122333|221223");
    expect(hero(0, 0), HERO.all_frames(), "00000122333|0");
    expect(hero(0, 0), HERO.tag("still"), "22|222");
}

#[test]
fn a_tag_with_repeats_stops_after_them_and_each_way_of_a_ping_pong_is_one() {
    expect(hero(0, 2), RUN, "122333122333|333");
    expect(hero(1, 1), RUN, "333221|111");
    expect(hero(2, 1), RUN, "122333|333");
    expect(hero(2, 2), RUN, "122333221|111");
    expect(hero(2, 3), RUN, "12233322122333|333");
}

#[test]
fn once_and_fps_overrule_the_file() {
    expect(hero(0, 5), RUN.once(), "122333|333");
    expect(hero(2, 0), RUN.once(), "122333221|111");
    expect(hero(2, 0), RUN.fps(50.0), "12321|2321");
}

#[test]
fn numbered_frames_need_no_file_and_stand_still_at_a_rate_that_is_no_number() {
    expect(load(&[]).unwrap(), Animation::frames(4..7).fps(25.0), "445566|445");
    expect(load(&[]).unwrap(), Animation::frames(4..6).once(), "4444455555|55");
    expect(load(&[]).unwrap(), Animation::frames(4..7).fps(f32::NAN), "444");
    expect(hero(2, 0), RUN.fps(-1.0), "111");
}

#[test]
fn the_canvas_shows_the_frame_of_the_world_time_also_from_a_stored_animation() {
    let stored: Animation = serde_json::from_str(&serde_json::to_string(&RUN).unwrap()).unwrap();
    let mut scene = hero(0, 0);
    for (ticks, color) in [(0, "r"), (2, "g"), (5, "b"), (6_000_000_001, "g")] {
        scene.ticks = ticks;
        scene.expect(color, |canvas| _ = canvas.sprite(HERO, Vec2::ZERO).anchor(Anchor::TOP_LEFT).animation(stored));
    }
}

#[test]
fn a_missing_tag_shows_the_first_frame_and_is_reported_once() {
    let (mut scene, wrong) = (hero(0, 0), HERO.tag("rnu"));
    for _ in 0..2 {
        scene.expect("w", |canvas| _ = canvas.sprite(HERO, Vec2::ZERO).anchor(Anchor::TOP_LEFT).animation(wrong));
    }
    let message = "assets: \"hero\" has no tag named \"rnu\"; did you mean \"run\"?";
    assert_eq!(scene.warnings(), [message]);
    assert_eq!(scene.ask(|tick| wrong.is_finished(tick)).unwrap_err().to_string(), message);
}

#[test]
fn a_missing_sprite_is_reported_once_and_not_again_for_its_tag() {
    let mut scene = load(&[]).unwrap();
    scene.pixels((1, 1), |canvas| _ = canvas.sprite(HERO, Vec2::ZERO).animation(RUN));
    assert_eq!(scene.warnings(), ["assets: there is no image named \"hero\"; put its file in the assets folder"]);
}

#[test]
fn an_animation_that_goes_past_the_last_frame_is_reported_once() {
    let said = |mut scene: Scene, sprite: Sprite, frames| {
        let animation = Animation::frames(0..frames);
        for _ in 0..2 {
            scene.pixels((1, 1), |canvas| _ = canvas.sprite(sprite, Vec2::ZERO).animation(animation));
        }
        scene.warnings().join("\n").replace("assets: an animation asks for ", "")
    };
    let strip = || load(&[("hero.png", &png("wrg/bwr"))]).unwrap();
    assert_eq!(said(strip(), HERO.grid(1, 1), 6), "");
    assert_eq!(said(strip(), HERO.grid(1, 1), 7), "frame 6, but \"hero\" has only frames 0 to 5");
    assert_eq!(said(strip(), HERO, 1), "");
    assert_eq!(said(strip(), HERO.grid(3, 2), 2), "", "a still picture among moving ones");
    assert_eq!(said(strip(), HERO, 2), "frame 1, but \"hero\" is one frame; cut it with `.grid(width, height)`");
    assert_eq!(said(hero(0, 0), HERO, 4), "");
    assert_eq!(said(hero(0, 0), HERO, 5), "frame 4, but \"hero\" has only frames 0 to 3");
    assert_eq!(said(load(&[]).unwrap(), HERO, 9).lines().count(), 1, "only that it is missing");
}
