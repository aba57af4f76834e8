use crate::kit::JumpTimer;

/// For each tick, `P` is a press and `_` the ground. Gives a `J` for each tick that jumps.
fn jumps(mut timer: JumpTimer, presses: &str, ground: &str) -> String {
    let ticks = presses.chars().zip(ground.chars());
    ticks.map(|(press, ground)| if timer.should_jump(press == 'P', ground == '_') { 'J' } else { '.' }).collect()
}

#[test]
fn a_press_is_kept_for_its_ticks_and_no_longer() {
    assert_eq!(jumps(JumpTimer::new(2, 0), "P....", "  ___"), "..J..");
    assert_eq!(jumps(JumpTimer::new(2, 0), "P....", "   __"), ".....");
}

#[test]
fn the_ground_counts_for_its_ticks_and_no_longer() {
    assert_eq!(jumps(JumpTimer::new(0, 2), "..P..", "_    "), "..J..");
    assert_eq!(jumps(JumpTimer::new(0, 2), "...P.", "_    "), ".....");
}

#[test]
fn grace_gives_no_second_jump_in_the_air() {
    assert_eq!(jumps(JumpTimer::default(), "P.P..", "_    "), "J....");
}

#[test]
fn a_reset_forgets_the_ground() {
    let mut timer = JumpTimer::default();
    assert!(!timer.should_jump(false, true));
    timer.reset();
    assert!(!timer.should_jump(true, false));
}
