import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { CallToolResultSchema, ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { JsonSchemaType, jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import * as Schema from "effect/Schema";
import type { App } from "../adapters/edge/app.js";
import { hostOf } from "../mcp/host.js";
import { createMcpServer } from "../mcp/server.js";
import { VERSION } from "../services/version.js";

export interface ToolReply {
  readonly isError: boolean;
  /** The reply's JSON text, parsed. */
  readonly body: Readonly<Record<string, unknown>>;
}

/** Plays the person when the server asks which title is meant: gives one of the choices, or nothing to decline. */
export type Answer = (question: string, choices: readonly string[]) => string | undefined;

const Question = Schema.Struct({
  message: Schema.String,
  requestedSchema: Schema.Struct({
    properties: Schema.Struct({ choice: Schema.Struct({ enum: Schema.Array(Schema.String) }) }),
  }),
});
const Body = Schema.parseJson(Schema.Record({ key: Schema.String, value: Schema.Unknown }));

const ajv = new AjvJsonSchemaValidator();
const schemasByText = new Map<string, JsonSchemaType>();

/** Ajv remembers what it has compiled by object, and each listing brings new objects. */
const sharedCopy = (schema: JsonSchemaType): JsonSchemaType => {
  const text = JSON.stringify(schema);
  const shared = schemasByText.get(text) ?? schema;
  schemasByText.set(text, shared);
  return shared;
};

/** Left to itself, each client compiles every output schema as it lists the tools, which is most of a harness's start. */
const compileOnUse: jsonSchemaValidator = {
  getValidator:
    <Value>(schema: JsonSchemaType) =>
    (reply: unknown) =>
      ajv.getValidator<Value>(sharedCopy(schema))(reply),
};

export const createSdkClient = (answer?: Answer): Client => {
  const capabilities = answer ? { elicitation: { form: {} } } : {};
  const client = new Client(
    { name: "reeltime-harness", version: VERSION },
    { capabilities, jsonSchemaValidator: compileOnUse },
  );
  if (answer) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
      const { message, requestedSchema } = Schema.decodeUnknownSync(Question)(params);
      const choice = answer(message, requestedSchema.properties.choice.enum);
      return choice === undefined ? { action: "decline" } : { action: "accept", content: { choice } };
    });
  }
  return client;
};

export const connectInMemory = async (app: App, answer?: Answer): Promise<Client> => {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  const client = createSdkClient(answer);
  await createMcpServer(hostOf(app), "legacy").connect(serverEnd);
  await client.connect(clientEnd);
  // Once it has listed the tools, the client checks every reply against its output schema.
  await client.listTools();
  return client;
};

export const callOver = async (
  client: Client,
  name: string,
  args: Readonly<Record<string, unknown>> = {},
  options?: RequestOptions,
): Promise<ToolReply> => {
  const result = CallToolResultSchema.parse(await client.callTool({ name, arguments: args }, undefined, options));
  const [block] = result.content;
  return {
    isError: result.isError ?? false,
    body: Schema.decodeUnknownSync(Body)(block?.type === "text" && block.text),
  };
};
