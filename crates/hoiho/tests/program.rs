//! What only a whole process shows: panics, kills, exit codes and the files of its flags.
//!
//! The program is its own subject. With `GAME` in its environment it is a game, and otherwise it tests that game.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Output, Stdio};

use hoiho::prelude::*;
use libtest_mimic::{Arguments, Trial};

#[state]
#[derive(Default)]
struct Slider {
    x: Smooth<f32>,
}

impl Game for Slider {
    fn update(&mut self, tick: &Tick) {
        self.x.move_by(tick, 1.0 + tick.player(0).horizontal());
        if tick.pressed(Key::KeyS) {
            tick.save(Save::named("place"), &self.x.get());
            println!("saved");
        }
        if tick.pressed(Key::KeyO) {
            self.x.set(
                tick,
                (0..999)
                    .collect::<std::collections::HashSet<u16>>()
                    .into_iter()
                    .fold(0.0, |sum, it| sum / 2.0 + f32::from(it)),
            );
        }
        assert!(!tick.pressed(Key::KeyP), "ouch at {}", self.x.get());
        if tick.pressed(Key::KeyH) {
            println!("hanging");
            loop {
                std::thread::park();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(Rect::new(self.x.shown(canvas), 1.0, 1.0, 1.0), Color::GOLD);
    }
}

/// The same game after its author has added a field.
#[state]
struct Edited {
    x: Smooth<f32>,
    lives: u8,
}

impl Game for Edited {
    fn update(&mut self, tick: &Tick) {
        println!("tick {} at {} with {} lives", tick.number(), self.x.get(), self.lives);
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn main() -> ExitCode {
    let config = Config::new("").size(200, 3).tick_rate(60);
    match std::env::var("GAME").as_deref() {
        Ok("slider") => return hoiho::app!(config, |_| Slider::default()).run(),
        Ok("changed") => return hoiho::app!(config, |_| Slider { x: 5.0.into() }).run(),
        Ok("edited") => return hoiho::app!(config, |_| Edited { x: 0.0.into(), lives: 3 }).run(),
        _ => {}
    }
    macro_rules! trials {
        ($($(#[$only:meta])? $test:ident,)*) => {
            vec![$($(#[$only])? Trial::test(stringify!($test), || {
                let folder = tempfile::Builder::new().prefix("it's here").tempdir()?;
                $test(folder.path());
                Ok(())
            })),*]
        };
    }
    let trials = trials![
        a_panic_prints_a_command_that_repeats_it,
        a_kill_loses_under_a_second_and_the_rest_plays,
        a_replay_that_goes_astray_plays_on_and_fails,
        a_resumed_script_ends_where_it_would_have_and_keeps_its_seed,
        a_bad_replay_is_named_with_its_cause,
        a_clip_shows_the_run_at_its_own_speed,
        f12_never_writes_over_a_picture,
        a_rebuilt_game_goes_on_where_it_was,
        under_hoiho_dev_the_snapshot_is_never_behind_a_save,
        a_snapshot_does_not_replace_the_replay_that_it_came_from,
        #[cfg(debug_assertions)]
        a_debug_build_tells_of_a_breach_and_prints_each_line_once,
        #[cfg(unix)]
        the_replay_of_a_panic_is_the_player_s_alone,
        #[cfg(unix)]
        a_signal_ends_a_run_with_all_its_files_and_a_stuck_game_too,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn game(folder: &Path, flags: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--headless").args(flags.split_whitespace()).current_dir(folder).env("GAME", "slider");
    command.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder)));
    command
}

fn with_keys(folder: &Path, keys: &str, flags: &str) -> Command {
    std::fs::write(folder.join("keys"), keys).unwrap();
    game(folder, &format!("--input keys {flags}"))
}

/// The exit code, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn a_panic_prints_a_command_that_repeats_it(folder: &Path) {
    for flags in ["--record r", "--threaded"] {
        let (code, _, said) = run(&mut with_keys(folder, "10 down ArrowRight\n130 down KeyP", flags));
        assert!(code == 101 && said.contains("ouch at 252"), "{said}");
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let printed = said.lines().find(|line| line.contains("--replay")).unwrap();
        let (code, _, said) = run(Command::new(shell).args([flag, printed]).env("GAME", "slider"));
        assert!(code == 101 && said.contains("ouch at 252") && !said.contains("--replay"), "{said}");
    }
    let (code, _, said) = run(&mut game(folder, "--replay r"));
    assert!(code == 101 && said.contains("ouch at 252") && !said.contains("cut off"), "{said}");
}

fn a_kill_loses_under_a_second_and_the_rest_plays(folder: &Path) {
    let keys = "10 down ArrowRight\n239 down KeyH";
    let mut hung = with_keys(folder, keys, "--record r").stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(hung.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "hanging");
    hung.kill().unwrap();
    hung.wait().unwrap();

    let (code, figures, said) = run(&mut game(folder, "--replay r --stats"));
    assert_eq!((code, &*said), (0, "program: r: the replay is cut off; it plays as far as it is whole, to tick 180\n"));
    let hash = |figures: &str| serde_json::from_str::<serde_json::Value>(figures).unwrap()["hash"].clone();
    assert_eq!(hash(&figures), hash(&run(&mut with_keys(folder, keys, "--ticks 180 --stats")).1));
}

fn a_replay_that_goes_astray_plays_on_and_fails(folder: &Path) {
    run(&mut game(folder, "--ticks 200 --record r"));
    let (code, figures, said) = run(game(folder, "--replay r --stats").env("GAME", "changed"));
    assert!(code == 1 && figures.contains("\"ticks\":200"), "{figures}");
    assert_eq!(said, "program: r: the replay went astray: the checkpoint at tick 60 differs; it is the first\n");
    assert_eq!(run(game(folder, "--resume r --ticks 1").env("GAME", "changed")).2, said);
}

fn a_resumed_script_ends_where_it_would_have_and_keeps_its_seed(folder: &Path) {
    let keys = "10 down ArrowRight\n99 up ArrowRight";
    run(&mut with_keys(folder, keys, "--ticks 40 --snapshot s"));
    run(&mut with_keys(folder, keys, "--screenshot whole.png"));
    let (_, _, said) = run(&mut with_keys(folder, keys, "--resume s --seed 3 --screenshot resumed.png"));
    assert_eq!(said, "program: s: it has its own seed and flags, so those given are ignored\n");
    assert!(std::fs::read(folder.join("whole.png")).unwrap() == std::fs::read(folder.join("resumed.png")).unwrap());
}

fn a_bad_replay_is_named_with_its_cause(folder: &Path) {
    run(&mut game(folder, "--ticks 200 --record r"));
    let mut bytes = std::fs::read(folder.join("r")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(folder.join("r"), bytes).unwrap();
    for (file, cause) in
        [("r", "the file is damaged at byte"), ("none", "there is no such file"), (".", "this is a folder")]
    {
        let (code, _, said) = run(&mut game(folder, &format!("--replay {file}")));
        assert!(code == 1 && said.starts_with(&format!("program: {file}: {cause}")), "{said}");
    }
}

fn a_clip_shows_the_run_at_its_own_speed(folder: &Path) {
    run(&mut with_keys(folder, "120 down ArrowLeft", "--ticks 180 --record r"));
    let (code, _, said) = run(&mut game(folder, "--replay r --gif clip.gif"));
    assert!(code == 0 && said.ends_with("#] 100%\n"), "{said}");

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut clip = options.read_info(std::fs::File::open(folder.join("clip.gif")).unwrap()).unwrap();
    let (mut time, gold) = (0, [Color::GOLD.r, Color::GOLD.g, Color::GOLD.b, 255]);
    while let Some(frame) = clip.read_next_frame().unwrap() {
        let x = frame.buffer.chunks(4).position(|pixel| pixel == gold).unwrap() % 200;
        assert_eq!(x, (f64::from(time) * 0.6).round() as usize, "at {time} hundredths");
        time += frame.delay;
    }
    assert_eq!(time, 304, "the last second stands still, and is one frame");
}

fn f12_never_writes_over_a_picture(folder: &Path) {
    std::fs::write(folder.join("program-001.png"), "mine").unwrap();
    let (_, _, said) = run(&mut with_keys(folder, "5 down F12", "--screenshot last.png"));
    assert!(said.ends_with("program-002.png\n"), "{said}");
    let read = |name| std::fs::read(folder.join(name)).unwrap();
    assert_eq!((read("program-001.png"), read("program-002.png")), (b"mine".to_vec(), read("last.png")));
}

fn a_rebuilt_game_goes_on_where_it_was(folder: &Path) {
    let under_dev = |mut command: Command| {
        let mut child = command
            .env("HOIHO_DEV", "state")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let _open = child.stdin.take();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    };
    under_dev(with_keys(folder, "130 down KeyP", ""));
    let mut edited = game(folder, "--ticks 1");
    edited.env("GAME", "edited");
    let (code, _, said) = run(game(folder, "--resume state").env("GAME", "edited"));
    assert!(
        code == 1 && said.ends_with("does not fit this version of the game: game: missing field `lives`\n"),
        "{said}"
    );
    assert_eq!(under_dev(edited), "tick 120 at 120 with 3 lives\n");

    let (code, ..) = run(game(folder, "--seconds 1000").env("HOIHO_DEV", "other").stdin(Stdio::null()));
    assert!(code == 0 && folder.join("other").exists(), "it ends when its input does");
}

fn under_hoiho_dev_the_snapshot_is_never_behind_a_save(folder: &Path) {
    let mut command = with_keys(folder, "125 down KeyS\n130 down KeyP", "");
    let mut game = command
        .env("HOIHO_DEV", "state")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let _open = game.stdin.take();
    assert_eq!(game.wait().unwrap().code(), Some(101));
    assert_eq!(
        hoiho_core::history::Replay::read(&std::fs::read(folder.join("state")).unwrap()).unwrap().header.resumed_at,
        Some(126)
    );
}

fn a_snapshot_does_not_replace_the_replay_that_it_came_from(folder: &Path) {
    run(&mut game(folder, "--ticks 9 --record r --snapshot s"));
    let refusal = "program: r: the run reads this file, and would write over it\n";
    assert_eq!(run(&mut game(folder, "--resume r --snapshot r")), (1, String::new(), refusal.to_owned()));
    assert_eq!(run(&mut game(folder, "--resume s --snapshot s")).0, 0);
}

#[cfg(debug_assertions)]
fn a_debug_build_tells_of_a_breach_and_prints_each_line_once(folder: &Path) {
    let (code, printed, said) = run(&mut with_keys(folder, "0 down KeyS\n0 down KeyO", "--ticks 9"));
    assert_eq!((code, &*printed), (1, "saved\n"));
    let breach = "program: replays and rewinding will go wrong: tick 0 differs when it is run again, in game.x.now: ";
    assert!(said.starts_with(breach) && said.lines().count() == 1, "{said}");
}

#[cfg(unix)]
fn the_replay_of_a_panic_is_the_player_s_alone(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let panics = folder.join("program/panics");
    for _ in 0..12 {
        assert!(run(&mut with_keys(folder, "1 down KeyP", "")).2.contains("with your saves and all that you typed"));
    }
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let modes: Vec<_> = panics.read_dir().unwrap().map(|entry| mode(&entry.unwrap().path())).collect();
    assert_eq!((mode(&panics), modes), (0o700, vec![0o600; 10]));
}

#[cfg(unix)]
fn a_signal_ends_a_run_with_all_its_files_and_a_stuck_game_too(folder: &Path) {
    use std::os::unix::process::ExitStatusExt;

    let signalled = |signal: &str, key: &str| {
        let flags = "--seconds 9999 --record r --snapshot s";
        let mut game = with_keys(folder, &format!("5 down {key}"), flags).stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(game.stdout.take().unwrap()).lines().next();
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", game.id())]).status().unwrap();
        game.wait().unwrap()
    };
    for signal in ["INT", "TERM"] {
        assert!(signalled(signal, "KeyS").success());
        assert_eq!(run(&mut game(folder, "--replay r")), (0, "saved\n".to_owned(), String::new()));
        std::fs::remove_file(folder.join("s")).unwrap();
    }
    assert_eq!(signalled("TERM", "KeyH").signal(), Some(15));
}
