//! The GL renderer beside the CPU renderer. `scripts/test-display` runs this on GL 3.3 and on GLES 3.

mod scenes;

use hoiho::prelude::*;
use hoiho::{Offscreen, Renderer};
use scenes::{Gallery, HEIGHT, SCENES, WIDTH, config};

/// The number of pixels in which some channel differs by more than rounding can explain.
fn differing(a: &Image, b: &Image) -> usize {
    assert_eq!((a.width(), a.height()), (b.width(), b.height()));
    let places = (0..a.height() as i32).flat_map(|y| (0..a.width() as i32).map(move |x| (x, y)));
    let pairs = places.map(|(x, y)| (a.pixel(x, y), b.pixel(x, y)));
    pairs.filter(|(a, b)| [a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b)].iter().any(|&by| by > 3)).count()
}

#[test]
fn gl_draws_every_scene_as_the_cpu_does() {
    let mut runs =
        ["cpu", "gl"].map(|name| Headless::start(hoiho::app!(config(), Gallery::start), &["--renderer", name]));
    for (index, (name, _)) in SCENES.iter().enumerate() {
        let [cpu, gl] = runs.each_mut().map(|run| {
            run.game_mut().scene = index;
            run.picture()
        });
        // Where an edge runs at a slant through a pixel's very centre, either side is right.
        let slanted = name.contains("turned") || ["linear", "blends", "shapes"].contains(name);
        let (count, allowed) = (differing(&cpu, &gl), if slanted { (WIDTH * HEIGHT / 1000) as usize } else { 0 });
        println!("{name}: {count} pixels differ");
        assert!(count <= allowed, "{name}: {count} pixels differ");
    }
}

#[test]
fn pictures_that_change_come_and_go_are_always_the_current_ones() {
    let mut screens = [Renderer::Cpu, Renderer::Gl].map(|renderer| Offscreen::new(120, 80, renderer).unwrap());
    let (mut random, mut images) = (Random::new(1), Vec::<Image>::new());
    for frame in 0..60 {
        // Together these fill several pages.
        images.push(Image::new(random.range(1..1200), random.range(1..900), Color::hex(random.bits() as u32)));
        images.retain(|_| random.chance(0.93));
        images.iter_mut().take(1).for_each(|image| image.set_pixel(0, 0, Color::hex(random.bits() as u32)));
        let [cpu, gl] = screens.each_mut().map(|screen| {
            screen.draw(Color::BLACK, |canvas| {
                for (n, image) in images.iter().enumerate() {
                    canvas.sprite(image, Vec2::splat(3.0 * n as f32)).anchor(Anchor::TOP_LEFT);
                    canvas.rect(Rect::new(4.0 * n as f32, 70.0, 2.0, 2.0), Color::WHITE);
                }
            });
            screen.picture()
        });
        assert_eq!(differing(&cpu, &gl), 0, "frame {frame}");
    }
}

#[test]
fn absurd_numbers_leave_gl_working() {
    let (mut screen, image) = (Offscreen::new(20, 20, Renderer::Gl).unwrap(), Image::new(4, 4, Color::RED));
    screen.draw(Color::BLACK, |canvas| {
        for odd in [f32::NAN, f32::INFINITY, f32::MAX, -1e30, 0.0, 1e-30] {
            canvas.sprite(&image, vec2(odd, 5.0)).scale(odd).rotate(Angle::degrees(odd));
            canvas.sprite(&image, vec2(5.0, 5.0)).scale(odd);
            let nothing = canvas.offscreen(vec2(odd.min(0.0), 3.0), |canvas| canvas.clear(Color::RED));
            canvas.sprite(nothing, Vec2::ZERO);
        }
        canvas.rect(Rect::new(0.0, 0.0, 5.0, 5.0), Color::GREEN);
    });
    assert_eq!(screen.picture().pixel(2, 2), Color::GREEN);
}
