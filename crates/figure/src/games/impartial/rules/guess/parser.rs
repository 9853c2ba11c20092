//! From the words of a guess to its formula. Each method reads what binds tighter than the one before.

use super::formula::Formula;
use super::fraction::Fraction;
use super::tokens::{Token, Word};
use crate::{Error, quote};
use perfect_play_text::refusal;

const DEEPEST: usize = 8;

type Parsed = Result<Formula, Error>;

struct Parser<'a> {
    /// The words still to read.
    words: &'a [Word],
    /// How many brackets are open.
    depth: usize,
}

pub fn parse(words: &[Word]) -> Parsed {
    let mut parser = Parser { words, depth: 0 };
    let formula = parser.either()?;
    match parser.words {
        [word, ..] => {
            Err(refusal!("guess-out-of-place", place = word.place, text = quote(&word.text)))
        }
        [] if formula.is_statement() => Ok(formula),
        [] => Err(refusal!("guess-only-a-number")),
    }
}

impl<'a> Parser<'a> {
    fn either(&mut self) -> Parsed {
        self.series(&[Token::Or], Self::both)
    }

    fn both(&mut self) -> Parsed {
        self.series(&[Token::And], Self::denial)
    }

    fn denial(&mut self) -> Parsed {
        match self.take(&[Token::Not]) {
            Some(not) => applied(not, vec![self.denial()?]),
            None => self.comparison(),
        }
    }

    /// `a = b = c` compares each with the next.
    fn comparison(&mut self) -> Parsed {
        let mut left = self.xor()?;
        // Spanish and Chinese put "not" before "is".
        let not = self
            .words
            .get(1)
            .filter(|next| next.token == Token::Is)
            .and_then(|_| self.take(&[Token::Not]));
        if let Some(is) = self.take(&[Token::Is]) {
            let is_denied = not.or_else(|| self.take(&[Token::Not])).is_some();
            return self.description(is, is_denied, left);
        }
        let mut chain: Option<Formula> = None;
        while let Some(sign) = self.take(&Token::COMPARISONS) {
            let right = self.xor()?;
            let link = applied(sign, vec![left, right.clone()])?;
            chain =
                Some(chain.into_iter().fold(link, |link, chain| chain.joined(Token::And, link)));
            left = right;
        }
        Ok(chain.unwrap_or(left))
    }

    /// What follows "is": even, odd, a multiple of something, or a number.
    fn description(&mut self, is: &Word, is_denied: bool, number: Formula) -> Parsed {
        let sign = if is_denied { Token::Unequal } else { Token::Equal };
        let kind = self.take(&[Token::Even, Token::Odd, Token::Multiple]).map(|word| word.token);
        let other = match kind {
            Some(Token::Even | Token::Odd) => Formula::whole(2),
            _ => self.xor()?,
        };
        // Chinese puts "multiple" after its number.
        let kind = kind.or_else(|| self.take(&[Token::Multiple]).map(|word| word.token));
        check(is, &number)?;
        check(is, &other)?;
        let remainder = Formula::whole((kind == Some(Token::Odd)).into());
        Ok(match kind {
            Some(_) => number.joined(Token::Mod, other).joined(sign, remainder),
            None => number.joined(sign, other),
        })
    }

    fn xor(&mut self) -> Parsed {
        self.series(&[Token::Xor], Self::sum)
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product(false)?;
        while let Some(sign) = self.take(&[Token::Plus, Token::Minus]) {
            sum = applied(sign, vec![sum, self.product(true)?])?;
        }
        Ok(sum)
    }

    fn product(&mut self, follows_term: bool) -> Parsed {
        let mut product = self.factor()?;
        while let Some(sign) = self.take(&[Token::Times, Token::Over, Token::Mod]) {
            // In `a + b mod 2`, a mathematician means the whole sum and a programmer only the b.
            if follows_term && sign.token == Token::Mod {
                return Err(refusal!(
                    "guess-needs-brackets",
                    place = sign.place,
                    text = quote(&sign.text)
                ));
            }
            product = applied(sign, vec![product, self.factor()?])?;
        }
        Ok(product)
    }

    fn factor(&mut self) -> Parsed {
        let (word, rest) = self.words.split_first().ok_or_else(|| refusal!("guess-ends-early"))?;
        self.words = rest;
        match word.token {
            Token::Pile(index) => Ok(Formula::Pile(index)),
            Token::Number(digits, places) => {
                let value = Fraction::new(digits.into(), 10i64.pow(places));
                let number = Formula::Number(value.unwrap_or(Fraction::ZERO));
                // `2a` is twice a.
                match rest.first().map(|next| next.token) {
                    Some(Token::Pile(_)) => Ok(number.joined(Token::Times, self.factor()?)),
                    _ => Ok(number),
                }
            }
            Token::Minus => applied(word, vec![Formula::whole(0), self.factor()?]),
            Token::Open => Ok(self.bracketed(word, false)?.remove(0)),
            function if Token::FUNCTIONS.contains(&function) => self.call(word),
            _ => Err(refusal!("guess-needs-number", place = word.place, text = quote(&word.text))),
        }
    }

    fn call(&mut self, function: &Word) -> Parsed {
        let takes_many = matches!(function.token, Token::Min | Token::Max);
        let (place, text) = (function.place, quote(&function.text));
        let open =
            self.take(&[Token::Open]).ok_or_else(|| refusal!("guess-needs-list", place, text))?;
        let mut parts = self.bracketed(open, takes_many)?;
        let first = parts.remove(0);
        if !takes_many {
            return applied(function, vec![first]);
        }
        check(function, &first)?;
        parts.into_iter().try_fold(first, |so_far, part| applied(function, vec![so_far, part]))
    }

    /// What stands between `open` and its partner: one part, or more with commas between.
    fn bracketed(&mut self, open: &Word, takes_many: bool) -> Result<Vec<Formula>, Error> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(refusal!("guess-too-deep", place = open.place, most = DEEPEST));
        }
        let mut parts = vec![self.either()?];
        while takes_many && self.take(&[Token::Comma]).is_some() {
            parts.push(self.either()?);
        }
        self.depth -= 1;
        match (self.take(&[Token::Close]), self.words) {
            (Some(_), _) => Ok(parts),
            (None, []) => Err(refusal!("guess-unclosed", place = open.place)),
            (None, [word, ..]) => {
                Err(refusal!("guess-out-of-place", place = word.place, text = quote(&word.text)))
            }
        }
    }

    fn series(&mut self, signs: &[Token], part: fn(&mut Self) -> Parsed) -> Parsed {
        let mut formula = part(self)?;
        while let Some(sign) = self.take(signs) {
            formula = applied(sign, vec![formula, part(self)?])?;
        }
        Ok(formula)
    }

    /// Reads the next word, if it is one of `wanted`.
    fn take(&mut self, wanted: &[Token]) -> Option<&'a Word> {
        let (word, rest) =
            self.words.split_first().filter(|(word, _)| wanted.contains(&word.token))?;
        self.words = rest;
        Some(word)
    }
}

fn applied(sign: &Word, parts: Vec<Formula>) -> Parsed {
    parts.iter().try_for_each(|part| check(sign, part))?;
    Ok(Formula::Apply(sign.token, parts))
}

/// "And", "or" and "not" work on statements, and everything else on numbers.
fn check(sign: &Word, part: &Formula) -> Result<(), Error> {
    let (place, text) = (sign.place, quote(&sign.text));
    match (matches!(sign.token, Token::And | Token::Or | Token::Not), part.is_statement()) {
        (true, false) => Err(refusal!("guess-wants-statements", place, text)),
        (false, true) => Err(refusal!("guess-wants-numbers", place, text)),
        _ => Ok(()),
    }
}
