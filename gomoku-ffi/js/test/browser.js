// Plays the built example in Chromium: browser.js CHROMIUM FOLDER SCREENSHOTS
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { preview } from "vite";

const [executablePath, root, screenshots] = process.argv.slice(2);
const server = await preview({ root, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 720 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls.local[0]);
  const marked = (mark) => page.locator(`.${mark}`).evaluateAll((cells) => cells.map((cell) => cell.id));
  const play = async (moves) => {
    for (const move of moves.split(" ")) await page.click(`#${move}`);
    return page.textContent("#status");
  };

  assert.equal(await play("h8 g7 i8 e9 j9 k6 j10 f11 j8"), "It is black's turn.");
  assert.equal(await page.textContent("#why"), "j8 is a double-three: across h8 i8 j8, and down j10 j9 j8.");
  assert.deepEqual(await marked("why"), ["j10", "j9", "h8", "i8", "j8"]);
  assert.deepEqual(await marked("foul"), ["j8"]);
  await page.screenshot({ path: `${screenshots}/foul.png` });
  assert.equal(await play("g8 a1 f8 a2 j8"), "The winner is black.");
  assert.deepEqual(await marked("won"), ["f8", "g8", "h8", "i8", "j8"]);
  await page.screenshot({ path: `${screenshots}/won.png` });
  await page.click("#undo");
  assert.deepEqual([await marked("won"), await marked("last"), errors], [[], ["a2"], []]);
  console.log("played");
} finally {
  await browser.close();
  await server.close();
}
