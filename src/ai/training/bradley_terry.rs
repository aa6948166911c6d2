//! Fits Elo ratings to match results, by maximum likelihood in the Bradley-Terry model.

const ITERATIONS: usize = 50_000;

/// The games between two players. A draw is half a point each.
pub struct Pairing {
    pub players: [usize; 2],
    pub points: [f64; 2],
}

/// Each player's rating, less the first's. Every pairing is given one more game, a draw, so that a clean sweep has a
/// finite rating.
pub fn ratings(players: usize, pairings: &[Pairing]) -> Vec<f64> {
    let mut strengths = vec![1.0_f64; players];
    // Zermelo's iteration.
    for _ in 0..ITERATIONS {
        let (mut scored, mut expected) = (vec![0.0; players], vec![0.0; players]);
        for Pairing { players: pair, points } in pairings {
            let games = points[0] + points[1] + 1.0;
            for (&player, own_points) in pair.iter().zip(points) {
                scored[player] += own_points + 0.5;
                expected[player] += games * strengths[player] / (strengths[pair[0]] + strengths[pair[1]]);
            }
        }
        for (player, strength) in strengths.iter_mut().enumerate() {
            // The square root damps the oscillation of a ladder of two.
            *strength *= (scored[player] / expected[player]).sqrt();
        }
    }
    strengths.iter().map(|strength| 400.0 * (strength / strengths[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_of_three_to_one_are_191_points() {
        let pairings = [[0, 1], [1, 2]].map(|players| Pairing { players, points: [24.5, 74.5] });
        assert_eq!(ratings(3, &pairings).iter().map(|rating| rating.round()).collect::<Vec<_>>(), [0.0, 191.0, 382.0]);
    }
}
