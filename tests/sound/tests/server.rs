//! Records the game, in a window, from a PulseAudio server of the test's own.
//!
//! A busy machine puts gaps into the recording, so nothing here depends on when a sample comes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(40);
const PULSE_SECONDS: f64 = 0.05;

/// Killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A home for the server and the game, which keeps them from the user's own.
struct Studio(tempfile::TempDir);

impl Studio {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "DISPLAY"));
        command.env("HOME", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        command.env("PULSE_SERVER", format!("unix:{}", self.path("socket").display()));
        // PulseAudio would otherwise look for the system's bus.
        command.env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    fn game(&self, arguments: &[&str]) -> Process {
        let mut game = self.command(env!("CARGO_BIN_EXE_hoiho-sound-probe"));
        game.args(["--renderer", "cpu"]).args(arguments);
        Process(game.stdout(Stdio::piped()).stderr(File::create(self.path("errors")).unwrap()).spawn().unwrap())
    }

    fn warnings(&self) -> usize {
        fs::read_to_string(self.path("errors")).unwrap().matches("playing without sound").count()
    }

    fn server(&self, rate: u32) -> Server {
        let socket = self.path("socket");
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"]);
        server.args(["--realtime=no", "--high-priority=no", "--log-level=error"]);
        // A rewind would let the recorder hear samples twice.
        server.arg(format!("--load=module-null-sink sink_name=sink format=float32le rate={rate} norewinds=1"));
        server.arg(format!("--load=module-native-protocol-unix socket={}", socket.display()));
        let server = Process(server.spawn().expect("pulseaudio"));
        wait_until("the server listens", || UnixStream::connect(&socket).is_ok());

        let mut recorder = self.command("parec");
        recorder.args(["--device=sink.monitor", "--format=float32le", "--channels=2", "--latency-msec=20"]);
        let mut recorder =
            Process(recorder.arg(format!("--rate={rate}")).stdout(Stdio::piped()).spawn().expect("parec"));
        let (mut output, (tell, frames)) = (BufReader::new(recorder.0.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            let mut frame = [[0; 4]; 2];
            while output.read_exact(frame.as_flattened_mut()).is_ok() {
                let _ = tell.send((frame.map(f32::from_le_bytes), Instant::now()));
            }
        });
        Server { rate, frames, _processes: [recorder, server] }
    }
}

struct Server {
    rate: u32,
    frames: Receiver<([f32; 2], Instant)>,
    _processes: [Process; 2],
}

#[derive(Debug)]
struct Pulse {
    height: u32,
    seconds: f64,
    heard: Instant,
}

impl Server {
    /// Listens until it has heard this many whole pulses, and checks them and the tone.
    fn hear(&self, count: usize) -> Vec<Pulse> {
        let (began, rate) = (Instant::now(), f64::from(self.rate));
        let (mut left, mut pulses, mut before) = (Vec::new(), Vec::<Pulse>::new(), 0.0);
        while pulses.len() < count + 2 {
            let time_left = PATIENCE.checked_sub(began.elapsed()).unwrap_or_else(|| panic!("heard only {pulses:?}"));
            let ([tone, pulse], heard) = self.frames.recv_timeout(time_left).expect("a recording");
            left.push(tone);
            // Only the flat top of a pulse counts, for resampling makes its edges ring.
            let height = (pulse * 32.0).round() as u32;
            if height > 0 && (pulse - before).abs() < 1e-5 {
                match pulses.last_mut() {
                    Some(last) if last.height == height => last.seconds += 1.0 / rate,
                    _ => pulses.push(Pulse { height, seconds: 0.0, heard }),
                }
            }
            before = pulse;
        }

        let rises: Vec<usize> = (1..left.len()).filter(|&at| left[at - 1] < 0.0 && left[at] >= 0.0).collect();
        let mut ten_waves: Vec<usize> = rises.windows(11).map(|rises| rises[10] - rises[0]).collect();
        ten_waves.sort_unstable();
        let hertz = 10.0 * rate / ten_waves[ten_waves.len() / 2] as f64;
        assert!((hertz - 1000.0).abs() < 3.0, "the tone is at {hertz} Hz");

        // The recording began within the first, and ended within the last.
        let whole: Vec<Pulse> = pulses.drain(1..=count).collect();
        assert!(whole.windows(2).all(|pair| pair[1].height == pair[0].height % 16 + 1), "one was lost: {whole:?}");
        assert!(whole.iter().all(|pulse| (pulse.seconds - PULSE_SECONDS).abs() < 0.002), "not once each: {whole:?}");
        whole
    }
}

#[test]
fn a_tone_keeps_its_pitch_and_each_effect_is_heard_once() {
    for arguments in [&[][..], &["--threaded"]] {
        let studio = Studio::new();
        let (server, mut game) = (studio.server(48_000), studio.game(arguments));
        let lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let played = thread::spawn(|| lines.map(|height| (height, Instant::now())).collect::<Vec<_>>());
        let pulses = server.hear(8);
        drop(game);
        assert_eq!(studio.warnings(), 0);

        // For whoever runs this on a quiet machine.
        let played = played.join().unwrap();
        let delay = |pulse: &Pulse| {
            let tick = played.iter().rfind(|(height, _)| *height == pulse.height.to_string()).expect("its tick");
            pulse.heard.saturating_duration_since(tick.1).as_millis()
        };
        println!("from a tick to the recorder, in ms: {:?}", pulses.iter().map(delay).collect::<Vec<_>>());
    }
}

#[test]
fn sound_comes_when_the_server_does_and_returns_when_it_restarts() {
    let studio = Studio::new();
    let _game = studio.game(&[]);
    wait_until("the game warns", || studio.warnings() > 0);
    for rate in [48_000, 48_000, 44_100] {
        studio.server(rate).hear(2);
        // Long enough for effects to pile up, if they did.
        thread::sleep(Duration::from_millis(1200));
    }
    assert_eq!(studio.warnings(), 1);
}

#[test]
fn with_no_server_the_game_runs_to_its_end() {
    let studio = Studio::new();
    let mut game = studio.game(&["--ticks", "75"]);
    wait_until("the game ends", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
    assert_eq!(studio.warnings(), 1);
}
