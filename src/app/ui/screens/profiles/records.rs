//! What a profile has done: its rating and medals in each game, its record against each rival, and its feats.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};

use crate::{
    ai::Player,
    app::{
        learn::course,
        profiles::{
            Profile, Profiles,
            feats::FEATS,
            game_stats::{FIRST_RATING, GameStats, Medal, Tally},
        },
        shelf,
        ui::{
            text::{language::Localize, people, wording},
            theme::{self, BRASS, BRIGHT_VEIL, MUTED, PAPER, ROUNDING, VEIL},
            widgets::{
                icons::{self, Icon},
                muted_text, paragraph,
                portraits::Portrait,
            },
        },
    },
    rules::{GameRules, catalogue::GAMES},
};

const GRAPH_HEIGHT: f32 = 62.0;
const SPACING: f32 = 6.0;

/// A band across the list, which keys and pads can stop on to hear `spoken`. Returns the room inside it.
fn band(ui: &mut Ui, height: f32, spoken: &str) -> Rect {
    let response = ui.allocate_response(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(response.rect, ROUNDING, VEIL);
    paragraph::make_focusable(ui, &response, spoken);
    response.rect.shrink2(vec2(12.0, 8.0))
}

fn line(painter: &Painter, at: Pos2, text: &str, font: egui::FontId, colour: egui::Color32, right: f32) {
    painter.galley(at, paragraph::truncated(painter, text, font, colour, right - at.x, 1), colour);
}

/// The games at the front, and any other that the profile has played or begun to learn.
pub fn games(ui: &mut Ui, profile: &Profile) {
    ui.spacing_mut().item_spacing.y = SPACING;
    let mut untried: usize = 0;
    for &game in GAMES {
        let (stats, label) = (profile.stats(game), shelf::label(game));
        let lessons = course::done(game, &profile.progress);
        if !label.is_at_front && stats.finished == 0 && lessons == 0 {
            untried += 1;
            continue;
        }
        let name = game.info().name().localized();
        let summary =
            tr!("game-summary", won = stats.won, played = stats.finished, done = lessons, total = label.lessons.len());
        let (goal, rating) = (next_medal(game, stats), stats.rating.map(|rating| rating.rounded().to_string()));
        let spoken = [name.clone(), rating.clone().unwrap_or_default(), summary.clone(), goal.clone()].join(". ");
        let inner = band(ui, 84.0 + if stats.history.is_empty() { 0.0 } else { GRAPH_HEIGHT + 8.0 }, &spoken);
        let painter = ui.painter();
        icons::paint_medals(painter, inner.right_top() + vec2(0.0, 12.0), 24.0, stats.medal);
        let rating = painter.text(
            inner.right_top() - vec2(68.0, 0.0),
            Align2::RIGHT_TOP,
            rating.unwrap_or_default(),
            theme::strong(20.0),
            BRASS,
        );
        line(painter, inner.left_top(), &name, theme::display(20.0), PAPER, rating.left() - 6.0);
        line(painter, inner.left_top() + vec2(0.0, 27.0), &summary, theme::text(16.0), MUTED, inner.right());
        line(painter, inner.left_top() + vec2(0.0, 48.0), &goal, theme::text(16.0), MUTED, inner.right());
        if !stats.history.is_empty() {
            paint_graph(painter, inner.with_min_y(inner.bottom() - GRAPH_HEIGHT), &stats.history);
        }
    }
    if untried > 0 {
        let words = tr!("games-untried", count = untried);
        let passage = paragraph::styled(ui, &words, theme::text(16.0), MUTED);
        paragraph::make_focusable(ui, &passage, &words);
    }
}

/// What the next medal asks for.
fn next_medal(game: &dyn GameRules, stats: &GameStats) -> String {
    let Some(medal) = Medal::ALL.into_iter().find(|&medal| Some(medal) > stats.medal) else {
        return tr!("all-medals").to_owned();
    };
    match medal.opponent(game) {
        Some(opponent) => tr!("medal-beat", medal = people::medal(medal), name = opponent.name()),
        None if !game.counts_pieces() => {
            tr!("medal-solve", medal = people::medal(medal), pars = medal.most_pars().unwrap_or(0))
        }
        None => tr!("medal-leave", medal = people::medal(medal), left = medal.most_left()),
    }
}

/// The rating after each game, between lines at its lowest and its highest.
fn paint_graph(painter: &Painter, rect: Rect, history: &[u32]) {
    let start = (history.len() == 1).then(|| FIRST_RATING.rounded());
    let ratings: Vec<u32> = start.into_iter().chain(history.iter().copied()).collect();
    let lowest = ratings.iter().copied().min().unwrap_or(0);
    let highest = ratings.iter().copied().max().unwrap_or(0).max(lowest.saturating_add(10));
    let plot = rect.with_min_x(rect.left() + 46.0).shrink2(vec2(4.0, 9.0));
    let height_of =
        |rating: u32| plot.bottom() - plot.height() * (rating - lowest) as f32 / (highest - lowest).max(1) as f32;
    for rating in [lowest, highest] {
        painter.hline(plot.x_range(), height_of(rating), (1.0, BRIGHT_VEIL));
        painter.text(pos2(rect.left(), height_of(rating)), Align2::LEFT_CENTER, rating, theme::text(16.0), MUTED);
    }
    let step = plot.width() / (ratings.len() - 1) as f32;
    let points: Vec<Pos2> = ratings
        .iter()
        .enumerate()
        .map(|(index, &rating)| pos2(plot.left() + step * index as f32, height_of(rating)))
        .collect();
    if let Some(&last) = points.last() {
        painter.circle_filled(last, 4.0, BRASS);
    }
    painter.line(points, (2.0, BRASS));
}

pub fn rivals(ui: &mut Ui, profiles: &Profiles) {
    let profile = profiles.active();
    let mut rivals: Vec<(Portrait, String, Tally)> = Vec::new();
    for (name, &tally) in &profile.people {
        let portrait = profiles.named(name).map_or(Portrait::Guest, |(_, other)| Portrait::Person(other.portrait));
        rivals.push((portrait, name.clone(), tally));
    }
    for player in Player::all() {
        if let Some(&tally) = profile.computers.get(&player.to_string()) {
            rivals.push((Portrait::of_player(player), wording::player(player), tally));
        }
    }
    ui.spacing_mut().item_spacing.y = SPACING;
    for (portrait, name, Tally { won, drawn, lost }) in &rivals {
        let record = tr!("tally-games", won = won, drawn = drawn, lost = lost);
        let inner = band(ui, 58.0, &format!("{name}: {record}"));
        let painter = ui.painter();
        portrait.paint(painter, inner.left_center() + vec2(18.0, 0.0), 22.0);
        line(painter, inner.left_top() + vec2(50.0, 0.0), name, theme::strong(17.0), PAPER, inner.right());
        line(painter, inner.left_top() + vec2(50.0, 22.0), &record, theme::text(16.0), MUTED, inner.right());
    }
    muted_text(ui, tr!("rivals-words"));
}

pub fn feats(ui: &mut Ui, profile: &Profile) {
    let (done, to_do): (Vec<_>, Vec<_>) = FEATS.iter().partition(|feat| profile.feats.contains(feat.id));
    muted_text(ui, &tr!("feats-words", done = done.len(), total = FEATS.len()));
    ui.spacing_mut().item_spacing.y = SPACING;
    for (index, feat) in done.iter().chain(&to_do).enumerate() {
        let (name, task, is_done) = (feat.name().localized(), feat.task().localized(), index < done.len());
        let words = paragraph::wrap(ui.painter(), &task, theme::text(16.0), MUTED, ui.available_width() - 64.0);
        let inner = band(ui, 38.0 + words.size().y, &format!("{}{name}: {task}", if is_done { "✓ " } else { "" }));
        let painter = ui.painter();
        Icon::STAR.paint(
            painter,
            inner.left_center() + vec2(14.0, 0.0),
            28.0,
            if is_done { BRASS } else { BRIGHT_VEIL },
        );
        let colour = if is_done { BRASS } else { PAPER };
        line(painter, inner.left_top() + vec2(40.0, 0.0), &name, theme::strong(17.0), colour, inner.right());
        painter.galley(inner.left_top() + vec2(40.0, 22.0), words, MUTED);
    }
}
