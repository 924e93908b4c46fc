//! The store's `settings.toml`, which people also edit by hand. A line with a mistake is ignored
//! and the rest still apply. Saving rewrites only the lines that changed.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::save_file::{Format, SaveFileError};
use super::{Binding, Control, Key, Pad, Range, SETTINGS, Setting, Settings, all_actions};
use crate::files::{quoted, text};
use crate::game::Action;

const VERSION: i64 = 1;
const CONTROLS: &str = "controls";
/// A file with more invalid lines than this counts as damaged rather than mistyped.
const MAX_BROKEN_LINES: usize = 10;

/// The parsed file, with its comments and layout. The default is the file that a new player gets.
pub struct SettingsFile {
    document: DocumentMut,
    /// A warning for each line that is not valid TOML. Those lines are comments in `document`.
    warnings: Vec<String>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let defaults = Settings::default();
        let mut text =
            format!("# Raycade's settings. The menu changes them too.\nversion = {VERSION}\n");
        for setting in SETTINGS {
            let (name, help, range) = (setting.name, setting.help, describe_range(setting.range));
            text += &format!(
                "\n# {help} Takes {range}.\n{name} = {}\n",
                setting_to_toml(&defaults, setting)
            );
        }
        text += &format!("\n# Up to two keys and a pad control for each action.\n[{CONTROLS}]\n");
        for action in all_actions() {
            let binding = binding_to_toml(defaults.bindings.get(action));
            text += &format!("{} = {binding}\n", action.name);
        }
        Self {
            document: text.parse().expect("the stock settings are TOML"),
            warnings: Vec::new(),
        }
    }
}

impl Format for SettingsFile {
    const FILE: &'static str = "settings.toml";
    const IS_RESET_BY_DELETING: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        let text = text::normalised(bytes);
        if text.contains('\0') {
            return Err(SaveFileError::Damaged("it is not text".into()));
        }
        let file = parse_leniently(text).ok_or(SaveFileError::Damaged("it is not TOML".into()))?;
        match find(file.document.as_table(), "version").and_then(Item::as_integer) {
            Some(version) if version > VERSION => Err(SaveFileError::Newer(version as u64)),
            _ if file.document.is_empty() => {
                Err(SaveFileError::Damaged("it holds no setting".into()))
            }
            _ => Ok(file),
        }
    }

    fn encode(&self) -> Vec<u8> {
        self.document.to_string().into()
    }

    fn is_fully_valid(&self) -> bool {
        self.warnings.is_empty()
    }
}

/// Parses `text`, and turns each invalid line into a comment. Returns `None` if there are too many.
fn parse_leniently(mut text: String) -> Option<SettingsFile> {
    let mut warnings = Vec::new();
    while warnings.len() <= MAX_BROKEN_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => {
                return Some(SettingsFile { document, warnings });
            }
            Err(error) => error,
        };
        // The parser notices an unclosed bracket only further down. So blame the first line that is
        // invalid on its own, if that comes earlier.
        let noticed = text::line_at(&text, error.span()?.start);
        let is_whole =
            |line: &str| line.contains('=') && !line.trim_end().ends_with(['[', '{', ',']);
        let is_broken = |line: &str| is_whole(line) && line.parse::<DocumentMut>().is_err();
        let sooner = text.lines().take(noticed).position(is_broken);
        let number = sooner.map_or(noticed, |index| index + 1);
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let line = lines.get_mut(number - 1)?;
        let shown = quoted(line.trim());
        let cause = error.message();
        warnings.push(format!("line {number}, {shown}, is ignored: {cause}"));
        *line = format!("# Not understood: {}", line.replace(char::is_control, " "));
        text = lines.join("\n") + "\n";
    }
    None
}

impl SettingsFile {
    /// Returns the settings, with the default wherever the file has no valid value, and a warning
    /// for each thing that was ignored.
    pub fn read(&self) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let mut warnings = self.warnings.clone();
        let mut note = |name: &str, outcome: Result<(), String>| {
            if let Err(cause) = outcome {
                warnings.push(format!("{} is ignored: {cause}", quoted(name)));
            }
        };
        for (name, item) in self.document.iter() {
            match (name.to_ascii_lowercase().as_str(), item.as_table_like()) {
                ("version", _) => {}
                (CONTROLS, Some(controls)) => {
                    for (name, item) in controls.iter() {
                        note(name, read_binding(name, item, &mut settings));
                    }
                }
                _ => note(name, read_setting(name, item, &mut settings)),
            }
        }
        // A release may add an action whose default controls the file already uses for others.
        let controls = find(self.document.as_table(), CONTROLS).and_then(Item::as_table_like);
        let is_in_file =
            |action: &Action| controls.is_some_and(|table| find(table, action.name).is_some());
        for action in all_actions().filter(|action| !action.is_required && !is_in_file(action)) {
            settings.bindings.yield_shared_controls(action);
        }
        (settings, warnings)
    }

    /// Updates the document with the settings and bindings in which `new` differs from `old`.
    pub fn write_changes(&mut self, old: &Settings, new: &Settings) {
        let top = self.document.as_table_mut();
        if find(top, "version").is_none() {
            set_value(top, "version", VERSION.into());
        }
        for setting in SETTINGS {
            if (setting.get)(old) != (setting.get)(new) {
                set_value(top, setting.name, setting_to_toml(new, setting));
            }
        }
        let differs = |&action: &Action| old.bindings.get(action) != new.bindings.get(action);
        for action in all_actions().filter(differs) {
            let controls = find_or_insert(top, CONTROLS);
            if !controls.is_table_like() {
                *controls = Item::Table(Table::new());
            }
            if let Some(controls) = controls.as_table_like_mut() {
                set_value(
                    controls,
                    action.name,
                    binding_to_toml(new.bindings.get(action)),
                );
            }
        }
    }
}

fn read_setting(name: &str, item: &Item, settings: &mut Settings) -> Result<(), String> {
    let setting = SETTINGS
        .iter()
        .find(|one| one.name.eq_ignore_ascii_case(name));
    let setting = setting.ok_or("there is no such setting")?;
    let range = setting.range;
    let number = item
        .as_float()
        .or(item.as_integer().map(|whole| whole as f64));
    let within = |[min, max]: [f64; 2]| number.filter(|one| (min..=max).contains(one));
    let value = match range {
        Range::Switch => item.as_bool().map(f64::from),
        Range::Number([min, max, _], _) => within([min, max]),
        Range::Rate => within(Range::RATES).or(within([0.0; 2])),
        Range::Choice(options) => {
            let chosen = item.as_str().unwrap_or_default();
            let index = options
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case(chosen));
            index.map(|index| index as f64)
        }
    };
    (setting.set)(
        settings,
        value.ok_or(format!("it takes {}", describe_range(range)))?,
    );
    Ok(())
}

fn read_binding(name: &str, item: &Item, settings: &mut Settings) -> Result<(), String> {
    const FORM: &str = r#"write it as { keys = ["W", "ArrowUp"], pad = "South" }"#;
    let action = all_actions().find(|one| one.name.eq_ignore_ascii_case(name));
    let action = action.ok_or(format!(
        "there is no such action; settings go above [{CONTROLS}]"
    ))?;
    let mut binding = settings.bindings.get(action);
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
    if action.is_required && binding == [None; 3] {
        return Err("the action cannot be left without a control".into());
    }
    settings.bindings.set(action, binding);
    Ok(())
}

/// Returns `found`, or an error if `name` matched no control. An empty name is an empty slot.
fn control(name: &str, kind: &str, found: Option<Control>) -> Result<Option<Control>, String> {
    match found {
        None if !name.is_empty() => Err(format!("there is no {kind} {}", quoted(name))),
        found => Ok(found),
    }
}

/// Describes the values that a setting takes, for comments and warnings.
fn describe_range(range: Range) -> String {
    match range {
        Range::Switch => "true or false".into(),
        Range::Choice(options) => {
            let names: Vec<_> = options
                .iter()
                .map(|(name, _)| format!("\"{name}\""))
                .collect();
            names.join(" or ")
        }
        Range::Number([min, max, _], _) => format!("{min} to {max}"),
        Range::Rate => format!("0 for none, or {} to {}", Range::RATES[0], Range::RATES[1]),
    }
}

/// A setting's value as TOML.
fn setting_to_toml(settings: &Settings, setting: &Setting) -> Value {
    match (setting.range, (setting.get)(settings)) {
        (Range::Switch, number) => (number != 0.0).into(),
        (Range::Choice(options), index) => options[index as usize].0.into(),
        (_, number) if number.fract() == 0.0 => (number as i64).into(),
        (_, number) => number.into(),
    }
}

fn binding_to_toml(binding: Binding) -> Value {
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

/// The last item with this name, in any letter case.
fn find<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    let found = table
        .iter()
        .filter(|(key, _)| key.eq_ignore_ascii_case(name));
    found.last().map(|(_, item)| item)
}

/// The last item with this name in any letter case, which is inserted if there is none.
fn find_or_insert<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let keys = table.iter().map(|(key, _)| key);
    let key = keys.filter(|key| key.eq_ignore_ascii_case(name)).last();
    let key = key.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(Item::None)
}

/// Sets a value, and keeps the comment that follows the old one.
fn set_value(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let item = find_or_insert(table, name);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
