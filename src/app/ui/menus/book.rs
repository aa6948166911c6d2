//! The Book, open at the game on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Ui, WidgetInfo, WidgetType, vec2},
};

use super::help;
use crate::{
    app::{
        learn::{
            Activity, Analysis,
            rulebook::{self, Block},
        },
        model::match_view::MatchView,
        settings::{Settings, seat_config},
        ui::{
            focus::{self, FocusRole},
            nav::{
                navigator::Navigator,
                states::{Menu, Screen},
            },
            schedule::UiSystems,
            text::{
                language::{self, Localize},
                wording,
            },
            theme::{self, BRASS, BRIGHT_VEIL, GAP, PAPER, ROUNDING, VEIL},
            widgets::{self, ButtonStyle, button, diagram::BoardDiagram, muted_text, panels::Panels, paragraph},
        },
    },
    i18n::Language,
    rules::{GameRules, Seat},
};

/// The chapter on play, which is what someone in the middle of a game is after.
const PLAY: usize = 2;
const NARROWEST_DIAGRAM: f32 = 225.0;
const PADDING: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Book)));
}

enum PageBlock {
    Passage(String, String),
    /// Diagrams that follow one another, each with its caption.
    Plate(Vec<(BoardDiagram, String)>),
}

#[derive(Default)]
struct RulebookState {
    /// The game and the language that the chapters are of.
    key: Option<(&'static str, Language)>,
    chapters: Vec<(String, Vec<PageBlock>)>,
    /// One past the last is the controls.
    open: usize,
    is_turned: bool,
}

fn lay_out(game: &'static dyn GameRules, blocks: Vec<Block>) -> Vec<PageBlock> {
    let mut parts = Vec::new();
    for block in blocks {
        match block {
            Block::Passage { lead, text } => parts.push(PageBlock::Passage(lead, text)),
            Block::Diagram(diagram) => {
                let Ok(start) = diagram.scene.start(game) else { continue };
                let annotations = diagram.scene.annotations(&start).unwrap_or_default();
                let figure = (BoardDiagram::new(start, annotations), diagram.caption);
                match parts.last_mut() {
                    Some(PageBlock::Plate(figures)) => figures.push(figure),
                    _ => parts.push(PageBlock::Plate(vec![figure])),
                }
            }
        }
    }
    parts
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut navigator: Navigator,
    mut state: Local<RulebookState>,
) {
    let (game, device, state) = (match_view.game, panels.device(), &mut *state);
    let key = (game.info().id, language::current());
    if state.key.replace(key) != Some(key) {
        state.chapters = rulebook::chapters(game, key.1)
            .into_iter()
            .map(|chapter| (chapter.title, lay_out(game, chapter.blocks)))
            .collect();
        (state.open, state.is_turned) = (if navigator.screen() == Screen::Board { PLAY } else { 0 }, true);
    }
    let titles = state.chapters.iter().map(|(title, _)| title.as_str()).chain([tr!("controls")]);
    let titles: Vec<(usize, &str)> = titles.enumerate().collect();
    let mut opened = None;
    let is_done = panels.page("book", 860.0, &game.info().name().localized(), tr!("done"), |ui| {
        if std::mem::take(&mut state.is_turned) {
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        widgets::pick(ui, &mut state.open, &titles);
        let Some((_, parts)) = state.chapters.get(state.open) else {
            return help::entries(device, &settings).iter().for_each(|(lead, text)| passage(ui, lead, text));
        };
        for part in parts {
            match part {
                PageBlock::Passage(lead, text) => passage(ui, lead, text),
                PageBlock::Plate(figures) => opened = plate(ui, figures).or(opened.take()),
            }
        }
        if parts.iter().any(|part| matches!(part, PageBlock::Plate(_))) {
            muted_text(ui, &tr!("book-hint", verb = wording::verb(device)));
        }
        if button(ui, &tr!("book-next", title = titles[state.open + 1].1), ButtonStyle::Plain, true) {
            (state.open, state.is_turned) = (state.open + 1, true);
            focus::with(ui.ctx(), focus::Focus::go_to_top);
        }
    });
    if let Some(picture) = opened {
        let mut analysis = Analysis::new(picture.game.restarted(), 0, Seat::FIRST);
        analysis.rival = seat_config::first_computer(&match_view.seats);
        navigator.open(Some(Activity::Analysis(analysis)));
    }
    if is_done {
        navigator.menu.close();
    }
}

fn passage(ui: &mut Ui, lead: &str, text: &str) {
    if !lead.is_empty() {
        paragraph::styled(ui, lead.trim_end_matches(['.', '。']), theme::strong(18.0), BRASS);
        ui.add_space(-GAP + 2.0);
    }
    let passage = paragraph::styled(ui, text, theme::text(17.0), PAPER);
    paragraph::make_focusable(ui, &passage, format!("{lead} {text}").trim());
}

/// Gives the diagram that was clicked.
fn plate<'a>(ui: &mut Ui, figures: &'a [(BoardDiagram, String)]) -> Option<&'a BoardDiagram> {
    let across = ((ui.available_width() + GAP) / (NARROWEST_DIAGRAM + GAP / 2.0)).max(1.0) as usize;
    let across = across.min(figures.len().max(2));
    let (width, mut clicked) = ((ui.available_width() + GAP) / across as f32 - GAP, None);
    let inner = width - 2.0 * PADDING;
    for row in figures.chunks(across) {
        let captions: Vec<_> = row
            .iter()
            .map(|(_, caption)| paragraph::wrap(ui.painter(), caption, theme::text(16.0), PAPER, inner))
            .collect();
        let pictures = row.iter().map(|(picture, _)| picture.height(inner)).fold(0.0, f32::max);
        let height = pictures + captions.iter().map(|caption| caption.size().y).fold(0.0, f32::max) + 3.0 * PADDING;
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let indent = (across - row.len()) as f32 / 2.0;
        for (place, ((picture, caption), galley)) in row.iter().zip(captions).enumerate() {
            let card =
                whole.with_max_x(whole.left() + width).translate(vec2((place as f32 + indent) * (width + GAP), 0.0));
            let control = widgets::control(
                ui,
                card,
                id.with(place),
                FocusRole::Plain,
                WidgetInfo::labeled(WidgetType::Button, true, caption),
            );
            clicked = clicked.or(control.is_clicked.then_some(picture));
            if ui.is_rect_visible(card) {
                let frame = card.shrink(PADDING).with_max_y(card.top() + PADDING + pictures);
                ui.painter().rect_filled(card, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, control.lit));
                picture.paint(ui.painter(), frame);
                ui.painter().galley(frame.left_bottom() + vec2(0.0, PADDING), galley, PAPER);
            }
        }
    }
    clicked
}
