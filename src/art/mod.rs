//! The pictures, colours and fonts that the window and the exports share.

pub mod colours;
mod palettes;
mod picture;
mod scenery;

pub use palettes::BoardColours;
pub use picture::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Pattern, Picture, Stone};
pub use scenery::{Landscape, Lighting, Scenery};

/// The regular font, the bold font, the monospaced font for commands and code, and one for the
/// Hanja and circled letters that those lack.
pub static FONTS: [&[u8]; 4] = [
    include_bytes!("../../assets/fonts/Pretendard-Regular.otf"),
    include_bytes!("../../assets/fonts/Pretendard-Bold.otf"),
    include_bytes!("../../assets/fonts/JetBrainsMono-Bold.ttf"),
    include_bytes!("../../assets/fonts/NanumBarunGothic.ttf"),
];
