// The boards' surfaces and the table, worked out for each pixel so that they stay sharp at any zoom and cost nothing to load.

#import bevy_pbr::{
    forward_io::{VertexOutput, FragmentOutput},
    mesh_view_bindings::{lights, view},
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
    pbr_types::pbr_input_new,
}

struct Wood {
    // x: the `SurfaceTexture`: 0 for the star, 1 for plain wood, 2 for slate, 3 for the table, and more for `ground`.
    // y: a round board's radius. z: how many stains there are.
    shape: vec4<f32>,
    // xy: half the size of a square board. z: how fine the grain is.
    extent: vec4<f32>,
    // The lightest and darkest colours, each with the roughness.
    tones: array<vec4<f32>, 2>,
    // Each stain is a triangle, with two corners here,
    stain_corners: array<vec4<f32>, 6>,
    // the third here,
    stain_tips: array<vec4<f32>, 6>,
    // and its colour here.
    stain_colours: array<vec4<f32>, 6>,
    // The corners of the two triangles that make the pale inlay, laid out likewise.
    inlay: array<vec4<f32>, 4>,
    // For the table. xy: half the size of the board with its trays. z: 0 for the tea house, 1 for the study, 2 for the courtyard.
    place: vec4<f32>,
    // Each prop's place and radius, and 1 if it gives light.
    props: array<vec4<f32>, 6>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<uniform> wood: Wood;

fn hash(cell: vec2<f32>) -> f32 {
    var p = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

// Smooth, from -0.5 to 0.5.
fn noise(p: vec2<f32>) -> f32 {
    let cell = floor(p);
    let f = smoothstep(vec2(0.0), vec2(1.0), p - cell);
    let low = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x);
    let high = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x);
    return mix(low, high, f.y) - 0.5;
}

// How dark a plank is at `p`, from about 0 to 1. The grain runs along x. `pixel` is a pixel's
// width, by which detail too fine to draw is faded out instead of shimmering.
fn grain(p: vec2<f32>, pixel: f32) -> f32 {
    let drift = noise(p * vec2(0.11, 0.3) + 7.3);
    let waver = noise(p * vec2(0.45, 1.7));
    // A plank is a slanted slice through the tree's rings, which gives the arches.
    let from_pith = length(vec2(p.y + 1.6 * drift, 2.6 + 0.13 * p.x + 1.1 * drift)) + 0.09 * waver;
    let years = from_pith * 3.1 + 1.4 * noise(vec2(from_pith * 1.3, 0.5));
    let season = fract(years);
    let late_wood = smoothstep(0.25, 0.85, season) * (1.0 - smoothstep(0.86 - min(pixel * 5.0, 0.3), 1.0, season));
    let fibres = noise(vec2(p.x * 0.7, (p.y + 0.7 * drift) * 15.0));
    let pores = noise(vec2(p.x * 4.5, (p.y + 0.7 * drift) * 37.0)) * (1.0 - smoothstep(0.015, 0.06, pixel));
    return 0.36 + late_wood * (0.3 + 0.3 * fibres) + 0.34 * fibres + 0.3 * pores + 0.42 * drift + 0.12 * waver;
}

fn to_edge(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    let edge = b - a;
    let offset = p - a;
    let along = clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
    return vec2(length(offset - edge * along), sign(edge.x * offset.y - edge.y * offset.x));
}

// The distance to a triangle, and 0 inside it.
fn to_triangle(p: vec2<f32>, corners: vec4<f32>, tip: vec2<f32>) -> f32 {
    let a = to_edge(p, corners.xy, corners.zw);
    let b = to_edge(p, corners.zw, tip);
    let c = to_edge(p, tip, corners.xy);
    return select(min(a.x, min(b.x, c.x)), 0.0, abs(a.y + b.y + c.y) > 2.5);
}

fn within(distance: f32, limit: f32, pixel: f32) -> f32 {
    // smoothstep is undefined unless its edges rise, which they would not where `pixel` is zero.
    let blur = max(0.7 * pixel, 1e-4);
    return 1.0 - smoothstep(limit - blur, limit + blur, distance);
}

fn band(distance: f32, middle: f32, width: f32, pixel: f32) -> f32 {
    return within(abs(distance - middle), 0.5 * width, pixel);
}

struct Finish {
    colour: vec3<f32>,
    roughness: f32,
    metal: f32,
}

// Dark wood with a maple inlay, edged in brass.
fn star(world: vec3<f32>, pixel: f32) -> Finish {
    let p = world.xz;
    let to_inlay = min(to_triangle(p, wood.inlay[0], wood.inlay[1].xy), to_triangle(p, wood.inlay[2], wood.inlay[3].xy));
    let pale = within(to_inlay, 0.66, pixel);
    let plank = select(vec2(p.x, p.y + world.y * 1.3 - 1.5), vec2(p.y * 0.8 + 21.0, p.x * 1.15 + 0.8), pale > 0.5);
    let dark = saturate(grain(plank, pixel));
    let ground = mix(wood.tones[0].rgb, wood.tones[1].rgb, dark);
    var maple = mix(vec3(0.8, 0.63, 0.42), vec3(0.47, 0.3, 0.17), dark);
    for (var i = 0; i < i32(wood.shape.z); i++) {
        let to_stain = to_triangle(p, wood.stain_corners[i], wood.stain_tips[i].xy);
        // A pale wash inside a strong border: marbles would vanish on their own full colour.
        let dye = wood.stain_colours[i].rgb;
        let washed = mix(vec3(0.74, 0.73, 0.68), dye, 0.52) * (1.16 - 0.5 * dark);
        maple = mix(maple, washed, within(to_stain, 0.44, pixel));
        maple = mix(maple, dye * 0.62, band(to_stain, 0.455, 0.07, pixel));
    }
    let brass = max(band(to_inlay, 0.68, 0.05, pixel), band(length(p), wood.shape.y - 0.58, 0.035, pixel));
    let seam = band(to_inlay, 0.64, 0.03, pixel);
    let colour = mix(ground, maple, pale) * (1.0 - 0.65 * seam);
    return Finish(mix(colour, vec3(0.85, 0.6, 0.25), brass), mix(wood.tones[0].w, 0.48, pale) + 0.16 * dark, 0.45 * brass);
}

fn plain(world: vec3<f32>, pixel: f32) -> Finish {
    let dark = saturate(grain(vec2(world.x, world.z + world.y * 1.3 - 1.1) * wood.extent.z, pixel * wood.extent.z));
    return Finish(mix(wood.tones[0].rgb, wood.tones[1].rgb, dark), wood.tones[0].w + 0.16 * dark, 0.0);
}

// Split along its layers, which leaves shallow terraces.
fn slate(world: vec3<f32>, pixel: f32) -> Finish {
    let p = vec2(world.x + 0.5 * world.z, world.z - 0.3 * world.x + 9.0 * world.y);
    let relief = noise(p * vec2(0.5, 1.1)) + 0.35 * noise(p * vec2(1.6, 3.3)) + 0.1 * noise(p * 9.0) + 0.03 * noise(p * 31.0);
    let terrace = fract(relief * 4.0);
    let ledge = smoothstep(0.0, 0.07, terrace) * (1.0 - 0.5 * terrace);
    let grit = noise(p * 70.0) * (1.0 - smoothstep(0.004, 0.02, pixel));
    let shade = 0.82 + 0.3 * ledge + 0.4 * relief + 0.2 * grit;
    return Finish(wood.tones[0].rgb * shade, wood.tones[0].w - 0.1 * ledge, 0.0);
}

// Fine speckle, from -0.5 to 0.5, which fades out before it would shimmer.
fn speckle(p: vec2<f32>, rate: f32, pixel: f32) -> f32 {
    return noise(vec2(p.x + 0.6 * p.y, p.y - 0.6 * p.x) * rate) * (1.0 - smoothstep(0.5, 1.6, pixel * rate));
}

// Scattered dots, such as gravel or pits: 1 inside one. `share` of the cells have one.
fn flecks(p: vec2<f32>, share: f32, pixel: f32) -> f32 {
    let cell = floor(p);
    let centre = 0.25 + 0.5 * vec2(hash(cell + 3.0), hash(cell + 11.0));
    return step(hash(cell), share) * within(length(p - cell - centre), 0.05 + 0.13 * hash(cell + 23.0), pixel);
}

// Each of these says how dark its surface is at `p`, from about 0 to 1.
fn earth(p: vec2<f32>, pixel: f32) -> f32 {
    let clods = noise(p * 1.3);
    let crack = band(noise(p * 0.55 + 0.35 * clods + 0.1 * noise(p * 4.0)), 0.0, 0.012, 0.5 * pixel);
    let gravel = flecks(p * 1.9 + vec2(-0.07, -0.05), 0.16, 1.9 * pixel) - 1.4 * flecks(p * 1.9, 0.16, 1.9 * pixel);
    let mottle = 0.5 * noise(p * 0.3) + 0.3 * clods + 0.25 * speckle(p, 4.0, pixel) + 0.35 * speckle(p, 13.0, pixel);
    return 0.42 + mottle + 0.4 * crack * smoothstep(0.0, 0.3, noise(p * 0.25 + 5.0)) + 0.45 * gravel;
}

fn sand(p: vec2<f32>, pixel: f32) -> f32 {
    let ripple = sin(4.2 * p.y + 1.9 * p.x + 7.0 * noise(p * 0.3) + 1.5 * noise(p * 0.9));
    return 0.42 + 0.13 * ripple + 0.3 * noise(p * 0.25) + 0.55 * speckle(p, 14.0, pixel) + 0.4 * flecks(p * 3.0, 0.1, 3.0 * pixel);
}

// The courses lie askew, so that no joint is taken for one of the board's lines.
fn brick(p: vec2<f32>, pixel: f32) -> f32 {
    let size = vec2(6.4, 3.1);
    let q = vec2(0.87 * p.x + 0.5 * p.y, 0.87 * p.y - 0.5 * p.x) / size + 0.3;
    let laid = vec2(q.x + 0.5 * floor(q.y), q.y);
    let pitted = speckle(p, 3.0, pixel);
    let to_joint = -to_box((fract(laid) - 0.5) * size, 0.5 * size, 0.2) + 0.05 * pitted;
    let face = 0.5 * hash(floor(laid)) + 0.35 * noise(p * 0.6) + 0.2 * pitted + 0.35 * speckle(p, 12.0, pixel);
    return 0.15 + face + 0.4 * within(to_joint, 0.06, pixel) + 0.25 * within(to_joint, 0.12, 0.25) + 0.6 * flecks(p * 2.3, 0.14, 2.3 * pixel);
}

fn granite(p: vec2<f32>, pixel: f32) -> f32 {
    let crystals = 0.5 * speckle(p, 6.0, pixel) + 0.6 * speckle(p + 7.0, 13.0, pixel);
    return 0.42 + 0.4 * noise(p * 0.3) + 0.2 * noise(p * 1.1) + crystals + 0.6 * flecks(p * 4.0, 0.3, 4.0 * pixel);
}

fn weave(p: vec2<f32>, pixel: f32) -> f32 {
    let threads = (noise(p * vec2(11.0, 0.9)) + noise(p * vec2(0.9, 11.0))) * (1.0 - smoothstep(0.05, 0.16, pixel));
    let over = sin(p.x * 26.0) * sin(p.y * 26.0) * (1.0 - smoothstep(0.03, 0.08, pixel));
    let folds = noise(vec2(0.5 * p.x + 0.3 * p.y, 0.12 * p.y - 0.07 * p.x));
    return 0.45 + 0.42 * threads + 0.2 * over + 0.55 * folds;
}

fn paper(p: vec2<f32>, pixel: f32) -> f32 {
    let cloud = noise(p * 0.8);
    let fibres = band(noise(p * 2.3 + cloud), 0.0, 0.02, 2.0 * pixel) * smoothstep(0.15, 0.4, noise(p * 3.1 + 9.0));
    let creases = abs(noise(vec2(0.2 * p.x + 0.13 * p.y, 0.23 * p.y - 0.1 * p.x)));
    return 0.45 - 0.7 * creases + 0.18 * cloud + 0.3 * speckle(p, 9.0, pixel) + 0.35 * fibres + 0.003 * dot(p, p);
}

// Strips in a twill: over two and under two.
fn wicker(p: vec2<f32>, pixel: f32) -> f32 {
    let q = vec2(p.x + p.y, p.y - p.x) * 1.05;
    let cell = floor(q);
    let is_warp = fract((cell.x + cell.y) / 4.0) < 0.4;
    let strip = select(q.yx, q, is_warp);
    let along = fract((strip.y + floor(strip.x)) / 2.0);
    let gap = smoothstep(0.38 - pixel, 0.5, abs(fract(strip.x) - 0.5));
    let tone = 0.3 * hash(vec2(floor(strip.x), f32(is_warp))) + 0.25 * noise(strip * vec2(7.0, 0.4));
    return 0.1 + tone + 0.4 * gap + 1.3 * (along - 0.5) * (along - 0.5);
}

// The surface of a drawn board. `texture` is a constant, so only one branch is compiled.
fn ground(texture: f32, world: vec3<f32>, world_pixel: f32) -> Finish {
    let p = (world.xz + world.y) * wood.extent.z;
    let pixel = world_pixel * wood.extent.z;
    var dark: f32;
    switch i32(texture) {
        case 4: { dark = earth(p, pixel); }
        case 5: { dark = sand(p, pixel); }
        case 6: { dark = brick(p, pixel); }
        case 7: { dark = granite(p, pixel); }
        case 8: { dark = weave(p, pixel); }
        case 9: { dark = paper(p, pixel); }
        default: { dark = wicker(p, pixel); }
    }
    return Finish(mix(wood.tones[0].rgb, wood.tones[1].rgb, clamp(dark, -0.3, 1.3)), wood.tones[0].w, 0.0);
}

fn planks(p: vec2<f32>, pixel: f32) -> Finish {
    let across = p.y / 5.2 + 0.35;
    let plank = floor(across);
    let within_plank = (across - plank - 0.5) * 5.2;
    let dark = saturate(grain(vec2(p.x * 0.6 + 30.0 * hash(vec2(plank, 1.0)), within_plank + 9.0 * hash(vec2(plank, 5.0)) - 4.0), pixel));
    var colour = mix(wood.tones[0].rgb, wood.tones[1].rgb, dark) * (0.8 + 0.4 * hash(vec2(plank, 9.0)));
    colour *= 1.0 - 0.75 * band(abs(within_plank), 2.6, 0.07, pixel);
    return Finish(colour, wood.tones[0].w, 0.0);
}

// The distance to a rectangle with rounded corners, which is negative inside it.
fn to_box(p: vec2<f32>, half: vec2<f32>, rounding: f32) -> f32 {
    let q = abs(p) - half + rounding;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - rounding;
}

fn by_place(tea_house: vec3<f32>, study: vec3<f32>, courtyard: vec3<f32>) -> vec3<f32> {
    return select(select(courtyard, study, wood.place.z < 1.5), tea_house, wood.place.z < 0.5);
}

fn to_table_edge(p: vec2<f32>) -> f32 {
    return to_box(p, vec2(max(wood.place.x + 9.5, 18.0), wood.place.y + 3.0), 3.0);
}

// A woven runner across the table, with a pale border and a row of dyed rings at each side.
fn cloth(p: vec2<f32>, to_hem: f32, pixel: f32) -> vec3<f32> {
    let dye = by_place(vec3(0.02, 0.042, 0.095), vec3(0.018, 0.055, 0.045), vec3(0.5, 0.42, 0.27));
    let pattern = by_place(vec3(0.3, 0.36, 0.42), vec3(0.3, 0.22, 0.08), vec3(0.3, 0.07, 0.04));
    let threads = (noise(p * vec2(22.0, 1.4)) + noise(p * vec2(1.4, 22.0))) * (1.0 - smoothstep(0.02, 0.09, pixel));
    let border = max(band(to_hem, -0.3, 0.07, pixel), band(to_hem, -1.2, 0.07, pixel));
    let ring = band(length(vec2(0.9 * (fract(p.x / 0.9) - 0.5), to_hem + 0.75)), 0.2, 0.07, pixel);
    return mix(dye, pattern, 0.75 * max(border, ring)) * (1.0 + 0.45 * threads + 0.35 * noise(p * 0.3));
}

// The floor far below, out of focus: flagstones, and blurred spots of light or of leaves.
fn floor_below(p: vec2<f32>) -> vec3<f32> {
    let joints = smoothstep(vec2(0.0), vec2(0.22), abs(fract(p / 4.6) - 0.5));
    let stone = by_place(vec3(0.03, 0.017, 0.011), vec3(0.007, 0.01, 0.02), vec3(0.1, 0.14, 0.06));
    let cell = floor(p / 3.1);
    let spot = 1.0 - smoothstep(0.12, 0.4, length(fract(p / 3.1) - 0.5));
    let glint = by_place(vec3(0.12, 0.045, 0.01), vec3(0.012, 0.025, 0.06), vec3(0.1, 0.16, 0.03));
    return stone * (0.65 + 0.35 * joints.x * joints.y + noise(p * 0.25)) + glint * spot * step(0.72, hash(cell));
}

fn table(p: vec2<f32>, pixel: f32) -> Finish {
    var top = planks(p, pixel);
    if wood.place.z > 1.5 {
        top = slate(vec3(p.x, 0.0, p.y) * 0.3, pixel * 0.3);
    }
    let beyond_edge = to_table_edge(p);
    top.colour *= 1.0 - 0.6 * band(beyond_edge, -1.1, 0.07, pixel) + 0.9 * band(beyond_edge, -0.22, 0.2, 0.12);
    let to_hem = abs(p.y - 0.02 * p.x) - 0.74 * wood.place.y;
    top.colour *= 1.0 - 0.5 * within(to_hem, 0.05, 0.15);
    let is_cloth = within(to_hem, 0.0, pixel);
    return Finish(mix(top.colour, cloth(p, to_hem, pixel), is_cloth), mix(top.roughness, 1.0, is_cloth), 0.0);
}

// How much of a lattice window's light falls at `p`.
fn lattice(p: vec2<f32>) -> f32 {
    let q = vec2(p.x + 0.55 * p.y + wood.place.x + 1.5, p.y - 0.22 * p.x - 2.5);
    let cell = abs(fract(q / 3.2) - 0.5) * 3.2;
    let square = max(cell.x, cell.y);
    let to_spoke = min(cell.x, cell.y) + max(0.8 - square, 0.0);
    let to_bar = min(min(1.6 - square, abs(square - 0.8)), to_spoke);
    return smoothstep(-0.08, 0.34, to_bar) * within(to_box(q, vec2(6.4, 9.6), 0.5), 0.0, 1.3);
}

// The light on the table, as a factor on the lamp's: the room's, the window's or the sun's, and a lantern's.
fn table_light(p: vec2<f32>) -> vec3<f32> {
    let beyond = length(max(abs(p) - wood.extent.xy * wood.extent.z, vec2(0.0))) - wood.shape.y * wood.extent.z;
    let far = by_place(vec3(0.42, 0.36, 0.32), vec3(0.2, 0.24, 0.36), vec3(0.6, 0.68, 0.7));
    var light = mix(vec3(0.95), far, smoothstep(0.5, 8.0, beyond));
    let leaves = smoothstep(-0.05, 0.2, noise(p * 0.33) + 0.55 * noise(p * 0.95 + 4.0));
    light += by_place(vec3(1.5, 1.1, 0.6) * lattice(p), vec3(0.55, 0.8, 1.5) * lattice(p), vec3(0.7, 0.6, 0.35) * leaves);
    for (var i = 0; i < 6; i++) {
        let prop = wood.props[i];
        let away = length(p - prop.xy);
        light += prop.w * vec3(3.0, 1.25, 0.35) / (1.0 + 0.14 * away * away);
        light *= 1.0 - 0.75 * step(0.01, prop.z) * (1.0 - smoothstep(0.6 * prop.z, 1.3 * prop.z + 0.01, away));
    }
    return light * mix(0.25, 1.0, smoothstep(-0.4, 1.3, beyond));
}

// The lamp and the room, at about the strength that the full lighting gives them.
fn plainly_lit(colour: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let lamp = lights.directional_lights[0];
    let direct = lamp.color.rgb * view.exposure * saturate(dot(normal, lamp.direction_to_light)) / 3.1416;
    return colour * (direct + vec3(0.35, 0.31, 0.29)) + 0.004;
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> FragmentOutput {
    let world = in.world_position.xyz;
    let pixel = max(length(dpdx(world)), length(dpdy(world)));
    var finish: Finish;
#ifdef PLAINLY_LIT
    var surface = pbr_input_new();
    surface.frag_coord = in.position;
    surface.N = normalize(in.world_normal);
#else
    var surface = pbr_input_from_standard_material(in, is_front);
#endif
#ifdef ONLY_TEXTURE
    let texture = f32(#{ONLY_TEXTURE});
#else
    let texture = wood.shape.x;
#endif
    let scale = wood.extent.z;
    if texture < 0.5 {
        finish = star(world, pixel);
    } else if texture < 1.5 {
        finish = plain(world, pixel);
#ifdef ONLY_TEXTURE
    } else if texture > 3.5 {
        finish = ground(texture, world, pixel);
    } else if texture > 2.5 {
        finish = table(world.xz * scale, pixel * scale);
#endif
    } else {
        finish = slate(world, pixel);
    }
    // The mesh's vertex colours hold the shade inside the dimples.
    // Multisampling can overshoot them on slivers, which would sparkle.
    let shade = clamp(in.color.rgb, vec3(0.0), vec3(1.2));
    surface.specular_occlusion *= shade.g;
    surface.material.base_color = vec4(shade * finish.colour, 1.0);
    surface.material.perceptual_roughness = finish.roughness;
    surface.material.metallic = finish.metal;
#ifdef PLAINLY_LIT
    var lit = plainly_lit(surface.material.base_color.rgb, surface.N);
#else
    var lit = apply_pbr_lighting(surface).rgb;
#endif
#ifdef ONLY_TEXTURE
    if abs(texture - 3.0) < 0.5 {
        let p = world.xz * scale;
        let beyond_edge = to_table_edge(p);
        let below = floor_below(p) * smoothstep(-1.0, 2.5, beyond_edge) * (1.0 - smoothstep(15.0, 35.0, beyond_edge));
        lit = mix(below, lit * table_light(p), within(beyond_edge, 0.0, pixel * scale));
    }
#endif
    var out: FragmentOutput;
    out.color = main_pass_post_lighting_processing(surface, vec4(lit, 1.0));
    return out;
}
