// A glass marble. The standard lighting gives the reflections; this adds what is seen through it.

#import bevy_pbr::{
    forward_io::{VertexOutput, FragmentOutput},
    mesh_functions::get_world_from_local,
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
}

struct Glass {
    body: vec4<f32>,
    swirl: vec4<f32>,
    towards_light: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<uniform> glass: Glass;

const REFRACTIVE_INDEX: f32 = 1.42;
const STEPS: i32 = 8;
const TWIST: f32 = 3.0;

// Which side of the twisted ribbon `p` lies on, and how far across the ribbon it is.
fn ribbon(p: vec3<f32>) -> vec2<f32> {
    let twist = TWIST * p.y;
    let normal = vec2(cos(twist), sin(twist));
    return vec2(dot(p.xz, normal), dot(p.xz, vec2(-normal.y, normal.x)));
}

// The ribbon's colour and cover along a chord of the unit sphere, in the marble's own frame.
fn swirl(entry: vec3<f32>, chord: vec3<f32>, light: vec3<f32>) -> vec4<f32> {
    var seen = vec4(0.0);
    var before = ribbon(entry).x;
    for (var i = 1; i <= STEPS; i++) {
        let now = ribbon(entry + chord * f32(i) / f32(STEPS)).x;
        if before * now < 0.0 {
            let depth = (f32(i) - now / (now - before)) / f32(STEPS);
            let hit = entry + chord * depth;
            let across = ribbon(hit).y / max(0.47 * (1.0 - 2.1 * hit.y * hit.y), 0.001);
            let sheet = vec3(cos(TWIST * hit.y), 0.0, sin(TWIST * hit.y));
            let cover = (1.0 - smoothstep(0.72, 1.0, abs(across))) * smoothstep(0.0, 0.035, abs(now - before));
            let facing = abs(dot(sheet, light));
            let stripe = smoothstep(0.1, 0.7, abs(across));
            let pigment = mix(mix(glass.body.rgb, glass.swirl.rgb, 0.12), glass.swirl.rgb, stripe);
            // The deeper it lies, the more the glass in front tints it.
            let colour = pigment * mix(vec3(1.0), glass.body.rgb, 0.3 + 0.85 * depth) * (0.5 + 0.55 * facing + 0.25 * dot(hit, light));
            seen += (1.0 - seen.a) * cover * 0.85 * vec4(colour, 1.0);
        }
        before = now;
    }
    return seen;
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> FragmentOutput {
    let surface = pbr_input_from_standard_material(in, is_front);
    let normal = surface.N;
    let light = glass.towards_light.xyz;
    let facing = saturate(dot(normal, surface.V));
    let inward = refract(-surface.V, normal, 1.0 / REFRACTIVE_INDEX);
    let chord = inward * -2.0 * dot(normal, inward);

    // A ball is a lens: light pools on the side away from the lamp, and the lit side stays deep.
    let sideways = normal - surface.V * facing;
    let pool_centre = -0.62 * normalize(light - surface.V * dot(light, surface.V) + vec3(0.0, 1e-3, 0.0));
    let pool = exp(-3.4 * dot(sideways - pool_centre, sideways - pool_centre));
    let deep = glass.body.rgb * (0.35 + 0.65 * glass.body.rgb);
    var inside = deep * (0.2 + 0.36 * facing * facing) + mix(glass.body.rgb, vec3(1.0, 0.85, 0.6), 0.05) * 1.3 * pool;

    let model = get_world_from_local(in.instance_index);
    let to_local = transpose(mat3x3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz)));
    let core = swirl(to_local * normal, to_local * chord, to_local * light);
    inside = inside * (1.0 - core.a) + core.rgb;
    inside *= mix(0.28, 1.0, smoothstep(0.12, 0.6, facing));

    var out: FragmentOutput;
    out.color = main_pass_post_lighting_processing(surface, vec4(inside + apply_pbr_lighting(surface).rgb, 1.0));
    return out;
}
