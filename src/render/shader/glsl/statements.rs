//! Reads statements, and writes them as naga needs them.

use super::Flaw;
use super::code::{Code, fill};
use super::parser::Parser;
use super::words::{JUMPS, is_among};

impl Parser {
    /// What stands between braces, without them. What follows a jump is left out, since naga
    /// would leave half of it behind.
    pub fn block(&mut self) -> Result<Code, Flaw> {
        self.expect("{")?;
        self.nested(|parser| {
            let (mut code, mut jumped) = (Code::default(), false);
            while !parser.eat("}")? {
                jumped &= !is_among("case default", parser.peek(0));
                let (jumps, is_block) = (is_among(JUMPS, parser.peek(0)), parser.peek(0) == "{");
                let statement = parser.statement()?;
                if !jumped {
                    code.add("$\n", &[&statement]);
                    jumped = jumps || is_block && parser.block_jumped;
                }
            }
            parser.block_jumped = jumped;
            Ok(code)
        })
    }

    /// What an `if` or a loop governs. It needs braces, as one statement may become several.
    fn body(&mut self) -> Result<Code, Flaw> {
        let code = match self.peek(0) {
            "{" => self.block()?,
            _ => self.nested(Self::statement)?,
        };
        Ok(fill("{ $ }", &[&code]))
    }

    fn bracketed(&mut self) -> Result<Code, Flaw> {
        let (open, inner) = (self.expect("(")?, self.expression()?.code);
        Ok(fill("$$$", &[&open, &inner, &self.expect(")")?]))
    }

    /// An expression or nothing, and the `end` that follows it.
    fn up_to(&mut self, end: &str) -> Result<Code, Flaw> {
        let code = (self.peek(0) != end)
            .then(|| self.expression())
            .transpose()?;
        let code = code.map(|value| value.code).unwrap_or_default();
        Ok(fill("$$", &[&code, &self.expect(end)?]))
    }

    fn statement(&mut self) -> Result<Code, Flaw> {
        if self.eat("if for while do switch case default")? || self.eat(JUMPS)? {
            self.after_keyword()
        } else if self.peek(0) == "{" {
            self.body()
        } else {
            self.simple_statement()
        }
    }

    fn simple_statement(&mut self) -> Result<Code, Flaw> {
        if self.is_at_declaration() {
            return self.declaration();
        }
        self.up_to(";")
    }

    fn after_keyword(&mut self) -> Result<Code, Flaw> {
        let word = self.last.code();
        Ok(match &*word.text {
            "if" => {
                let mut code = fill("$ $ $", &[&word, &self.bracketed()?, &self.body()?]);
                if self.eat("else")? {
                    code.add(" else $", &[&self.body()?]);
                }
                code
            }
            "for" => self.nested(Self::for_loop)?,
            "while" => fill("$ $ $", &[&word, &self.bracketed()?, &self.body()?]),
            // In naga's own `do`, a `continue` skips the test.
            "do" => {
                let (word, body) = (self.last.spelt("for"), self.body()?);
                self.expect("while")?;
                let test = self.bracketed()?;
                self.expect(";")?;
                let template = "$ (bool own_again = true; own_again; own_again = $) $";
                fill(template, &[&word, &test, &body])
            }
            // naga refuses a last label with nothing after it.
            "switch" => fill(
                "$ $ { $ break; }",
                &[&word, &self.bracketed()?, &self.block()?],
            ),
            "case" => fill("$ $$", &[&word, &self.constant()?, &self.expect(":")?]),
            "default" => fill("$$", &[&word, &self.expect(":")?]),
            "return" if self.eat(";")? => fill("$ false;", &[&word]),
            "return" => fill("$ $", &[&word, &self.up_to(";")?]),
            _ => fill("$$", &[&word, &self.expect(";")?]),
        })
    }

    /// The first clause goes before the loop, as it may become several statements.
    fn for_loop(&mut self) -> Result<Code, Flaw> {
        let word = self.last.code();
        self.expect("(")?;
        let first = self.simple_statement()?;
        // Without brackets, naga takes `bool(i--)` for a declaration.
        let test = match self.peek(0) {
            ";" => Code::default(),
            _ => fill("($)", &[&self.expression()?.code]),
        };
        self.expect(";")?;
        let step = self.up_to(")")?;
        Ok(fill(
            "$ $ (; $; $ $",
            &[&first, &word, &test, &step, &self.body()?],
        ))
    }
}
