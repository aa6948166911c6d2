//! The texture, colours and roughness of the table top and the boards, in each finish.

use bevy::prelude::*;

use crate::{app::settings::Finish, look::drawing::Ground};

/// A part that the wood shader draws.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Surface {
    Table,
    /// The same wood as [`Self::Dark`], with a pale inlay.
    Star,
    Slate,
    Dark,
    Rich,
    Warm,
    Pale,
    /// The golden wood of a Go board, on which both black and white show. It is the same in every finish.
    Kaya,
    /// A drawn board, which is the same in every finish.
    Ground(Ground),
}

/// A procedural texture. `wood.wgsl` selects it by its discriminant, so the order matters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SurfaceTexture {
    Star,
    Wood,
    Stone,
    /// The table top with its cloth, and the floor beyond it.
    Table,
    Earth,
    Sand,
    Brick,
    Granite,
    Cloth,
    Paper,
    Wicker,
}

pub struct SurfaceMaterial {
    pub texture: SurfaceTexture,
    /// The lightest and darkest colours.
    pub tones: [Vec3; 2],
    pub roughness: f32,
}

impl Surface {
    pub fn properties(self, finish: Finish) -> SurfaceMaterial {
        use Finish::{Courtyard, Study, Teahouse};
        let (light, dark) = match (self, finish) {
            (Self::Ground(ground), _) => return ground_properties(ground),
            (Self::Kaya, _) => ([0.66, 0.41, 0.15], [0.54, 0.3, 0.095]),
            (Self::Slate, _) => ([0.1, 0.122, 0.16], [0.0; 3]),
            (Self::Table, Teahouse) => ([0.12, 0.082, 0.064], [0.05, 0.035, 0.029]),
            (Self::Star | Self::Dark, Teahouse) => ([0.17, 0.098, 0.068], [0.05, 0.03, 0.023]),
            (Self::Rich, Teahouse) => ([0.19, 0.1, 0.08], [0.06, 0.034, 0.031]),
            (Self::Warm, Teahouse) => ([0.36, 0.19, 0.11], [0.14, 0.065, 0.04]),
            (Self::Pale, Teahouse) => ([0.74, 0.58, 0.37], [0.52, 0.36, 0.2]),
            (Self::Table, Study) => ([0.07, 0.045, 0.042], [0.028, 0.02, 0.022]),
            (Self::Star | Self::Dark | Self::Rich, Study) => ([0.22, 0.03, 0.028], [0.13, 0.022, 0.022]),
            (Self::Warm, Study) => ([0.44, 0.1, 0.06], [0.3, 0.06, 0.04]),
            (Self::Pale, Study) => ([0.78, 0.55, 0.26], [0.64, 0.4, 0.16]),
            (Self::Table, Courtyard) => ([0.3, 0.31, 0.3], [0.0; 3]),
            (Self::Rich, Courtyard) => ([0.085, 0.064, 0.056], [0.03, 0.024, 0.023]),
            (Self::Star | Self::Dark, Courtyard) => ([0.34, 0.22, 0.125], [0.15, 0.09, 0.05]),
            (Self::Warm, Courtyard) => ([0.42, 0.29, 0.16], [0.21, 0.13, 0.07]),
            (Self::Pale, Courtyard) => ([0.78, 0.69, 0.53], [0.58, 0.47, 0.32]),
        };
        let (texture, roughness) = match (self, finish) {
            (Self::Slate, _) => (SurfaceTexture::Stone, 0.66),
            (Self::Kaya, _) => (SurfaceTexture::Wood, 0.55),
            (Self::Table, _) => (SurfaceTexture::Table, 0.62),
            _ => (
                if self == Self::Star { SurfaceTexture::Star } else { SurfaceTexture::Wood },
                if finish == Study { 0.27 } else { 0.41 },
            ),
        };
        SurfaceMaterial { texture, tones: [light.into(), dark.into()], roughness }
    }
}

fn ground_properties(ground: Ground) -> SurfaceMaterial {
    use SurfaceTexture::{Brick, Cloth, Earth, Granite, Paper, Sand, Stone, Wicker, Wood};
    let (texture, light, dark, roughness) = match ground {
        Ground::Earth => (Earth, [0.42, 0.27, 0.14], [0.22, 0.125, 0.06], 0.95),
        Ground::Sand => (Sand, [0.58, 0.46, 0.28], [0.38, 0.28, 0.16], 0.95),
        Ground::RedBrick => (Brick, [0.4, 0.14, 0.08], [0.2, 0.075, 0.05], 0.9),
        Ground::GreyBrick => (Brick, [0.21, 0.23, 0.24], [0.1, 0.11, 0.125], 0.9),
        Ground::Granite => (Granite, [0.42, 0.41, 0.39], [0.17, 0.175, 0.18], 0.7),
        Ground::Slate => (Stone, [0.085, 0.135, 0.125], [0.0; 3], 0.66),
        Ground::Hemp => (Cloth, [0.52, 0.43, 0.28], [0.33, 0.26, 0.16], 1.0),
        Ground::Indigo => (Cloth, [0.07, 0.13, 0.27], [0.025, 0.05, 0.13], 1.0),
        Ground::Felt => (Paper, [0.18, 0.27, 0.11], [0.08, 0.14, 0.055], 1.0),
        Ground::Grass => (Paper, [0.17, 0.33, 0.07], [0.08, 0.19, 0.04], 1.0),
        Ground::Paper => (Paper, [0.72, 0.64, 0.48], [0.52, 0.42, 0.27], 0.9),
        Ground::RedPaper => (Paper, [0.5, 0.075, 0.045], [0.32, 0.04, 0.028], 0.85),
        Ground::Wood => (Wood, [0.46, 0.3, 0.16], [0.25, 0.14, 0.07], 0.45),
        Ground::Bamboo => (Wicker, [0.58, 0.42, 0.19], [0.34, 0.22, 0.085], 0.55),
        Ground::Lacquer => (Wood, [0.05, 0.04, 0.04], [0.018, 0.015, 0.016], 0.3),
    };
    SurfaceMaterial { texture, tones: [light.into(), dark.into()], roughness }
}
