//! `hoiho loop`, run as a user runs it.

use std::path::Path;
use std::process::{Command, Output, Stdio};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoiho"));
    command.current_dir(FOLDER).arg("loop").args(flags.split_whitespace());
    command
}

fn write(name: &str, content: impl AsRef<[u8]>) {
    std::fs::write(Path::new(FOLDER).join(name), content).unwrap();
}

fn answer(flags: &str) -> String {
    let Output { status, stdout, stderr } = command(flags).output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{flags}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn assert_refused(flags: &str, cause: &str) {
    let Output { status, stdout, stderr } = command(flags).output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{flags}: {status}");
    assert!(message.starts_with("error: ") && message.contains(cause), "{flags}: {message}");
}

#[test]
fn a_75_hz_display_runs_two_ticks_for_every_three_frames() {
    assert_eq!(answer("--tick 50 --refresh 75 --frames 30"), ["D D G D G"; 10].join(" ") + "\n");
}

#[test]
fn slow_draws_are_followed_by_several_ticks() {
    assert_eq!(answer("--tick 50 --refresh 50 --draw-ms 110 --frames 9"), ["D G G G G G G"; 9].join(" ") + "\n");
}

#[test]
fn a_draw_of_exactly_one_refresh_misses_none() {
    assert_eq!(answer("--tick 50 --refresh 50 --draw-ms 20 --frames 3"), "D G D G D G\n");
}

#[test]
fn a_trace_is_read_however_it_was_saved() {
    let plain = "0\n10000000\n20000000\n30000000\n";
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let untidy = "\u{feff}# recorded\r\n0\r\n\r\n  10000000\t\r\n20000000 # late?\r\n30000000";
    let contents: [Vec<u8>; 4] = [plain.into(), plain.replace('\n', "\r").into(), untidy.into(), utf16];
    for content in contents {
        write("good.trace", content);
        let answers = answer("--tick 50 --refresh 100 --trace good.trace");
        assert_eq!(answers, "0 0.500000\n0 1.000000\n1 0.500000\n0 1.000000\n");
    }
}

#[test]
fn a_bad_line_is_named() {
    for (line, cause) in
        [("16.7", "is not a timestamp"), ("-5", "is not a timestamp"), (&"9".repeat(25), "is too large")]
    {
        write("bad.trace", format!("0\r\n\r\n{line}\r\n"));
        assert_refused("--trace bad.trace", &format!("bad.trace:3: \"{line}\" {cause}"));
    }
}

#[test]
fn a_file_that_is_no_trace_is_named() {
    write("empty.trace", "# nothing\n");
    write("binary.trace", [0x89, b'P', b'N', b'G', 0, 0xff]);
    std::fs::File::create(Path::new(FOLDER).join("huge.trace")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_refused("--trace empty.trace", "empty.trace: the trace has no timestamps");
    assert_refused("--trace binary.trace", "binary.trace:1: ");
    assert_refused("--trace huge.trace", "huge.trace: a trace may have at most 64 MiB");
    assert_refused("--trace missing.trace", "missing.trace: cannot read the trace");
}

#[test]
fn a_bad_flag_is_refused_with_what_is_allowed() {
    for flag in ["--tick", "--refresh"] {
        for rate in ["0", "-60", "NaN", "inf", "1e9"] {
            assert_refused(&format!("{flag} {rate}"), "from 1 to 1000 Hz");
        }
    }
    assert_refused("--tick 59.94", "a whole number");
    assert_refused("--draw-ms -1", "from 0 to 10000");
    assert_refused("--frames 0", "1..=1000000");
    assert_refused("--frames 5 --trace any.trace", "cannot be used with");
    assert_refused("--plot no/such/folder.svg", "no/such/folder.svg: cannot write the plot");
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    let mut child = command("--frames 100000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

fn plot(flags: &str, name: &str) -> String {
    answer(&format!("{flags} --plot {name}"));
    std::fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

#[test]
fn a_plot_shows_each_of_the_first_draws_and_ticks() {
    let svg = plot("--tick 50 --refresh 75 --frames 6", "short.svg");
    assert_eq!((svg.matches(">D<").count(), svg.matches(">G<").count()), (7, 4));
    assert!(svg.contains("6 frames and 4 ticks in 0.08 s"));
}

#[test]
fn a_plot_stays_small_and_well_formed_whatever_the_trace() {
    let long: String = (0..50_000u64).map(|frame| format!("{}\n", frame * 16_666_667 + frame % 7 * 99_999)).collect();
    for content in ["5", "7\n7\n7", "0\n18446744073709551615\n3", &long] {
        write("a&b.trace", content);
        let svg = plot("--trace a&b.trace", "odd.svg");
        assert!(svg.len() < 50_000 && svg.contains("a&amp;b") && !svg.contains("NaN") && !svg.contains("inf"));
    }
}

#[test]
fn a_plot_does_not_replace_its_trace() {
    write("own.trace", "5");
    let output = command("--trace own.trace --plot ./own.trace").output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("this is the trace"));
    assert_eq!(std::fs::read_to_string(Path::new(FOLDER).join("own.trace")).unwrap(), "5");
}
