//! The card of a review, and its page for one move.

use bevy_egui::egui::Ui;

use super::{
    card::{StudyAction, StudyCard},
    graph, review_summary,
};
use crate::{
    ai::analysis::review::MoveQuality,
    app::{
        learn::{Activity, Analysis, MistakeDrill, Review, ReviewLine, ReviewPage},
        ui::{
            focus::screen_reader::{self, Topic},
            text::{language::Localize, moves},
            theme::{self, BRASS, EMBER, JADE, MUTED, PAPER},
            widgets::{self, ButtonStyle, button, buttons, muted_text, paragraph},
        },
    },
    record::round_numbers,
};

/// The fraction of a portrait screen's height that the card takes: enough for the move and its buttons.
const PORTRAIT_SHARE: f32 = 0.6;

pub(super) fn show(card_ui: &mut StudyCard, review: &mut Review) -> StudyAction {
    let is_portrait = card_ui.panels.is_portrait();
    let graph_height = if is_portrait { 96.0 } else { 128.0 };
    let page = review.page;
    let has_errors = review.has_errors();
    let mut action = StudyAction::Stay;
    let mut studies = [false; 2];
    let contents = |ui: &mut Ui, _| {
        match page {
            ReviewPage::Summary => {
                show_progress(ui, review);
                action = review_summary::show(ui, review, graph_height);
            }
            ReviewPage::Moves => {
                current_move(ui, review, is_portrait);
                offer_lines(ui, review);
                graph::show(ui, review, graph_height);
                studies =
                    buttons(ui, ButtonStyle::Plain, [(tr!("try-again"), review.can_retry()), (tr!("analyse"), true)]);
                show_progress(ui, review);
            }
        };
    };
    let shares = [PORTRAIT_SHARE; 2];
    if page == ReviewPage::Moves {
        let labels = [tr!("summary"), tr!("previous"), tr!("next")];
        match card_ui.card_with("review-moves", tr!("review"), shares, labels, contents) {
            [true, ..] => review.show_summary(),
            [_, true, _] => review.go_to(review.at.saturating_sub(1)),
            [.., true] => review.go_to(review.at + 1),
            _ => {}
        }
        return match studies {
            [true, _] => StudyAction::Play(review.retry(card_ui.seeds.draw())),
            [_, true] => {
                StudyAction::Open(Some(Activity::Analysis(Analysis::of_record(&review.record, review.at, review.seat))))
            }
            _ => StudyAction::Stay,
        };
    }
    let primary = if has_errors { tr!("learn-from-mistakes") } else { tr!("go-through-moves") };
    match card_ui.card("review", tr!("review"), shares, primary, contents) {
        [true, _] => action = StudyAction::Back,
        [_, true] if has_errors => {
            action =
                StudyAction::Open(MistakeDrill::new(review.mistakes(), review.seats.clone()).map(Activity::Mistakes));
        }
        [_, true] => review.go_to(0),
        _ => {}
    }
    action
}

/// Shows the current move and what is said of it. It keeps its room, so that the controls below it mostly stay put.
fn current_move(ui: &mut Ui, review: &Review, is_portrait: bool) {
    let game = review.game();
    let writer = moves::in_match(game, review.at);
    let played = game.plies().iter().zip(round_numbers(game.plies())).nth(review.at);
    let heading = played.map_or(tr!("final-position").to_owned(), |(ply, round)| {
        let name = review.name_of(ply.seat);
        tr!("reviewed-move", round = round, name = name, move = moves::text(&writer, &ply.played))
    });
    let (quality, colour) = match review.move_reviews.get(review.at).map(|move_review| move_review.quality()) {
        _ if played.is_none_or(|(ply, _)| ply.is_resignation()) => ("", MUTED),
        None => (tr!("not-judged"), MUTED),
        Some(MoveQuality::Best) => (tr!("merit-best"), JADE),
        Some(MoveQuality::Good) => (tr!("merit-good"), JADE),
        Some(MoveQuality::Inaccuracy) => (tr!("merit-inaccuracy"), BRASS),
        Some(MoveQuality::Mistake) => (tr!("merit-mistake"), EMBER),
        Some(MoveQuality::Blunder) => (tr!("merit-blunder"), EMBER),
    };
    let error = review.commentary(review.at).filter(|commentary| commentary.cost.is_some());
    let comment = match (&review.playback, error) {
        (Some((line, playback)), _) => {
            let is_better = *line == ReviewLine::Better;
            tr!("line-shown", better = is_better, moves = moves::line(&writer, playback.line()).join(", "))
        }
        (None, Some(commentary)) => commentary.phrase(game, &writer).localized(),
        (None, None) => String::new(),
    };
    screen_reader::say(ui.ctx(), Topic::Task, &format!("{heading}\n{quality}\n{comment}"));
    ui.scope(|ui| {
        ui.set_min_height(if is_portrait { 104.0 } else { 156.0 });
        ui.spacing_mut().item_spacing.y = 0.0;
        paragraph::styled(ui, &heading, theme::strong(18.0), PAPER);
        paragraph::styled(ui, quality, theme::strong(17.0), colour);
        paragraph::styled(ui, &comment, theme::text(16.0), PAPER);
    });
}

fn offer_lines(ui: &mut Ui, review: &mut Review) {
    let lines = [(ReviewLine::Refutation, tr!("show-reply")), (ReviewLine::Better, tr!("show-better"))];
    let playing = review.playback.as_ref().map(|&(line, _)| line);
    let labels = lines.map(|(line, label)| {
        (if playing == Some(line) { tr!("back-to-move") } else { label }, !review.line(line).is_empty())
    });
    for ((line, _), is_clicked) in lines.into_iter().zip(buttons(ui, ButtonStyle::Plain, labels)) {
        if is_clicked && playing == Some(line) {
            review.playback = None;
        } else if is_clicked {
            review.play_out(line);
        }
    }
}

/// Progress is given as a count of moves, so that it cannot be taken for an accuracy.
fn show_progress(ui: &mut Ui, review: &mut Review) {
    let done = review.move_reviews.len();
    let total = review.plies();
    if done < total {
        let (text, label) = if review.is_cancelled {
            (tr!("reviewed-some", done = done, total = total), tr!("go-on"))
        } else {
            (tr!("reviewing", done = done + 1, total = total), tr!("pause"))
        };
        muted_text(ui, &text);
        widgets::progress(ui, done as f32 / total as f32);
        if button(ui, label, ButtonStyle::Plain, true) {
            review.is_cancelled = !review.is_cancelled;
        }
    }
}
