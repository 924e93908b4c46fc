//! What reading declarations, statements and expressions shares: the place in the tokens, the
//! names in scope and the limits on what a shader may ask of naga.
//!
//! Each name that the modder declares is written as `toy<number>_<name>`. So it cannot be one of
//! naga's keywords or hide one of ours, and it can be moved out of its scope. Only an overload of
//! a built-in function keeps its name.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::code::Code;
use super::tokens::Token;
use super::words::{BUILT_IN, KEYWORDS, is_among};
use super::{Flaw, PRELUDE};

/// Of blocks, `else if`s and operators in a row. naga and its back ends recurse this deep.
const MAX_DEPTH: usize = 400;
/// In expressions that naga makes: a few seconds and some 100 MiB.
const MAX_WORK: usize = 2_000_000;
/// More than a token makes, because naga's time grows with the square of a function's length.
const TOKEN_WORK: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Variable,
    /// One whose value naga knows.
    Constant,
    Function,
    /// With the number of its fields, and of theirs.
    Struct(usize),
}

#[derive(Default)]
pub struct Parser {
    /// The next is the last.
    tokens: Vec<Token>,
    /// What was taken last.
    pub last: Token,
    scopes: Vec<HashMap<Rc<str>, (String, Kind)>>,
    names: usize,
    work: usize,
    /// Square brackets that are open. naga may compile what is in each of them twice.
    pub open_brackets: u32,
    /// The block that was read last ends in a jump.
    pub block_jumped: bool,
    /// What the prelude offers, each with `toy_` before it there.
    pub offered: HashSet<&'static str>,
    /// What the shader has used of that.
    pub borrowed: HashSet<Rc<str>>,
    /// The functions declared so far, with their parameters' types.
    pub signatures: HashSet<String>,
    /// The names of all the fields of structs.
    pub fields: HashSet<Rc<str>>,
    /// The shader so far, but for the function being read.
    pub top: Code,
    /// How many variables and constants `top` has.
    pub globals: usize,
    /// Statements that give globals the values that naga cannot work out beforehand.
    pub start: Code,
}

/// The modder's spelling of a name that was written for naga.
pub fn plain_name(name: &str) -> &str {
    let rest = name
        .strip_prefix("toy")
        .and_then(|rest| rest.split_once('_'));
    rest.map_or(name, |(_, plain)| plain)
}

impl Parser {
    pub fn new(mut tokens: Vec<Token>) -> Self {
        tokens.reverse();
        let words =
            PRELUDE.split(|character: char| !character.is_alphanumeric() && character != '_');
        Self {
            tokens,
            scopes: vec![HashMap::new()],
            offered: words.filter_map(|word| word.strip_prefix("toy_")).collect(),
            ..Self::default()
        }
    }

    /// Empty past the end.
    pub fn peek(&self, ahead: usize) -> &str {
        let token = self.tokens.iter().rev().nth(ahead);
        token.map_or("", |token| &token.text)
    }

    pub fn take(&mut self) -> Result<Token, Flaw> {
        let token = self.tokens.pop();
        self.last = token.ok_or_else(|| self.last.flaw("the shader ends too early"))?;
        self.spend(TOKEN_WORK << self.open_brackets.min(24))?;
        Ok(self.last.clone())
    }

    /// Takes the next token if it is one of `words`.
    pub fn eat(&mut self, words: &str) -> Result<bool, Flaw> {
        Ok(is_among(words, self.peek(0)) && self.take().map(|_| true)?)
    }

    pub fn expect(&mut self, text: &str) -> Result<Code, Flaw> {
        if !self.eat(text)? {
            return Err(self.last.flaw(format!("expected `{text}` after this")));
        }
        Ok(self.last.code())
    }

    pub fn word(&mut self) -> Result<Token, Flaw> {
        let token = self.take()?;
        if !token.is_word() || is_among(KEYWORDS, &token.text) {
            return Err(self.unexpected("a name"));
        }
        Ok(token)
    }

    /// For when the token just taken should have been something else.
    pub fn unexpected(&self, wanted: &str) -> Flaw {
        let found = self.last.text.escape_debug();
        self.last
            .flaw(format!("expected {wanted}, found `{found}`"))
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Flaw> {
        self.work += work;
        if self.work > MAX_WORK {
            return Err(self.last.flaw("the shader has grown too large by here"));
        }
        Ok(())
    }

    pub fn check_depth(&self, depth: usize) -> Result<(), Flaw> {
        if depth > MAX_DEPTH {
            return Err(self.last.flaw("this is nested too deeply; split it up"));
        }
        Ok(())
    }

    /// Reads something one level further in, where it has a scope of its own.
    pub fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Flaw>,
    ) -> Result<T, Flaw> {
        self.check_depth(self.scopes.len())?;
        self.scopes.push(HashMap::new());
        let result = read(self);
        self.scopes.pop();
        result
    }

    pub fn is_at_top(&self) -> bool {
        self.scopes.len() == 1
    }

    pub fn declare(&mut self, name: &Token, kind: Kind) -> Result<Code, Flaw> {
        self.names += 1;
        let written = match kind {
            Kind::Function if is_among(BUILT_IN, &name.text) => name.text.to_string(),
            _ => format!("toy{}_{}", self.names, name.text),
        };
        let scope = self.scopes.last_mut().expect("the top scope stays");
        let earlier = scope.get(&name.text).map(|(_, kind)| *kind);
        if earlier.is_some_and(|earlier| [earlier, kind] != [Kind::Function; 2]) {
            return Err(name.flaw(format!("`{}` is already declared", name.text)));
        }
        Ok(name.spelt(&scope.entry(name.text.clone()).or_insert((written, kind)).0))
    }

    /// What the modder has declared by this name, and how it is written.
    pub fn find(&self, name: &str) -> Option<(String, Kind)> {
        (self.scopes.iter().rev()).find_map(|scope| scope.get(name).cloned())
    }
}
