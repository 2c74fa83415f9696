//! The words for a domino program's moves and answer. Nothing is judged here.

use super::LaidTiles;
use super::claim::{Difference, Outlook, TileBlame, TileClaim};
use crate::dominoes::{DominoPuzzle, Dominoes, Placed};
use crate::puzzle::replay::log::NamedTile;
use crate::words::{agree, ordinal};

/// The move, and then any likely slip in how it was logged. `can_log_return` says whether the source
/// has a line that logs `undo` or `emit`.
pub fn move_sentence(laid: &LaidTiles, claim: TileClaim, can_log_return: bool) -> String {
    let mut text = tile_sentence(laid, claim);
    let only_lays = !laid.takes_back && !laid.splices() && !can_log_return;
    if claim.fault().is_some() && laid.counts_from_zero {
        text += " It logs \"lay 0\": count tiles from 1.";
    } else if matches!(claim, TileClaim::Misfit { .. } | TileClaim::Used { .. }) && only_lays {
        text += " If it went back or began again, log \"undo\" or \"emit\" for each tile.";
    }
    text
}

fn tile_sentence(laid: &LaidTiles, claim: TileClaim) -> String {
    let set = &laid.puzzle.set;
    let laid_at = |step| match laid.claim(step).taken() {
        Some(placed) => set.name(placed),
        None => format!("the wrong tile of step {step}"),
    };
    match claim {
        TileClaim::Lay { placed, outlook } => lay_sentence(set, placed, outlook),
        TileClaim::Absent(NamedTile::Number(number)) => format!(
            "Your program lays tile {number}, but the tiles are numbered 1 to {}.",
            set.count()
        ),
        TileClaim::Absent(NamedTile::Faces([from, to])) => {
            format!("Your program lays [{from}|{to}], but the set has no such tile.")
        }
        TileClaim::Used { placed, step } => format!(
            "Your program lays {}, but that has been in use since step {step}.",
            set.name(placed)
        ),
        TileClaim::Misfit { placed, face } => {
            let label = set.label(face);
            let objection = if set.right(placed) == face {
                "the tile is the wrong way round".to_owned()
            } else {
                format!("the tile has no {label}")
            };
            let name = set.name(placed);
            format!("Your program lays {name}, but it stands at face {label}, and {objection}.")
        }
        TileClaim::Undo { step } => format!("Your program takes back {}.", laid_at(step)),
        TileClaim::Emit { step } => {
            format!("Your program moves {} from its stack to its answer.", laid_at(step))
        }
        TileClaim::Idle => {
            "Your program goes back with no tile to move. Nothing changes.".to_owned()
        }
    }
}

fn lay_sentence(set: &Dominoes, placed: Placed, outlook: Outlook) -> String {
    let lays = format!("Your program lays {}", set.name(placed));
    let face = set.label(set.right(placed));
    match outlook {
        Outlook::GoesOn => format!("{lays}, and reaches face {face}."),
        Outlook::DeadEnd => format!("{lays}, and reaches face {face}, where no unused tile fits."),
        Outlook::AllLaid => format!("{lays}, the last unused one."),
        Outlook::Unknown => format!("{lays}. After a wrong step, its fit cannot be judged."),
    }
}

pub fn blame_sentence(puzzle: &DominoPuzzle, blame: &TileBlame) -> String {
    let set = &puzzle.set;
    match *blame {
        TileBlame::NoChain(ref obstruction) => obstruction.text(puzzle),
        TileBlame::WrongStart { face, ends, step } => format!(
            "At step {step} it starts at face {}, but every chain runs between {}, which have odd \
             degree.",
            set.label(face),
            set.named(&ends)
        ),
        TileBlame::Stranded { placed, ref stranded, step } => format!(
            "At step {step} it lays {}, a bridge: {} {} then out of reach.",
            set.name(placed),
            set.listed(stranded),
            agree(stranded.len(), "is", "are")
        ),
        TileBlame::MissedTile { missed, step: 0 } => {
            format!("It never starts with {}, which leads to a chain.", set.name(missed))
        }
        TileBlame::MissedTile { missed, step } => format!(
            "The line of step {step} can be finished, with {} next, but it does not try that.",
            set.name(missed)
        ),
        TileBlame::LeftBehind { missed, step } => format!(
            "It never lays {}, which fits at face {} as late as step {step}.",
            set.name(missed),
            set.label(set.left(missed))
        ),
        TileBlame::BrokenAnswer { placed, front, step } => format!(
            "At step {step} it puts {} before {} in its answer, and they do not join.",
            set.name(placed),
            set.name(front)
        ),
        TileBlame::FirstTileTurned { assumed, .. } => format!(
            "Its moves make a chain if they start with \"{assumed}\", but it prints \"{}\". Either \
             that sign is wrong, or it walks on from the wrong end of the tile.",
            assumed.flipped()
        ),
        TileBlame::Misprinted { step, difference: None } => {
            format!("By step {step} it had laid a right chain, so look at what it does after that.")
        }
        TileBlame::Misprinted { difference: Some(difference), .. } => misprint(difference),
    }
}

fn misprint(Difference { place, printed, laid, is_backwards }: Difference) -> String {
    let chain = if is_backwards { "Read backwards, the chain" } else { "The chain" };
    let place = ordinal(place + 1);
    format!("{chain} has \"{laid}\" in {place} place, where the output has \"{printed}\".")
}
