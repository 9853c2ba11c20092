//! A guess as a tree, and working it out on a position.

use super::fraction::Fraction;
use super::tokens::Token;

#[derive(Clone)]
pub enum Formula {
    Number(Fraction),
    Pile(usize),
    /// A sign or a word, and the one or two things that it works on.
    Apply(Token, Vec<Formula>),
}

impl Formula {
    pub fn whole(number: i64) -> Self {
        Self::Number(Fraction::whole(number))
    }

    pub fn joined(self, sign: Token, other: Self) -> Self {
        Self::Apply(sign, vec![self, other])
    }

    /// Whether it is true or false, and not a number.
    pub fn is_statement(&self) -> bool {
        let is_logic = |sign| matches!(sign, Token::And | Token::Or | Token::Not);
        matches!(*self, Self::Apply(sign, _) if is_logic(sign) || Token::COMPARISONS.contains(&sign))
    }

    /// Whether this statement is true of `piles`, if it can be worked out.
    pub fn holds(&self, piles: &[u64]) -> Option<bool> {
        let Self::Apply(sign, parts) = self else { return None };
        let (holds, value) =
            (|at: usize| parts[at].holds(piles), |at: usize| parts[at].value(piles));
        Some(match sign {
            Token::Not => !holds(0)?,
            // The second half is looked at only if need be, so the first can keep it from dividing by 0.
            Token::And => holds(0)? && holds(1)?,
            Token::Or => holds(0)? || holds(1)?,
            Token::Equal => value(0)? == value(1)?,
            Token::Unequal => value(0)? != value(1)?,
            Token::Less => value(0)?.is_below(value(1)?)?,
            Token::Greater => value(1)?.is_below(value(0)?)?,
            Token::AtMost => !value(1)?.is_below(value(0)?)?,
            Token::AtLeast => !value(0)?.is_below(value(1)?)?,
            _ => return None,
        })
    }

    fn value(&self, piles: &[u64]) -> Option<Fraction> {
        let (sign, parts) = match self {
            Self::Number(number) => return Some(*number),
            Self::Pile(pile) => return Some(Fraction::whole(*piles.get(*pile)? as i64)),
            Self::Apply(sign, parts) => (sign, parts),
        };
        let first = parts[0].value(piles)?;
        let second = parts.get(1).map_or(Some(Fraction::ZERO), |part| part.value(piles))?;
        match sign {
            Token::Plus => first.plus(second),
            Token::Minus => first.minus(second),
            Token::Times => first.times(second),
            Token::Over => first.over(second),
            Token::Mod => first.modulo(second),
            Token::Xor => first.xor(second),
            Token::Floor => Some(first.floor()),
            Token::Abs => Some(first.abs()),
            Token::Min => Some(if first.is_below(second)? { first } else { second }),
            Token::Max => Some(if first.is_below(second)? { second } else { first }),
            _ => None,
        }
    }
}
