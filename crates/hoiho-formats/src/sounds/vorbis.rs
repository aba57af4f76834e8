//! Ogg Vorbis, cut to the frame at both ends as its pages say (Vorbis I specification, A.2).

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, Weak};

use hoiho_core::base::panics;
use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};

use super::downmix::Downmix;
use super::ogg::Packets;
use super::stream::{Block, Decoder, Encoded, Facts};
use super::{codebooks, loop_tags};
use crate::Reel;
use crate::files::Track;

/// Identification, comments and setup.
const HEADERS: usize = 3;
/// The speaker of each channel, for one to eight channels, numbered as the bits of a WAV file's mask.
const SPEAKERS: [&[u32]; 8] = [
    &[0],
    &[0, 1],
    &[0, 2, 1],
    &[0, 1, 4, 5],
    &[0, 2, 1, 4, 5],
    &[0, 2, 1, 4, 5, 3],
    &[0, 2, 1, 9, 10, 8, 3],
    &[0, 2, 1, 9, 10, 4, 5, 3],
];

type Channels = Vec<Vec<f32>>;

pub struct Vorbis {
    reel: Reel,
    packets: Packets,
    repeated: Option<[u64; 2]>,
    identification: IdentHeader,
    setup: Arc<SetupHeader>,
    /// For each packet of sound, how many frames have been decoded after it. The first gives none.
    decoded: Vec<u64>,
    /// The decoded frames that are heard.
    heard: std::ops::Range<u64>,
    downmix: Downmix,
}

impl Vorbis {
    pub fn open(reel: Reel, start: u64) -> Result<Self, String> {
        let (mut packets, mut track) = (Packets::read(&reel, start, b"\x01vorbis")?, reel.track()?);
        let mut headers: [Vec<u8>; HEADERS] = Default::default();
        for (index, header) in headers.iter_mut().enumerate() {
            packets.get(&mut *track, index, header)?.then_some(()).ok_or("the Vorbis headers are cut off")?;
        }
        let [identification, comments, setup] = &headers;
        let identification = guarded(|| read_header_ident(identification))?;
        let repeated = loop_tags::repeated(comments.get(7..).unwrap_or_default(), identification.audio_sample_rate);
        let IdentHeader { audio_channels: channels, blocksize_0: short, blocksize_1: long, .. } = identification;
        let speakers = SPEAKERS.get(usize::from(channels).wrapping_sub(1));
        let speakers =
            speakers.ok_or_else(|| format!("the sound has {channels} channels, and must have from 1 to 8"))?;
        let setup = shared_setup(setup, channels, (short, long))?;

        let counts = count_frames(&mut packets, &mut *track, &identification, &setup)?;
        let mut decoded = vec![0];
        counts.iter().skip(1).for_each(|count| decoded.push(decoded[decoded.len() - 1] + count));

        let total = decoded[decoded.len() - 1];
        let [start, end] = stated_ends(&packets, &counts, [1 << short, 1 << long]).map(|end| end.min(total));
        let downmix = Downmix::of_speakers(speakers.len(), speakers.iter().copied());
        Ok(Self { reel, packets, repeated, identification, setup, decoded, heard: start..end.max(start), downmix })
    }
}

/// A setup unpacks to a quarter of a megabyte, and the pieces of a soundtrack usually all have the same one.
fn shared_setup(packet: &[u8], channels: u8, blocks: (u8, u8)) -> Result<Arc<SetupHeader>, String> {
    thread_local! {
        static IN_USE: RefCell<Vec<(Vec<u8>, Weak<SetupHeader>)>> = const { RefCell::new(Vec::new()) };
    }
    let key = [&[channels, blocks.0, blocks.1], packet].concat();
    IN_USE.with_borrow_mut(|in_use| {
        in_use.retain(|(_, setup)| setup.strong_count() > 0);
        if let Some(setup) = in_use.iter().find(|(known, _)| *known == key).and_then(|(_, setup)| setup.upgrade()) {
            return Ok(setup);
        }
        codebooks::check_size(packet)?;
        let setup = Arc::new(guarded(|| read_header_setup(packet, channels, blocks))?);
        in_use.push((key, Arc::downgrade(&setup)));
        Ok(setup)
    })
}

/// How many frames each packet of sound gives when it follows another.
fn count_frames(
    packets: &mut Packets,
    track: &mut dyn Track,
    identification: &IdentHeader,
    setup: &SetupHeader,
) -> Result<Vec<u64>, String> {
    let (mut is_known, mut packet) = ([false; 128], Vec::new());
    let heads = std::mem::take(&mut packets.heads).into_iter().enumerate().skip(HEADERS);
    let counts = heads.map(|(index, head)| {
        // Counting panics on a mode that is not there, while decoding refuses it. These bits hold the mode.
        if !std::mem::replace(&mut is_known[usize::from(head[0] & 0x7f)], true) {
            packets.get(track, index, &mut packet)?;
            let overlap = &mut PreviousWindowRight::new();
            guarded(|| read_audio_packet_generic::<Channels>(identification, setup, &packet, overlap))?;
        }
        guarded(|| get_decoded_sample_count(identification, setup, &head)).map(|count| count as u64)
    });
    counts.collect()
}

/// Where the pages say that the sound starts and ends, in decoded frames.
fn stated_ends(packets: &Packets, counts: &[u64], [short, long]: [u64; 2]) -> [u64; 2] {
    let mut marks = packets.marks.iter().filter(|mark| mark.packet > HEADERS);
    let Some(first) = marks.next() else { return [0, 0] };
    let last = marks.next_back();
    // Pages count up to the middle of a block. The decoder goes a little further if a short block follows a long one.
    let block = |packet: usize| if counts[packet] == short / 2 { short } else { long };
    let in_first_page: u64 = (1..=first.packet - HEADERS).map(|packet| (block(packet - 1) + block(packet)) / 4).sum();
    let ahead = block(0).saturating_sub(block(1)) / 4;

    // A piece that was cut from a longer stream starts at a later time. A first page that states too few frames drops
    // them from its start, unless it is the last page too.
    let late = first.frame.saturating_sub(in_first_page);
    let dropped = last.map_or(0, |_| in_first_page.saturating_sub(first.frame));
    let end = last.unwrap_or(first).frame.saturating_sub(late).saturating_add(dropped);
    [dropped, end].map(|frame| frame.saturating_sub(ahead))
}

/// Calls the decoder, whose sums overflow on some damaged files. In a debug build that is a panic.
fn guarded<T, E: Display>(call: impl FnOnce() -> Result<T, E>) -> Result<T, String> {
    let damaged = |cause: &dyn Display| format!("the sound is damaged ({cause})");
    let outcome = panics::catch(|| Ok(call())).map_err(|_| damaged(&"its numbers are out of range"))?;
    outcome.map_err(|cause| damaged(&cause))
}

impl Encoded for Vorbis {
    fn facts(&self) -> Facts {
        let IdentHeader { audio_sample_rate: rate, audio_channels: channels, .. } = self.identification;
        Facts { rate, frames: self.heard.end - self.heard.start, stereo: channels > 1, repeated: self.repeated }
    }

    fn bytes(&self) -> usize {
        self.reel.bytes() + self.packets.bytes() + size_of_val(&self.decoded[..])
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        let (track, packet) = (self.reel.track()?, Vec::new());
        Ok(Box::new(PacketDecoder { file: self, track, packet, overlap: PreviousWindowRight::new(), next: HEADERS }))
    }
}

struct PacketDecoder {
    file: Arc<Vorbis>,
    track: Box<dyn Track>,
    packet: Vec<u8>,
    overlap: PreviousWindowRight,
    next: usize,
}

impl Decoder for PacketDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        let (frame, decoded) = (frame + self.file.heard.start, &self.file.decoded);
        // This packet then gives no frames, but the next one needs it to overlap with.
        let before = decoded.partition_point(|&count| count <= frame) - 1;
        (self.overlap, self.next) = (PreviousWindowRight::new(), HEADERS + before);
        frame - decoded[before]
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let Vorbis { packets, identification, setup, downmix, .. } = &*self.file;
        if !packets.get(&mut *self.track, self.next, &mut self.packet)? {
            return Ok(false);
        }
        self.next += 1;
        let channels: Channels =
            guarded(|| read_audio_packet_generic(identification, setup, &self.packet, &mut self.overlap))?;
        downmix.fill(block, channels[0].len(), |channel| channels[channel].iter().copied());
        Ok(true)
    }
}
