// Plays the built example in Chromium: browser.js CHROMIUM FOLDER SCREENSHOTS
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { preview } from "vite";

const [executablePath, root, screenshots] = process.argv.slice(2);
// The page must work from any folder of a server.
const server = await preview({ root, base: "/some/folder/", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls.local[0]);
  const marked = (mark) => page.locator(`.${mark}`).evaluateAll((cells) => cells.map((cell) => cell.id));
  const picture = (name) => page.screenshot({ path: `${screenshots}/${name}.png` });
  const click = async (ids) => {
    for (const id of ids.split(" ")) await page.click(`#${id}`);
    return page.textContent("#why");
  };

  await page.uncheck("#computer");
  const foul = "j8 is a double-three: across h8 i8 j8, and down j10 j9 j8.";
  assert.equal(await click("h8 a1 i8 a3 j9 a5 j10 a7 j8"), foul);
  assert.equal(await page.locator("#lines path").count(), 2);
  assert.equal(await page.getByRole("button", { name: "j8, forbidden: double-three" }).count(), 1);
  await picture("desktop");
  for (const [name, width, height] of [
    ["phone", 375, 667],
    ["sideways", 667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    for (const id of ["#board", "#why"]) {
      const box = await page.locator(id).boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${id} on ${name}`);
    }
    await picture(name);
  }

  await page.setViewportSize({ width: 1200, height: 720 });
  assert.equal(await click("hint"), "Your opponent threatens to win. You can answer on a6 a4 a2.");
  assert.equal(await click("a4 o15 g8 hint"), "Your opponent threatens to win. You can answer on f8 j8.");
  assert.deepEqual([await marked("advised"), await page.locator("#lines path").count()], [["f8", "j8"], 3]);
  await picture("hint");
  assert.match(await click("pass win"), /forced win for black/);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await picture("forced-colours");

  // A new game is undone, even after a reload.
  await click("new");
  await page.reload();
  assert.deepEqual(await marked("black"), []);
  await click("undo f8 o1 j8");
  assert.equal(await page.textContent("#status"), "The winner is black.");

  await page.selectOption("#rule", "caro");
  await page.check("#computer");
  assert.equal(await page.locator("#cells [tabindex='0']").count(), 1);
  await page.focus("#h8");
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector(".white");
  assert.deepEqual([await marked("black"), errors], [["i9"], []]);
  console.log("played");
} finally {
  await browser.close();
  await server.close();
}
