//! `mod.toml`: a mod's title, its chain of effects and the contract that it was written against.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, value::MapAccessDeserializer};

use super::{Origin, Problem, Source, folder};
use crate::level::table::{self, Mistake};
use crate::level::{printable, quoted};

pub const MANIFEST: &str = "mod.toml";
/// The version of all that `docs/modding.md` promises to a mod.
const CONTRACT: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "contract")]
    _contract: Option<IgnoredAny>,
    title: Option<String>,
    #[serde(default)]
    pub about: String,
    /// Without it, the chain is the files of `effects/` in the order of their names.
    #[serde(default, deserialize_with = "chain")]
    pub effects: Option<Vec<Effect>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub file: String,
    pub channel1: Option<String>,
    pub channel2: Option<String>,
    pub channel3: Option<String>,
}

impl Effect {
    pub fn plain(file: &str) -> Self {
        Self {
            file: file.into(),
            ..Self::default()
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        let pictures = [&self.channel1, &self.channel2, &self.channel3];
        pictures.into_iter().flatten().chain([&self.file])
    }

    /// Refuses a path that leaves the folder, and reads one as Windows users write it.
    fn tidied<E: de::Error>(mut self) -> Result<Self, E> {
        let pictures = [&mut self.channel1, &mut self.channel2, &mut self.channel3];
        for path in pictures.into_iter().flatten().chain([&mut self.file]) {
            *path = path.replace('\\', "/");
            let refuse = |cause| E::custom(format!("{}: {cause}", quoted(path)));
            folder::check_spelling(path).map_err(refuse)?;
            *path = Vec::from_iter(path.split('/').filter(|&part| part != ".")).join("/");
        }
        Ok(self)
    }
}

impl Manifest {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            contract: Option<u32>,
        }
        let explain = |mistake: Mistake| source.problem_at(mistake.spot, mistake.message);
        // Looked at first, since a newer manifest may be laid out in any way.
        let Versioned { contract } = table::parse(&source.text).map_err(explain)?;
        match contract.unwrap_or(1) {
            1..=CONTRACT => table::parse(&source.text).map_err(explain),
            other => {
                let at = source.text.find("contract").unwrap_or(0);
                let message = format!("it needs contract {other}; this Raycade has {CONTRACT}");
                Err((source.problem(at..at + "contract".len(), message))
                    .with_help("correct the number, or upgrade Raycade"))
            }
        }
    }

    pub fn of_effect(file: &str) -> Self {
        Self {
            effects: Some(vec![Effect::plain(file)]),
            ..Self::default()
        }
    }

    pub fn title(&self, origin: &Origin) -> String {
        let given = self.title.as_deref().filter(|title| !title.is_empty());
        given.map_or_else(|| origin.name(), printable)
    }
}

fn chain<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<Effect>>, D::Error> {
    let links = Vec::<Link>::deserialize(from)?;
    Ok(Some(links.into_iter().map(|link| link.0).collect()))
}

/// A path, or a table. serde's `untagged` would not say what is wrong inside the table.
struct Link(Effect);

impl<'de> Deserialize<'de> for Link {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(LinkVisitor).map(Self)
    }
}

struct LinkVisitor;

impl<'de> de::Visitor<'de> for LinkVisitor {
    type Value = Effect;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an effect's path, or a table with its `file`")
    }

    fn visit_str<E: de::Error>(self, file: &str) -> Result<Effect, E> {
        Effect::plain(file).tidied()
    }

    fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<Effect, M::Error> {
        Effect::deserialize(MapAccessDeserializer::new(table))?.tidied()
    }
}
