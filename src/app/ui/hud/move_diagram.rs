//! The small diagram of where a kind of piece moves and takes.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Ui, vec2};

use crate::{
    app::ui::{
        text::language::Localize,
        theme::{self, BRIGHT_VEIL, EMBER, MUTED, PAPER},
        widgets,
    },
    i18n::Phrase,
    rules::PieceKind,
};

/// The furthest that any piece goes, in points.
const REACH: i8 = 3;
const CELL: f32 = 22.0;

/// Each stands for its reflections and rotations too.
type Offsets = &'static [(i8, i8)];

pub struct MoveDiagram {
    moves: Offsets,
    takes: Offsets,
    goes_back: bool,
    /// What a diagram cannot show.
    note: Option<Phrase>,
}

pub fn of(kind: &PieceKind) -> Option<MoveDiagram> {
    let diagram =
        |moves: Offsets, takes: Offsets, note: Option<Phrase>| MoveDiagram { moves, takes, goes_back: true, note };
    Some(match kind.id {
        "pawn" => MoveDiagram { goes_back: false, ..diagram(&[(0, 1)], &[(0, 1)], None) },
        "lion" => diagram(&[(2, 2), (2, 3)], &[(2, 3)], Some(phrase!("guide-leg"))),
        "mule" => diagram(&[(1, 2), (1, 3)], &[(1, 3)], Some(phrase!("guide-leg"))),
        "tank" => diagram(
            &[(0, 1), (0, 2), (0, 3), (1, 1), (2, 2), (3, 3)],
            &[(0, 2), (0, 3), (2, 2), (3, 3)],
            Some(phrase!("guide-screen")),
        ),
        "vehicle" => diagram(&[(0, 1), (0, 2), (0, 3)], &[(0, 2), (0, 3)], None),
        _ => return None,
    })
}

impl MoveDiagram {
    /// Whether the piece can move to, and take on, the point this far to its right and ahead of it.
    fn at(&self, right: i8, ahead: i8) -> [bool; 2] {
        let offset = (right.abs().min(ahead.abs()), right.abs().max(ahead.abs()));
        [self.moves, self.takes].map(|offsets| offsets.contains(&offset) && (self.goes_back || ahead >= 0))
    }

    pub fn show(&self, ui: &mut Ui) {
        let half = CELL * f32::from(REACH);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * half + 20.0));
        let (painter, centre) = (ui.painter(), rect.center());
        for step in (-REACH..=REACH).map(|step| CELL * f32::from(step)) {
            painter.hline(centre.x - half..=centre.x + half, centre.y + step, (1.0, BRIGHT_VEIL));
            painter.vline(centre.x + step, centre.y - half..=centre.y + half, (1.0, BRIGHT_VEIL));
        }
        painter.circle(centre, 8.0, theme::CINNABAR, (1.5, PAPER));
        for right in -REACH..=REACH {
            for ahead in -REACH..=REACH {
                paint_marks(painter, centre + vec2(right.into(), (-ahead).into()) * CELL, self.at(right, ahead));
            }
        }
        let (_, key) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        for (at, marks, word) in
            [(key.left_center(), [true, false], tr!("guide-moves")), (key.center(), [false, true], tr!("guide-takes"))]
        {
            paint_marks(ui.painter(), at + vec2(9.0, 0.0), marks);
            ui.painter().text(at + vec2(22.0, 0.0), Align2::LEFT_CENTER, word, theme::text(16.0), MUTED);
        }
        if let Some(note) = &self.note {
            widgets::muted_text(ui, &note.localized());
        }
    }
}

fn paint_marks(painter: &Painter, at: Pos2, [moves, takes]: [bool; 2]) {
    if moves {
        painter.circle_filled(at, 4.0, PAPER);
    }
    if takes {
        painter.circle_stroke(at, 8.0, egui::Stroke::new(2.0, EMBER));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::set_up;

    #[test]
    fn each_diagram_shows_the_moves_that_the_rules_allow_on_an_open_board() {
        let kinds = crate::rules::catalogue::find("tank-mule-lion").unwrap().info().kinds;
        let diagrams: Vec<_> = kinds.iter().filter_map(|kind| Some((kind, of(kind)?))).collect();
        assert_eq!(diagrams.len(), 5);
        for (kind, diagram) in diagrams {
            let game = set_up("tank-mule-lion", "", &format!("d1=K f10=k a10=p e5={}", kind.letter), 1);
            let (layout, from) = (game.layout(), game.layout().find("e5").unwrap());
            let targets = game.state().reach(from).unwrap().targets;
            for point in layout.points() {
                let [right, down] = [0, 1].map(|axis| (layout.place(point)[axis] - layout.place(from)[axis]) as i8);
                assert_eq!(diagram.at(right, -down)[0], targets.contains(&point), "{} {}", kind.id, layout.name(point));
            }
        }
    }
}
