//! The pictures. Their SVG files name colours by class and hold every pose; a style sheet picks one.

use resvg::{tiny_skia, usvg};

use super::Scenery;
use super::colours::{self, BLACK, INK, PAPER, Rgb};
use crate::maze::{Colour, Direction};

/// The animation frames of a lever, an exit, a door, a switch, a gate or a hole run from 0 to this.
pub const LAST_FRAME: u8 = 6;
/// Where a letter goes on a picture: right and down from its centre, as a share of its side.
pub const KEY_LETTER: [f32; 2] = [-11.0 / 64.0, 0.0];
pub const DOOR_LETTER: [f32; 2] = [0.0, 2.0 / 64.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// `stride` is -1 or 1 for the foot that is forward, and 0 for standing.
    Explorer {
        facing: Direction,
        stride: i8,
    },
    Ghost,
    Lever(u8),
    Exit(u8),
    Key(Colour),
    Door(Colour, u8),
    Start,
    Arrow,
    Star {
        won: bool,
    },
    /// A floor tile in white, which the window tints.
    Floor {
        pattern: Pattern,
        shaded: bool,
    },
    /// `joins` says whether there is a wall below, to the left, to the right and above.
    Wall {
        joins: [bool; 4],
        stone: Stone,
    },
    /// Ground of this cost, to lay over the floor: paving for 0, and otherwise mud.
    Ground(u8),
    /// Translucent, so that a mark under it shows. It fills the cell and has no seams.
    Ice,
    /// Its knob is on the left in frame 0, and on the right in the last.
    Switch(u8),
    /// Shut in frame 0, and open in the last.
    Gate(u8),
    /// To lay over a wall that is being dug: cracks in frame 0, and a hollow in the last.
    Hole(u8),
    /// The icon for digs.
    Pick,
    /// A section of ladder, which joins the sections above and below it.
    Ladder,
    Purse,
    /// The icon for a streak.
    Flame,
    Calendar,
    Map,
    /// A slate with braces on it.
    Code,
    Gear,
}

/// What a wall is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// A wall in a maze with no digs.
    Plain,
    /// A wall in a maze with digs.
    Cracked,
    /// Hard rock.
    Rock,
}

impl Stone {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Cracked, Self::Rock];
}

/// The pattern of a floor mark, so that marks differ in more than colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Plain,
    Inset,
    Ring,
    Stripes,
    Corners,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Inset, Self::Ring, Self::Stripes, Self::Corners];
}

impl Picture {
    pub const WALL: Self = Self::Wall { joins: [false; 4], stone: Stone::Plain };
    pub const EXPLORER: Self = Self::Explorer { facing: Direction::Down, stride: 0 };

    /// The picture's RGBA bytes, `side` pixels square.
    pub fn pixels(self, side: u32) -> Vec<u8> {
        self.pixels_in(Scenery::Cave, side)
    }

    /// Like `pixels`, with walls and the floor around them in a world's colours.
    pub fn pixels_in(self, scenery: Scenery, side: u32) -> Vec<u8> {
        let (Some(tree), Some(mut pixmap)) =
            (self.tree(scenery), tiny_skia::Pixmap::new(side, side))
        else {
            return vec![0; (side * side * 4) as usize];
        };
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take_demultiplied()
    }

    /// The picture as an `svg` element, 64 units square, that needs no style sheet.
    pub(crate) fn svg(self) -> String {
        let options = usvg::WriteOptions {
            indent: usvg::Indent::None,
            coordinates_precision: 2,
            ..Default::default()
        };
        let element =
            self.tree(Scenery::Cave).map(|tree| tree.to_string(&options)).unwrap_or_default();
        // The ids are removed, since they would clash when several poses are in one file.
        let mut parts = element.split(" id=\"");
        let first = parts.next();
        first.into_iter().chain(parts.filter_map(|part| Some(part.split_once('"')?.1))).collect()
    }

    fn tree(self, scenery: Scenery) -> Option<usvg::Tree> {
        let (svg, pose) = self.source();
        let mut sheet = colours::style_sheet(colours::CLASSES);
        // `CLASSES` has the cave's colours.
        if scenery != Scenery::Cave && matches!(self, Self::Wall { .. } | Self::Hole(_)) {
            let board = scenery.board();
            sheet += &colours::style_sheet(&[
                ("floor", board.floor[1]),
                ("wall", board.wall),
                ("wall-lit", board.wall.towards(PAPER, 0.22)),
                ("wall-front", board.rim),
                ("mortar", board.rim.towards(BLACK, 0.3)),
                ("stone", board.wall.towards(PAPER, 0.4)),
            ]);
        }
        let options = usvg::Options { style_sheet: Some(sheet + &pose), ..Default::default() };
        usvg::Tree::from_str(svg, &options).ok()
    }

    /// The SVG file, and the CSS rules that select this pose.
    fn source(self) -> (&'static str, String) {
        let hide = |id: &str, hidden: bool| {
            if hidden { format!("#{id}{{display:none}}") } else { String::new() }
        };
        let shift = |id: &str, transform: String| format!("#{id}{{transform:{transform}}}");
        let share = |frame: u8| f32::from(frame) / f32::from(LAST_FRAME);
        let fill = |class: &str, colour: Rgb| format!(".{class}{{fill:{colour}}}");
        let paint = |colour| fill("own", colours::key(colour));
        match self {
            Self::Explorer { facing, stride } => {
                let is_side = matches!(facing, Direction::Left | Direction::Right);
                let swing = if is_side { (4 + 6 * stride, 0) } else { (0, 2 * stride) };
                let mirror = if facing == Direction::Left { -1 } else { 1 };
                let pose = [
                    hide("front", facing != Direction::Down),
                    hide("back", facing != Direction::Up),
                    hide("side", !is_side),
                    shift("whole", format!("scale({mirror} 1)")),
                    shift("body", format!("translate(0 {})", -2 * stride.abs())),
                    shift("left-foot", format!("translate({} {})", swing.0, swing.1)),
                    shift("right-foot", format!("translate({} {})", -swing.0, -swing.1)),
                ];
                (include_str!("../../assets/art/explorer.svg"), pose.concat())
            }
            Self::Lever(frame) => (
                include_str!("../../assets/art/lever.svg"),
                shift("handle", format!("rotate({})", 76.0 * share(frame) - 38.0))
                    + &hide("pulled", frame <= LAST_FRAME / 2),
            ),
            Self::Exit(frame) => (
                include_str!("../../assets/art/exit.svg"),
                shift("leaf", format!("scale({} 1)", 1.0 - 0.86 * share(frame)))
                    + &hide("open", frame < LAST_FRAME / 2),
            ),
            Self::Key(colour) => (include_str!("../../assets/art/key.svg"), paint(colour)),
            Self::Door(colour, frame) => {
                let (drop, height) = (7.0 * share(frame), 1.0 - 0.85 * share(frame));
                let bars = shift("bars", format!("translate(0 {drop}) scale(1 {height})"));
                let pose = paint(colour) + &bars + &hide("plate", frame > 0);
                (include_str!("../../assets/art/door.svg"), pose)
            }
            Self::Ghost => (include_str!("../../assets/art/ghost.svg"), String::new()),
            Self::Start => (include_str!("../../assets/art/start.svg"), String::new()),
            Self::Arrow => (include_str!("../../assets/art/arrow.svg"), String::new()),
            Self::Star { won } => (include_str!("../../assets/art/star.svg"), hide("won", !won)),
            Self::Floor { pattern, shaded } => {
                let ids =
                    ["plain", "inset", "ring", "stripes", "corners"].into_iter().zip(Pattern::ALL);
                let others: String = ids.map(|(id, other)| hide(id, other != pattern)).collect();
                (include_str!("../../assets/art/floor.svg"), others + &hide("shade", !shaded))
            }
            Self::Wall { joins, stone } => {
                let sides = ["down", "left", "right", "up"].into_iter().zip(joins);
                let mut pose: String = sides.map(|(id, joined)| hide(id, !joined)).collect();
                let is_rock = stone == Stone::Rock;
                pose += &hide("plain", stone != Stone::Plain);
                pose += &hide("cracked", stone != Stone::Cracked);
                pose += &hide("courses", is_rock);
                pose += &hide("rock", !is_rock);
                pose += &hide("rock-foot", !is_rock);
                if is_rock {
                    pose += &fill("wall", colours::ROCK);
                    pose += &fill("wall-lit", colours::ROCK.towards(PAPER, 0.2));
                    pose += &fill("wall-front", colours::ROCK.towards(BLACK, 0.42));
                }
                (include_str!("../../assets/art/wall.svg"), pose)
            }
            Self::Ground(cost) => {
                let (badge, digit) = if cost == 0 { (PAPER, INK) } else { (colours::MUD, PAPER) };
                let size = 0.6 + 0.048 * f32::from(cost.min(9));
                let pose = [
                    (0..=9).map(|other| hide(&format!("cost{other}"), other != cost)).collect(),
                    hide("paving", cost != 0),
                    hide("puddle", cost == 0),
                    shift("puddle", format!("scale({size})")),
                    fill("own", colours::ground(cost)),
                    fill("badge", badge),
                    format!(".digit{{stroke:{digit}}}"),
                ];
                (include_str!("../../assets/art/ground.svg"), pose.concat())
            }
            Self::Ice => (include_str!("../../assets/art/ice.svg"), String::new()),
            Self::Switch(frame) => (
                include_str!("../../assets/art/switch.svg"),
                shift("knob", format!("translate({} 0)", 26.0 * share(frame) - 13.0)),
            ),
            Self::Gate(frame) => {
                let sunk = share(frame);
                let (drop, height) = (11.0 * sunk, 1.0 + 0.26 * sunk);
                let faded = colours::GATE.towards(colours::FLOOR, 0.8 * sunk * sunk);
                let pose = [
                    hide("block", frame >= LAST_FRAME),
                    shift("top", format!("translate(0 {drop}) scale(1 {height})")),
                    shift("front", format!("translate(0 {})", -3.0 * sunk)),
                    fill("gate", faded),
                ];
                (include_str!("../../assets/art/gate.svg"), pose.concat())
            }
            Self::Hole(frame) => {
                let open = share(frame);
                let (rise, size) = (-7.0 * (1.0 - open), 0.1 + 0.9 * open);
                let pose = [
                    hide("splits", frame >= LAST_FRAME),
                    hide("hollow", frame == 0),
                    hide("chips", frame == 0 || frame >= LAST_FRAME),
                    shift("hollow", format!("translate(0 {rise}) scale({size})")),
                    shift("chips", format!("translate(0 {rise}) scale({})", 0.5 + 0.62 * open)),
                ];
                (include_str!("../../assets/art/hole.svg"), pose.concat())
            }
            Self::Pick => (include_str!("../../assets/art/pick.svg"), String::new()),
            Self::Ladder => (include_str!("../../assets/art/ladder.svg"), String::new()),
            Self::Purse => (include_str!("../../assets/art/purse.svg"), String::new()),
            Self::Flame => (include_str!("../../assets/art/flame.svg"), String::new()),
            Self::Calendar => (include_str!("../../assets/art/calendar.svg"), String::new()),
            Self::Map => (include_str!("../../assets/art/map.svg"), String::new()),
            Self::Code => (include_str!("../../assets/art/code.svg"), String::new()),
            Self::Gear => (include_str!("../../assets/art/gear.svg"), String::new()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pose_is_drawn_and_looks_like_no_other() {
        let mut pictures = vec![Picture::Ghost, Picture::Start, Picture::Arrow];
        pictures.extend([true, false].map(|won| Picture::Star { won }));
        pictures.extend(
            (0..=LAST_FRAME).flat_map(|frame| [Picture::Lever(frame), Picture::Exit(frame)]),
        );
        pictures.extend([Picture::Ice, Picture::Pick, Picture::Ladder, Picture::Purse]);
        pictures.extend([Picture::Flame, Picture::Calendar, Picture::Map]);
        pictures.extend([Picture::Code, Picture::Gear]);
        pictures.extend((0..=9).map(Picture::Ground));
        for animated in [Picture::Switch, Picture::Gate, Picture::Hole] {
            pictures.extend((0..=LAST_FRAME).map(animated));
        }
        pictures.extend(Pattern::ALL.map(|pattern| Picture::Floor { pattern, shaded: true }));
        for colour in "abcdef".chars().filter_map(Colour::from_letter) {
            pictures.push(Picture::Key(colour));
            pictures.extend((0..=LAST_FRAME).map(|frame| Picture::Door(colour, frame)));
        }
        for facing in Direction::ALL {
            pictures.extend([-1, 0, 1].map(|stride| Picture::Explorer { facing, stride }));
            let joins = Direction::ALL.map(|side| side == facing);
            pictures.extend(Stone::ALL.map(|stone| Picture::Wall { joins, stone }));
        }
        let mut seen = HashSet::from([vec![0; 48 * 48 * 4]]);
        for picture in pictures {
            assert!(seen.insert(picture.pixels(48)), "{picture:?}");
        }
    }
}
