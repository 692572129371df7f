// Keeps the page for use offline, and offers a new release once it has arrived whole.
import { t } from "./language.js";
import { notify } from "./notice.js";

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Browsers allow none over plain HTTP, nor in some private windows. The page then needs its host.
  const registration =
    await workers?.register("service-worker.js", { updateViaCache: "none" }).catch(() => undefined);
  if (!registration) return;

  function offerUpdate() {
    if (!registration?.waiting || !workers.controller) return;
    const run = () => registration.waiting?.postMessage("take over");
    notify("update", t("A new version is ready. Your games are kept."),
      { label: t("Update"), run });
  }
  const awaitUpdate = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", awaitUpdate);
  awaitUpdate();
  offerUpdate();

  // Every tab reloads, since this release's code must not load the next one's engine.
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });
  // An installed app may stay open for weeks. Offline, the check fails and is tried next time.
  document.addEventListener("visibilitychange", () =>
    document.hidden || registration.update().catch(() => undefined));
}
