import { once } from "node:events";
import { ValidationError } from "../../../domain/errors.js";
import { phrase } from "../../../domain/phrase.js";
import { type CliCommand, textOf } from "../command.js";
import { EXIT } from "../exit-codes.js";
import { present } from "../views/answer.js";

const LAST_PORT = 65_535;

export const serve: CliCommand = {
  name: "serve",
  flags: ["http", "port", "host"],
  examples: ["", "--http --port 8080"],
  run: async (session, _, flags) => {
    const { host, err } = session;
    const [port, address] = [textOf(flags.port), textOf(flags.host)];
    if (!flags.http) {
      if ((port ?? address) !== undefined)
        throw session.refuse(new ValidationError({ reason: "address_without_http" }));
      // An MCP client gives it a pipe, so this is a person who is looking at a silent prompt.
      if (host.stdin.isTTY) err.paragraph(session.say("serve.waiting"));
      await host.serveStdio();
      return EXIT.done;
    }
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= LAST_PORT)) {
      const params = { name: "port", min: 0, max: LAST_PORT, value: port };
      throw session.refuse(new ValidationError({ reason: "number_out_of_range", params }));
    }

    // Its callers are models and programs, so it is not the app that words things for a terminal.
    const app = host.openApp();
    try {
      const { url, close } = await host.serveHttp(app, { host: address, port: port ? Number(port) : undefined });
      const { oauth } = app.settings;
      const outside = oauth ? [phrase("notes.oauth_listening", { url: oauth.publicUrl, issuer: oauth.issuer })] : [];
      const answer = session.answer({ data: { url }, notes: [phrase("cli.serve.listening", { url }), ...outside] });
      present(session, answer, (_data, notes) => err.paragraph(notes.join(" ")));
      if (!host.signal.aborted) await once(host.signal, "abort");
      await close();
      return EXIT.done;
    } finally {
      await app.close();
    }
  },
};
