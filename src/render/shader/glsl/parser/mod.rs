//! Parses tokens into a typed syntax tree, by recursive descent.
//!
//! This file has what all parts of the parser share: the token stream, the scopes and the limits.

mod calls;
mod declarations;
mod expressions;
mod functions;
mod operators;
mod statements;
mod type_names;

use std::collections::HashMap;
use std::rc::Rc;

use naga::Span;

use super::ast::{CallSite, FunctionId, Program, Variable};
use super::lexer::Token;
use super::types::{Basic, Type};
use super::{Diagnostic, Result};

/// How deeply blocks, `else if` chains, operators and structs may nest. The parser, the lowering
/// and naga's back ends all recurse this deep.
const MAX_DEPTH: usize = 400;
/// The most tokens in a shader, once its macros are expanded.
const MAX_TOKENS: usize = 125_000;
/// The most components that a shader's expressions may fold, copy or compare in total. It bounds
/// the compiler's time and memory, which whole-array operations could otherwise exhaust.
const MAX_WORK: usize = 2_000_000;

/// Functions with this prefix, in `shadertoy.wgsl` or the prelude, are hidden from the user.
const PRIVATE_PREFIX: &str = "glsl_";
/// The index of the prelude's scope, which encloses the user's global scope.
const PRELUDE_SCOPE: usize = 0;

/// The engine puts this word between the parts of a shader that may each declare the same names.
const NEW_SCOPE: &str = "raycade_new_scope";

/// The keywords that are not basic types. Words that only desktop GLSL reserves are valid names.
const KEYWORDS: [&str; 21] = [
    "break", "case", "const", "continue", "default", "discard", "do", "else", "false", "for", "if",
    "in", "inout", "out", "return", "struct", "switch", "true", "uniform", "void", "while",
];

/// Names from Shadertoy's WebGL 1 days, with the prelude's name for each.
const OLD_NAMES: [(&str, &str); 14] = [
    ("iGlobalTime", "iTime"),
    ("iGlobalDelta", "iTimeDelta"),
    ("iGlobalFrame", "iFrame"),
    ("texture2D", "texture"),
    ("textureCube", "texture"),
    ("textureCubeLodEXT", "textureLod"),
    ("textureCubeGradEXT", "textureGrad"),
    ("texture2DProj", "textureProj"),
    ("texture2DLod", "textureLod"),
    ("texture2DLodEXT", "textureLod"),
    ("texture2DProjLod", "textureProjLod"),
    ("texture2DProjLodEXT", "textureProjLod"),
    ("texture2DGradEXT", "textureGrad"),
    ("texture2DProjGradEXT", "textureProjGrad"),
];

#[derive(Clone)]
enum Symbol {
    Variable(Rc<Variable>),
    /// The overloads that one scope declares.
    Functions(Vec<FunctionId>),
    Struct(Type),
}

#[derive(Default)]
struct Parser {
    /// The tokens not yet read, in reverse order.
    tokens: Vec<Token>,
    /// The token that was read last.
    previous: Token,
    /// From the outermost to the innermost.
    scopes: Vec<HashMap<Rc<str>, Symbol>>,
    program: Program,
    /// The result type of the function being parsed. `None` outside any function.
    return_type: Option<Type>,
    /// The calls parsed so far in that function.
    calls: Vec<CallSite>,
    /// A `break` is valid here.
    can_break: bool,
    /// A `continue` is valid here.
    can_continue: bool,
    /// The number of variables and structs so far, which gives each its id.
    id_count: usize,
    /// The size of all the variables so far.
    variable_bytes: usize,
    /// Counted against [`MAX_DEPTH`].
    depth: usize,
    /// Counted against [`MAX_WORK`].
    work: usize,
}

/// `runtime` is the module that has the functions of `shadertoy.wgsl`. The prelude comes with
/// further names, each for something that it declares.
pub fn parse(
    runtime: &naga::Module,
    (mut prelude, aliases): (Vec<Token>, Vec<(Rc<str>, String)>),
    shader: Vec<Token>,
) -> Result<Program> {
    if let Some(token) = shader.get(MAX_TOKENS) {
        return Err(token.error(format!(
            "the shader is too large: here it passes the limit of {MAX_TOKENS} tokens"
        )));
    }
    for token in &mut prelude {
        token.span = Span::UNDEFINED;
    }
    let mut parser = Parser::default();
    parser.scopes.push(HashMap::new());
    parser.declare_runtime_functions(runtime);
    parser
        .translation_unit(prelude)
        .expect("the prelude is valid");

    let offered = &mut parser.scopes[PRELUDE_SCOPE];
    let old_names = OLD_NAMES.map(|(old, new)| (old.into(), new.into()));
    for (alias, name) in old_names.into_iter().chain(aliases) {
        offered.insert(alias, offered[&*name].clone());
    }
    offered.retain(|name, _| !name.starts_with(PRIVATE_PREFIX));

    parser.scopes.push(HashMap::new());
    parser.translation_unit(shader)?;
    parser.program.main_image = parser.find_main_image()?;
    Ok(parser.program)
}

impl Parser {
    fn translation_unit(&mut self, tokens: Vec<Token>) -> Result<()> {
        self.tokens = tokens;
        self.tokens.reverse();
        while !self.tokens.is_empty() {
            if self.eat(NEW_SCOPE) {
                self.scopes.push(HashMap::new());
                self.check_depth(self.scopes.len())?;
            } else if !self.eat(";") {
                self.declaration(&mut Vec::new())?;
            }
        }
        Ok(())
    }

    fn is_in_prelude(&self) -> bool {
        !self.previous.span.is_defined()
    }

    /// The text of the token that is `ahead` places after the next one. Empty past the end.
    fn peek(&self, ahead: usize) -> &str {
        let token = self.tokens.iter().rev().nth(ahead);
        token.map_or("", |token| &token.text)
    }

    fn next(&mut self) -> Result<Token> {
        let token = self.tokens.pop();
        self.previous = token.ok_or_else(|| self.previous.error("the shader ends too early"))?;
        Ok(self.previous.clone())
    }

    /// Reads the next token if it is `text`.
    fn eat(&mut self, text: &str) -> bool {
        self.peek(0) == text && self.next().is_ok()
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if !self.eat(text) {
            return Err(self.previous.error(format!("expected `{text}` after this")));
        }
        Ok(())
    }

    fn identifier(&mut self) -> Result<Token> {
        let token = self.next()?;
        let is_keyword = KEYWORDS.contains(&&*token.text) || Basic::named(&token.text).is_some();
        if !token.is_word() || is_keyword {
            return Err(self.unexpected("a name"));
        }
        Ok(token)
    }

    /// The error for when the token just read should have been `wanted`.
    fn unexpected(&self, wanted: &str) -> Diagnostic {
        let found = self.previous.text.escape_debug();
        self.previous
            .error(format!("expected {wanted}, found `{found}`"))
    }

    /// The span from `start` to the token just read.
    fn span_from(&self, mut start: Span) -> Span {
        start.subsume(self.previous.span);
        start
    }

    fn new_id(&mut self) -> usize {
        self.id_count += 1;
        self.id_count
    }

    fn add_work(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work > MAX_WORK {
            return Err(self
                .previous
                .error("the shader has grown too large by here"));
        }
        Ok(())
    }

    fn check_depth(&self, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(self
                .previous
                .error("this is nested too deeply; split it up"));
        }
        Ok(())
    }

    /// Runs `parse` one level deeper. Every recursion of the parser goes through this.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        self.check_depth(self.depth)?;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// Runs `parse` in a new scope.
    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scopes.push(HashMap::new());
        let result = self.nested(parse);
        self.scopes.pop();
        result
    }

    fn innermost_scope(&mut self) -> &mut HashMap<Rc<str>, Symbol> {
        self.scopes
            .last_mut()
            .expect("the prelude's scope is never left")
    }

    fn declare(&mut self, name: &Token, symbol: Symbol) -> Result<()> {
        match self.innermost_scope().insert(name.text.clone(), symbol) {
            Some(_) => Err(name.error(format!("`{}` is already declared", name.text))),
            None => Ok(()),
        }
    }

    fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }
}
