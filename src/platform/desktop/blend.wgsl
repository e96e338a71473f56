// Stands in for bevy_egui's shader, with the same bindings and entry points. egui's colours are
// premultiplied in gamma space but the target blends in linear light, which leaves a dark seam
// wherever a smooth edge lies on a light colour.

struct ToClip {
    scale: vec2f,
    shift: vec2f,
}

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) paint: vec4f,
    @location(1) glyph: vec2f,
}

@group(0) @binding(0) var<uniform> to_clip: ToClip;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

@vertex
fn vs_main(@location(0) point: vec2f, @location(1) glyph: vec2f, @location(2) paint: vec4f) -> Corner {
    return Corner(vec4f(point * to_clip.scale + to_clip.shift, 0.0, 1.0), paint, glyph);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4f {
    // On a triangle's very edge the colour can be interpolated to just below zero.
    let paint = saturate(corner.paint);
    let srgb = min(paint.rgb / max(paint.a, 0.0001), vec3f(1.0));
    // sRGB's curve to within half a step of 255. A power would cost a software renderer dearly.
    let light = srgb * (0.06494615 + srgb * (0.18565914 + srgb * (2.1004184
        + srgb * (-3.1908253 + srgb * (2.78728869 - srgb * 0.94903864)))));
    // The only texture is the white glyph atlas, so its alpha says it all.
    let cover = paint.a * textureSample(atlas, atlas_sampler, corner.glyph).a;
    // Bent so that light on dark and dark on light both look as if blended in gamma space.
    let brightness = max(srgb.r, max(srgb.g, srgb.b));
    let alpha = mix(cover * (2.0 - cover), cover * cover, brightness);
    return vec4f(light * alpha, alpha);
}
