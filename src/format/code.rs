//! Codes: a maze, and perhaps a walk, in one short line such as `ME1-0G2R-M8A5-…`.
//!
//! After `ME` and the version come bytes in Crockford's base 32, which has no letter that can be
//! taken for a digit. They are a byte that says whether the rest is deflated, the fields that
//! [`write()`] lists, and three bytes of the CRC-32 of all that.
//!
//! A plain maze is written in version 1, which has one bit for each cell. Any other is written in
//! version 2, which adds the digs and the set of [`TILES`] in use. Each cell is then an index into
//! that set, in one, two or four bits.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::Format;
use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FindResult, FoundMaze};
use super::source::SourceText;
use crate::maze::{Cell, Colour, Direction, Draft, Maze, Size, Tile, Unit, Walk, limits};

const PREFIX_LENGTH: usize = "ME1-".len();
const GROUP: usize = 5;

/// What a cell may be, where levers, keys and doors count as floor. The order is part of the code.
const TILES: [Tile; 16] = [
    Tile::Floor,
    Tile::Wall,
    Tile::Rock,
    Tile::Ice,
    Tile::Switch,
    Tile::ShutGate,
    Tile::OpenGate,
    Tile::Ground(0),
    Tile::Ground(2),
    Tile::Ground(3),
    Tile::Ground(4),
    Tile::Ground(5),
    Tile::Ground(6),
    Tile::Ground(7),
    Tile::Ground(8),
    Tile::Ground(9),
];
/// The set of [`TILES`] in every code of version 1, with a bit for each: floor and wall.
const FLOOR_AND_WALL: usize = 0b11;

static BASE_32: LazyLock<Option<Encoding>> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    (specification.translate.from, specification.translate.to) = ("OIL".into(), "011".into());
    specification.ignore = "- \t\n".into();
    specification.encoding().ok()
});

/// The code for `maze` and `walk`. Numbers are LEB128 varints: seven bits to a byte.
pub(super) fn write(maze: &Maze, walk: &[Direction]) -> String {
    let (size, title) = (maze.size(), maze.title().unwrap_or_default());
    let unit = Unit::ALL.iter().position(|&unit| unit == maze.unit()).unwrap_or(0);
    let things: Vec<Cell> = [maze.levers(), maze.keys(), maze.doors()].concat();
    let kind = |cell| match maze.tile(cell) {
        Tile::Key(colour) => 1 + 2 * colour.index(),
        Tile::Door(colour) => 2 + 2 * colour.index(),
        _ => 0,
    };
    let rule = unit + 4 * maze.exact_moves().map_or(0, |k| k + 1);
    let mut numbers = vec![size.rows() as usize, size.cols() as usize, rule];
    numbers.extend([size.index(maze.start()), maze.exits().len()]);
    numbers.extend(maze.exits().iter().map(|&exit| size.index(exit)));
    numbers.push(things.len());
    numbers.extend(things.iter().flat_map(|&thing| [size.index(thing), kind(thing)]));
    numbers.extend([title.len(), walk.len()]);

    let version = if maze.is_plain() { 1 } else { 2 };
    let mut cells: Vec<u8> = maze.tiles().values().iter().map(|&tile| number_of(tile)).collect();
    let mut in_use = FLOOR_AND_WALL;
    if version == 2 {
        in_use = cells.iter().fold(0, |in_use, number| in_use | 1 << number);
        numbers.extend([maze.digs(), in_use]);
        for number in &mut cells {
            *number = (in_use & ((1 << *number) - 1)).count_ones() as u8;
        }
    }

    let mut fields = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            fields.push(number as u8 | 0x80);
            number >>= 7;
        }
        fields.push(number as u8);
    }
    fields.extend(title.bytes());
    fields.extend(packed(walk.iter().map(|&direction| direction as u8).collect(), 2));
    fields.extend(packed(cells, bits_per_cell(in_use)));

    let deflated = miniz_oxide::deflate::compress_to_vec(&fields, 6);
    let mut bytes =
        if deflated.len() < fields.len() { [vec![1], deflated] } else { [vec![0], fields] }
            .concat();
    bytes.extend(checksum(&bytes, version));
    let symbols = BASE_32.as_ref().map(|base| base.encode(&bytes)).unwrap_or_default();
    let groups: Vec<_> = symbols.as_bytes().chunks(GROUP).collect();
    format!("ME{version}-{}", String::from_utf8_lossy(&groups.join(&b'-')))
}

/// Where `tile` is in [`TILES`].
fn number_of(tile: Tile) -> u8 {
    let tile = if matches!(tile, Tile::Lever(_) | Tile::Key(_) | Tile::Door(_)) {
        Tile::Floor
    } else {
        tile
    };
    let number = TILES.iter().position(|&listed| listed == tile);
    debug_assert!(number.is_some(), "{tile:?} has no number in codes");
    number.unwrap_or(0) as u8
}

/// A cell never spans two bytes, since that would hide repetition from deflate.
fn bits_per_cell(in_use: usize) -> usize {
    match in_use.count_ones() {
        0..=2 => 1,
        3..=4 => 2,
        _ => 4,
    }
}

fn packed(values: Vec<u8>, bits: usize) -> Vec<u8> {
    values
        .chunks(8 / bits)
        .map(|chunk| chunk.iter().rfold(0, |byte, value| byte << bits | value))
        .collect()
}

/// It depends on the version, so that a mistyped version is noticed too.
fn checksum(bytes: &[u8], version: u8) -> [u8; 3] {
    let mut hasher = crc32fast::Hasher::new_with_initial(u32::from(version) - 1);
    hasher.update(bytes);
    let [a, b, c, _] = hasher.finalize().to_le_bytes();
    [a, b, c]
}

/// Finds codes anywhere in a message, in upper or lower case, even if broken across lines.
pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    if format.is_some_and(|format| format != Format::Code) {
        return Ok(Vec::new());
    }
    let text = source.text();
    let is_start = |&start: &usize| {
        matches!(text.as_bytes()[start..], [b'M' | b'm', b'E' | b'e', b'1'..=b'9', ..])
            && !text[..start].ends_with(|it: char| it.is_ascii_alphanumeric())
    };
    let starts = text.match_indices('-').filter_map(|(dash, _)| dash.checked_sub(3));
    let starts: Vec<usize> = starts.filter(is_start).take(limits::MAZES + 1).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let mut found: Vec<FoundMaze> = Vec::new();
    for (&start, end) in starts.iter().zip(ends) {
        let version = text.as_bytes()[start + 2] - b'0';
        if version > 2 {
            return Err(source.error_at(start, ErrorKind::NewerCode));
        }
        let bytes = decode_leading(&text[start + PREFIX_LENGTH..end], version);
        let bytes = bytes.ok_or_else(|| source.error_at(start, ErrorKind::BadCode))?;
        found.push(Box::new(move |_| draft(&bytes, version)));
    }
    Ok(found)
}

/// Decodes the code that `text` begins with. Words may follow a code, so it is tried as ending at
/// each of the first and the last few spaces, until the checksum is right.
fn decode_leading(text: &str, version: u8) -> Option<Vec<u8>> {
    let text =
        text.split(|it: char| !it.is_ascii_alphanumeric() && !"- \t\n".contains(it)).next()?;
    let breaks = || text.match_indices([' ', '\t', '\n']).map(|it| it.0).chain([text.len()]);
    let tries = if text.len() < 10_000 { 400 } else { 2 };
    breaks()
        .take(tries)
        .chain(breaks().rev().take(tries))
        .find_map(|end| decode_checked(&text[..end], version))
}

/// The decoded bytes without the checksum, or `None` if the checksum is wrong.
fn decode_checked(symbols: &str, version: u8) -> Option<Vec<u8>> {
    let bytes = BASE_32.as_ref()?.decode(symbols.to_ascii_uppercase().as_bytes()).ok()?;
    let (bytes, sum) = bytes.split_last_chunk()?;
    (checksum(bytes, version) == *sum && !bytes.is_empty()).then(|| bytes.to_vec())
}

fn draft(bytes: &[u8], version: u8) -> Result<DraftReading, ReadError> {
    let fields = inflated(bytes)?;
    let mut fields = Fields(&fields);
    let size = Size::new(fields.number()? as u64, fields.number()? as u64)?;
    let mut draft = Draft::new(size);
    let rule = fields.number()?;
    draft.set_unit(*Unit::ALL.get(rule % 4).ok_or(ErrorKind::BadCode)?);
    draft.set_exact_moves((rule / 4).checked_sub(1).map(|k| k as u64));
    draft.set_start(fields.cell(size)?);
    draft.allow_no_exit();
    for _ in 0..fields.number()?.min(size.area()) {
        draft.add_exit(fields.cell(size)?);
    }
    for _ in 0..fields.number()?.min(size.area()) {
        let (cell, kind) = (fields.cell(size)?, fields.number()?);
        let colour = || Colour::all().nth((kind - 1) / 2).ok_or(ErrorKind::BadCode);
        match kind {
            0 => draft.add_lever(cell),
            _ if kind % 2 == 1 => draft.add_key(cell, colour()?),
            _ => draft.add_door(cell, colour()?),
        }?;
    }
    let (title, moves) = (fields.number()?, fields.number()?);
    if moves > limits::WALK_MOVES {
        return Err(ErrorKind::WalkTooLong.into());
    }
    let (digs, in_use) =
        if version == 1 { (0, FLOOR_AND_WALL) } else { (fields.number()?, fields.number()?) };
    if in_use >> TILES.len() != 0 {
        return Err(ErrorKind::NewerCode.into());
    }
    draft.set_digs(digs as u64)?;
    draft.set_title(str::from_utf8(fields.bytes(title)?).map_err(|_| ErrorKind::BadCode)?);
    let walk: Walk =
        fields.packed(moves, 2)?.map(|direction| Direction::ALL[usize::from(direction)]).collect();
    let numbers = (0..TILES.len()).filter(|number| in_use >> number & 1 == 1);
    let tiles: Vec<Tile> = numbers.map(|number| TILES[number]).collect();
    for (cell, index) in size.cells().zip(fields.packed(size.area(), bits_per_cell(in_use))?) {
        match tiles.get(usize::from(index)).ok_or(ErrorKind::BadCode)? {
            Tile::Floor => {}
            &tile => draft.set_tile(cell, tile)?,
        }
    }
    // No limit would count bytes that belong to no field.
    if !fields.0.is_empty() {
        return Err(ErrorKind::BadCode.into());
    }
    let extra_bytes = title + moves;
    Ok(DraftReading { walk, extra_bytes, ..DraftReading::new(draft, Format::Code, Vec::new()) })
}

fn inflated(bytes: &[u8]) -> Result<Vec<u8>, ErrorKind> {
    match bytes {
        [0, fields @ ..] => Ok(fields.to_vec()),
        [1, deflated @ ..] => {
            decompress_to_vec_with_limit(deflated, limits::FILE_BYTES).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => ErrorKind::ExpandsTooFar,
                _ => ErrorKind::BadCode,
            })
        }
        _ => Err(ErrorKind::BadCode),
    }
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], ErrorKind> {
        self.0.split_off(..count).ok_or(ErrorKind::BadCode)
    }

    fn number(&mut self) -> Result<usize, ErrorKind> {
        let length =
            self.0.iter().take(4).position(|&byte| byte < 0x80).ok_or(ErrorKind::BadCode)? + 1;
        let bytes = self.bytes(length)?;
        Ok(bytes.iter().rfold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    }

    fn cell(&mut self, size: Size) -> Result<Cell, ErrorKind> {
        let index = self.number()? as u32;
        Ok(Cell::new(index / size.cols(), index % size.cols()))
    }

    fn packed(
        &mut self,
        count: usize,
        bits: usize,
    ) -> Result<impl Iterator<Item = u8> + use<'a>, ErrorKind> {
        let bytes = self.bytes((count * bits).div_ceil(8))?;
        Ok((0..count)
            .map(move |index| bytes[index * bits / 8] >> (index * bits % 8) & ((1 << bits) - 1)))
    }
}
