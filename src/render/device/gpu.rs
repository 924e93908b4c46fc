//! An open wgpu device, with helpers to create its resources. Its failures are returned as errors
//! rather than panics.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};

use glam::UVec2;

use super::{AdapterChoice, Adapters, GpuError};
use crate::files::MAX_FRAME_SIDE;
use crate::render::shader::ShaderSources;
use crate::render::unwind::catch_silently;

/// The format of an offscreen texture that keeps light above 1.
pub const FLOAT_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// The format of any other offscreen colour texture.
pub const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Exclusive use of the device, or `None` on a back end that needs no lock.
type DeviceLock<'a> = Option<MutexGuard<'a, ()>>;

/// An open device and its queue. A clone is another handle to the same device.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The device's first error. Any later ones follow from it.
    failure: Arc<OnceLock<GpuError>>,
    /// See [`Gpu::take_has_compiled`].
    has_compiled: Arc<AtomicBool>,
    /// With OpenGL only: see [`Gpu::lock_device`].
    device_lock: Option<Arc<Mutex<()>>>,
}

impl Gpu {
    /// Opens the best adapter that fits `choice`, for drawing without a window.
    pub fn headless(choice: &AdapterChoice) -> Result<Self, GpuError> {
        let adapters = Adapters::headless(choice);
        let ranked = adapters.ranked(None)?.into_iter();
        Ok(Self::open_first(ranked.map(|adapter| (adapter, ())))?.0)
    }

    /// Opens the first adapter that can be opened, and returns it with the value that it came with.
    pub fn open_first<T>(
        adapters: impl Iterator<Item = (wgpu::Adapter, T)>,
    ) -> Result<(Self, T), GpuError> {
        let mut first_failure = None;
        for (adapter, value) in adapters {
            match Self::open_adapter(adapter, wgpu::Features::empty()) {
                Ok(gpu) => return Ok((gpu, value)),
                Err(error) => first_failure.get_or_insert(error),
            };
        }
        Err(first_failure.unwrap_or(GpuError::NoAdapter(None)))
    }

    /// Opens a second, independent device on the same adapter.
    pub fn open_another(&self) -> Result<Self, GpuError> {
        Self::open_adapter(self.adapter.clone(), wgpu::Features::empty())
    }

    /// Opens a second device that lacks `features`, as that of another adapter may.
    #[cfg(test)]
    pub fn open_without(&self, features: wgpu::Features) -> Result<Self, GpuError> {
        Self::open_adapter(self.adapter.clone(), features)
    }

    fn open_adapter(adapter: wgpu::Adapter, unwanted: wgpu::Features) -> Result<Self, GpuError> {
        let wanted = wgpu::Features::TIMESTAMP_QUERY
            | wgpu::Features::VERTEX_WRITABLE_STORAGE
            | wgpu::Features::FLOAT32_FILTERABLE;
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & (wanted - unwanted),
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
            device_lock: (adapter.get_info().backend == wgpu::Backend::Gl).then(Arc::default),
            adapter,
            device,
            queue,
            failure,
            has_compiled: Arc::default(),
        })
    }

    /// Whether the two are handles to the same device.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.failure, &other.failure)
    }

    /// Returns a lock to hold while a second thread may use the device. OpenGL serves one thread at
    /// a time, and wgpu panics if the other has to wait for a whole compile.
    pub fn lock_device(&self) -> DeviceLock<'_> {
        let lock = self.device_lock.as_deref();
        lock.map(|lock| lock.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Like [`Self::lock_device`], but returns `None` rather than wait.
    pub fn try_lock_device(&self) -> Option<DeviceLock<'_>> {
        match self.device_lock.as_deref().map(Mutex::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            locked => Some(locked.and_then(Result::ok)),
        }
    }

    /// Whether the adapter is a software renderer, such as lavapipe.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Whether a sampler can filter a texture of 32-bit floats. With OpenGL it often cannot.
    pub fn filters_floats(&self) -> bool {
        (self.device.features()).contains(wgpu::Features::FLOAT32_FILTERABLE)
    }

    /// Whether a render pass can draw on a texture of `format`. With OpenGL, not all can.
    pub fn can_draw_on(&self, format: wgpu::TextureFormat) -> bool {
        let features = self.adapter.get_texture_format_features(format);
        (features.allowed_usages).contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
    }

    pub fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Returns the largest width or height of a frame, in pixels.
    pub fn max_frame_side(&self) -> u32 {
        self.max_texture_side().min(MAX_FRAME_SIDE)
    }

    /// Fails if anything has gone wrong on the device so far.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Marks the device as failed. Returns its first failure, which may be an earlier one.
    pub fn fail(&self, cause: impl ToString) -> GpuError {
        self.failure.get_or_init(|| GpuError::failed(cause)).clone()
    }

    /// Waits until all submitted work is done.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.wait_for(None)
    }

    /// Waits until one submission is done, or with `None` all of them.
    pub fn wait_for(
        &self,
        submission_index: Option<wgpu::SubmissionIndex>,
    ) -> Result<(), GpuError> {
        let wait = wgpu::PollType::Wait {
            submission_index,
            timeout: None,
        };
        // wgpu panics if the device is lost while it is waited for.
        match catch_silently(|| self.device.poll(wait)) {
            Ok(polled) => self.check().and(polled.map(drop).map_err(GpuError::failed)),
            Err(cause) => Err(self.fail(cause)),
        }
    }

    pub(in crate::render) fn note_compile(&self) {
        self.has_compiled.store(true, Ordering::Relaxed);
    }

    /// Whether a pass of the raycaster has been compiled since this was last called. That makes a
    /// frame slow through no fault of the device.
    pub fn take_has_compiled(&self) -> bool {
        self.has_compiled.swap(false, Ordering::Relaxed)
    }

    /// Waits for the device, and calls `reader` with the contents of a `MAP_READ` buffer.
    pub(in crate::render) fn read<T>(
        &self,
        buffer: &wgpu::Buffer,
        reader: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, GpuError> {
        // A failure to map is reported by `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.finish()?;
        let result = reader(&buffer.get_mapped_range(..).map_err(GpuError::failed)?);
        buffer.unmap();
        Ok(result)
    }

    /// Creates a 2D texture, or with `pages` an array of that many layers. `what` names it in
    /// errors.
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

    /// Creates an offscreen texture that can be drawn on, sampled and read back.
    pub fn canvas(&self, size: UVec2) -> Result<wgpu::TextureView, GpuError> {
        self.canvas_in(PICTURE_FORMAT, size)
    }

    /// Like [`Self::canvas`], in any format.
    pub(in crate::render) fn canvas_in(
        &self,
        format: wgpu::TextureFormat,
        size: UVec2,
    ) -> Result<wgpu::TextureView, GpuError> {
        use wgpu::TextureUsages as Usage;
        let usage = Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_SRC;
        self.texture("the frame", size, None, format, usage)
    }

    /// Compiles a module from stock shader files only.
    pub(in crate::render) fn stock_module(
        &self,
        label: &str,
        sources: &ShaderSources,
    ) -> wgpu::ShaderModule {
        (self.device).create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(label),
            source: wgpu::ShaderSource::Wgsl(sources.stock_text().into()),
        })
    }

    /// Writes a rectangle of texels. `origin` is the column, row and page of the first.
    /// The rows of `texels` may be padded, all by the same amount.
    pub(in crate::render) fn write_texels(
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

    pub(in crate::render) fn bilinear_sampler(&self, at_edges: wgpu::AddressMode) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: at_edges,
            address_mode_v: at_edges,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    /// Creates a buffer that holds `items`.
    pub(in crate::render) fn buffer_of(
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

    pub(in crate::render) fn buffer(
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

pub(in crate::render) fn extent(size: UVec2, pages: u32) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: pages,
    }
}
