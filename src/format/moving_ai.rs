//! Moving AI's benchmark maps, and their files of scenarios.

use super::decode::{self, is_blank};
use super::error::{ErrorKind, ReadError};
use super::found::FindResult;
use super::grid::GridText;
use super::source::SourceText;
use super::{Format, Options};
use crate::maze::{Cell, Size, limits};

/// The rows come after the lines `height N`, `width N` and `map`.
pub(super) fn find<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    let lines = || {
        source.lines().map(|(_, line)| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
    };
    let header: Vec<String> = lines()
        .take(8)
        .map(|line| line.chars().take(20).collect::<String>().to_lowercase())
        .collect();
    let side =
        |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse::<u64>().ok());
    let map = header.iter().position(|line| line == "map");
    let (Some(rows), Some(cols), Some(map), None | Some(Format::MovingAi)) =
        (side("height"), side("width"), map, options.format)
    else {
        return Ok(Vec::new());
    };
    Size::new(rows, cols)?;
    let grid = GridText {
        lines: lines().skip(map + 1).take(limits::SIDE as usize + 1).map(Into::into).collect(),
        size: Some([rows as i64, cols as i64]),
        format: Some(Format::MovingAi),
        ..GridText::default()
    };
    Ok(vec![grid.into_found()])
}

/// The start and the exit of each scenario in a `.scen` file for a map of `size`.
///
/// # Errors
/// At the first line that is no scenario, or is for a map of another size.
pub fn scenarios(bytes: &[u8], size: Size) -> Result<Vec<(Cell, Cell)>, ReadError> {
    let text = decode::text(bytes)?;
    let source = SourceText::new(&text, 1);
    let mut scenarios = Vec::new();
    for (_, line) in source.lines() {
        // A map's name may have spaces in it, so the fields are counted from the end.
        let fields = line
            .rsplit(|it| is_blank(it) || matches!(it, ',' | ';' | '"'))
            .filter(|field| !field.is_empty());
        let numbers: Option<Vec<u32>> =
            fields.clone().skip(1).take(6).map(|field| field.parse().ok()).collect();
        let error = match numbers.as_deref() {
            Some(&[.., height, width])
                if fields.clone().count() > 7 && (height, width) != (size.rows(), size.cols()) =>
            {
                ErrorKind::OtherMap(size)
            }
            Some(&[exit_y, exit_x, start_y, start_x, _, _]) => {
                let ends = (Cell::new(start_y, start_x), Cell::new(exit_y, exit_x));
                if size.contains(ends.0) && size.contains(ends.1) {
                    scenarios.push(ends);
                    continue;
                }
                ErrorKind::OtherMap(size)
            }
            _ if fields.count() == 0
                || (scenarios.is_empty() && line.to_lowercase().contains("version")) =>
            {
                continue;
            }
            _ => ErrorKind::NotAScenario,
        };
        return Err(source.error_in(line, 0, error));
    }
    if scenarios.is_empty() { Err(ErrorKind::Empty.into()) } else { Ok(scenarios) }
}
