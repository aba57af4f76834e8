//! The system's default output through cpal: WASAPI, Core Audio or ALSA.

use std::sync::mpsc::{self, Sender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::Job;
use crate::Speaker;

/// Buffers of ten milliseconds, if the device allows.
const BUFFERS_A_SECOND: u32 = 100;

pub fn play(job: &Job) -> Result<(), String> {
    let host = cpal::default_host();
    let device = host.default_output_device().ok_or("there is no sound device")?;
    let (failed, failure) = mpsc::channel();
    let _stream = open(&device, &job.speaker, &failed).map_err(|cause| cause.to_string())?;
    let id = device.id().ok();
    while job.is_wanted() && host.default_output_device().and_then(|device| device.id().ok()) == id {
        job.rest();
        if let Ok(cause) = failure.try_recv() {
            return Err(cause.to_string());
        }
    }
    Ok(())
}

fn open(device: &cpal::Device, speaker: &Speaker, failed: &Sender<cpal::Error>) -> Result<cpal::Stream, cpal::Error> {
    let usual = device.default_output_config()?;
    let build = match usual.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let config = usual.config();
    let small = StreamConfig { buffer_size: BufferSize::Fixed(config.sample_rate / BUFFERS_A_SECOND), ..config };
    let attempt = |config| build(device, config, speaker.clone(), failed.clone());
    let stream = attempt(small).or_else(|_| attempt(config))?;
    stream.play()?;
    Ok(stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    speaker: Speaker,
    failed: Sender<cpal::Error>,
) -> Result<cpal::Stream, cpal::Error> {
    let channels = usize::from(config.channels.max(1));
    let fill = move |buffer: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut mixed = [[0.0; 2]; 256];
        for part in buffer.chunks_mut(mixed.len() * channels) {
            speaker.mix(mixed[..part.len() / channels].as_flattened_mut(), config.sample_rate);
            for (frame, &[left, right]) in part.chunks_exact_mut(channels).zip(&mixed) {
                let front = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
                for (channel, sample) in frame.iter_mut().enumerate() {
                    *sample = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
                }
            }
        }
    };
    let report = move |cause: cpal::Error| {
        // The stream plays on after these.
        if !matches!(cause.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            let _ = failed.send(cause);
        }
    };
    device.build_output_stream(config, fill, report, None)
}
