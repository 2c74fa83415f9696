//! What the failing inputs have in common, for when no cause fits.

use std::cmp::Reverse;

use petgraph::algo::{connected_components, is_cyclic_undirected};
use petgraph::graph::UnGraph;

use super::record::Record;
use crate::dominoes::{DominoPuzzle, Dominoes, FaceGraph};
use crate::goal::Goal;
use crate::judge::exercise::Exercise;
use crate::judge::tester::{RunFault, Trial};
use crate::puzzle::{Listing, MistakeKind};
use crate::sorting::SharedSort;
use crate::words::{count, list};

const MOST_FEATURES_NAMED: usize = 3;

/// Something that an input may have. Its names are templates for `Vocabulary::fill`.
struct Feature {
    name: &'static str,
    one_way_name: &'static str,
    is_in: fn(&Listing) -> bool,
}

impl Feature {
    const fn new(name: &'static str, is_in: fn(&Listing) -> bool) -> Self {
        Self { name, one_way_name: name, is_in }
    }

    const fn if_one_way(self, one_way_name: &'static str) -> Self {
        Self { one_way_name, ..self }
    }

    fn name_in(&self, exercise: Exercise) -> String {
        exercise.vocabulary.fill(exercise.tile_kind.pick(self.name, self.one_way_name))
    }

    fn is_in_trial(&self, trial: &Trial) -> bool {
        (self.is_in)(&trial.cases[0])
    }
}

const RING_FEATURES: &[Feature] = &[
    Feature::new("one ring", |case| case.size() == 1),
    Feature::new("no links", |case| case.pairs.is_empty()),
    Feature::new("a loose ring", |case| ring_degrees(case).contains(&0)),
    Feature::new("a fork", |case| ring_degrees(case).iter().any(|&degree| degree > 2)),
    Feature::new("a cycle", |case| is_cyclic_undirected(&ring_graph(case))),
    Feature::new("several pieces", |case| connected_components(&ring_graph(case)) > 1),
    Feature::new("only one piece", |case| connected_components(&ring_graph(case)) == 1),
    Feature::new("a repeated pair", |case| !case.repeated_links().is_empty()),
    Feature::new("a pair with its higher ring first", |case| case.pairs.iter().any(|[a, b]| a > b)),
];

const DOMINO_FEATURES: &[Feature] = &[
    Feature::new("only one {edge}", |case| case.size() == 1),
    Feature::new("a {double}", |case| case.pairs.iter().any(|[a, b]| a == b)),
    Feature::new("two equal {edges}", |case| case.distinct_pairs().len() < case.size()),
    Feature::new("{vertex} 0", |case| case.vertices().contains(&0)),
    Feature::new("{vertex} 6", |case| case.vertices().contains(&6)),
    Feature::new("no odd {vertex}", |case| faces(case).balance.unbalanced_faces().is_empty())
        .if_one_way("in = out at every {vertex}"),
    Feature::new("two odd {vertices}", |case| faces(case).balance.ends().is_some())
        .if_one_way("degrees that fix a start and an end"),
    Feature::new("more than two odd {vertices}", |case| !faces(case).balance.allows_chain())
        .if_one_way("degrees that allow no {euler_path}"),
    Feature::new("{groups}", |case| {
        faces(case).obstruction().is_some_and(|obstruction| !obstruction.groups.is_empty())
    }),
    Feature::new("a {vertex} on three {halves} or more", |case| {
        faces(case).balance.degrees().iter().any(|(_, degree)| degree.halves() > 2)
    }),
    Feature::new("an odd {vertex} with a choice of first {edge}", |case| {
        faces(case)
            .balance
            .degrees()
            .iter()
            .any(|(_, degree)| degree.halves() > 1 && !degree.is_balanced())
    })
    .if_one_way("an unbalanced {vertex} on several {edges}"),
];

/// A repeated pair is one edge.
fn ring_graph(case: &Listing) -> UnGraph<(), ()> {
    let mut graph = UnGraph::default();
    for _ in 0..case.size() {
        graph.add_node(());
    }
    for [a, b] in case.distinct_pairs() {
        graph.add_edge((a - 1).into(), (b - 1).into(), ());
    }
    graph
}

fn ring_degrees(case: &Listing) -> Vec<usize> {
    let graph = ring_graph(case);
    graph.node_indices().map(|ring| graph.neighbors(ring).count()).collect()
}

fn faces(case: &Listing) -> FaceGraph {
    DominoPuzzle { set: Dominoes::from_tiles(case.pairs.clone(), case.tile_kind), goal: Goal::Line }
        .face_graph()
}

/// How a program did on the probes that have something in common.
struct FailureRate {
    failed: usize,
    tried: usize,
}

impl FailureRate {
    fn of<'a>(trials: impl Iterator<Item = &'a Trial> + Clone) -> Self {
        let failed = trials.clone().filter(|trial| trial.has_failed()).count();
        Self { failed, tried: trials.count() }
    }
}

/// Says how many probes of one case failed, how they failed, and what goes with failing.
pub fn summary(record: &Record) -> String {
    let exercise = record.exercise();
    let all_trials = record.ordinary_observations().map(|seen| &seen.trial);
    let trials: Vec<&Trial> = all_trials.filter(|trial| trial.cases.len() == 1).collect();
    let failures = failures_among(&trials);
    let probes = count(trials.len(), "probe");
    let Some(smallest) = failures.iter().min_by_key(|trial| trial.size()) else {
        return format!(
            "It passed all {probes} of one case each, so this needs several cases, \
             or differs from run to run."
        );
    };

    let mut text = if failures.len() == trials.len() && trials.len() > 1 {
        format!("It failed all {probes}")
    } else {
        format!("It failed {} of {probes}", failures.len())
    };
    if let Some(shared) = symptom(failures[0])
        && failures.iter().all(|trial| symptom(trial) == Some(shared))
    {
        text += &format!(", and each time {}", exercise.vocabulary.fill(shared));
    }
    let features = telling_features(exercise, &trials);
    if !features.is_empty() {
        text += &format!(". Those include {}", list(features));
    }
    format!("{text}. The smallest has {}.", exercise.summary(&smallest.cases))
}

fn failures_among<'a>(trials: &[&'a Trial]) -> Vec<&'a Trial> {
    trials.iter().copied().filter(|trial| trial.has_failed()).collect()
}

/// A template for `Vocabulary::fill`.
fn symptom(trial: &Trial) -> Option<&'static str> {
    match trial.fault.as_ref()? {
        RunFault::WrongAnswer(mistake) => match mistake.kind {
            MistakeKind::TooManyRings => Some("its answer was too high"),
            MistakeKind::TooFewRings => Some("its answer was too low"),
            MistakeKind::MissedChain => {
                Some("it said \"No solution\" though {an_euler_path} exists")
            }
            MistakeKind::Format | MistakeKind::WrongTile => None,
        },
        RunFault::Crash(_) => Some("it crashed"),
        RunFault::TimeOut(_) => Some("it did not finish"),
        RunFault::Flood => Some("it printed without end"),
    }
}

/// Describes the features that go with failing most often, until they cover the failures.
fn telling_features(exercise: Exercise, trials: &[&Trial]) -> Vec<String> {
    let overall = FailureRate::of(trials.iter().copied());
    let mut suspects = Vec::new();
    for feature in exercise.kind.pick(RING_FEATURES, DOMINO_FEATURES) {
        let with_feature = trials.iter().copied().filter(|trial| feature.is_in_trial(trial));
        let rate = FailureRate::of(with_feature);
        let is_above_overall = rate.failed * overall.tried > overall.failed * rate.tried;
        if is_above_overall {
            suspects.push((feature, rate));
        }
    }
    suspects.order_by_key(|(_, rate)| Reverse((100 * rate.failed / rate.tried, rate.failed)));

    let mut uncovered = failures_among(trials);
    let mut described = Vec::new();
    for (feature, FailureRate { failed, tried }) in suspects {
        let covers_more = uncovered.iter().any(|trial| feature.is_in_trial(trial));
        if covers_more && described.len() < MOST_FEATURES_NAMED {
            uncovered.retain(|trial| !feature.is_in_trial(trial));
            described.push(format!("{failed} of the {tried} with {}", feature.name_in(exercise)));
        }
    }
    described
}
