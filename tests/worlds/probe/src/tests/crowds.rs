use super::*;

#[test]
fn an_arena_forgets_old_ids_and_goes_on_alike_after_being_stored() {
    let mut arena = Arena::from_iter([Some(0), None, Some(2), Some(3)]);
    let ids = arena.ids();
    assert_eq!([3, 0, 0].map(|index| arena.remove(ids[index])), [Some(Some(3)), Some(Some(0)), None]);
    let mut stored: Arena<Option<u8>> = serde_json::from_str(&serde_json::to_string(&arena).unwrap()).unwrap();
    let new = [(); 3].map(|()| arena.insert(None));
    assert_eq!(([(); 3].map(|()| stored.insert(None)), &stored), (new, &arena));
    assert_eq!((arena.get(ids[0]), arena.get(ids[1]), arena.len()), (None, Some(&None), 5));
    assert!(
        arena.both_mut(ids[1], ids[1]).is_none()
            && arena.both_mut(ids[1], ids[0]).is_none()
            && arena.both_mut(ids[1], ids[2]).is_some()
    );
    arena.clear();
    arena.insert(Some(9));
    assert!(new.iter().chain(&ids).all(|id| arena.get(*id).is_none()));
}

#[test]
#[should_panic(expected = "sync")]
fn the_sync_test_finds_a_cache_that_matters() {
    #[state]
    struct Counter(Cache<u32>, u32);
    impl Game for Counter {
        fn update(&mut self, _: &Tick) {
            *self.0 += 1;
            self.1 = *self.0;
        }

        fn draw(&self, _: &mut Canvas) {}
    }
    Headless::start(hoiho::app!(Counter(Cache::default(), 0)), &["--sync-test"]).run(100);
}

#[test]
fn queries_agree_with_trying_each_box_and_circle() {
    let mut random = Random::new(4);
    let any = |random: &mut Random| {
        let (place, size) = (random.range(Rect::new(0.0, 0.0, 300.0, 300.0)), random.range(0.0..20.0));
        let shape = if random.chance(0.5) {
            Hitbox::circle(place, size / 2.0)
        } else {
            Rect::around(place, vec2(size, 9.0)).into()
        };
        shape.layers(random.range(1..4)).mask(random.range(1..4))
    };
    let all = Vec::from_iter((0..300).map(|_| any(&mut random)));
    let (crowd, mut hits) = (Overlaps::among(all.clone()), 0);
    let pairs = (0..300).flat_map(|a| (a + 1..300).map(move |b| (a, b)));
    assert_eq!(crowd.pairs(), Vec::from_iter(pairs.filter(|(a, b)| all[*a].overlaps(all[*b]))));
    for _ in 0..200 {
        let (start, by) = (any(&mut random).center(), random.range(Rect::new(-40.0, -40.0, 80.0, 80.0)));
        let (blast, shot) =
            (Hitbox::circle(start, 30.0).mask(1), |share: f32| Hitbox::circle(start + by * share, 2.0).mask(2));
        let near = crowd.with(blast);
        assert_eq!(near, Vec::from_iter((0..300).filter(|index| blast.overlaps(all[*index]))));
        let first_touched = (0..300)
            .map(|step| crowd.with(Hitbox::circle(start, step as f32 / 10.0).mask(1)))
            .find(|it| !it.is_empty());
        assert!(
            crowd.nearest(blast).map_or(near.is_empty(), |index| first_touched.is_none_or(|it| it.contains(&index)))
        );
        let stepped = (0..=500).map(|step| step as f32 / 500.0).find(|share| !crowd.with(shot(*share)).is_empty());
        let hit = crowd.shot(shot(0.0), by);
        assert!((hit.map_or(1.0, |hit| hit.share) - stepped.unwrap_or(1.0)).abs() < 0.003, "{hit:?}, not {stepped:?}");
        hits += usize::from(hit.is_some_and(|hit| hit.share > 0.0));
    }
    assert!(hits > 40);
    let lost = Hitbox::circle(Vec2::NAN, f32::NAN);
    assert_eq!(
        (crowd.with(lost), crowd.nearest(lost), crowd.shot(lost, Vec2::ONE), crowd.shot(all[0], Vec2::NAN)),
        (vec![], None, None, None)
    );
    assert_eq!((Overlaps::default().nearest(all[0]), Overlaps::default().shot(all[0], Vec2::ONE)), (None, None));
}

#[test]
fn mobs_slide_along_seams_and_never_pass_a_wall() {
    in_a_tick(|tick| {
        let room = drawn(tick, &["########", "#......#", "#..4.2.#", "########"]);
        let mut mob = Mob::new(vec2(24.0, 21.0), 5.0);
        mob.velocity = vec2(1.0, -1.0);
        (0..70).for_each(|_| Mob::move_all(tick, &room, [&mut mob]));
        assert!(mob.center().distance(vec2(94.0, 21.0)) < 0.01, "{}", mob.center());

        for map in scattered(tick, 12, 0.3).iter().chain([&room]) {
            let view = tick.map(map);
            let free = view.cells().map(|cell| view.center_of(cell)).filter(|center| !view.is_solid(*center));
            let mut mobs =
                Vec::from_iter(free.flat_map(|center| [0.0, 1.0, 3.0].map(|radius| Mob::new(center, radius))));
            for _ in 0..25 {
                mobs.iter_mut().for_each(|mob| mob.velocity = tick.random_in(Rect::new(-9.0, -9.0, 18.0, 18.0)));
                Mob::move_all(tick, map, &mut mobs);
                assert!(mobs.iter().all(|mob| !view.is_solid(mob.center())));
            }
        }
        mob.velocity = vec2(3000.0, 0.0);
        Mob::move_all(tick, &room, [&mut mob]);
        assert!((mob.center().x - 107.0).abs() < 0.01, "{}", mob.center());
    });
}

#[test]
fn a_heap_spreads_out_by_weights_and_masks_and_odd_numbers_harm_nobody() {
    in_a_tick(|tick| {
        let mut heap = vec![Mob::new(Vec2::ZERO, 4.0); 200];
        (heap[0].weight, heap[1].mask) = (f32::INFINITY, 0);
        (0..400).for_each(|_| Mob::move_all(tick, None, &mut heap));
        assert!(heap[0].center().length() < 20.0 && heap[1].center() == Vec2::ZERO);
        assert_eq!(Overlaps::among(heap.iter().map(|mob| Hitbox::circle(mob.center(), 3.8))).pairs(), [(0, 1)]);

        let odd = [0.0, -1.0, f32::NAN, f32::INFINITY, f32::MAX];
        let mut mobs =
            Vec::from_iter(odd.iter().flat_map(|it| [Mob::new(Vec2::splat(*it), 4.0), Mob::new(Vec2::ONE, *it)]));
        mobs.iter_mut()
            .zip(odd.iter().cycle())
            .for_each(|(mob, it)| (mob.velocity, mob.weight) = (Vec2::splat(*it), *it));
        mobs.push(Mob::new(Vec2::splat(2.0), 4.0));
        Mob::move_all(tick, &drawn(tick, &[".#"]), &mut mobs);
        assert!(mobs[10].center().is_finite());
    });
}

#[test]
fn a_mob_steps_out_of_a_door_that_closes_on_it() {
    in_a_tick(|tick| {
        let (door, mut mob) = (drawn(tick, &[".#."]), Mob::new(vec2(27.0, 8.0), 3.0));
        (0..5).for_each(|_| Mob::move_all(tick, &door, [&mut mob]));
        assert!(mob.center().x > 34.9, "{}", mob.center());
    });
}
