//! Every sound, as a few notes that are synthesised when it is played.

use std::f32::consts::TAU;

use super::Sound;

/// One note, which starts sharply and dies away.
struct Tone {
    /// In seconds from the start of the sound.
    start: f32,
    length: f32,
    /// In hertz, at its start and at its end.
    pitch: (f32, f32),
    loudness: f32,
    /// How strong its overtones are: 0 for a pure tone, 1 for a wooden knock.
    overtones: f32,
}

const fn chime(start: f32, length: f32, pitch: f32) -> Tone {
    Tone { start, length, pitch: (pitch, pitch), loudness: 0.32, overtones: 0.15 }
}

const fn knock(start: f32, length: f32, pitch: f32, loudness: f32) -> Tone {
    Tone { start, length, pitch: (pitch, pitch * 0.55), loudness, overtones: 1.0 }
}

/// A soft tone that bends from one pitch to another.
const fn glide(start: f32, length: f32, pitch: (f32, f32), loudness: f32) -> Tone {
    Tone { start, length, pitch, loudness, overtones: 0.3 }
}

fn notes(sound: Sound) -> Vec<Tone> {
    match sound {
        Sound::Step => vec![knock(0.0, 0.045, 310.0, 0.16)],
        Sound::Bump => vec![knock(0.0, 0.13, 130.0, 0.5)],
        Sound::Mud => {
            vec![glide(0.0, 0.1, (240.0, 90.0), 0.35), glide(0.1, 0.12, (110.0, 300.0), 0.25)]
        }
        Sound::Slide => {
            vec![glide(0.0, 0.4, (900.0, 1900.0), 0.14), glide(0.03, 0.4, (1210.0, 2500.0), 0.08)]
        }
        // The ring of the pick, and then stones falling.
        Sound::Dig => vec![
            glide(0.0, 0.12, (2100.0, 1950.0), 0.22),
            knock(0.02, 0.1, 260.0, 0.35),
            knock(0.13, 0.12, 170.0, 0.3),
        ],
        Sound::CaveIn => {
            [0.0, 1.0, 2.0, 3.0].map(|n| knock(0.07 * n, 0.16, 120.0 - 15.0 * n, 0.3)).into()
        }
        // The click of the switch, and then one gate going down as another comes up.
        Sound::Gates => vec![
            knock(0.0, 0.04, 900.0, 0.3),
            glide(0.06, 0.3, (330.0, 165.0), 0.25),
            glide(0.06, 0.3, (196.0, 392.0), 0.25),
        ],
        // The ratchet of a door going up.
        Sound::Door => {
            [0.0, 1.0, 2.0, 3.0, 4.0].map(|n| knock(0.045 * n, 0.05, 200.0 + 35.0 * n, 0.3)).into()
        }
        Sound::Key => vec![chime(0.0, 0.16, 1318.5), chime(0.07, 0.35, 1975.5)],
        Sound::Lever => vec![
            knock(0.0, 0.05, 620.0, 0.35),
            knock(0.09, 0.18, 210.0, 0.5),
            chime(0.16, 0.3, 784.0),
        ],
        Sound::Star => vec![knock(0.0, 0.05, 520.0, 0.2), glide(0.01, 0.22, (1568.0, 2093.0), 0.2)],
        // A major chord, from the bottom up.
        Sound::Finish => vec![
            chime(0.0, 0.3, 523.3),
            chime(0.1, 0.3, 659.3),
            chime(0.2, 0.4, 784.0),
            chime(0.32, 0.8, 1046.5),
        ],
    }
}

/// The sound at `rate` samples a second, from -1 to 1.
pub fn samples(sound: Sound, rate: f32) -> Vec<f32> {
    let notes = notes(sound);
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let sample = |index| notes.iter().map(|note| note.at(index as f32 / rate - note.start)).sum();
    (0..(seconds * rate) as usize).map(sample).collect()
}

impl Tone {
    fn at(&self, time: f32) -> f32 {
        /// Seconds of fading in, without which a note would click.
        const ATTACK: f32 = 0.003;
        let share = time / self.length;
        if !(0.0..1.0).contains(&share) {
            return 0.0;
        }
        let phase = TAU * time * (self.pitch.0 + (self.pitch.1 - self.pitch.0) * share / 2.0);
        let upper = 0.5 * (2.0 * phase).sin() + 0.3 * (3.7 * phase).sin();
        let envelope = (time / ATTACK).min(1.0) * (1.0 - share).powi(3);
        self.loudness * envelope * (phase.sin() + self.overtones * upper)
    }
}

#[test]
fn every_sound_is_audible_never_clips_and_starts_and_ends_in_silence() {
    use Sound::*;
    for sound in [Step, Mud, Slide, Bump, CaveIn, Dig, Door, Gates, Key, Lever, Star, Finish] {
        let samples = samples(sound, 44_100.0);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak), "{sound:?}: {peak}");
        assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
    }
}
