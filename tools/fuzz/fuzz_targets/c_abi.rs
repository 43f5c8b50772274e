//! Sequences of C calls, good and bad, against the tests' literal referee.

#![no_main]

extern crate alloc;

// The C library is no rlib, so its sources are compiled in, where AddressSanitizer sees them.
#[path = "../../../gomoku-ffi/src"]
#[allow(dead_code)]
mod ffi {
    pub mod boundary;
    pub mod c_types;
    pub mod config;
    #[rustfmt::skip]
    pub mod constants;
    pub mod explain;
    pub mod failure;
    pub mod flatten;
    pub mod forced;
    pub mod game;
    pub mod game_state;
    pub mod hints;
    pub mod limits;
    pub mod numbers;
    pub mod opening;
    pub mod opening_state;
    pub mod out;
    pub mod outcome;
    pub mod position;
    pub mod referee;
    pub mod status;
    pub mod table;
    pub mod text;
    pub mod unknown;
    pub mod view;
}
use ffi::*;

#[path = "c_abi/openings.rs"]
mod openings;

use std::ffi::CString;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use gomoku_core::{Reason, Rule, Rules, Size, Stone};
use gomoku_naive::{End, Naive, random};
use libfuzzer_sys::arbitrary::{self, Arbitrary};

use crate::config::*;
use crate::constants::*;
use crate::explain::*;
use crate::forced::*;
use crate::game::*;
use crate::game_state::*;
use crate::hints::*;
use crate::limits::GomokuLimits;
use crate::numbers::*;
use crate::outcome::GomokuOutcome;
use crate::position::*;
use crate::referee::*;
use crate::status::*;
use crate::text::*;
use crate::view::GomokuView;

#[derive(Arbitrary, Debug)]
struct Input {
    width: u8,
    height: u8,
    rule: u8,
    k: u8,
    refuses: bool,
    codes: [i8; 3],
    opening: Option<openings::Walk>,
    calls: Vec<Call>,
}

#[derive(Arbitrary, Debug)]
enum Call {
    Play(u16),
    /// Random moves would seldom make a shape, so these go beside the last one.
    PlayNear(Vec<u8>),
    Pass,
    Undo,
    Reset,
    Clone,
    SaveAndRestore,
    Load {
        seed: u8,
        white: bool,
    },
    Check {
        index: u16,
        stone: u8,
    },
    Explain {
        index: u16,
        stone: u8,
        capacity: u8,
    },
    Picture {
        caption: CString,
        marks: Vec<i8>,
        labels: Vec<(u8, CString)>,
    },
    Judge,
    Lists {
        capacity: u16,
    },
    Text {
        capacity: u16,
    },
    WrongLength(u16),
}

/// The native game beside what it should be.
struct Pair {
    config: GomokuConfig,
    game: *mut GomokuGame,
    board: Naive,
    moves: Vec<Option<usize>>,
    turn: Stone,
    is_over: bool,
}

libfuzzer_sys::fuzz_target!(|input: Input| run(input));

fn run(input: Input) {
    let [width, height, rule, k] = [
        input.width % 34,
        input.height % 34,
        input.rule % (Rule::ALL.len() as u8 + 1),
        input.k % 24,
    ]
    .map(u32::from);
    let [empty, black, white] = input.codes.map(i32::from);
    let k = if k > 17 { 5 } else { k };
    let on_foul = input.refuses.into();
    let (wall, reserved) = (GOMOKU_NO_WALL, [0; 7]);
    let config =
        GomokuConfig { width, height, rule, k, on_foul, empty, black, white, wall, reserved };
    let size = Size::new(width as usize, height as usize).and_then(Size::playable).ok();
    let rules = Rule::ALL.get(rule as usize).and_then(|&rule| Rules::new(rule, k as usize).ok());
    let settings = size.zip(rules).filter(|_| empty != black && empty != white && black != white);
    let mut game = null_mut();
    // SAFETY: the game is live, and each other pointer is null or valid for its length.
    unsafe {
        assert_eq!(gomoku_game_new(&config, &mut game) == GOMOKU_OK, settings.is_some());
        let Some((size, rules)) = settings else { return };
        if let Some(walk) = &input.opening {
            walk.run(&config, size);
        }
        let board = Naive::new(size, rules);
        let mut pair =
            Pair { config, game, board, moves: Vec::new(), turn: Stone::Black, is_over: false };
        for call in input.calls.iter().take(200) {
            pair.call(call);
            let mut cells = vec![0; size.area()];
            assert_eq!(
                gomoku_game_to_cells_i8(pair.game, cells.as_mut_ptr(), cells.len()),
                GOMOKU_OK
            );
            assert_eq!(
                (cells, gomoku_game_turn(pair.game) as u32),
                (pair.cells(), from_stone(Some(pair.turn)))
            );
            assert_eq!(
                gomoku_game_outcome(pair.game, null_mut()) != GOMOKU_VERDICT_ONGOING,
                pair.is_over
            );
        }
        gomoku_game_free(pair.game);
    }
}

fn assert_outcome(got: &GomokuOutcome, want: &Option<End>) {
    let line =
        (0..got.line_length).map(|nth| (got.line_start + nth * got.line_step) as usize).collect();
    let want =
        want.clone().map(|(winner, reason, line)| (from_stone(winner), from_reason(reason), line));
    assert_eq!((got.winner, got.reason, line), want.unwrap_or_default());
}

fn status_of(end: &Option<End>) -> i32 {
    match end {
        None => GOMOKU_ONGOING,
        Some((_, Reason::Row, _)) => GOMOKU_WIN,
        Some((None, ..)) => GOMOKU_DRAW,
        Some(_) => GOMOKU_FOUL,
    }
}

impl Pair {
    fn cells(&self) -> Vec<i8> {
        let GomokuConfig { empty, black, white, .. } = self.config;
        self.board
            .cells
            .iter()
            .map(|cell| cell.map_or(empty, |stone| [black, white][stone as usize]) as i8)
            .collect()
    }

    /// The board as 16-bit cells in `[x][y]` order, and a view that is valid while they live.
    fn by_columns(&self) -> (Vec<i16>, GomokuView) {
        let (cells, width, height) =
            (self.cells(), self.board.size.width(), self.board.size.height());
        let columns: Vec<i16> =
            (0..cells.len()).map(|at| cells[at % height * width + at / height].into()).collect();
        let view = GomokuView {
            cells: columns.as_ptr().cast(),
            cell_size: 2,
            x_stride: 2 * height as isize,
            y_stride: 2,
            read: None,
        };
        (columns, view)
    }

    fn end_turn(&mut self, step: Option<usize>, is_over: bool) {
        self.moves.push(step);
        (self.turn, self.is_over) = (!self.turn, is_over);
    }

    /// # Safety
    ///
    /// `self.game` must be a live game.
    unsafe fn play(&mut self, index: usize) {
        let mut outcome = GomokuOutcome::default();
        // SAFETY: the game is live, and each other pointer is null or valid for its length.
        let status = unsafe { gomoku_game_play(self.game, index, &mut outcome) };
        match self.board.cells.get(index) {
            _ if self.is_over => assert_eq!(status, GOMOKU_ERROR_GAME_OVER),
            None => assert_eq!(status, GOMOKU_ERROR_OFF_BOARD),
            Some(Some(_)) => assert_eq!(status, GOMOKU_ERROR_OCCUPIED),
            Some(None) => match self.board.check(index, self.turn) {
                Some((_, reason, _))
                    if reason.is_foul() && self.config.on_foul == GOMOKU_ON_FOUL_REFUSE =>
                {
                    assert_eq!(
                        status,
                        GOMOKU_ERROR_OVERLINE
                            - (from_reason(reason) - GOMOKU_REASON_OVERLINE) as i32
                    );
                }
                want => {
                    assert_eq!(status, status_of(&want));
                    assert_outcome(&outcome, &want);
                    self.board.cells[index] = Some(self.turn);
                    self.end_turn(Some(index), want.is_some());
                }
            },
        }
    }

    /// # Safety
    ///
    /// `self.game` must be a live game.
    unsafe fn call(&mut self, call: &Call) {
        let (game, area, cells) = (self.game, self.board.size.area(), self.cells());
        let mut outcome = GomokuOutcome::default();
        // SAFETY: the game is live, and each other pointer is null or valid for its length.
        unsafe {
            match *call {
                Call::Play(index) => self.play(usize::from(index) % (area + 1)),
                Call::PlayNear(ref steps) => {
                    for step in steps.iter().take(32).map(|&step| usize::from(step)) {
                        let (width, last) = (
                            self.board.size.width(),
                            self.moves.last().copied().flatten().unwrap_or(area / 2),
                        );
                        self.play(
                            (last + step % 5 * width + step / 5 % 5).wrapping_sub(2 * width + 2),
                        );
                    }
                }
                Call::Pass if self.is_over => {
                    assert_eq!(gomoku_game_pass_turn(game, null_mut()), GOMOKU_ERROR_GAME_OVER)
                }
                Call::Pass => {
                    let draws = self.moves.last() == Some(&None);
                    assert_eq!(
                        gomoku_game_pass_turn(game, null_mut()),
                        if draws { GOMOKU_DRAW } else { GOMOKU_ONGOING }
                    );
                    self.end_turn(None, draws);
                }
                Call::Undo => {
                    assert_eq!(gomoku_game_undo(game) == GOMOKU_OK, !self.moves.is_empty());
                    let Some(last) = self.moves.pop() else { return };
                    last.into_iter().for_each(|index| self.board.cells[index] = None);
                    (self.turn, self.is_over) = (!self.turn, false);
                }
                Call::Reset => {
                    assert_eq!(gomoku_game_reset(game), GOMOKU_OK);
                    self.board.cells.fill(None);
                    (self.moves, self.turn, self.is_over) = (Vec::new(), Stone::Black, false);
                }
                Call::Clone => {
                    assert_eq!(gomoku_game_clone(game, &mut self.game), GOMOKU_OK);
                    gomoku_game_free(game);
                }
                Call::SaveAndRestore => {
                    let mut text = vec![0; gomoku_game_save(game, null_mut(), 0) as usize + 1];
                    assert!(gomoku_game_save(game, text.as_mut_ptr(), text.len()) > 0);
                    assert_eq!(
                        gomoku_game_restore(text.as_ptr(), &self.config, &mut self.game),
                        GOMOKU_OK
                    );
                    gomoku_game_free(game);
                }
                Call::Load { seed, white } => {
                    let (mut rng, turn) =
                        (fastrand::Rng::with_seed(seed.into()), Stone::ALL[usize::from(white)]);
                    let (size, rules) = (self.board.size, self.board.rules);
                    let loaded = if seed % 4 == 0 {
                        random::board(&mut rng, size, rules)
                    } else {
                        random::tangle(&mut rng, size, rules, turn)
                    };
                    let before = std::mem::replace(&mut self.board, loaded);
                    let status = gomoku_game_load_i8(
                        game,
                        self.cells().as_ptr(),
                        area,
                        from_stone(Some(turn)),
                        null_mut(),
                    );
                    assert_eq!(
                        status,
                        self.board.judge().map_or(GOMOKU_ERROR_BOTH_WON, |_| GOMOKU_OK)
                    );
                    match self.board.judge() {
                        Some(end) => {
                            (self.moves, self.turn, self.is_over) =
                                (Vec::new(), turn, end.is_some())
                        }
                        None => self.board = before,
                    }
                }
                Call::Check { index, stone } => {
                    let (index, given) = (
                        usize::from(index) % area,
                        Stone::ALL.get(usize::from(stone % 3)).copied(),
                    );
                    let wide: Vec<i32> = cells.iter().map(|&cell| cell.into()).collect();
                    let status = gomoku_check_move_i32(
                        &self.config,
                        wide.as_ptr(),
                        area,
                        index,
                        from_stone(given),
                        &mut outcome,
                    );
                    assert_eq!(
                        gomoku_check_move_i8(
                            &self.config,
                            cells.as_ptr(),
                            area,
                            index,
                            from_stone(given),
                            null_mut()
                        ),
                        status
                    );
                    let (_columns, view) = self.by_columns();
                    assert_eq!(
                        gomoku_check_move_view(
                            &self.config,
                            &view,
                            index,
                            from_stone(given),
                            &mut outcome
                        ),
                        status
                    );
                    match (self.board.cells[index], given) {
                        (None, None) => assert_eq!(status, GOMOKU_ERROR_EMPTY_CELL),
                        (Some(held), Some(given)) if held != given => {
                            assert_eq!(status, GOMOKU_ERROR_OCCUPIED)
                        }
                        (Some(mover), _) | (_, Some(mover)) => {
                            let want = self.board.check(index, mover);
                            assert_eq!(status, status_of(&want));
                            assert_outcome(&outcome, &want);
                        }
                    }
                }
                Call::Explain { index, stone, capacity } => {
                    let stone = Stone::ALL[usize::from(stone % 2)];
                    self.compare_explanation(usize::from(index) % area, stone, capacity.into());
                }
                Call::Picture { ref caption, ref marks, ref labels } => {
                    self.draw(caption, marks, labels)
                }
                Call::Judge => {
                    let status = gomoku_judge_i8(
                        &self.config,
                        cells.as_ptr(),
                        area,
                        &mut outcome,
                        null_mut(),
                    );
                    assert_eq!(status == GOMOKU_ERROR_BOTH_WON, self.board.judge().is_none());
                    assert_outcome(&outcome, &self.board.judge().flatten());
                    let (five, mut verdicts) = (cells.repeat(5), vec![0; 5]);
                    gomoku_judge_batch_i8(
                        &self.config,
                        five.as_ptr(),
                        five.len(),
                        verdicts.as_mut_ptr(),
                        5,
                        null_mut(),
                    );
                    assert_eq!(
                        verdicts,
                        [if status < 0 { GOMOKU_VERDICT_BOTH_WON } else { status } as i8; 5]
                    );
                }
                Call::Lists { capacity } => self.compare_lists(usize::from(capacity) % (2 * area)),
                Call::Text { capacity } => {
                    let (length, mut text) = (
                        gomoku_game_text(game, null_mut(), 0),
                        vec![0; usize::from(capacity % 4096)],
                    );
                    let want =
                        if text.len() as i32 > length { length } else { GOMOKU_ERROR_CAPACITY };
                    assert_eq!(gomoku_game_text(game, text.as_mut_ptr(), text.len()), want);
                }
                Call::WrongLength(len) => {
                    let mut wrong = vec![0; (usize::from(len) % area + 1 + area) % (2 * area)];
                    let (pointer, len) = (wrong.as_mut_ptr(), wrong.len());
                    assert_eq!(gomoku_game_fouls(game, 0, pointer, len), GOMOKU_ERROR_LENGTH);
                    assert_eq!(
                        gomoku_game_load_i8(game, pointer.cast(), len, 0, null_mut()),
                        GOMOKU_ERROR_LENGTH
                    );
                    assert_eq!(
                        gomoku_check_move_i8(&self.config, null(), area, 0, 0, null_mut()),
                        GOMOKU_ERROR_NULL
                    );
                }
            }
        }
    }

    /// # Safety
    ///
    /// `self.game` must be a live game.
    unsafe fn compare_explanation(&mut self, index: usize, stone: Stone, capacity: usize) {
        let (side, (_columns, view)) = (from_stone(Some(stone)), self.by_columns());
        let (mut found, mut text) = (MaybeUninit::uninit(), vec![0; capacity]);
        // SAFETY: the game is live, and each other pointer is null or valid for its length.
        let found = unsafe {
            let length =
                gomoku_game_explain(self.game, index, side, found.as_mut_ptr(), null_mut(), 0);
            if self.board.cells[index] == Some(!stone) {
                return assert_eq!(length, GOMOKU_ERROR_OCCUPIED);
            }
            assert_eq!(
                gomoku_explain_view(
                    &self.config,
                    &view,
                    index,
                    side,
                    null_mut(),
                    text.as_mut_ptr(),
                    capacity
                ),
                if capacity as i32 > length { length } else { GOMOKU_ERROR_CAPACITY }
            );
            found.assume_init()
        };
        assert_outcome(&found.outcome, &self.board.check(index, stone));
        let want = self.board.threats(index, stone);
        assert_eq!(found.threat_count as usize, want.len());
        for (got, want) in found.threats.iter().zip(want) {
            let cells = (0..got.line_length).map(|nth| got.line_start + nth * got.line_step);
            let (points, stones): (Vec<_>, Vec<_>) = cells
                .map(|cell| cell as usize)
                .partition(|&cell| got.points[..got.point_count as usize].contains(&(cell as u32)));
            assert_eq!((got.kind, stones, points), (want.kind as u32, want.stones, want.points));
        }
    }

    /// # Safety
    ///
    /// `self.game` must be a live game.
    unsafe fn draw(&self, caption: &CString, marks: &[i8], labels: &[(u8, CString)]) {
        let marks: Vec<i32> = marks.iter().map(|&mark| mark.into()).collect();
        let labels: Vec<_> = labels
            .iter()
            .map(|(index, text)| GomokuLabel { index: usize::from(*index), text: text.as_ptr() })
            .collect();
        // SAFETY: the game is live, and each other pointer is null or valid for its length.
        let draw = |text, capacity| unsafe {
            let (marks, labels) = ((marks.as_ptr(), marks.len()), (labels.as_ptr(), labels.len()));
            gomoku_game_svg(
                self.game,
                caption.as_ptr(),
                marks.0,
                marks.1,
                labels.0,
                labels.1,
                text,
                capacity,
            )
        };
        match draw(null_mut(), 0) {
            GOMOKU_ERROR_OFF_BOARD | GOMOKU_ERROR_TEXT => {}
            length => {
                let mut text = vec![0; length as usize + 1];
                assert_eq!(draw(text.as_mut_ptr(), text.len()), length);
            }
        }
    }

    /// # Safety
    ///
    /// `self.game` must be a live game.
    unsafe fn compare_lists(&mut self, capacity: usize) {
        let (game, area, endings) =
            (self.game, self.board.size.area(), self.board.endings(self.turn));
        let reason_at =
            |index| endings.iter().find(|&&(cell, _)| cell == index).map(|&(_, reason)| reason);
        let open = (0..area).filter(|&index| self.board.cells[index].is_none() && !self.is_over);
        let legal = open.clone().filter(|&index| !reason_at(index).is_some_and(Reason::is_foul));
        let winning = open.filter(|&index| reason_at(index) == Some(Reason::Row));
        let defences =
            if self.is_over { Vec::new() } else { self.board.clone().defences(self.turn) };
        let assert_list = |write: &dyn Fn(*mut i32) -> i32, want: Vec<i32>| {
            let mut list = vec![0; capacity];
            let status = write(list.as_mut_ptr());
            assert_eq!(
                usize::try_from(status).ok().map(|len| &list[..len]),
                (want.len() <= capacity).then_some(&want[..])
            );
        };
        let mut reasons = vec![0; area];
        // SAFETY: the game is live, and each other pointer is null or valid for its length.
        unsafe {
            let history =
                self.moves.iter().map(|step| step.map_or(GOMOKU_PASS, |index| index as i32));
            assert_list(&|list| gomoku_game_moves(game, list, capacity), history.collect());
            assert_list(
                &|list| gomoku_game_legal_moves(game, list, capacity),
                legal.map(|i| i as i32).collect(),
            );
            assert_list(
                &|list| gomoku_game_winning_moves(game, 0, list, capacity),
                winning.map(|i| i as i32).collect(),
            );
            assert_list(
                &|list| gomoku_game_defences(game, null(), list, capacity),
                defences.into_iter().map(|i| i as i32).collect(),
            );
            let mut limits = GomokuLimits::default();
            (limits.fours, limits.budget) = (capacity as i32 % 4, 2000);
            limits.threats = capacity as u32 / 4 % 3;
            let is_lost = gomoku_game_is_lost(game, &limits);
            assert!(is_lost != 1 || gomoku_game_defences(game, &limits, null_mut(), 0) <= 0);
            assert_eq!(gomoku_game_fouls(game, 0, reasons.as_mut_ptr(), area), GOMOKU_OK);

            let ((_columns, view), stone, mut hinted) =
                (self.by_columns(), from_stone(Some(self.turn)), vec![0; area]);
            assert_eq!(
                gomoku_fouls_view(&self.config, &view, stone, hinted.as_mut_ptr(), area),
                GOMOKU_OK
            );
            assert_eq!(hinted, reasons);
            let mut tally = [0; 3];
            assert_eq!(gomoku_game_rollout(game, 1, area as u64, tally.as_mut_ptr()), GOMOKU_OK);
            assert_eq!(tally.iter().sum::<u32>(), 1);
            let wins = endings.iter().filter(|(_, reason)| *reason == Reason::Row);
            assert_list(
                &|list| gomoku_winning_moves_view(&self.config, &view, stone, list, capacity),
                wins.map(|&(index, _)| index as i32).collect(),
            );
            let mut near = vec![0; area];
            let count = gomoku_game_nearby_moves(game, 2, near.as_mut_ptr(), area);
            if !self.is_over {
                assert_list(
                    &|list| gomoku_nearby_moves_view(&self.config, &view, stone, 2, list, capacity),
                    near[..count as usize].to_vec(),
                );
            }
        }
        assert!(
            (0..area)
                .map(|i| reason_at(i).filter(|r| r.is_foul()).map_or(0, from_reason) as u8)
                .eq(reasons)
        );
    }
}
