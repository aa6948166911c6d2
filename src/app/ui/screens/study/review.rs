//! The card of a review.

use bevy_egui::egui::Ui;

use super::{
    card::{StudyAction, StudyCard},
    graph,
};
use crate::{
    ai::analysis::review::MoveQuality,
    app::{
        learn::{Activity, Analysis, Review},
        ui::{
            focus::screen_reader::{self, Topic},
            text::wording,
            theme::{self, EMBER, JADE, MUTED, PAPER},
            widgets::{self, ButtonStyle, button, buttons, muted_text, paragraph},
        },
    },
    record::round_numbers,
    rules::Seat,
};

/// The fraction of a portrait screen's height that the card takes: enough for the move, its buttons and the graph.
const PORTRAIT_SHARE: f32 = 0.54;

pub(super) fn show(card_ui: &mut StudyCard, review: &mut Review) -> StudyAction {
    let height = if card_ui.panels.is_portrait() { 72.0 } else { 120.0 };
    let mut retries = false;
    let mut analyses = false;
    // The title shows the progress too, since on a phone the progress bar may be out of sight.
    let percentage = (review.move_reviews.len() < review.plies())
        .then(|| format!("  {}%", 100 * review.move_reviews.len() / review.plies()));
    let title = tr!("review").to_owned() + &percentage.unwrap_or_default();
    let [back, previous, next] = card_ui.card_with(
        "review",
        &title,
        [PORTRAIT_SHARE; 2],
        [tr!("leave"), tr!("previous"), tr!("next")],
        |ui, _| {
            current_move(ui, review);
            [retries, analyses] =
                buttons(ui, ButtonStyle::Plain, [(tr!("try-again"), review.can_retry()), (tr!("analyse"), true)]);
            graph::show(ui, review, height);
            show_progress(ui, review);
            summary(ui, review);
        },
    );
    review.go_to((review.at + usize::from(next)).saturating_sub(previous.into()));
    if back {
        StudyAction::Back
    } else if retries {
        StudyAction::Play(review.retry(card_ui.seeds.draw()))
    } else if analyses {
        StudyAction::Open(Some(Activity::Analysis(Analysis::new(review.game.clone(), review.at, review.seat))))
    } else {
        StudyAction::Stay
    }
}

/// Shows the current move and its quality. It always takes the same room, so that the controls below it stay put.
fn current_move(ui: &mut Ui, review: &Review) {
    let layout = review.game.layout();
    let move_review = review.move_reviews.get(review.at);
    let played = review.game.plies().iter().zip(round_numbers(review.game.plies())).nth(review.at);
    let heading = played.map_or(tr!("final-position").to_owned(), |(ply, round)| {
        let name = review.seats[ply.seat.index()].display_name();
        tr!("reviewed-move", round = round, name = name, move = wording::short_move(layout, &ply.played))
    });
    let (quality, colour) = match move_review.map(|move_review| move_review.quality) {
        _ if played.is_none_or(|(ply, _)| ply.is_resignation()) => ("", MUTED),
        None => (tr!("not-judged"), MUTED),
        Some(MoveQuality::Best) => (tr!("merit-best"), JADE),
        Some(MoveQuality::Good) => (tr!("merit-good"), JADE),
        Some(MoveQuality::Inaccuracy) => (tr!("merit-inaccuracy"), theme::BRASS),
        Some(MoveQuality::Mistake) => (tr!("merit-mistake"), EMBER),
        Some(MoveQuality::Blunder) => (tr!("merit-blunder"), EMBER),
    };
    let better = match move_review
        .filter(|move_review| move_review.quality > MoveQuality::Good)
        .map(|move_review| (&move_review.better, &move_review.punishment))
    {
        Some((Some(better), Some(reply))) => wording::joined([
            tr!("allows", advice = wording::advice(layout, reply)),
            tr!("better-move", move = wording::short_move(layout, &better.advised)),
        ]),
        Some((Some(better), None)) => tr!("better-was", advice = wording::advice(layout, better)),
        _ => String::new(),
    };
    screen_reader::say(ui.ctx(), Topic::Task, &format!("{heading}\n{quality}\n{better}"));
    ui.scope(|ui| {
        ui.set_min_height(100.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        paragraph::styled(ui, &heading, theme::strong(18.0), PAPER);
        paragraph::styled(ui, quality, theme::strong(17.0), colour);
        paragraph::styled(ui, &better, theme::text(16.0), PAPER);
    });
}

fn show_progress(ui: &mut Ui, review: &mut Review) {
    let done = review.move_reviews.len();
    let total = review.plies();
    if done < total {
        let (text, label) = if review.is_cancelled {
            (tr!("reviewed-some", done = done, total = total), tr!("go-on"))
        } else {
            (tr!("reviewing", done = done + 1, total = total), tr!("cancel"))
        };
        muted_text(ui, &text);
        widgets::progress(ui, done as f32 / total as f32);
        if button(ui, label, ButtonStyle::Plain, true) {
            review.is_cancelled = !review.is_cancelled;
        }
    }
}

fn summary(ui: &mut Ui, review: &mut Review) {
    let rounds: Vec<usize> = round_numbers(review.game.plies()).collect();
    let label =
        |ply: usize| (ply, format!("{}{}", rounds[ply], graph::annotation_symbol(review.move_reviews[ply].quality)));
    let points: Vec<(usize, String)> = review.turning_points().into_iter().map(label).collect();
    if !points.is_empty() {
        muted_text(ui, tr!("turning-points"));
        widgets::pick(ui, &mut review.at, &points);
    } else if review.move_reviews.len() == review.plies() {
        muted_text(ui, tr!("no-turning-points"));
    }
    for seat in Seat::all(review.seats.len()) {
        let [inaccuracies, mistakes, blunders] = [MoveQuality::Inaccuracy, MoveQuality::Mistake, MoveQuality::Blunder]
            .map(|quality| review.count(seat, quality));
        let name = review.seats[seat.index()].display_name();
        let text = tr!("tally", name = name, inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders);
        let response = paragraph::styled(ui, &text, theme::text(16.0), MUTED);
        paragraph::make_focusable(ui, &response, &text);
    }
}
