//! The result card's headline, figures and awards.

use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};

use super::ranking;
use crate::{
    app::{
        model::match_view::{MatchView, Par},
        profiles::{Profiles, results::SeatResult},
        settings::Settings,
        ui::{
            text::{
                language::Localize,
                people::{self, Occasion},
                wording,
            },
            theme::{self, BRASS, MUTED, PAPER},
            widgets::{
                icons::{self, Icon},
                muted_text, paragraph,
                portraits::Portrait,
                stat_row,
            },
        },
    },
    rules::{GameResult, Seat},
};

pub struct Summary<'a> {
    pub match_view: &'a MatchView,
    pub outcome: &'a GameResult,
    pub settings: &'a Settings,
    pub profiles: &'a Profiles,
    pub results: &'a [SeatResult],
    /// The screen is small, so the pictures and the lesser figures are left out.
    pub is_compact: bool,
}

impl Summary<'_> {
    pub fn show(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.vertical_centered(|ui| self.headline(ui));
        if self.match_view.seats.len() <= 2 || !self.is_compact {
            self.last_word(ui);
        }
        ui.separator();
        if self.match_view.seats.len() > 1 {
            ranking::show(ui, self.match_view, self.profiles, self.settings.shapes, self.is_compact);
        }
        if self.match_view.seats.len() == 1 || !self.is_compact {
            self.figures(ui);
        }
        self.gains(ui);
        ui.add_space(2.0);
    }

    fn headline(&self, ui: &mut Ui) {
        let (match_view, winners) = (self.match_view, &self.outcome.winners);
        if match_view.view.title.is_some_and(|title| title.is_feat) {
            if !self.is_compact {
                diamond(ui);
            }
            ui.label(RichText::new(tr!("feat")).font(theme::display(22.0)));
        } else if !winners.is_empty() && !self.is_compact && match_view.seats.len() <= 4 {
            let (_, rect) = ui.allocate_space(vec2(80.0 * winners.len() as f32, 72.0));
            for (place, &seat) in winners.iter().enumerate() {
                let (centre, colour) =
                    (rect.left_center() + vec2(40.0 + 80.0 * place as f32, 0.0), match_view.seat_config(seat).colour);
                let portrait = Portrait::of_seat(match_view, self.profiles, seat);
                portrait.paint_seated(ui.painter(), centre, 36.0, colour, self.settings.shapes);
            }
        }
        let font = theme::display(if self.is_compact { 28.0 } else { 32.0 });
        ui.label(RichText::new(wording::headline(match_view, self.outcome)).font(font).color(BRASS));
        ui.add_space(-4.0);
        muted_text(ui, &wording::reason(match_view, self.outcome));
    }

    /// The remark of a character who has won, or else of the strongest one.
    fn last_word(&self, ui: &mut Ui) {
        let winners = &self.outcome.winners;
        let speaker =
            |seat: Seat| Some((winners.contains(&seat), self.match_view.seat_config(seat).player.character()?));
        let speakers = Seat::all(self.match_view.seats.len()).filter_map(speaker);
        let Some((has_won, character)) = speakers.max().filter(|_| self.settings.remarks && !winners.is_empty()) else {
            return;
        };
        let remark = people::remark(character, if has_won { Occasion::Won } else { Occasion::Lost });
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(egui::Vec2::splat(36.0));
            Portrait::Character(character).paint(ui.painter(), rect.center(), 18.0);
            paragraph::styled(ui, &tr!("quoted", words = remark), theme::text(16.0), PAPER);
        });
    }

    fn figures(&self, ui: &mut Ui) {
        let match_view = self.match_view;
        let leader = self.outcome.winners.first().copied().unwrap_or(Seat::FIRST);
        stat_row(ui, tr!("figure-moves"), &match_view.moves_by(leader).to_string());
        if let Some(Par::Moves(par)) = match_view.par {
            stat_row(ui, tr!("figure-par"), &par.to_string());
        }
        if match_view.view.title.is_some() {
            stat_row(ui, tr!("figure-pegs"), &match_view.view.standings[0].count.to_string());
        }
        let soloist = self.profiles.in_seat(match_view, Seat::FIRST).filter(|_| match_view.has_usual_start);
        if let Some(&best) =
            soloist.and_then(|profile| profile.stats(match_view.game).bests.get(&match_view.options.to_string()))
        {
            stat_row(ui, tr!("figure-best"), &wording::best(best));
        }
        let longest = match_view.chains().max_by_key(|&(hops, _)| hops);
        if let Some((hops, seat)) = longest.filter(|&(hops, _)| hops > 1 && !self.is_compact) {
            let chain = match match_view.seats.len() {
                1 => tr!("hops", hops = hops),
                _ => tr!("hops-by", hops = hops, name = people::seat_name(match_view, seat)),
            };
            stat_row(ui, tr!("figure-chain"), &chain);
        }
    }

    /// Ratings, medals and feats. Each kind takes one entry, however many people have gained it.
    fn gains(&self, ui: &mut Ui) {
        let for_seat = |seat: Seat, text: String| match self.results.len() {
            1 => text,
            _ => tr!("someone-says", name = people::seat_name(self.match_view, seat), phrase = text),
        };
        let rating = |result: &SeatResult| {
            let [old, new] = result.ratings?;
            Some(for_seat(result.seat, format!("{new} ({:+})", i64::from(new) - i64::from(old))))
        };
        let ratings: Vec<String> = self.results.iter().filter_map(rating).collect();
        if let [only] = &ratings[..] {
            stat_row(ui, tr!("figure-rating"), only);
        } else if !ratings.is_empty() {
            muted_text(ui, &ratings.join("  ·  "));
        } else if !self.results.is_empty() && self.match_view.seats.len() > 1 && !self.match_view.is_rated() {
            let text = if self.match_view.local.is_helped { tr!("unrated-helped") } else { tr!("unrated-start") };
            paragraph::styled(ui, text, theme::text(16.0), MUTED);
        }
        for result in self.results {
            if let Some(medal) = result.new_medal {
                let text = for_seat(result.seat, tr!("new-medal", medal = people::medal(medal)));
                award(ui, Icon::MEDAL, icons::medal_colour(medal), &text);
            }
        }
        let mut feats: Vec<String> =
            self.results.iter().flat_map(|result| &result.new_feats).map(|feat| feat.name().localized()).collect();
        feats.sort();
        feats.dedup();
        if !feats.is_empty() {
            award(ui, Icon::STAR, BRASS, &feats.join("  ·  "));
        }
    }
}

fn award(ui: &mut Ui, icon: Icon, colour: Color32, text: &str) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(egui::Vec2::splat(22.0));
        icon.paint(ui.painter(), rect.center(), 22.0, colour);
        paragraph::styled(ui, text, theme::strong(16.0), colour);
    });
}

/// Paints a faceted diamond with rays above it.
fn diamond(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(150.0, 96.0));
    let at = |x: f32, y: f32| rect.center() + vec2(x, y);
    for ray in (0..7).map(|ray| egui::Vec2::angled(-0.35 - 0.407 * ray as f32)) {
        ui.painter()
            .line_segment([at(0.0, 6.0) + ray * vec2(52.0, 40.0), at(0.0, 6.0) + ray * vec2(68.0, 52.0)], (2.5, BRASS));
    }
    let girdle = [-40.0, -16.0, 16.0, 40.0].map(|x| at(x, 0.0));
    let crown = [-24.0, 0.0, 24.0].map(|x| at(x, -22.0));
    let facets = (0..3).flat_map(|side| {
        [[girdle[side], girdle[side + 1], at(0.0, 46.0)], [girdle[side], crown[side], girdle[side + 1]]]
    });
    let top = (0..2).map(|side| [crown[side], crown[side + 1], girdle[side + 1]]);
    for (facet, light) in facets.chain(top).zip([0.45, 0.75, 0.7, 1.0, 0.15, 0.4, 0.85, 0.6]) {
        let fill = egui::Color32::from_rgb(70, 150, 210).lerp_to_gamma(egui::Color32::WHITE, light);
        ui.painter().add(egui::Shape::convex_polygon(facet.into(), fill, egui::Stroke::NONE));
    }
}
