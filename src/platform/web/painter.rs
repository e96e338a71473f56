//! Draws egui's triangles straight into the page's canvas. Bevy's renderer, with its shader
//! compiler, would be a third of the download and most of the start.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiOutput, EguiRenderOutput, PrimaryEguiContext, input::WindowToEguiContextMap,
    output::process_output_system, run_egui_context_pass_loop_system,
};
use egui_glow::{Painter, glow};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};

use super::host;
use crate::app::FramesDrawn;

pub const CANVAS: &str = "#game";

struct Surface {
    canvas: HtmlCanvasElement,
    context: WebGl2RenderingContext,
    painter: Painter,
    /// The size of the window in pixels, and the share of it that the drawing buffer has.
    fitted: (UVec2, f32),
}

impl Surface {
    fn open() -> Result<Self, String> {
        let find = || web_sys::window()?.document()?.query_selector(CANVAS).ok()?;
        let canvas: HtmlCanvasElement = find().ok_or("the page has no canvas")?.unchecked_into();
        let options = WebGlContextAttributes::new();
        options.set_alpha(false);
        options.set_depth(false);
        // Shapes smooth their own edges, so multisampling would only cost time.
        options.set_antialias(false);
        let context = canvas.get_context_with_context_options("webgl2", &options).ok().flatten();
        let context: WebGl2RenderingContext =
            context.ok_or("the canvas has no WebGL2 context")?.unchecked_into();
        #[expect(clippy::arc_with_non_send_sync, reason = "the painter asks for an `Arc`")]
        let gl = Arc::new(glow::Context::from_webgl2_context(context.clone()));
        let painter = Painter::new(gl, "", None, false).map_err(|error| error.to_string())?;
        Ok(Self { canvas, context, painter, fitted: (UVec2::ZERO, 1.0) })
    }

    /// Returns the buffer's share of the window, since browsers give a very large one less.
    fn fit(&mut self, window: UVec2) -> f32 {
        // Setting either side allocates a new buffer, even at the same size.
        if self.fitted.0 != window {
            let given = self.resize(window);
            let share = (given.as_vec2() / window.as_vec2()).min_element().clamp(0.1, 1.0);
            if given != window {
                self.resize((window.as_vec2() * share).as_uvec2());
            }
            self.fitted = (window, share);
        }
        self.fitted.1
    }

    fn resize(&self, size: UVec2) -> UVec2 {
        self.canvas.set_width(size.x);
        self.canvas.set_height(size.y);
        IVec2::new(self.context.drawing_buffer_width(), self.context.drawing_buffer_height())
            .as_uvec2()
    }
}

/// In place of `EguiPlugin`, which is mostly input that the game withholds from egui.
pub fn plugin(app: &mut App) {
    app.init_resource::<FramesDrawn>()
        .init_resource::<WindowToEguiContextMap>()
        .add_systems(PreStartup, spawn_context)
        .add_systems(
            PostUpdate,
            (
                run_egui_context_pass_loop_system,
                process_output_system,
                open.run_if(run_once),
                paint,
            )
                .chain(),
        );
}

fn spawn_context(
    mut commands: Commands,
    window: Single<Entity, With<PrimaryWindow>>,
    mut windows: ResMut<WindowToEguiContextMap>,
) {
    // The pointer's shape goes to the context's window.
    windows.context_to_window.insert(commands.spawn(PrimaryEguiContext).id(), *window);
}

/// As late as can be, so that the browser readies its graphics while the game starts.
fn open(world: &mut World) {
    match Surface::open() {
        Ok(surface) => world.insert_non_send(surface),
        Err(problem) => {
            host::crashed(&problem);
            world.write_message(AppExit::error());
        }
    }
}

fn paint(
    mut surface: If<NonSendMut<Surface>>,
    window: Single<&Window, With<PrimaryWindow>>,
    context: Single<(&mut EguiRenderOutput, &EguiOutput)>,
    frames: Res<FramesDrawn>,
) {
    let share = surface.fit(window.physical_size().max(UVec2::ONE));
    let Surface { canvas, painter, .. } = &mut **surface;
    let size = [canvas.width(), canvas.height()];
    let (mut drawn, output) = context.into_inner();
    let EguiRenderOutput { paint_jobs, textures_delta } = &mut *drawn;
    painter.paint_and_update_textures(
        size,
        share * output.pixels_per_point,
        paint_jobs,
        textures_delta,
    );
    frames.count_one();
}
