//! Real kills, and writes that the kernel really refuses. Each test runs itself again as the process that saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempdir;

use super::*;

const FOLDER_VARIABLE: &str = "HOIHO_TEST_SAVE_FOLDER";

/// The folder to save in, if this process is the child.
fn child_folder() -> Option<PathBuf> {
    std::env::var_os(FOLDER_VARIABLE).map(PathBuf::from)
}

/// Completes a command that starts this test program, so that it runs the calling test as the child.
fn as_child<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let thread = std::thread::current();
    command.args(["--exact", thread.name().unwrap(), "--nocapture"]).env(FOLDER_VARIABLE, folder)
}

/// Long enough to take several pages, and different all the way through.
fn numbered(number: u64) -> String {
    format!("{number} ").repeat(5000)
}

fn number_in(text: &str) -> u64 {
    text.split(' ').next().unwrap().parse().unwrap()
}

/// Prints the number of each save once it is written, and how many microseconds that took.
fn save_until_killed(folder: PathBuf) {
    let mut game = Saver::new(Storage::in_folder(folder));
    for number in number_in(game.found.as_ref().unwrap()) + 1.. {
        let began = Instant::now();
        game.store(saving(&numbered(number)));
        game.storage.flush();
        eprintln!("{number} {}", began.elapsed().as_micros());
    }
}

#[test]
fn five_hundred_kills_while_saving_leave_the_old_save_or_the_new() {
    if let Some(folder) = child_folder() {
        return save_until_killed(folder);
    }
    let (folder, mut random) = (tempdir().unwrap(), fastrand::Rng::with_seed(6));
    run(folder.path(), [saving(&numbered(0))]);
    for kill in 0..500 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child =
            as_child(&mut command, folder.path()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = lines.next().unwrap();
        // Spread over two saves, however fast this disk is.
        let one_save: u64 = first.split_once(' ').unwrap().1.parse().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(0..=2 * one_save.min(10_000))));
        child.kill().unwrap();
        child.wait().unwrap();
        let written = number_in(&lines.filter(|line| line.contains(' ')).last().unwrap_or(first));
        let (found, said) = run(folder.path(), []);
        let found = found.unwrap_or_else(|| panic!("kill {kill} lost the save: {said}"));
        assert!(found == numbered(written) || found == numbered(written + 1), "kill {kill} lost save {written}");
        assert!(!said.contains("damaged"), "kill {kill}: {said}");
    }
    let cut_off = contents(folder.path()).keys().filter(|name| name.ends_with(".unfinished-save")).count();
    println!("{cut_off} kills fell between making a file and renaming it");
    assert!(cut_off > 0, "no kill fell in the middle of a write");
}

/// Runs the calling test as a child that cannot write, and checks what it reported and left behind.
#[cfg(unix)]
fn check_refusal(cause: &str, command: impl FnOnce(&Path) -> Command) {
    use std::os::unix::fs::PermissionsExt;

    if let Some(folder) = child_folder() {
        return eprint!("{}", run(&folder, [saving(&numbered(1))]).1);
    }
    let folder = tempdir().unwrap();
    run(folder.path(), [saving("one"), saving("two")]);
    let before = contents(folder.path());
    let output = as_child(&mut command(folder.path()), folder.path()).output().unwrap();
    std::fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o700)).unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.starts_with(&format!("{FILE}: was not saved: {cause}")), "{said}");
    assert_eq!(contents(folder.path()), before);
    assert_eq!(run(folder.path(), []), cleanly("two"));
}

/// A limit on the size of files stops a write half way, as a full disk does, and needs no right to mount one.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_is_reported_and_the_old_save_stays() {
    check_refusal("File too large", |_| {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ && ulimit -f 2 && exec "$0" "$@""#]).arg(std::env::current_exe().unwrap());
        shell
    });
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_reported_and_the_old_save_stays() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    check_refusal("Permission denied", |folder| {
        const NOBODY: u32 = 65534;
        for path in contents(folder).keys().map(|name| folder.join(name)).chain([folder.into()]) {
            std::fs::set_permissions(path, PermissionsExt::from_mode(0o555)).unwrap();
        }
        // Another user may have no way to this program through its folders.
        let direct = Some(PathBuf::from("/proc/self/exe")).filter(|path| path.exists());
        let mut command = Command::new(direct.unwrap_or_else(|| std::env::current_exe().unwrap()));
        // Permissions do not bind root.
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    });
}
