// Sets the language, and says so if the rest of the page, which needs the engine, cannot start.
import { LANGUAGE, preferredLanguage, t, translateMarkup, useLanguage } from "./language.js";
import { recall } from "./memory.js";
import { notify } from "./notice.js";

const ready = useLanguage(recall(LANGUAGE) ?? preferredLanguage()).then(translateMarkup);

// A script that fails has an error. One that never arrived has only its element.
addEventListener("error", async ({ error, target }) => {
  const cannotRun = error instanceof WebAssembly.CompileError;
  if (!cannotRun && !(target instanceof HTMLScriptElement)) return;
  await ready;
  notify("mishap", cannotRun
    ? t("The engine could not start. It needs a browser with WebAssembly SIMD.")
    : t("The engine could not be loaded. Check your connection, and try again."));
}, true);

await ready;
