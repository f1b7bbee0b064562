//! The system's clipboard. It is used through `arboard`, because Bevy's cannot give a copied file.

use std::error::Error;
use std::path::PathBuf;

use arboard::Error::{ClipboardNotSupported, ContentNotAvailable};
use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::{Task, Toast};

/// The connection, or why there is none. On X11, what was copied lasts only while it stays open.
#[derive(Resource)]
pub struct Clipboard(Result<arboard::Clipboard, Phrase>);

#[derive(Clone)]
pub enum Pasted {
    /// An empty clipboard gives an empty string.
    Text(String),
    /// The first of the files that were copied in a file manager.
    File(PathBuf),
    /// A screenshot or another picture, as the bytes of a PNG file.
    Picture(Vec<u8>),
}

impl Default for Clipboard {
    fn default() -> Self {
        Self(Err(explain(&ClipboardNotSupported)))
    }
}

impl Clipboard {
    pub fn of_system() -> Self {
        Self(arboard::Clipboard::new().map_err(|error| explain(&error)))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), Phrase> {
        let clipboard = self.0.as_mut().map_err(|cause| cause.clone())?;
        clipboard.set_text(text).map_err(|error| explain(&error))
    }

    /// Reading is a task, since it waits for the program that owns the clipboard.
    pub fn paste(&self, then: impl FnOnce(Pasted, &mut World) + Send + 'static) -> Task {
        let connection = self.0.as_ref().map(drop).map_err(Phrase::clone);
        Task::blocking(
            || connection.and_then(|()| read().map_err(|error| explain(&*error))),
            |pasted, world| match pasted {
                Ok(pasted) => then(pasted, world),
                Err(cause) => world.trigger(Toast::failure(cause)),
            },
        )
    }
}

impl Pasted {
    /// The text to insert in a text field: a file gives its path, and a picture gives nothing.
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::File(path) => path.display().to_string(),
            Self::Picture(_) => String::new(),
        }
    }
}

/// A copied file is also offered as its name, and a spreadsheet's cells as a picture, so the order
/// of asking matters.
fn read() -> Result<Pasted, Box<dyn Error>> {
    let mut clipboard = arboard::Clipboard::new()?;
    if let Some(path) = clipboard.get().file_list().unwrap_or_default().into_iter().next() {
        return Ok(Pasted::File(path));
    }
    let no_text = match clipboard.get_text() {
        Ok(text) => return Ok(Pasted::Text(text)),
        Err(error) => error,
    };
    match (clipboard.get_image(), no_text) {
        (Ok(picture), _) => Ok(Pasted::Picture(png_file(&picture)?)),
        (Err(ContentNotAvailable), ContentNotAvailable) => Ok(Pasted::Text(String::new())),
        (Err(ContentNotAvailable), error) | (Err(error), _) => Err(error.into()),
    }
}

fn png_file(picture: &arboard::ImageData) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&picture.bytes)?;
    Ok(file)
}

fn explain(error: &dyn Error) -> Phrase {
    phrase!("no-clipboard", cause = error.to_string())
}
