use crate::base::Random;
use crate::base::math::{Rect, Vec2};
use crate::kit::Overlaps;

/// Whole numbers, so that many boxes only touch or are the same; and a few that are huge, empty or not numbers.
fn crowd(random: &mut Random, count: usize) -> Vec<Rect> {
    let mut whole = |most: u32| random.range(0..most) as f32;
    let rect = |index: usize| match index % 41 {
        7 => Rect::new(f32::NAN, 0.0, 5.0, 5.0),
        19 => Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY },
        23 => Rect::new(whole(100), whole(100), 300.0, -2.0),
        _ => Rect::new(whole(100), whole(100), whole(12), whole(12)),
    };
    (0..count).map(rect).collect()
}

#[test]
fn the_answers_are_those_of_trying_everything_in_order() {
    let mut random = Random::new(3);
    for count in (0..70).chain([129, 500]) {
        let rects = crowd(&mut random, count);
        let overlaps = Overlaps::among(rects.iter().copied());
        let all_pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        assert_eq!(overlaps.pairs(), all_pairs.filter(|&(a, b)| rects[a].overlaps(rects[b])).collect::<Vec<_>>());
        for other in crowd(&mut random, 25) {
            assert_eq!(overlaps.with(other), (0..count).filter(|&at| rects[at].overlaps(other)).collect::<Vec<_>>());
        }
    }
}

#[test]
fn it_is_stored_as_the_list_that_it_was_given() {
    let rects: Vec<Rect> = (0..30).map(|index| Rect::new((index * 7 % 30) as f32, 0.0, 2.0, 2.0)).collect();
    let stored = serde_json::to_string(&Overlaps::among(rects.clone())).unwrap();
    assert_eq!(stored, serde_json::to_string(&rects).unwrap());
    assert_eq!(serde_json::from_str::<Overlaps>(&stored).unwrap().pairs().len(), 29);
}

#[test]
fn an_empty_crowd_overlaps_nothing() {
    assert!(Overlaps::default().pairs().is_empty());
    assert!(Overlaps::default().with(Rect::new(-1.0, -1.0, 2.0, 2.0)).is_empty());
}
