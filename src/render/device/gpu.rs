//! An open device, whose failures come back as errors rather than panics.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};

use glam::UVec2;

use super::raster::PICTURE_FORMAT;
use super::{AdapterChoice, Adapters};
use crate::level::MAX_FRAME_SIDE;
use crate::mods::Problem;
use crate::render::shader::Recipe;
use crate::render::unwind::caught;

const INSTALL_A_DRIVER: &str = if cfg!(target_os = "linux") {
    "Install your card's Vulkan driver, or `mesa-vulkan-drivers`, which also works with no card."
} else {
    "Install or update your card's driver."
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter{} can run compute shaders. {INSTALL_A_DRIVER} \
         `raycade --terminal`, `raycade shot --renderer cpu` of a first-person level, \
         `raycade bench` and `raycade check` work without one.",
        .0.map(|backend| format!(" on the {backend} back end")).unwrap_or_default()
    )]
    NoAdapter(Option<wgpu::Backend>),
    #[error("no adapter's name contains `{0}`. These are here:\n  {list}", list = .1.join("\n  "))]
    NoSuchAdapter(String, Vec<String>),
    #[error("{what} is {}x{}, and this adapter's limit is {limit} a side", size.x, size.y)]
    TooLarge {
        what: &'static str,
        size: UVec2,
        limit: u32,
    },
    #[error("the graphics device failed: {0}")]
    Failed(String),
    /// The device itself is sound.
    #[error(transparent)]
    Mod(#[from] Problem),
}

impl GpuError {
    pub(super) fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

type Turn<'a> = Option<MutexGuard<'a, ()>>;

/// Cloning gives another handle to the same device.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong; all after it are its consequences.
    failure: Arc<OnceLock<GpuError>>,
    /// With OpenGL only: see [`Gpu::take_turn`].
    turn: Option<Arc<Mutex<()>>>,
}

impl Gpu {
    pub fn headless(choice: &AdapterChoice) -> Result<Self, GpuError> {
        Self::open(&Adapters::headless(choice), None)
    }

    /// Opens the best adapter that can be opened.
    pub fn open(adapters: &Adapters, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let mut first_failure = None;
        for adapter in adapters.ranked(surface)? {
            match Self::open_adapter(adapter) {
                Ok(gpu) => return Ok(gpu),
                Err(error) => first_failure.get_or_insert(error),
            };
        }
        Err(first_failure.unwrap_or(GpuError::NoAdapter(None)))
    }

    /// Another device of the same adapter.
    pub fn twin(&self) -> Result<Self, GpuError> {
        Self::open_adapter(self.adapter.clone())
    }

    fn open_adapter(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let wanted = wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::VERTEX_WRITABLE_STORAGE;
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wanted,
            // The default limits stop short of a 4K frame on some back ends.
            required_limits: adapter.limits(),
            ..Default::default()
        });
        let (device, queue) = pollster::block_on(request).map_err(GpuError::failed)?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| GpuError::failed(error));
        }));
        device.set_device_lost_callback(move |_, cause| {
            on_loss.get_or_init(|| GpuError::failed(format!("it was lost ({cause})")));
        });
        Ok(Self {
            turn: (adapter.get_info().backend == wgpu::Backend::Gl).then(Arc::default),
            adapter,
            device,
            queue,
            failure,
        })
    }

    /// Whether the two are handles to the same device.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.failure, &other.failure)
    }

    /// To be held while a second thread may use the device. OpenGL serves one at a time, and wgpu
    /// panics if the other has to wait for a whole compile.
    pub fn take_turn(&self) -> Turn<'_> {
        let turn = self.turn.as_deref();
        turn.map(|turn| turn.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The same, unless that would mean waiting.
    pub fn try_turn(&self) -> Option<Turn<'_>> {
        match self.turn.as_deref().map(Mutex::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            locked => Some(locked.and_then(Result::ok)),
        }
    }

    /// Whether the CPU is standing in for a GPU.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn max_frame_side(&self) -> u32 {
        self.max_texture_side().min(MAX_FRAME_SIDE)
    }

    /// Fails if anything has gone wrong on the device so far.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Waits until all submitted work is done.
    pub fn finish(&self) -> Result<(), GpuError> {
        // wgpu panics if the device is lost while it is waited for.
        match caught(|| self.device.poll(wgpu::PollType::wait_indefinitely())) {
            Ok(polled) => self.check().and(polled.map(drop).map_err(GpuError::failed)),
            Err(cause) => Err((self.failure.get_or_init(|| GpuError::failed(cause))).clone()),
        }
    }

    /// Waits for the device, and shows `reader` what is then in a buffer made for reading.
    pub(super) fn read<T>(
        &self,
        buffer: &wgpu::Buffer,
        reader: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, GpuError> {
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.finish()?;
        let result = reader(&buffer.get_mapped_range(..).map_err(GpuError::failed)?);
        buffer.unmap();
        Ok(result)
    }

    pub(in crate::render) fn texture(
        &self,
        what: &'static str,
        size: UVec2,
        pages: Option<u32>,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Result<wgpu::TextureView, GpuError> {
        let limit = self.max_texture_side();
        if size.max_element() > limit {
            return Err(GpuError::TooLarge { what, size, limit });
        }
        // OpenGL fixes a texture's kind when it is made, and would guess it from the page count.
        let dimension = pages.map(|_| wgpu::TextureViewDimension::D2Array);
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(what),
            size: extent(size, pages.unwrap_or(1)),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: dimension,
        });
        self.check()?;
        Ok(texture.create_view(&wgpu::TextureViewDescriptor {
            dimension,
            ..Default::default()
        }))
    }

    /// A texture that can be drawn on, sampled and read back.
    pub(in crate::render) fn canvas(&self, size: UVec2) -> Result<wgpu::TextureView, GpuError> {
        use wgpu::TextureUsages as Usage;
        let usage = Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_SRC;
        self.texture("the frame", size, None, PICTURE_FORMAT, usage)
    }

    pub(super) fn stock_module(&self, label: &str, recipe: &Recipe) -> wgpu::ShaderModule {
        (self.device).create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(label),
            source: wgpu::ShaderSource::Wgsl(recipe.stock_text().into()),
        })
    }

    /// Writes a rectangle of four-byte texels. `origin` is the column, row and page of its first.
    /// The rows may have room to spare at their ends.
    pub(super) fn write_texels(
        &self,
        to: &wgpu::TextureView,
        origin: [u32; 3],
        size: UVec2,
        texels: &[u8],
    ) {
        let [x, y, z] = origin;
        let destination = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z },
            ..to.texture().as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(texels.len() as u32 / size.y),
            ..Default::default()
        };
        (self.queue).write_texture(destination, texels, layout, extent(size, 1));
    }

    pub(super) fn bilinear_sampler(&self, at_edges: wgpu::AddressMode) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: at_edges,
            address_mode_v: at_edges,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    pub(super) fn buffer_of(
        &self,
        what: &str,
        items: &[impl bytemuck::Pod],
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        let bytes = bytemuck::cast_slice(items);
        let buffer = self.buffer(what, bytes.len(), usage | wgpu::BufferUsages::COPY_DST);
        self.queue.write_buffer(&buffer, 0, bytes);
        buffer
    }

    pub(super) fn buffer(
        &self,
        what: &str,
        bytes: usize,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(what),
            size: bytes as u64,
            usage,
            mapped_at_creation: false,
        })
    }
}

pub(super) fn extent(size: UVec2, pages: u32) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: pages,
    }
}
