//! Circular arcs through a line's points, for boards with curved lines.

type Place = [f32; 2];

/// The straight pieces in each arc.
const SEGMENTS: usize = 12;

/// For each link of a line, a polyline along its arc. A link bends as the circles through it and its neighbours do.
pub(super) fn arcs(places: &[Place]) -> Vec<Vec<Place>> {
    let links = places.len().saturating_sub(1);
    let is_ring = links > 2 && places[0] == places[links];
    let arc_of = |link: usize| {
        let before = link.checked_sub(1).or(is_ring.then(|| links - 1));
        let after = if link + 1 < links { Some(link + 2) } else { is_ring.then_some(1) };
        let (from, to) = (places[link], places[link + 1]);
        let angles: Vec<f32> = before.into_iter().chain(after).map(|third| angle_at(places[third], from, to)).collect();
        arc(from, to, angles.iter().sum::<f32>() / angles.len().max(1) as f32)
    };
    (0..links).map(arc_of).collect()
}

/// The signed angle between `from` and `to`, seen from `third`. On their circle it is half the arc's own angle.
fn angle_at(third: Place, from: Place, to: Place) -> f32 {
    let ([ax, ay], [bx, by]) = ([from[0] - third[0], from[1] - third[1]], [to[0] - third[0], to[1] - third[1]]);
    (ax * by - ay * bx).atan2(ax * bx + ay * by)
}

/// The polyline along an arc. `half_angle` is half the angle by which it turns, clockwise as the board is seen.
pub(super) fn arc(from: Place, to: Place, half_angle: f32) -> Vec<Place> {
    if half_angle.abs() < 1e-3 {
        return vec![from, to];
    }
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    // The chord to a point part of the way along is the whole chord, shortened and turned.
    let place = |segment: usize| {
        let angle = half_angle * segment as f32 / SEGMENTS as f32;
        let (scale, (sin, cos)) = (angle.sin() / half_angle.sin(), (angle - half_angle).sin_cos());
        [from[0] + scale * (x * cos - y * sin), from[1] + scale * (x * sin + y * cos)]
    };
    (0..=SEGMENTS).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_on_a_circle_are_joined_along_it_in_either_direction() {
        let ring = [[1.0, 0.0], [0.6, 0.8], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]];
        for places in [ring.to_vec(), ring.into_iter().rev().collect(), ring[..3].to_vec()] {
            let all = arcs(&places).concat();
            assert_eq!(all.len(), (places.len() - 1) * (SEGMENTS + 1));
            assert!(all.iter().all(|&[x, y]| (x.hypot(y) - 1.0).abs() < 1e-4), "{all:?}");
        }
    }
}
