use super::blocks::Chain;
use super::*;
use crate::base::Random;

fn header() -> Header {
    Header { game: "test".to_owned(), tick_rate: 10, ..Header::default() }
}

/// A run with every kind of entry, and the tape that it should be read as.
fn recording(seed: u64, steps: u32) -> (ReplayWriter, Tape) {
    let (mut random, mut writer, mut tape) = (Random::new(seed), ReplayWriter::new(&header()).unwrap(), Tape::new(0));
    for _ in 0..steps {
        if random.chance(0.02) {
            tape.forget_from(tape.ticks().end.saturating_sub(random.bits() % 30));
        }
        let events = [0, 0, 0, 1, 1, 2, 12][random.bits() as usize % 7];
        let input: Vec<_> = (0..events).map(|_| InputEvent::Wheel(random.range(0..40) as i16)).collect();
        writer.tick(tape.ticks().end, &input);
        tape.push(&input);
        if tape.ticks().end.is_multiple_of(10) {
            let checksum = random.bits() as u32;
            writer.checkpoint(tape.ticks().end, checksum);
            tape.checkpoint(tape.ticks().end, checksum);
        }
    }
    (writer, tape)
}

fn error(file: &[u8]) -> String {
    Replay::read(file).unwrap_err().to_string()
}

#[test]
fn what_is_read_is_what_finally_happened() {
    for seed in 0..20 {
        let (writer, tape) = recording(seed, 3000);
        let replay = Replay::read(&writer.finish(Ending::Panicked)).unwrap();
        assert_eq!((&replay.tape, replay.ending), (&tape, Ending::Panicked), "seed {seed}");

        let mut again = ReplayWriter::new(&replay.header).unwrap();
        again.tape(&tape, 0);
        assert_eq!(Replay::read(&again.finish(Ending::Finished)).unwrap().tape, tape);
    }
}

#[test]
fn the_finished_blocks_lack_a_second_at_most() {
    let mut writer = ReplayWriter::new(&header()).unwrap();
    // With no checkpoint, as while a player goes to and fro between two of them.
    for tick in 0..100 {
        writer.tick(tick, &[]);
        assert!(Replay::read(&writer.bytes).unwrap().tape.ticks().end + 10 > tick);
    }
}

#[test]
fn a_file_cut_anywhere_is_whole_up_to_there() {
    let mut writer = ReplayWriter::new(&header()).unwrap();
    let opening = writer.bytes.len();
    writer.tape(&recording(1, 200).1, 0);
    let (file, mut longest) = (writer.finish(Ending::Finished), 0);
    (1..opening).for_each(|cut| assert_eq!(error(&file[..cut]), "the file is cut off before its first tick"));
    for cut in opening..file.len() {
        let (replay, mut whole) = (Replay::read(&file[..cut]).unwrap(), Replay::read(&file).unwrap().tape);
        whole.forget_from(replay.tape.ticks().end);
        assert!(replay.ending == Ending::CutOff && replay.tape == whole && replay.tape.ticks().end >= longest);
        longest = replay.tape.ticks().end;
        let ending_in_zeros = Replay::read(&[&file[..cut], &[0; 64]].concat()).unwrap();
        assert!(ending_in_zeros.ending == Ending::CutOff && ending_in_zeros.tape.ticks().end >= longest);
    }
    assert!(longest > 50);
}

#[test]
fn no_flipped_bit_goes_unnoticed() {
    let file = recording(2, 100).0.finish(Ending::Finished);
    let mut taken_for_a_cut = 0;
    for bit in 10 * 8..file.len() * 8 {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        match Replay::read(&damaged).map(|replay| replay.ending).map_err(|error| error.to_string()) {
            Err(message) if message.starts_with("the file is damaged at byte ") => {}
            // A length has only a byte for its check.
            Ok(Ending::CutOff) | Err(_) => taken_for_a_cut += 1,
            Ok(_) => panic!("bit {bit}"),
        }
    }
    assert!(taken_for_a_cut <= 2, "{taken_for_a_cut}");
}

#[test]
fn each_kind_of_wrong_file_is_told_apart() {
    let file = recording(3, 20).0.finish(Ending::Finished);
    assert_eq!(error(b""), "the file is empty");
    assert_eq!(error(b"0 down Space"), "this is not a Hoiho replay or snapshot");
    let newer = [&file[..8], &[3, 0], &file[10..]].concat();
    assert_eq!(error(&newer), "the file has format 3, which is newer than this program's 2; update the program");
    assert!(error(&[&file[..], b"x"].concat()).ends_with("there is more after the replay's end"));
    assert!(error(&[&file[..], &vec![0; MAX_REPLAY_BYTES]].concat()).ends_with("the limit of 64 MiB"));
}

#[test]
fn nonsense_with_right_checksums_is_refused_or_harmless() {
    let (mut random, mut refused) = (Random::new(4), 0);
    for _ in 0..5000 {
        let (mut file, mut chain) = ([&MAGIC[..], &[1, 0]].concat(), Chain::default());
        chain.write(&crate::base::codec::encode(&header()).unwrap(), &mut file);
        let block: Vec<u8> = (0..random.range(0..12)).map(|_| random.range(0..8) as u8).collect();
        chain.write(&block, &mut file);
        match Replay::read(&file) {
            Ok(replay) => assert!(replay.tape.checkpoints().is_sorted_by(|a, b| a.0 < b.0)),
            Err(_) => refused += 1,
        }
    }
    assert!((1..5000).contains(&refused));
}
