use super::*;

type Script = fn(&mut Yard, &Tick);

thread_local!(static SCRIPT: Cell<Script> = Cell::new(|_, _| {}));

/// A floor 64 cells long, whose top is at 160, with a hero at its left end.
#[state]
struct Yard {
    map: TileMap,
    physics: Physics,
    hero: Body,
    ids: Vec<Id<Rigid>>,
    hits: Vec<hoiho::Hit>,
}

impl Yard {
    fn add(&mut self, body: Rigid) -> Id<Rigid> {
        self.ids.push(self.physics.add(body));
        self.ids[self.ids.len() - 1]
    }

    fn body(&self, index: usize) -> &Rigid {
        self.physics.get(self.ids[index]).unwrap()
    }
}

impl Game for Yard {
    fn update(&mut self, tick: &Tick) {
        if tick.number() == 0 {
            (0..128).for_each(|index| self.map.set_cell(tick, "walls", ivec2(index / 2, 10 + index % 2), 0));
            self.add(Rigid::walker(&self.hero));
        }
        SCRIPT.get()(self, tick);
        self.physics.step(tick, &self.map);
        self.hits.extend(self.physics.hits());
        self.hero.velocity.y += 0.25;
        self.physics.slide(tick, &self.map, &mut self.hero, self.ids[0]);
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn after(ticks: u64, script: Script) -> Yard {
    SCRIPT.set(script);
    fn yard() -> Yard {
        let (map, hero) = (TileMap::blank(TILES, ivec2(64, 12)), Body::new(vec2(20.0, 100.0), vec2(12.0, 20.0)));
        Yard { map, physics: Physics::with_gravity(0.25), hero, ids: Vec::new(), hits: Vec::new() }
    }
    Headless::start(hoiho::app!(yard()), &["--sync-test"]).run(ticks).game().clone()
}

fn crate_at(x: f32, y: f32) -> Rigid {
    Rigid::rect(Rect::around(vec2(x, y), Vec2::splat(16.0)))
}

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32, within: f32) {
    assert!(found.distance(vec2(x, y)) <= within, "{found} is not near {x}, {y}");
}

#[test]
fn a_crate_slides_over_every_seam_and_falls_where_the_floor_is_dug_away() {
    let yard = after(300, |yard, tick| match tick.number() {
        0 => {
            _ = [crate_at(60.0, 152.0).friction(0.0).moving(vec2(3.0, 0.0)), crate_at(40.0, 100.0).mask(0)]
                .map(|it| yard.add(it))
        }
        1 => yard.map.set_cell(tick, "walls", ivec2(20, 11), None),
        250 => (0..6).for_each(|index| yard.map.set_cell(tick, "walls", ivec2(1 + index / 2, 10 + index % 2), None)),
        249 => assert_eq!(yard.physics.touching(yard.ids[2]), [None]),
        _ => {}
    });
    assert_near(yard.body(1).center(), 960.0, 152.0, 0.5);
    assert!(yard.body(2).center().y > 300.0);
    let landing = yard.hits.iter().find(|hit| hit.body == yard.ids[2]).unwrap();
    assert!(
        landing.other.is_none() && landing.normal == Vec2::NEG_Y && (4.5..5.5).contains(&landing.speed),
        "{landing:?}"
    );
}

#[test]
fn slopes_and_one_way_tiles_are_ground_too() {
    let yard = after(120, |yard, tick| {
        if tick.number() == 0 {
            yard.map.set_cell(tick, "ground", ivec2(10, 9), 4);
            yard.map.set_cell(tick, "ground", ivec2(20, 6), 5);
            yard.add(Rigid::circle(vec2(170.0, 130.0), 4.0));
            yard.add(Rigid::circle(vec2(328.0, 150.0), 4.0).moving(vec2(0.0, -7.0)));
        }
    });
    assert!(yard.body(1).center().x < 140.0);
    assert_near(yard.body(2).center(), 328.0, 92.0, 0.5);
}

#[test]
fn a_body_pushes_a_light_crate_but_no_heavy_one_and_rides_a_lift() {
    let pushed = after(200, |yard, tick| {
        yard.hero.velocity.x = 1.0;
        if tick.number() == 0 {
            _ = [crate_at(80.0, 152.0), crate_at(150.0, 152.0).mass(100.0), crate_at(100.0, 140.0).sensor().fixed()]
                .map(|it| yard.add(it));
        }
    });
    assert_near(pushed.body(1).center(), 134.0, 152.0, 1.0);
    assert_near(pushed.hero.feet(), 120.0, 160.0, 1.0);
    assert!(pushed.hits.iter().any(|hit| (hit.body, hit.other) == (pushed.ids[3], Some(pushed.ids[0]))));

    let carried = after(150, |yard, tick| match tick.number() {
        0 => _ = yard.add(Rigid::rect(Rect::new(0.0, 120.0, 60.0, 8.0)).driven()),
        50 => yard.physics.get_mut(yard.ids[1]).unwrap().velocity = vec2(1.0, -0.5),
        51.. => assert!(yard.hero.on_ground() && !yard.hero.is_crushed()),
        _ => {}
    });
    assert_near(carried.hero.feet(), 120.0, 70.0, 0.1);
}

#[test]
fn a_body_weighs_on_a_seesaw_and_stays_on_it() {
    let yard = after(200, |yard, tick| {
        if tick.number() == 0 {
            let plank = yard.add(Rigid::rect(Rect::new(0.0, 120.0, 120.0, 6.0)));
            yard.physics.join(plank, None, Joint::hinge(vec2(60.0, 123.0)).limits(-15.0, 15.0));
        }
        assert!(!yard.hero.is_crushed() && (tick.number() < 30 || yard.hero.on_ground()), "at tick {}", tick.number());
    });
    assert!((yard.body(1).angle().to_degrees() + 15.0).abs() < 1.0 && (128.0..134.0).contains(&yard.hero.feet().y));
}

#[test]
fn each_joint_holds_as_it_says() {
    let yard = after(400, |yard, tick| {
        let at = |index: u8| vec2(100.0 + 100.0 * f32::from(index), 50.0);
        let joints = [
            Joint::hinge(at(0)).motor(3.0, 100.0),
            Joint::slider(at(1), Vec2::X).motor(0.5, 5.0).limits(0.0, 30.0),
            Joint::weld(at(2) + 20.0),
            Joint::rope(at(3), at(3) - vec2(40.0, 0.0)),
            Joint::spring(at(4), at(4) - vec2(0.0, 30.0), 0.05),
        ];
        for (index, joint) in (0..).zip(joints).filter(|_| tick.number() == 0) {
            let id = yard.add(Rigid::circle(at(index), 6.0).turned(Angle::degrees(40.0)).drag(if index == 3 {
                0.05
            } else {
                0.0
            }));
            yard.physics.join(id, None, joint).unwrap();
        }
    });
    assert!((yard.body(1).spin.to_degrees() - 3.0).abs() < 0.05, "{:?}", yard.body(1).spin);
    for (index, (x, y)) in (1..).zip([(100.0, 50.0), (230.0, 50.0), (300.0, 50.0), (360.0, 90.0), (500.0, 55.0)]) {
        assert_near(yard.body(index).center(), x, y, 0.5);
    }
}

#[test]
fn queries_find_what_was_just_added_and_a_push_follows_the_mass() {
    in_a_tick(|tick| {
        let mut physics = Physics::default();
        let [near, far] = [
            crate_at(50.0, 0.0).layers(1).mass(4.0),
            Rigid::capsule(vec2(100.0, 0.0), vec2(140.0, 0.0), 5.0).layers(2),
        ]
        .map(|it| physics.add(it));
        let ray = |mask| {
            physics.ray(Vec2::ZERO, vec2(200.0, 0.0), mask).map(|hit| (hit.body, hit.point.round(), hit.normal.round()))
        };
        assert_eq!(
            [3, 2, 4].map(ray),
            [Some((near, vec2(42.0, 0.0), Vec2::NEG_X)), Some((far, vec2(95.0, 0.0), Vec2::NEG_X)), None]
        );
        assert!((physics.cast(&Rigid::circle(Vec2::ZERO, 2.0), vec2(100.0, 0.0)).unwrap().share - 0.4).abs() < 0.001);
        assert_eq!(
            [vec2(138.0, 2.0), vec2(120.0, 9.0), Vec2::NAN].map(|point| physics.at(point)),
            [vec![far], vec![], vec![]]
        );
        physics.get_mut(near).unwrap().push(vec2(0.0, 8.0), vec2(54.0, 0.0));
        physics.step(tick, None);
        assert_near(physics.get(near).unwrap().velocity, 0.0, 2.0, 0.001);
        assert!(physics.get(near).unwrap().spin.to_degrees() > 1.0);
    });
}

#[test]
fn stale_ids_shapes_with_no_size_and_odd_numbers_harm_nothing() {
    let yard = after(60, |yard, tick| {
        if tick.number() == 0 {
            let sound = yard.add(crate_at(500.0, 140.0));
            for odd in [0.0, -1.0, f32::NAN, f32::INFINITY, f32::MAX, 1e6] {
                let (both, away) = (Vec2::splat(odd), vec2(-3e6, 3e6));
                let plain = || Rigid::circle(vec2(900.0, 100.0), 4.0);
                let bodies = [
                    Rigid::circle(away, odd),
                    Rigid::circle(both, 4.0),
                    Rigid::rect(Rect::around(away, vec2(odd, 1.0))),
                    Rigid::polygon(away, &[both, Vec2::ZERO, Vec2::ZERO, Vec2::ONE]),
                    Rigid::polygon(away, &[]),
                    Rigid::capsule(away, away + both, odd),
                    plain().moving(both).turned(Angle::degrees(odd)),
                    plain().mass(odd).friction(odd).bounce(odd).drag(odd).gravity(odd),
                ];
                let ids = bodies.map(|body| yard.physics.add(body));
                yard.physics.get_mut(ids[7]).unwrap().push(both, both);
                for joint in [
                    Joint::hinge(both).limits(odd, odd).motor(odd, odd),
                    Joint::slider(both, both),
                    Joint::spring(both, away, odd),
                ] {
                    yard.physics.join(ids[6], ids[7], joint);
                }
                yard.physics.remove(ids[0]);
                assert!(
                    yard.physics.join(ids[0], sound, Joint::weld(both)).is_none()
                        && yard.physics.remove(ids[0]).is_none()
                );
                assert!(yard.physics.touching(ids[0]).is_empty() && yard.physics.ray(both, Vec2::NAN, 1).is_none());
            }
        }
    });
    assert_near(yard.body(1).center(), 500.0, 152.0, 0.5);
}

#[test]
fn a_saved_pile_goes_on_to_the_last_bit_and_opens_without_the_solvers_bytes() {
    in_a_tick(|tick| {
        const PILE: Save<Physics> = Save::named("pile");
        let run = |mut pile: Physics, steps: u32| {
            (0..steps).for_each(|_| pile.step(tick, None));
            pile
        };
        let places = |pile: &Physics| Vec::from_iter(pile.bodies().iter().map(Rigid::center));
        let tumbling = run(pile(), 90);
        tick.save(PILE, &tumbling);
        let later = places(&run(tumbling.clone(), 200));
        assert!(places(&run(tick.load(PILE).unwrap(), 200)) == later && later != places(&tumbling));

        let mut stored = serde_json::to_value(&tumbling).unwrap();
        stored["solver"]["bytes~"][0] = 2.into();
        let upgraded: Physics = serde_json::from_value(stored).unwrap();
        assert_eq!(places(&upgraded), places(&tumbling));
        let [old, new] = [tumbling, upgraded].map(|pile| places(&run(pile, 1)));
        assert!(old.iter().zip(&new).filter(|(a, b)| a.distance(**b) < 0.5).count() > 180);
    });
}

#[test]
fn smooth_polygons_keep_their_corners_and_a_bullet_its_speed() {
    in_a_tick(|tick| {
        let mut physics = Physics::default();
        let rim = |degrees: u8, radius: f32| Angle::degrees(degrees.into()).direction() * radius;
        let hill = Vec::from_iter((0..=100).map(|degrees| rim(degrees, 500.0)));
        let bowl = Vec::from_iter((0..=100).map(|it| rim(it, 700.0)).chain((0..=100).rev().map(|it| rim(it, 600.0))));
        let [hill, bowl] = [hill, bowl].map(|corners| physics.add(Rigid::polygon(Vec2::ZERO, &corners).fixed()));
        for degrees in 5..95 {
            assert_eq!(
                [499.0, 599.0, 699.0].map(|radius| physics.at(rim(degrees, radius))),
                [vec![hill], vec![], vec![bowl]]
            );
        }
        let shot = physics.add(Rigid::circle(vec2(0.0, -50.0), 1.0).bullet().moving(vec2(400.0, 0.0)));
        physics.step(tick, None);
        assert_near(physics.get(shot).unwrap().center(), 400.0, -50.0, 0.1);
    });
}

#[test]
fn what_is_thrown_at_a_body_or_lands_on_it_neither_moves_nor_traps_it() {
    let yard = after(400, |yard, tick| {
        assert!(!yard.hero.is_crushed(), "at tick {}", tick.number());
        if (30..270).contains(&tick.number()) {
            assert_near(yard.hero.feet().with_y(0.0), 20.0, 0.0, 0.05);
        }
        match tick.number() {
            40 | 70 | 100 | 130 => {
                let throw = vec2(tick.number() as f32 / -13.0, 0.0);
                yard.add(Rigid::circle(vec2(70.0, 148.0), 4.0).gravity(0.0).bounce(0.9).moving(throw));
            }
            200 => _ = yard.add(crate_at(23.0, 80.0)),
            270 => yard.hero.velocity.y = -4.0,
            300.. => yard.hero.velocity.x = 1.0,
            _ => {}
        }
    });
    assert!((1..5).all(|ball| yard.body(ball).center().x > 200.0));
    assert_near(yard.hero.feet(), 120.0, 160.0, 2.0);
}

#[test]
fn a_bridge_holds_together_and_knows_who_stands_on_it() {
    let yard = after(600, |yard, tick| {
        if tick.number() == 0 {
            let mut last = None;
            for x in (0..12u8).map(|index| f32::from(index) * 16.0 - 70.0) {
                let plank = yard.add(Rigid::rect(Rect::new(x, 110.0, 16.0, 4.0)));
                yard.physics.join(plank, last.replace(plank), Joint::hinge(vec2(x, 112.0)));
            }
            yard.physics.join(yard.ids[12], None, Joint::hinge(vec2(122.0, 112.0)));
        }
        assert!(!yard.hero.is_crushed() && (tick.number() < 100 || yard.hero.on_ground()), "at tick {}", tick.number());
    });
    assert_near(yard.hero.feet(), 20.0, 110.0, 10.0);
    let (walker, plank) = (yard.ids[0], yard.physics.under(yard.ids[0]).unwrap());
    assert!(
        yard.physics.touching(walker).contains(&Some(plank)) && yard.physics.touching(plank).contains(&Some(walker))
    );
}

#[test]
fn a_chain_of_light_links_holds_a_crate_and_a_rope_can_be_let_out() {
    in_a_tick(|tick| {
        let (mut physics, mut last) = (Physics::with_gravity(0.25), None);
        for y in (0..=10u8).map(|index| f32::from(index) * 6.0) {
            let link = physics.add(if y < 60.0 {
                Rigid::rect(Rect::new(-1.0, y, 2.0, 6.0))
            } else {
                crate_at(0.0, 68.0).mass(4.0)
            });
            physics.join(link, last.replace(link), Joint::hinge(vec2(0.0, y)));
        }
        let lamp = physics.add(crate_at(99.0, 10.0));
        physics.join(lamp, None, Joint::rope(vec2(99.0, 10.0), vec2(99.0, 0.0)).length(50.0));
        for _ in 0..300 {
            physics.step(tick, None);
            assert_near(physics.get(last.unwrap()).unwrap().center(), 0.0, 68.0, 2.0);
        }
        assert_near(physics.get(lamp).unwrap().center(), 99.0, 50.0, 0.5);
    });
}
