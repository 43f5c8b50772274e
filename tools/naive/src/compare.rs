//! Holds each way into the core against the literal reading. Each returns the checks it made.

use fastrand::Rng;
use gomoku_core::{
    Cell, Codes, Error, FoulPolicy, Game, Move, OpeningRule, Reason, Referee, Rule, Stone, Verdict,
};

use crate::threats::{foul_among, threats_of};
use crate::{Naive, by_threats, end_of, forced, opening, random, self_play, shapes};

fn encode<T: Cell>(board: &Naive, codes: Codes<T>) -> Vec<T> {
    board.cells.iter().map(|&stone| codes.encode(stone)).collect()
}

/// Every cell of a random board: as it stands, and as a what-if for either side.
pub fn host_moves<T: Cell>(rng: &mut Rng, rule: Rule, codes: Codes<T>) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let mut board = random::board(rng, size, rules);
    let referee = Referee::new(size, rules, codes).unwrap();
    let cells = encode(&board, codes);
    let mut checks = 0;
    for index in 0..size.area() {
        let held = board.cells[index];
        for &stone in Stone::ALL.iter().filter(|&&stone| held != Some(!stone)) {
            let given = (held.is_none() || rng.bool()).then_some(stone);
            let got = referee.check_move(&cells, index, given).unwrap();
            assert_eq!(end_of(got), board.check(index, stone), "{stone} on {index} of {board:?}");
            assert_eq!(referee.check_move_with(|cell| cells[cell], index, given), Ok(got));
            checks += 1;
        }
    }
    checks
}

/// A batch of random boards, judged together and one by one.
pub fn judging<T: Cell>(rng: &mut Rng, rule: Rule, codes: Codes<T>) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let referee = Referee::new(size, rules, codes).unwrap();
    let boards: Vec<Naive> =
        (0..rng.usize(..10)).map(|_| random::board(rng, size, rules)).collect();
    let cells: Vec<T> = boards.iter().flat_map(|board| encode(board, codes)).collect();
    let mut verdicts = vec![Verdict::Ongoing; boards.len()];
    referee.judge_batch(&cells, &mut verdicts).unwrap();
    for (board, verdict) in boards.iter().zip(verdicts) {
        let alone = referee.judge(&encode(board, codes));
        assert_eq!(alone.map(end_of), board.judge().ok_or(Error::BothWon), "{board:?}");
        assert_eq!(verdict, alone.map_or(Verdict::BothWon, Verdict::from), "{board:?}");
    }
    boards.len()
}

/// The whole-board questions, and a play on every empty cell, in a tangled position.
pub fn whole_board(rng: &mut Rng, rule: Rule) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let stone = if rng.u8(..4) == 0 { Stone::White } else { Stone::Black };
    let mut board = random::tangle(rng, size, rules, stone);
    let mut game = Game::new(size, rules).unwrap().with_foul_policy(FoulPolicy::Lose);
    game.load(&encode(&board, Codes::<u8>::default()), Codes::default(), Some(stone)).unwrap();

    let endings = board.endings(stone);
    let fouls: Vec<_> = endings.iter().copied().filter(|(_, reason)| reason.is_foul()).collect();
    assert_eq!(game.fouls(stone).unwrap().iter().collect::<Vec<_>>(), fouls, "{stone} on\n{game}");
    let winning = endings.iter().filter(|(_, reason)| *reason == Reason::Row).map(|&(i, _)| i);
    assert!(game.winning_moves(stone).iter().eq(winning), "{stone} on\n{game}");
    let (referee, cells) = (
        Referee::new(size, rules, Codes::default()).unwrap(),
        encode(&board, Codes::<i16>::default()),
    );
    assert_eq!(referee.fouls(&cells, stone), game.fouls(stone), "{stone} on\n{game}");
    assert_eq!(referee.winning_moves(&cells, stone), Ok(game.winning_moves(stone)));
    let empty: Vec<usize> = (0..size.area()).filter(|&i| board.cells[i].is_none()).collect();
    let legal = empty.iter().copied().filter(|&i| fouls.iter().all(|&(foul, _)| foul != i));
    assert!(game.legal_moves().unwrap().iter().eq(legal), "{stone} on\n{game}");
    let (set, mut list) = (game.legal_moves().unwrap(), vec![u32::MAX; size.area()]);
    let count = set.write_to(&mut list).unwrap();
    assert!(set.iter().eq(list[..count].iter().map(|&index| index as usize)));
    assert!(list[count..].iter().all(|&spare| spare == u32::MAX));
    let mut mask = vec![true; size.area()];
    game.legal_mask(&mut mask).unwrap();
    assert!(game.legal_moves().unwrap().iter().eq((0..size.area()).filter(|&i| mask[i])));
    for &index in &empty {
        let want = endings.iter().find(|&&(i, _)| i == index).map(|&(_, reason)| reason);
        assert_eq!(game.play(index).unwrap().map(|end| end.reason()), want, "\n{game}");
        game.undo().unwrap();
    }
    empty.len()
}

/// The explanation of every cell for either side, and each side's defences.
pub fn explanations(rng: &mut Rng, rule: Rule) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let dense = if rng.u8(..4) == 0 { Stone::White } else { Stone::Black };
    let mut board = match rng.u8(..3) {
        0 => random::board(rng, size, rules),
        1 => random::tangle(rng, size, rules, dense),
        _ => random::one_threat(rng, size, rules),
    };
    let (codes, mut checks) = (Codes::<u8>::default(), 0);
    let (referee, cells) = (Referee::new(size, rules, codes).unwrap(), encode(&board, codes));
    let mut game = Game::new(size, rules).unwrap();
    for &stone in Stone::ALL {
        // A board on which both sides have won is no game.
        let is_game = game.load(&cells, codes, Some(stone)).is_ok();
        for index in 0..size.area() {
            let got = referee.explain(&cells, index, Some(stone));
            assert!(!is_game || game.explain(index, Some(stone)) == got, "{index} of {board:?}");
            if board.cells[index] == Some(!stone) {
                assert_eq!(got, Err(Error::Occupied { index }));
                continue;
            }
            let got = got.unwrap();
            let want = (board.check(index, stone), board.threats(index, stone));
            assert_eq!(
                (end_of(got.outcome()), threats_of(&got)),
                want,
                "{stone} on {index} of {board:?}"
            );
            if rule.has_fouls(stone) {
                let foul = got.outcome().map(|end| end.reason()).filter(|reason| reason.is_foul());
                assert_eq!(foul_among(&want.1, rule), foul, "{stone} on {index} of {board:?}");
            }
            checks += 1;
        }
        if is_game {
            let want = if game.outcome().is_none() { board.defences(stone) } else { Vec::new() };
            assert_eq!(Vec::from_iter(crate::forced::blocks(&game)), want, "{stone} on\n{game}");
        }
    }
    checks
}

/// A random game with passes and undos, played on past each ending.
pub fn game(rng: &mut Rng, rule: Rule) -> usize {
    let (size, rules) = (random::size(rng), random::rules(rng, rule));
    let on_foul = FoulPolicy::ALL[rng.usize(..2)];
    let mut game = Game::new(size, rules).unwrap().with_foul_policy(on_foul);
    let mut board = Naive::new(size, rules);
    let mut moves: Vec<Move> = Vec::new();
    let mut checks = 0;
    for _ in 0..2 * size.area() {
        let (stone, index) = (Stone::ALL[moves.len() % 2], rng.usize(..size.area()));
        if game.outcome().is_some() || (rng.u8(..20) == 0 && !moves.is_empty()) {
            let last = moves.pop().unwrap();
            assert_eq!(game.undo(), Ok(last));
            if let Move::Place(index) = last {
                board.cells[index] = None;
            }
        } else if rng.u8(..20) == 0 {
            let want =
                (moves.last() == Some(&Move::Pass)).then_some((None, Reason::TwoPasses, vec![]));
            assert_eq!(game.pass_turn().map(end_of), Ok(want));
            moves.push(Move::Pass);
        } else if board.cells[index].is_some() {
            assert_eq!(game.play(index), Err(Error::Occupied { index }));
        } else {
            checks += 1;
            match board.check(index, stone) {
                Some((_, reason, _)) if reason.is_foul() && on_foul == FoulPolicy::Refuse => {
                    assert_eq!(game.play(index), Err(Error::Foul { index, reason }));
                }
                want => {
                    assert_eq!(game.play(index).map(end_of), Ok(want), "{index} on {board:?}");
                    board.cells[index] = Some(stone);
                    moves.push(Move::Place(index));
                }
            }
        }
    }
    assert_eq!(game.cells(), board.cells);
    assert!(
        game.moves().eq(moves.iter().copied()) && game.moves().rev().eq(moves.into_iter().rev())
    );
    // What is left over of another game must not show through a copy.
    let mut copy = Game::new(random::size(rng), rules).unwrap();
    copy.play(0).unwrap();
    copy.clone_from(&game);
    assert_eq!((&copy, copy.key(), copy.legal_moves()), (&game, game.key(), game.legal_moves()));
    assert_eq!(Game::restore(&game.save().to_string()).as_ref(), Ok(&game));
    checks
}

/// One round of each comparison, under the codes and cell types that hosts use.
pub fn round(rng: &mut Rng, rule: Rule) -> usize {
    fn on_arrays<T: Cell>(rng: &mut Rng, rule: Rule, [empty, black, white]: [T; 3]) -> usize {
        let codes = Codes::new(empty, black, white).unwrap();
        host_moves(rng, rule, codes) + judging(rng, rule, codes)
    }
    let on_arrays = match rng.u8(..8) {
        0 => on_arrays::<i32>(rng, rule, [0, 1, 2]),
        1 => on_arrays::<i32>(rng, rule, [0, 2, 1]),
        2 => on_arrays::<i8>(rng, rule, [0, 1, 2]),
        3 => on_arrays::<i8>(rng, rule, [0, 1, -1]),
        4 => on_arrays::<u8>(rng, rule, *b".XO"),
        5 => on_arrays::<i16>(rng, rule, [-1, 0, 1]),
        6 => on_arrays::<u64>(rng, rule, [0, 1 << 32, 1 << 33]),
        _ => on_arrays::<i128>(rng, rule, [i128::MIN, 1 << 64, 0]),
    };
    let opening_rule = OpeningRule::ALL[rng.usize(..OpeningRule::ALL.len())];
    opening::walk(rng, opening_rule);
    // These take as long as all the rest, many times over.
    if rng.u8(..32) == 0 {
        forced::compare(rng, rule, &mut forced::Met::default());
        by_threats::compare(rng, rule, &mut by_threats::Met::default());
    }
    if rng.u16(..1024) == 0 {
        by_threats::play_out_a_deep_win(rng, rule);
    }
    let in_games = game(rng, rule) + self_play::batch_of_games(rng, rule);
    on_arrays
        + whole_board(rng, rule)
        + explanations(rng, rule)
        + shapes::compare(rng, rule)
        + in_games
}
