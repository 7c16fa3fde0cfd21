import { openApp } from "./app.js";
import { serveStdio } from "./mcp/stdio.js";

const app = openApp();
await serveStdio(app);
await app.close();
