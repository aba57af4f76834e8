//! `hoiho loop`: runs the real scheduler on simulated or recorded frame times.

mod plot;
mod svg;
mod trace;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use hoiho_formats::is_same_file;
use hoiho_loop::{Scheduler, SimulatedDisplay, check_frame_rate};

/// The display that is simulated when none is named.
const USUAL_REFRESH: f64 = 60.0;
/// Over an hour at 240 Hz, and still instant.
const MOST_FRAMES: u32 = 1_000_000;
/// Well past the second from which a frame counts as a pause.
const LONGEST_DRAW_MS: f64 = 10_000.0;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// Ticks a second, from 1 to 1000
    #[arg(long, value_name = "HZ", default_value = "60", value_parser = parse_tick_rate)]
    tick: u32,
    /// The simulated display's rate [default: 60], or the rate that the system reported for a trace
    #[arg(long, value_name = "HZ", value_parser = parse_rate)]
    refresh: Option<f64>,
    /// Simulate N frames, and print the order of draws (D) and game ticks (G)
    #[arg(long, value_name = "N", default_value = "30")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_FRAMES)))]
    frames: u32,
    /// How long each simulated draw takes
    #[arg(long, value_name = "MS", default_value = "0", value_parser = parse_draw_time)]
    draw_ms: Duration,
    /// Schedule recorded frames, and print "TICKS ALPHA" for each. FILE has one timestamp a line, in nanoseconds
    /// from the loop's start, and at most 64 MiB
    #[arg(long, value_name = "FILE", conflicts_with_all = ["frames", "draw_ms"])]
    trace: Option<PathBuf>,
    /// Also draw the schedule as a picture
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

/// A frame's timestamp, and the scheduler's answer to it.
#[derive(Clone, Copy)]
struct Scheduled {
    stamp: Duration,
    ticks: u32,
    alpha: f32,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    if let Some((trace, plot)) = args.trace.as_ref().zip(args.plot.as_ref()) {
        anyhow::ensure!(
            !is_same_file(trace, plot),
            "{}: this is the trace, and the plot would replace it",
            plot.display()
        );
    }
    let (stamps, refresh, source) = match &args.trace {
        Some(path) => (trace::read(path)?, args.refresh, path.file_name().unwrap_or_default().display().to_string()),
        None => {
            let hz = args.refresh.unwrap_or(USUAL_REFRESH);
            (simulate(hz, args.frames, args.draw_ms), Some(hz), describe_simulation(hz, args.draw_ms))
        }
    };
    let mut scheduler = Scheduler::new(args.tick);
    scheduler.set_refresh(refresh);
    let schedule = |stamp| {
        let frame = scheduler.frame(stamp);
        Scheduled { stamp, ticks: frame.ticks, alpha: frame.alpha }
    };
    let frames: Vec<_> = stamps.into_iter().map(schedule).collect();

    if let Some(path) = &args.plot {
        let picture = plot::draw(&frames, args.tick, &source, scheduler.lost_time());
        std::fs::write(path, picture).with_context(|| format!("{}: cannot write the plot", path.display()))?;
    }
    if args.trace.is_some() { print_answers(&frames, out) } else { print_pattern(&frames, out) }
        .context("cannot write the output")
}

/// The start of each frame, and the end of the last.
fn simulate(hz: f64, frames: u32, draw_time: Duration) -> Vec<Duration> {
    let display = SimulatedDisplay::new(hz);
    // A draw that ends exactly at a refresh is in time for it, however the nanoseconds were rounded.
    let busy = draw_time.saturating_sub(Duration::from_micros(1));
    let starts = std::iter::successors(Some(Duration::ZERO), |&start| Some(display.next_refresh(start + busy)));
    starts.take(frames as usize + 1).collect()
}

fn describe_simulation(hz: f64, draw_time: Duration) -> String {
    match draw_time {
        Duration::ZERO => format!("a {hz} Hz display"),
        _ => format!("a {hz} Hz display, with draws of {} ms", draw_time.as_micros() as f64 / 1e3),
    }
}

/// Each draw, followed by the ticks that come due before the next one.
fn print_pattern(frames: &[Scheduled], out: &mut impl Write) -> io::Result<()> {
    for (index, next) in frames[1..].iter().enumerate() {
        write!(out, "{}D{}", if index == 0 { "" } else { " " }, " G".repeat(next.ticks as usize))?;
    }
    writeln!(out)
}

fn print_answers(frames: &[Scheduled], out: &mut impl Write) -> io::Result<()> {
    frames.iter().try_for_each(|frame| writeln!(out, "{} {:.6}", frame.ticks, frame.alpha))
}

fn parse_rate(text: &str) -> Result<f64, String> {
    let hz = text.parse().map_err(|_| "expected a rate in Hz, such as 60 or 59.94")?;
    check_frame_rate(hz).map_err(|error| error.to_string())
}

fn parse_tick_rate(text: &str) -> Result<u32, String> {
    let not_whole = || "expected a whole number of ticks a second, such as 60".to_string();
    let hz = check_frame_rate(text.parse().map_err(|_| not_whole())?).map_err(|error| error.to_string())?;
    if hz.fract() == 0.0 { Ok(hz as u32) } else { Err(not_whole()) }
}

fn parse_draw_time(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(ms) if (0.0..=LONGEST_DRAW_MS).contains(&ms) => Ok(Duration::from_secs_f64(ms / 1e3)),
        _ => Err(format!("expected a number of milliseconds from 0 to {LONGEST_DRAW_MS}")),
    }
}
