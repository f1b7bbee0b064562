//! Plays sounds on a thread of its own. With no sound device, it quietly drops them.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::{Sound, tunes};
use crate::gui::base::{Phase, Settings};

/// After this long a silence the device is closed. The next sound looks for one afresh, so
/// headphones that were plugged in meanwhile are found.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || play(&receiver));
    app.insert_resource(Speaker(sender)).add_systems(Update, send_sounds.in_set(Phase::Draw));
}

/// Takes sounds, each with its gain.
#[derive(Resource)]
struct Speaker(Sender<(Sound, f32)>);

/// The samples still to be played. Sounds that overlap are added up in it.
type Mix = Arc<Mutex<VecDeque<f32>>>;

fn send_sounds(mut sounds: MessageReader<Sound>, speaker: Res<Speaker>, settings: Res<Settings>) {
    // Perceived loudness grows more slowly than amplitude, so the volume setting is not linear.
    let gain = (f32::from(settings.chosen.volume.min(100)) / 100.0).powf(1.5);
    if let Some(&sound) = sounds.read().max().filter(|_| gain > 0.0) {
        let _ = speaker.0.send((sound, gain));
    }
}

fn play(receiver: &Receiver<(Sound, f32)>) {
    // ALSA would print a page of complaints on a machine with no sound card.
    #[cfg(target_os = "linux")]
    let _silenced = alsa::Output::local_error_handler();

    while let Ok(first) = receiver.recv() {
        let mix = Mix::default();
        let output = open(&mix);
        let later = std::iter::from_fn(|| receiver.recv_timeout(IDLE_TIMEOUT).ok());
        for (sound, gain) in [first].into_iter().chain(later) {
            let Some((_, rate)) = &output else { continue };
            let samples = tunes::samples(sound, *rate);
            let Ok(mut mix) = mix.lock() else { continue };
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += gain * sample);
        }
    }
}

/// A stream that plays `mix` for as long as it is kept, and its samples a second.
fn open(mix: &Mix) -> Option<(Stream, f32)> {
    let device = cpal::default_host().default_output_device()?;
    let offered = device.default_output_config().ok()?;
    let (config, mix) = (offered.config(), Arc::clone(mix));
    let stream = match offered.sample_format() {
        SampleFormat::I16 => stream::<i16>(&device, &config, mix),
        SampleFormat::U16 => stream::<u16>(&device, &config, mix),
        SampleFormat::I32 => stream::<i32>(&device, &config, mix),
        _ => stream::<f32>(&device, &config, mix),
    }?;
    stream.play().ok()?;
    Some((stream, config.sample_rate as f32))
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    mix: Mix,
) -> Option<Stream> {
    let channels = usize::from(config.channels.max(1));
    let fill = move |buffer: &mut [T], _: &_| {
        let Ok(mut mix) = mix.lock() else { return };
        for frame in buffer.chunks_mut(channels) {
            frame.fill(T::from_sample(mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
