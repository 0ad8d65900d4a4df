// `scripts/web bench`. The argument is a desktop Kraj, which generates the largest cases.

import { writeFileSync } from "node:fs";
import { serve } from "../tools/server";
import { reportFrames } from "./frames";
import { reportPauses } from "./pauses";
import { reportStart } from "./start";

writeFileSync(
  ".built/bare/index.html",
  `<!doctype html><body style="margin: 0; height: 100vh"><canvas id="board"></canvas>
  <script type="module">import start from "./kraj.js"; start();</script>`,
);
const [releaseServer, release] = await serve("dist", "/", 0);
const [plainServer, plain] = await serve(".built/plain", "/", 0);
const [bareServer, bare] = await serve(".built/bare", "/", 0);

await reportStart(release, bare);
await reportFrames(release, plain);
await reportPauses(release, process.argv[2] ?? "kraj");
for (const server of [releaseServer, plainServer, bareServer]) server.close();
