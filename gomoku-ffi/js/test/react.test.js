// The manual's samples for React, which lie beside this file as state.js and store.js, played in a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "gomoku-referee";
import { Window } from "happy-dom";
import { produce } from "immer";
import { act, createElement, StrictMode, useState } from "react";

const window = new Window();
Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });
globalThis.navigator ??= window.navigator;
// React looks for the page as it loads.
const { createRoot } = await import("react-dom/client");

function mount(Board) {
  const page = window.document.createElement("div");
  act(() => createRoot(page).render(createElement(StrictMode, null, createElement(Board))));
  const buttons = () => [...page.querySelectorAll("button")];
  return {
    /** Cells that are given together are clicked before React draws again. */
    click: (...cells) => act(() => void cells.map((cell) => buttons()[cell].click())),
    status: () => page.querySelector("p").textContent,
    marks: (first, end) =>
      buttons()
        .slice(first, end)
        .map((button) => button.textContent)
        .join(""),
  };
}

for (const sample of ["state", "store"]) {
  test(`${sample}: each click plays once and is drawn, to the end of a game`, async () => {
    const page = mount((await import(`./${sample}.js`)).Board);
    page.click(0);
    assert.deepEqual([page.marks(0, 3), page.status()], ["X..", "Turn: white"]);
    page.click(0);
    assert.deepEqual([page.marks(0, 3), page.status()], ["X..", "Turn: white"]);
    page.click(15, 1, 16);
    assert.deepEqual([page.marks(0, 18), page.status()], ["XX.............OO.", "Turn: black"]);
    for (const cell of [2, 17, 3, 18, 4, 19]) page.click(cell);
    assert.deepEqual([page.marks(0, 20), page.status()], ["XXXXX..........OOOO.", "Winner: black"]);
  });
}

test("the store's game is there after a reload, and can be played on", async () => {
  window.localStorage.clear();
  mount((await import("./store.js?first")).Board).click(0, 1);
  const reloaded = mount((await import("./store.js?second")).Board);
  reloaded.click(2);
  assert.deepEqual([reloaded.marks(0, 4), reloaded.status()], ["XOX.", "Turn: white"]);
});

let renders = 0;

function InPlace() {
  const [game, setGame] = useState(() => new Game());
  renders++;
  const onClick = () => {
    game.play(0);
    setGame(game);
  };
  return createElement("button", { type: "button", onClick }, game.toCells()[0]);
}

test("as the manual warns, playing in place draws nothing, though StrictMode renders twice", () => {
  const page = mount(InPlace);
  page.click(0);
  assert.deepEqual([page.marks(0, 1), renders], ["0", 2]);
});

test("as the manual warns, Immer refuses a function without braces", () => {
  assert.throws(() => produce({ game: new Game() }, (draft) => draft.game.play(0)), /returned a new value/);
});
