//! Finds, from a shader's tokens, which of the host's inputs it uses.

use super::Preprocessed;
use super::lexer::Token;
use crate::render::shader::effect::Usage;

impl Usage for Preprocessed {
    fn mentions(&self, name: &str) -> bool {
        self.words.contains(name)
    }

    /// A sampler that the shader declares as a uniform of its own is channel 0.
    fn reads_channel(&self, channel: usize) -> bool {
        let has_own_sampler = || self.mentions("uniform") && self.mentions("sampler2D");
        self.mentions(&format!("iChannel{channel}"))
            || self.mentions("iChannelResolution")
            || (channel == 0 && has_own_sampler())
    }

    fn asks_for_levels(&self) -> bool {
        self.tokens.iter().enumerate().any(|(index, token)| {
            let name = &*token.text;
            let is_call = self.tokens.get(index + 1).is_some_and(|next| next.is("("));
            if !is_call || !(name.starts_with("texture") || name.starts_with("texelFetch")) {
                return false;
            }
            // A bias follows the offset, and a level comes before it.
            let has_level = name.contains("Lod") || name.contains("Fetch");
            let position = if name.ends_with("Offset") && !has_level {
                3
            } else {
                2
            };
            let is_zero = |argument: &[Token]| match argument {
                [only] => only.number().is_some_and(|it| it.to_float() == 0.0),
                _ => false,
            };
            let level = argument(&self.tokens[index + 1..], position);
            name.contains("Grad") || level.is_some_and(|level| !is_zero(level))
        })
    }

    /// Value noise steps through the noise texture by (37,17) texels a layer, or by (37,239) if its
    /// author had the texture flipped. This looks for those pairs among the shader's numbers.
    fn expects_flipped_noise(&self) -> bool {
        let numbers = self.tokens.iter().filter_map(|token| token.number());
        let numbers: Vec<f32> = numbers.map(|number| number.to_float()).collect();
        let has = |pair: [f32; 2]| numbers.windows(2).any(|window| window == pair);
        has([37.0, 239.0]) && !has([37.0, 17.0])
    }
}

/// How far a call's arguments are followed, in tokens. It bounds the time that nested calls take.
const MAX_CALL_TOKENS: usize = 1000;

/// Returns the tokens of the argument at `position`, from 0, of the list that `tokens` begin with.
/// If the list is too long to tell, it returns all of them.
fn argument(tokens: &[Token], position: usize) -> Option<&[Token]> {
    let (mut depth, mut commas, mut start) = (0, 0, 0);
    for (index, token) in tokens.iter().enumerate().take(MAX_CALL_TOKENS) {
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        if depth <= 0 || (depth == 1 && token.is(",")) {
            if commas == position {
                return Some(&tokens[start..index]);
            }
            if depth <= 0 {
                return None;
            }
            (commas, start) = (commas + 1, index + 1);
        }
    }
    Some(tokens)
}
