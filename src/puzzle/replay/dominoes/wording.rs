//! The words for a domino program's moves and answer. Nothing is judged here.

use super::LaidTiles;
use super::claim::{Difference, Outlook, TileBlame, TileClaim};
use crate::dominoes::{DominoPuzzle, Dominoes, Face, Placed, TileKind};
use crate::puzzle::replay::log::NamedTile;
use crate::vocabulary::Terms;
use crate::words::{agree, ordinal};

/// The move, and then any likely slip in how it was logged. `can_log_return` says whether the source
/// has a line that logs `undo` or `emit`.
pub fn move_sentence(laid: &LaidTiles, step: usize, can_log_return: bool) -> String {
    let set = &laid.puzzle.set;
    let Terms { edge, edges, .. } = set.terms();
    let claim = laid.claim(step);
    let mut text = tile_sentence(laid, claim);
    let only_lays = !laid.takes_back && !laid.splices() && !can_log_return;
    if claim.fault().is_some() && laid.counts_from_zero {
        text += &format!(" It logs \"lay 0\": count {edges} from 1.");
    } else if let Some(first) = laid.first_tile_if_turned(step) {
        let number = first.tile();
        text += &format!(" It may have walked {edge} {number} against its direction.");
    } else if matches!(claim, TileClaim::Misfit { .. } | TileClaim::Used { .. }) && only_lays {
        text +=
            &format!(" If it went back or began again, log \"undo\" or \"emit\" for each {edge}.");
    }
    text
}

fn tile_sentence(laid: &LaidTiles, claim: TileClaim) -> String {
    let set = &laid.puzzle.set;
    let Terms { edge, edges, lays, .. } = set.terms();
    let laid_at = |step| match laid.claim(step).taken() {
        Some(placed) => set.name(placed),
        None => format!("the wrong {edge} of step {step}"),
    };
    match claim {
        TileClaim::Lay { placed, outlook } => lay_sentence(set, placed, outlook),
        TileClaim::Absent(NamedTile::Number(number)) => format!(
            "Your program {lays} {edge} {number}, but the {edges} are numbered 1 to {}.",
            set.count()
        ),
        TileClaim::Absent(NamedTile::Faces([from, to])) => format!(
            "Your program {lays} {}, but the {} has no such {edge}.",
            set.bars_around(from, to),
            set.vocabulary.pick("set", "graph")
        ),
        TileClaim::Used { placed, step } => format!(
            "Your program {lays} {}, but that has been in use since step {step}.",
            set.name(placed)
        ),
        TileClaim::Misfit { placed, face } => misfit_sentence(set, placed, face),
        TileClaim::Turned(tile) => {
            let as_given = Placed::new(tile, false);
            format!(
                "Your program {lays} {} from {}, against its direction.",
                set.name(as_given),
                set.face_name(set.right(as_given))
            )
        }
        TileClaim::Undo { step } => format!("Your program takes back {}.", laid_at(step)),
        TileClaim::Emit { step } => {
            format!("Your program moves {} from its stack to its answer.", laid_at(step))
        }
        TileClaim::Idle => {
            format!("Your program goes back with no {edge} to move. Nothing changes.")
        }
    }
}

fn lay_sentence(set: &Dominoes, placed: Placed, outlook: Outlook) -> String {
    let Terms { edge, lays, fits, .. } = set.terms();
    let action = format!("Your program {lays} {}", set.name(placed));
    let face = set.face_name(set.right(placed));
    match outlook {
        Outlook::GoesOn => format!("{action}, and reaches {face}."),
        Outlook::DeadEnd => format!("{action}, and reaches {face}, where no unused {edge} {fits}."),
        Outlook::AllLaid => format!("{action}, the last unused one."),
        Outlook::Unknown => format!("{action}. After a wrong step, its fit cannot be judged."),
    }
}

fn misfit_sentence(set: &Dominoes, placed: Placed, face: Face) -> String {
    let Terms { edge, lays, .. } = set.terms();
    let label = set.label(face);
    let objection = if set.right(placed) != face {
        format!("{} {label}", set.vocabulary.pick("has no", "does not touch"))
    } else if set.tile_kind == TileKind::OneWay {
        format!("only leads into {label}")
    } else {
        "is the wrong way round".to_owned()
    };
    format!(
        "Your program {lays} {}, but it stands at {}, and the {edge} {objection}.",
        set.name(placed),
        set.face_name(face)
    )
}

pub fn blame_sentence(puzzle: &DominoPuzzle, blame: &TileBlame) -> String {
    let set = &puzzle.set;
    let Terms { edge, euler_path, an_euler_path, line, lays, laid, .. } = set.terms();
    match *blame {
        TileBlame::NoChain(ref obstruction) => obstruction.text(puzzle),
        TileBlame::WrongStart { face, ends, step } => format!(
            "At step {step} it starts at {}, but every {euler_path} {}.",
            set.face_name(face),
            where_chains_run(set, ends)
        ),
        TileBlame::Stranded { placed, ref stranded, step } => format!(
            "At step {step} it {lays} {}, a bridge: {} {} then out of reach.",
            set.name(placed),
            set.listed(stranded),
            agree(stranded.len(), "is", "are")
        ),
        TileBlame::MissedTile { missed, step: 0 } => {
            format!("It never starts with {}, which leads to {an_euler_path}.", set.name(missed))
        }
        TileBlame::MissedTile { missed, step } => format!(
            "The {line} of step {step} can be finished, with {} next, but it does not try that.",
            set.name(missed)
        ),
        TileBlame::LeftBehind { missed, step } => format!(
            "It never {lays} {}, which {} {} as late as step {step}.",
            set.name(missed),
            set.vocabulary.pick("fits at", "it could take from"),
            set.face_name(set.left(missed))
        ),
        TileBlame::BrokenAnswer { placed, front, step } => format!(
            "At step {step} it puts {} before {} in its answer, and they do not join.",
            set.name(placed),
            set.name(front)
        ),
        TileBlame::FirstTileTurned { assumed, .. } => format!(
            "Its moves make {an_euler_path} if they start with \"{assumed}\", but it prints \"{}\". \
             Either that sign is wrong, or it walks on from the wrong end of the {edge}.",
            assumed.flipped()
        ),
        TileBlame::PrintedBackwards { .. } => {
            format!("Its output runs backwards, from the last {edge} to the first.")
        }
        TileBlame::Misprinted { step, difference: None } => format!(
            "By step {step} it had {laid} a right {euler_path}, so look at what it does after that."
        ),
        TileBlame::Misprinted { difference: Some(difference), .. } => misprint(set, difference),
    }
}

fn where_chains_run(set: &Dominoes, [start, end]: [Face; 2]) -> String {
    match set.tile_kind {
        TileKind::Ordinary => {
            format!("runs between {}, which have odd degree", set.named(&[start, end]))
        }
        TileKind::OneWay => {
            format!(
                "starts at {}, which is left once more than it is entered",
                set.face_name(start)
            )
        }
    }
}

fn misprint(set: &Dominoes, difference: Difference) -> String {
    let Difference { place, printed, laid, is_backwards } = difference;
    let chain = set.terms().chain;
    let the = if is_backwards { "Read backwards, the" } else { "The" };
    let place = ordinal(place + 1);
    format!("{the} {chain} has \"{laid}\" in {place} place, where the output has \"{printed}\".")
}
