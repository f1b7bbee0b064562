//! The pictures, colours and fonts that the window and the exports share.

pub mod colours;
mod picture;

pub use picture::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Pattern, Picture, Stone};

/// The regular font, the bold font, and the monospaced font for commands and code.
pub static FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Pretendard-Regular.otf"),
    include_bytes!("../../assets/fonts/Pretendard-Bold.otf"),
    include_bytes!("../../assets/fonts/JetBrainsMono-Bold.ttf"),
];
