//! The rulebook dialog, for the game on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Ui, WidgetInfo, WidgetType, vec2},
};

use super::help;
use crate::{
    app::{
        downloads,
        learn::{
            Activity, Analysis,
            rulebook::{self, Block},
        },
        model::match_view::MatchView,
        platform::DownloadStatus,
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

/// The index of the chapter on play, at which the rulebook opens during a game.
const PLAY_CHAPTER: usize = 2;
const MIN_DIAGRAM_WIDTH: f32 = 225.0;
const PADDING: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Book)));
}

enum PageBlock {
    Passage(String, String),
    /// Consecutive diagrams, each with its caption, shown as a grid.
    Diagrams(Vec<(BoardDiagram, String)>),
}

#[derive(Default)]
struct RulebookState {
    /// The cache key of `chapters`: the game's id and the language.
    key: Option<(&'static str, Language)>,
    chapters: Vec<(String, Vec<PageBlock>)>,
    /// The index of the open chapter. One past the last is the page on controls.
    open: usize,
    must_scroll_to_top: bool,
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
                    Some(PageBlock::Diagrams(figures)) => figures.push(figure),
                    _ => parts.push(PageBlock::Diagrams(vec![figure])),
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
    let game = match_view.game;
    let status = downloads::fetch_texts(game);
    if status != DownloadStatus::Done {
        let contents = |ui: &mut Ui| widgets::download::show(ui, status, tr!("download-texts-failed"));
        if panels.page("book-download", 460.0, &game.info().name().localized(), tr!("back"), contents) {
            navigator.menu.close();
        }
        return;
    }
    let device = panels.device();
    let state = &mut *state;
    let key = (game.info().id, language::current());
    if state.key != Some(key) {
        state.key = Some(key);
        state.chapters = rulebook::chapters(game, key.1)
            .into_iter()
            .map(|chapter| (chapter.title, lay_out(game, chapter.blocks)))
            .collect();
        state.open = if navigator.screen() == Screen::Board { PLAY_CHAPTER } else { 0 };
        state.must_scroll_to_top = true;
    }
    let titles = state.chapters.iter().map(|(title, _)| title.as_str()).chain([tr!("controls")]);
    let titles: Vec<(usize, &str)> = titles.enumerate().collect();
    let mut opened = None;
    let is_done = panels.page("book", 860.0, &game.info().name().localized(), tr!("done"), |ui| {
        if state.must_scroll_to_top {
            state.must_scroll_to_top = false;
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        widgets::pick(ui, &mut state.open, &titles);
        let Some((_, parts)) = state.chapters.get(state.open) else {
            for (lead, text) in help::entries(device, &settings) {
                passage(ui, lead, &text);
            }
            return;
        };
        for part in parts {
            match part {
                PageBlock::Passage(lead, text) => passage(ui, lead, text),
                PageBlock::Diagrams(figures) => opened = diagram_grid(ui, figures).or(opened.take()),
            }
        }
        if parts.iter().any(|part| matches!(part, PageBlock::Diagrams(_))) {
            muted_text(ui, &tr!("book-hint", verb = wording::verb(device)));
        }
        if button(ui, &tr!("book-next", title = titles[state.open + 1].1), ButtonStyle::Plain, true) {
            state.open += 1;
            state.must_scroll_to_top = true;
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

/// Shows diagrams in a grid. Returns the one that was clicked.
fn diagram_grid<'a>(ui: &mut Ui, figures: &'a [(BoardDiagram, String)]) -> Option<&'a BoardDiagram> {
    let columns = ((ui.available_width() + GAP) / (MIN_DIAGRAM_WIDTH + GAP / 2.0)).max(1.0) as usize;
    let columns = columns.min(figures.len().max(2));
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let mut clicked = None;
    let inner = width - 2.0 * PADDING;
    for row in figures.chunks(columns) {
        let captions: Vec<_> = row
            .iter()
            .map(|(_, caption)| paragraph::wrap(ui.painter(), caption, theme::text(16.0), PAPER, inner))
            .collect();
        let picture_height = row.iter().map(|(picture, _)| picture.height(inner)).fold(0.0, f32::max);
        let height =
            picture_height + captions.iter().map(|caption| caption.size().y).fold(0.0, f32::max) + 3.0 * PADDING;
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let indent = (columns - row.len()) as f32 / 2.0;
        for (column, ((picture, caption), galley)) in row.iter().zip(captions).enumerate() {
            let card =
                whole.with_max_x(whole.left() + width).translate(vec2((column as f32 + indent) * (width + GAP), 0.0));
            let control = widgets::control(
                ui,
                card,
                id.with(column),
                FocusRole::Plain,
                WidgetInfo::labeled(WidgetType::Button, true, caption),
            );
            clicked = clicked.or(control.is_clicked.then_some(picture));
            if ui.is_rect_visible(card) {
                let frame = card.shrink(PADDING).with_max_y(card.top() + PADDING + picture_height);
                ui.painter().rect_filled(card, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, control.highlight));
                picture.paint(ui.painter(), frame);
                ui.painter().galley(frame.left_bottom() + vec2(0.0, PADDING), galley, PAPER);
            }
        }
    }
    clicked
}
