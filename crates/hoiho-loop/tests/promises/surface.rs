//! The rules for a surface that can vanish.

use std::panic::catch_unwind;
use std::sync::mpsc;
use std::thread;

use hoiho_loop::SurfaceSlot;

#[test]
fn an_absent_surface_is_never_drawn_to() {
    let slot = SurfaceSlot::new();
    assert_eq!(slot.draw(|surface| *surface), None);
    assert_eq!(slot.put("first"), None);
    assert_eq!(slot.put("second"), Some("first"));
    assert_eq!(slot.draw(|surface| *surface), Some("second"));
    assert_eq!(slot.remove(), Some("second"));
    assert_eq!(slot.draw(|surface| *surface), None);
}

#[test]
fn a_surface_is_given_back_after_a_panic() {
    let slot = SurfaceSlot::new();
    slot.put("surface");
    assert!(catch_unwind(|| slot.draw(|_| panic!("a bug in draw"))).is_err());
    assert_eq!(slot.draw(|surface| *surface), Some("surface"));
    assert_eq!(slot.remove(), Some("surface"));
}

#[test]
fn removal_waits_for_the_draw_in_progress_and_gets_in_before_the_next() {
    let (slot, (drawing, has_begun)) = (SurfaceSlot::new(), mpsc::channel());
    slot.put(Vec::new());
    thread::scope(|scope| {
        scope.spawn(|| {
            let draw = |log: &mut Vec<_>| {
                log.push("begin");
                drawing.send(()).unwrap();
                thread::yield_now();
                log.push("end");
            };
            while slot.draw(draw).is_some() {}
        });
        has_begun.recv().unwrap();
        assert_eq!(slot.remove().unwrap().last(), Some(&"end"));
    });
}
