//! One run of a program on one puzzle: its moves, each judged, and how it ended.

use std::sync::Arc;
use std::time::Duration;

use super::dominoes::LaidTiles;
use super::fault::{Blame, StepFault};
use super::log::{Log, LoggedMoves, Note, Spelling};
use super::rings::TriedSets;
use super::source::SourceText;
use crate::puzzle::{Checked, MistakeKind, PrintedAnswer, Puzzle};
use crate::rings::RingSet;
use crate::search::Event;
use crate::vocabulary::Vocabulary;

/// A ring puzzle that takes longer to prove leaves the program's answer unjudged.
pub const PROOF_TIME: Duration = Duration::from_secs(10);

/// How a run ended, or why there is none. Lines of the source count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// It is being built or run.
    Pending,
    NotBuilt {
        cause: String,
        line: Option<usize>,
    },
    /// For rings, `best` is a smallest set if the output had a count to compare with that.
    Answered {
        checked: Checked,
        best: Option<RingSet>,
    },
    /// The right answer is too hard to find, so the program's cannot be judged.
    Unjudged,
    Crashed {
        what: String,
        line: Option<usize>,
    },
    Cut(RunLimit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLimit {
    Time(Duration),
    Moves,
    Output,
}

/// Lines to read in place of moves: a compiler's messages, or how to log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub title: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum JudgedMoves {
    Rings(TriedSets),
    Dominoes(LaidTiles),
}

/// Step 0 is before the first move, step N is the Nth, and the step after the last judges the end.
#[derive(Clone, Debug)]
pub struct Recording {
    pub puzzle: Puzzle,
    pub source: Arc<SourceText>,
    pub moves: JudgedMoves,
    pub end: RunEnd,
    pub first_wrong_move: Option<usize>,
    pub wrong_moves: usize,
    pub blame: Option<Blame>,
    /// The notice in each of [`Vocabulary::ALL`].
    notices: Option<[Notice; 2]>,
    spellings: Arc<Vec<Spelling>>,
    notes: Arc<Vec<Note>>,
}

impl Recording {
    /// The log must be one for this kind of puzzle.
    pub fn new(puzzle: Puzzle, source: Arc<SourceText>, log: Log, end: RunEnd) -> Self {
        let moves = match (&puzzle, log.moves) {
            (Puzzle::Rings(puzzle), LoggedMoves::Rings(moves)) => {
                JudgedMoves::Rings(TriedSets::judge(puzzle.clone(), moves))
            }
            (Puzzle::Dominoes(puzzle), LoggedMoves::Dominoes(moves)) => {
                JudgedMoves::Dominoes(LaidTiles::judge(puzzle.clone(), &moves))
            }
            _ => unreachable!("a log is read for the puzzle that the program was given"),
        };
        let mut recording = Self {
            puzzle,
            source,
            moves,
            end,
            first_wrong_move: None,
            wrong_moves: 0,
            blame: None,
            notices: None,
            spellings: Arc::new(log.spellings),
            notes: Arc::new(log.notes),
        };
        for step in 1..=recording.move_count() {
            if recording.fault(step).is_some() {
                recording.first_wrong_move.get_or_insert(step);
                recording.wrong_moves += 1;
            }
        }
        recording.blame = recording.find_blame();
        recording
    }

    /// A recording with no run, for a program that is pending or could not be built.
    pub fn without_run(puzzle: Puzzle, source: Arc<SourceText>, end: RunEnd) -> Self {
        let log = Log::new(puzzle.kind());
        Self::new(puzzle, source, log, end)
    }

    pub fn with_notice(self, notice_in: impl Fn(Vocabulary) -> Notice) -> Self {
        Self { notices: Some(Vocabulary::ALL.map(notice_in)), ..self }
    }

    pub fn notice(&self) -> Option<&Notice> {
        let [in_puzzle_words, in_graph_words] = self.notices.as_ref()?;
        Some(self.puzzle.vocabulary().pick(in_puzzle_words, in_graph_words))
    }

    /// The same run, told in this vocabulary. The two share their steps.
    pub fn in_words(self: &Arc<Self>, vocabulary: Vocabulary) -> Arc<Self> {
        let JudgedMoves::Dominoes(laid) = &self.moves else { return self.clone() };
        let mut laid = laid.clone();
        Arc::make_mut(&mut laid.puzzle).set.vocabulary = vocabulary;
        Arc::new(Self {
            puzzle: Puzzle::Dominoes(laid.puzzle.clone()),
            moves: JudgedMoves::Dominoes(laid),
            ..Self::clone(self)
        })
    }

    fn find_blame(&self) -> Option<Blame> {
        let wrong_move = self.first_wrong_move.map(|step| Blame::WrongMove { step });
        let RunEnd::Answered { checked, best } = &self.end else { return wrong_move };
        let Some(mistake) = &checked.mistake else { return wrong_move };
        match (&self.moves, &checked.printed, best) {
            (JudgedMoves::Rings(tried), &PrintedAnswer::Count(printed), &Some(best))
                if mistake.kind != MistakeKind::Format =>
            {
                tried.blame(printed, best).map(Blame::Sets)
            }
            (JudgedMoves::Dominoes(laid), printed, _) if wrong_move.is_none() => {
                laid.blame(printed).map(Blame::Tiles)
            }
            _ => wrong_move,
        }
    }

    pub fn move_count(&self) -> usize {
        self.spellings.len()
    }

    /// There are none for dominoes, or if it logged no move.
    pub fn tried_sets(&self) -> Option<&TriedSets> {
        match &self.moves {
            JudgedMoves::Rings(tried) if tried.move_count() > 0 => Some(tried),
            _ => None,
        }
    }

    pub fn has_run(&self) -> bool {
        !matches!(self.end, RunEnd::Pending | RunEnd::NotBuilt { .. })
    }

    pub fn last_step(&self) -> usize {
        if self.has_run() { self.move_count() + 1 } else { 0 }
    }

    pub fn is_move(&self, step: usize) -> bool {
        (1..=self.move_count()).contains(&step)
    }

    /// The step to show first: the first wrong one, or else the verdict on its answer.
    pub fn opening_step(&self) -> usize {
        self.first_wrong_move.unwrap_or(self.last_step())
    }

    pub fn fault(&self, step: usize) -> Option<StepFault> {
        if self.is_move(step) {
            return match &self.moves {
                JudgedMoves::Rings(tried) => tried.fault(step),
                JudgedMoves::Dominoes(laid) => laid.claim(step).fault(),
            };
        }
        if step != self.last_step() {
            return None;
        }
        match &self.end {
            RunEnd::Answered { checked, .. } if checked.mistake.is_some() => {
                Some(StepFault::Answer)
            }
            RunEnd::Crashed { .. } => Some(StepFault::Crash),
            RunEnd::Cut(_) => Some(StepFault::Limit),
            _ => None,
        }
    }

    pub(super) fn event(&self, step: usize) -> Option<Event> {
        if !self.is_move(step) {
            return self.fault(step).map(|_| Event::Wrong);
        }
        match &self.moves {
            JudgedMoves::Rings(tried) => tried.event(step),
            JudgedMoves::Dominoes(laid) => laid.event(step),
        }
    }

    /// The kinds of key event that it has, with wrong steps first.
    pub fn events(&self) -> Vec<Event> {
        use Event::{DeadEnd, Lay, NewBest, TakeBack, Works, Wrong};
        let mut events = self
            .puzzle
            .kind()
            .pick(vec![Wrong, NewBest, Works], vec![Wrong, DeadEnd, TakeBack, Lay]);
        events.retain(|&event| (0..=self.last_step()).any(|step| self.event(step) == Some(event)));
        events
    }

    /// The sets judged or tiles tried by this step.
    pub fn work(&self, step: usize) -> u64 {
        let last_move = step.min(self.move_count());
        match &self.moves {
            JudgedMoves::Rings(_) => last_move as u64,
            JudgedMoves::Dominoes(laid) => laid.lays(last_move),
        }
    }

    pub fn has_notes(&self, step: usize) -> bool {
        self.notes.binary_search_by_key(&step, |note| note.step).is_ok()
    }

    /// The program's other lines that follow this step.
    pub fn notes(&self, step: usize) -> Vec<String> {
        let first = self.notes.partition_point(|note| note.step < step);
        let following = self.notes[first..].iter().take_while(|note| note.step == step);
        following.map(|note| note.text.clone()).collect()
    }

    /// The index of the source's line that printed this step. For the last step it is the line at
    /// fault, or that of the move that is blamed.
    pub fn source_line(&self, step: usize) -> Option<usize> {
        if self.is_move(step) {
            return self.source.printing_lines.get(&self.spellings[step - 1]).copied();
        }
        if step != self.last_step() {
            return None;
        }
        match self.end {
            RunEnd::NotBuilt { line, .. } | RunEnd::Crashed { line, .. } => {
                let index = line?.checked_sub(1)?;
                Some(index.min(self.source.lines.len().checked_sub(1)?))
            }
            RunEnd::Cut(_) => self.source_line(self.move_count()),
            _ => self.source_line(self.blame.as_ref()?.step()?),
        }
    }

    /// The earlier step whose position this one shows again, if it does.
    pub(super) fn blamed_position(&self, step: usize) -> Option<usize> {
        match &self.blame {
            Some(Blame::WrongMove { .. }) | None => None,
            Some(blame) if step == self.last_step() => blame.step(),
            Some(_) => None,
        }
    }

    /// The first line that logs a move, which is worth showing when no other is.
    pub(super) fn first_logging_line(&self) -> usize {
        self.source.printing_lines.values().copied().min().unwrap_or(0)
    }
}
