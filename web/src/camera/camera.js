// A picture of a puzzle: read on the device, and shown beside its reading to confirm or mend.
/** @import { Scanned } from "../nonet/index.js" */
import { buttonFor, element } from "../dom.js";
import { t } from "../language.js";
import { Form } from "./form.js";

/** The engine would shrink a larger picture itself, and phones refuse very large canvases. */
const MOST_PIXELS = 4e6;

const styled = new Promise((resolve) => {
  const href = new URL("camera.css", import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

/** An <img> knows its size from the header, and is turned as its EXIF says. @param {Blob} file */
async function pixelsOf(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () =>
        reject(new Error(t("This picture is damaged, or of a kind that this browser cannot open.")));
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > 100e6) throw new Error(t("This picture has more than 100 megapixels."));
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    const canvas = Object.assign(element("canvas"),
      { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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

/**
 * @param {Scanned[]} readings
 * @returns {Promise<Form["reading"]["position"] | undefined>}
 */
function confirmOne(readings) {
  const forms = readings.map((reading) => new Form(reading));
  const dialog = element("dialog", { "id": "camera", "aria-labelledby": "camera-title" });
  /** @param {number} i */
  function show(i) {
    const title = forms.length > 1
      ? t("Grid {number} of {count}", { number: i + 1, count: forms.length })
      : t("Is this your puzzle?");
    const use = buttonFor(
      { label: t("Use this puzzle"), run: () => forms[i].isSound && dialog.close(String(i)) });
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
    resolve(dialog.returnValue ? forms[Number(dialog.returnValue)].reading.position : undefined);
  }));
}

/**
 * Gives the position that the user confirms, or undefined if they cancel. Throws if there is none.
 * @param {Blob} file
 */
export async function readPicture(file) {
  const readings = await readingsOf(await pixelsOf(file));
  if (!readings.length)
    throw new Error(t("Found no Sudoku grid in this picture. Show all of it, in good light."));
  await styled;
  document.querySelector("#camera")?.remove();
  return confirmOne(readings);
}
