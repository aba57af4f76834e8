//! The classic loop, driven by hand: run the ticks that are owed, draw, wait, until Space or Esc.
//!
//! `cargo run -p hoiho-loop --example classic`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal;
use hoiho_loop::{Clock, Pacer, Scheduler, SystemClock};

/// So few that the ball would visibly jump, were it not blended between ticks.
const TICK_RATE: u32 = 10;
const FPS: f64 = 60.0;
const TRACK_WIDTH: f32 = 30.0;

struct Ball {
    before: f32,
    x: f32,
    velocity: f32,
}

impl Ball {
    fn update(&mut self) {
        if !(0.0..=TRACK_WIDTH).contains(&(self.x + self.velocity)) {
            self.velocity = -self.velocity;
        }
        self.before = self.x;
        self.x += self.velocity;
    }

    fn draw(&self, alpha: f32) -> String {
        let left = (self.before + (self.x - self.before) * alpha).round() as usize;
        format!("|{}o{}|", " ".repeat(left), " ".repeat(TRACK_WIDTH as usize - left))
    }
}

fn play() -> io::Result<()> {
    let clock = SystemClock::new();
    let mut scheduler = Scheduler::new(TICK_RATE);
    let mut pacer = Pacer::new();
    pacer.set_vsync(false);
    pacer.set_cap(Some(FPS));

    let mut ball = Ball { before: 0.0, x: 0.0, velocity: 3.0 };
    let (mut ticks, mut frames) = (0u64, 0u64);
    while !quit_pressed()? {
        let frame = scheduler.frame(clock.now());
        for _ in 0..frame.ticks {
            ball.update();
            ticks += 1;
        }
        frames += 1;
        let picture = ball.draw(frame.alpha);

        let started = clock.now();
        write!(io::stdout(), "\r{picture} {ticks} ticks, {frames} frames")?;
        io::stdout().flush()?;
        pacer.presented(started, clock.now());
        clock.sleep_until(pacer.next_frame());
    }
    Ok(())
}

fn quit_pressed() -> io::Result<bool> {
    while event::poll(Duration::ZERO)? {
        let Event::Key(key) = event::read()? else { continue };
        // In raw mode, Ctrl+C is only a key.
        let interrupt = key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL);
        if interrupt || matches!(key.code, KeyCode::Char(' ') | KeyCode::Esc) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn main() -> io::Result<ExitCode> {
    if !io::stdout().is_terminal() {
        eprintln!("This example draws in a terminal and reads its keys: run it in one, with no pipe.");
        return Ok(ExitCode::FAILURE);
    }
    println!("Space or Esc quits.");
    terminal::enable_raw_mode()?;
    let result = play();
    terminal::disable_raw_mode()?;
    println!();
    result.map(|()| ExitCode::SUCCESS)
}
