//! The proof for free stakes: what the checker accepts, and what it must not.

use perfect_play_solver::SplitMix64;
use perfect_play_solver::lava::certificate::check::{self, Flaw};
use perfect_play_solver::lava::certificate::find;

const KM: u16 = 256;

fn certificate(from: u16) -> Vec<Vec<u16>> {
    (0..from).map(|part| find::part(from, part).unwrap()).collect()
}

#[test]
fn every_length_up_to_thirty_km_is_proved() {
    for from in 1..30 {
        assert_eq!(check::lengths(from, &certificate(from)), Ok(()), "{from}");
    }
}

#[test]
fn a_certificate_for_another_length_is_rejected() {
    let (mut short, mut long) = (certificate(20), certificate(21));
    assert!(check::lengths(21, &short).is_err() && check::lengths(20, &long).is_err());
    // With the right number of parts too.
    short.extend(long.pop());
    assert!(check::lengths(21, &short).is_err() && check::lengths(20, &long).is_err());
}

#[test]
fn a_damaged_certificate_is_rejected() {
    let whole = certificate(20);
    let longest = (0..whole.len()).max_by_key(|&part| whole[part].len()).unwrap();
    let damaged = |damage: &mut dyn FnMut(&mut Vec<u16>)| {
        let mut parts = whole.clone();
        damage(&mut parts[longest]);
        check::lengths(20, &parts)
    };
    assert_eq!(damaged(&mut |part| part.push(0)), Err(Flaw::Malformed));
    assert_eq!(damaged(&mut |part| *part = vec![0]), Err(Flaw::Unanswered));
    let mut random = SplitMix64::new(3);
    for _ in 0..200 {
        let place = random.below(whole[longest].len() as u64) as usize;
        assert!(damaged(&mut |part| part.truncate(place)).is_err());
        assert!(damaged(&mut |part| _ = part.remove(place)).is_err());
        assert!(damaged(&mut |part| part[place] += 20 * KM).is_err());
    }
}

#[test]
fn a_lease_with_no_answer_is_noticed() {
    // Player 2 takes 2 km of a lone gap of 8 and leaves 6. Player 1 takes 3 from an end, and
    // player 2 the other 3. That gains 2 km, but player 1 has other leases.
    let strategy = [8 * KM, 0, 1, 6 * KM, 0, 0, 3 * KM, 0, 0, 0];
    assert_eq!(check::position(8 * KM, 0, 2 * KM as i16, &strategy), Err(Flaw::Unanswered));
}

#[test]
fn a_claim_of_a_256th_of_a_km_more_is_rejected() {
    for (a, b) in [(9, 4), (12, 3), (14, 5), (16, 8)] {
        let (a, b) = (a * KM, b * KM);
        let mut claims = (0..=2 * KM as i16).rev().step_by(16);
        let (gain, strategy) =
            claims.find_map(|gain| Some((gain, find::position(a, b, gain)?))).unwrap();
        assert_eq!(check::position(a, b, gain, &strategy), Ok(()));
        assert_eq!(check::position(a, b, gain + 1, &strategy), Err(Flaw::GainTooSmall), "{a} {b}");
    }
}
