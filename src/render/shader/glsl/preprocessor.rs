//! Obeys directives and expands macros. pp-rs only works out the arithmetic of `#if`, because its
//! expansion cannot be stopped once it has begun and it has no `##`.

use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;

use super::Flaw;
use super::tokens::{self, Token};

/// Tokens that may be looked at or made, counting those in arguments each time.
const MAX_TOKENS: usize = 1_000_000;
/// Bytes that those tokens may spell.
const MAX_BYTES: usize = 8 << 20;
/// Macros inside macros, or inside each other's arguments.
const MAX_NESTING: usize = 100;
/// Tokens in a condition, which pp-rs reads recursively.
const MAX_CONDITION: usize = 1000;
const PREDEFINED: &str = "#define HW_PERFORMANCE 1\n#define GL_ES 1\n#define __VERSION__ 300
#define GL_FRAGMENT_PRECISION_HIGH 1";

struct Macro {
    /// By name, their positions. None if it is written without brackets.
    parameters: Option<HashMap<Rc<str>, usize>>,
    body: Vec<Token>,
}

/// An `#if` that has not met its `#endif`.
struct Branch {
    start: Token,
    live: bool,
    /// No later `#elif` or `#else` can be live.
    settled: bool,
}

#[derive(Default)]
struct Preprocessor {
    macros: HashMap<Rc<str>, Rc<Macro>>,
    branches: Vec<Branch>,
    /// Gathered since the macros last changed, as a call may span lines.
    waiting: Vec<Token>,
    done: Vec<Token>,
    tokens: usize,
    bytes: usize,
}

pub fn run(text: &str) -> Result<Vec<Token>, Flaw> {
    let mut state = Preprocessor::default();
    for line in [tokens::lines(PREDEFINED)?, tokens::lines(text)?].concat() {
        match &line[..] {
            [hash, name, rest @ ..] if hash.is("#") => state.directive(name, rest)?,
            [first, ..] if !first.is("#") && state.is_live() => state.waiting.extend(line),
            _ => {}
        }
    }
    if let Some(branch) = state.branches.last() {
        return Err(branch.start.flaw("this has no `#endif`"));
    }
    state.flush()?;
    let ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
    for token in state.done.iter_mut().filter(|token| token.is("__LINE__")) {
        let line = 1 + ends.partition_point(|&end| end < token.at.start);
        token.text = line.to_string().into();
    }
    Ok(state.done)
}

impl Preprocessor {
    fn is_live(&self) -> bool {
        self.branches.last().is_none_or(|branch| branch.live)
    }

    fn flush(&mut self) -> Result<(), Flaw> {
        let waiting = take(&mut self.waiting);
        let expanded = self.expand(waiting, 0)?;
        self.done.extend(expanded);
        Ok(())
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<(), Flaw> {
        let stray = || name.flaw("this has no `#if`");
        match (&*name.text, rest) {
            ("if" | "ifdef" | "ifndef", _) => self.branch(name, rest, !self.is_live())?,
            ("elif" | "else", _) => {
                let before = self.branches.pop().ok_or_else(stray)?;
                self.branch(name, rest, before.settled)?;
            }
            ("endif", _) => drop(self.branches.pop().ok_or_else(stray)?),
            _ if !self.is_live() => {}
            ("define", [name, rest @ ..]) if name.is_word() => {
                self.flush()?;
                (self.macros).insert(name.text.clone(), define(name, rest)?.into());
            }
            ("undef", [name]) => {
                self.flush()?;
                self.macros.remove(&name.text);
            }
            ("version" | "extension" | "pragma" | "line", _) => {}
            ("error", _) => return Err(name.flaw("the shader stops itself with `#error`")),
            ("include", _) => return Err(name.flaw("`#include` is not supported")),
            _ => return Err(name.flaw("this is not a valid directive")),
        }
        Ok(())
    }

    fn branch(&mut self, name: &Token, rest: &[Token], settled: bool) -> Result<(), Flaw> {
        let live = match (&*name.text, rest) {
            _ if settled => false,
            ("else", _) => true,
            ("ifdef", [word, ..]) => self.macros.contains_key(&word.text),
            ("ifndef", [word, ..]) => !self.macros.contains_key(&word.text),
            _ => self.condition(name, rest)?,
        };
        self.branches.push(Branch {
            start: name.clone(),
            live,
            settled: settled || live,
        });
        Ok(())
    }

    fn condition(&mut self, directive: &Token, line: &[Token]) -> Result<bool, Flaw> {
        let mut tokens = Vec::new();
        let mut asking = false;
        for mut token in line.iter().cloned() {
            if token.is("defined") {
                asking = true;
                continue;
            }
            if token.is_word() && take(&mut asking) {
                token.text = (u8::from(self.macros.contains_key(&token.text)).to_string()).into();
            }
            tokens.push(token);
        }
        let tokens = self.expand(tokens, 0)?;
        let words: Vec<_> = tokens.iter().map(|token| &*token.text).collect();
        let question = format!("#if {}\nyes\n#endif\n", words.join(" "));
        let ask = || pp_rs::pp::Preprocessor::new(&question).next().transpose();
        match (words.len() <= MAX_CONDITION).then(|| crate::render::unwind::caught(ask)) {
            Some(Ok(Ok(answer))) => Ok(answer.is_some()),
            _ => Err(directive.flaw("this condition must be short and made of whole numbers")),
        }
    }

    fn spend(&mut self, token: &Token) -> Result<(), Flaw> {
        self.tokens += 1;
        self.bytes += token.text.len();
        if self.tokens > MAX_TOKENS || self.bytes > MAX_BYTES {
            return Err(token.flaw("the macros here expand to too much text"));
        }
        Ok(())
    }

    fn expand(&mut self, mut input: Vec<Token>, depth: usize) -> Result<Vec<Token>, Flaw> {
        let mut output = Vec::new();
        input.reverse();
        while let Some(token) = input.pop() {
            self.spend(&token)?;
            let called = input.last().is_some_and(|next| next.is("("));
            let found = (self.macros.get(&token.text).cloned())
                .filter(|found| called || found.parameters.is_none())
                .filter(|_| !token.within.contains(&token.text));
            let Some(found) = found else {
                output.push(token);
                continue;
            };
            if depth.max(token.within.len()) > MAX_NESTING {
                return Err(token.flaw("the macros here are nested too deeply"));
            }
            let arguments = match &found.parameters {
                Some(parameters) => self.arguments(&token, parameters.len(), &mut input)?,
                None => Vec::new(),
            };
            let replacement = self.substitute(&token, &found, &arguments, depth)?;
            input.extend(replacement.into_iter().rev());
        }
        Ok(output)
    }

    /// Takes a call's brackets and what is in them from `input`, which runs backwards.
    fn arguments(
        &mut self,
        name: &Token,
        count: usize,
        input: &mut Vec<Token>,
    ) -> Result<Vec<Vec<Token>>, Flaw> {
        let (mut all, mut one, mut depth) = (Vec::new(), Vec::new(), 0);
        input.pop();
        while depth >= 0 {
            let token = (input.pop()).ok_or_else(|| name.flaw("this call is never closed"))?;
            self.spend(&token)?;
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            if depth < 0 || depth == 0 && token.is(",") {
                all.push(take(&mut one));
            } else {
                one.push(token);
            }
        }
        if all.len() != count.max(1) || count == 0 && !all[0].is_empty() {
            return Err(name.flaw(format!("`{}` takes {count} argument(s)", name.text)));
        }
        Ok(all)
    }

    /// The macro's own tokens are placed at the call, so that no span runs from there to here.
    fn substitute(
        &mut self,
        call: &Token,
        found: &Macro,
        arguments: &[Vec<Token>],
        depth: usize,
    ) -> Result<Vec<Token>, Flaw> {
        let within: Rc<[_]> = call.within.iter().chain([&call.text]).cloned().collect();
        let placed = |text| Token {
            text,
            at: call.at.clone(),
            within: within.clone(),
        };
        let pastes = |index: usize| found.body.get(index).is_some_and(|token| token.is("##"));
        let mut output: Vec<Token> = Vec::new();
        for (index, token) in found.body.iter().enumerate() {
            self.spend(&placed(token.text.clone()))?;
            let joins = pastes(index.wrapping_sub(1));
            let mut tokens = match (found.parameters.as_ref()).and_then(|all| all.get(&token.text))
            {
                Some(&position) if joins || pastes(index + 1) => arguments[position].clone(),
                Some(&position) => self.expand(arguments[position].clone(), depth + 1)?,
                None if pastes(index) => continue,
                None => vec![placed(token.text.clone())],
            };
            if let Some(right) = tokens.first_mut().filter(|_| joins)
                && let Some(left) = output.pop()
            {
                *right = placed(format!("{}{}", left.text, right.text).into());
                if tokens::lines(&right.text).map_or(true, |lines| lines[0].len() != 1) {
                    return Err(call.flaw("`##` must make one word, number or operator"));
                }
            }
            tokens.iter().try_for_each(|token| self.spend(token))?;
            output.extend(tokens);
        }
        Ok(output)
    }
}

fn define(name: &Token, rest: &[Token]) -> Result<Macro, Flaw> {
    let (parameters, body) = match rest {
        [open, rest @ ..] if open.is("(") && open.at.start == name.at.end => {
            let close = rest.iter().position(|token| token.is(")"));
            let close = close.ok_or_else(|| open.flaw("this bracket is never closed"))?;
            let names = rest[..close].iter().filter(|token| !token.is(","));
            let names = names.map(|name| name.text.clone());
            let parameters: HashMap<_, _> = names.clone().zip(0..).collect();
            if parameters.len() != names.count() {
                return Err(name.flaw("two of this macro's parameters have the same name"));
            }
            (Some(parameters), &rest[close + 1..])
        }
        _ => (None, rest),
    };
    let body = body.to_vec();
    Ok(Macro { parameters, body })
}
