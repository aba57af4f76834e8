//! Ogg Vorbis, cut to the frame at both ends as its pages say (Vorbis I specification, A.2).

use std::sync::Arc;

use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::audio::{Audio, GenericAudioBufferRef};
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia_core::packet::PacketRef;
use symphonia_core::units::{Duration, Timestamp};

use super::downmix::Downmix;
use super::ogg::{Mark, Packets};
use super::stream::{Block, Decoder, Encoded, Facts};
use crate::art::bytes::Bytes;

/// Identification, comments and setup.
const HEADERS: usize = 3;
/// Vorbis says which speakers up to this many channels are for.
const MOST_CHANNELS: u8 = 8;
const MOST_FRAMES_IN_A_PACKET: u64 = 4096;

pub struct Vorbis {
    /// Their marks count frames from the first that is decoded.
    packets: Packets,
    /// The frames at the start that are decoded but not heard.
    delay: u64,
    facts: Facts,
    downmix: Downmix,
}

impl Vorbis {
    pub fn open(bytes: &[u8]) -> Result<Self, String> {
        let mut packets = Packets::read(bytes)?;
        let mut header = Bytes::new("the Vorbis header", packets.get(0).unwrap_or_default());
        header.take(11)?;
        let (channels, rate) = (header.u8()?, header.u32()?);
        if !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(format!("the sound has {channels} channels, and must have from 1 to {MOST_CHANNELS}"));
        }
        let downmix = Downmix::new(channels.into(), 0);
        let (mut codec, mut block) = (codec_for(&packets)?, Block::default());

        // The first packet of sound only overlaps the second, so it reaches no frame.
        packets.marks.retain(|mark| mark.packet > HEADERS);
        let first = packets.marks.first().copied().unwrap_or(Mark { packet: HEADERS, frame: 0 });
        let mut decoded = 0;
        for packet in (HEADERS..=first.packet).take(512).filter_map(|index| packets.get(index)) {
            decode(&mut codec, packet, &downmix, &mut block)?;
            decoded += block[0].len() as u64;
            block.iter_mut().for_each(Vec::clear);
        }
        // A piece cut from a longer stream starts late. A first page that counts too few frames drops them from its
        // start, unless it is the last page too.
        let late = first.frame.saturating_sub(decoded);
        let delay = if packets.marks.len() > 1 { decoded.saturating_sub(first.frame) } else { 0 };
        let frames = packets.marks.last().map_or(0, |last| last.frame.saturating_sub(late));

        let is_possible = |[before, after]: &[Mark; 2]| {
            let most = (after.packet - before.packet) as u64 * MOST_FRAMES_IN_A_PACKET;
            after.frame.checked_sub(before.frame).is_some_and(|frames| frames <= most)
        };
        if !packets.marks.windows(2).all(|pair| is_possible(&[pair[0], pair[1]])) {
            return Err("the file is damaged: the times of its pages do not follow on".to_owned());
        }
        packets.marks.iter_mut().for_each(|mark| mark.frame = mark.frame - late + delay);
        Ok(Self { packets, delay, facts: Facts { rate, frames, stereo: channels > 1 }, downmix })
    }
}

fn codec_for(packets: &Packets) -> Result<VorbisDecoder, String> {
    let (identification, setup) = packets.get(0).zip(packets.get(2)).ok_or("the Vorbis headers are cut off")?;
    let mut parameters = AudioCodecParameters::new();
    parameters.for_codec(CODEC_ID_VORBIS).with_extra_data([identification, setup].concat().into());
    VorbisDecoder::try_new(&parameters, &AudioDecoderOptions::default().gapless(true))
        .map_err(|cause| format!("the Vorbis headers are damaged ({cause})"))
}

fn decode(codec: &mut VorbisDecoder, packet: &[u8], downmix: &Downmix, block: &mut Block) -> Result<(), String> {
    // Empty packets are allowed, and mean nothing.
    if packet.is_empty() {
        return Ok(());
    }
    let decoded = codec.decode_ref(&PacketRef::new(0, Timestamp::ZERO, Duration::ZERO, packet));
    if let GenericAudioBufferRef::F32(decoded) = decoded.map_err(|cause| format!("the sound is damaged ({cause})"))? {
        downmix.fill(block, decoded.frames(), |channel| decoded.plane(channel).unwrap_or_default().iter().copied());
    }
    Ok(())
}

impl Encoded for Vorbis {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn decoder(self: Arc<Self>) -> Result<Box<dyn Decoder>, String> {
        Ok(Box::new(PacketDecoder { codec: codec_for(&self.packets)?, file: self, next: HEADERS }))
    }
}

struct PacketDecoder {
    file: Arc<Vorbis>,
    codec: VorbisDecoder,
    next: usize,
}

impl Decoder for PacketDecoder {
    fn seek(&mut self, frame: u64) -> u64 {
        let (frame, marks) = (frame + self.file.delay, &self.file.packets.marks);
        let passed = &marks[..marks.partition_point(|mark| mark.frame <= frame)];
        // The marked packet gives no frames after a reset, but the next one needs it to overlap with.
        let mark = passed.last().copied().unwrap_or(Mark { packet: HEADERS, frame: 0 });
        self.codec.reset();
        self.next = mark.packet;
        frame - mark.frame
    }

    fn decode(&mut self, block: &mut Block) -> Result<bool, String> {
        let Some(packet) = self.file.packets.get(self.next) else { return Ok(false) };
        self.next += 1;
        decode(&mut self.codec, packet, &self.file.downmix, block).map(|()| true)
    }
}
