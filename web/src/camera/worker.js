// Reads one picture off the page's thread.
import { scan } from "../nonet/scan.js";

addEventListener("message", ({ data }) => postMessage(scan(data)));
