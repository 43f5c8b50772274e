// The hosts' shared table of cases, on one entry. It uses nothing but the language, so it runs anywhere.

const REASONS = [null, "row", "overline", "double_four", "double_three", "board_full"];
const STONES = { 0: null, 66: "black", 87: "white" };

/** Returns the line that every host prints. */
export function replay({ Game, Referee, RULES }, table) {
  let checks = 0;
  const wrong = [];
  for (const line of table.trim().split("\n").slice(1)) {
    const fields = line.split(" ");
    const [rule, k, width, height, mover, index, , status, winner, reason, start, step, length] =
      fields.map(Number);
    const expect = (got, want) => {
      checks++;
      if (JSON.stringify(got) !== JSON.stringify(want)) wrong.push(`${line}: ${JSON.stringify(got)}\n`);
    };
    const run = Array.from({ length }, (_, nth) => start + nth * step);
    const want = status === 0 ? null : { winner: STONES[winner], reason: REASONS[reason], line: run };
    const [stone, point] = [STONES[mover], { x: index % width, y: Math.floor(index / width) }];
    const settings = { width, height, rule: RULES[rule], k };

    const marks = Array.from(fields[6], (mark) => (mark === "." ? null : mark));
    const numbers = marks.map((mark) => ({ X: 1, O: -1 })[mark] ?? 0);
    const rows = Array.from({ length: height }, (_, y) => fields[6].slice(y * width, (y + 1) * width));
    const columns = Array.from({ length: width }, (_, x) => marks.filter((_, at) => at % width === x));
    const game = Game.fromCells(marks, { ...settings, codes: [null, "X", "O"], turn: stone, onFoul: "lose" });
    for (const [board, codes, order] of [
      [marks, [null, "X", "O"]],
      [numbers, [0, 1, -1]],
      [Int8Array.from(numbers), [0, 1, -1]],
      [Uint8Array.from(numbers), [0, 1, 255]],
      [Int32Array.from(numbers), [0, 1, -1]],
      [Float64Array.from(numbers), [0, 1, -1]],
      [rows, [".", "X", "O"], "yx"],
      [columns, [null, "X", "O"], "xy"],
      [(x, y) => columns[x][y], [null, "X", "O"]],
    ]) {
      const referee = new Referee({ ...settings, codes, order });
      expect(referee.checkMove(board, point, stone), want);
      expect(referee.explain(board, point, stone), { ...game.explain(index), outcome: want });
      expect(referee.judge(board), null);
      expect([...referee.fouls(board, stone)], [...game.fouls()]);
      expect(referee.winningMoves(board, stone), game.winningMoves());
      expect(referee.nearbyMoves(board, stone, 1), game.nearbyMoves(1));
      expect(referee.shapesAt(board, point, stone), game.shapesAt(index));
    }
    expect([game.fouls().has(index), game.winningMoves().includes(index)], [status === 3, status === 1]);
    expect(game.play(game.referee.cellName(index)), want);
    const again = Game.restore(game.save(), { codes: [null, "X", "O"] });
    expect([again.outcome, again.moves(), again.start().toCells()], [want, [index], marks]);
  }
  return `${wrong.join("")}${checks} checks, ${wrong.length} wrong`;
}
