//! Draws a board and its pieces. Lengths are in the board's units, in which neighbouring points are 1 apart.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::{
    look::{
        self,
        colour::Colour,
        coordinates,
        drawing::Print,
        hollows::{self, FlatMark},
        lettering,
        patches::{self, Patch},
        styles::{BoardStyle, PieceStyle},
        tray,
    },
    rules::{Face, GameEvent, GameRules, Landmark, Layout, Match, Options, Piece, PieceId, Point, Seat, View, Viewer},
};

type Rgb = [u8; 3];

const DARK: Rgb = [44, 32, 24];
const PALE: Rgb = [250, 242, 224];
const TRAIL: Rgb = [20, 150, 124];
const FACE_DOWN: Rgb = [70, 104, 84];
/// The room round the outermost pieces, for the coordinates.
const MARGIN: f32 = 0.62;

/// What one frame shows.
pub(super) struct Scene {
    pub view: View,
    /// The path of the last move.
    pub trail: Vec<Point>,
    /// A piece that is between two points, and its place.
    pub moving: Option<(PieceId, [f32; 2])>,
}

impl Scene {
    /// The position after the first `plies` plies.
    pub fn after(game: &Match, plies: usize) -> Self {
        let viewer = if game.is_concealed() { Viewer::Spectator } else { Viewer::Omniscient };
        let last = plies.checked_sub(1).and_then(|last| game.plies().get(last));
        let trail = last.map(|ply| match ply.events.first() {
            Some(GameEvent::Sown(sowing)) => vec![sowing.from],
            _ => moved(&ply.events).map_or_else(|| ply.played.path(), |(_, path)| path.to_vec()),
        });
        Self { view: game.state_after(plies).view(viewer), trail: trail.unwrap_or_default(), moving: None }
    }
}

/// The piece that moved, and its path.
pub(super) fn moved(events: &[GameEvent]) -> Option<(PieceId, &[Point])> {
    events.iter().find_map(|event| match event {
        GameEvent::Moved { piece, path, .. } => Some((*piece, path.as_slice())),
        _ => None,
    })
}

pub(super) struct Canvas {
    game: &'static dyn GameRules,
    options: Options,
    layout: &'static Layout,
    colours: Vec<Colour>,
    style: PieceStyle,
    elongation: f32,
    /// The board with no pieces.
    board: Pixmap,
    transform: Transform,
}

fn mix(from: Rgb, to: Rgb, fraction: f32) -> Rgb {
    std::array::from_fn(|index| (f32::from(from[index]) * (1.0 - fraction) + f32::from(to[index]) * fraction) as u8)
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn circle([x, y]: [f32; 2], radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

fn tile([x, y]: [f32; 2], half_height: f32, elongation: f32) -> Option<Path> {
    let half_width = half_height + elongation;
    Rect::from_ltrb(x - half_width, y - half_height, x + half_width, y + half_height).map(PathBuilder::from_rect)
}

fn polyline(places: impl IntoIterator<Item = [f32; 2]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [x, y] in places {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// A pixmap, and the transform to it from the board's units.
struct Brush<'a>(&'a mut Pixmap, Transform);

impl Brush<'_> {
    fn marks(&mut self, marks: Vec<FlatMark>) {
        for mark in marks {
            match mark {
                FlatMark::Capsule(centre, 0.0, radius, colour) => self.fill(circle(centre, radius), colour),
                FlatMark::Capsule([x, y], reach, radius, colour) => {
                    self.stroke(polyline([[x - reach, y], [x + reach, y]]), 2.0 * radius, colour)
                }
                FlatMark::Text(text, centre, size, colour) => {
                    self.fill(lettering::outline(&text, centre, size), colour)
                }
            }
        }
    }

    /// Paths are scaled before they are drawn, because tiny-skia flattens small curves coarsely.
    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path.and_then(|path| path.transform(self.1)) {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn patches(&mut self, patches: Vec<Patch>, centre: [f32; 2], scale: f32) {
        for Patch { corners, colour } in patches.into_iter().map(|patch| patch.placed(centre, scale)) {
            self.fill(polyline(corners), colour);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgb) {
        let width = width * self.1.sx;
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path.and_then(|path| path.transform(self.1)) {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

impl Canvas {
    /// `side` is the longer side of the picture, in pixels.
    pub fn new(game: &Match, colours: Vec<Colour>, side: f32) -> Self {
        let (layout, style) = (game.layout(), look::of(game.game()).pieces[0]);
        let radius = style.properties().radius;
        let elongation = look::of(game.game()).board.elongation();
        let reach = [radius + elongation, radius];
        let half: [f32; 2] = std::array::from_fn(|axis| {
            layout.points().map(|point| layout.place(point)[axis].abs()).fold(0.0, f32::max) + reach[axis] + MARGIN
        });
        let unit = side / 2.0 / half[0].max(half[1]);
        let [width, height] = half.map(|half| (2.0 * half * unit).round() as u32);
        let mut canvas = Self {
            game: game.game(),
            options: game.options().clone(),
            layout,
            colours,
            style,
            elongation,
            board: Pixmap::new(width, height).expect("the margin makes both sides positive"),
            transform: Transform::from_row(unit, 0.0, 0.0, unit, half[0] * unit, half[1] * unit),
        };
        canvas.draw_board(&game.view(Viewer::Spectator), reach);
        canvas
    }

    /// `reach` is half the width and height of a piece.
    fn draw_board(&mut self, view: &View, reach: [f32; 2]) {
        let layout = self.layout;
        let board_style = look::of(self.game).board;
        let [ground, ink] = board_style.flat_colours();
        let drawing = board_style.drawing();
        let has_holes = matches!(board_style, BoardStyle::Star | BoardStyle::Gutter);
        self.board.fill(Color::from_rgba8(ground[0], ground[1], ground[2], u8::MAX));
        let mut brush = Brush(&mut self.board, self.transform);
        if view.heaps.is_some() {
            brush.marks(hollows::flat_board(layout));
        }
        for (zone, colour) in view.zones.iter().zip(Colour::of_sets(self.colours.iter().copied())) {
            let tint = mix(ground, colour.rgb(), 0.3);
            for &hole in &zone.goal {
                brush.fill(circle(layout.place(hole), 0.48), tint);
            }
        }
        if let Some(drawing) = drawing {
            brush.patches(patches::terrain(layout), [0.0; 2], 1.0);
            for slant in drawing.faint_lines(layout) {
                brush.stroke(polyline(slant), 0.015, mix(ground, ink, 0.2));
            }
            for line in drawing.print.strokes(layout) {
                brush.stroke(polyline(line), 0.03, mix(ground, ink, 0.7));
            }
        }
        if layout.walls().is_some() {
            brush.stroke(polyline(tray::wall(layout)), tray::WALL_WIDTH, tray::DARK);
        }
        for line in layout.lines().iter().filter(|_| drawing.is_none()) {
            let path = polyline(layout.course(line.ends[0], line.ends[1]));
            brush.stroke(
                path,
                if line.is_railway { 0.14 } else { 0.03 },
                mix(ground, ink, if has_holes { 0.25 } else { 0.7 }),
            );
        }
        for point in layout.points() {
            let place = layout.place(point);
            let (shape, fill) = match layout.landmark(point) {
                Some(Landmark::Water | Landmark::Trap | Landmark::Den) => continue,
                Some(Landmark::Circle | Landmark::Camp) => (circle(place, 1.15 * reach[1]), ground),
                Some(Landmark::Headquarters) => (tile(place, reach[1] + 0.06, self.elongation), mix(ground, ink, 0.45)),
                Some(Landmark::Palace | Landmark::Star) => (circle(place, 0.08), ink),
                None if has_holes => (circle(place, 0.17), mix(ground, ink, 0.6)),
                None if self.style.is_tile() => (tile(place, 0.2, self.elongation), ground),
                None if drawing.is_some_and(|it| it.print == Print::Lines) => {
                    (circle(place, 0.05), mix(ground, ink, 0.7))
                }
                None => continue,
            };
            brush.fill(shape.clone(), fill);
            brush.stroke(shape, 0.03, mix(ground, ink, 0.7));
        }
        let label_ink = if board_style == BoardStyle::Gutter { PALE } else { ink };
        let size = (0.05 * layout.rows().len() as f32).clamp(0.2, 0.36);
        let labels = coordinates::of(layout);
        // Labels on every point lie among the lines, so they are small and close.
        let is_crowded = drawing.is_some() && labels.iter().all(|label| layout.find(label.text).is_some());
        let (size, gap) = if is_crowded { (0.2, 0.18) } else { (size, MARGIN / 2.0) };
        for label in labels {
            let place = [0, 1].map(|axis| label.place[axis] + label.outward[axis] * (reach[axis] + gap));
            brush.fill(lettering::outline(label.text, place, size), mix(ground, label_ink, 0.7));
        }
    }

    pub fn draw(&self, scene: &Scene) -> Pixmap {
        let mut pixmap = self.board.clone();
        let mut brush = Brush(&mut pixmap, self.transform);
        let radius = self.style.properties().radius.max(0.34);
        let trail = scene.trail.iter().map(|&point| self.layout.place(point));
        brush.stroke(polyline(trail.clone()), 0.1, TRAIL);
        for (index, place) in trail.enumerate() {
            if index + 1 < scene.trail.len() {
                brush.fill(circle(place, 0.15), TRAIL);
            } else if self.style != PieceStyle::Blocks {
                brush.stroke(
                    if self.style.is_tile() { tile(place, radius, self.elongation) } else { circle(place, radius) },
                    0.16,
                    TRAIL,
                );
            }
        }
        if let Some(heaps) = &scene.view.heaps {
            brush.marks(hollows::flat_heaps(self.layout, heaps, |seat| self.colours[seat.index()].rgb()));
        }
        let is_moving = |piece: &Piece| scene.moving.is_some_and(|(id, _)| id == piece.id);
        for point in self.layout.points() {
            if let Some(top) = scene.view.stack_at(point).find(|piece| !is_moving(piece)) {
                self.draw_piece(&mut brush, &scene.view, top, self.layout.place(point), radius);
            }
        }
        if let Some((piece, (_, place))) = scene.view.pieces.iter().find(|piece| is_moving(piece)).zip(scene.moving) {
            self.draw_piece(&mut brush, &scene.view, &Piece { layer: 0, ..*piece }, place, 1.1 * radius);
        }
        pixmap
    }

    fn draw_block(&self, brush: &mut Brush, face: Face, place @ [x, y]: [f32; 2]) {
        let [width, height] = face.size.map(f32::from);
        let shape =
            Rect::from_xywh(x - 0.46, y + 0.54 - height, width - 0.08, height - 0.08).map(PathBuilder::from_rect);
        let [fill, ink] = tray::colours(face);
        brush.fill(shape.clone(), fill);
        brush.stroke(shape, 0.03, tray::DARK);
        let name = self.game.info().kind(face.letter).map_or("", |kind| kind.chinese_names[0]);
        for (character, place, size) in tray::lettering(name, face, place) {
            brush.fill(lettering::outline(&character.to_string(), place, size), ink);
        }
    }

    fn draw_piece(&self, brush: &mut Brush, view: &View, piece: &Piece, place @ [x, y]: [f32; 2], radius: f32) {
        if self.style == PieceStyle::Blocks {
            return self.draw_block(brush, piece.face, place);
        }
        let owner = piece.face.owner;
        let colour = Colour::of_piece(self.colours.iter().copied(), view, piece.face).map_or(FACE_DOWN, Colour::rgb);
        if piece.face.mark == Some(Face::PINNED) {
            brush.fill(circle(place, 0.85 * radius), mix(colour, [150; 3], 0.7));
            for arm in [-0.5 * radius, 0.5 * radius] {
                brush.stroke(polyline([[x - arm, y - arm.abs()], [x + arm, y + arm.abs()]]), 0.07, DARK);
            }
            return;
        }
        let kind = self.game.info().kind(piece.face.letter);
        let is_statue = self.style == PieceStyle::Statues;
        let shape = if self.style.is_tile() {
            tile(place, radius, self.elongation)
        } else if is_statue && owner != Some(Seat::FIRST) {
            let half = 0.92 * radius;
            Rect::from_ltrb(x - half, y - half, x + half, y + half).map(PathBuilder::from_rect)
        } else {
            circle(place, radius)
        };
        // Seat 1's lettered pieces are pale and seat 2's dark, so that hue is never needed.
        let (fill, ink) = match kind {
            None => (colour, PALE),
            Some(_) if self.style == PieceStyle::Figures => (colour, if colour[1] > 150 { DARK } else { PALE }),
            Some(_) if owner == Some(Seat::FIRST) && !is_statue => (PALE, mix(colour, DARK, 0.2)),
            Some(_) => (mix(colour, DARK, 0.35), PALE),
        };
        brush.fill(shape.clone(), fill);
        brush.stroke(shape, 0.035, mix(fill, DARK, 0.75));
        let Some((kind, owner)) = kind.zip(owner) else {
            if !self.style.is_tile() {
                brush.fill(circle([x - 0.33 * radius, y - 0.38 * radius], 0.22 * radius), mix(fill, [255; 3], 0.65));
            }
            return;
        };
        let name = kind.chinese_name(owner);
        if piece.layer > 0 {
            brush.fill(lettering::outline(&(piece.layer + 1).to_string(), place, 1.3 * radius), ink);
        } else if let Some(rank) = self.game.rank(&self.options, kind).filter(|_| !self.style.is_tile()) {
            if is_statue {
                brush.patches(patches::animal(kind), place, 0.92 * radius);
            } else {
                brush.fill(lettering::outline(name, place, 1.25 * radius), ink);
            }
            let badge = [x + 0.72 * radius, y + 0.72 * radius];
            brush.fill(circle(badge, 0.38 * radius), PALE);
            brush.stroke(circle(badge, 0.38 * radius), 0.02, DARK);
            brush.fill(lettering::outline(&rank.to_string(), badge, 0.66 * radius), DARK);
        } else if self.style.is_tile() && self.elongation == 0.0 {
            let label = kind.rank.map_or_else(|| kind.short_chinese_name(), |rank| rank.to_string());
            brush.fill(lettering::outline(&label, place, 1.6 * radius), ink);
        } else if let Some(rank) = kind.rank {
            brush.fill(lettering::outline(name, [x - 0.1, y], 1.25 * radius), ink);
            brush.fill(lettering::outline(&rank.to_string(), [x + 0.54, y - 0.2], 0.7 * radius), ink);
        } else {
            brush.fill(lettering::outline(name, place, 1.35 * radius), ink);
        }
    }
}
