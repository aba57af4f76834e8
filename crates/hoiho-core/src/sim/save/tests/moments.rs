//! Values that hold a tick, saved in one run and loaded in another.

use hoiho_draw::{Color, Surface};
use serde::{Deserialize, Serialize};

use super::*;
use crate::assets::map::{Cell, Content, Grid, LayerData, MapData, TileData, TileMap, TileName};
use crate::base::math::{IVec2, Rect, Vec2, vec2};
use crate::draw::{Animation, Camera, Canvas, Recorder};
use crate::game::{Game, Snapshot};
use crate::kit::{Burst, Particles, Platform, Scenes, Timer, Transition};
use crate::sim::Clocks;

/// The world has been paused for some of the ticks.
fn tick_at(ticks: u64, saves: Saves, assets: Assets) -> Tick {
    let stage = Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets };
    let mut engine = EngineState::default();
    engine.shared.clocks = Clocks { ticks, world_ticks: ticks - ticks / 10, world_moved: true, world_paused: false };
    engine.durable.saves = saves;
    Tick::new(Arc::new(stage), engine)
}

/// So many ticks on, none of them paused.
fn later(tick: &Tick, ticks: u64) -> Tick {
    let mut engine = tick.state();
    engine.shared.clocks.ticks += ticks;
    engine.shared.clocks.world_ticks += ticks;
    Tick::new(tick.stage().clone(), engine)
}

/// What the next run finds.
fn stored(tick: &Tick) -> Saves {
    let mut saves = Saves::default();
    saves.set(key(1), tick.durable().saves.get(&key(1)).cloned());
    saves
}

#[derive(Clone, Serialize, Deserialize)]
struct World {
    timers: [Timer; 4],
    walk: Animation,
    sparks: Particles,
    camera: Camera,
    scenes: Scenes<u8>,
}

const WORLD: Save<World> = Save::named("best");

impl crate::game::Attributed for World {}

impl Game for World {
    fn update(&mut self, _: &Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.particles(&self.sparks);
        canvas.scenes(&self.scenes, |canvas, scene| canvas.circle(Vec2::splat(50.0), f32::from(*scene), Color::RED));
    }
}

impl World {
    fn new(tick: &Tick) -> Self {
        let timers = [
            Timer::new(tick, 100),
            Timer::every(tick, 7),
            Timer::new(tick, 90).through_pauses(tick),
            Timer::new(tick, 5),
        ];
        let (walk, sparks, camera, scenes) =
            (Animation::default(), Particles::default(), Camera::default(), Scenes::new(9));
        let mut world = Self { timers, walk, sparks, camera, scenes };
        world.walk.play(tick, Animation::frames(0..9).once());
        world.sparks.emit(tick, Burst::new(5).life(80), Vec2::splat(99.0));
        world.camera.shake(tick, 50.0, 70);
        world.scenes.go(tick, 20, Transition::fade(100));
        world
    }

    /// All that can be told of it in the next 120 ticks.
    fn future(&self, now: &Tick) -> Vec<String> {
        let moment = |tick: Tick| {
            let timers = self.timers.map(|timer| (timer.ticks_left(&tick), timer.rings(&tick)));
            let (snapshot, mut shakes) = (Snapshot::new(self.clone(), tick.state()), false);
            let look = |canvas: &mut Canvas| shakes = self.camera.to_screen(canvas, Vec2::ZERO) != vec2(320.0, 180.0);
            let quads = Recorder::new(tick.stage().clone())
                .frame(&snapshot, 1.0, Surface::logical(640, 360), look)
                .screen
                .quads
                .clone();
            format!("{timers:?} {} {shakes} {quads:?}", self.walk.frame(&tick))
        };
        (1..120).map(|ticks| moment(later(now, ticks))).collect()
    }
}

#[test]
fn all_that_holds_a_tick_goes_on_from_where_it_was_saved() {
    let began = tick_at(3570, Saves::default(), Assets::default());
    let (world, saving) = (World::new(&began), later(&began, 30));
    saving.save(WORLD, &world);
    let expected = world.future(&saving);
    assert!(expected[0].starts_with("[(69, false), (4, false), (59, false), (0, false)] 5 true"), "{}", expected[0]);

    let restarts = [0, 10, 3600, 99_999].map(|ticks| tick_at(ticks, stored(&saving), Assets::default()));
    for loading in restarts.iter().chain([&saving, &later(&saving, 500)]) {
        assert!(loading.load(WORLD).unwrap().future(loading) == expected, "at tick {}", loading.begun());
    }
    let migrated = Save::<World>::named("best").version(2, |old| old.read());
    assert!(restarts[0].load(migrated).unwrap().future(&restarts[0]) == expected);
}

#[test]
fn a_timer_is_found_where_serde_reads_through_a_buffer() {
    #[derive(Clone, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Trap {
        Bomb {
            #[serde(flatten)]
            fuse: Timer,
        },
    }
    let saving = tick_at(3600, Saves::default(), Assets::default());
    saving.save(Save::named("best"), &Trap::Bomb { fuse: Timer::new(&saving, 60) });
    let loading = tick_at(0, stored(&saving), Assets::default());
    let Trap::Bomb { fuse } = loading.load(Save::named("best")).unwrap();
    assert_eq!(fuse.ticks_left(&loading), 60);
}

#[test]
fn timers_of_format_1_keep_their_distance_and_wait_no_longer_than_their_length() {
    let began = tick_at(3570, Saves::default(), Assets::default());
    let timers = (Timer::new(&began, 100), Timer::new(&later(&began, 30), 100));
    let loading = tick_with([(1, blob(timers))]);
    let (first, second): (Timer, Timer) = loading.load(Save::named("best")).unwrap();
    assert_eq!([first, second].map(|timer| timer.ticks_left(&loading)), [70, 100]);
}

#[test]
fn a_move_from_another_run_is_not_made_again_when_its_tick_comes() {
    let (saving, mut lift) = (tick_at(50, Saves::default(), Assets::default()), Platform::new(Rect::default()));
    lift.move_by(&saving, vec2(8.0, 0.0));
    saving.save(Save::named("best"), &lift);
    assert_eq!(saving.load(Save::named("best")), Some(lift));
    let (mut smooth, at_rest) = (crate::Smooth::new(0.0), 8.0);
    smooth.set(&saving, at_rest);
    saving.save(Save::named("best"), &smooth);
    for ticks in [0, 50] {
        let loading = tick_at(ticks, stored(&saving), Assets::default());
        let loaded: crate::Smooth<f32> = loading.load(Save::named("best")).unwrap();
        assert_eq!(loaded.before(&later(&loading, 50 - ticks)), at_rest);
    }
    assert!(records(saving).iter().all(|it| matches!(it, Effect::Save(_, Change { format: Format::First, .. }))));
}

#[test]
fn an_animation_still_equals_its_constant() {
    const WALK: Animation = Animation::frames(0..4);
    let saving = tick_at(3600, Saves::default(), Assets::default());
    saving.save(Save::named("best"), &(WALK, Timer::default()));
    assert_eq!(
        tick_at(7, stored(&saving), Assets::default()).load(Save::named("best")),
        Some((WALK, Timer::default()))
    );
}

/// A map of one cell, whose tiles have these classes.
fn cave(classes: &[&str]) -> Assets {
    let tile = |class: &&str| TileData {
        name: TileName([TileName::family(&[class]), 0]),
        class: (*class).into(),
        ..Default::default()
    };
    let grid = Grid::full(IVec2::ONE, vec![Cell::EMPTY]);
    let (tiles, layers) =
        (Vec::from_iter(classes.iter().map(tile)).into(), vec![LayerData::new("ground", Content::Tiles(grid))]);
    let mut assets = Assets::default();
    assets.add_map("cave", MapData { tiles, layers, ..MapData::default() }.finish());
    assets
}

#[test]
fn an_edit_of_format_1_gets_its_tile_s_name_when_it_is_first_loaded() {
    const CAVE: Save<TileMap> = Save::named("best");
    let (tick, mut map) = (tick_at(0, Saves::default(), cave(&["rock", "gold"])), TileMap::named("cave"));
    map.set_tile(&tick, "ground", Vec2::ZERO, Some(decode(&blob(2)).unwrap()));
    tick.durable().saves.set(key(1), Some(blob(map)));
    tick.save(CAVE, &tick.load(CAVE).unwrap());

    let grown = tick_at(0, stored(&tick), cave(&["rock", "lava", "gold"]));
    assert_eq!(grown.map(&grown.load(CAVE).unwrap()).tiles_at(Vec2::ZERO).next().unwrap().class(), "gold");
}
