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
        ($($test:ident,)*) => {
            vec![$(Trial::test(stringify!($test), || {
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
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn game(folder: &Path, flags: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--headless").args(flags.split_whitespace()).current_dir(folder).env("GAME", "slider");
    command.envs(["TMPDIR", "TMP"].map(|name| (name, folder)));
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
