//! The pseudo-language. It has no ASCII letter, so any English beside it did not come from a message.

const LOWER: &str = "àƀçđéƒĝĥîĵķľṁñöþǫŕšţûṽŵẋýž";
const UPPER: &str = "ÀƁÇĐÉḞĜĤÎĴĶĽṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/// `english` accented, with two letters doubled for every five characters.
pub fn stretched(english: &str) -> String {
    let (mut text, mut fifths_owed) = (String::new(), 0);
    for letter in english.chars() {
        fifths_owed += 2;
        let accented = match letter {
            'a'..='z' => LOWER.chars().nth(letter as usize - 'a' as usize),
            'A'..='Z' => UPPER.chars().nth(letter as usize - 'A' as usize),
            _ => None,
        };
        text.push(accented.unwrap_or(letter));
        if fifths_owed >= 5 && accented.is_some() {
            text.extend(accented);
            fifths_owed -= 5;
        }
    }
    text
}
