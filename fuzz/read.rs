//! Whatever the text, reading gives mazes or a message; and a maze that is written reads back,
//! from its native file and from its code.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use maze_escape::format::{self, Format, Options, OutputFormat, Role};
use maze_escape::maze::Size;

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Some((&choice, bytes)) = bytes.split_last() else { return Corpus::Reject };
    let named = Format::ALL.get(usize::from((choice & 0x7f).wrapping_sub(b'0'))).copied();
    let digs = (choice >= 0x80).then_some(1);
    let _ = format::scenarios(bytes, Size::new(9, 9).unwrap());
    let mut options = Options::default().format(named).digs(digs);
    // A last line such as `wall=X,start=P` is a legend.
    let last_line = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let legend = Role::parse_legend(&String::from_utf8_lossy(last_line)).unwrap_or_default();
    for (symbol, role) in &legend {
        options = options.with_role(symbol, *role);
    }
    assert!(format::symbols(bytes, &options).is_sorted_by(|a, b| a.count >= b.count));
    match format::read_all(bytes, &options) {
        Err(error) => assert!(!error.to_string().is_empty()),
        // Seven numbers can ask for a huge maze, which would only slow the search down.
        Ok(all) if all.iter().any(|it| it.maze.size().area() > 5000) => return Corpus::Reject,
        Ok(all) => all.iter().for_each(|it| {
            assert_eq!(format::parse(&format::write(&it.maze)).as_ref(), Ok(&it.maze));
            assert!(OutputFormat::Code.write(&it.maze, &it.walk).is_ok());
        }),
    }
    Corpus::Keep
});
