//! WAV files, made here byte by byte.

use crate::support::{load, load_warned, read, refusal, whole};

fn chunk(name: &[u8; 4], content: &[u8]) -> Vec<u8> {
    [name, &(content.len() as u32).to_le_bytes(), content, &[0][..content.len() % 2]].concat()
}

pub fn format(coding: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let frame = channels * bits / 8;
    let sizes = [frame, bits].map(u16::to_le_bytes).concat();
    [[coding, channels].map(u16::to_le_bytes).concat(), rate.to_le_bytes().to_vec(), vec![0; 4], sizes].concat()
}

fn extensible(coding: u8, channels: u16, bits: u16, speakers: u32) -> Vec<u8> {
    [&format(0xfffe, channels, 8000, bits)[..], &[22, 0, 0, 0], &speakers.to_le_bytes(), &[coding], &[0; 15]].concat()
}

fn riff(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

pub fn wav(format: &[u8], samples: &[u8]) -> Vec<u8> {
    riff(&[chunk(b"fmt ", format), chunk(b"data", samples)])
}

fn floats(samples: &[f32]) -> Vec<u8> {
    samples.iter().flat_map(|sample| sample.to_le_bytes()).collect()
}

#[test]
fn every_size_of_sample_gives_the_same_sound() {
    let cases: [(u8, u16, Vec<u8>); 6] = [
        (1, 8, vec![0xc0, 0x00]),
        (1, 16, vec![0, 0x40, 0, 0x80]),
        (1, 24, vec![0, 0, 0x40, 0, 0, 0x80]),
        (1, 32, vec![0, 0, 0, 0x40, 0, 0, 0, 0x80]),
        (3, 32, floats(&[0.5, -1.0])),
        (3, 64, [0.5f64, -1.0].map(f64::to_le_bytes).concat()),
    ];
    for (coding, bits, samples) in cases {
        let mono = load("a.wav", &wav(&format(coding.into(), 1, 11_025, bits), &samples)).unwrap();
        assert_eq!((mono.rate, mono.stereo, &whole(&mono)[0][..]), (11_025, false, &[0.5, -1.0][..]), "{bits}");
        let stereo = load("a.wav", &wav(&extensible(coding, 2, bits, 3), &samples)).unwrap();
        assert_eq!((stereo.stereo, whole(&stereo)), (true, [vec![0.5], vec![-1.0]]), "{bits}");
    }
}

#[test]
fn more_channels_are_folded_by_their_speakers() {
    let folded = |speakers| {
        let sound = load("a.wav", &wav(&extensible(3, 4, 32, speakers), &floats(&[0.1, 0.2, 0.4, 0.8]))).unwrap();
        whole(&sound).map(|side| (side[0] * 100.0).round())
    };
    assert_eq!(folded(0), [38.0, 77.0], "two in front and two behind");
    assert_eq!(folded(0xf), [38.0, 48.0], "a centre and a subwoofer");
}

#[test]
fn files_as_programs_write_them_are_read() {
    let (header, samples) = (chunk(b"fmt ", &format(1, 1, 8000, 8)), [0xc0, 0x40, 0x80]);
    let plain = riff(&[header.clone(), chunk(b"data", &samples)]);
    let variants = [
        ("odd chunks first", riff(&[chunk(b"LIST", b"odd"), header.clone(), chunk(b"data", &samples)])),
        (
            "an odd chunk with no padding",
            riff(&[b"LIST\x03\0\0\0odd".to_vec(), header.clone(), chunk(b"data", &samples)]),
        ),
        ("the samples first", riff(&[chunk(b"data", &samples), header.clone()])),
        ("no padding", plain[..plain.len() - 1].to_vec()),
        ("a tag after it", [&plain[..], b"TAG"].concat()),
        ("a tag before it", [&b"ID3\x03\0\0\0\0\0\x02ab"[..], &plain].concat()),
        ("from a pipe", [&b"RIFF\xff\xff\xff\xffWAVE"[..], &header, b"data\xff\xff\xff\xff", &samples].concat()),
    ];
    for (what, bytes) in variants {
        for name in ["a.wav", "A.WAV", "misnamed.Ogg"] {
            assert_eq!(whole(&load(name, &bytes).expect(what))[0], [0.5, -0.5, 0.0], "{what}");
        }
    }
}

#[test]
fn floats_that_are_no_sound_are_made_harmless() {
    let sound = load("a.wav", &wav(&format(3, 1, 8000, 32), &floats(&[f32::NAN, f32::INFINITY, 1e30, 1.5]))).unwrap();
    assert_eq!(whole(&sound)[0], [0.0, 0.0, 16.0, 1.5]);
}

#[test]
fn a_long_file_is_read_from_any_frame() {
    let samples: Vec<u8> = (0..500_000).map(|frame| (frame % 251) as u8).collect();
    let mut reader = load("a.wav", &wav(&format(1, 1, 8000, 8), &samples)).unwrap().source.clone().reader();
    for frame in [499_990, 0, 1023] {
        reader.seek(frame as u64);
        let expected: Vec<f32> = samples[frame..][..10].iter().map(|&byte| f32::from(byte) / 128.0 - 1.0).collect();
        assert_eq!(read(&mut *reader, 10)[0], expected);
    }
}

#[test]
fn a_broken_file_is_refused_with_its_name_and_the_cause() {
    let good = wav(&format(1, 1, 8000, 16), &[0; 8]);
    let cases = [
        (Vec::new(), "the file is empty"),
        (good[..40].to_vec(), "the file is cut off"),
        (good[..36].to_vec(), "no \"data\" chunk"),
        (wav(&[1, 0], &[]), "the \"fmt\" chunk is cut off"),
        (wav(&format(1, 0, 8000, 16), &[]), "0 channels"),
        (wav(&format(1, 33, 8000, 16), &[]), "33 channels"),
        (wav(&format(1, 1, 0, 16), &[]), "the sample rate is 0 Hz"),
        (wav(&format(1, 1, 384_001, 16), &[]), "from 1000 to 384000"),
        (wav(&format(1, 1, 8000, 0), &[]), "samples of 0 bits"),
        (wav(&format(0x11, 1, 8000, 4), &[]), "too short to hold any sound"),
        (wav(&format(0x55, 1, 8000, 4), &[]), "compressed (MP3)"),
        (wav(&format(1, 1, 1000, 8), &vec![0; 14_400_001]), "longer than the limit of 4 hours"),
        (b"fLaC".to_vec(), "the file is cut off"),
        (b"version https://git-lfs".to_vec(), "WAV, FLAC, Ogg Vorbis, MP3"),
    ];
    for (bytes, cause) in cases {
        let message = refusal("fx/a.wav", &bytes);
        assert!(message.starts_with("assets/fx/a.wav: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_wrong_length_gives_the_samples_that_are_there_and_a_warning() {
    for stated in [0_u32, 9, 2000] {
        let mut bytes = wav(&format(1, 1, 8000, 8), &[0xc0; 8]);
        bytes[40..44].copy_from_slice(&stated.to_le_bytes());
        let (sound, warnings) = load_warned("a.wav", &bytes).unwrap();
        assert_eq!(whole(&sound)[0], [0.5; 8]);
        assert_eq!(
            warnings,
            [format!("assets/a.wav: the file states {stated} bytes of sound, and has 8; those are played")]
        );
    }
    let mut long = wav(&format(1, 1, 8000, 8), &[0xc0; 2000]);
    for tail in [vec![0; 2000], [&b"ID3"[..], &[7; 2000]].concat(), chunk(b"id3 ", &[7; 2000]), vec![7; 9]] {
        assert_eq!(load("a.wav", &[&long[..], &tail].concat()).unwrap().frames, 2000);
    }
    long[40..44].copy_from_slice(&100_u32.to_le_bytes());
    assert_eq!(load_warned("a.wav", &long).map(|(sound, warnings)| (sound.frames, warnings.len())), Ok((2000, 1)));
    let empty = riff(&[chunk(b"fmt ", &format(1, 1, 8000, 8)), chunk(b"data", &[]), chunk(b"LIST", b"INFO")]);
    assert_eq!(load("a.wav", &empty).unwrap().frames, 0);
}

#[test]
fn a_samplers_chunk_marks_a_loop() {
    let marked = |first: u32, last: u32| {
        let sampler = [[0; 7].as_slice(), &[1, 0, 0, 0, first, last, 0, 0]].concat();
        let sampler = chunk(b"smpl", &Vec::from_iter(sampler.into_iter().flat_map(u32::to_le_bytes)));
        let bytes = riff(&[chunk(b"fmt ", &format(1, 1, 8000, 8)), chunk(b"data", &[0; 9]), sampler]);
        let (sound, warnings) = load_warned("a.wav", &bytes).unwrap();
        (sound.repeated.clone(), warnings.len())
    };
    assert_eq!(
        [marked(2, 5), marked(2, 99), marked(0, 0), marked(50, 99)],
        [(Some(2..6), 0), (Some(2..9), 0), (None, 0), (None, 1)]
    );
}

#[test]
fn a_law_and_mu_law_are_read() {
    for (coding, code, level) in [(6, 0xaa, 32_256.0), (7, 0x80, 32_124.0)] {
        assert_eq!(whole(&load("a.wav", &wav(&format(coding, 1, 8000, 8), &[code])).unwrap())[0], [level / 32_768.0]);
    }
}
