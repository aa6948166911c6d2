//! A review's first page: the story of the game, the accuracies, the graph and the turning points.

use bevy_egui::egui::Ui;

use super::{card::StudyAction, graph};
use crate::{
    ai::analysis::review::MoveQuality,
    app::{
        learn::{Activity, Lesson, Review, course},
        ui::{
            focus::screen_reader::{self, Topic},
            text::{language::Localize, moves, wording},
            theme::{self, PAPER},
            widgets::{self, ButtonStyle, button, muted_text, paragraph},
        },
    },
    i18n::Phrase,
    record::round_numbers,
    rules::Seat,
};

pub(super) fn show(ui: &mut Ui, review: &mut Review, graph_height: f32) -> StudyAction {
    let lesson = story(ui, review);
    if review.is_complete() {
        accuracies(ui, review);
    }
    graph::show(ui, review, graph_height);
    turning_points(ui, review);
    // With no errors to learn from, this is the card's primary button.
    if review.has_errors() && button(ui, tr!("go-through-moves"), ButtonStyle::Plain, true) {
        review.go_to(0);
    }
    match lesson {
        Some(number) => StudyAction::Open(Lesson::new(review.game().game(), number, false).map(Activity::Lesson)),
        None => StudyAction::Stay,
    }
}

/// Returns the index of the lesson on the costliest habit, if its button was pressed.
fn story(ui: &mut Ui, review: &Review) -> Option<usize> {
    let story = review.story.as_ref()?;
    let name_of = |seat: Seat| review.seats[seat.index()].display_name();
    let sentences = story.sentences(review.reviewed(), review.is_you(story.seat), name_of, moves::script());
    let text = wording::joined(sentences.iter().map(Phrase::localized));
    screen_reader::say(ui.ctx(), Topic::Task, &text);
    let passage = paragraph::styled(ui, &text, theme::text(17.0), PAPER);
    paragraph::make_focusable(ui, &passage, &text);
    let game = review.game().game();
    let number = course::lesson_on(game, story.worst_habit.as_ref()?.habit)?;
    widgets::entry(ui, &course::of(game)[number].title(game).localized(), tr!("the-lesson")).then_some(number)
}

/// Choosing a seat's accuracy tells the game from that seat's side.
fn accuracies(ui: &mut Ui, review: &mut Review) {
    let label = |seat: Seat| {
        let name = widgets::shortened(&review.name_of(seat).localized());
        (seat, format!("{name}  {:.0}%", review.reviewed().accuracy(seat)))
    };
    let seats: Vec<(Seat, String)> = Seat::all(review.seats.len()).map(label).collect();
    let [inaccuracies, mistakes, blunders] = [MoveQuality::Inaccuracy, MoveQuality::Mistake, MoveQuality::Blunder]
        .map(|quality| review.reviewed().count(review.seat, quality));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        muted_text(ui, tr!("accuracy"));
        widgets::pick(ui, &mut review.seat, &seats);
        muted_text(ui, &tr!("tally", inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders));
    });
}

fn turning_points(ui: &mut Ui, review: &mut Review) {
    let plies = review.turning_points();
    let name = review.seats[review.seat.index()].display_name();
    match (plies.is_empty(), review.is_complete()) {
        (true, false) => return,
        (true, true) => muted_text(ui, tr!("no-turning-points")),
        _ if review.shows_others => muted_text(ui, tr!("turning-points")),
        _ => muted_text(ui, &tr!("turning-points-of", you = review.is_you(review.seat), name = name)),
    }
    let rounds: Vec<usize> = round_numbers(review.game().plies()).collect();
    for index in plies {
        let (game, ply) = (review.game(), &review.game().plies()[index]);
        let symbol = graph::annotation_symbol(review.move_reviews[index].quality());
        let played = format!("{}. {}{symbol}", rounds[index], moves::text(&moves::in_match(game, index), &ply.played));
        let commentary = review.commentary(index);
        let habit = commentary.and_then(|it| it.fault.as_ref()).map(|fault| fault.habit().name());
        let cost = commentary.and_then(|it| it.cost).map(|cost| phrase!("point-cost", cost = cost.phrase(game)));
        let what = habit.or(cost).map(|what| tr!("point-name", what = what)).unwrap_or_default();
        let whose = (ply.seat != review.seat).then(|| review.seats[ply.seat.index()].display_name().localized());
        let detail = whose.map_or(what.clone(), |name| format!("{} · {what}", widgets::shortened(&name)));
        if widgets::entry(ui, &detail, &played) {
            review.go_to(index);
        }
    }
    if review.seats.len() > 1 {
        widgets::switch_row(ui, tr!("others-too"), &mut review.shows_others);
    }
}
