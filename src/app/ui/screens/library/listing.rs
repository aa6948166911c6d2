//! The library's summary of one saved game, and its row in the list.

use bevy_egui::egui::{self, Align2, FontId, Painter, StrokeKind, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2};

use crate::{
    ai::{Character, Player, Strategy},
    app::{
        model::session::{Session, SessionPurpose},
        persistence::library::LibraryEntry,
        settings::seat_config::SeatConfig,
        ui::{
            focus::FocusRole,
            text::{language::Localize, wording},
            theme::{self, BRASS, BRIGHT_VEIL, MUTED, PAPER, ROUNDING, VEIL},
            widgets::{self, ControlResponse},
        },
    },
    record::{self, round_numbers},
    rules::{GameRules, Seat},
};

const HEIGHT: f32 = 62.0;

pub struct Listing {
    pub name: String,
    pub game: &'static dyn GameRules,
    pub seats: Vec<SeatConfig>,
    pub saved_at: Option<u64>,
    /// The winning seats, or `None` if the game is unfinished.
    pub winners: Option<Vec<Seat>>,
    pub rounds: usize,
    pub is_concealed: bool,
    pub is_analysis: bool,
}

impl From<LibraryEntry> for Listing {
    fn from(LibraryEntry { name, record }: LibraryEntry) -> Self {
        let Session { record, seats, .. } = Session::resume(record, SessionPurpose::Play, 0);
        let game = &record.game;
        Self {
            name,
            game: game.game(),
            seats,
            saved_at: record.saved_at(),
            winners: game.outcome().filter(|_| !record.is_analysis()).map(|outcome| outcome.winners),
            rounds: round_numbers(game.plies()).last().unwrap_or(0),
            is_concealed: game.is_concealed(),
            is_analysis: record.is_analysis(),
        }
    }
}

impl Listing {
    /// The human player's seat, if there is exactly one.
    pub fn person(&self) -> Option<Seat> {
        let mut people = Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].is_person());
        people.next().filter(|_| people.next().is_none())
    }

    /// The highest computer level among the seats.
    pub fn level(&self) -> Option<u8> {
        let level = |seat: &SeatConfig| match seat.player {
            Player::Computer(Strategy::Level(level)) => Some(level.number()),
            _ => None,
        };
        self.seats.iter().filter_map(level).max()
    }

    /// The strongest character among the seats.
    pub fn character(&self) -> Option<Character> {
        self.seats.iter().filter_map(|seat| seat.player.character()).max()
    }

    fn players(&self) -> String {
        match (self.person(), self.level(), self.seats.as_slice()) {
            _ if self.is_analysis => tr!("analysis").to_owned(),
            (.., [_]) => tr!("library-alone").to_owned(),
            (Some(_), ..) if let Some(character) = self.character() => {
                tr!("library-against-character", name = character.name())
            }
            (Some(_), Some(level), _) => tr!("library-against", level = level),
            (.., [first, second]) => {
                format!("{} – {}", first.display_name().localized(), second.display_name().localized())
            }
            (.., seats) => tr!("library-seats", count = seats.len()),
        }
    }

    fn status(&self) -> String {
        match (self.winners.as_deref(), self.person()) {
            (None, _) => tr!("library-moves", moves = self.rounds),
            (Some([]), _) if self.seats.len() == 1 => tr!("headline-over").to_owned(),
            (Some([]), _) => tr!("library-drawn").to_owned(),
            (Some(winners), Some(person)) if winners.contains(&person) => tr!("library-won").to_owned(),
            (Some(_), Some(_)) => tr!("library-lost").to_owned(),
            (Some([winner]), None) => {
                tr!("headline-wins", you = false, name = self.seats[winner.index()].display_name())
            }
            (Some(team), None) => tr!("headline-team", names = wording::names(&self.seats, team)),
        }
    }

    fn age(&self) -> String {
        match self.saved_at.map(|then| (record::now().saturating_sub(then) / 60) as usize) {
            None => String::new(),
            Some(0) => tr!("just-now").to_owned(),
            Some(minutes @ ..60) => tr!("minutes-ago", count = minutes),
            Some(minutes @ ..1440) => tr!("hours-ago", count = minutes / 60),
            Some(minutes) => tr!("days-ago", count = minutes / 1440),
        }
    }

    /// A short caption: the game's name and its players.
    pub fn caption(&self) -> String {
        [self.game.info().name().localized(), self.players()].join(" · ")
    }

    pub fn description(&self) -> String {
        [self.caption(), self.status(), self.age()].join(" · ")
    }

    /// Shows the listing's row, and returns whether it was clicked.
    pub fn row(&self, ui: &mut Ui, is_selected: bool) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let info = WidgetInfo::selected(WidgetType::RadioButton, true, is_selected, self.description());
        let ControlResponse { is_clicked, highlight, .. } =
            widgets::control(ui, rect, egui::Id::new(&self.name), FocusRole::Plain, info);
        let painter = ui.painter();
        let inner = rect.shrink2(vec2(12.0, 9.0));
        let (fill, border) =
            if is_selected { (BRIGHT_VEIL, PAPER) } else { (VEIL.lerp_to_gamma(BRIGHT_VEIL, highlight), VEIL) };
        painter.rect(rect, ROUNDING, fill, (1.0, border), StrokeKind::Inside);
        let (top, bottom) = inner.split_top_bottom_at_fraction(0.5);
        paint_line(
            painter,
            top,
            (self.game.info().name().localized(), theme::strong(17.0), PAPER),
            (self.status(), BRASS),
        );
        paint_line(painter, bottom, (self.players(), theme::text(16.0), MUTED), (self.age(), MUTED));
        is_clicked
    }
}

/// Paints a text at each end of `rect`, truncated so that the two do not overlap.
fn paint_line(
    painter: &Painter,
    rect: egui::Rect,
    left: (String, FontId, egui::Color32),
    right: (String, egui::Color32),
) {
    let paint = |text: String, font: FontId, colour: egui::Color32, side: Align2, max_width: f32| {
        let mut job = LayoutJob::simple_singleline(text, font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(max_width);
        let galley = painter.layout_job(job);
        let placed = side.align_size_within_rect(galley.size(), rect);
        painter.galley(placed.min, galley, colour);
        placed.width()
    };
    let used = paint(right.0, theme::text(16.0), right.1, Align2::RIGHT_CENTER, rect.width() * 0.55);
    paint(left.0, left.1, left.2, Align2::LEFT_CENTER, rect.width() - used - 8.0);
}
