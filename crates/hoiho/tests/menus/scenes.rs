//! Transitions, timers and easing.

use super::*;

/// Each scene is a colour, and counts its ticks.
#[state]
struct Slides {
    scenes: Scenes<(Color, u32)>,
    transition: Transition,
}

impl Game for Slides {
    fn update(&mut self, tick: &Tick) {
        tick.pause_world(true);
        if tick.pressed(Key::Enter) {
            self.scenes.go(tick, (BLUE, 0), self.transition);
        }
        if let Some((_, ticks)) = self.scenes.update(tick) {
            *ticks += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.scenes(&self.scenes, |canvas, (color, _)| canvas.with_layer(5, |canvas| canvas.clear(*color)));
    }
}

const RED: Color = Color::rgb(200, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 200);

fn begin(transition: Transition) -> Headless<Slides> {
    let slides = Slides { scenes: Scenes::new((RED, 0)), transition };
    let mut run = Headless::start(hoiho::app!(Config::new("").size(64, 36), move |_| slides.clone()), &[]);
    run.run(3).press(Key::Enter).run(1).release(Key::Enter);
    run
}

/// At the top left, and in the middle.
fn colors(run: &mut Headless<Slides>, ticks: u64) -> [Color; 2] {
    let picture = run.run(ticks).picture();
    [picture.pixel(0, 0), picture.pixel(36, 18)]
}

#[test]
fn each_transition_goes_from_the_old_scene_to_the_new_while_the_world_is_paused() {
    let (black, half_red, mixed) = (Color::BLACK, Color::rgb(100, 0, 0), Color::rgb(100, 0, 100));
    for (transition, ticks, on_the_way) in [
        (Transition::fade(20), 5, [half_red; 2]),
        (Transition::fade(20).color(Color::WHITE), 10, [Color::WHITE; 2]),
        (Transition::iris(20), 5, [black, RED]),
        (Transition::iris(20), 10, [black; 2]),
        (Transition::iris(20), 15, [black, BLUE]),
        (Transition::dissolve(20), 10, [mixed; 2]),
        (Transition::slide(20, Vec2::NEG_X), 10, [RED, BLUE]),
    ] {
        let mut run = begin(transition);
        assert_eq!(colors(&mut run, 0), [RED; 2], "{transition:?}");
        assert_eq!(colors(&mut run, ticks), on_the_way, "{transition:?}");
        assert_eq!(colors(&mut run, 20 - ticks), [BLUE; 2], "{transition:?}");
    }
    assert_eq!(colors(&mut begin(Transition::CUT), 0), [BLUE; 2]);
}

#[test]
fn a_scene_starts_to_run_when_it_starts_to_show() {
    assert_eq!(begin(Transition::fade(20)).run(19).game().scenes.current().1, 10);
    assert_eq!(begin(Transition::dissolve(20)).run(19).game().scenes.current().1, 20);
    let mut twice = begin(Transition::fade(20));
    twice.run(2).press(Key::Enter);
    assert_eq!(colors(&mut twice, 3), [Color::rgb(100, 0, 0); 2], "a scene that was never seen is skipped");
}

#[state]
#[derive(Default)]
struct Clocks {
    timers: [Timer; 4],
    rings: [Vec<u64>; 4],
    left: [u32; 4],
}

impl Game for Clocks {
    fn update(&mut self, tick: &Tick) {
        if tick.number() == 0 {
            let [once, again] = [Timer::new(tick, 10), Timer::every(tick, 5)];
            self.timers = [once, again, once.through_pauses(tick), Timer::default()];
        }
        tick.pause_world((5..105).contains(&tick.number()));
        for (timer, rings) in self.timers.iter().zip(&mut self.rings) {
            rings.extend(timer.rings(tick).then_some(tick.number()));
        }
        self.left = self.timers.map(|timer| timer.ticks_left(tick));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(Rect::new(0.0, 0.0, 100.0 * self.timers[0].shown(canvas), 1.0), Color::WHITE);
    }
}

#[test]
fn a_timer_rings_once_stands_still_in_a_pause_and_is_drawn_between_ticks() {
    let mut rig = Rig::new(config(), Default::default(), |_| Clocks::default());
    assert_eq!(rig.run(4).game().left, [7, 2, 7, 0]);
    assert_eq!([0.0, 0.5, 1.0].map(|alpha| rig.quads(alpha)[0].corners[1].x), [20.0, 25.0, 30.0]);
    assert_eq!(rig.run(115).game().rings, [vec![110], vec![5, 110, 115], vec![10], vec![]]);
}

#[test]
fn every_ease_runs_from_zero_to_one_without_a_jump() {
    use Ease::*;
    for ease in [Linear, In, Out, InOut, Overshoot, Bounce, Elastic] {
        assert_eq!([-1.0, f32::NAN, 0.0, 1.0, 9.0].map(|time| ease.at(time)), [0.0, 0.0, 0.0, 1.0, 1.0]);
        let values: Vec<f32> = (0..=1000).map(|step| ease.at(step as f32 / 1000.0)).collect();
        assert!(values.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "{ease:?}");
        assert_eq!(values.iter().any(|value| *value > 1.05), matches!(ease, Overshoot | Elastic), "{ease:?}");
    }
    assert!(In.at(0.5) < 0.5 && Out.at(0.5) > 0.5 && InOut.between(10.0, 20.0, 0.5) == 15.0);
}
