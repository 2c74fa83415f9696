//! What check mode shows: the program's chain or else the right answer, and what was wrong.

use std::collections::BTreeSet;

use super::printed_chain::PrintedChain;
use crate::figure::{Copies, Figure, Role, Stroke, Symbol};
use crate::puzzle::{Checked, Listing, Moment, Pair};
use crate::search::Pick;
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::words::list;

pub fn view(checked: &Checked, tab: &Tab) -> View {
    let scene = match PrintedChain::of(checked, tab.puzzle()) {
        Some(chain) => chain.scene(),
        None => tab.findings.scene.clone(),
    };
    let vocabulary = tab.puzzle().vocabulary();
    let (text, role) = match &checked.mistake {
        Some(mistake) => (format!("Wrong at {}.", mistake.in_words(vocabulary)), Role::Bad),
        None => ("Your answer to this case is right.".to_owned(), Role::Good),
    };
    let mut view = View::new(tab, Moment::still(scene, text), role);

    // A program that counts a repeated pair twice sees a cycle that is not there.
    let repeated = tab.listing().repeated_links();
    if !repeated.is_empty() {
        let pairs = named_pairs(&repeated, tab.listing());
        view.moment.text += &format!(" The input repeats {pairs}; a repeated pair is one link.");
        mark_repeats(&mut view.figure, &repeated, tab.listing());
    }
    view
}

fn named_pairs(pairs: &BTreeSet<Pair>, listing: &Listing) -> String {
    let names = &listing.names;
    list(pairs.iter().map(|&[a, b]| format!("{}-{}", names.label(a), names.label(b))))
}

fn mark_repeats(figure: &mut Figure, repeated: &BTreeSet<Pair>, listing: &Listing) {
    for edge in &mut figure.edges {
        if let Pick::Link(link) = edge.pick
            && repeated.contains(&link)
        {
            let copies = listing.copies_of(link);
            edge.stroke = Stroke::Double;
            edge.role = Role::Bad;
            edge.copies = Copies { all: copies, used: 0 };
        }
    }
    // Rings that are drawn through each other have no line to double.
    figure.may_interlock = false;
    figure.glossary.define_first(Symbol::COPIES, Role::Text, "repeated");
    figure.glossary.define_first(Symbol::Stroke(Stroke::Double), Role::Bad, "repeated");
}
