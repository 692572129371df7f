// Reads one picture off the page's thread.
import { scan } from "../nonet/index.js";

addEventListener("message", ({ data }) => postMessage(scan(data)));
