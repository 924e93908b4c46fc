//! The settings as a TOML file that people edit. A mistake costs only its own line, and saving
//! touches only the lines that changed.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::vault::{Flaw, Format};
use super::{Action, Binding, Control, Key, Pad, Range, Setting, Settings};
use crate::level::{quoted, text};

const VERSION: i64 = 1;
const CONTROLS: &str = "controls";
/// A file with more lines that are not TOML has been damaged rather than mistyped.
const MAX_BROKEN_LINES: usize = 10;

pub struct SettingsFile {
    document: DocumentMut,
    /// About the lines that are not TOML. They are comments in the document.
    complaints: Vec<String>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let stock = Settings::default();
        let mut text =
            format!("# Raycade's settings. The menu changes them too.\nversion = {VERSION}\n");
        for &setting in Setting::ALL {
            let definition = setting.define();
            let (name, help, range) =
                (definition.name, definition.help, expected(definition.range));
            text += &format!(
                "\n# {help} Takes {range}.\n{name} = {}\n",
                written(&stock, setting)
            );
        }
        text += &format!("\n# Up to two keys and a pad control for each action.\n[{CONTROLS}]\n");
        for &action in Action::ALL {
            let binding = written_binding(stock.bindings.of(action));
            text += &format!("{} = {binding}\n", action.define().name);
        }
        Self {
            document: text.parse().expect("the stock settings are TOML"),
            complaints: Vec::new(),
        }
    }
}

impl Format for SettingsFile {
    const FILE: &'static str = "settings.toml";
    const IS_RESET_BY_DELETING: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let text = text::normalised(bytes);
        if text.contains('\0') {
            return Err(Flaw::Damaged("it is not text".into()));
        }
        let file = parse_leniently(text).ok_or(Flaw::Damaged("it is not TOML".into()))?;
        match find(file.document.as_table(), "version").and_then(Item::as_integer) {
            Some(version) if version > VERSION => Err(Flaw::Newer(version as u64)),
            _ if file.document.is_empty() => Err(Flaw::Damaged("it holds no setting".into())),
            _ => Ok(file),
        }
    }

    fn encode(&self) -> Vec<u8> {
        self.document.to_string().into()
    }

    fn is_flawless(&self) -> bool {
        self.complaints.is_empty()
    }
}

/// Turns each line that is not TOML into a comment. `None` if there are too many.
fn parse_leniently(mut text: String) -> Option<SettingsFile> {
    let mut complaints = Vec::new();
    while complaints.len() <= MAX_BROKEN_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => {
                return Some(SettingsFile {
                    document,
                    complaints,
                });
            }
            Err(error) => error,
        };
        // An unclosed bracket shows only further down, so the culprit is the first line that is
        // wrong on its own, if that comes sooner.
        let noticed = text::line_at(&text, error.span()?.start);
        let is_whole =
            |line: &str| line.contains('=') && !line.trim_end().ends_with(['[', '{', ',']);
        let is_broken = |line: &str| is_whole(line) && line.parse::<DocumentMut>().is_err();
        let sooner = text.lines().take(noticed).position(is_broken);
        let number = sooner.map_or(noticed, |index| index + 1);
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let line = lines.get_mut(number - 1)?;
        let (shown, cause) = (quoted(line.trim()), error.message());
        complaints.push(format!("line {number}, {shown}, is ignored: {cause}"));
        *line = format!("# Not understood: {}", line.replace(char::is_control, " "));
        text = lines.join("\n") + "\n";
    }
    None
}

impl SettingsFile {
    /// The settings, with the stock value wherever the file has no good one, and what is wrong.
    pub fn read(&self) -> (Settings, Vec<String>) {
        let (mut settings, mut complaints) = (Settings::default(), self.complaints.clone());
        let mut note = |name: &str, outcome: Result<(), String>| {
            let complaint = outcome
                .err()
                .map(|cause| format!("{} is ignored: {cause}", quoted(name)));
            complaints.extend(complaint);
        };
        for (name, item) in self.document.iter() {
            match (name.to_ascii_lowercase().as_str(), item.as_table_like()) {
                ("version", _) => {}
                (CONTROLS, Some(controls)) => (controls.iter())
                    .for_each(|(name, item)| note(name, read_binding(name, item, &mut settings))),
                _ => note(name, read_setting(name, item, &mut settings)),
            }
        }
        (settings, complaints)
    }

    pub fn write_changes(&mut self, old: &Settings, new: &Settings) {
        let top = self.document.as_table_mut();
        if find(top, "version").is_none() {
            put(top, "version", VERSION.into());
        }
        for &setting in Setting::ALL
            .iter()
            .filter(|&&one| old.get(one) != new.get(one))
        {
            put(top, setting.define().name, written(new, setting));
        }
        let differs = |&&action: &&Action| old.bindings.of(action) != new.bindings.of(action);
        for &action in Action::ALL.iter().filter(differs) {
            let controls = slot(top, CONTROLS);
            if !controls.is_table_like() {
                *controls = Item::Table(Table::new());
            }
            if let Some(controls) = controls.as_table_like_mut() {
                put(
                    controls,
                    action.define().name,
                    written_binding(new.bindings.of(action)),
                );
            }
        }
    }
}

fn read_setting(name: &str, item: &Item, settings: &mut Settings) -> Result<(), String> {
    let mut all = Setting::ALL.iter().copied();
    let setting = all.find(|one| one.define().name.eq_ignore_ascii_case(name));
    let setting = setting.ok_or("there is no such setting")?;
    let range = setting.define().range;
    let number = item
        .as_float()
        .or(item.as_integer().map(|whole| whole as f64));
    let within = |[least, most]: [f64; 2]| number.filter(|one| (least..=most).contains(one));
    let value = match range {
        Range::Switch => item.as_bool().map(f64::from),
        Range::Number([least, most, _], _) => within([least, most]),
        Range::Rate => within(Range::RATES).or(within([0.0; 2])),
        Range::Choice(_) => {
            let is_chosen = item
                .as_str()
                .is_some_and(|name| settings.choose(setting, name));
            is_chosen.then(|| settings.get(setting))
        }
    };
    settings.set(
        setting,
        value.ok_or(format!("it takes {}", expected(range)))?,
    );
    Ok(())
}

fn read_binding(name: &str, item: &Item, settings: &mut Settings) -> Result<(), String> {
    const FORM: &str = r#"write it as { keys = ["W", "ArrowUp"], pad = "South" }"#;
    let mut all = Action::ALL.iter().copied();
    let action = all.find(|one| one.define().name.eq_ignore_ascii_case(name));
    let action = action.ok_or(format!(
        "there is no such action; settings go above [{CONTROLS}]"
    ))?;
    let mut binding = settings.bindings.of(action);
    for (field, item) in item.as_table_like().ok_or(FORM)?.iter() {
        match (
            field.to_ascii_lowercase().as_str(),
            item.as_array(),
            item.as_str(),
        ) {
            ("keys", Some(keys), _) if keys.len() <= 2 => {
                binding[..2].fill(None);
                for (slot, key) in binding.iter_mut().zip(keys) {
                    let name = key.as_str().ok_or(FORM)?;
                    *slot = control(name, "key", Key::named(name).map(Control::Key))?;
                }
            }
            ("pad", _, Some(name)) => {
                binding[2] = control(name, "pad control", Pad::named(name).map(Control::Pad))?;
            }
            _ => return Err(FORM.into()),
        }
    }
    settings.bindings.set(action, binding);
    Ok(())
}

/// An empty name stands for an empty slot.
fn control(name: &str, kind: &str, found: Option<Control>) -> Result<Option<Control>, String> {
    match found {
        None if !name.is_empty() => Err(format!("there is no {kind} {}", quoted(name))),
        found => Ok(found),
    }
}

fn expected(range: Range) -> String {
    match range {
        Range::Switch => "true or false".into(),
        Range::Choice(names) => format!("\"{}\"", names.join("\" or \"")),
        Range::Number([least, most, _], _) => format!("{least} to {most}"),
        Range::Rate => format!("0 for none, or {} to {}", Range::RATES[0], Range::RATES[1]),
    }
}

fn written(settings: &Settings, setting: Setting) -> Value {
    match (setting.define().range, settings.get(setting)) {
        (Range::Switch, _) => settings.is_on(setting).into(),
        (Range::Choice(_), _) => settings.choice(setting).into(),
        (_, number) if number.fract() == 0.0 => (number as i64).into(),
        (_, number) => number.into(),
    }
}

fn written_binding(binding: Binding) -> Value {
    let [first, second, pad] = binding.map(|control| match control {
        Some(Control::Key(key)) => key.name(),
        Some(Control::Pad(pad)) => pad.name(),
        None => "",
    });
    let count = binding[..2]
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1);
    let keys = Array::from_iter([first, second].into_iter().take(count));
    InlineTable::from_iter([("keys", Value::from(keys)), ("pad", pad.into())]).into()
}

fn find<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    let found = table
        .iter()
        .filter(|(key, _)| key.eq_ignore_ascii_case(name));
    found.last().map(|(_, item)| item)
}

/// The item of this name in whatever letter case the file has it, or else a new one.
fn slot<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let keys = table.iter().map(|(key, _)| key);
    let key = keys.filter(|key| key.eq_ignore_ascii_case(name)).last();
    let key = key.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(Item::None)
}

/// Keeps the comment that follows the old value.
fn put(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let item = slot(table, name);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
