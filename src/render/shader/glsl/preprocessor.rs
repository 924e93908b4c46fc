//! Runs preprocessor directives and expands macros.
//!
//! pp-rs only evaluates the arithmetic of `#if`. Its own expansion has no size limit and no `##`.

use std::collections::HashMap;
use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

use super::Result;
use super::lexer::{self, Token};
use super::scalar::Scalar;
use crate::render::unwind::catch_silently;

/// The most tokens that expansion may read or produce. A token counts each time it is scanned.
const MAX_TOKENS: usize = 1_000_000;
/// The most bytes of text in those tokens.
const MAX_BYTES: usize = 8 << 20;
/// How deeply macros may nest, in each other's bodies or arguments.
const MAX_NESTING: usize = 100;
/// The most tokens in an `#if` condition, which pp-rs parses recursively.
const MAX_CONDITION_TOKENS: usize = 1000;
/// The value of `__LINE__` here is a placeholder: expansion gives it the real line number.
const PREDEFINED: &str = "#define HW_PERFORMANCE 1
#define GL_ES 1
#define GL_FRAGMENT_PRECISION_HIGH 1
#define __VERSION__ 300
#define __FILE__ 0
#define __LINE__ 0";

#[derive(Default)]
pub struct Output {
    pub tokens: Vec<Token>,
    /// The byte ranges of the `//` comments outside skipped groups.
    pub line_comments: Vec<Range<usize>>,
}

struct Macro {
    /// The position of each parameter, by name. `None` for an object-like macro.
    parameters: Option<HashMap<Rc<str>, usize>>,
    body: Vec<Token>,
}

/// An `#if`, `#elif` or `#else` group whose end has not been reached.
struct Group {
    directive: Token,
    is_active: bool,
    /// No later `#elif` or `#else` of this `#if` can be active.
    skips_rest: bool,
}

#[derive(Default)]
struct Preprocessor {
    macros: HashMap<Rc<str>, Rc<Macro>>,
    groups: Vec<Group>,
    /// Tokens not yet expanded. They are collected until the macros change, because a macro call
    /// may span lines.
    pending: Vec<Token>,
    output: Output,
    /// The byte offset of each line end in the source.
    line_ends: Vec<usize>,
    /// What `#line` adds to a line's real number.
    line_offset: i64,
    token_count: usize,
    byte_count: usize,
}

pub fn run(text: &str) -> Result<Output> {
    let mut state = Preprocessor {
        line_ends: text.match_indices('\n').map(|(end, _)| end).collect(),
        ..Preprocessor::default()
    };
    for line in lexer::lines(PREDEFINED)?
        .into_iter()
        .chain(lexer::lines(text)?)
    {
        match &line.tokens[..] {
            [hash, name, rest @ ..] if hash.is("#") => state.directive(name, rest)?,
            [first, ..] if !first.is("#") && state.is_active() => state.pending.extend(line.tokens),
            _ => {}
        }
        if state.is_active() {
            state.output.line_comments.extend(line.comment);
        }
    }
    if let Some(group) = state.groups.last() {
        return Err(group.directive.error("this has no `#endif`"));
    }
    state.expand_pending()?;
    Ok(state.output)
}

impl Preprocessor {
    fn is_active(&self) -> bool {
        self.groups.last().is_none_or(|group| group.is_active)
    }

    /// The number, from 1, of the source line that `token` is on.
    fn line_of(&self, token: &Token) -> i64 {
        let start = token.span.to_range().map_or(0, |range| range.start);
        self.line_ends.partition_point(|&end| end < start) as i64 + 1
    }

    fn expand_pending(&mut self) -> Result<()> {
        let pending = take(&mut self.pending);
        let expanded = self.expand(pending, 0)?;
        self.output.tokens.extend(expanded);
        Ok(())
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        let unmatched = || name.error("this has no `#if`");
        match (&*name.text, rest) {
            ("if" | "ifdef" | "ifndef", _) => self.open_group(name, rest, !self.is_active())?,
            ("elif" | "else", _) => {
                let previous = self.groups.pop().ok_or_else(unmatched)?;
                self.open_group(name, rest, previous.skips_rest)?;
            }
            ("endif", _) => drop(self.groups.pop().ok_or_else(unmatched)?),
            _ if !self.is_active() => {}
            ("define", [name, rest @ ..]) if name.is_word() => {
                self.expand_pending()?;
                let definition = parse_macro(name, rest)?;
                self.macros.insert(name.text.clone(), definition.into());
            }
            ("undef", [name]) => {
                self.expand_pending()?;
                self.macros.remove(&name.text);
            }
            ("line", _) => self.line_directive(name, rest)?,
            ("version" | "extension" | "pragma", _) => {}
            ("error", _) => return Err(name.error("the shader stops itself with `#error`")),
            ("include", _) => return Err(name.error("`#include` is not supported")),
            _ => return Err(name.error("this is not a valid directive")),
        }
        Ok(())
    }

    /// `#line` sets `__LINE__` and `__FILE__`. Messages still give a line's real number.
    fn line_directive(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        self.expand_pending()?;
        let arguments = self.expand(rest.to_vec(), 0)?;
        let Some(Scalar::Int(next_line)) = arguments.first().and_then(Token::number) else {
            return Err(name.error("`#line` takes a line number"));
        };
        self.line_offset = i64::from(next_line) - self.line_of(name) - 1;
        if let [_, file] = &arguments[..] {
            let (parameters, body) = (None, vec![file.clone()]);
            self.macros
                .insert("__FILE__".into(), Macro { parameters, body }.into());
        }
        Ok(())
    }

    fn open_group(&mut self, directive: &Token, rest: &[Token], is_skipped: bool) -> Result<()> {
        let is_active = match (&*directive.text, rest) {
            _ if is_skipped => false,
            ("else", _) => true,
            ("ifdef", [name, ..]) => self.macros.contains_key(&name.text),
            ("ifndef", [name, ..]) => !self.macros.contains_key(&name.text),
            _ => self.evaluate_condition(directive, rest)?,
        };
        self.groups.push(Group {
            directive: directive.clone(),
            is_active,
            skips_rest: is_skipped || is_active,
        });
        Ok(())
    }

    fn evaluate_condition(&mut self, directive: &Token, condition: &[Token]) -> Result<bool> {
        let mut tokens = Vec::new();
        let mut after_defined = false;
        for mut token in condition.iter().cloned() {
            if token.is("defined") {
                after_defined = true;
                continue;
            }
            if token.is_word() && take(&mut after_defined) {
                let is_defined = self.macros.contains_key(&token.text);
                token.text = if is_defined { "1" } else { "0" }.into();
            }
            tokens.push(token);
        }
        let tokens = self.expand(tokens, 0)?;
        let words: Vec<_> = tokens.iter().map(|token| &*token.text).collect();
        // pp-rs yields a token from this text only if the condition is true.
        let probe = format!("#if {}\nyes\n#endif\n", words.join(" "));
        let evaluate = || pp_rs::pp::Preprocessor::new(&probe).next().transpose();
        match (words.len() <= MAX_CONDITION_TOKENS).then(|| catch_silently(evaluate)) {
            Some(Ok(Ok(token))) => Ok(token.is_some()),
            _ => Err(directive.error("this condition must be short and made of whole numbers")),
        }
    }

    /// Counts `token` against the limits on expansion.
    fn count(&mut self, token: &Token) -> Result<()> {
        self.token_count += 1;
        self.byte_count += token.text.len();
        if self.token_count > MAX_TOKENS || self.byte_count > MAX_BYTES {
            return Err(token.error("the macros here expand to too much text"));
        }
        Ok(())
    }

    /// `depth` is the number of macro arguments that `input` is nested in.
    fn expand(&mut self, mut input: Vec<Token>, depth: usize) -> Result<Vec<Token>> {
        let mut output = Vec::new();
        input.reverse();
        while let Some(mut token) = input.pop() {
            self.count(&token)?;
            if token.is("__LINE__") {
                token.text = (self.line_of(&token) + self.line_offset).to_string().into();
            }
            let is_call = input.last().is_some_and(|next| next.is("("));
            let definition = self.macros.get(&token.text).filter(|definition| {
                (is_call || definition.parameters.is_none())
                    && !token.hide_set.contains(&token.text)
            });
            let Some(definition) = definition.cloned() else {
                output.push(token);
                continue;
            };
            if depth.max(token.hide_set.len()) > MAX_NESTING {
                return Err(token.error("the macros here are nested too deeply"));
            }
            let arguments = match &definition.parameters {
                Some(parameters) => self.take_arguments(&token, parameters.len(), &mut input)?,
                None => Vec::new(),
            };
            let replacement = self.substitute(&token, &definition, &arguments, depth)?;
            input.extend(replacement.into_iter().rev());
        }
        Ok(output)
    }

    /// Takes a macro call's parentheses and `count` arguments from `input`, which is in reverse.
    fn take_arguments(
        &mut self,
        name: &Token,
        count: usize,
        input: &mut Vec<Token>,
    ) -> Result<Vec<Vec<Token>>> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        input.pop();
        while depth >= 0 {
            let token = input.pop();
            let token = token.ok_or_else(|| name.error("this call is never closed"))?;
            self.count(&token)?;
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            if depth < 0 || depth == 0 && token.is(",") {
                arguments.push(take(&mut current));
            } else {
                current.push(token);
            }
        }
        if arguments.len() != count.max(1) || count == 0 && !arguments[0].is_empty() {
            return Err(name.error(format!("`{}` takes {count} argument(s)", name.text)));
        }
        Ok(arguments)
    }

    /// The replacement for one macro call. Tokens of the macro's body get the span of the call, so
    /// an error is shown where the macro is used.
    fn substitute(
        &mut self,
        call: &Token,
        definition: &Macro,
        arguments: &[Vec<Token>],
        depth: usize,
    ) -> Result<Vec<Token>> {
        let hide_set: Rc<[_]> = call.hide_set.iter().chain([&call.text]).cloned().collect();
        let at_call = |text| Token {
            text,
            hide_set: hide_set.clone(),
            ..call.clone()
        };
        let body = &definition.body;
        let is_paste = |index: usize| body.get(index).is_some_and(|token| token.is("##"));
        let mut output: Vec<Token> = Vec::new();
        for (index, token) in body.iter().enumerate() {
            self.count(&at_call(token.text.clone()))?;
            let follows_paste = index > 0 && is_paste(index - 1);
            let parameters = definition.parameters.as_ref();
            let mut tokens = match parameters.and_then(|positions| positions.get(&token.text)) {
                Some(&position) if follows_paste || is_paste(index + 1) => {
                    arguments[position].clone()
                }
                Some(&position) => self.expand(arguments[position].clone(), depth + 1)?,
                None if is_paste(index) => continue,
                None => vec![at_call(token.text.clone())],
            };
            if follows_paste
                && let Some(right) = tokens.first_mut()
                && let Some(left) = output.pop()
            {
                *right = at_call(format!("{}{}", left.text, right.text).into());
                if !lexer::lines(&right.text).is_ok_and(|lines| lines[0].tokens.len() == 1) {
                    return Err(call.error("`##` must make one word, number or operator"));
                }
            }
            for token in &mut tokens {
                self.count(token)?;
                // The macro's own name is not expanded again, even if it came from an argument.
                if token.text == call.text {
                    token.hide_set = hide_set.clone();
                }
            }
            output.extend(tokens);
        }
        Ok(output)
    }
}

/// Parses what follows the macro's name in a `#define`.
fn parse_macro(name: &Token, rest: &[Token]) -> Result<Macro> {
    let (parameters, body) = match rest {
        [open, rest @ ..] if open.is("(") && !open.follows_space => {
            let close = rest.iter().position(|token| token.is(")"));
            let close = close.ok_or_else(|| open.error("this bracket is never closed"))?;
            let names = rest[..close].iter().filter(|token| !token.is(","));
            let names = names.map(|name| name.text.clone());
            let positions: HashMap<_, _> = names.clone().zip(0..).collect();
            if positions.len() != names.count() {
                return Err(name.error("two of this macro's parameters have the same name"));
            }
            (Some(positions), &rest[close + 1..])
        }
        _ => (None, rest),
    };
    let body = body.to_vec();
    Ok(Macro { parameters, body })
}
