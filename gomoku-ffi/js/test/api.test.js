// The installed package, from outside it. ENTRY names the entry under test.
import assert from "node:assert/strict";
import { test } from "node:test";

const { Game, GomokuError, Opening, openingName, Referee, RULES, Shape } = await import(process.env.ENTRY);

function refuses(call, code, words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof GomokuError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, words);
    return true;
  });
}

function played(moves, options) {
  const game = new Game(options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

/** A seeded generator of whole numbers below a limit. */
function random(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

test("checking a move gives what the library says of the whole board, errors included", () => {
  const below = random(1);
  const pick = (list) => list[below(list.length)];
  const answer = (ask) => {
    try {
      return ask();
    } catch (error) {
      return { reason: error.code, message: error.message };
    }
  };
  const reasons = new Set();
  for (let round = 0; round < 420; round++) {
    const rule = RULES[round % RULES.length];
    const hasFouls = rule === "renju" || rule === "omok";
    const [width, height] = [1 + below(hasFouls ? 17 : 40), 1 + below(hasFouls ? 17 : 40)];
    const codes = pick([
      [0, 1, 2],
      [2, 0, 1],
      [undefined, "X", "O"],
    ]);
    const settings = { width, height, rule, codes, wall: 9, k: hasFouls ? 5 : pick([3, 4, 5, 5, 6, 16]) };
    // The 3 is a wall.
    const kinds = pick(["0000001112", "0011123", "12", "123", "13333"]);
    const cells = Array.from({ length: width * height }, () => [...codes, 9][pick(kinds)]);
    cells[below(cells.length)] = pick(codes);
    const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
    const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
    const [byRows, byColumns] = ["yx", "xy"].map((order) => new Referee({ ...settings, order }));
    const boards = [cells, rows, columns, (x, y) => rows[y][x]];
    if (codes[0] !== undefined) boards.push(Int8Array.from(cells));
    for (let nth = 0; nth < 40; nth++) {
      const index = nth === 0 ? Math.max(cells.indexOf(codes[0]), 0) : below(cells.length);
      const stone = pick([undefined, "black", "black", "white"]);
      // An explanation has no shortcut.
      const want = answer(() => byRows.explain(cells, index, stone).outcome);
      for (const board of boards) {
        const referee = board === columns ? byColumns : byRows;
        const got = answer(() => referee.checkMove(board, index, stone));
        assert.deepEqual(got, want);
      }
      reasons.add(want?.reason ?? "ongoing");
    }
  }
  const endings = "board_full double_four double_three empty_cell occupied ongoing overline row wall";
  assert.equal([...reasons].sort().join(" "), endings);
});

test("a value that is no code is an error wherever it could change the answer", () => {
  // Each row would be a win or a foul on cell 3, if its "?" were a black stone.
  for (const [rule, marks] of [
    ["freestyle", ".X?.XX..."],
    ["freestyle", "..X.XX?.."],
    ["renju", "X.X.?.X.."],
  ]) {
    const settings = { width: 9, height: 1, rule, codes: [".", "X", "O"] };
    const [bare, walled] = [new Referee(settings), new Referee({ ...settings, wall: "?" })];
    const words = new RegExp(`^cell ${marks.indexOf("?")} .* holds "\\?", which is none of the codes \\[`);
    for (const name of ["checkMove", "explain", "shapesAt"]) {
      refuses(() => bare[name](marks, 3, "black"), "unknown_cell", words);
    }
    for (const name of ["shapes", "winningMoves", "nearbyMoves", "fouls"]) {
      refuses(() => bare[name](marks, "black"), "unknown_cell", words);
    }
    assert.deepEqual([walled.checkMove(marks, 3, "black"), walled.judge(marks)], [null, null]);
  }
});

test("any value but undefined can be a wall, and a game has none", () => {
  for (const wall of [9, null, "wall"]) {
    const referee = new Referee({ width: 8, height: 1, rule: "caro", wall, order: "yx" });
    assert.equal(referee.checkMove([wall, 1, 1, 1, 1, 1, 2, 0], 3).winner, "black");
    refuses(() => referee.judge([8, 1, 1, 1, 1, 1, 2, 0]), "unknown_cell", /holds 8, .*, nor the wall/);
  }
  refuses(() => new Referee({ wall: 2 }), "equal_codes", /wall/);
  refuses(() => new Game({ wall: 9 }), "argument", /"wall"/);
  assert.equal(new Game({ ...new Referee({ size: 9 }), onFoul: "lose" }).width, 9);
});

test("a quiet move reads few cells of a large board", () => {
  let reads = 0;
  const cells = new Proxy(Array(1024 * 1024).fill(0), {
    get(target, key) {
      reads++;
      return target[key];
    },
  });
  assert.equal(new Referee({ size: 1024 }).checkMove(cells, { x: 1023, y: 1023 }, "white"), null);
  assert.ok(reads < 50);
});

test("a bad move is named, and changes nothing", () => {
  const game = played("h8 a1 i8 a3 j9 a5 j10 a7", { rule: "renju", onFoul: "refuse" });
  const [saved, cells] = [game.save(), game.toCells()];
  for (const [move, code, words] of [
    [1.5, "argument", /index is 1.5/],
    [Number.NaN, "argument", /NaN/],
    [-1, "off_board", /cell -1 is off the 15x15/],
    [225, "off_board", /cell 225/],
    [2 ** 32 + 3, "off_board", /4294967299/],
    [{ x: 15, y: 0 }, "off_board", /x=15, y=0/],
    [{ x: 1, y: "2" }, "argument", /y is "2"/],
    [[7, 7], "argument", /not an array/],
    [null, "argument", /not null/],
    [3n, "argument", /not 3n/],
    ["p1", "off_board", /"p1"/],
    ["a2\0", "cell_name", /such as h8/],
    ["\u01612", "cell_name", /such as h8/],
  ]) {
    refuses(() => game.play(move), code, words);
    refuses(() => game.referee.checkMove(cells, move, "black"), code, words);
    assert.deepEqual(game.tryPlay(move), { error: code, outcome: null });
  }
  refuses(() => game.play("h8"), "occupied", /h8 \(112\)/);
  refuses(() => game.play("j8"), "double_three", /double-three/);
  assert.equal(game.save(), saved);
});

test("a bad board is named, and changes nothing", () => {
  const game = played("a1", { width: 3, height: 2, order: "yx" });
  const saved = game.save();
  for (const [board, code, words] of [
    [[0, 0, 0, 0, 0], "length", /length 5, but for 3x2 its length must be 6/],
    [new Int8Array(7), "length", /length 7/],
    [
      [
        [0, 0, 0],
        [0, 0],
      ],
      "length",
      /row 1 has the length 2/,
    ],
    [[[0, 0, 0], null], "length", /row 1 is null/],
    [[0, 0.5, 0, 0, 0, 0], "unknown_cell", /cell 1 \(x=1, y=0\) holds 0.5/],
    [Float32Array.of(0, 0, 0, Number.NaN, 0, 0), "unknown_cell", /holds NaN/],
    [Array(6), "unknown_cell", /holds undefined/],
    [Int32Array.of(257, 0, 0, 0, 0, 0), "unknown_cell", /holds 257, which is none of the codes \[0, 1, 2\]/],
    [Array(6).fill("0"), "unknown_cell", /holds "0"/],
    [[0, { stone: 1 }, 0, 0, 0, 0], "unknown_cell", /holds an object, .*as a function/],
    [undefined, "argument", /not undefined/],
  ]) {
    refuses(() => game.load(board), code, words);
    refuses(() => game.referee.judge(board), code, words);
    refuses(() => game.referee.checkMove(board, 0, "black"), code, words);
  }
  assert.equal(game.save(), saved);

  const referee = new Referee({ size: 3 });
  refuses(() => referee.judge([[0], [0], [0]]), "argument", /need an order/);
  refuses(() => referee.checkMove(new Int8Array(9), 4), "empty_cell", /b2 \(4\)/);
  refuses(() => referee.checkMove(new Int8Array(9), 4, 1), "stone", /is 1, but must be one of black, white/);
  refuses(() => referee.checkMove([-1, -1, -1, -1, 1, -1, -1, -1, -1], 4), "unknown_cell", /holds -1/);
  refuses(() => referee.judgeBatch([Array(9).fill(0), []]), "length", /^board 1: /);
  refuses(
    () => new Referee({ size: 1, codes: [255, 1, 2] }).checkMove(Int8Array.of(-1), 0, "black"),
    "unknown_cell",
    /holds -1/,
  );
});

test("a game names the cells of its own board", () => {
  const game = played("j10 a1", { size: 19 });
  assert.deepEqual(game.moves().map(game.cellName, game), ["j10", "a1"]);
});

test("a forced win is the shortest at any budget, unless the first is asked for", () => {
  const game = played("a1 d8 b1 i5 c1 i6 e8 o14 f8 o1 g8 a15 h9 d15 h10 g15 i4 j15");
  const lengths = (options) => {
    const found = new Set();
    for (let budget = 1; budget < 200; budget++) {
      try {
        found.add(game.forcedWin({ ...options, budget }).length);
      } catch (error) {
        found.add(error.code);
      }
    }
    return Array.from(found);
  };
  assert.deepEqual(
    [lengths({}), lengths({ shortest: false })],
    [
      ["over_budget", 3],
      ["over_budget", 5],
    ],
  );
  refuses(() => game.forcedWin({ shortest: "no" }), "argument", /true or false/);
});

test("each search takes threats", () => {
  // Black has two separate ways to make a double-three.
  const game = played("c12 a1 d12 o1 e13 a15 e14 o15 j4 h8 k4 h1 l5 a8 l6");
  const lengths = [0, 1].map((threats) => game.forcedWin({ stone: "black", threats })?.length);
  assert.deepEqual(lengths, [undefined, 3]);
  assert.deepEqual([game.isLost(), game.isLost({ threats: Infinity })], [false, true]);
  assert.deepEqual(game.defences({ threats: 1 }), []);
  assert.deepEqual(game.defences({ threats: 1, fours: 0 }), game.legalMoves());
  refuses(() => game.isLost({ threats: -1 }), "argument", /threats is -1/);
});

test("a bad option is named", () => {
  for (const [options, code, words] of [
    [{ size: 15.5 }, "size", /size is 15.5/],
    [{ size: 33 }, "size", /33x33/],
    [{ size: 2 ** 32 + 15 }, "size", /4294967311/],
    [{ width: 9 }, "size", /both width and height/],
    [{ rule: "chess" }, "rule", /"chess", but must be one of freestyle/],
    [{ rule: "renju", k: 6 }, "k", /k is 6/],
    [{ codes: [0, 1, 1] }, "equal_codes", /differ/],
    [{ codes: [Number.NaN, 1, 2] }, "argument", /NaN/],
    [{ onfoul: "lose" }, "argument", /"onfoul"/],
    [15, "argument", /must be an object/],
  ]) {
    refuses(() => new Game(options), code, words);
  }
});

test("a game does all that it does in the other languages", () => {
  const game = Game.fromCells(
    [
      [0, 1, 0, 0],
      [2, 0, 1, 0],
      [0, 0, 0, 0],
    ],
    { order: "yx" },
  );
  assert.deepEqual(
    [game.width, game.height, game.rule, game.k, game.onFoul, game.turn],
    [4, 3, "freestyle", 5, "lose", "white"],
  );
  assert.deepEqual([game.key(), game.canonicalKey()], [0x44fdaea8b709088bn, 0x89a52bf4fae4427n]);
  assert.equal(game.play({ x: 3, y: 2 }), null);
  assert.deepEqual([game.stoneAt("d1"), game.stoneAt(0), game.legalMoves().length], ["white", null, 8]);
  assert.deepEqual([game.legalMask()[11], game.legalMask()[10], game.planes()[2 * 12 + 11]], [0, 1, 1]);
  assert.deepEqual(game.transformed("flip_x").moves(), [game.referee.transformMove(11, "flip_x")]);
  assert.equal(game.referee.parseCell("D1"), 11);
  assert.deepEqual(game.referee.pointOf(11), { x: 3, y: 2 });
  refuses(() => game.transformed("transpose"), "symmetry", /board/);

  const copy = game.clone();
  copy.passTurn();
  assert.deepEqual(copy.passTurn(), { winner: null, reason: "two_passes", line: [] });
  assert.deepEqual(
    [copy.tryPlay(0), copy.moves()],
    [{ error: "game_over", outcome: copy.outcome }, [11, null, null]],
  );
  game.undo();
  refuses(() => game.undo(), "nothing_to_undo", /no move/);
  assert.equal(String(game).split("\n")[1], " 3  .  X  .  .");
  game.reset();
  assert.equal(game.legalMoves().length, 12);

  const boards = [
    [1, 1, 1, 0, 0, 0],
    [1, 1, 1, 2, 2, 2],
    [1, 2, 1, 2, 1, 2],
    [0, 0, 0, 0, 0, 0],
  ];
  assert.deepEqual(new Referee({ width: 3, height: 2, k: 3 }).judgeBatch(boards), [
    "black",
    "both_won",
    "draw",
    "ongoing",
  ]);
  assert.equal(Game.fromCells(Array(6).fill(0), { width: 3 }).height, 2);
  refuses(() => Game.fromCells(Array(6).fill(0)), "length", /give the width/);
  refuses(() => Game.restore(copy.save().slice(0, -1)), "bad_save", /cut short/);
  refuses(() => Game.restore(`gomoku-v2 ${"x".repeat(1e6)}`), "newer_save", /newer/);
});

test("JSON keeps games, openings and fouls", () => {
  const game = new Game({ rule: "renju" });
  for (const move of "h8 a1 i8 a3 j9 a5 j10 a7".split(" ")) game.play(move);
  const opening = new Opening("swap2");
  opening.play("h8");
  const sent = JSON.parse(JSON.stringify({ game, opening, fouls: game.fouls() }));
  assert.deepEqual(Game.restore(sent.game).moves(), game.moves());
  assert.deepEqual(Opening.restore(sent.opening).moves(), [112]);
  assert.deepEqual(sent.fouls, [[114, "double_three"]]);
});

test("a disposed game refuses everything", () => {
  const game = played("h8");
  const copy = game.clone();
  game.dispose();
  game.dispose();
  for (const use of [
    () => game.play(0),
    () => game.tryPlay(0),
    () => game.turn,
    () => game.save(),
    () => game.clone(),
    () => game.reset(),
  ]) {
    refuses(use, "disposed", /disposed/);
  }
  assert.deepEqual(copy.moves(), [112]);
});

test("games live on while memory grows, and while others take their room", () => {
  const games = Array.from({ length: 3000 }, (_, nth) => {
    const game = new Game({ size: 32, rule: "renju" });
    game.play(nth % 1024);
    return game;
  });
  const full = Game.fromCells((x, y) => 1 + ((Math.floor(x / 2) + y) % 2), { size: 32 });
  assert.match(full.svg(), /^<svg.{70000,}<\/svg>\n$/s);
  assert.equal(
    new Referee({ size: 1024 }).checkMove(() => 0, 0, "black"),
    null,
  );
  games.forEach((game, nth) => {
    assert.equal(game.play((nth + 1) % 1024), null);
  });
  games.forEach((game, nth) => {
    assert.deepEqual(game.moves(), [nth % 1024, (nth + 1) % 1024]);
  });

  // The board's function pushes the game out while it is being loaded.
  games[0].load((x, y) => Number(new Game().clone().turn === "black" && x + y === 0));
  assert.deepEqual([games[0].stoneAt(0), games[0].moves()], ["black", []]);
});

test("a game past the budget is an error, and changes nothing", () => {
  const game = Game.fromCells((x, y) => Number((x + 5 * y) % 6 < 2), {
    size: 32,
    rule: "renju",
    turn: "black",
  });
  refuses(() => game.play(443), "over_budget", /more steps than the budget/);
  assert.equal(game.stoneAt(443), null);
});

test("freezing or copying a game's properties reaches no other game", () => {
  const game = played("h8");
  const freeze = (value) => Object(value) === value && Object.values(Object.freeze(value)).forEach(freeze);
  freeze(game);
  const copy = Object.assign(Object.create(Game.prototype), game);
  const others = Array.from({ length: 2100 }, () => played("a1"));
  assert.throws(() => copy.play("b2"), TypeError);
  assert.deepEqual(game.moves(), [112]);
  others[0].dispose();
  refuses(() => others[0].moves(), "disposed", /disposed/);
});

test("x and y are never taken for an index", () => {
  const game = new Game();
  for (const [owner, name] of [
    [game, "play"],
    [game, "tryPlay"],
    [game, "stoneAt"],
    [game.referee, "indexOf"],
    [game.referee, "cellName"],
    [game.referee, "pointOf"],
  ]) {
    refuses(() => owner[name](7, 7), "argument", /\{ x, y \}/);
    refuses(() => owner[name](7, 7, { name: "Ann" }), "argument", /\{ x, y \}/);
  }
  refuses(() => game.referee.indexOf({ x: 0, y: 15 }), "off_board", /y=15/);
  [3, 4].forEach(game.play, game);
  assert.deepEqual(game.moves(), [3, 4]);
});

test("an argument that would be ignored is refused, but an event is not", () => {
  const [game, opening] = [played("h8 h9"), new Opening("swap2")];
  for (const owner of [game, opening]) {
    refuses(() => owner.play("a1", "black"), "argument", /"black" would be ignored: give the cell alone/);
    refuses(() => owner.undo(1), "argument", /once for each/);
  }
  for (const name of ["passTurn", "reset", "legalMoves", "legalMask"]) {
    refuses(() => game[name]("black"), "argument", /would be ignored/);
  }
  game.undo({ type: "click" });
  game.play("a15", { type: "click" });
  assert.deepEqual(game.moves(), [112, 0]);
});

test("a board of objects gets advice", () => {
  const cells = Array.from({ length: 225 }, () => ({ stone: 0 }));
  for (const name of ["shapes", "winningMoves", "nearbyMoves", "fouls"]) {
    refuses(() => new Referee()[name](cells, "black"), "unknown_cell", /as a function/);
  }
  const codes = cells.slice(0, 3);
  const board = (x, y) => codes[Number(y === 0 && x < 5)];
  assert.equal(new Referee({ codes }).checkMove(board, 0).winner, "black");
  assert.equal(new Referee({ codes }).checkMove(board, 15, "white"), null);
});

test("a game takes its own cells back, whatever its order", () => {
  const game = played("b1 c1", { width: 3, height: 2, order: "xy" });
  game.load(game.toCells());
  assert.deepEqual([game.stoneAt("b1"), game.referee.judge(game.toCells())], ["black", null]);
});

test("the shape of nested arrays is checked, or gives the size", () => {
  const columns = [
    [0, 1],
    [0, 0],
    [0, 0],
  ];
  const game = Game.fromCells(columns, { order: "xy" });
  assert.deepEqual([game.width, game.height, game.stoneAt(3)], [3, 2, "black"]);
  refuses(() => game.load([...columns, [0, 0]]), "length", /length 4/);
  refuses(
    () =>
      game.referee.checkMove(
        [
          [0, 1],
          [0.5, 0],
          [0, 0],
        ],
        0,
        "black",
      ),
    "unknown_cell",
    /0.5/,
  );
  refuses(() => new Game({ order: "YX" }), "argument", /"YX"/);
  refuses(() => Game.fromCells(["..", ".X"], { order: "yx" }), "unknown_cell", /holds "\."/);

  const referee = new Referee({ width: 3, height: 1, k: 3 });
  assert.deepEqual(referee.judgeBatch(Int8Array.of(2, 2, 2, 0, 1, 0)), ["white", "ongoing"]);
  refuses(() => referee.judgeBatch(new Int8Array(4)), "length", /^board 1/);
});

test("hints are given for the side that is not to move", () => {
  const game = played("h8 a1 i8 a2 j9 a3 j10 a4 o1", { rule: "renju" });
  assert.deepEqual([game.winningMoves(), game.winningMoves("black")], [[150], []]);
  assert.deepEqual([[...game.fouls()], [...game.fouls("black")]], [[], [[114, "double_three"]]]);
});

test("a rollout gives the games of every other platform", () => {
  const game = played("h8", { rule: "renju" });
  assert.deepEqual(game.rollout(100, 2 ** 40 + 7), { black: 42, white: 58, draws: 0 });
  assert.deepEqual([game.planes()[112], game.planes("black")[112]], [0, 1]);
  refuses(() => game.rollout(1.5, 0), "argument", /n is 1.5/);
  refuses(() => game.rollout(1, -1), "argument", /seed is -1/);
});

test("an explanation has each threat, and its sentences", () => {
  const game = played("e8 g4 f8 a1 h9 a3 h10 a5 g5 o1 g6 o3 g7 o5", { rule: "renju" });
  const { outcome, threats, text } = game.explain("h8");
  assert.equal(outcome, null);
  assert.deepEqual(threats, [
    {
      kind: "three",
      direction: "across",
      stones: [109, 110, 112],
      points: [111],
      barred: new Map([[111, "double_four"]]),
      isReal: false,
    },
    {
      kind: "three",
      direction: "down",
      stones: [82, 97, 112],
      points: [67, 127],
      barred: new Map(),
      isReal: true,
    },
  ]);
  assert.equal(JSON.stringify(threats[0].barred), '[[111,"double_four"]]');
  assert.match(
    text,
    /^h8 is legal for black.\nIt makes a false three across e8 f8 h8: g8 would be a double-four/,
  );
  assert.deepEqual(game.explain("h8", "white").threats, []);
  refuses(() => game.explain("g4", "black"), "occupied", /g4 \(171\)/);
  refuses(() => game.explain(7, 7), "stone", /the stone is 7/);
  refuses(() => game.referee.explain(game.toCells(), "h8"), "empty_cell", /h8 \(112\)/);
});

test("the longest explanation fits", () => {
  const referee = new Referee({ size: 1024, rule: "standard" });
  for (const move of [
    { x: 512, y: 511 },
    { x: 1023, y: 0 },
    { x: 702, y: 24 },
  ]) {
    const { threats } = referee.explain((x, y) => +(x !== 1 || y !== 0), move);
    assert.equal(threats[1].stones.length, 1024);
  }
});

test("defences can be marked on a picture, whose text stays text", () => {
  const game = Game.fromCells([2, 1, 1, 1, 1, 0, 0], { width: 7, rule: "caro", turn: "white" });
  assert.deepEqual(game.defences(), [5, 6]);
  const picture = game.svg({
    caption: "100% \u540d\u{1f600}",
    marks: game.defences(),
    labels: { f1: "<", g1: "B" },
  });
  assert.equal(picture.match(/"mark"/g).length, 2);
  for (const part of [">100% \u540d\u{1f600}<", ">&lt;<", ">B<"]) assert.ok(picture.includes(part), part);
  assert.equal(game.svg({ labels: new Map([[6, "B"]]) }), game.svg({ labels: { g1: "B" } }));
  assert.ok(game.svg({ caption: "long ".repeat(50_000) }).endsWith("long </text>\n</svg>\n"));
  assert.equal(game.svg({ labels: { 6: "B" } }), game.svg({ labels: { g1: "B" } }));
  refuses(() => game.svg({ labels: [["g1", "B"]] }), "argument", /a Map or an object/);
  refuses(() => game.svg({ marks: [7] }), "off_board", /cell 7/);
  refuses(() => game.svg({ marks: "f1" }), "argument", /list of cells/);
  for (const caption of ["a\0", "\ud800", 5]) refuses(() => game.svg({ caption }), "text", /whole text/);
});

test("an opening is refereed, saved and handed over", () => {
  const opening = new Opening("soosorv8", { codes: [".", "X", "O"] });
  refuses(() => opening.play("a1"), "out_of_zone", /player 1 is to play stone 1 on the centre$/);
  refuses(() => opening.play(7, 7), "argument", /one argument/);
  for (const move of [{ x: 7, y: 7 }, "h9", 82]) opening.play(move);
  assert.deepEqual([opening.player, opening.actions, opening.offerCount], [2, ["choose"], null]);
  refuses(() => opening.play(0), "wrong_action", /player 2 is to choose a colour$/);
  opening.choose("black");
  opening.play("h11");
  for (const count of [9, 1.5]) refuses(() => opening.declare(count), "offer_count", /number of offers/);
  opening.declare(2);
  opening.choose("black");
  opening.offer("g9");
  refuses(() => opening.offer("i9"), "offer_clash", /symmetrical/);
  refuses(() => opening.game(), "wrong_action", /offer fifth stone 2 of 2$/);
  refuses(() => opening.stoneOf(3), "player", /1 or 2/);
  assert.deepEqual(
    [opening.stoneOf(1), opening.allowedCells().length, opening.offerCount],
    ["white", 219, 2],
  );

  const again = Opening.restore(opening.save(), { codes: [".", "X", "O"] });
  opening.undo();
  assert.deepEqual([opening.offers, again.offers, again.openingRule], [[], [96], "soosyrv8"]);
  again.offer(0);
  again.pick("a15");
  const game = again.game();
  assert.deepEqual([again.isDone, again.player, game.rule, game.toCells()[67]], [true, null, "renju", "O"]);
  assert.deepEqual(game.moves(), again.moves());
  assert.deepEqual(
    [openingName(game.moves()), openingName(["h8", null, "h9"]), openingName([112, 97, 225])],
    [{ code: "D1", name: "Kansei" }, null, null],
  );
  refuses(() => new Opening("pro", { size: 20 }), "opening_size", /pro on 20x20/);
  refuses(() => new Opening("sakata"), "opening_rule", /taraguchi10/);
  refuses(() => Opening.restore(game.save()), "bad_save", /opening/);
});

test("openings that are alike, or very many, keep apart", () => {
  const openings = Array.from({ length: 3000 }, () => new Opening("swap2", { size: 32 }));
  const moves = (nth) => [nth % 1000, 1000 + Math.floor(nth / 1000)];
  for (const step of [0, 1]) for (const [nth, opening] of openings.entries()) opening.play(moves(nth)[step]);
  for (const [nth, opening] of openings.entries()) assert.deepEqual(opening.moves(), moves(nth));
});

test("shapes come from a game or from your own board, into your array if you bring one", () => {
  const game = played("f8 a1 g8 a2 h9 j10 i9 a4", { rule: "caro" });
  const four = [Shape.Three, Shape.Two, Shape.One, Shape.ClosedTwo];
  const out = new Uint8Array(900);
  assert.equal(game.shapes("black", out), out);
  assert.deepEqual(
    [0, 1, 2, 3].map((line) => out[225 * line + 112]),
    four,
  );
  assert.deepEqual(game.shapes(), out);
  assert.deepEqual(game.referee.shapes(game.toCells(), "black"), out);
  assert.deepEqual(game.shapesAt("h8"), four);
  assert.deepEqual(game.referee.shapesAt(game.toCells(), { x: 7, y: 7 }, "black"), four);
  assert.deepEqual(game.shapesAt("h9", "white"), Array(4).fill(Shape.Dead));
  refuses(() => game.shapes("black", new Uint8Array(225)), "length", /225, but must have 900/);
  refuses(() => game.shapes("black", new Int32Array(900)), "argument", /Uint8Array/);
  assert.equal(game.explain("h8").threats[0].direction, "across");
  refuses(() => game.play("h9"), "occupied", /^h9 \(97\) is occupied$/);
});

test("one cell's shapes are those of the map, and only the cell's four lines are read", () => {
  const below = random(2);
  const pick = (list) => list[below(list.length)];
  const seen = new Set();
  for (let round = 0; round < 210; round++) {
    const rule = RULES[round % RULES.length];
    const [width, height] = [1 + below(32), 1 + below(32)];
    const k = rule === "renju" || rule === "omok" ? 5 : pick([4, 5, 5, 5, 7]);
    const referee = new Referee({ width, height, rule, k, codes: [null, "X", "O"], wall: "#" });
    const kinds = pick(["0000001112", "00111123", "0111111112"]);
    const cells = Array.from({ length: width * height }, () => [null, "X", "O", "#"][pick(kinds)]);
    const stone = pick(["black", "black", "white"]);
    const map = referee.shapes(cells, stone);
    for (let nth = 0; nth < 30; nth++) {
      const index = below(cells.length);
      const centre = referee.pointOf(index);
      const onLines = (x, y) => {
        const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
        assert.ok(x < width && y < height && (across === 0 || down === 0 || across === down));
        return cells[y * width + x];
      };
      const want = [0, 1, 2, 3].map((line) => map[line * cells.length + index]);
      assert.deepEqual(referee.shapesAt(onLines, index, stone), want);
      for (const shape of want) seen.add(shape);
    }
  }
  assert.equal(seen.size, 10);
  refuses(() => new Referee({ size: 33 }).shapesAt(() => 0, 0, "black"), "size", /32/);
});

test("a board's function may ask about another board meanwhile", () => {
  const referee = new Referee({ width: 6, height: 1 });
  const busy = (x) => referee.winningMoves([2, 2, 2, 2, 0, 2], "black").length + [0, 1, 1, 1, 1, 0][x];
  // The first call leaves an array of this length behind, which both later copies would like to use.
  assert.deepEqual(referee.winningMoves([0, 0, 0, 0, 0, 0], "black"), []);
  assert.deepEqual(referee.winningMoves(busy, "black"), [0, 5]);
});

test("nearby moves start at the centre", () => {
  assert.deepEqual(new Game().nearbyMoves(), [112]);
  assert.deepEqual(played("a15").nearbyMoves(1), [1, 15, 16]);
  refuses(() => new Game().nearbyMoves(-1), "argument", /radius/);
  const [referee, cells] = [new Referee(), played("a15").toCells()];
  assert.deepEqual(referee.nearbyMoves(Array(225).fill(0), "black"), [112]);
  assert.deepEqual(referee.nearbyMoves(cells, "white"), [1, 2, 15, 16, 17, 30, 31, 32]);
  refuses(() => referee.nearbyMoves(cells, "white", 1.5), "argument", /radius/);
  refuses(() => referee.nearbyMoves(cells, 2), "stone", /black/);
});

test("a forced win is a line, null or an error", () => {
  const game = played("f8 j9 g8 k9 h10 l9 m9 j6 m3 k5 a1 l4 c14", { rule: "renju" });
  assert.deepEqual(game.forcedWin(), [98, 97, 128]);
  assert.deepEqual(game.forcedWin({ budget: 2 ** 32 }), [98, 97, 128]);
  assert.deepEqual([game.forcedWin({ fours: 1 }), game.forcedWin({ stone: "black" })], [null, null]);
  refuses(() => game.forcedWin({ budget: 1 }), "over_budget", /budget/);
  refuses(() => game.forcedWin({ fours: -1 }), "argument", /fours is -1/);
  assert.deepEqual(played("g8 a1 h8 o1 i8").defences({ fours: 1 }), [110, 114]);
});

test("a side whose fours only delay the loss is lost", () => {
  const game = played("a1 f8 b1 g8 c1 h9 o15 h10 a15 h8");
  assert.deepEqual([game.isLost(), game.isLost({ fours: 0 }), new Game().isLost()], [true, false, false]);
  assert.deepEqual(game.defences({ fours: Infinity }), []);
  assert.throws(() => game.isLost({ budget: 1 }), { code: "over_budget" });
  assert.throws(() => game.isLost({ stone: "black" }), { code: "argument" });
});

test("a picture can leave out its crosses on fouls", () => {
  const game = Game.fromCells([1, 1, 1, 0, 1, 1, 0], { width: 7, rule: "renju", turn: "black" });
  assert.match(game.svg(), /"foul"/);
  assert.doesNotMatch(game.svg({ fouls: false }), /"foul"/);
  assert.throws(() => game.svg({ fouls: "no" }), /fouls is "no", but must be true or false/);
});
