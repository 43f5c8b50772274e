// Games, openings and referees as the ordinary values that frameworks and tools take them for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { Game, Opening, Referee } from "gomoku-referee";
import { produce } from "immer";
import lodash from "lodash";
import { computed, reactive, ref, toRaw, watchSyncEffect } from "vue";

function played(target, moves) {
  for (const move of moves.split(" ")) target.play(move);
  return target;
}

const OPTIONS = { rule: "renju", onFoul: "refuse", codes: [".", "X", "O"], order: "xy" };
const KINDS = [
  [Game, (moves) => played(new Game(OPTIONS), moves)],
  [Opening, (moves) => played(new Opening("swap2", OPTIONS), moves)],
];

for (const [Kind, make] of KINDS) {
  test(`${Kind.name}: Vue sees each change`, () => {
    const held = ref(make("h8"));
    const moves = computed(() => held.value.moves());
    assert.deepEqual(moves.value, [112]);
    held.value.play("a15");
    assert.deepEqual(moves.value, [112, 0]);
    toRaw(held.value).undo();
    toRaw(held.value).play("b15");
    assert.deepEqual(held.value.moves(), [112, 1]);
  });

  test(`${Kind.name}: equal means the same settings and moves`, () => {
    const undone = make("h8 a1");
    undone.undo();
    for (const same of [undone, Kind.restore(undone.save(), { codes: OPTIONS.codes, order: "xy" })]) {
      assert.deepEqual(same, make("h8"));
      assert.ok(lodash.isEqual(same, make("h8")));
    }
    for (const other of [make("h9"), make("h8 a1"), Kind.restore(undone.save())]) {
      assert.notDeepEqual(other, make("h8"));
      assert.ok(!lodash.isEqual(other, make("h8")));
    }
  });

  test(`${Kind.name}: a structured clone is restored whole`, () => {
    const original = make("h8 a1");
    assert.deepEqual(Kind.restore(structuredClone(original)), original);
    assert.deepEqual(Kind.restore(structuredClone(original), { codes: [0, 1, 2] }).referee.codes, [0, 1, 2]);
    for (const wrong of [{}, null, 5, structuredClone(new Referee())]) {
      assert.throws(() => Kind.restore(wrong), { code: "argument", message: /structured clone/ });
    }
  });

  test(`${Kind.name}: the answers follow data that is edited in place`, () => {
    for (const moves of ["h8 a1", "h8 a1 b2", "a1"]) {
      const [edited, source] = [make("h8 i9"), make(moves)];
      edited.moves();
      lodash.merge(edited, source);
      assert.throws(() => edited.play("a1"), { code: "occupied" });
      assert.equal(Kind.restore(edited.save()).save(), source.save());
    }
  });

  test(`${Kind.name}: settings that are edited apart from the moves are refused`, () => {
    for (const referee of [{ width: 19 }, { height: 19 }, { rule: "caro" }, { k: 6 }]) {
      const edited = lodash.merge(make("h8"), { referee });
      assert.throws(() => edited.play(0), { code: "bad_save", message: /edited.*15x15 under renju/ });
    }
  });

  test(`${Kind.name}: lodash and Immer make copies that go their own way`, () => {
    const original = make("h8");
    const copy = played(lodash.cloneDeep(original), "a1");
    const next = produce({ original }, (draft) => void draft.original.play("a2")).original;
    assert.deepEqual([original, copy, next], ["h8", "h8 a1", "h8 a2"].map(make));
    assert.throws(() => next.play("a3"), TypeError);
    assert.deepEqual([original.moves(), copy.moves(), next.moves()], [[112], [112, 210], [112, 195]]);
  });
}

test("a game's data follows every change, and shows nothing else", () => {
  const game = new Game({ size: 3, k: 3 });
  const changes = [
    () => played(game, "b2 a1"),
    () => game.passTurn(),
    () => game.undo(),
    () => game.load([1, 0, 0, 0, 2, 0, 0, 0, 0], "white"),
    () => played(game, "a2 b3 c2"),
    () => game.reset(),
  ];
  for (const change of changes) {
    change();
    assert.deepEqual(Game.restore(game.save()), game);
    assert.equal(Game.restore(structuredClone(game)).save(), game.save());
  }
  assert.deepEqual(game, new Game({ size: 3, k: 3 }));
  assert.match(inspect(played(game, "b2 a1")), /^Game \{\s+referee: Referee \{.*moves: ' 4 6'/s);
});

test("a frozen game says what to do, and a subclass may have a history of its own", () => {
  const { game } = produce({ game: new Game() }, (draft) => void draft.game.play("h8"));
  assert.throws(() => game.undo(), /frozen.*clone/);
  game.dispose();
  class Match extends Game {
    history = [];
    address = "here";
  }
  assert.deepEqual(played(new Match(), "h8").moves(), [112]);
});

test("a watcher may look at a game in the middle of a call", () => {
  const game = reactive(played(new Game({ size: 3, k: 3 }), "a1 a3 b1 b3"));
  const seen = [];
  watchSyncEffect(() => seen.push(game.referee.judge(game.toCells())?.winner ?? game.legalMoves().length));
  assert.equal(game.play("c1").winner, "black");
  game.load([1, 0, 0, 0, 0, 0, 2, 0, 0]);
  assert.deepEqual([seen[0], seen[1], seen.at(-1)], [5, "black", 7]);
});

test("what is made from a game behind a proxy holds no proxy", () => {
  const game = reactive(played(new Game(), "h8"));
  for (const made of [game.clone(), game.start(), game.transformed("flip_x")]) {
    assert.deepEqual(Game.restore(structuredClone(made)), made);
  }
});

test("the clones that release 1.2 stored open whole", () => {
  const linesOf = (name) => readFileSync(`stored/1.2.0/${name}`, "utf8").trim().split("\n");
  const [fouled, loaded, opening] = linesOf("clones.jsonl").map((line) => JSON.parse(line));
  const restored = [Game.restore(fouled), Game.restore(loaded), Opening.restore(opening)];
  assert.deepEqual(
    restored.map((value) => value.save()),
    linesOf("saved.txt"),
  );
  assert.deepEqual(restored[1].toCells().join(""), "XX........O.........O");
  assert.deepEqual([restored[1].referee.order, restored[2].referee.codes], ["yx", [0, 1, -1]]);
});

test("moves in an array, as release 1.2 stored them, can be merged into a game and edited there", () => {
  const game = lodash.merge(played(new Game(), "h8 i9"), { gomokuHistory: { moves: [112, 210] } });
  assert.equal(game.tryPlay("a1").error, "occupied");
  game.gomokuHistory.moves[1] = 0;
  assert.deepEqual(played(game, "a1").moves(), [112, 0, 210]);
});

test("a clone with moves that cannot be played is refused", () => {
  const copy = structuredClone(played(new Game(), "h8"));
  for (const moves of [[112, 112], [225], [1.5], ["h8"], [undefined], " 4294967408", 112, undefined]) {
    copy.gomokuHistory.moves = moves;
    assert.throws(() => Game.restore(copy), { code: "bad_save", message: /cannot be played/ });
  }
});

test("a referee works behind a proxy, on a board behind another", () => {
  const { referee, board } = reactive({ referee: new Referee({ size: 3, k: 3 }), board: Array(9).fill(0) });
  board.fill(2, 3, 6);
  assert.equal(referee.checkMove(board, 4).winner, "white");
  assert.equal(referee.checkMove(board, 0, "black"), null);
});
