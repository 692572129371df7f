// A picture of a puzzle: read on the device, and shown beside its reading to confirm or mend.
/** @import { Scanned } from "../nonet/index.js" */
import { buttonFor, element } from "../dom.js";
import { N_, t } from "../language.js";
import { CLASSIC } from "../shape.js";
import { causeOf, plural } from "../words.js";

/** The engine would shrink a larger picture itself, and phones refuse very large canvases. */
const MOST_PIXELS = 4e6;
const STEPS = new Map([["ArrowLeft", -1], ["ArrowRight", 1], ["ArrowUp", -9], ["ArrowDown", 9]]);
const MARKED = { doubtful: N_("{cell}, doubtful"), settled: N_("{cell}, settled") };

const styled = new Promise((resolve) => {
  const href = new URL("camera.css", import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const newCanvas = (width, height) => /** @type {CanvasRenderingContext2D} */ (
  Object.assign(element("canvas"), { width, height }).getContext("2d"));

/** An <img> knows its size from the header, and is turned as its EXIF says. @param {Blob} file */
async function pixelsOf(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(t("This picture is damaged, or not a JPEG or PNG.")));
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > 100e6) throw new Error(t("This picture has more than 100 megapixels."));
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    const pen = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The worker is ended at once, since its memory has grown to hold the picture.
 * @param {ImageData} pixels
 * @returns {Promise<Scanned[]>}
 */
function readingsOf({ width, height, data }) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ width, height, data }, [data.buffer]);
  return new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = () => reject(new Error(t("The engine could not read the picture.")));
  }).finally(() => worker.terminate());
}

/** @param {Scanned} reading */
function pictureOf({ straightened: { width, height, data } }) {
  const pen = newCanvas(width, height);
  const colours = pen.createImageData(width, height);
  colours.data.fill(255);
  data.forEach((grey, i) => colours.data.fill(grey, 4 * i, 4 * i + 3));
  pen.putImageData(colours, 0, 0);
  pen.canvas.role = "img";
  pen.canvas.ariaLabel = t("The grid in your picture");
  return pen.canvas;
}

/** @param {Scanned} reading */
function adviceOn({ sure, text, doubtful, settled }) {
  const marked = doubtful.length + settled.length;
  if (!sure && !doubtful.length)
    return t("Check every cell: nonet {doubt}.", { doubt: causeOf(text) });
  if (!marked) return t("Every cell was clear. Change any that is wrong.");
  const cells = plural(marked, N_("{count} marked cell"), N_("{count} marked cells"));
  return t(sure
    ? N_("Unclear, but settled so that there is one solution: {cells}. Compare with the picture.")
    : N_("Could not be read: {cells}. Compare with the picture."), { cells });
}

/** The picture and its 81 fields. @param {Scanned} reading */
function formFor(reading) {
  const fields = CLASSIC.cells.map((cell) => {
    const name = CLASSIC.cellName(cell);
    const mark = reading.doubtful.includes(name) ? "doubtful"
      : reading.settled.includes(name) ? "settled" : "";
    const field = element("input", {
      "value": reading.best[cell].replace(".", ""), "inputmode": "numeric", "autocomplete": "off",
      "tabindex": mark || cell === 0 ? "0" : "-1", "data-mark": mark,
      "aria-label": mark ? t(MARKED[mark], { cell: name }) : name,
    });
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", (event) => {
      const typed = (event instanceof InputEvent && event.data) || field.value;
      field.value = /[1-9]$/.exec(typed.normalize("NFKC"))?.[0] ?? "";
      showClashes();
    });
    field.addEventListener("keydown", (event) => {
      const step = STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      fields[cell + step]?.focus();
    });
    return field;
  });
  const puzzle = () => fields.map(({ value }) => value || ".").join("");
  function showClashes() {
    const clashes = CLASSIC.clashesIn(puzzle());
    fields.forEach((field, cell) => (field.ariaInvalid = String(clashes.has(cell))));
  }
  showClashes();
  const grid = element("div", { class: "reading", role: "group", "aria-label": t("The reading") });
  grid.append(...fields);
  const pair = element("div", { class: "pair" }, pictureOf(reading), grid);
  return { puzzle, parts: [element("p", { class: "aside" }, adviceOn(reading)), pair] };
}

/**
 * @param {Scanned[]} readings
 * @returns {Promise<string | undefined>}
 */
function confirmOne(readings) {
  const forms = readings.map(formFor);
  const dialog = element("dialog", { "id": "camera", "aria-labelledby": "camera-title" });
  /** @param {number} i */
  function show(i) {
    const title = forms.length > 1
      ? t("Grid {number} of {count}", { number: i + 1, count: forms.length })
      : t("Is this your puzzle?");
    const use =
      buttonFor({ label: t("Use this puzzle"), run: () => dialog.close(forms[i].puzzle()) });
    const next = buttonFor({ label: t("Next grid"), run: () => show((i + 1) % forms.length) });
    const cancel = buttonFor({ label: t("Cancel"), run: () => dialog.close() });
    use.className = "primary";
    next.hidden = forms.length < 2;
    dialog.replaceChildren(element("h2", { id: "camera-title" }, title), ...forms[i].parts,
      element("div", { class: "row" }, cancel, next, use));
    use.focus();
  }
  document.body.append(dialog);
  dialog.showModal();
  show(0);
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue || undefined);
  }));
}

/**
 * Gives the puzzle that the user confirms, or undefined if they cancel. Throws if there is none.
 * @param {Blob} file
 */
export async function readPicture(file) {
  const readings = await readingsOf(await pixelsOf(file));
  if (!readings.length)
    throw new Error(t("Found no printed 9×9 grid in this picture. Show all of it, in good light."));
  await styled;
  document.querySelector("#camera")?.remove();
  return confirmOne(readings);
}
