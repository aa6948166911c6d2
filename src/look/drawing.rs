//! A board that is put together from data: a surface, an outline, and the layout's lines or cells drawn on it.

use serde::Deserialize;

use crate::rules::{Layout, Point};

/// A line through places on the board.
pub type Polyline = Vec<[f32; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub surface: Ground,
    #[serde(default)]
    pub outline: Outline,
    #[serde(default)]
    pub print: Print,
    pub motif: Option<Motif>,
    /// How many pieces each seat's dish of unplaced pieces holds. With 0 it has none.
    #[serde(default)]
    pub hands: [u8; 2],
    /// The same for its dish of lost pieces.
    #[serde(default)]
    pub trays: [u8; 2],
    /// Whether its pieces nearly fill the room between two points.
    #[serde(default)]
    pub large_pieces: bool,
}

/// What a board is made of, which also decides how its lines are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    Earth,
    Sand,
    RedBrick,
    GreyBrick,
    Granite,
    Slate,
    Hemp,
    Indigo,
    Felt,
    Grass,
    Paper,
    RedPaper,
    Wood,
    Bamboo,
    Lacquer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    #[default]
    Square,
    Round,
    /// The convex hull of the lines.
    Fitted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Print {
    /// Pieces stand where lines meet.
    #[default]
    Lines,
    /// Pieces stand inside squares.
    Cells,
}

/// A picture under the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motif {
    /// A slice of watermelon.
    Melon,
    Horn,
    /// A grid's diagonals of three points or more, faintly, since no piece moves along them.
    Slants,
    /// The palace of the xiangqi board whose near half this is.
    Palace,
}

impl Drawing {
    /// The lines of its motif that a flat picture shows, faintly.
    pub fn faint_lines(self, layout: &Layout) -> Vec<Polyline> {
        match self.motif {
            Some(Motif::Slants) => slants(layout),
            Some(Motif::Palace) => palace(layout),
            _ => Vec::new(),
        }
    }
}

impl Ground {
    /// The sRGB colour of a flat picture's background. Both pale and dark pieces show on it.
    pub fn flat_colour(self) -> [u8; 3] {
        match self {
            Self::Earth => [196, 160, 112],
            Self::Sand | Self::Hemp => [212, 192, 152],
            Self::RedBrick | Self::RedPaper | Self::Lacquer => [204, 142, 112],
            Self::GreyBrick | Self::Granite | Self::Slate => [166, 170, 168],
            Self::Indigo => [146, 166, 192],
            Self::Felt => [152, 176, 128],
            Self::Grass => [168, 198, 124],
            Self::Paper => [218, 204, 172],
            Self::Wood | Self::Bamboo => [222, 192, 144],
        }
    }
}

impl Print {
    /// The lines to draw: each link's course, or each side of a cell once.
    pub fn strokes(self, layout: &Layout) -> Vec<Polyline> {
        if self == Self::Lines {
            return layout.lines().iter().map(|line| layout.course(line.ends[0], line.ends[1])).collect();
        }
        let mut sides: Vec<Polyline> = Vec::new();
        for [a, b, c, d] in cells(layout) {
            for side in [[a, b], [b, c], [d, c], [a, d]] {
                if !sides.iter().any(|known| *known == side) {
                    sides.push(side.to_vec());
                }
            }
        }
        sides
    }
}

/// The corners of each point's cell, clockwise from the top left. Columns that no link joins stand apart, as lanes.
pub fn cells(layout: &Layout) -> impl Iterator<Item = [[f32; 2]; 4]> {
    let is_lanes = layout.lines().iter().all(|line| layout.place(line.ends[0])[0] == layout.place(line.ends[1])[0]);
    let half_width = if is_lanes { 0.41 } else { 0.5 };
    layout.points().map(move |point| {
        let [x, y] = layout.place(point);
        [[-1.0, -0.5], [1.0, -0.5], [1.0, 0.5], [-1.0, 0.5]].map(|[side, down]| [x + side * half_width, y + down])
    })
}

/// The cross through the four middle cells of the two nearest rows.
pub fn palace(layout: &Layout) -> Vec<Polyline> {
    let edge = layout.points().map(|point| layout.place(point)[1]).fold(0.0, f32::max) + 0.5;
    [-1.0, 1.0].map(|side| vec![[side, edge], [-side, edge - 2.0]]).to_vec()
}

/// The ends of each of a grid's diagonals that has three points or more.
pub fn slants(layout: &Layout) -> Vec<Polyline> {
    let along = |from: Point, right: f32, steps: f32| {
        let [x, y] = layout.place(from);
        layout.points().map(|point| layout.place(point)).find(|&place| place == [x + right * steps, y + steps])
    };
    let mut slants = Vec::new();
    for (from, right) in layout.points().flat_map(|point| [(point, -1.0), (point, 1.0)]) {
        let last = (2_u8..=u8::MAX).map_while(|steps| along(from, right, f32::from(steps))).last();
        if let Some(last) = last.filter(|_| along(from, right, -1.0).is_none()) {
            slants.push(vec![layout.place(from), last]);
        }
    }
    slants
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn neighbouring_cells_share_a_side_and_a_grid_of_five_has_ten_slants() {
        let layout = game("wolves-and-sheep", "", None).layout();
        assert_eq!((Print::Lines.strokes(layout).len(), Print::Cells.strokes(layout).len()), (40, 60));
        assert_eq!(slants(layout).len(), 10);
    }
}
