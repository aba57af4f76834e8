//! Plays Last Light to both of its ends, with keys alone, by a walker that finds its own way.

use std::collections::{HashMap, VecDeque};

use super::*;

/// The island's cells, which only a game can read from the map: `.` is open, `b` a bush, `g` a gate, and `#` solid.
#[state]
struct Chart(Vec<Vec<char>>);

impl Chart {
    fn start(start: &Start) -> Self {
        let map = TileMap::named("island");
        let view = start.map(&map);
        let mark = |place: Vec2| match view.tiles_at(place).find(|tile| tile.is_solid()).map(|tile| tile.class()) {
            None => '.',
            Some("bush") => 'b',
            Some("gate") => 'g',
            Some(_) => '#',
        };
        let size = cell_of(view.bounds().max);
        Self((0..size.y).map(|y| (0..size.x).map(|x| mark(middle_of(ivec2(x, y)))).collect()).collect())
    }

    fn read() -> Self {
        Headless::start(hoiho::app!(Config::new("Chart"), Self::start), &[]).game().clone()
    }

    /// The cell to go to next, on a shortest way over these kinds of cell.
    fn next_cell(&self, from: Vec2, to: Vec2, passable: &str) -> Option<IVec2> {
        let mut onward = HashMap::from([(cell_of(to), cell_of(to))]);
        let mut queue = VecDeque::from([cell_of(to)]);
        while let Some(cell) = queue.pop_front().filter(|_| !onward.contains_key(&cell_of(from))) {
            for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way) {
                if passable.contains(self.0[next.y as usize][next.x as usize]) && !onward.contains_key(&next) {
                    onward.insert(next, cell);
                    queue.push_back(next);
                }
            }
        }
        onward.get(&cell_of(from)).copied()
    }
}

impl Game for Chart {
    fn update(&mut self, _: &Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

fn cell_of(place: Vec2) -> IVec2 {
    (place / 16.0).as_ivec2()
}

fn middle_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() * 16.0 + 8.0
}

fn on_the_island() -> Headless<LastLight> {
    let mut run = Headless::start(hoiho::app!(config(), LastLight::start), &[]);
    run.run(2).tap(Key::Enter);
    run
}

fn places_of(quest: &Quest, kind: Kind) -> impl Iterator<Item = Vec2> {
    quest.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.body.center())
}

/// Walks towards the nearest thing of a kind until the bag grows or the quest ends. With a sword, it fights on the way.
fn seek(run: &mut Headless<LastLight>, chart: &Chart, kind: Kind) {
    let (carried, deadline) = (run.game().quest.bag.len(), run.ticks() + 4000);
    while run.game().quest.bag.len() == carried && !run.game().quest.is_over() {
        let quest = &run.game().quest;
        let hero = quest.hero.center();
        assert!(run.ticks() < deadline, "stuck at {hero} on the way to a {kind:?}");
        let nearer = |a: &Vec2, b: &Vec2| a.distance(hero).total_cmp(&b.distance(hero));
        let goal = places_of(quest, kind).min_by(nearer).expect("one is left");
        // The beacon's own cell is solid, which does not matter, as the search starts there.
        let next = chart.next_cell(hero, goal, ".bg").expect("there is a way");
        let foe = places_of(quest, Kind::Slime).chain(places_of(quest, Kind::Bat)).min_by(nearer);
        let way = foe.filter(|foe| foe.distance(hero) < 22.0).unwrap_or(middle_of(next)) - hero;

        let keys =
            [(Key::ArrowLeft, -way.x), (Key::ArrowRight, way.x), (Key::ArrowUp, -way.y), (Key::ArrowDown, way.y)];
        for (key, distance) in keys {
            if distance > 2.0 {
                run.press(key)
            } else {
                run.release(key)
            };
        }
        if run.ticks().is_multiple_of(15) {
            run.tap(Key::Space)
        } else {
            run.run(1)
        };
    }
}

#[test]
fn the_beacon_can_be_lit() {
    let (mut run, chart) = (on_the_island(), Chart::read());
    for kind in [Kind::Sword, Kind::Ember, Kind::Key, Kind::Ember, Kind::Ember, Kind::Beacon] {
        seek(&mut run, &chart, kind);
        assert!(run.game().quest.hearts > 0, "fell on the way to a {kind:?}");
    }
    assert!(run.game().quest.dawn.is_some());
    run.run_until(200, |game| game.mode == Mode::Over);
}

#[test]
fn the_sword_opens_the_way_to_the_key_and_two_embers_and_the_key_to_the_third() {
    let (run, chart) = (on_the_island(), Chart::read());
    let quest = &run.game().quest;
    let in_reach = |passable| {
        let is_in_reach = |place: &Vec2| chart.next_cell(quest.hero.center(), *place, passable).is_some();
        [Kind::Sword, Kind::Key, Kind::Ember].map(|kind| places_of(quest, kind).filter(is_in_reach).count())
    };
    assert_eq!([".", ".b", ".bg"].map(in_reach), [[1, 0, 0], [1, 1, 2], [1, 1, 3]]);
}

#[test]
fn a_hero_with_no_sword_falls_and_can_start_again() {
    let mut run = on_the_island();
    let den = places_of(&run.game().quest, Kind::Bat).next().expect("there is a bat");
    run.game_mut().quest.hero.teleport(den);
    run.run_until(5000, |game| game.mode == Mode::Over);
    assert_eq!(run.game().quest.hearts, 0);
    assert_eq!(run.run(2).tap(Key::Enter).game().quest.hearts, HEARTS);
}

#[test]
fn two_thumbs_walk_and_swing() {
    let mut run = on_the_island();
    run.game_mut().quest.bag.push(Kind::Sword);
    run.run(2).touch(0, vec2(35.0, 145.0)).run(1).drag(0, vec2(10.0, 145.0)).touch(1, vec2(294.0, 151.0)).run(5);
    assert_eq!(run.sounds(), [Sound::named("sounds/swish")]);
    assert!(run.game().quest.hero.velocity.x < 0.0);
}

#[test]
fn a_monkey_never_ends_in_a_wall() {
    let is_free = |game: &LastLight| assert!(!game.quest.hero.is_crushed());
    on_the_island().monkey(5_000, Monkey::new(1).check(is_free));
}
