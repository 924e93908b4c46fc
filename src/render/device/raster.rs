//! What the GPU's render passes share: the viewport that a pass draws on, and the creation of a
//! pipeline for a target's format.

use glam::UVec2;
use wgpu::TextureFormat;

use super::Gpu;
use crate::scene::Colour;

/// A rectangle of a texture's pixels, which is never empty.
#[derive(Clone, Copy)]
pub struct Viewport<'a> {
    pub texture: &'a wgpu::Texture,
    /// The top left corner, in pixels.
    pub corner: UVec2,
    pub size: UVec2,
}

impl<'a> Viewport<'a> {
    pub fn whole(texture: &'a wgpu::Texture) -> Self {
        Self {
            texture,
            corner: UVec2::ZERO,
            size: UVec2::new(texture.width(), texture.height()),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.size == Self::whole(self.texture).size
    }

    /// Begins a pass that draws here, after filling the whole texture with `clear` if there is one.
    pub(in crate::render) fn begin<'e>(
        &self,
        encoder: &'e mut wgpu::CommandEncoder,
        clear: Option<wgpu::Color>,
        stencil: Option<&wgpu::TextureView>,
    ) -> wgpu::RenderPass<'e> {
        let mut pass = begin(encoder, &level_view(self.texture, 0, 0), clear, stencil);
        let (corner, size) = (self.corner.as_vec2(), self.size.as_vec2());
        pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
        pass.set_scissor_rect(self.corner.x, self.corner.y, self.size.x, self.size.y);
        pass
    }
}

/// Returns a view of one mip level of one layer of `texture`, to draw on.
pub fn level_view(texture: &wgpu::Texture, level: u32, layer: u32) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2),
        base_mip_level: level,
        mip_level_count: Some(1),
        base_array_layer: layer,
        array_layer_count: Some(1),
        ..Default::default()
    })
}

/// Begins a pass that draws on all of `onto`, after filling it with `clear` if there is one.
pub fn begin<'e>(
    encoder: &'e mut wgpu::CommandEncoder,
    onto: &wgpu::TextureView,
    clear: Option<wgpu::Color>,
    stencil: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'e> {
    let stencil = stencil.map(|view| wgpu::RenderPassDepthStencilAttachment {
        view,
        depth_ops: None,
        stencil_ops: Some(wgpu::Operations {
            load: wgpu::LoadOp::Clear(0),
            store: wgpu::StoreOp::Discard,
        }),
    });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: onto,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
                store: wgpu::StoreOp::Store,
            },
        })],
        depth_stencil_attachment: stencil,
        ..Default::default()
    })
}

/// Returns the clear value that makes a texture of `format` show the sRGB `colour`.
pub fn clear_colour(colour: Colour, format: TextureFormat) -> wgpu::Color {
    let [r, g, b, a] = colour.map(|channel| f64::from(channel) / 255.0);
    let [r, g, b] = [r, g, b].map(|level| match level {
        _ if !takes_linear(format) => level,
        ..=0.04045 => level / 12.92,
        _ => ((level + 0.055) / 1.055).powf(2.4),
    });
    wgpu::Color { r, g, b, a }
}

fn takes_linear(format: TextureFormat) -> bool {
    format.has_srgb_suffix()
}

/// The description of a render pipeline that draws triangle strips onto textures of one format.
pub struct Program<'a> {
    /// The modules of the vertex shader and of the fragment shader.
    pub modules: [&'a wgpu::ShaderModule; 2],
    pub format: TextureFormat,
    pub blend: Option<wgpu::BlendState>,
    /// `None` derives the layout from the shaders.
    pub layout: Option<&'a wgpu::PipelineLayout>,
    /// The layout of the per-instance vertex buffer, if there is one.
    pub instances: Option<wgpu::VertexBufferLayout<'a>>,
}

impl Program<'_> {
    /// Creates the pipeline with the named vertex and fragment entry points.
    pub fn pipeline(
        &self,
        gpu: &Gpu,
        [vertex, fragment]: [&str; 2],
        depth_stencil: Option<wgpu::DepthStencilState>,
    ) -> wgpu::RenderPipeline {
        // A mod's shaders never draw on a linear target, so they need not declare this constant.
        let linear = takes_linear(self.format).then_some(("TARGET_TAKES_LINEAR", 1.0));
        let compilation_options = wgpu::PipelineCompilationOptions {
            constants: linear.as_slice(),
            ..Default::default()
        };
        (gpu.device).create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: self.layout,
            vertex: wgpu::VertexState {
                module: self.modules[0],
                entry_point: Some(vertex),
                compilation_options: compilation_options.clone(),
                buffers: std::slice::from_ref(&self.instances),
            },
            fragment: Some(wgpu::FragmentState {
                module: self.modules[1],
                entry_point: Some(fragment),
                compilation_options,
                targets: &[Some(wgpu::ColorTargetState {
                    blend: self.blend,
                    ..self.format.into()
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
