// The built site, on a free port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export async function serve(...folder) {
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.execPath, [script, "0", ...folder], { stdio });
  const [url] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
  return { url, stop: () => server.kill() && once(server, "exit") };
}
