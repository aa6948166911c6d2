//! The card of a review.

use bevy_egui::egui::Ui;

use super::{Desk, Way, graph};
use crate::{
    ai::review::Merit,
    app::{
        study::{Activity, Analysis, Review},
        ui::{
            announcer::{self, Topic},
            prose,
            theme::{self, EMBER, JADE, MUTED, PAPER},
            widgets::{self, Weight, aside, button, buttons},
            wording,
        },
    },
    record::round_numbers,
    rules::Seat,
};

/// Of an upright screen's height: enough for the move, its buttons and the graph.
const UPRIGHT_SHARE: f32 = 0.54;

pub(super) fn show(desk: &mut Desk, review: &mut Review) -> Way {
    let (height, [mut retries, mut analyses]) = (if desk.canvas.is_portrait() { 72.0 } else { 120.0 }, [false; 2]);
    // On a phone the bar that says so may be out of sight.
    let share = (review.appraisals.len() < review.plies())
        .then(|| format!("  {}%", 100 * review.appraisals.len() / review.plies()));
    let title = say!("review").to_owned() + &share.unwrap_or_default();
    let [back, previous, next] =
        desk.card_with("review", &title, UPRIGHT_SHARE, [say!("leave"), say!("previous"), say!("next")], |ui, _| {
            current_move(ui, review);
            [retries, analyses] =
                buttons(ui, Weight::Plain, [(say!("try-again"), review.can_retry()), (say!("analyse"), true)]);
            graph::show(ui, review, height);
            work(ui, review);
            summary(ui, review);
        });
    review.go_to((review.at + usize::from(next)).saturating_sub(previous.into()));
    if back {
        Way::Back
    } else if retries {
        Way::Play(review.retry(desk.seeds.draw()))
    } else if analyses {
        Way::Open(Some(Activity::Analysis(Analysis::new(review.game.clone(), review.at, review.seat))))
    } else {
        Way::Stay
    }
}

/// It always takes the same room, so that the controls below it stay put.
fn current_move(ui: &mut Ui, review: &Review) {
    let (layout, appraisal) = (review.game.layout(), review.appraisals.get(review.at));
    let played = review.game.plies().iter().zip(round_numbers(review.game.plies())).nth(review.at);
    let heading = played.map_or(say!("final-position").to_owned(), |(ply, round)| {
        let name = review.seats[ply.seat.index()].called();
        say!("reviewed-move", round = round, name = name, move = wording::short_move(layout, &ply.played))
    });
    let (merit, colour) = match appraisal.map(|appraisal| appraisal.merit) {
        _ if played.is_none_or(|(ply, _)| ply.is_resignation()) => ("", MUTED),
        None => (say!("not-judged"), MUTED),
        Some(Merit::Best) => (say!("merit-best"), JADE),
        Some(Merit::Good) => (say!("merit-good"), JADE),
        Some(Merit::Inaccuracy) => (say!("merit-inaccuracy"), theme::BRASS),
        Some(Merit::Mistake) => (say!("merit-mistake"), EMBER),
        Some(Merit::Blunder) => (say!("merit-blunder"), EMBER),
    };
    let better =
        match appraisal.filter(|appraisal| appraisal.merit > Merit::Good).map(|it| (&it.better, &it.punishment)) {
            Some((Some(better), Some(reply))) => wording::joined([
                say!("allows", advice = wording::advice(layout, reply)),
                say!("better-move", move = wording::short_move(layout, &better.advised)),
            ]),
            Some((Some(better), None)) => say!("better-was", advice = wording::advice(layout, better)),
            _ => String::new(),
        };
    announcer::tell(ui.ctx(), Topic::Task, &format!("{heading}\n{merit}\n{better}"));
    ui.scope(|ui| {
        ui.set_min_height(100.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        prose::styled(ui, &heading, theme::strong(18.0), PAPER);
        prose::styled(ui, merit, theme::strong(17.0), colour);
        prose::styled(ui, &better, theme::text(16.0), PAPER);
    });
}

fn work(ui: &mut Ui, review: &mut Review) {
    let (done, total) = (review.appraisals.len(), review.plies());
    if done < total {
        let (words, label) = match review.is_cancelled {
            true => (say!("reviewed-some", done = done, total = total), say!("go-on")),
            false => (say!("reviewing", done = done + 1, total = total), say!("cancel")),
        };
        aside(ui, &words);
        widgets::progress(ui, done as f32 / total as f32);
        review.is_cancelled ^= button(ui, label, Weight::Plain, true);
    }
}

fn summary(ui: &mut Ui, review: &mut Review) {
    let rounds: Vec<usize> = round_numbers(review.game.plies()).collect();
    let label = |ply: usize| (ply, format!("{}{}", rounds[ply], graph::sign(review.appraisals[ply].merit)));
    let points: Vec<(usize, String)> = review.turning_points().into_iter().map(label).collect();
    if !points.is_empty() {
        aside(ui, say!("turning-points"));
        widgets::pick(ui, &mut review.at, &points);
    } else if review.appraisals.len() == review.plies() {
        aside(ui, say!("no-turning-points"));
    }
    for seat in Seat::all(review.seats.len()) {
        let [inaccuracies, mistakes, blunders] =
            [Merit::Inaccuracy, Merit::Mistake, Merit::Blunder].map(|merit| review.count(seat, merit));
        let name = review.seats[seat.index()].called();
        let words = say!("tally", name = name, inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders);
        let passage = prose::styled(ui, &words, theme::text(16.0), MUTED);
        prose::stop_at(ui, &passage, &words);
    }
}
