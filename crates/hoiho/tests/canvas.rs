//! What the canvas promises, checked in pixels.

mod scenes;

use std::collections::BTreeSet;
use std::sync::Arc;

use hoiho::prelude::*;
use hoiho::{Offscreen, Renderer};
use hoiho_core::draw::Recorder;
use hoiho_core::game::Simulation;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_draw::Surface;
use hoiho_raster::{Bitmap, Level, Rasterizer};
use scenes::{Gallery, HEIGHT, SCENES, WIDTH, config};

/// A game with its parts laid bare, so that it can be drawn between ticks.
struct Rig {
    simulation: Simulation,
    recorder: Recorder,
    surface: Surface,
    rasterizer: Rasterizer,
    bitmap: Bitmap,
}

impl Rig {
    fn new<G: Game>(start: impl FnOnce(&Start) -> G) -> Self {
        let stage = Arc::new(Stage { config: ConfigValues::checked(config()).unwrap(), assets: Default::default() });
        let simulation = Simulation::start(stage.clone(), Default::default(), start, &mut Vec::new()).unwrap();
        let (recorder, surface) = (Recorder::new(stage), Surface::logical(WIDTH, HEIGHT));
        Self { simulation, recorder, surface, rasterizer: Rasterizer::new(), bitmap: Bitmap::default() }
    }

    fn tick(&mut self) -> &mut Self {
        self.simulation.step(&[], &mut Vec::new()).unwrap();
        self
    }

    fn draw(&mut self, alpha: f32) -> &Bitmap {
        self.rasterizer
            .draw(self.recorder.frame(&self.simulation.snapshot, alpha, self.surface, |_| {}), &mut self.bitmap);
        &self.bitmap
    }

    /// The leftmost column in which a colour is.
    fn column_of(&mut self, color: u32, alpha: f32) -> Option<u32> {
        let bitmap = self.draw(alpha);
        (0..).zip(bitmap.pixels()).filter(|&(_, pixel)| pixel == color).map(|(at, _)| at % bitmap.width()).min()
    }
}

#[test]
fn every_simd_level_draws_every_scene_with_the_same_bits() {
    let (mut rig, mut pictures) = (Rig::new(Gallery::start), BTreeSet::new());
    for (index, (name, _)) in SCENES.iter().enumerate() {
        rig.simulation.snapshot.game_mut::<Gallery>().scene = index;
        for (level_name, level) in Level::all() {
            rig.rasterizer = Rasterizer::with(level, 2);
            pictures.insert(rig.draw(1.0).pixels().collect::<Vec<_>>());
            assert_eq!(pictures.len(), index + 1, "{name} on {level_name}");
        }
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut rig = Rig::new(Gallery::start);
    for (index, (name, _)) in SCENES.iter().enumerate() {
        rig.simulation.snapshot.game_mut::<Gallery>().scene = index;
        (0..3).for_each(|_| _ = rig.draw(1.0));
        assert_eq!(allocation_counter::measure(|| _ = rig.tick().draw(0.5)).count_total, 0, "{name}");
    }
}

/// A white runner that a camera follows or not, and a red post.
#[state]
struct Track {
    runner: Smooth<Vec2>,
    speed: f32,
    camera: Camera,
    follows: bool,
}

const WHITE: u32 = 0xffff_ffff;
const RED: u32 = 0xffe5_383b;

fn track(speed: f32, follows: bool) -> Rig {
    Rig::new(|_| Track { runner: vec2(20.0, 75.0).into(), speed, camera: Camera::new(vec2(101.0, 75.0)), follows })
}

impl Game for Track {
    fn update(&mut self, tick: &Tick) {
        if self.speed > 0.0 {
            self.runner.move_by(tick, vec2(self.speed, 0.0));
        }
        if self.follows {
            self.camera.look_at(tick, self.runner.get());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.with_camera(&self.camera, |world| {
            world.rect(Rect::new(60.0, 0.0, 2.0, 9.0), Color::RED);
            world.sprite(Image::new(3, 3, Color::WHITE), self.runner).anchor(Anchor::TOP_LEFT);
        });
    }
}

#[test]
fn a_smooth_value_is_drawn_between_ticks_and_rests_when_left_alone() {
    let mut rig = track(40.0, false);
    let start = rig.column_of(WHITE, 1.0).unwrap();
    assert_eq!([0.25, 0.5, 1.0].map(|alpha| rig.tick().column_of(WHITE, alpha).unwrap() - start), [10, 60, 120]);
    rig.simulation.snapshot.game_mut::<Track>().speed = 0.0;
    assert_eq!(rig.tick().column_of(WHITE, 0.25), Some(start + 120));
}

#[test]
fn a_teleport_is_never_drawn_on_the_way() {
    let mut rig = track(1.0, false);
    let start = rig.column_of(WHITE, 1.0).unwrap();
    rig.tick().simulation.snapshot.game_mut::<Track>().runner.teleport(vec2(170.0, 75.0));
    assert_eq!(rig.column_of(WHITE, 0.5), Some(start + 150));
}

#[test]
fn a_followed_sprite_stands_still_and_the_world_scrolls_one_way() {
    for (speed, density) in [(0.37, 1.0), (1.5, 1.0), (0.37, 3.0)] {
        let mut rig = track(speed, true);
        rig.surface = Surface { size: rig.surface.size * density as u32, density, ..rig.surface };
        let (mut runner, mut posts) = (BTreeSet::new(), Vec::new());
        rig.tick();
        for _ in 0..20 {
            rig.tick();
            for alpha in [0.21, 0.5, 0.77, 1.0] {
                runner.insert(rig.column_of(WHITE, alpha).unwrap());
                posts.push(rig.column_of(RED, alpha).unwrap());
            }
        }
        assert!(runner.len() == 1 && posts.windows(2).all(|pair| matches!(pair[0].checked_sub(pair[1]), Some(0 | 1))));
        assert!((posts[0] - posts[79]) as f32 > 19.0 * speed * density - 1.0);
    }
}

/// Draws a white dot through a camera: straight, through a picture of the whole screen, or by asking where it is.
#[state]
struct Dot(Camera, u8);

impl Game for Dot {
    fn update(&mut self, _: &Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        let place = vec2(40.0, 60.0);
        let dot = |canvas: &mut Canvas, place| canvas.rect(Rect::around(place, Vec2::splat(4.0)), Color::WHITE);
        let world = |canvas: &mut Canvas| canvas.with_camera(&self.0, |world| dot(world, place));
        match self.1 {
            0 => world(canvas),
            1 => {
                let target = canvas.offscreen(canvas.screen().size(), world);
                canvas.sprite(target, canvas.screen().min).anchor(Anchor::TOP_LEFT);
            }
            _ => dot(canvas, self.0.to_screen(canvas, place)),
        }
    }
}

#[test]
fn on_an_expanded_screen_a_target_and_a_marker_agree_with_the_camera() {
    let columns = [0, 1, 2].map(|way| {
        let mut rig = Rig::new(|_| Dot(Camera::new(Vec2::ZERO).within(Rect::new(10.0, 0.0, 900.0, 900.0)), way));
        rig.surface = Surface { size: [WIDTH + 60, HEIGHT].into(), density: 1.0, origin: vec2(30.0, 0.0) };
        rig.column_of(WHITE, 1.0)
    });
    assert!(columns[0].is_some_and(|column| column.abs_diff(58) <= 1) && columns == [columns[0]; 3], "{columns:?}");
}

/// Squares that touch, each cut from between two other colours.
#[state]
struct Floor(Image, Camera);

impl Game for Floor {
    fn update(&mut self, tick: &Tick) {
        self.1.set_zoom(tick, tick.random_in(0.8..5.0));
        self.1.set_rotation(tick, Angle::degrees(if tick.chance(0.5) { 0.0 } else { tick.random_in(0.0..360.0) }));
        self.1.look_at(tick, tick.random_in(Rect::new(-9.0, -9.0, 18.0, 18.0)));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.with_camera(&self.1, |world| {
            let mut floor = world.sprite(&self.0, Vec2::ZERO);
            floor.part(Rect::new(7.0, 7.0, 7.0, 7.0)).tiled(Vec2::splat(400.0)).sampling(Sampling::Linear);
        });
    }
}

#[test]
fn no_line_shows_between_tiles_at_any_zoom_or_turn() {
    let sheet = Image::from_fn(21, 21, |x, y| if (x / 7, y / 7) == (1, 1) { Color::WHITE } else { Color::RED });
    let mut rig = Rig::new(|_| Floor(sheet, Camera::default()));
    for tick in 0..40 {
        assert!(rig.tick().draw(0.6).pixels().all(|pixel| pixel == WHITE), "tick {tick}");
    }
}

fn picture(draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut screen = Offscreen::new(40, 30, Renderer::Cpu).unwrap();
    screen.draw(Color::BLACK, draw);
    screen.picture()
}

/// The top left of a picture, with `R`, `G` and `B` for those colours.
fn letters(image: &Image, width: i32, height: i32) -> String {
    let names = [(Color::RED, 'R'), (Color::GREEN, 'G'), (Color::BLUE, 'B'), (Color::BLACK, '.')];
    let letter = |x, y| names.iter().find(|(color, _)| *color == image.pixel(x, y)).map_or('?', |(_, name)| *name);
    (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect::<String>()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sprite_is_mirrored_turned_scaled_and_repeated_as_asked() {
    let colors = [Color::RED, Color::GREEN, Color::BLUE, Color::TRANSPARENT];
    let image = Image::from_fn(2, 2, |x, y| colors[(y * 2 + x) as usize]);
    let drawn = |options: fn(&mut hoiho::SpriteOptions)| {
        letters(&picture(|canvas| options(&mut canvas.sprite(&image, vec2(2.0, 2.0)))), 4, 4)
    };
    assert_eq!(drawn(|_| {}), ".... .RG. .B.. ....");
    assert_eq!(drawn(|it| _ = it.flip_x(true)), ".... .GR. ..B. ....");
    assert_eq!(drawn(|it| _ = it.flip_y(true)), ".... .B.. .RG. ....");
    assert_eq!(drawn(|it| _ = it.rotate(Angle::degrees(90.0))), ".... .BR. ..G. ....");
    assert_eq!(drawn(|it| _ = it.anchor(Anchor::TOP_LEFT).rotate(Angle::degrees(180.0))), ".B.. GR.. .... ....");
    assert_eq!(drawn(|it| _ = it.scale(2.0)), "RRGG RRGG BB.. BB..");
    assert_eq!(drawn(|it| _ = it.tiled(vec2(4.0, 4.0))), "RGRG B.B. RGRG B.B.");
}

#[test]
fn a_see_through_edge_has_no_pale_fringe() {
    let image = Image::from_fn(2, 1, |x, _| if x == 0 { Color::hex(0xff0000) } else { Color::rgba(255, 255, 255, 0) });
    let drawn = picture(|canvas| _ = canvas.sprite(&image, vec2(20.0, 15.0)).scale(20.0).sampling(Sampling::Linear));
    assert!((0..40).all(|x| drawn.pixel(x, 15).g == 0) && (100..150).contains(&drawn.pixel(20, 15).r));
}

#[test]
fn layers_and_sorting_decide_what_is_in_front() {
    let drawn = picture(|canvas| {
        canvas.with_layer(1, |canvas| canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::BLUE));
        canvas.sorted_by_y(|canvas| {
            canvas.rect(Rect::new(0.0, 0.0, 2.0, 3.0), Color::GREEN);
            canvas.rect(Rect::new(0.0, 0.0, 3.0, 2.0), Color::RED);
        });
    });
    assert_eq!(letters(&drawn, 4, 3), "BGR. GGR. GG..");
}

#[test]
fn a_target_is_the_right_way_up_and_a_clip_holds() {
    let drawn = picture(|canvas| {
        let target = canvas.offscreen(vec2(3.0, 3.0), |canvas| canvas.rect(Rect::new(0.0, 0.0, 9.0, 1.0), Color::RED));
        canvas.sprite(target, Vec2::ZERO).anchor(Anchor::TOP_LEFT);
        canvas.with_clip(Rect::new(1.0, 2.0, 2.0, 1.0), |canvas| canvas.clear(Color::GREEN));
    });
    assert_eq!(letters(&drawn, 4, 3), "RRR. .... .GG.");
}

#[state]
struct Lost;

impl Game for Lost {
    fn update(&mut self, _: &Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(Sprite::named("walrus"), vec2(50.0, 50.0));
    }
}

#[test]
fn a_missing_sprite_draws_a_placeholder_and_is_reported_once() {
    let mut rig = Rig::new(|_| Lost);
    assert_eq!([(); 3].map(|()| rig.column_of(0xffff_00ff, 1.0)), [Some(42); 3]);
    let warnings: Vec<String> = rig.recorder.warnings().map(|warning| warning.to_string()).collect();
    assert_eq!(warnings, ["assets: there is no image named \"walrus\"; put its file in the assets folder"]);
}

#[test]
fn absurd_numbers_and_empty_things_are_harmless() {
    const ODD: [f32; 12] =
        [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e30, 3e9, 70_000.0, 1e-30, 0.0, -0.5, 7.0, 20.0];
    let images = [Image::new(5, 4, Color::RED), Image::new(0, 0, Color::RED), Image::new(0, 3, Color::RED)];
    for seed in 0..400 {
        let random = std::cell::RefCell::new(Random::new(seed));
        let number = || ODD[random.borrow_mut().range(0..ODD.len())];
        let point = || vec2(number(), number());
        let rect = || Rect { min: point(), max: point() };
        let image = &images[seed as usize % 5 % 3];
        let everything = |canvas: &mut Canvas| {
            canvas.sprite(image, point());
            canvas.sprite(image, point()).stretch(point()).rotate(Angle::degrees(number())).opacity(number());
            canvas
                .sprite(image, point())
                .part(rect())
                .anchor(Anchor::at(number(), number()))
                .sampling(Sampling::Linear);
            canvas.sprite(image, point()).tiled(point()).scale(number());
            canvas.sprite(image, point()).nine_slice(point(), number() as u16);
            canvas.rect_outline(rect(), number(), Color::RED);
            canvas.gradient_down(rect(), Color::RED, Color::BLUE);
            canvas.line(point(), point(), number(), Color::RED);
            canvas.circle_outline(point(), number(), number(), Color::RED);
            canvas.polygon([point(), point(), point(), point()], Color::RED);
            canvas.text("Hi there", point()).scale(number()).wrap(number()).outline(Color::RED);
        };
        let drawn = picture(|canvas| {
            everything(canvas);
            canvas.with_clip(rect(), |canvas| canvas.with_offset(point(), everything));
            canvas.with_camera(&Camera::new(point()), |canvas| {
                canvas.sorted_by_y(|canvas| canvas.with_parallax(point(), everything))
            });
            let target = canvas.offscreen(vec2(number(), number().min(7.0)), everything);
            canvas.sprite(target, point());
            canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::GREEN);
        });
        assert_eq!(drawn.pixel(0, 0), Color::GREEN, "seed {seed}");
    }
}
