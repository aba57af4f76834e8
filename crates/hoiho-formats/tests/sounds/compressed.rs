//! Ogg Vorbis, MP3, FLAC and ADPCM files from real encoders. `samples/make` says what is in them.

use std::f64::consts::TAU;

use hoiho_formats::{DiskFiles, Loader};

use crate::support::{load, read, refusal, whole};

const SHORT_OGG: &[u8] = include_bytes!("samples/short.ogg");
const SHORT_MP3: &[u8] = include_bytes!("samples/short.mp3");
const LONG_OGG: &[u8] = include_bytes!("samples/long.ogg");
const LONG_MP3: &[u8] = include_bytes!("samples/long.mp3");
const SHORT_FLAC: &[u8] = include_bytes!("samples/short.flac");
const LONG_FLAC: &[u8] = include_bytes!("samples/long.flac");

/// How far samples are from the rising tone, as a part of its loudness, if they begin at this frame.
fn error(samples: &[f32], first_frame: i64, rate: u32, hertz: f64, peak: f64) -> f64 {
    let squared = samples.iter().zip(first_frame..).map(|(&sample, frame)| {
        let time = frame as f64 / f64::from(rate);
        (f64::from(sample) / peak - (TAU * (hertz + 20.0 * time) * time).sin()).powi(2)
    });
    (squared.sum::<f64>() / samples.len() as f64).sqrt()
}

fn assert_is_the_tone(samples: &[f32], first_frame: i64, rate: u32, hertz: f64, peak: f64) {
    let [early, right, late] = [-1, 0, 1].map(|slip| error(samples, first_frame + slip, rate, hertz, peak));
    assert!(right < 0.1 && right < early && right < late, "{early} {right} {late}");
}

#[test]
fn the_encoders_delay_and_padding_are_cut_off_to_the_frame() {
    for bytes in [SHORT_OGG, SHORT_MP3, SHORT_FLAC] {
        let sound = load("a.MP3", bytes).unwrap();
        assert_eq!((sound.rate, sound.frames, sound.stereo), (44_100, 22_050, true));
        let [left, right] = whole(&sound);
        assert_is_the_tone(&left, 0, 44_100, 200.0, 0.5);
        assert_is_the_tone(&right, 0, 44_100, 300.0, 0.5);
    }
}

#[test]
fn a_long_file_gives_the_same_frames_after_any_seek() {
    for bytes in [LONG_OGG, LONG_MP3, LONG_FLAC] {
        let sound = load("a.ogg", bytes).unwrap();
        assert_eq!((sound.rate, sound.frames, sound.stereo), (48_000, 492_000, false));
        let [all, _] = whole(&sound);
        assert_is_the_tone(&all, 0, 48_000, 200.0, 0.5);
        let mut reader = sound.source.clone().reader();
        for frame in [491_000, 0, 1, 1151, 1152].into_iter().chain((0..491_000).step_by(17_389)) {
            reader.seek(frame as u64);
            let [part, _] = read(&mut *reader, 1000);
            assert!(part.iter().zip(&all[frame..]).all(|(a, b)| (a - b).abs() < 1e-4), "from frame {frame}");
        }
    }
}

#[test]
fn a_long_file_is_played_from_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let wav = crate::wav::wav(&crate::wav::format(1, 1, 48_000, 8), &vec![0xc0; 492_000]);
    for bytes in [LONG_OGG, LONG_MP3, LONG_FLAC, &wav] {
        std::fs::write(folder.path().join("a.ogg"), bytes).unwrap();
        let (mut loader, mut sound) = (Loader::new(&DiskFiles::inside(folder.path())), None);
        // Files with the same setup share it, which is no part of a file's cost.
        let (in_memory, mut again) = (load("a.ogg", bytes).unwrap(), None);
        let kept_in_memory = allocation_counter::measure(|| again = load("a.ogg", bytes).ok()).bytes_current;
        let kept = allocation_counter::measure(|| sound = loader.sound("a.ogg").get().ok()).bytes_current;
        assert!(kept_in_memory - kept > bytes.len() as i64 * 9 / 10, "{kept} and {kept_in_memory}");
        assert!(whole(&sound.unwrap()) == whole(&in_memory));
    }
}

#[test]
fn both_kinds_of_adpcm_give_the_tone() {
    for bytes in [&include_bytes!("samples/ms-adpcm.wav")[..], include_bytes!("samples/ima-adpcm.wav")] {
        let sound = load("a.wav", bytes).unwrap();
        let [left, right] = whole(&sound);
        assert_eq!(sound.frames, 4410);
        assert_is_the_tone(&left, 0, 44_100, 200.0, 0.5);
        assert_is_the_tone(&right, 0, 44_100, 300.0, 0.5);
    }
}

#[test]
fn comments_mark_a_loop_in_frames_or_in_time() {
    let repeated = |bytes| load("a.ogg", bytes).unwrap().repeated.clone();
    assert_eq!(
        [SHORT_FLAC, include_bytes!("samples/loop.ogg"), SHORT_OGG].map(repeated),
        [Some(100..2100), Some(4410..8000), None]
    );
}

#[test]
fn flac_inside_ogg_gives_the_same_samples() {
    let wrapped = include_bytes!("samples/flac.oga");
    let (plain, unwrapped) = (whole(&load("a.flac", SHORT_FLAC).unwrap()), whole(&load("a.ogg", wrapped).unwrap()));
    assert!(unwrapped == plain.map(|channel| channel[..4410].to_vec()));
    assert_eq!(refusal("a.ogg", &wrapped[..wrapped.len() - 9]), "assets/a.ogg: the file is cut off");
}

#[test]
fn a_flac_that_is_cut_off_is_refused_and_one_of_unknown_length_is_counted() {
    assert_eq!(refusal("a.flac", &LONG_FLAC[..LONG_FLAC.len() - 9]), "assets/a.flac: the file is cut off");
    let mut piped = SHORT_FLAC.to_vec();
    piped[22..26].fill(0);
    assert_eq!(load("a.flac", &piped).unwrap().frames, 22_050);
    assert_eq!(load("a.flac", &[&piped[..], b"TAG", &[b' '; 125]].concat()).unwrap().frames, 22_050);
    piped[23] = 1;
    let (sound, warnings) = crate::support::load_warned("a.flac", &piped).unwrap();
    assert!(sound.frames == 22_050 && warnings[0].ends_with("and has 22050; those are played"), "{warnings:?}");

    let mut latin = SHORT_FLAC.to_vec();
    latin[SHORT_FLAC.windows(10).position(|name| name == b"LOOPLENGTH").unwrap() + 1] = 0xf6;
    assert_eq!(load("a.flac", &latin).unwrap().repeated, Some(100..22_050));
}

#[test]
fn surround_sound_keeps_its_sides() {
    let [left, right] = whole(&load("a.ogg", include_bytes!("samples/surround.ogg")).unwrap());
    assert_is_the_tone(&left, 0, 44_100, 200.0, 0.354);
    assert_is_the_tone(&right, 0, 44_100, 300.0, 0.5);
}

fn pages(mut bytes: &[u8]) -> Vec<Vec<u8>> {
    std::iter::from_fn(|| {
        let count = usize::from(*bytes.get(26)?);
        let content: usize = bytes[27..][..count].iter().map(|&length| usize::from(length)).sum();
        bytes.split_off(..27 + count + content).map(<[u8]>::to_vec)
    })
    .collect()
}

fn sealed(mut page: Vec<u8>) -> Vec<u8> {
    page[22..26].fill(0);
    let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
    let checksum = page.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ (u32::from(byte) << 24), shift));
    page[22..26].copy_from_slice(&checksum.to_le_bytes());
    page
}

/// The long file, with another time on each page of sound.
fn retimed(time: impl Fn(i64) -> i64) -> Vec<u8> {
    let retime = |mut page: Vec<u8>| {
        let old = i64::from_le_bytes(page[6..14].try_into().unwrap());
        page[6..14].copy_from_slice(&if old > 0 { time(old) } else { old }.to_le_bytes());
        sealed(page)
    };
    pages(LONG_OGG).into_iter().flat_map(retime).collect()
}

#[test]
fn an_ogg_file_that_was_cut_from_another_starts_where_its_pages_say() {
    for (shift, first_frame) in [(1_000_000, 0), (-100, 100)] {
        let sound = load("a.ogg", &retimed(|time| time + shift)).unwrap();
        assert_eq!(sound.frames as i64, 492_000 - first_frame);
        let mut reader = sound.source.clone().reader();
        for frame in [0, 300_000] {
            reader.seek(frame as u64);
            assert_is_the_tone(&read(&mut *reader, 20_000)[0], first_frame + frame, 48_000, 200.0, 0.5);
        }
    }
}

#[test]
fn an_ogg_file_is_no_longer_than_its_packets_whatever_it_states() {
    let sound = load("a.ogg", &retimed(|time| if time == 492_000 { i64::MAX } else { time })).unwrap();
    assert!((492_000..494_048).contains(&sound.frames), "{}", sound.frames);
}

#[test]
fn tags_around_a_file_change_nothing() {
    let picture = [&b"ID3\x03\0\0\0\x02\0\0"[..], &[0xff; 0x8000]].concat();
    for bytes in [SHORT_OGG, SHORT_MP3, LONG_MP3] {
        let tagged = [&picture, bytes, b"LYRICSBEGIN and so on", b"TAG", &[b' '; 125]].concat();
        assert_eq!(whole(&load("a.mp3", &tagged).unwrap()), whole(&load("a.mp3", bytes).unwrap()));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    let page_ends = pages(LONG_OGG).into_iter().scan(0, |end, page| Some(std::mem::replace(end, *end + page.len())));
    for length in page_ends.chain((0..LONG_OGG.len()).step_by(211)) {
        assert!(refusal("a.ogg", &LONG_OGG[..length]).starts_with("assets/a.ogg: "));
    }
    for length in (0..LONG_MP3.len()).step_by(1013) {
        assert!(refusal("a.mp3", &LONG_MP3[..length]).starts_with("assets/a.mp3: "));
    }
}

#[test]
fn a_packet_of_a_mode_that_is_not_there_is_refused() {
    // The setup header ends with its count of modes, 41 bits for each of the two, and a set bit.
    let mut pages = pages(LONG_OGG);
    let (setup, mode_bits) = (&mut pages[1], 41);
    let end = setup.len() * 8 - 1 - setup.last().unwrap().leading_zeros() as usize;
    let (count, last_segment, added) = (end - 2 * mode_bits - 6, 26 + usize::from(setup[26]), 6);
    setup[last_segment] += added;
    setup.extend(vec![0; added.into()]);
    // With three modes a packet's mode has two bits, and the second is set in most.
    [count, count + 1, end, end + mode_bits].into_iter().for_each(|bit| setup[bit / 8] ^= 1 << (bit % 8));
    assert!(refusal("a.ogg", &pages.into_iter().flat_map(sealed).collect::<Vec<_>>()).contains("the sound is damaged"));
}

#[test]
fn a_broken_file_is_refused_with_the_cause() {
    let (mut flipped, mut gap, mut opus) = (LONG_OGG.to_vec(), pages(LONG_OGG), pages(LONG_OGG).remove(0));
    flipped[LONG_OGG.len() - 10] ^= 1;
    gap.remove(3);
    opus[28..36].copy_from_slice(b"OpusHead");
    let (mut nine_channels, mut huge_codebook) = (pages(SHORT_OGG), pages(SHORT_OGG));
    nine_channels[0][39] = 9;
    let codebook = huge_codebook[1].windows(3).position(|mark| mark == b"BCV").unwrap();
    huge_codebook[1][codebook + 3..][..5].fill(0xff);
    let cases = [
        (nine_channels.into_iter().flat_map(sealed).collect(), "9 channels"),
        (huge_codebook.into_iter().flat_map(sealed).collect(), "codebooks hold more than the limit"),
        (flipped, "has a wrong checksum"),
        (gap.concat(), "a page is missing"),
        (sealed(opus), "this is Opus"),
        ([SHORT_OGG, LONG_OGG].concat(), "several sounds"),
        ([&SHORT_MP3[..SHORT_MP3.len() - 128], LONG_MP3].concat(), "change within the file"),
    ];
    for (bytes, cause) in cases {
        let message = refusal("a.ogg", &bytes);
        assert!(message.contains(cause), "{message}");
    }
}

/// The fuzzer made this file from `short.ogg`.
#[test]
fn an_ogg_file_that_overflows_its_decoder_is_refused() {
    let refusal = refusal("a.ogg", include_bytes!("samples/overflowing.ogg"));
    assert!(refusal.ends_with("the sound is damaged (its numbers are out of range)"), "{refusal}");
}
