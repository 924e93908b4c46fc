//! Tests that every stock shader and built-in mod translates to HLSL and MSL, as wgpu does on
//! Direct3D 12 and Metal. Microsoft's and Apple's own compilers are not run.

use naga::back::pipeline_constants::process_overrides;
use naga::back::{hlsl, msl};
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::files::builtin::STOCK;
use crate::mods::{self, Mod, Origin};
use crate::render::batch;
use crate::render::batch::ModdedBatch;
use crate::render::device::{FLOAT_FORMAT, PICTURE_FORMAT};
use crate::render::mod_program::Mipmapper;
use crate::render::present::Presenter;
use crate::render::raycast::gpu::grade::GradePass;
use crate::render::raycast::gpu::pipelines::Constants;
use crate::render::raycast::gpu::{ModdedRaycaster, WorkgroupSizes};
use crate::render::shader::{EffectShader, ShaderSources};

fn assert_portable(name: &str, module: &naga::Module) {
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
    let info = validator.validate(module).expect(name);
    assert!(!module.entry_points.is_empty(), "{name}");
    let (module, info) = process_overrides(module, &info, None, &Default::default()).expect(name);

    // The default is shader model 5.1, which is all that FXC takes.
    let (options, pipeline) = (hlsl::Options::default(), hlsl::PipelineOptions::default());
    let mut text = String::new();
    let written = hlsl::Writer::new(&mut text, &options, &pipeline).write(&module, &info, None);
    for entry_point in written.expect(name).entry_point_names {
        assert!(text.contains(&entry_point.expect(name)), "{name} as HLSL");
    }

    // The Metal version of macOS 11, the first release for Apple's Arm processors.
    let options = msl::Options {
        lang_version: (2, 3),
        ..Default::default()
    };
    let (text, written) =
        msl::write_string(&module, &info, &options, &Default::default()).expect(name);
    for entry_point in written.entry_point_names {
        assert!(text.contains(&entry_point.expect(name)), "{name} as MSL");
    }
}

#[test]
fn every_stock_shader_can_be_written_as_hlsl_and_msl() {
    let mut source_sets = vec![
        ShaderSources::of(&["effect/full_screen.wgsl"]),
        Mipmapper::sources(),
    ];
    for (is_hdr, format) in [(false, PICTURE_FORMAT), (true, FLOAT_FORMAT)] {
        source_sets.extend([
            batch::pipelines::sources(format, &Default::default()),
            Presenter::sources(is_hdr),
            GradePass::sources(is_hdr),
        ]);
    }
    for mut constants in Constants::samples() {
        for sizes in [WorkgroupSizes::HARDWARE, WorkgroupSizes::SOFTWARE] {
            constants.sizes = sizes.for_quality(constants.quality);
            let mut sources = constants.sources(None);
            if constants.quality == crate::render::Quality::Standard {
                sources
                    .files
                    .push(crate::bench::baselines::gpu::PER_PIXEL.file);
            }
            source_sets.push(sources);
        }
    }
    for sources in &source_sets {
        let module = naga::front::wgsl::parse_str(&sources.stock_text()).unwrap();
        assert_portable(&sources.files.join(" "), &module);
    }
    // The watchdog and the effects' files are only compiled into mods, which the next test covers.
    for file in STOCK
        .keys()
        .filter_map(|path| path.strip_prefix("shaders/"))
    {
        let is_written = source_sets
            .iter()
            .any(|sources| sources.files.contains(&file));
        assert!(
            is_written
                || ["loop_watchdog.wgsl", "manual_filter.wgsl"].contains(&file)
                || file.starts_with("effect/"),
            "{file} is left out"
        );
    }
}

#[test]
fn every_built_in_mod_can_be_written_as_hlsl_and_msl() {
    let no_own_mods = tempfile::tempdir().unwrap();
    let listings = mods::list(no_own_mods.path());
    let built_in = listings.iter().map(|listing| Origin::of_id(&listing.id));
    // The last two use every name of their contracts.
    let others = [
        "assets/starter",
        "tests/formats/v1/mod",
        "tests/formats/v2/mod",
    ]
    .map(|path| Origin::Folder(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)));
    for origin in built_in.chain(others) {
        let own = Mod::read(&origin).unwrap();
        let mut modules = Vec::new();
        for effect in &own.effects {
            modules.extend([true, false].map(|it| EffectShader::new(effect, it).unwrap().module));
        }
        if let Some(hooks) = ModdedRaycaster::hooks_of(&own).unwrap() {
            modules.extend(Constants::samples().map(|it| {
                it.sources(Some(&hooks))
                    .compile_with(&hooks.replacements)
                    .unwrap()
            }));
        }
        if let Some(hooks) = ModdedBatch::hooks_of(&own).unwrap() {
            modules.push(ModdedBatch::translate(&hooks, FLOAT_FORMAT).unwrap());
        }
        assert!(!modules.is_empty(), "{}", own.title);
        for module in &modules {
            assert_portable(&own.title, module);
        }
    }
}
