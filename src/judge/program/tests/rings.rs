//! Ring programs, with and without slips, against a test of its own.

use std::fmt::Write;

use super::{first_fault, recording, sentences};
use crate::goal::Goal;
use crate::puzzle::Listing;
use crate::puzzle::replay::{Blame, Recording, SetBlame};
use crate::random::Random;

const ROUNDS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
enum RingSlip {
    None,
    NoForkTest,
    NoCycleTest,
    OneJointShort,
    SkipsLastRing,
    PrintsOneMore,
}

const SLIPS: [RingSlip; 5] = [
    RingSlip::NoForkTest,
    RingSlip::NoCycleTest,
    RingSlip::OneJointShort,
    RingSlip::SkipsLastRing,
    RingSlip::PrintsOneMore,
];

/// Whether a program with this slip takes the set to work. Closed rings are merged link by link.
fn works(listing: &Listing, mask: u32, slip: RingSlip) -> bool {
    let count = listing.size();
    let is_closed = |ring: usize| mask >> ring & 1 == 0;
    let mut piece: Vec<usize> = (0..count).collect();
    let mut degree = vec![0; count];
    let mut has_cycle = false;
    for [a, b] in
        listing.distinct_pairs().into_iter().map(|pair| pair.map(|ring| ring as usize - 1))
    {
        if is_closed(a) && is_closed(b) {
            degree[a] += 1;
            degree[b] += 1;
            let [from, to] = [piece[a], piece[b]];
            has_cycle |= from == to;
            piece = piece.iter().map(|&old| if old == from { to } else { old }).collect();
        }
    }
    let pieces = (0..count).filter(|&ring| is_closed(ring) && piece[ring] == ring).count();
    let spare = if slip == RingSlip::OneJointShort { 0 } else { 1 };
    let has_fork = degree.iter().any(|&links| links > 2);
    (!has_fork || slip == RingSlip::NoForkTest)
        && (!has_cycle || slip == RingSlip::NoCycleTest)
        && pieces <= mask.count_ones() as usize + spare
}

/// A run that tries the masks in a random order, and the masks that it logged.
fn run(
    listing: &Listing,
    slip: RingSlip,
    prunes: bool,
    random: &mut Random,
) -> (Recording, Vec<u32>) {
    let rings_tried =
        if slip == RingSlip::SkipsLastRing { listing.size() - 1 } else { listing.size() };
    let mut masks: Vec<u32> = (0..1 << rings_tried).collect();
    random.shuffle(&mut masks);
    let mut best = listing.size() as u32;
    let mut log = String::new();
    let mut tried = Vec::new();
    for mask in masks {
        if prunes && mask.count_ones() >= best {
            continue;
        }
        let verdict = works(listing, mask, slip);
        writeln!(log, "try {mask} {verdict}").unwrap();
        tried.push(mask);
        if verdict {
            best = best.min(mask.count_ones());
        }
    }
    if slip == RingSlip::PrintsOneMore {
        best += 1;
    }
    let output = format!("Set 1: Minimum links to open is {best}\n");
    (recording(listing, Goal::Line, &log, &output), tried)
}

fn random_rings(random: &mut Random) -> Listing {
    let count = random.between(2, 7);
    let mut links = Vec::new();
    for _ in 0..random.between(0, 2 * count) {
        let link = [(); 2].map(|()| random.between(1, count) as u32);
        if link[0] != link[1] {
            links.push(link);
        }
    }
    Listing::of_rings(count, links)
}

#[test]
fn a_right_program_has_no_fault_whether_or_not_it_prunes() {
    let mut random = Random::new(1);
    for round in 0..ROUNDS {
        let listing = random_rings(&mut random);
        let (recording, _) = run(&listing, RingSlip::None, round % 2 == 0, &mut random);
        assert_eq!(first_fault(&recording), None, "{listing:?}");
    }
}

#[test]
fn the_first_wrong_step_is_the_first_wrong_verdict() {
    let mut random = Random::new(2);
    for slip in [RingSlip::NoForkTest, RingSlip::NoCycleTest, RingSlip::OneJointShort] {
        let mut caught = 0;
        for round in 0..ROUNDS {
            let listing = random_rings(&mut random);
            let (recording, tried) = run(&listing, slip, round % 2 == 0, &mut random);
            let is_wrong =
                |&mask: &u32| works(&listing, mask, slip) != works(&listing, mask, RingSlip::None);
            let expected = tried.iter().position(is_wrong).map(|index| index + 1);
            assert_eq!(first_fault(&recording), expected, "{slip:?} on {listing:?}");
            caught += expected.iter().count();
        }
        assert!(caught > 10, "{slip:?}");
    }
}

#[test]
fn a_wrong_answer_is_blamed_on_a_set_that_explains_it() {
    let mut random = Random::new(3);
    let mut seen = [0; 3];
    for round in 0..5 * ROUNDS {
        let slip = SLIPS[round % SLIPS.len()];
        let listing = random_rings(&mut random);
        let (recording, tried) = run(&listing, slip, round % 2 == 0, &mut random);
        if recording.fault(recording.last_step()).is_none() {
            continue;
        }
        let truly_works = |mask| works(&listing, mask, RingSlip::None);
        let working = (0..1u32 << listing.size()).filter(|&mask| truly_works(mask));
        let fewest = working.map(u32::count_ones).min().unwrap() as usize;
        let Some(Blame::Sets(blame)) = recording.blame else { panic!("{listing:?}") };
        match blame {
            SetBlame::NeverTried(best) => {
                assert!(truly_works(best.0 as u32) && best.len() == fewest);
                assert!(!tried.contains(&(best.0 as u32)));
                seen[0] += 1;
            }
            SetBlame::Misjudged { opened, step } => {
                let mask = tried[step - 1];
                assert_eq!(opened.0, mask.into());
                assert_ne!(works(&listing, mask, slip), truly_works(mask));
                assert!(opened.len() <= fewest);
                seen[1] += 1;
            }
            SetBlame::Miscounted { opened, .. } => {
                assert_eq!((slip, opened.len()), (RingSlip::PrintsOneMore, fewest));
                seen[2] += 1;
            }
        }
        sentences(recording);
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn wrong_steps_are_told_with_their_evidence() {
    let triangles = Listing::of_rings(6, vec![[1, 2], [2, 3], [3, 1], [4, 5], [5, 6], [6, 4]]);
    let log = "try 2 yes\ntry 9 no\ntry 64 no\n";
    let told =
        sentences(recording(&triangles, Goal::Line, log, "Set 1: Minimum links to open is 1"));
    assert_eq!(
        told,
        [
            "Your program logs 3 moves. The first wrong one is step 1.",
            "Your program says that opening ring 2 works, but rings 4, 5 and 6 still form a cycle.",
            "Your program says that opening rings 1 and 4 fails, but it works: 2 pieces need 1 \
             joint, and 2 rings are open. If it skips sets that cannot beat its best, log nothing \
             for them.",
            "Your program tries mask 64, which opens ring 7, but the last ring is 6. Bit 0 is ring 1.",
            "Your program prints 1, but the fewest is 2. At step 1 it misjudged opening ring 2 \
             (mask 2).",
        ]
    );
}

#[test]
fn masks_that_start_at_bit_one_get_a_hint() {
    let fork = Listing::of_rings(4, vec![[1, 2], [1, 3], [1, 4]]);
    let log = "try 0 no\ntry 2 no\ntry 4 yes";
    let told = sentences(recording(&fork, Goal::Line, log, "Set 1: Minimum links to open is 1"));
    assert!(told[2].ends_with("log the mask shifted right by 1."), "{told:?}");
}
