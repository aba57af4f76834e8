//! Shaders and effects as a whole game has them: from its files, under its camera, and between its ticks.

use hoiho_draw::Texture;
use hoiho_formats::encode_png;
use hoiho_loop::FakeClock;

use super::{RELEASE, SNOW};
use crate::App;
use crate::assets::{Folder, Library};
use crate::prelude::*;
use crate::render::CpuScreen;
use crate::session::Package;
use crate::tools::Frontend;

const PAINT: Shader = Shader::named("paint");
const RED: u32 = 0xffff_0000;
const GREEN: u32 = 0xff00_ff00;
const BLUE: u32 = 0xff00_00ff;

thread_local! {
    static DRAW: std::cell::Cell<fn(&Walk, &mut Canvas)> = const { std::cell::Cell::new(|_, _| {}) };
}

/// A hero walks right, and the camera follows.
#[state]
struct Walk {
    hero: Smooth<Vec2>,
    speed: f32,
    camera: Camera,
    fade: Smooth<f32>,
}

impl Game for Walk {
    fn update(&mut self, tick: &Tick) {
        self.hero.move_by(tick, vec2(self.speed, 0.0));
        self.camera.follow(tick, self.hero.get());
        self.fade.set(tick, 1.0 - self.fade.get());
        tick.set_detail(SNOW, tick.number().is_multiple_of(2));
    }

    fn draw(&self, canvas: &mut Canvas) {
        DRAW.get()(self, canvas);
    }
}

struct Watched(Frontend, Library);

impl Watched {
    fn start(assets: Folder, speed: f32, draw: fn(&Walk, &mut Canvas)) -> Self {
        DRAW.set(draw);
        let config = Config::new("").size(240, 160).background(Color::BLACK).details([SNOW]);
        let (hero, fade) = (Smooth::new(vec2(16.0, 0.0)), Smooth::new(0.0));
        let start = move |_: &Start| Walk { hero, speed, camera: Camera::new(Vec2::ZERO), fade };
        let loaded = App::new(Package { assets, ..RELEASE }, config, start).program.load_with([]).unwrap();
        let mut started = loaded.start(|_| Default::default()).unwrap();
        let library = started.library.take().unwrap();
        Self(Frontend::start(started, FakeClock::new()).unwrap(), library)
    }

    fn picture(&mut self, alpha: f32) -> Texture {
        self.0.picture(&mut CpuScreen::new(Some(1)).unwrap(), alpha)
    }

    fn next(&mut self, alpha: f32) -> Texture {
        self.0.tick_now(&mut CpuScreen::new(Some(1)).unwrap());
        self.picture(alpha)
    }
}

fn embedded(paths: &'static str, files: Vec<Vec<u8>>) -> Folder {
    Folder::Embedded((paths, Vec::from_iter(files.into_iter().map(|file| &*file.leak())).leak(), &[]))
}

fn paint(color: &str) -> String {
    format!("@fragment fn main() -> @location(0) vec4f {{\nreturn vec4f({color}, 1); }}")
}

#[test]
fn a_saved_shader_takes_effect_and_the_last_good_one_outlives_a_mistake() {
    let root = tempfile::tempdir().unwrap();
    let save = |color| std::fs::write(root.path().join("paint.wgsl"), paint(color)).unwrap();
    save("1, 0, 0");
    let folder = Folder::Disk(root.path().to_str().unwrap().to_owned().leak(), Some(hoiho_shader::compile));
    let mut run = Watched::start(folder, 0.0, |_, canvas| canvas.effect(PAINT));
    assert_eq!(run.next(1.0).pixels()[0], RED);
    for (color, wanted, is_broken) in [("0, 1, 0", GREEN, false), ("oops", GREEN, true), ("0, 0, 1", BLUE, false)] {
        save(color);
        run.0.reload(run.1.reload(&[["paint.wgsl".to_owned()].into()]));
        assert_eq!(run.next(1.0).pixels()[0], wanted);
        let shown = run.0.overlay.error.as_ref().map(ToString::to_string);
        assert_eq!(
            shown.map(|error| error.contains("paint.wgsl:2: ") && error.contains("oops")),
            is_broken.then_some(true)
        );
    }
}

#[test]
fn a_release_needs_no_compiler_and_a_build_without_one_names_the_feature() {
    let compiled = hoiho_shader::compile(&paint("0, 1, 0")).unwrap().to_string().leak();
    let release = Folder::Embedded(("paint.wgsl\0", &[b""], vec![("paint.wgsl", Ok(&*compiled))].leak()));
    assert_eq!(Watched::start(release, 0.0, |_, canvas| canvas.effect(PAINT)).next(1.0).pixels()[0], GREEN);

    let message = |assets, draw| {
        DRAW.set(draw);
        let start = |_: &Start| Walk {
            hero: Default::default(),
            speed: 0.0,
            camera: Camera::new(Vec2::ZERO),
            fade: Smooth::new(0.0),
        };
        let run = Headless::start(App::new(Package { assets, ..RELEASE }, Config::new(""), start), &[]);
        *std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run.picture()))
            .unwrap_err()
            .downcast::<String>()
            .unwrap()
    };
    let lacking = message(embedded("paint.wgsl\0", vec![paint("0, 1, 0").into()]), |_, canvas| canvas.effect(PAINT));
    assert!(lacking.contains("paint.wgsl") && lacking.contains("shaders"), "{lacking}");
    let misspelt = message(release, |_, canvas| canvas.effect(Effect::bloom(1.0).set("raduis", 2.0)));
    assert!(misspelt.contains(r#"did you mean "radius""#), "{misspelt}");
}

#[test]
fn a_parameter_changes_between_ticks_and_a_detail_sheds_its_effect() {
    let mut run = Watched::start(RELEASE.assets, 0.0, |walk, canvas| {
        canvas.with_effect(Effect::grade().set("brightness", walk.fade).detail(SNOW), |canvas| {
            canvas.clear(Color::WHITE)
        });
    });
    let mut levels = [0; 2].map(|_| run.next(0.5).pixels()[0] & 255);
    levels.sort_unstable();
    assert_eq!(levels, [128, 255]);
}

#[test]
fn what_the_camera_follows_stands_still_on_the_screen_and_scenery_keeps_to_its_rectangle() {
    fn odd() -> Image {
        Image::new(5, 5, Color::WHITE)
    }
    let heroes: [fn(&Walk, &mut Canvas); 3] = [
        |walk, canvas| canvas.with_camera(&walk.camera, |world| _ = world.sprite(odd(), walk.hero)),
        |walk, canvas| {
            canvas.with_camera(&walk.camera, |world| _ = world.sprite(odd(), walk.hero.shown(world) - Vec2::Y * 8.0))
        },
        |walk, canvas| canvas.with_camera(&walk.camera, |world| world.smooth_circle(walk.hero, 5.0, Color::WHITE)),
    ];
    for (index, speed) in (0..3).flat_map(|index| [1.4, 1.5, 0.37].map(|speed| (index, speed))) {
        let mut run = Watched::start(RELEASE.assets, speed, heroes[index]);
        let first = run.next(1.0);
        for alpha in [1.0, 0.5, 0.3].repeat(20) {
            let is_near = |(a, b): (&u32, &u32)| (a & 255).abs_diff(b & 255) <= 1;
            assert!(run.next(alpha).pixels().iter().zip(first.pixels()).all(is_near), "{index} at {speed}");
        }
    }
    let mut run = Watched::start(RELEASE.assets, 1.5, |walk, canvas| {
        canvas.with_camera(&walk.camera, |world| {
            let rect = Rect::new(20.0, 0.0, 5.0, 5.0).moved(Vec2::X * 4.0);
            world.sprite(odd(), Smooth::new(rect.center()));
            world.rect(rect, Color::BLACK);
        });
    });
    assert!((0..30).all(|_| run.next(1.0).pixels().iter().all(|pixel| pixel & 255 == 0)));
}

#[test]
fn a_palette_and_an_outline_work_across_the_textures_of_a_long_strip() {
    let files = vec![encode_png(1, 2, [RED, BLUE]).unwrap(), encode_png(8196, 2, vec![RED; 16392]).unwrap()];
    let mut run = Watched::start(embedded("cold.png\0strip.png\0", files), 0.0, |_, canvas| {
        for (frame, x) in [(0, 10.0), (1365, 30.0)] {
            let strip = Sprite::named("strip").grid(6, 2);
            canvas
                .sprite(strip, vec2(x, 9.0))
                .frame(frame)
                .palette(Palette::named("cold"))
                .outline(Color::rgb(0, 255, 0));
        }
    });
    let picture = run.next(1.0);
    assert_eq!([RED, BLUE, GREEN].map(|color| picture.pixels().iter().filter(|it| **it == color).count()), [0, 24, 32]);
}

#[test]
fn a_frame_that_was_turned_and_trimmed_is_shaded_and_lit_as_one_that_was_not() {
    let frame = |name, x, rotated| {
        format!(
            r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 3, "h": 2}}, "rotated": {rotated}, "trimmed": true,
            "spriteSourceSize": {{"x": 1, "y": 2, "w": 3, "h": 2}}, "sourceSize": {{"w": 6, "h": 6}}}}"#
        )
    };
    let frames = [frame("a", 0, false), frame("b", 3, true)].join(",");
    let atlas = format!(r#"{{"frames": {{{frames}}}, "meta": {{"image": "page.png"}}}}"#);
    let [a, b, c, d, e, f] = [RED, GREEN, BLUE, 0xff80_8080, 0, 0xffff_ff00];
    let page = encode_png(5, 3, [a, b, c, d, a, d, e, f, e, b, 0, 0, 0, f, c]).unwrap();
    let mut run = Watched::start(embedded("page.json\0page.png\0", vec![atlas.into(), page]), 0.0, |walk, canvas| {
        let (page, frame) = (Sprite::named("page"), walk.fade.get() as u32);
        canvas.sprite(page, vec2(10.0, 10.0)).frame(frame).outline(Color::WHITE);
        canvas.sprite(page, vec2(20.0, 10.0)).frame(frame).palette([(Color::rgb(255, 0, 0), Color::GOLD)]);
        canvas.sprite(page, vec2(30.0, 10.0)).frame(frame).effect(Effect::blur(1.5));
        let normals = Image::new(5, 3, Color::rgb(218, 128, 218));
        canvas.lights(Color::BLACK, |lights| {
            lights.point(vec2(50.0, 10.0), 99.0, Color::GRAY).normal_map(page, &normals)
        });
    });
    let pictures = [run.next(1.0), run.next(1.0)];
    assert!(pictures[0].pixels() == pictures[1].pixels());
    assert!(pictures[0].pixels().iter().filter(|pixel| **pixel != 0xff00_0000).count() > 25);
}
