//! The code of `docs/movement.md`, played in a Tiled map.

use std::sync::Arc;
use std::time::Duration;

use hoiho::prelude::*;
use hoiho_core::game::Simulation;
use hoiho_core::input::{InputQueue, Script};
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_formats::{AssetFolder, MemoryFiles, encode_png};

#[state]
struct Level {
    map: TileMap,
    hero: Body,
    jump: JumpTimer,
    lifts: Vec<Platform>,
    coins: Vec<Rect>,
}

impl Level {
    fn start(start: &Start) -> Self {
        let map = TileMap::named("level");
        let mut hero = Body::new(Vec2::ZERO, vec2(10.0, 18.0));
        let (mut lifts, mut coins) = (Vec::new(), Vec::new());
        for object in start.map(&map).objects() {
            if object.is("start") {
                hero.teleport(object.position());
            } else if object.is("lift") {
                lifts.push(Platform::new(object.rect()));
            } else if object.is("coin") {
                coins.push(object.rect());
            }
        }
        Self { map, hero, jump: JumpTimer::default(), lifts, coins }
    }
}

impl Game for Level {
    fn update(&mut self, tick: &Tick) {
        for lift in &mut self.lifts {
            lift.move_by(tick, vec2(0.0, -0.5 * math::sin(tick.time())));
        }

        let player = tick.player(0);
        self.hero.velocity.x = player.horizontal() * 2.0;
        self.hero.velocity.y += 0.3;
        if self.jump.should_jump(player.pressed(Button::Jump), self.hero.on_ground()) {
            let dropped = player.held(Button::Down) && self.hero.drop_through();
            self.hero.velocity.y = if dropped { 0.0 } else { -5.0 };
        }
        self.hero.slide_among(tick, &self.map, &self.lifts);
        self.hero.keep_inside(tick, tick.map(&self.map).bounds());
        self.coins.retain(|coin| !coin.overlaps(self.hero.rect()));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        for lift in &self.lifts {
            canvas.sprite(Sprite::named("lift"), lift);
        }
        canvas.sprite(Sprite::named("hero"), self.hero);
    }
}

fn crouch(hero: &mut Body, tick: &Tick, map: &TileMap, down: bool) -> bool {
    let has_room = hero.resize(tick, map, vec2(10.0, if down { 10.0 } else { 18.0 }));
    down || !has_room
}

fn break_block_above(hero: &Body, tick: &Tick, map: &mut TileMap) {
    let head = hero.center() - vec2(0.0, hero.size.y / 2.0);
    if let Some(hit) = tick.map(map).ray(head, head - vec2(0.0, 1.0)) {
        map.set_tile(tick, "ground", hit.cell, None);
    }
}

fn is_at_ledge(walker: &Body, tick: &Tick, map: &TileMap, facing: f32) -> bool {
    let ahead = walker.center() + vec2(facing * walker.size.x, 0.0);
    tick.map(map).ray(ahead, ahead + vec2(0.0, 2.0 * walker.size.y)).is_none()
}

fn is_wet(body: &Body, tick: &Tick, map: &TileMap) -> bool {
    tick.map(map).tiles_in(body.rect()).any(|tile| tile.properties().is_true("water"))
}

fn jostle(fish: &mut [Body], blast: Rect) {
    let crowd = Overlaps::among(fish.iter().map(Body::rect));
    for (a, b) in crowd.pairs() {
        let apart = (fish[a].center() - fish[b].center()).normalize_or_zero();
        fish[a].velocity += apart;
        fish[b].velocity -= apart;
    }
    for index in crowd.with(blast) {
        fish[index].velocity.y -= 4.0;
    }
}

/// Tiles: 1 is a block, 2 a slope (mirrored where its number is large), 3 one-way, 4 a ball and 5 water.
const MAP: &str = r#"<map orientation="orthogonal" width="16" height="6" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="5" columns="5">
  <image source="tiles.png" width="80" height="16"/>
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
  <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
  <tile id="3"><objectgroup><object x="0" y="0" width="16" height="16"><ellipse/></object></objectgroup></tile>
  <tile id="4"><properties><property name="water" type="bool" value="true"/></properties></tile>
 </tileset>
 <layer name="ground" width="16" height="6"><data encoding="csv">
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  3,3,0,0,0,0,0,0,0,0,0,0,0,1,0,0,
  0,0,0,2,1,2147483650,0,0,0,4,0,0,0,0,5,0,
  1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0
 </data></layer>
 <objectgroup name="things">
  <object id="1" type="start" x="16" y="82"/>
  <object id="2" type="coin" x="68" y="50" width="8" height="8"/>
  <object id="3" type="lift" x="170" y="76" width="24" height="4"/>
 </objectgroup>
</map>"#;

fn stage() -> Arc<Stage> {
    let mut files = MemoryFiles::default();
    files.files.insert("level.tmx".into(), MAP.as_bytes().to_vec().into());
    files.files.insert("tiles.png".into(), encode_png(80, 16, vec![0; 80 * 16]).unwrap().into());
    let assets = AssetFolder::alone(files).assets();
    Arc::new(Stage { config: ConfigValues::checked(Config::new("Manual")).unwrap(), assets })
}

/// The level after some ticks of scripted keys.
fn play(start: impl FnOnce(&Start) -> Level, keys: &str, ticks: u64) -> Level {
    let mut run = Simulation::start(stage(), StartValues::default(), start, &mut Vec::new()).unwrap();
    let (script, mut queue) = (Script::parse("keys", keys).unwrap(), InputQueue::default());
    for tick in 0..ticks {
        let mut input = Vec::new();
        script.feed(tick, &mut queue);
        queue.take(Duration::ZERO, &mut input);
        run.step(&input, &mut Vec::new()).unwrap();
    }
    run.snapshot.game::<Level>().clone()
}

fn starting_at(feet: Vec2) -> impl FnOnce(&Start) -> Level {
    move |start| Level { hero: Body::new(feet, vec2(10.0, 18.0)), ..Level::start(start) }
}

#[test]
fn the_hero_walks_over_the_hill_for_its_coin_and_stops_at_the_ball() {
    let level = play(Level::start, "0 down ArrowRight", 100);
    assert!(level.coins.is_empty() && level.hero.on_ground() && level.hero.on_wall());
    assert_eq!(level.hero.feet(), vec2(139.0, 80.0));
}

#[test]
fn the_hero_jumps_up_through_a_ledge_and_drops_back() {
    let keys = "5 down Space\n6 up Space\n60 down ArrowDown\n61 down Space";
    assert_eq!(play(Level::start, keys, 59).hero.feet(), vec2(16.0, 48.0));
    assert_eq!(play(Level::start, keys, 100).hero.feet(), vec2(16.0, 80.0));
}

#[test]
fn the_hero_stands_on_top_of_the_ball_but_slides_off_its_side() {
    assert_eq!(play(starting_at(vec2(152.0, 20.0)), "", 60).hero.feet(), vec2(152.0, 64.0));
    assert_eq!(play(starting_at(vec2(140.0, 20.0)), "", 60).hero.feet().y, 80.0);
}

#[test]
fn the_lift_takes_the_hero_up() {
    let level = play(starting_at(vec2(182.0, 76.0)), "", 120);
    assert!(level.hero.platform() == Some(0) && level.hero.feet().y < 40.0, "{:?}", level.hero);
}

#[test]
fn a_croucher_stays_down_until_the_block_above_is_broken() {
    let act = |start: &Start| {
        let mut level = starting_at(vec2(216.0, 74.0))(start);
        let Level { hero, map, .. } = &mut level;
        assert!(crouch(hero, start, map, true));
        assert!(crouch(hero, start, map, false));
        break_block_above(hero, start, map);
        assert!(!crouch(hero, start, map, false));
        level
    };
    assert_eq!(play(act, "", 0).hero.size.y, 18.0);
}

#[test]
fn a_walker_finds_the_pond_and_the_ledge() {
    let ask = |start: &Start| {
        let level = starting_at(vec2(234.0, 80.0))(start);
        let Level { hero, map, .. } = &level;
        assert!(is_wet(hero, start, map) && !is_wet(&Level::start(start).hero, start, map));
        assert!(is_at_ledge(hero, start, map, 1.0) && !is_at_ledge(hero, start, map, -1.0));
        level
    };
    play(ask, "", 0);
}

#[test]
fn fish_push_each_other_apart() {
    let mut fish = [0.0, 4.0, 50.0].map(|x| Body::new(vec2(x, 0.0), vec2(8.0, 8.0)));
    jostle(&mut fish, Rect::around(vec2(50.0, 0.0), vec2(8.0, 8.0)));
    assert_eq!(fish.map(|fish| fish.velocity), [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -4.0)]);
}
