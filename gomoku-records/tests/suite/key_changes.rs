//! After one key of a clean table or JSON file is added, renamed or repeated, the verdicts are the same,
//! or there is an error in their place.

use fastrand::Rng;
use gomoku_core::{Game, Rule, Size, Stone, Verdict};
use gomoku_records::Options;

use crate::read_with;

type Row = Vec<(String, String)>;

/// Names that other programs use for the things that we have keys for.
const OTHER_NAMES: &str = "id match_id GameNumber record sequence log move_list position cell rowIndex column \
    who turn step n valid variant mode dimension width first blackStones outcome notes";
/// Our names that may be put over any column. A column that is called `size`, or `player`, is believed.
const OUR_NAMES: &str = "moves move actions history move1 games x y row col time comment";

/// A short game, played in a corner so that it often ends in five.
fn random_game(rng: &mut Rng, size: Size, rule: Rule, first: Stone) -> Vec<usize> {
    let mut game = Game::new(size, rule.into()).unwrap();
    if first == Stone::White {
        game.pass_turn().unwrap();
    }
    for _ in 0..rng.usize(12..200) {
        let _refused_is_fine = game.play(rng.usize(..6) * size.width() + rng.usize(..6));
    }
    game.moves().filter_map(|step| step.index()).collect()
}

/// The rows of a few games, with each value as JSON.
fn clean_rows(rng: &mut Rng) -> Vec<Row> {
    let rule = rng.choice([Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro]).unwrap();
    // Under another name, a size is just a number. The edge of a small board would change renju's fouls.
    let smallest = if rule == Rule::Renju { 15 } else { 9 };
    let size = Size::square(rng.choice([smallest, 15, 19]).unwrap()).unwrap();
    let (layout, mut rows) = (rng.usize(..5), Vec::new());
    for id in 1..=3 {
        let first = if layout == 4 && rng.bool() { Stone::White } else { Stone::Black };
        let moves = random_game(rng, size, rule, first);
        let name = |index| format!("\"{}\"", size.cell_name(index).unwrap());
        let point = |index| (index % size.width(), index / size.width());
        let facts = [
            ("game_id", id.to_string()),
            ("rule", format!("\"{rule}\"")),
            ("size", size.width().to_string()),
        ];
        let mut add = |own: Vec<(&str, String)>| {
            rows.push(
                facts.iter().cloned().chain(own).map(|(key, value)| (key.into(), value)).collect(),
            );
        };
        let list = |item: &dyn Fn(usize) -> String| {
            format!("[{}]", Vec::from_iter(moves.iter().map(|&index| item(index))).join(", "))
        };
        match layout {
            0 => add(vec![
                ("black", "\"o3\"".into()),
                ("white", "\"Bob\"".into()),
                ("moves", list(&name)),
            ]),
            1 => add(vec![("history", list(&|index| index.to_string()))]),
            2 => add(vec![(
                "actions",
                list(&|index| format!("{:?}", <[usize; 2]>::from(point(index)))),
            )]),
            3 => (1..).zip(&moves).for_each(|(ply, &index)| {
                add(vec![("ply", ply.to_string()), ("move", name(index))])
            }),
            _ => moves.iter().zip([first, !first].iter().cycle()).for_each(|(&index, stone)| {
                let (x, y) = point(index);
                add(vec![
                    ("color", format!("\"{stone}\"")),
                    ("x", x.to_string()),
                    ("y", y.to_string()),
                ])
            }),
        }
    }
    rows
}

fn change_one_key(rng: &mut Rng, rows: &mut [Row]) {
    let (from, to) = (rng.usize(..rows[0].len()), rng.usize(..=rows[0].len()));
    let names = if rng.bool() { OTHER_NAMES } else { OUR_NAMES };
    let name = rng.choice(Vec::from_iter(names.split_whitespace())).unwrap();
    let (change, other) =
        (rng.usize(..4), rng.choice(["1", "\"text\"", "[\"k8\", \"a1\"]", "null"]).unwrap());
    // To call a column `time` or `comment` is to say that it decides nothing.
    let change = if change == 0 && ["time", "comment"].contains(&name) { 1 } else { change };
    for row in rows {
        let (key, value) = row[from].clone();
        match change {
            0 => row[from].0 = name.into(),
            1 => row.insert(to, (name.into(), value)),
            2 => row.insert(to, (name.into(), other.into())),
            _ => row.insert(to, (key, value)),
        }
    }
}

fn written(rows: &[Row], format: usize) -> String {
    let line = |row: &Row, cell: &dyn Fn(&str, &str) -> String| {
        Vec::from_iter(row.iter().map(|(key, value)| cell(key, value))).join(",")
    };
    let objects = Vec::from_iter(
        rows.iter()
            .map(|row| format!("{{{}}}", line(row, &|key, value| format!("{key:?}: {value}")))),
    );
    let quoted =
        |_: &str, value: &str| format!("\"{}\"", value.trim_matches('"').replace('"', "\"\""));
    match format {
        0 => objects.join("\n"),
        1 => format!("[{}]", objects.join(",\n")),
        2 => format!("{{\"games\": [{}]}}", objects.join(", ")),
        _ => rows.iter().fold(line(&rows[0], &|key, _| key.into()), |text, row| {
            text + "\n" + &line(row, &quoted)
        }),
    }
}

/// For each game, its verdict and deciding move, or `None` for an error or a problem.
fn verdicts(text: &str) -> Vec<Option<(Verdict, Option<usize>)>> {
    let games =
        read_with(text, Options::default()).into_iter().map(|game| Some(game.ok()?.judge()));
    let sound = games.map(|judgement| judgement.filter(|judgement| judgement.problem.is_none()));
    sound.map(|judgement| judgement.map(|it| (Verdict::from(it.outcome), it.decided_at))).collect()
}

#[test]
fn one_changed_key_never_gives_other_verdicts() {
    let (mut same, mut refused) = (0, 0);
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let (mut rows, format) = (clean_rows(&mut rng), rng.usize(..5));
        let want = verdicts(&written(&rows, format));
        assert!(want.len() == 3 && !want.contains(&None), "seed {seed}: {want:?}");

        change_one_key(&mut rng, &mut rows);
        let text = written(&rows, format);
        let got = verdicts(&text);
        let is_right = got.len() == want.len()
            && got.iter().zip(&want).all(|(got, want)| got.is_none() || got == want);
        let is_refused = got.iter().all(Option::is_none) && !got.is_empty();
        assert!(is_right || is_refused, "seed {seed}: {got:?} is not {want:?}:\n{text:.400}");
        (same, refused) = (same + usize::from(got == want), refused + usize::from(is_refused));
    }
    assert!(same > 400 && refused > 400, "{same} were read, and {refused} refused");
}
