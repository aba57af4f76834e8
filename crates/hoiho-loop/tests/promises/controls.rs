//! Pause, slow motion and single steps.

use crate::support::*;

#[test]
fn a_pause_freezes_the_picture_and_owes_nothing_afterwards() {
    let mut scheduler = scheduler(50, 60.0);
    let before = run(&mut scheduler, &refreshes(0.0, 60.0, 1));
    scheduler.set_paused(true);
    let paused = run(&mut scheduler, &refreshes(1e3, 60.0, 5));
    assert!(paused.iter().all(|frame| frame.ticks == 0 && frame.alpha == before[59].alpha));

    scheduler.set_paused(false);
    assert_eq!(total_ticks(&run(&mut scheduler, &refreshes(6e3, 60.0, 1))), 50);
    assert_eq!(scheduler.lost_time(), ms(0));
}

#[test]
fn a_change_of_speed_moves_every_frame_by_the_same_amount() {
    for (speed, actual) in [(0.25, 0.25), (0.37, 0.37), (4.0, 4.0), (0.0, 0.01), (1e9, 16.0), (f64::NAN, 1.0)] {
        let mut scheduler = scheduler(50, 60.0);
        run(&mut scheduler, &refreshes(0.0, 60.0, 1));
        scheduler.set_speed(speed);
        let frames = run(&mut scheduler, &refreshes(1e3, 60.0, 10));
        assert_near(total_ticks(&frames), 500.0 * actual, 1);
        shown_steps(&frames).for_each(|step| assert_near(step * 60.0 / 50.0 / actual, 1, 0.01));
    }
}

#[test]
fn each_single_step_runs_one_tick_and_shows_it() {
    let mut scheduler = scheduler(50, 75.0);
    scheduler.frame(ms(0));
    scheduler.step_once();
    scheduler.step_once();
    let frames = run(&mut scheduler, &refreshes(0.0, 75.0, 1));
    assert_eq!((frames[0].ticks, frames[1].ticks, total_ticks(&frames)), (1, 1, 2));
    assert!(frames.iter().all(|frame| frame.alpha == 1.0));
}
