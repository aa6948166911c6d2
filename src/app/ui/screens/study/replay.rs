//! The card of a replay.

use super::card::{StudyAction, StudyCard};
use crate::app::{
    learn::{Activity, Analysis, Replay},
    ui::{
        hud::move_list::MoveList,
        widgets::{self, ButtonStyle, button, icon_buttons, icons::Icon},
    },
};

const SPEEDS: [(f32, &str); 4] = [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const PORTRAIT_SHARE: f32 = 0.5;

pub(super) fn show(card_ui: &mut StudyCard, replay: &mut Replay) -> StudyAction {
    let (match_view, settings) = (card_ui.match_view, card_ui.settings);
    let list_height = if card_ui.panels.is_portrait() { 80.0 } else { card_ui.panels.screen().height() - 400.0 };
    let primary = if replay.is_playing { tr!("pause") } else { tr!("replay-play") };
    let mut analyses = false;
    let labels = [tr!("back"), primary];
    let [back, plays] = card_ui.card_with("replay", tr!("replay"), [PORTRAIT_SHARE; 2], labels, |ui, _| {
        let (at, last) = (replay.at, replay.plies.len());
        let steps = [
            (Icon::FIRST, tr!("first-position"), at > 0),
            (Icon::PREVIOUS, tr!("previous"), at > 0),
            (Icon::NEXT, tr!("next"), at < last),
            (Icon::LAST, tr!("last-position"), at < last),
        ];
        let stepped = icon_buttons(ui, steps, false).into_iter().zip([0, at.saturating_sub(1), at + 1, last]);
        let stepped = stepped.filter(|&(is_clicked, _)| is_clicked).map(|(_, plies)| plies).next();
        widgets::pick(ui, &mut replay.speed, &SPEEDS);
        // The board is a frame behind the activity, and may still have another game's seats.
        let is_this_game = replay.plies.iter().all(|ply| ply.seat.index() < match_view.seats.len());
        let list = MoveList { match_view, plies: &replay.plies, shown: at, settings };
        let chosen = is_this_game.then(|| ui.scope(|ui| list.rows(ui, list_height)).inner).flatten();
        if let Some(plies) = stepped.or(chosen) {
            replay.go_to(plies);
        }
        analyses = replay.finished_game().is_some() && button(ui, tr!("analyse"), ButtonStyle::Plain, true);
    });
    if plays {
        replay.play_or_pause();
    }
    if back {
        StudyAction::Back
    } else if let Some((game, seat)) = replay.finished_game().filter(|_| analyses) {
        StudyAction::Open(Some(Activity::Analysis(Analysis::new(game.clone(), replay.at, seat))))
    } else {
        StudyAction::Stay
    }
}
