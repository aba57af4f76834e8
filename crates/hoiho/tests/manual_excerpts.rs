//! The manual's code that is no whole program, in enough of one to compile. The rest is in the gallery's doctests.

#[allow(dead_code, unused_variables)]
#[rustfmt::skip]
mod drawing {
    use hoiho::prelude::*;

    const PENGUIN: Sprite = Sprite::named("penguin");      // assets/penguin.aseprite, a sheet, or a plain picture
    const WALK: Animation = PENGUIN.tag("walk");
    const TITLE: Font = Font::named("lobster").size(32.0);                  // assets/lobster.ttf, .otf or .fnt
    const STORY: Font = Font::named("serif").size(12.0).fallback("chinese");

    fn draw(world: &mut Canvas, trail: &[Smooth<Vec2>], hill: &[Vec2]) {
        let corners = [
            Vertex::at(vec2(0.0, 0.0)).uv(0.0, 0.0),
            Vertex::at(vec2(80.0, 10.0)).uv(1.0, 0.0),
            Vertex::at(vec2(10.0, 60.0)).uv(0.0, 1.0).color(Color::RED),
        ];
        world.mesh(&corners, &[[0, 1, 2]]).sprite(Sprite::named("sail"));
        world.ribbon(trail, 6.0).taper().colors(Color::TRANSPARENT, Color::GOLD);
        world.textured_polygon(hill.iter().copied(), Sprite::named("grass"));
    }

    struct Level {
        hero: Body,
        map: TileMap,
        camera: Camera,
        pose: Animation,
        walk: Animation,
        facing_left: bool,
        is_attacking: bool,
        score: u32,
        story: String,
        name: String,
        letters: u32,
    }

    impl Level {
        fn update(&mut self, tick: &Tick) {
            // In update. `play` restarts only when the animation changes.
            self.pose.play(tick, if self.is_attacking { PENGUIN.tag("peck").once() } else { WALK });
            if self.pose.is_finished(tick) {
                self.is_attacking = false;
            }

            // In update: measured from the top left of the frame, unflipped.
            let frame = self.pose.frame(tick);
            let hit_box: Option<Rect> = PENGUIN.slice("beak").bounds(tick, frame);
            let hand: Option<Vec2> = PENGUIN.slice("flipper").pivot(tick, frame);
        }

        fn draw(&self, canvas: &mut Canvas, position: Vec2, corner: Vec2) {
            canvas.sprite(PENGUIN, self.hero).animation(WALK).flip_x(self.facing_left);

            const CRAB: Sprite = Sprite::named("crab").grid(16, 16);      // frames from 0, left to right and then down
            const SCUTTLE: Animation = Animation::frames(0..4).fps(8.0);

            canvas.sprite(CRAB, position).animation(SCUTTLE);
            canvas.sprite(CRAB, position).frame(5);

            const UI: Sprite = Sprite::named("ui");
            canvas.sprite(UI.slice("button"), position).size(vec2(80.0, 20.0));

            canvas.with_camera(&self.camera, |world| {
                world.map_layer(&self.map, "background");
                world.sprite(PENGUIN, self.hero).animation(self.walk).flip_x(self.facing_left);
                world.map_layer(&self.map, "foreground");
            });
            canvas.text(format_args!("Score {}", self.score), vec2(4.0, 4.0));

            canvas.text(format_args!("Score {}", self.score), vec2(4.0, 4.0)).outline(Color::BLACK);

            canvas.text("PinPin", canvas.screen().center()).font(TITLE).anchor(Anchor::CENTER).color(Color::GOLD);
            canvas.text(&self.story, vec2(20.0, 180.0)).font(STORY).wrap(440.0).align(Align::Center);

            let line = format!("<b>{}</> found a <color=gold>key</>. Press <button=Jump>.", plain(&self.name));
            canvas.text(line, corner).markup().wrap(200.0).reveal(self.letters);

            let size = canvas.measure(&self.story).font(STORY).wrap(200.0).size();
            canvas.rect(Rect { min: corner, max: corner + size }.grown(4.0), Color::NAVY);
            canvas.text(&self.story, corner).font(STORY).wrap(200.0);
        }
    }
}

#[allow(dead_code)]
mod loops {
    use std::ops::ControlFlow;
    use std::sync::{Arc, Mutex};
    use std::time::Duration;

    use hoiho_loop::{Clock, Pacer, Scheduler, SurfaceSlot, SystemClock, TickThread};

    #[derive(Clone)]
    struct Game;

    impl Game {
        fn update(&mut self) {}

        fn draw(&self, _: &mut Vec<u32>, _: f32) {}
    }

    fn classic(mut game: Game, clock: SystemClock, mut pacer: Pacer, mut buffer: Vec<u32>) {
        let (quit_pressed, present) = (|| true, |_: &Vec<u32>| ());
        let mut scheduler = Scheduler::new(50);
        while !quit_pressed() {
            let frame = scheduler.frame(clock.now());
            for _ in 0..frame.ticks {
                game.update();
            }
            game.draw(&mut buffer, frame.alpha);
            let started = clock.now();
            present(&buffer);
            pacer.presented(started, clock.now());
            clock.sleep_until(pacer.next_frame());
        }
    }

    fn threaded(game: Game, clock: SystemClock, slot: SurfaceSlot<Vec<u32>>) {
        let newest = Arc::new(Mutex::new((game.clone(), Duration::ZERO)));
        let published = Arc::clone(&newest);
        let ticks = TickThread::spawn(50, clock.clone(), game, move |game, input_deadline| {
            game.update();
            *published.lock().unwrap() = (game.clone(), input_deadline);
            ControlFlow::Continue(())
        });

        // For each frame:
        let (snapshot, input_deadline) = newest.lock().unwrap().clone();
        slot.draw(|surface| snapshot.draw(surface, ticks.alpha(input_deadline, clock.now())));
    }
}

#[test]
fn every_excerpt_is_from_code_that_compiles() {
    let here = include_str!("manual_excerpts.rs");
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (page, code) in [
        (include_str!("../../../README.md"), include_str!("../examples/hello.rs")),
        (include_str!("../../../docs/movement.md"), include_str!("movement_manual.rs")),
        (include_str!("../../../docs/loop.md"), here),
        (include_str!("../../../docs/art.md"), here),
        (include_str!("../../../docs/drawing.md"), here),
        (include_str!("../../../docs/text.md"), here),
    ] {
        let blocks: Vec<&str> = page.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
        assert!(!blocks.is_empty());
        for paragraph in blocks.join("\n\n").replace('\r', "").split("\n\n") {
            assert!(words(code).contains(&words(paragraph)), "{paragraph}");
        }
    }
}
